"""Measures a detector on a user's labels, and finds the threshold that suits them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...warehouse.errors import InputError
from ..verdicts import Verdict

_FOLDS = 5


@dataclass(frozen=True)
class Measurement:
    """A text with no answer counts as an error."""

    text_count: int
    coverage: float
    caught: float
    passed: float
    balanced_accuracy: float
    flag_above: float | None
    """The threshold that is best on these labels. None with fewer than five answered texts of either kind."""
    expected_accuracy: float | None
    """The balanced accuracy of choosing it so, by cross-validation."""


def require_both(labels: Sequence[bool]) -> None:
    if len(set(labels)) < 2:
        raise InputError("To measure a detector, some texts must be labelled as hallucinated, and some as not.")


def measure(verdicts: Sequence[Verdict], labels: Sequence[bool]) -> Measurement:
    require_both(labels)
    truth = np.array(labels, bool)
    right = np.array([verdict.hallucinated == label for verdict, label in zip(verdicts, truth, strict=True)])
    scores = np.array([verdict.score for verdict in verdicts], float)
    answered, best, expected = ~np.isnan(scores), None, None
    caught, passed = (float(right[side].mean()) for side in (truth, ~truth))
    if min((answered & truth).sum(), (answered & ~truth).sum()) >= _FOLDS:
        folds = np.where(truth, (answered & truth).cumsum(), (answered & ~truth).cumsum()) % _FOLDS
        bars = np.array([_best(scores[folds != fold], truth[folds != fold]) for fold in range(_FOLDS)])
        tuned = answered & ((scores > bars[folds]) == truth)
        best, expected = _best(scores, truth), float(tuned[truth].mean() + tuned[~truth].mean()) / 2
    return Measurement(len(truth), float(answered.mean()), caught, passed, (caught + passed) / 2, best, expected)


def _best(scores: np.ndarray, truth: np.ndarray) -> float:
    """Halfway between two scores."""
    steps = np.unique([0, *scores[~np.isnan(scores)]])
    bars = np.append((steps[1:] + steps[:-1]) / 2, steps[-1]).round(7)
    wrong, sound = (np.sort(scores[side & ~np.isnan(scores)]) for side in (truth, ~truth))
    gains = np.searchsorted(sound, bars, "right") / (~truth).sum() - np.searchsorted(wrong, bars, "right") / truth.sum()
    return float(bars[gains.argmax()])
