"""Fits the tagger's probe, trees and gate. Each stage learns from the one before it on texts that that did not see."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import solve
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression

from .weights import TREE_DEPTH, Features, Head, boosted, in_context, linear, summary

FOLDS = 5
RIDGE = 3
TREES = 200


@dataclass(frozen=True)
class Example:
    features: Features
    shares: np.ndarray | None
    """For each word, the share of annotators who marked it. None where only the whole text is labelled."""
    hallucinated: bool
    group: str


def fit(examples: Sequence[Example]) -> Head:
    groups = {
        group: number % FOLDS for number, group in enumerate(dict.fromkeys(it.group for it in _spans_first(examples)))
    }
    folds = np.array([groups[example.group] for example in examples])
    probe, probes = _probes(examples, folds)
    probed = [linear(probes[fold], example.features.states) for example, fold in zip(examples, folds, strict=True)]
    rows = [in_context(example.features, its) for example, its in zip(examples, probed, strict=True)]
    marked = [place for place, example in enumerate(examples) if _is_marked(example)]
    trees = _trees([examples[place] for place in marked], [rows[place] for place in marked], TREES)
    others = [[place for place in marked if folds[place] % 2 != half] for half in (0, 1)]
    halves = [_trees([examples[place] for place in its], [rows[place] for place in its], TREES // 2) for its in others]
    summaries = [
        summary(example.features, its, boosted(halves[fold % 2], row))
        for example, its, row, fold in zip(examples, probed, rows, folds, strict=True)
    ]
    gate = LogisticRegression(class_weight="balanced", max_iter=1000).fit(
        summaries, [it.hallucinated for it in examples]
    )
    return Head(probe, trees, np.append(gate.coef_, gate.intercept_).astype(np.float32))


def _spans_first(examples: Sequence[Example]) -> list[Example]:
    """So that every fold has some."""
    return sorted(examples, key=lambda example: (not _is_marked(example), example.group))


def _is_marked(example: Example) -> bool:
    return example.hallucinated and example.shares is not None


def _weights(example: Example) -> np.ndarray:
    """Scores are means over texts, so a word of a short text counts for more."""
    return np.full(size := len(example.features.states), size**-0.5, np.float32)


def _probes(examples: Sequence[Example], folds: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """The ridge regression on all texts, and those that leave out each fold."""
    sums = []
    for fold in range(FOLDS):
        rows = [
            np.column_stack([it.features.states, np.ones_like(it.shares), it.shares]) * np.sqrt(_weights(it))[:, None]
            for it, own in zip(examples, folds, strict=True)
            if own == fold and it.shares is not None
        ]
        table = np.vstack(rows, dtype=np.float32)
        sums.append(table.T @ table)
    total = np.stack(sums).sum(axis=0)
    return _ridge(total), [_ridge(total - its) for its in sums]


def _ridge(products: np.ndarray) -> np.ndarray:
    """From the products of the states, a constant and the target. The penalty follows each state's variance."""
    means = products[-2] / products[-2, -2]
    covariance = products / products[-2, -2] - np.outer(means, means)
    states = covariance[:-2, :-2]
    slopes = solve(states + np.diag(RIDGE * states.diagonal() + 1e-6), covariance[:-2, -1], assume_a="pos")
    return np.append(slopes, means[-1] - means[:-2] @ slopes).astype(np.float32)


def _trees(examples: Sequence[Example], rows: Sequence[np.ndarray], count: int) -> np.ndarray:
    model = HistGradientBoostingRegressor(
        learning_rate=8 / count,
        max_iter=count,
        max_depth=TREE_DEPTH,
        max_leaf_nodes=16,
        min_samples_leaf=60,
        max_features=0.2,
        max_bins=63,
        early_stopping=False,  # pyright: ignore[reportArgumentType]
        random_state=0,
    )
    shares, weights = (np.concatenate(its) for its in zip(*((it.shares, _weights(it)) for it in examples), strict=True))
    return tree_table(model.fit(np.vstack(rows), shares, sample_weight=weights))


def tree_table(model: HistGradientBoostingRegressor) -> np.ndarray:
    """scikit-learn can save a model only as a pickle, which would run code when it is loaded."""
    trees = [tree.nodes for [tree] in model._predictors]
    table = np.zeros((len(trees), max(map(len, trees)), 4))
    for rows, nodes in zip(table, trees, strict=True):
        own, is_leaf = np.arange(len(nodes)), nodes["is_leaf"].astype(bool)
        values = nodes["value"] + model._baseline_prediction.item() / len(trees)
        inner = np.column_stack([nodes[name] for name in ("feature_idx", "num_threshold", "left", "right")])
        rows[: len(nodes)] = np.where(is_leaf[:, None], np.column_stack([0 * own, values, own, own]), inner)
    return table
