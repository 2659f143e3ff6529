"""Fits the boosted trees: once for each held-out fold, and once on everything."""

import json
import sys
from pathlib import Path

import lightgbm
import numpy as np
from encode import encode_forest
from inputs import FOLDS, SEED, Inputs, load_inputs, sample_rows
from joblib import Parallel, delayed

# Random thresholds (extra_trees) generalise better to unseen sites than the best ones do.
TREES = {
    "objective": "cross_entropy",
    "num_leaves": 32,
    "learning_rate": 0.1,
    "min_data_in_leaf": 150,
    "feature_fraction": 0.3,
    "lambda_l2": 50,
    "max_bin": 31,
    "extra_trees": True,
    "seed": SEED,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
ROUNDS = 200
CANDIDATE_GROUPS = ["ndc"]


def load_features(folder: Path, test_fold: int | str) -> tuple[np.ndarray, np.ndarray]:
    """The matrix, and each column's group."""
    names = json.loads((folder / "feature-names.json").read_text())
    matrix = np.fromfile(folder / f"features-{test_fold}", np.uint8).reshape(-1, len(names))
    return matrix, np.array([name.split(":")[0] for name in names])


def fit_trees(matrix: np.ndarray, labels: np.ndarray, weight: np.ndarray) -> lightgbm.Booster:
    return lightgbm.train(TREES, lightgbm.Dataset(matrix.astype(np.float32), labels, weight=weight), ROUNDS)


def fit_without(folder: Path, inputs: Inputs, test_fold: int | str) -> None:
    matrix, groups = load_features(folder, test_fold)
    columns = np.flatnonzero(~np.isin(groups, CANDIDATE_GROUPS))
    rows, weight = sample_rows(inputs, inputs.fold[inputs.page] != (-1 if test_fold == "all" else test_fold))
    booster = fit_trees(matrix[rows][:, columns], inputs.label[rows], weight)
    (folder / f"forest-{test_fold}.json").write_text(json.dumps(encode_forest(booster, columns)))
    if test_fold == "all":
        sample = json.loads((folder / "sample-rows.json").read_text())
        (folder / "sample-scores.json").write_text(json.dumps(booster.predict(np.array(sample)).tolist()))


def main(folder: Path) -> None:
    inputs = load_inputs(folder)
    Parallel(n_jobs=-1)(delayed(fit_without)(folder, inputs, fold) for fold in ["all", *range(FOLDS)])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
