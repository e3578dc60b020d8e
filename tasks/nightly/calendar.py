"""Which date a night covers, and when it is due."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    timezone: ZoneInfo
    hour: int
    due_hours: float

    @classmethod
    def of(cls, section: Mapping[str, Any]) -> Calendar:
        """From a `nightly` section as a run stored it."""
        return cls(ZoneInfo(section["timezone"]), section["hour"], section["due_hours"])

    def day_before(self, moment: datetime) -> date:
        return moment.astimezone(self.timezone).date() - DAY

    def latest_due(self, now: datetime) -> date:
        """The last date whose night should have been published by now."""
        started = now.astimezone(UTC) - timedelta(hours=self.due_hours)
        day = self.day_before(started)
        return day if started >= datetime.combine(day + DAY, time(self.hour), self.timezone) else day - DAY


def days_from(first: date, last: date) -> list[date]:
    return [first + number * DAY for number in range((last - first).days + 1)]


def date_ranges(days: Sequence[date]) -> str:
    runs = ([day for _, day in run] for _, run in groupby(enumerate(days), lambda it: it[1].toordinal() - it[0]))
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
