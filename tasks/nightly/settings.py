"""The `nightly` section of an experiment."""

import glob
import os
import re
from datetime import date
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationInfo, field_validator, model_validator

from ...warehouse.errors import InputError
from ..datasets.columns import Column
from ..datasets.texts import TextColumns
from ..validation import Settings, VariableName
from .calendar import Calendar

BASELINE_DAYS = 28


_DATE = re.compile(r"\{date(?::([^{}]+))?\}")


class LogSettings(TextColumns):
    path: str
    timestamp: Column | None = None
    timestamp_format: str | None = Field(default=None, pattern="%")
    sample: int | None = Field(default=None, gt=0, strict=True)

    def pattern(self, day: date) -> str:
        return _DATE.sub(lambda match: day.strftime(match[1] or "%Y-%m-%d"), self.path)

    @field_validator("path")
    @classmethod
    def _locate(cls, path: str, info: ValidationInfo) -> str:
        return str(Path(glob.escape(str(info.context or ""))) / os.path.expanduser(path))  # noqa: PTH111

    @model_validator(mode="after")
    def _dates_its_rows(self) -> Self:
        days = (date(2001, 1, 1), date(2001, 1, 2), date(2001, 2, 1))
        if not self.timestamp and len(set(map(self.pattern, days))) < len(days):
            raise ValueError("put {date} in `path`, or name the column that dates a row in `timestamp`")
        return self


class AlarmSettings(Settings):
    false_alarm_rate: float = Field(default=0.018, gt=0, lt=0.5)
    baseline_from: date = date.min


class NightlySettings(Settings):
    timezone: ZoneInfo = ZoneInfo("UTC")
    hour: int = Field(default=4, ge=0, le=23, strict=True)
    due_hours: float = Field(default=8, gt=0, le=1000)
    fresh: int | None = Field(default=None, ge=0, strict=True)
    logs: LogSettings | None = None
    look_back_days: int = Field(default=3, ge=0, le=366, strict=True)
    alarms: AlarmSettings = AlarmSettings()
    webhook_env: VariableName | None = None
    keep_days: int | None = Field(default=None, gt=0, le=36_600, strict=True)

    def webhook(self) -> str | None:
        address = os.environ.get(self.webhook_env or "", "").strip()
        if self.webhook_env and not address.startswith(("http://", "https://")):
            raise InputError(f"The variable {self.webhook_env} must hold the webhook's http or https address.")
        return address or None

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.timezone, self.hour, self.due_hours)

    @model_validator(mode="after")
    def _keeps_what_it_looks_back_on(self) -> Self:
        if self.keep_days is not None and self.keep_days <= self.look_back_days:
            raise ValueError("`keep_days` must be more than `look_back_days`")
        return self
