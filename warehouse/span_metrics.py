"""Mu-SHROOM's two measures of one text's spans. The marts and `factspan score` both use them."""

from collections.abc import Sequence

import numpy as np


def iou(gold: Sequence[Sequence[int]], found: Sequence[Sequence[int]]) -> float:
    """Over characters, from pairs of offsets. It is 1 where neither side marks any."""
    union = _covered([*gold, *found])
    return (_covered(gold) + _covered(found) - union) / union if union else 1.0


def spearman(gold: Sequence[Sequence[float]], found: Sequence[Sequence[float]], length: int) -> float:
    """Over characters, from starts, ends and probabilities. It is 1 if both sides are constant, and 0 if one is."""
    sides = [by_character(spans, length) for spans in (gold, found)]
    constant = [len(np.unique(side.round(8))) <= 1 for side in sides]
    return float(all(constant)) if any(constant) else float(np.corrcoef([*map(_ranks, sides)])[0, 1])


def by_character(spans: Sequence[Sequence[float]], length: int) -> np.ndarray:
    """A later span overwrites an earlier one."""
    probs = np.zeros(length)
    for start, end, prob in spans:
        probs[int(start) : int(end)] = prob
    return probs


def _ranks(values: np.ndarray) -> np.ndarray:
    """Ties share their mean rank. Importing SciPy's would take longer than scoring a whole split."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - counts / 2)[places]


def _covered(spans: Sequence[Sequence[int]]) -> int:
    count = reach = 0
    for start, end in sorted(map(tuple, spans)):
        count += max(0, end - max(start, reach))
        reach = max(reach, end)
    return count
