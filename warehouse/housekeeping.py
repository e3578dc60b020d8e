"""Forgetting items and dates, on request or after a time."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import date, timedelta

from .errors import InputError, RunError
from .forgotten import Forgotten, Rule, hashed
from .lake import Lake
from .locks import locked
from .publishing import publish, versions_with_forgotten
from .purging import forgotten_items
from .runs import list_runs

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Forgetting:
    dates: dict[str, list[date]]
    """The dates that had something to forget, by experiment."""
    unknown_ids: list[str]


def forget(
    lake: Lake,
    ids: Sequence[str] = (),
    before: date | None = None,
    experiment: str | None = None,
    day: date | None = None,
    dry_run: bool = False,
) -> Forgetting:
    """Forget these items, on one `day` or on all so far, or else everything that is filed `before` a date."""
    if bool(ids) == bool(before) or (before and day):
        raise InputError("Give either ids, with or without a date, or the date to forget everything before.")
    with ExitStack() as stack:
        if not dry_run:
            _wait_for_flows(lake, stack)
        runs = {run.run_id: run for run in list_runs(lake) if experiment in (None, run.experiment)}
        if experiment is not None and not runs:
            raise InputError(f"No experiment named {experiment} has run in {lake.home.root}.")
        latest = max([date.today(), *(run.run_date for run in runs.values())])
        if before and not date.min < before <= latest + _DAY:
            raise InputError(f"{before} is out of range. The latest date that can be given is {latest + _DAY}.")
        # A later date may use the same id for another text, so there the text must match too.
        rules = [Rule(experiment, hashed(item_id), None, day, day or latest) for item_id in ids]
        found = [*forgotten_items(lake, Forgotten(rules))]
        rules += [Rule(experiment, hashed(item_id), hashed(text)) for _, item_id, text in found if not day]
        hit = [runs[run_id] for run_id, _, _ in found]
        if before:
            rules.append(Rule(experiment, last_date=before - _DAY))
            hit = [run for run in runs.values() if run.run_date < before and run.status != "forgotten"]
        if not dry_run and (trouble := _enact(lake, rules)):
            raise RunError(trouble)
    dates = {
        name: sorted({run.run_date for run in hit if run.experiment == name}) for name in {r.experiment for r in hit}
    }
    return Forgetting(dates, sorted(set(ids) - {item_id for _, item_id, _ in found}))


def retain(lake: Lake, experiment: str, first_kept: date) -> None:
    """Forget an experiment's earlier dates. While another flow runs, that is left to the next night."""
    with suppress(BlockingIOError), locked(lake.home, "flows", wait=False):
        runs = [run for run in list_runs(lake) if run.experiment == experiment and run.status != "forgotten"]
        rule = Rule(experiment, last_date=first_kept - _DAY)
        if any(run.run_date < first_kept for run in runs) and (trouble := _enact(lake, [rule])):
            log.warning(trouble)


def _wait_for_flows(lake: Lake, stack: ExitStack) -> None:
    """A running flow may have read what is to be forgotten, and not yet have stored it."""
    try:
        stack.enter_context(locked(lake.home, "flows", wait=False))
    except BlockingIOError:
        log.warning("Waiting for a running flow to end.")
        stack.enter_context(locked(lake.home, "flows"))


def _enact(lake: Lake, rules: Sequence[Rule]) -> str | None:
    """Once the rules are stored, any publisher carries them out. Returns what is left to do, if anything."""
    lake.append("forgotten", set(rules) - Forgotten.read(lake).rules)
    publish(lake)
    if not (held := versions_with_forgotten(lake)):
        return None
    return (
        f"The forgotten text is still in {held[0]}, which may hold tables of yours that could not be carried over. "
        "Close any client that has it open for writing, and run `factspan rebuild`. If it stays, delete that folder."
    )
