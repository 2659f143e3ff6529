"""The genre model: a linear SVM per bag of tokens, then small boosted trees on margins and counts."""

import lightgbm
import numpy as np
from encode import encode_forest, pack, quantise
from inputs import DISGUISED_WEIGHT, SEED, Inputs
from scipy import sparse
from sklearn.model_selection import GroupKFold
from sklearn.svm import LinearSVC

GENRES = 7
BUCKETS = [2048, 1024, 2048]
MARGIN_GAIN = 3
TREES = {
    "objective": "multiclass",
    "num_class": GENRES,
    "num_leaves": 8,
    "learning_rate": 0.12,
    "min_data_in_leaf": 12,
    "feature_fraction": 0.3,
    "lambda_l2": 3,
    "extra_trees": True,
    "seed": SEED,
    "deterministic": True,
    "num_threads": 1,
    "verbose": -1,
}
ROUNDS = 60


def bag_matrix(inputs: Inputs, bag: int) -> sparse.csr_matrix:
    bags = [page["bags"][bag] for page in inputs.pages]
    rows = np.repeat(np.arange(len(bags)), [len(tokens) for tokens in bags])
    values = 1 / np.sqrt(np.bincount(rows)[rows])
    return sparse.csr_matrix((values, (rows, np.concatenate(bags) % BUCKETS[bag])), (len(bags), BUCKETS[bag]))


def fit_svm(matrix: sparse.csr_matrix, genres: np.ndarray) -> tuple[np.ndarray, float, np.ndarray]:
    svm = LinearSVC(C=1, class_weight="balanced", random_state=SEED).fit(matrix, genres)
    weights, scale = quantise(svm.coef_.T, "i1")
    return weights, scale, svm.intercept_


def to_bytes(margins: list[np.ndarray], counts: np.ndarray) -> np.ndarray:
    logits = MARGIN_GAIN * np.hstack([*margins, np.mean(margins, axis=0)])
    return np.hstack([np.floor(np.clip(128 + 16 * logits, 0, 255)), counts])


def fit_genre(inputs: Inputs, training: np.ndarray) -> tuple[dict, np.ndarray]:
    """Returns the encoded model, and its probabilities for every page."""
    genres = np.array([page["genre"] for page in inputs.pages])[training]
    counts = np.array([page["counts"] for page in inputs.pages])
    is_real = ~inputs.disguised[training]
    encoded, unseen, final = [], [], []
    for bag in range(len(BUCKETS)):
        matrix = bag_matrix(inputs, bag)
        own = matrix[training]
        # The trees must learn how far to trust margins on sites that the SVM has not seen.
        margins = np.zeros((len(genres), GENRES))
        for inner, outer in GroupKFold(5).split(own, groups=inputs.site[training]):
            weights, scale, biases = fit_svm(own[inner[is_real[inner]]], genres[inner[is_real[inner]]])
            margins[outer] = own[outer] @ weights * scale + biases
        unseen.append(margins)
        weights, scale, biases = fit_svm(own[is_real], genres[is_real])
        final.append(matrix @ weights * scale + biases)
        encoded.append({"weights": pack(weights), "scale": scale, "biases": biases.tolist()})
    rows = to_bytes(unseen, counts[training])
    booster = lightgbm.train(
        TREES, lightgbm.Dataset(rows, genres, weight=np.where(is_real, 1, DISGUISED_WEIGHT)), ROUNDS
    )
    model = {"bags": encoded, "forest": encode_forest(booster, np.arange(rows.shape[1]))}
    return model, booster.predict(to_bytes(final, counts))
