"""Reads what the TypeScript side exports."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

SEED = 7
FOLDS = 5
DISGUISED_WEIGHT = 0.5
# A page of which only some lines are labelled counts as if it had this much text.
PARTIAL_TOKENS = 500


@dataclass
class Inputs:
    pages: list[dict]
    # Per page.
    fold: np.ndarray
    site: np.ndarray
    disguised: np.ndarray
    # Per leaf.
    page: np.ndarray
    label: np.ndarray
    size: np.ndarray
    weight: np.ndarray


def load_inputs(folder: Path) -> Inputs:
    pages = json.loads((folder / "pages.json").read_text())
    page = np.repeat(np.arange(len(pages)), [p["leaves"] for p in pages])
    label = np.fromfile(folder / "labels", np.float32)
    size = np.fromfile(folder / "sizes", np.float32)
    main = np.array([max(p["mainTokens"], PARTIAL_TOKENS * p["isPartial"]) for p in pages], float)
    total = np.bincount(page, size, len(pages))
    disguised = np.array([p["isDisguised"] for p in pages])
    trust = np.where(disguised, DISGUISED_WEIGHT, 1) * [not p["isMislabelled"] for p in pages]
    # A word moves a page's F1 by about one over the length of its main text.
    weight = np.minimum(size / (0.8 * main + 0.2 * total + 30)[page], 0.15) * trust[page]
    return Inputs(
        pages=pages,
        fold=np.array([p["fold"] for p in pages]),
        site=np.unique([p["site"] for p in pages], return_inverse=True)[1],
        disguised=disguised,
        page=page,
        label=label,
        size=size,
        weight=weight,
    )


def sample_rows(inputs: Inputs, allowed: np.ndarray, seed: int = SEED) -> tuple[np.ndarray, np.ndarray]:
    """Thins the many light leaves of menus and re-weights the rest, which trains faster to the same end."""
    chance = np.minimum(1, inputs.weight / 0.012)
    rows = np.flatnonzero(allowed & (np.random.default_rng(seed).random(len(chance)) < chance))
    weight = inputs.weight[rows] / chance[rows]
    return rows, weight / weight.mean()


def load_tokens(folder: Path, name: str) -> tuple[sparse.csr_matrix, np.ndarray]:
    """A matrix with a column per distinct token, and each column's hash."""
    hashes, columns = np.unique(np.fromfile(folder / f"{name}.tokens", np.int32), return_inverse=True)
    starts = np.fromfile(folder / f"{name}.starts", np.int32)
    return sparse.csr_matrix((np.fromfile(folder / f"{name}.values", np.float32), columns, starts)), hashes
