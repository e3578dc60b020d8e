"""Reads files that have a page in each row: JSON lines and Parquet."""

import glob
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from ....warehouse.errors import InputError
from ...validation import describe
from ..languages import ENGLISH, checked_language, stated_language
from .fever_dump import check_lines, fever_page
from .pages import PAGE_BYTES, Draft, document_name
from .text import text_page

# A shorter text is parsed sooner than it is sent to another process.
_LONG = 2000
_WIKIPEDIA = re.compile(r"https?://([a-z-]+)\.wikipedia\.org/")


class _FeverRow(BaseModel):
    id: str
    lines: str


class _Document(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str | list[str] | None = Field(validation_alias=AliasChoices("text", "content", "contents", "body"))
    id: str | None = Field(default=None, validation_alias=AliasChoices("id", "_id"))
    title: str | None = None
    lang: str | None = Field(default=None, validation_alias=AliasChoices("lang", "language"))
    url: str | None = None
    revision: str | None = Field(default=None, validation_alias=AliasChoices("revision", "revid"))


def jsonl_drafts(stream: IO[bytes], place: str, name: str, source: str, lang: str | None) -> Iterator[Draft]:
    return _drafts(_json_rows(stream, place), name, source, lang)


def parquet_drafts(file: Path, lang: str | None) -> Iterator[Draft]:
    from datasets import load_dataset
    from pyarrow import ArrowException

    try:
        pattern = glob.escape(str(file.absolute()))
        rows = load_dataset("parquet", data_files=pattern, split="train", streaming=True, batch_size=1000)
        placed = ((f"{file}, row {number}", row) for number, row in enumerate(rows, 1))
        yield from _drafts(placed, name := document_name(file), Path(name).name, lang)
    except ArrowException as error:
        raise EOFError from error


def _json_rows(stream: IO[bytes], place: str) -> Iterator[tuple[str, object]]:
    has_rows = False
    for number, line in enumerate(iter(partial(stream.readline, PAGE_BYTES + 1), b""), 1):
        if len(line) > PAGE_BYTES:
            raise InputError(f"{place}, line {number}: the line is over {PAGE_BYTES // 10**6} MB")
        try:
            if text := line.decode("utf-8-sig").strip():
                yield f"{place}, line {number}", from_json(text)
                has_rows = True
        except ValueError as error:
            if has_rows and not line.endswith(b"\n") and not line.rstrip().endswith(b"}"):
                raise EOFError from error
            if isinstance(error, UnicodeError):
                raise
            raise InputError(f"{place}, line {number}: not valid JSON: {str(error).replace('line 1 ', '')}") from error


def _drafts(rows: Iterable[tuple[str, object]], name: str, source: str, lang: str | None) -> Iterator[Draft]:
    """The first row decides whether the file is FEVER's."""
    is_fever = None
    for place, row in rows:
        if not isinstance(row, Mapping):
            raise InputError(f"{place}: each line must be one JSON object with a `text`")
        row = {key.strip().lower(): value for key, value in row.items()}
        is_fever = isinstance(row.get("lines"), str) if is_fever is None else is_fever
        try:
            if not is_fever:
                yield _document(_Document.model_validate(row), name, source, lang)
            elif (page := _FeverRow.model_validate(row)).id and page.lines.strip():
                check_lines(page.lines)
                yield Draft(source, fever_page, page.lines, (page.id, lang or ENGLISH))
        except (ValueError, InputError) as error:
            raise InputError(f"{place}: {describe(error) if isinstance(error, ValidationError) else error}") from error


def _document(row: _Document, file: str, source: str, lang: str | None) -> Draft:
    text = "\n\n".join(row.text) if isinstance(row.text, list) else row.text or ""
    wiki, title = _WIKIPEDIA.match(row.url or ""), (row.title or "").strip()
    stated = stated_language(wiki[1]) if wiki else row.lang
    lang = lang or (checked_language(stated) if stated else None)
    # Ids such as 1 and 2 recur in other files, and a user's title must not take the place of Wikipedia's.
    name = None if wiki and title else " #".join(filter(None, [f"row: {title}" if title else file, row.id]))
    return Draft(
        source, text_page, text, (name, title or row.id or Path(source).stem, lang, row.revision), len(text) > _LONG
    )
