"""A run's entries in the lake, and the list of runs that they add up to."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from importlib.metadata import version
from typing import Literal

from .. import sql
from .lake import Lake


@dataclass(frozen=True)
class Run:
    lake: Lake
    id: str
    experiment: str
    run_date: date

    @classmethod
    def start(cls, lake: Lake, experiment: str, run_date: date, settings: str, is_night: bool = False) -> Run:
        run = cls(lake, f"{datetime.now(UTC):%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:6]}", experiment, run_date)
        run._event(status="started", settings=settings, factspan_version=version("factspan"), is_night=is_night)
        return run

    def record(self, table: str, rows: Iterable[object], **shared: object) -> None:
        self.lake.append(table, rows, run_id=self.id, **shared)

    def read_corpus(self, corpus: str, snapshot: str | None) -> None:
        self._event(status="started", corpus=corpus, snapshot=snapshot)

    def end(
        self, status: Literal["published", "failed"], message: str | None = None, fingerprint: str | None = None
    ) -> None:
        self._event(status=status, message=message, fingerprint=fingerprint)

    def _event(self, **columns: object) -> None:
        self.record(
            "run_events", [columns], experiment=self.experiment, run_date=self.run_date, recorded_at=datetime.now(UTC)
        )


@dataclass(frozen=True)
class RunEntry:
    """A row of the `runs` table."""

    run_id: str
    experiment: str
    run_date: date
    status: str
    is_latest: bool
    message: str | None
    started_at: datetime
    ended_at: datetime | None
    settings: str
    factspan_version: str
    corpus: str | None
    snapshot: str | None
    is_night: bool
    is_current: bool
    fingerprint: str | None


def list_runs(lake: Lake) -> list[RunEntry]:
    """Oldest first. The lake also knows of runs that were killed, or have started, since the last publication."""
    return [RunEntry(**row) for row in lake.select(sql.read("marts/runs"), "run_events", "forgotten")]


def current_runs(lake: Lake, experiment: str) -> dict[date, RunEntry]:
    """An experiment's last published run for each date."""
    return {run.run_date: run for run in list_runs(lake) if run.experiment == experiment and run.is_current}
