"""Scores every leaf, out of fold, with other learners and with each group of signals left out."""

import json
import sys
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
from inputs import FOLDS, SEED, Inputs, load_inputs
from joblib import Parallel, delayed
from second_stage import CANDIDATE_GROUPS, fit_trees, load_features
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

# Drawing leaves by weight gives every learner the same rows, whether or not it takes weights.
ROWS = 40_000

LEARNERS: dict[str, Callable] = {
    "Decision tree": lambda: DecisionTreeClassifier(min_samples_leaf=200, random_state=SEED),
    "Random forest": lambda: RandomForestClassifier(40, min_samples_leaf=20, max_samples=0.5, random_state=SEED),
    "Linear SVM": lambda: make_pipeline(StandardScaler(), CalibratedClassifierCV(LinearSVC(C=0.001, dual=False), cv=2)),
    "MLP": lambda: make_pipeline(
        StandardScaler(), MLPClassifier((48,), alpha=1.0, batch_size=512, max_iter=6, random_state=SEED)
    ),
}
# The combined score of stage one carries the names, the words and the genre that chose their weights.
LEFT_OUT = {
    "Boosted trees": [],
    "without density": ["density", "heuristics"],
    "without repetition": ["repetition", "heuristics"],
    "without position": ["position"],
    "without semantics": ["semantics", "heuristics"],
    "without topic": ["topic"],
    "without the genre's probabilities": ["genre"],
    "without names and words": ["names", "words", "both"],
}


def score_fold(folder: Path, inputs: Inputs, fold: int) -> dict[str, np.ndarray]:
    # The MLP is stopped after a few epochs, as a form of regularisation.
    warnings.simplefilter("ignore", ConvergenceWarning)
    matrix, groups = load_features(folder, fold)
    is_test = inputs.fold[inputs.page] == fold
    weight = inputs.weight * ~is_test
    rows = np.random.default_rng(SEED).choice(len(weight), ROWS, p=weight / weight.sum())
    shipped = ~np.isin(groups, CANDIDATE_GROUPS)
    scores = {}
    for name, make in LEARNERS.items():
        fitted = make().fit(matrix[rows][:, shipped].astype(np.float32), inputs.label[rows] > 0.5)
        scores[name] = fitted.predict_proba(matrix[is_test][:, shipped].astype(np.float32))[:, 1]
    variants = {name: shipped & ~np.isin(groups, left_out) for name, left_out in LEFT_OUT.items()}
    for name, columns in {**variants, "with the Noisy Data Cleaner": np.ones(len(groups), bool)}.items():
        scores[name] = fit_trees(matrix[rows][:, columns], inputs.label[rows], np.ones(ROWS)).predict(
            matrix[is_test][:, columns]
        )
    return scores


def main(folder: Path) -> None:
    inputs = load_inputs(folder)
    by_fold = Parallel(n_jobs=-1)(delayed(score_fold)(folder, inputs, fold) for fold in range(FOLDS))
    scores = np.zeros((len(by_fold[0]), len(inputs.page)), np.float32)
    for fold, own in enumerate(by_fold):
        scores[:, inputs.fold[inputs.page] == fold] = list(own.values())
    scores.tofile(folder / "compared.scores")
    (folder / "compared.json").write_text(json.dumps(list(by_fold[0])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
