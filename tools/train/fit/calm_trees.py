"""Fits Calm's three forests: once on everything, and once without each fold."""

import json
import sys
from pathlib import Path

import lightgbm
import numpy as np
from encode import encode_forest

COMMON = {
    "max_bin": 63,
    "seed": 1,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 2,
    "verbose": -1,
}
SCREEN = {
    "objective": "binary",
    "num_leaves": 32,
    "learning_rate": 0.25,
    "feature_fraction": 0.4,
    "lambda_l2": 10,
    "min_data_in_leaf": 40,
}
NOISE = {
    "objective": "binary",
    "num_leaves": 32,
    "learning_rate": 0.08,
    "feature_fraction": 0.3,
    "lambda_l2": 5,
    "min_data_in_leaf": 25,
}
ROLE = {
    "objective": "multiclass",
    "num_leaves": 16,
    "learning_rate": 0.25,
    "feature_fraction": 0.5,
    "lambda_l2": 2,
    "min_data_in_leaf": 10,
}
ROUNDS = {"screen": 50, "noise": 300, "role": 25}

# More of these can only speak for noise, or only against it, whatever a few examples suggest.
FOR_NOISE = """adSources adAttributes paidLinks shareLinks adName shareName nagName adNameBelow shareNameBelow nagNameBelow
adAddress shareAddress nagAddress saysConsent saysNewsletter saysNag saysShare saysAd saysChat seenSlotLabel seenPaidLabel
calledAd adSize adHeight adWidth screen""".split()
AGAINST_NOISE = "saysGate saysMessage saysContent subject headedAsSubject isExample awaitsContent homeLinks".split()


def fit(settings: dict, rounds: int, matrix: np.ndarray, labels: np.ndarray, weight: np.ndarray) -> lightgbm.Booster:
    return lightgbm.train(
        {**COMMON, **settings}, lightgbm.Dataset(matrix.astype(np.float32), labels, weight=weight), rounds
    )


def main(folder: Path) -> None:
    about = json.loads((folder / "calm-about.json").read_text())
    names = about["features"]
    matrix = np.fromfile(folder / "calm-features", np.uint8).reshape(-1, len(names))
    role, weight, fold, is_seen, is_layer = np.fromfile(folder / "calm-rows", np.float32).reshape(-1, 5).T
    is_noise = role >= 0
    unmeasured = names.index("screen")
    signs = [int(name in FOR_NOISE) - int(name in AGAINST_NOISE) for name in names]
    held_out = {"all": -1, **{own: own for own in np.unique(fold).astype(int).tolist()}}
    forests = {name: {} for name in held_out}

    for name, held in held_out.items():
        rows = fold != held
        settings = {**SCREEN, "monotone_constraints": signs[:unmeasured]}
        booster = fit(settings, ROUNDS["screen"], matrix[rows, :unmeasured], is_noise[rows], weight[rows])
        forests[name]["screen"] = encode_forest(booster, np.arange(unmeasured))
        # The second forest learns from scores as they are on a site that the first has not seen.
        if name != "all":
            logits = booster.predict(matrix[~rows, :unmeasured].astype(np.float32), raw_score=True)
            matrix[~rows, unmeasured] = np.clip(128 + 16 * logits, 0, 255)

    is_measured = (is_seen > 0) & ((matrix[:, unmeasured] >= about["minScreen"]) | (is_layer > 0))
    for name, held in held_out.items():
        rows = is_measured & (fold != held)
        booster = fit(
            {**NOISE, "monotone_constraints": signs}, ROUNDS["noise"], matrix[rows], is_noise[rows], weight[rows]
        )
        forests[name]["noise"] = encode_forest(booster, np.arange(len(names)))
        rows &= is_noise
        booster = fit({**ROLE, "num_class": about["roles"]}, ROUNDS["role"], matrix[rows], role[rows], weight[rows])
        forests[name]["role"] = encode_forest(booster, np.arange(len(names)))
    (folder / "calm-forests.json").write_text(json.dumps(forests))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
