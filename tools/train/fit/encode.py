"""Writes fitted models in the form that `src/engine/model` reads."""

import base64

import lightgbm
import numpy as np

LEAF_FLAG = 128


def pack(array: np.ndarray) -> str:
    return base64.b64encode(array.tobytes()).decode()


def quantise(values: np.ndarray, kind: str) -> tuple[np.ndarray, float]:
    scale = float(np.abs(values).max()) / np.iinfo(kind).max or 1.0
    return np.round(values / scale).astype(kind), scale


def encode_forest(booster: lightgbm.Booster, columns: np.ndarray) -> dict:
    """`columns` gives, for each feature that the booster saw, its place in the product's row."""
    trees = booster.dump_model()["tree_info"]
    splits_per_tree = max(tree["num_leaves"] for tree in trees) - 1
    splits = np.full((len(trees), splits_per_tree, 4), LEAF_FLAG, np.uint8)
    leaves = np.zeros((len(trees), splits_per_tree + 1))

    def add(tree: int, node: dict) -> int:
        if "split_index" not in node:
            leaves[tree, node.get("leaf_index", 0)] = node["leaf_value"]
            return LEAF_FLAG + node.get("leaf_index", 0)
        children = [add(tree, node["left_child"]), add(tree, node["right_child"])]
        splits[tree, node["split_index"]] = [columns[node["split_feature"]], int(node["threshold"]), *children]
        return node["split_index"]

    for index, tree in enumerate(trees):
        add(index, tree["tree_structure"])
    values, scale = quantise(leaves, "<i2")
    return {"splitsPerTree": splits_per_tree, "splits": pack(splits), "leaves": pack(values), "scale": scale}
