"""One logistic regression over names and words, with shared weights and a correction for each family of genres."""

import numpy as np
from encode import pack, quantise
from inputs import Inputs, sample_rows
from scipy import sparse
from sklearn.linear_model import LogisticRegression

ENTRIES = 4096
FAMILIES = 5
MIN_SITES = 4
# Scaling an input up weakens the penalty on its weights.
STRENGTH = {"names": 0.14, "words": 0.37}
FAMILY_STRENGTH = 0.7


def check_bytes(hashes: np.ndarray) -> np.ndarray:
    return ((hashes >> 16) & 127) - 128


def build_table(matrix: sparse.csr_matrix, hashes: np.ndarray, sites: np.ndarray) -> np.ndarray:
    """Gives entries to the tokens that most sites use; rarer ones would only memorise a site. Returns the check bytes."""
    by_site = sparse.csr_matrix((np.ones(len(sites)), (sites, np.arange(len(sites))))) @ matrix
    site_counts = (by_site > 0).sum(axis=0).A1
    checks = np.zeros(ENTRIES, np.int8)
    for column in np.argsort(-site_counts, kind="stable")[: (site_counts >= MIN_SITES).sum()]:
        free = [entry for entry in (hashes[column] % ENTRIES, hashes[column] % ENTRIES ^ 1) if checks[entry] == 0]
        if free:
            checks[free[0]] = check_bytes(hashes[column])
    return checks


def look_up(matrix: sparse.csr_matrix, hashes: np.ndarray, checks: np.ndarray) -> sparse.csr_matrix:
    """Maps tokens to entries as the product does, false matches included."""
    first = hashes % ENTRIES
    entry = np.where(checks[first] == check_bytes(hashes), first, first ^ 1)
    found = np.flatnonzero(checks[entry] == check_bytes(hashes))
    return (matrix @ sparse.csr_matrix((np.ones(len(found)), (found, entry[found])), (len(hashes), ENTRIES))).tocsr()


def fit_linear(
    inputs: Inputs, tokens: dict, training: np.ndarray, family_of_page: np.ndarray
) -> tuple[dict, np.ndarray]:
    """Returns the two encoded tables, and the logit of every leaf."""
    rows, weight = sample_rows(inputs, (training & ~inputs.disguised)[inputs.page])
    family = family_of_page[inputs.page]
    checks = {
        name: build_table(matrix[rows], hashes, inputs.site[inputs.page[rows]])
        for name, (matrix, hashes) in tokens.items()
    }
    entries = {name: look_up(*tokens[name], checks[name]) for name in tokens}
    shared = sparse.hstack([entries[name][rows] * STRENGTH[name] for name in tokens]).tocsr()
    by_family = [sparse.diags((family[rows] == own) * FAMILY_STRENGTH) @ shared for own in range(FAMILIES)]
    fitted = LogisticRegression(max_iter=300).fit(
        sparse.hstack([shared, *by_family]).tocsr(), inputs.label[rows] > 0.5, weight
    )

    coefficients = fitted.coef_.reshape(1 + FAMILIES, len(tokens), ENTRIES)
    bias = float(fitted.intercept_[0]) / len(tokens)
    model, logits = {}, np.zeros(len(family))
    for index, name in enumerate(tokens):
        combined = (coefficients[0, index] + FAMILY_STRENGTH * coefficients[1:, index]).T * STRENGTH[name]
        weights, scale = quantise(combined, "i1")
        model[name] = {"weights": pack(np.column_stack([checks[name], weights])), "scale": scale, "bias": bias}
        logits += (entries[name] @ (weights * scale))[np.arange(len(family)), family] + bias
    return model, logits
