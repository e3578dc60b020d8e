"""Splits the chunks of a user's source into passages: sentences, table rows and JSON records."""

import re
from collections.abc import Iterator, Sequence

from selectolax.lexbor import LexborHTMLParser

from ...warehouse.lake import content_key
from ..text.records import split_json_values, split_tables
from ..text.segments import split_segments
from ..verdicts import Passage
from .readers.pages import tidy
from .readers.tables import table_lines

# A longer record holds a document, which is split into sentences that each repeat the record's first characters.
MAX_RECORD_CHARACTERS = 2000
RECORD_PREFIX_CHARACTERS = 60
_HEADING_MARKER = re.compile(r"(?:^|\n)#{1,6} $")
_HTML_TABLE = re.compile(r"(<table\b(?:(?!<table\b).)*?</table>)", re.IGNORECASE | re.DOTALL)


def split_source(chunks: Sequence[str], language: str) -> list[Passage]:
    """Return the passages of all `chunks`. `position` counts across chunks, and `section` is the last heading."""
    revision, passages = content_key(chunks), []
    for chunk_index, chunk in enumerate(chunks):
        section = ""
        for raw_text, is_heading in _split_chunk(chunk, language):
            if text := tidy(raw_text):
                section = text if is_heading else section
                passages.append(Passage("", len(passages), text, revision, section, chunk_index))
    return passages


def _split_chunk(chunk: str, language: str) -> Iterator[tuple[str, bool]]:
    """Yield each passage's text, and whether it is a heading."""
    parts: list[str | list[str]] = [chunk.removeprefix("\ufeff")]
    for split in (split_json_values, _split_html_tables, split_tables):
        parts = [piece for part in parts for piece in (split(part) if isinstance(part, str) else [part])]
    for part in parts:
        if isinstance(part, list):
            yield from ((text, False) for record in part for text in _split_record(record, language))
            continue
        for segment in split_segments(part, language, keep_symbols=True):
            is_heading = _HEADING_MARKER.search(part[max(segment.start - 8, 0) : segment.start]) is not None
            yield part[segment.start : segment.end], is_heading


def _split_html_tables(text: str) -> Iterator[str | list[str]]:
    for index, part in enumerate(_HTML_TABLE.split(text)):
        table = LexborHTMLParser(part).css_first("table") if index % 2 else None
        yield list(filter(None, table_lines(table, "", is_infobox=False) if table else ())) or part


def _split_record(record: str, language: str) -> list[str]:
    if len(record) <= MAX_RECORD_CHARACTERS:
        return [record]
    prefix = record[:RECORD_PREFIX_CHARACTERS].rpartition(" ")[0]
    return [
        (f"{prefix} … " if segment.start else "") + record[segment.start : segment.end]
        for segment in split_segments(record, language)
    ]
