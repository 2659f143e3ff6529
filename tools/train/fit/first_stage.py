"""Fits the linear models and the genre model, once for each set of folds to hold out."""

import json
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
from genre import fit_genre
from inputs import FOLDS, Inputs, load_inputs, load_tokens
from joblib import Parallel, delayed
from linear import STRENGTH, fit_linear


def fit_without(folder: Path, inputs: Inputs, tokens: dict, held_out: tuple[int, ...]) -> None:
    training = ~np.isin(inputs.fold, held_out)
    has_genre = np.array([page["genre"] >= 0 for page in inputs.pages])
    family_of_genre = np.array(json.loads((folder / "families.json").read_text()))
    genre_model, genres = fit_genre(inputs, training & has_genre)
    model, logits = fit_linear(inputs, tokens, training, family_of_genre[genres.argmax(axis=1)])
    (folder / f"first-{''.join(map(str, held_out))}.json").write_text(json.dumps({**model, "genre": genre_model}))
    if not held_out:
        logits.astype(np.float32).tofile(folder / "linear.outputs")
        genres.astype(np.float32).tofile(folder / "genres.outputs")


def main(folder: Path) -> None:
    inputs = load_inputs(folder)
    tokens = {name: load_tokens(folder, name) for name in STRENGTH}
    # The trees for one fold learn from scores that saw neither that fold nor the scored page's own.
    held_outs = [held for count in range(3) for held in combinations(range(FOLDS), count)]
    Parallel(n_jobs=-1)(delayed(fit_without)(folder, inputs, tokens, held) for held in held_outs)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
