"""Holds a staged night against the nights before it."""

from dataclasses import astuple, dataclass
from itertools import groupby
from typing import Literal

from ... import sql
from ...warehouse.marts import Marts
from ...warehouse.runs import Run, current_runs
from .changes import Change, accuracy_drop, rate_jumps
from .settings import BASELINE_DAYS, AlarmSettings

Watched = Literal["anchor_accuracy", "flagged_rate", "null_share"]


@dataclass(frozen=True)
class Monitor:
    detector: str
    watches: Watched
    group_column: str | None
    group_value: str | None
    setup: str
    hit_count: int
    trial_count: int
    baseline_night_count: int
    baseline: float | None
    p_value: float | None
    detectable_change: float | None
    alpha: float
    fired: bool


def watch(marts: Marts, run: Run, settings: AlarmSettings) -> list[Monitor]:
    """A night on which a monitor fired stays out of its baseline, so a lasting change goes on firing."""
    earlier = [
        entry.run_id
        for day, entry in current_runs(run.lake, run.experiment).items()
        if 0 < (run.run_date - day).days <= BASELINE_DAYS and day >= settings.baseline_from
    ]
    marts.connection.register("earlier_monitors", run.lake.read("monitors", earlier))
    anchors, rates = marts.rows(sql.read("monitors/anchors")), marts.rows(sql.read("monitors/rates"))
    alpha = settings.false_alarm_rate / max(len(anchors) + len(rates), 1)

    changes = [
        accuracy_drop(usual, total, spread, size, alpha) if night_count else Change()
        for *_, size, night_count, usual, total, spread in anchors
    ]
    for _, rows in groupby(rates, key=lambda row: row[:2]):
        changes += rate_jumps([((hits, size), history or []) for *_, hits, size, _, history in rows], alpha)
    return [
        Monitor(*row[:8], *astuple(change), alpha, change.is_below(alpha))  # pyright: ignore[reportCallIssue]
        for row, change in zip([*anchors, *rates], changes, strict=True)
    ]
