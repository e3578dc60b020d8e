"""Tests whether tonight differs from earlier nights by more than chance and day-to-day variation explain."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri, stdtr, stdtrit

Count = tuple[int, int]
"""Flagged texts, and texts with an answer."""

# Until nights show otherwise, a group's true rate is taken to vary by a tenth of itself from day to day.
_USUAL_VARIATION = 0.1
_USUAL_WEIGHT = 8
# What all groups show counts for at most this many nights of a group's own.
_POOLED_WEIGHT = 24
_ROUNDS = 4
_CAUGHT = float(ndtri(0.9))


@dataclass(frozen=True)
class Change:
    baseline: float | None = None
    p_value: float | None = None
    detectable: float | None = None

    def is_below(self, alpha: float) -> bool:
        return self.p_value is not None and self.p_value < alpha


def rate_jumps(groups: Sequence[tuple[Count, Sequence[Count]]], alpha: float) -> list[Change]:
    """For each group, tonight's count against its earlier ones.

    On the arcsine scale, sampling noise depends only on a night's size. The rest of the variance between nights is
    estimated as DerSimonian and Laird do, and moved towards that of all groups, since few nights show it poorly.
    """
    histories = [_History(earlier) if earlier else None for _, earlier in groups]
    known = [history for history in histories if history]
    degrees = sum(history.degrees for history in known)
    shown = sum(history.excess for history in known) / (sum(history.leverage for history in known) or 1)
    pooled = max(0, (_USUAL_WEIGHT * _USUAL_VARIATION**2 + degrees * shown) / (_USUAL_WEIGHT + degrees))
    weight = min(_USUAL_WEIGHT + degrees, _POOLED_WEIGHT)
    return [
        history.test(tonight, pooled, weight, alpha) if history else Change()
        for (tonight, _), history in zip(groups, histories, strict=True)
    ]


def accuracy_drop(baseline: float, total: float, spread: float, size: int, alpha: float) -> Change:
    """A paired test on the same `size` claims. Their changes sum to `total`, whose variance by chance is `spread`."""
    # A drop of n more claims is caught when n is this many times the root of the variance, to which it adds n.
    times, chance = _CAUGHT - float(ndtri(alpha)), max(spread - abs(total), 0)
    detectable = (times**2 + times * (times**2 + 4 * chance) ** 0.5) / 2 / size
    p_value = float(ndtr(total / spread**0.5)) if spread > 1e-9 else 1.0
    return Change(baseline, p_value, detectable if detectable <= baseline else None)


def _angle(hits: np.ndarray | int, size: np.ndarray | int) -> np.ndarray:
    return 2 * np.arcsin(np.sqrt((hits + 3 / 8) / (size + 3 / 4)))


def _unit(rate: float) -> float:
    """The variance of the angle if the rate, or its complement where that is smaller, varied by all of itself."""
    return min(rate, 1 - rate) / max(rate, 1 - rate)


class _History:
    def __init__(self, counts: Sequence[Count]) -> None:
        hits, sizes = np.array(counts).T
        self._angles, self._noise, self._rate = _angle(hits, sizes), 1 / (sizes + 0.5), float(hits.sum() / sizes.sum())
        weights, rate = 1 / self._noise, (hits.sum() + 1) / (sizes.sum() + 2)
        self._unit = _unit(rate)
        self.degrees = len(counts) - 1
        self.excess = weights @ (self._angles - np.average(self._angles, weights=weights)) ** 2 - self.degrees
        self.leverage = self._unit * (weights.sum() - weights @ weights / weights.sum()) if self.degrees else 0

    def test(self, tonight: Count, pooled: float, weight: float, alpha: float) -> Change:
        degrees, own = weight + self.degrees, self.excess / self.leverage if self.degrees else 0
        between = self._unit * max(0, (weight * pooled + self.degrees * own) / degrees)
        weights = 1 / (self._noise + between)
        centre = np.average(self._angles, weights=weights)
        noise = 1 / (tonight[1] + 0.5) + 1 / weights.sum()

        def error(angle: float) -> float:
            """A higher rate also varies more from day to day."""
            return (noise + between * max(1, _unit(np.sin(angle / 2) ** 2) / self._unit)) ** 0.5

        bar = reach = centre
        for _ in range(_ROUNDS):
            bar = centre + stdtrit(degrees, 1 - alpha) * error((centre + bar) / 2)
            reach = bar + _CAUGHT * error(reach)
        angle = float(_angle(*tonight))
        p_value = float(stdtr(degrees, (centre - angle) / error((centre + angle) / 2)))
        return Change(self._rate, p_value, float(np.sin(reach / 2) ** 2 - self._rate) if reach < np.pi else None)
