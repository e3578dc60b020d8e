"""The headlines of a run, and of a range of dates."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal

from ... import sql
from ...warehouse.errors import RunError
from ...warehouse.forgotten import Forgotten
from ...warehouse.home import Home
from ...warehouse.lake import Lake
from ...warehouse.query import Table, connect, run_query
from ...warehouse.runs import RunEntry, list_runs

if TYPE_CHECKING:
    from ..experiment import Experiment
    from ..scoring.publish import Attempt


@dataclass(frozen=True)
class Score:
    detector: str
    model: str | None
    prompt: str | None
    scoring: str
    coverage: float
    claim_accuracy: float
    claim_accuracy_low: float
    claim_accuracy_high: float
    claim_recall: float | None
    claim_precision: float | None
    sentence_accuracy: float


@dataclass(frozen=True)
class SpanScore:
    lang: str
    detector: str
    item_count: int
    iou: float
    iou_low: float
    iou_high: float
    spearman: float
    coverage: float


@dataclass(frozen=True)
class Rate:
    detector: str
    group_column: str | None
    group_value: str | None
    text_count: int
    flagged_rate: float | None
    flagged_rate_low: float | None
    flagged_rate_high: float | None
    null_share: float
    not_found_share: float | None
    corrected_rate: float | None
    baseline: float | None
    detectable_change: float | None


@dataclass(frozen=True)
class Alarm:
    run_date: date
    detector: str
    watches: str
    group_column: str | None
    group_value: str | None
    value: float
    baseline: float
    trial_count: int

    def __str__(self) -> str:
        change = f"from {self.baseline:.1%} to {self.value:.1%} of {self.trial_count:,}"
        if self.watches == "anchor_accuracy":
            return f"{self.run_date}: the accuracy of {self.detector} on the anchors fell {change} claims"
        if self.watches == "null_share":
            return f"{self.run_date}: the share that {self.detector} has no answer for rose {change} texts"
        group = f"{self.group_column} {self.group_value}" if self.group_value else f"one `{self.group_column}`"
        return f"{self.run_date}: the rate that {self.detector} flags rose {change} texts" + (
            f" for {group}" if self.group_column else ""
        )


@dataclass(frozen=True)
class Outcome:
    run_date: date
    status: Literal["published", "failed", "skipped", "forgotten"]
    message: str | None = None


@dataclass(frozen=True)
class Sweep:
    """What became of some dates."""

    dates: list[Outcome]
    alarms: list[Alarm]

    def raise_for_trouble(self) -> None:
        if failed := [str(outcome.run_date) for outcome in self.dates if outcome.status == "failed"]:
            raise ResultError(f"{len(failed)} of {len(self.dates)} dates failed: {', '.join(failed)}", self)
        if self.alarms:
            raise AlarmError(self)


@dataclass(frozen=True)
class Summary:
    run_id: str
    experiment: str
    item_count: int
    scores: list[Score]
    warnings: list[str]
    grid: tuple[list[str], list[str]]
    """The models and the prompts, in the experiment's order and then its votes."""
    rates: list[Rate]
    dates: Sweep
    """The run's own date, after any that it looked back on and ran again."""
    is_night: bool
    recurring_claim_share: float | None
    span_scores: list[SpanScore]
    tables: dict[str, Table]
    """Those that only some data has."""


class ResultError(RunError):
    """A flow fails, although it published results."""

    def __init__(self, message: str, results: Summary | Sweep | None = None) -> None:
        super().__init__(message)
        self.results = results


class AlarmError(ResultError):
    def __init__(self, results: Summary | Sweep) -> None:
        alarms = results.dates.alarms if isinstance(results, Summary) else results.alarms
        super().__init__(f"{len(alarms)} alarm{'s' * (len(alarms) > 1)} fired. The results are published.", results)


def sweep(lake: Lake, experiment: str, days: Sequence[date], attempts: Sequence[Attempt]) -> Sweep:
    """Of an earlier date that was only looked back on, an alarm that had fired before is not raised again."""
    forgotten = Forgotten.read(lake)
    outcomes = {day: Outcome(day, "forgotten" if forgotten.has_date(experiment, day) else "skipped") for day in days}
    for attempt in attempts:
        day, error = attempt.recorder.run.run_date, attempt.error
        message = (str(error) or type(error).__name__) if error else ". ".join(attempt.warnings) or None
        outcomes[day] = Outcome(day, "failed" if error else "published", message)
    ours, looked_back = {attempt.recorder.run.id for attempt in attempts}, outcomes.keys() - days
    runs = [run for run in list_runs(lake) if run.experiment == experiment and run.status == "published"]
    earlier = [run for run in runs if run.run_date in looked_back and run.run_id not in ours]
    known = {astuple(alarm)[:5] for alarm in read_alarms(lake, earlier)}
    alarms = read_alarms(lake, [run for run in runs if run.run_id in ours])
    return Sweep([outcomes[day] for day in sorted(outcomes)], [it for it in alarms if astuple(it)[:5] not in known])


def read_alarms(lake: Lake, runs: Sequence[RunEntry]) -> list[Alarm]:
    dates, alarms = {run.run_id: run.run_date for run in runs}, []
    for row in lake.rows("monitors", dates):
        if row["fired"]:
            place = (dates[row["run_id"]], row["detector"], row["watches"], row["group_column"], row["group_value"])
            alarms.append(Alarm(*place, row["hit_count"] / row["trial_count"], row["baseline"], row["trial_count"]))
    return sorted(alarms, key=lambda alarm: alarm.run_date)


def summarize(home: Home, experiment: Experiment, attempt: Attempt, dates: Sweep) -> Summary:
    run_id = attempt.recorder.run.id
    names = ("summary", "spans", "rates", "night", "combinations", "choices", "generators", "agreement", "positions")
    with connect(home) as connection:
        tables = {name: run_query(connection, sql.read(f"report/{name}"), {"run_id": run_id}) for name in names}
    scores, spans, rates, night = (tables.pop(name).rows for name in names[:4])
    item_count, row_count, set_aside_count, recurring = night[0]
    warnings = [f"{it.run_date} could not be run again: {it.message}" for it in dates.dates if it.status == "failed"]
    if set_aside_count:
        warnings.append(f"{set_aside_count:,} of {row_count:,} log rows were set aside. See `set_aside_rows`.")
    return Summary(
        run_id,
        experiment.name,
        item_count,
        [Score(*row) for row in scores],
        attempt.warnings + warnings,
        experiment.grid(),
        [Rate(*row) for row in rates],
        dates,
        bool(experiment.nightly),
        recurring,
        [SpanScore(*row) for row in spans],
        {name: table for name, table in tables.items() if table.rows},
    )
