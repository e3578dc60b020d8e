"""The public functions that read and keep up the store."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ..warehouse.home import Home

if TYPE_CHECKING:
    from ..tasks.report.status import Status
    from ..warehouse.housekeeping import Forgetting
    from ..warehouse.lake import Lake
    from ..warehouse.query import Table


def status(experiment: str | None = None) -> "Status":
    """Of every experiment, or of the one with this name or file."""
    from ..tasks.report.status import read_status

    name, nightly = experiment, None
    if experiment and _is_file(experiment):
        from ..tasks.experiment import Experiment

        settings = Experiment.read(Path(experiment))
        name, nightly = settings.name, settings.nightly and settings.nightly.calendar
    return read_status(_lake(), datetime.now(UTC), name, nightly)


def compare(
    experiment: str,
    names: Sequence[str] = (),
    *,
    by: str | None = None,
    first_date: date | None = None,
    last_date: date | None = None,
) -> "Table":
    """Paired tests between detectors, or between the values of the log column `by`, on the latest date or a range."""
    from ..tasks.report import comparison

    return comparison.compare(Home.open(), experiment_name(experiment), _listed(names), by, first_date, last_date)


def forget(
    ids: Sequence[str] = (),
    *,
    before: date | None = None,
    experiment: str | None = None,
    run_date: date | None = None,
    dry_run: bool = False,
) -> "Forgetting":
    """Delete these items, or all that is filed before a date, for good. It waits for running flows."""
    from ..warehouse import housekeeping

    return housekeeping.forget(
        _lake(), _listed(ids), before, experiment and experiment_name(experiment), run_date, dry_run
    )


def compact() -> tuple[int, int]:
    """Merge the lake's small parts. Returns how many parts there were, and are."""
    from ..warehouse import compaction

    return compaction.compact(_lake(), thorough=True)


def rebuild() -> None:
    """Build the warehouse afresh from the lake."""
    from ..warehouse.publishing import publish

    publish(_lake(), afresh=True)


def _lake() -> "Lake":
    from ..warehouse.lake import Lake

    return Lake(Home.open())


def _listed(given: Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else [str(it) for it in given]


def _is_file(experiment: str) -> bool:
    return experiment.lower().endswith((".yaml", ".yml")) or Path(experiment).is_file()


def experiment_name(experiment: str) -> str:
    if not _is_file(experiment):
        return experiment
    from ..tasks.experiment import Experiment

    return Experiment.read(Path(experiment)).name
