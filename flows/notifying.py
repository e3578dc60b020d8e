"""Tells a webhook of alarms and failed nights. It gets numbers and the experiment's names, nothing from a log."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import date

import httpx
from prefect.blocks.webhook import Webhook
from prefect.utilities.asyncutils import run_coro_as_sync
from pydantic import SecretStr

from ..tasks.experiment import Experiment
from ..tasks.report.summary import Alarm, AlarmError
from .steps import retried

log = logging.getLogger(__name__)


class _Undelivered(Exception):
    """Its message leaves out the address, which is often a secret."""


def notify_alarms(settings: Experiment, alarms: Sequence[Alarm]) -> None:
    if unnamed := [replace(alarm, group_value=None) for alarm in alarms]:
        rows = [asdict(alarm) | {"run_date": str(alarm.run_date)} for alarm in unnamed]
        rows = [{name: value for name, value in row.items() if name != "group_value"} for row in rows]
        _send(settings, "alarm", "\n".join(map(str, unnamed)), alarms=rows)


@contextmanager
def notifying_failure(settings: Experiment, day: date) -> Iterator[None]:
    """An error's message may quote a row, so the webhook hears only that there was one."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, AlarmError):
            _send(settings, "failure", f"{day} failed. `factspan status` says why.", run_date=str(day))
        raise


def _send(settings: Experiment, event: str, text: str, **fields: object) -> None:
    if not (address := settings.nightly and settings.nightly.webhook()):
        return
    payload = {"text": f"factspan, {settings.name}: {text}", "event": event, "experiment": settings.name, **fields}

    def post() -> None:
        # httpx would log the address.
        logging.getLogger("httpx").setLevel(logging.WARNING)
        try:
            reply = run_coro_as_sync(Webhook(url=SecretStr(address)).call(payload))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _Undelivered(type(error).__name__) from None
        if reply is not None and not reply.is_success:
            raise _Undelivered(f"status {reply.status_code}")

    try:
        retried("notify", post, retries=2, delay_seconds=2)
    except _Undelivered as error:
        log.warning("The webhook was not reached: %s.", error)
