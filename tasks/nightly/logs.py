"""Finds a user's logs for some dates, and makes each date's dataset from them."""

import glob
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, tzinfo
from pathlib import Path

import polars as pl

from ...warehouse.errors import InputError
from ...warehouse.lake import Lake, content_key
from ..datasets.faults import Fault
from ..items import Dataset
from ..validation import reading
from .calendar import DAY
from .log_rows import LogRow, dated_records, log_row
from .settings import LogSettings

# A file may hold many dates, so it is read once for several. Their rows are in memory until they are sampled.
_DAYS_AT_ONCE = 8


@dataclass(frozen=True)
class LogFile:
    file: str
    digest: str
    row_count: int
    set_aside_count: int


@dataclass(frozen=True)
class SetAside:
    file: str
    place: str
    cause: str


@dataclass
class DayLogs:
    day: date
    settings: LogSettings
    files: list[LogFile] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    dataset: Dataset = field(default_factory=lambda: Dataset([], []))
    columns: set[str] = field(default_factory=set)
    """The named columns in which some row has a value."""
    ids: pl.Series = field(default_factory=lambda: pl.Series(dtype=pl.String))
    """Of every row that could be read, in the sample or not."""
    error: InputError | None = None

    @property
    def row_count(self) -> int:
        return sum(file.row_count for file in self.files)


def read_logs(settings: LogSettings, zone: tzinfo, days: Sequence[date], lake: Lake) -> Iterator[DayLogs]:
    for start in range(0, len(days), _DAYS_AT_ONCE):
        readers = {day: _Day(DayLogs(day, settings)) for day in days[start : start + _DAYS_AT_ONCE]}
        files = defaultdict(list)
        for day in readers:
            for file in _files(settings, day):
                files[file].append(day)
        for file, its_days in sorted(files.items()):
            try:
                for day, rows in _rows_by_day(file, its_days, settings, zone, lake).items():
                    readers[day].add(file, rows)
            except InputError as error:
                for day in its_days:
                    readers[day].logs.error = error
        yield from (readers.pop(day).sampled() for day in list(readers))


def _files(settings: LogSettings, day: date) -> set[Path]:
    """Files may be named by the dates of another time zone, so with timestamps those of the next days count too."""
    days = (day - DAY, day, day + DAY) if settings.timestamp else (day,)
    patterns = {settings.pattern(it) + inside for it in days for inside in ("", "/**")}
    found = (Path(name) for pattern in patterns for name in glob.glob(pattern, recursive=True))  # noqa: PTH207
    return {path.resolve() for path in found if path.is_file()}


def _rows_by_day(
    file: Path, days: list[date], settings: LogSettings, zone: tzinfo, lake: Lake
) -> dict[date, list[tuple[str, LogRow | Fault]]]:
    """The lake remembers which dates a file has, so that a year of older logs is not read again every night."""
    with reading(file):
        stat = file.stat()
    key = content_key(
        str(file), stat.st_size, stat.st_ctime_ns, settings.timestamp, settings.timestamp_format, str(zone)
    )
    known = lake.find("log_dates", [key] if settings.timestamp else []).get(key)
    if known and not set(known["dates"]).intersection(days):
        return {}
    rows, seen = defaultdict(list), set()
    for place, dates, record in dated_records(file, settings, zone):
        seen |= dates
        for day in dates.intersection(days) if dates else days:
            rows[day].append((place, record if isinstance(record, Fault) else log_row(record, settings)))
    if seen and not known:
        lake.append("log_dates", [{"key": key, "dates": sorted(seen)}])
    return rows


class _Day:
    def __init__(self, logs: DayLogs) -> None:
        self.logs = logs
        self._rows: dict[str, LogRow] = {}
        self._copies: Counter[str] = Counter()

    def add(self, file: Path, rows: list[tuple[str, LogRow | Fault]]) -> None:
        digest, faults = hashlib.sha256(), []
        for place, row in rows:
            digest.update(repr(row).encode())
            if fault := row if isinstance(row, Fault) else self._keep(row):
                faults.append(SetAside(str(file), place, fault.cause))
        self.logs.files.append(LogFile(str(file), digest.hexdigest()[:32], len(rows), len(faults)))
        self.logs.set_aside += faults

    def sampled(self) -> DayLogs:
        """The sample follows a hash, so late rows change little of it, and rows that pair are drawn together."""
        logs, seed = self.logs, str(self.logs.day)
        rows = sorted(self._rows.values(), key=lambda row: row.item.id)
        size, logs.ids = logs.settings.sample or len(rows), pl.Series(list(self._rows), dtype=pl.String)
        if size < len(rows):
            rows.sort(key=lambda row: hashlib.sha256(f"{seed} {row.origin.pair_key or row.item.id}".encode()).digest())
        for number, row in enumerate(rows):
            logs.columns |= logs.settings.filled_columns(row.item, row.origin, row.label)
            if number < size or row.label is not None:
                logs.dataset.items.append(row.item)
                logs.dataset.origins[row.item.id] = (
                    row.origin if number < size else replace(row.origin, part="labelled")
                )
            if row.label is not None:
                logs.dataset.labels[row.item.id] = row.label
        return logs

    def _keep(self, row: LogRow) -> Fault | None:
        """A row that was logged twice counts once. One with no id gets one that rows before it do not shift."""
        if not row.item.id:
            self._copies.update([name := content_key(row.item)[:12]])
            row = replace(row, item=replace(row.item, id=f"{name}-{self._copies[name]}"))
        if self._rows.setdefault(row.item.id, row) != row:
            return Fault("an earlier row of this date has the same id")
        return None
