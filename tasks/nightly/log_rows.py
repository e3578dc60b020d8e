"""Reads one log file into rows, each with the dates that it may belong to."""

import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, tzinfo
from pathlib import Path
from typing import Any

from fsspec.compression import compr
from fsspec.utils import infer_compression

from ...warehouse.errors import InputError
from ..datasets.columns import value_at
from ..datasets.faults import Fault, check_size
from ..datasets.item_files import ItemRow, validated
from ..datasets.records import FORMATS, read_records
from ..items import Item, Origin
from ..limits import FILE_BYTES
from ..validation import reading
from .settings import LogSettings
from .timestamps import dates_of


@dataclass(frozen=True)
class LogRow:
    item: Item
    """Its id is empty where the log has none."""
    origin: Origin
    label: bool | None


Dated = tuple[str, set[date], dict[str, Any] | Fault]


def dated_records(file: Path, settings: LogSettings, zone: tzinfo) -> Iterator[Dated]:
    """Each row's place, dates and fields. A row that has no date takes that of the row before it, or else after it.

    Rows have no date at all where there is no timestamp column, or where no row of the file has a timestamp.
    """
    if not (content := _content(file)).removeprefix(BOM_UTF8).strip():
        return
    ending = next((it.lower() for it in reversed(file.suffixes) if it.lower() in FORMATS), ".jsonl")
    named = [*filter(None, [settings.timestamp, settings.pair_on, settings.label]), *settings.groups]
    waiting, last = [], set()
    for place, record in read_records(file, content, ending, settings.layout, [*ItemRow.model_fields, *named], True):
        if settings.timestamp and not isinstance(record, Fault):
            dates = dates_of(value_at(record, settings.timestamp), zone, settings.timestamp_format)
            if len(dates) > 1:
                record = Fault("day and month could be either way. Say which in `timestamp_format`.")
            elif not dates:
                record = Fault(f"`{settings.timestamp}` is missing, or is no date with a clear time zone")
            last = dates or last
        waiting.append((place, record))
        if last or not settings.timestamp:
            yield from ((place, last, record) for place, record in waiting)
            waiting.clear()
    yield from ((place, set(), record) for place, record in waiting)


def log_row(record: dict[str, Any], settings: LogSettings) -> LogRow | Fault:
    row = validated({**record, "id": "" if record.get("id") is None else record["id"]}, ItemRow)
    if isinstance(row, Fault):
        return row
    if str(row.id).startswith(("anchor:", "fresh:")):
        return Fault("ids that start with `anchor:` or `fresh:` are factspan's own")
    described = settings.described(record)
    return described if isinstance(described, Fault) else LogRow(row.item(), *described)


def _content(file: Path) -> bytes:
    with reading(file), file.open("rb") as raw:
        check_size(file, file.stat().st_size)
        try:
            data = compr[infer_compression(file.name)](raw, mode="rb").read(FILE_BYTES + 1)  # pyright: ignore
        except (EOFError, zlib.error) as error:
            raise InputError(f"{file}: the archive is damaged or cut short") from error
    check_size(file, len(data))
    return data
