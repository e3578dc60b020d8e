"""Reads a user's file of texts, and checks each row."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, StrictInt, ValidationError, field_validator

from ...warehouse.errors import InputError
from ..items import Item
from ..limits import FILE_BYTES
from ..validation import describe, reading
from .columns import Layout
from .faults import Fault, Record, check_size
from .records import FORMATS, ending_of, read_records

STANDARD_INPUT = Path("-")


class ItemRow(BaseModel):
    marks: ClassVar[tuple[str, ...]] = ("text",)
    """The columns by which a table's header is found."""

    id: str | StrictInt
    text: str
    lang: str | None = None
    question: str | None = None
    source: list[str] | None = None
    reference: str | None = None

    @field_validator("text", mode="before")
    @classmethod
    def _empty_text(cls, text: object) -> object:
        return "" if text is None else text

    @field_validator("source", mode="before")
    @classmethod
    def _parse_chunks(cls, source: object) -> object:
        """A blank string is no source. A JSON object, or a record of a list, is one chunk."""
        if isinstance(source, str):
            return [source] if source.strip() else None
        if isinstance(source, dict):
            source = [source]
        if not isinstance(source, list | tuple):
            return source
        return [
            json.dumps(chunk, ensure_ascii=False, default=str) if isinstance(chunk, dict | list) else chunk
            for chunk in source
        ]

    @field_validator("id", mode="before")
    @classmethod
    def _plain_id(cls, given: object) -> object:
        if type(given) not in (str, int):
            raise ValueError("must be a string or a whole number")
        return given

    def item(self) -> Item:
        source = None if self.source is None else tuple(self.source)
        reference = self.reference if (self.reference or "").strip() else None
        return Item(str(self.id), self.text, (self.lang or "").strip() or "en", self.question, source, reference)


class _Reference(ItemRow):
    marks = ("reference", "context")

    text: str = ""
    context: str | None = None


def read_rows[Row: ItemRow](file: Path, kind: type[Row] = ItemRow, first_id: int = 1) -> list[Row]:
    """Names of columns may be in any case, and other columns are ignored."""
    return [row for row, _ in rows_of(file, file_records(file, Layout(marks=kind.marks), kind), kind, first_id)]


def file_records[Row: ItemRow](file: Path, layout: Layout, kind: type[Row] = ItemRow) -> Iterator[Record]:
    """The file `-` is standard input."""
    with reading(file):
        if file == STANDARD_INPUT:
            check_size(file, len(data := sys.stdin.buffer.read(FILE_BYTES + 1)))
            ending = ending_of(data)
        else:
            check_size(file, file.stat().st_size)
            if (ending := file.suffix.lower()) not in FORMATS:
                raise InputError(f"{file}: the name must end in one of {', '.join(FORMATS)}")
            data = file.read_bytes()
        yield from read_records(file, data, ending, layout, kind.model_fields)


def rows_of[Row: ItemRow](
    file: object, records: Iterable[Record], kind: type[Row], first_id: int = 1
) -> Iterator[tuple[Row, tuple[str, dict[str, Any]]]]:
    """Each row with its place and fields. Rows without ids are numbered."""
    places = {}
    for place, record in records:
        row = record if isinstance(record, Fault) else validated({"id": first_id + len(places), **record}, kind)
        if isinstance(row, Fault):
            raise InputError(f"{file}, {place}: {row.cause}")
        if (first := places.setdefault(str(row.id), place)) != place:
            raise InputError(f"{file}, {place}: the id {row.id!r} is already used in {first}")
        assert not isinstance(record, Fault)
        yield row, (place, record)
    if not places:
        raise InputError(f"{file}: the file holds no rows")


def read_all[Row: ItemRow](paths: Sequence[Path], kind: type[Row]) -> list[Row]:
    """The rows of several files. A folder stands for its .jsonl files."""
    rows, files = [], {}
    for path in paths:
        if not (its := sorted(path.glob("*.jsonl")) if path.is_dir() else [path]):
            raise InputError(f"{path}: the folder holds no .jsonl file")
        for file in its:
            for row in read_rows(file, kind, len(rows) + 1):
                if str(row.id) in files:
                    raise InputError(f"{file}: the id {row.id!r} is already used in {files[str(row.id)]}")
                files[str(row.id)] = file
                rows.append(row)
    return rows


def with_references(items: Sequence[Item], paths: Sequence[Path]) -> list[Item]:
    """Joined by id. An item that the files lack stays as it is."""
    given = ((str(row.id), row.reference or row.context or "") for row in read_all(paths, _Reference))
    references = {key: text for key, text in given if text.strip()}
    if references.keys().isdisjoint(item.id for item in items):
        raise InputError(f"{paths[0]}: no `reference` or `context` has the id of a row, such as {items[0].id!r}")
    return [replace(item, reference=references.get(item.id, item.reference)) for item in items]


def validated[Row: ItemRow](fields: dict[str, Any], kind: type[Row]) -> Row | Fault:
    try:
        row = kind.model_validate(fields)
        row.model_dump_json()
    except ValidationError as error:
        return Fault(describe(error))
    except ValueError:
        return Fault("not UTF-8 text, or holds half of a Unicode surrogate pair")
    return row
