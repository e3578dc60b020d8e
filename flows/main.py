"""The flows: one date or night, a range of them, and a refresh of the corpus."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from prefect import flow
from prefect.runtime import flow_run

from ..tasks.experiment import Experiment
from ..tasks.nightly import due
from ..tasks.nightly.calendar import DAY
from ..tasks.plan import Plan
from ..tasks.report.page import write_report
from ..tasks.report.summary import AlarmError, Summary, Sweep, summarize, sweep
from ..tasks.retrieval.corpus import Corpus
from ..tasks.retrieval.refreshing import refetch
from ..warehouse.compaction import compact
from ..warehouse.home import Home
from ..warehouse.housekeeping import retain
from ..warehouse.lake import Lake
from ..warehouse.locks import locked
from ..warehouse.publishing import publish
from .catalog import read_experiment
from .notifying import notify_alarms, notifying_failure
from .pipeline import Pipeline
from .showing import name_run, show_results
from .steps import retried, step

log = logging.getLogger(__name__)


@flow(name="factspan", persist_result=False)
def run_experiment(
    experiment: str = "sample",
    run_date: date | None = None,
    data: Path | None = None,
    fever: Path | None = None,
    snapshot: str | None = None,
    retries: int = 0,
    retry_delay_seconds: float = 600,
) -> Summary:
    """Run a built-in experiment or a YAML file for a date, by default the day before the run's scheduled time.

    `data` is a file of fused claims, and `fever` one of FEVER's, to use in place of the experiment's.
    `snapshot` is an earlier state of its corpus. Bad settings and alarms are not retried.
    """
    settings = read_experiment(experiment, data, fever, snapshot)
    day = run_date or settings.day_before(flow_run.scheduled_start_time)
    name_run(f"{settings.name} {day}")
    with _then_report(settings), notifying_failure(settings, day):
        return retried(f"run {day}", partial(_run_date, settings, day), retries, retry_delay_seconds)


@contextmanager
def _then_report(settings: Experiment) -> Iterator[None]:
    """A night that failed is reported too. Trouble with the report must not hide how the night ended."""
    try:
        yield
    except Exception:
        _report(settings)
        raise
    _report(settings)


def _report(settings: Experiment) -> None:
    try:
        if settings.nightly:
            step("write the report", write_report, Home.open())
    except Exception as error:
        log.warning("The report could not be written: %s", error)


def _run_date(settings: Experiment, day: date) -> Summary:
    lake = Lake(Home.open())
    with locked(lake.home, "flows", shared=True):
        due.check_date(settings, day, lake)
        attempts = Pipeline(Plan.make(settings, lake.home, day), lake).run(due.tonight(settings, day, lake))
        dates = sweep(lake, settings.name, [day], attempts)
        notify_alarms(settings, dates.alarms)
        if error := attempts[-1].error:
            raise error
        summary = summarize(lake.home, settings, attempts[-1], dates)
    show_results(summary)
    if settings.nightly:
        if settings.nightly.keep_days:
            first_kept = min(day, date.today()) - (settings.nightly.keep_days - 1) * DAY
            step("forget old dates", retain, lake, settings.name, first_kept)
        step("compact the lake", compact, lake)
    if dates.alarms:
        raise AlarmError(summary)
    return summary


@flow(name="factspan-backfill", persist_result=False)
def backfill(
    experiment: str, first_date: date, last_date: date, retries: int = 0, retry_delay_seconds: float = 600
) -> Sweep:
    """Fill what is missing for these dates. It goes on past a date that fails, and fails at the end."""
    settings, days = read_experiment(experiment), due.checked_range(first_date, last_date)
    name_run(f"{settings.name} {first_date} to {last_date}")
    with _then_report(settings):
        dates = retried("backfill", partial(_run_range, settings, days), retries, retry_delay_seconds)
    show_results(dates)
    dates.raise_for_trouble()
    return dates


def _run_range(settings: Experiment, days: list[date]) -> Sweep:
    lake = Lake(Home.open())
    with locked(lake.home, "flows", shared=True):
        pipeline = Pipeline(Plan.make(settings, lake.home, days[0]), lake)
        attempts = pipeline.run(due.missing(settings, days, pipeline.load_corpus(), lake))
        if not attempts:
            # A run that was killed while it published is in the lake, and may not be in the warehouse.
            step("publish", publish, lake)
        dates = sweep(lake, settings.name, days, attempts)
    step("compact the lake", compact, lake)
    return dates


@flow(name="factspan-corpus", persist_result=False)
def refresh_corpus(experiment: str, retries: int = 0, retry_delay_seconds: float = 600) -> None:
    """Load the experiment's `corpus.add` again, and fetch the live Wikipedia pages of its corpus that have changed."""
    settings = read_experiment(experiment).corpus
    corpus = Corpus(Home.open(), settings.name)
    name_run(f"refresh {corpus.name}")
    if settings.add:
        retried("load corpus", partial(corpus.add, settings.add), retries, retry_delay_seconds)
    retried("fetch changed pages", partial(refetch, corpus), retries, retry_delay_seconds)
