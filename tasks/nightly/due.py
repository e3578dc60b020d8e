"""Decides which dates to run. A date that was published stays as it is unless there is something to add."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import polars as pl

from ...warehouse.errors import InputError
from ...warehouse.forgotten import Forgotten
from ...warehouse.lake import Lake
from ...warehouse.runs import RunEntry, current_runs, list_runs
from ..experiment import Experiment
from .calendar import DAY, days_from
from .logs import DayLogs, LogFile, read_logs

log = logging.getLogger(__name__)

_MOST_DAYS = 3660


@dataclass(frozen=True)
class Due:
    day: date
    logs: DayLogs | None


def with_logs(experiment: Experiment, days: Sequence[date], lake: Lake) -> Iterator[Due]:
    nightly = experiment.nightly
    if not (nightly and nightly.logs):
        return (Due(day, None) for day in days)
    return (Due(logs.day, logs) for logs in read_logs(nightly.logs, nightly.timezone, days, lake))


def tonight(experiment: Experiment, day: date, lake: Lake) -> Iterator[Due]:
    """The date itself, after those of the last few days that were missed, had errors, or have late or changed logs."""
    past = _Past(experiment, lake)
    first = min((run.run_date for run in list_runs(lake) if run.experiment == experiment.name), default=day)
    reach = min(experiment.nightly.look_back_days if experiment.nightly else 0, (day - first).days)
    for due in with_logs(experiment, [*past.remembered(days_from(day - reach * DAY, day - DAY)), day], lake):
        run = past.runs.get(due.day)
        if due.day == day or (past.is_due(due, not run.fingerprint) if run else _has_rows(due)):
            yield due


def missing(experiment: Experiment, days: Sequence[date], fingerprint: str, lake: Lake) -> Iterator[Due]:
    """The dates that a run with this fingerprint has not published with the logs that are there now."""
    past = _Past(experiment, lake)
    for due in with_logs(experiment, past.remembered(days), lake):
        run = past.runs.get(due.day)
        if not run or past.is_due(due, run.fingerprint != fingerprint):
            yield due


class _Past:
    def __init__(self, experiment: Experiment, lake: Lake) -> None:
        self._lake, self._name, self._forgotten = lake, experiment.name, Forgotten.read(lake)
        self.runs: dict[date, RunEntry] = current_runs(lake, experiment.name)
        self._files: dict[str, list[LogFile]] = defaultdict(list)
        for row in lake.read("log_files").to_pylist():
            self._files[row.pop("run_id")].append(LogFile(**row))

    def remembered(self, days: Sequence[date]) -> list[date]:
        return [day for day in days if not self._forgotten.has_date(self._name, day)]

    def is_due(self, due: Due, is_outdated: bool) -> bool:
        """Of a date that is published. Files that were only renamed, compressed or deleted are no news."""
        logs, run_id = due.logs, self.runs[due.day].run_id
        if not logs or logs.error:
            return is_outdated or bool(logs)
        if not is_outdated and {it.digest for it in logs.files} <= {it.digest for it in self._files[run_id]}:
            return False
        if loses_rows := self._loses_rows(logs, run_id):
            log.warning("%s stays as it is, since some of its log rows are gone. `run --date` replaces it.", due.day)
        return not loses_rows

    def _loses_rows(self, logs: DayLogs, run_id: str) -> bool:
        """Files that were rewritten in place, and are no shorter, may have other rows."""
        read = self._files[run_id]
        has_every_file = {it.file for it in read} <= {it.file for it in logs.files}
        if has_every_file and logs.row_count >= sum(it.row_count for it in read):
            return False
        stored = self._lake.read("items", [run_id], ["id", "part"]).to_pylist()
        ids = pl.Series([item["id"] for item in stored if item["part"] in ("log", "labelled")], dtype=pl.String)
        return not ids.is_in(logs.ids.implode()).all()


def _has_rows(due: Due) -> bool:
    return not due.logs or bool(due.logs.files or due.logs.error)


def check_date(experiment: Experiment, day: date, lake: Lake) -> None:
    checked_range(day, day)
    if Forgotten.read(lake).has_date(experiment.name, day):
        raise InputError(f"{day} was forgotten, so nothing can be filed under it. Give a later date.")


def checked_range(first: date, last: date) -> list[date]:
    if first > last:
        raise InputError(f"The range starts on {first}, after its end on {last}.")
    if not 1900 <= first.year <= last.year < 9999:
        raise InputError("A date must be from the year 1900 to 9998.")
    if (last - first).days >= _MOST_DAYS:
        raise InputError(f"A range can have up to {_MOST_DAYS:,} dates.")
    return days_from(first, last)
