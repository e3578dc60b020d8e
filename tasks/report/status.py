"""How the store is doing. It reads the lake, which also knows of runs that were killed."""

import json
import os
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from ...warehouse.errors import InputError
from ...warehouse.forgotten import Forgotten
from ...warehouse.lake import Lake
from ...warehouse.runs import RunEntry, list_runs
from ..nightly.calendar import DAY, Calendar, days_from
from .summary import Alarm, read_alarms

_RECENT = 7


@dataclass(frozen=True)
class Schedule:
    experiment: str
    last_night: date | None
    due_night: date
    is_overdue: bool
    missing_dates: list[date]
    detectable_rise: float | None
    """Of the last night's flagged rate over all texts, for the detector that is least able."""


@dataclass(frozen=True)
class LastRun:
    experiment: str
    run_date: date
    status: str
    started_at: datetime
    message: str | None


@dataclass(frozen=True)
class FailedGate:
    experiment: str
    run_date: date
    stage: str
    subject: str
    check_name: str
    detail: str | None


@dataclass(frozen=True)
class Status:
    schedules: list[Schedule]
    runs: list[LastRun]
    failed_gates: list[FailedGate]
    alarms: dict[str, list[Alarm]]
    """As the gates, those of each experiment's last seven dates."""
    used_bytes: dict[str, int]
    free_bytes: int


def read_status(lake: Lake, now: datetime, name: str | None = None, nightly: Calendar | None = None) -> Status:
    """Of all experiments, or of one. Given its calendar, one that has never run is overdue."""
    runs = [run for run in list_runs(lake) if name in (None, run.experiment)]
    if name is not None and not runs and not nightly:
        raise InputError(f"No experiment named {name} has run in {lake.home.root}.")
    sections = {run.experiment: json.loads(run.settings).get("nightly") for run in runs}
    nightlies = {key: Calendar.of(section) for key, section in sections.items() if section}
    nightlies |= {name: nightly} if name and nightly else {}

    last = {(run.experiment, run.run_date): run for run in runs}
    recent = [key for it in sections for key in sorted(key for key in last if key[0] == it)[-_RECENT:]]
    tried = {last[key].run_id: key for key in recent}
    current = [run for run in runs if run.is_current and (run.experiment, run.run_date) in recent]
    alarms = {key: read_alarms(lake, [run for run in current if run.experiment == key]) for key in nightlies}
    gates = [
        FailedGate(*tried[row["run_id"]], row["stage"], row["subject"], row["check_name"], row["detail"])
        for row in lake.rows("gate_results", tried)
        if not row["passed"]
    ]
    return Status(
        [_schedule(lake, key, settings, now, runs) for key, settings in nightlies.items()],
        [LastRun(it.experiment, it.run_date, it.status, it.started_at, it.message) for it in runs[-_RECENT:]],
        sorted(gates, key=lambda gate: (gate.experiment, gate.run_date)),
        alarms,
        _disk_use(lake.home.root),
        shutil.disk_usage(lake.home.root).free,
    )


def _schedule(lake: Lake, name: str, settings: Calendar, now: datetime, runs: list[RunEntry]) -> Schedule:
    due, today = settings.latest_due(now), settings.day_before(now) + DAY
    nights, forgotten = [run for run in runs if run.experiment == name and run.is_night], Forgotten.read(lake)
    published = {run.run_date: run.run_id for run in nights if run.is_current}
    dates = [due, *(run.run_date for run in nights)]
    missing = [
        it for it in days_from(min(dates), max(dates)) if it not in published and not forgotten.has_date(name, it)
    ]
    last = max(published, default=None)
    monitors = lake.rows("monitors", [published[last]] if last else [])
    rises = [it["detectable_change"] for it in monitors if it["watches"] == "flagged_rate" and not it["group_column"]]
    is_overdue = due in missing and not any(due < day <= today for day in published)
    return Schedule(name, last, due, is_overdue, missing, max(filter(None, rises), default=None))


def _disk_use(root: Path) -> dict[str, int]:
    """Snapshots share files through hard links, which count once."""
    sizes, seen = Counter[str](), set()
    for folder, _, names in os.walk(root):
        for name in names if folder != str(root) else ():
            # A flow may delete it meanwhile.
            with suppress(FileNotFoundError):
                stat = Path(folder, name).lstat()
                sizes[Path(folder).relative_to(root).parts[0]] += stat.st_size * (stat.st_ino not in seen)
                seen.add(stat.st_ino)
    return dict(sizes.most_common())
