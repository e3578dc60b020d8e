"""Keeps shallow cues from telling a set's wrong hypotheses from its right ones."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from .pairs import Row, overlap

NEGATION = re.compile(r"(?i)\b(?:not|never|cannot|nicht|nie|kein\w*|pas|inte|aldrig)\b|n't\b")
FUTURE = re.compile(r"\b(?:will|going to|yet to|sera|seront)\b")

# What each cue measures of a source and a hypothesis, and the share of a set by which it may lean to one side.
_CUES: list[tuple[Callable[[str, str], float], float]] = [
    (lambda source, text: -overlap(source, text), 0.26),
    (lambda _, text: len(text.split()), 0.1),
    (lambda _, text: bool(NEGATION.search(text)), 0.05),
    (lambda _, text: bool(FUTURE.search(text)), 0.05),
]


@lru_cache(100_000)
def leaning(row: Row) -> np.ndarray:
    """For each cue, 1 if it points to the wrong hypothesis, and -1 if it points to the right one."""
    return np.sign([cue(row.source, row.minus) - cue(row.source, row.plus) for cue, _ in _CUES])


class Balance:
    def __init__(self, size: int) -> None:
        self._limits, self._total = np.array([max(3, share * size) for _, share in _CUES]), np.zeros(len(_CUES))

    def best(self, options: Sequence[Row]) -> Row | None:
        """The pair that leaves the set least leaning, unless each would take a cue over its limit."""
        loads = {row: np.abs(self._total + leaning(row)) / self._limits for row in options}
        return min((it for it in options if loads[it].max() <= 1), key=lambda it: loads[it] @ loads[it], default=None)

    def take(self, options: Sequence[Row]) -> Row:
        best = self.best(options)
        assert best
        self._total += leaning(best)
        return best
