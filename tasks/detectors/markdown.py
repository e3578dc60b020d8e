"""Reads a text's Markdown: its blocks, and their words without markup or citation markers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest
from typing import Literal

from ..verdicts import Span

Kind = Literal["paragraph", "item", "heading", "row", "code"]

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_FENCE = re.compile(r"[ \t]*(`{3,}(?!.*`)|~{3,})")
_RULE = re.compile(r"[\s|:=*_-]*$")
_ITEM = re.compile(r"[ \t]*(?:[-*+•>]|\d{1,3}[.)])[ \t]+")
_HEADING = re.compile(r"[ \t]*(?:#{1,6}[ \t]+|(?=\*\*[^*.!]{1,80}\*\*:?\s*$))")
_LABEL = re.compile(r"[ \t]*(?:\*\*)?[A-Z][\w ]{0,30}(?:\*\*)?:(?:\*\*)? ")
_ROW = re.compile(r"[ \t]*\|.*\|\s*$")
_CITED = r"(?:(?:source|doc|document|ref|passage|chunk|context)s?[ _:#-]{0,2})"
# Of each match, only a named group stays.
_MARKUP = re.compile(
    r"`(?P<code>[^`\n]{1,200})`"
    r"|\s?\((?:(?:sources?|ref):|see (?=\[|http))(?:[^()\n]|\([^()\n]{0,300}\)){1,300}\)"
    rf"|\s?(?:\[{_CITED}?\^?\d{{1,3}}(?:[,–-] ?\d{{1,3}}){{0,9}}\](?:\([^()\s]{{1,500}}\))?|【[^】\n]{{1,60}}】)"
    r"|\s?\[(?:sources?|doc):[^]\n]{1,200}\]"
    r"|!?\[(?P<label>[^][\n]{1,200})\]\([^()\s]{1,500}\)"
    r"|(?<![\w*])\*(?P<stressed>[^\s*][^*\n]{0,200})(?<!\s)\*(?![\w*])"
    r"|(?<!\d)\*{2,3}|\*{2,3}(?!\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Block(Span):
    kind: Kind
    written: str
    header: tuple[str, ...] = ()
    """Of a table's row."""

    @cached_property
    def places(self) -> list[int]:
        """Where in `written` each character of `plain` stands."""
        places, start = [], 0
        for found in _MARKUP.finditer(self.written) if self.kind != "code" else ():
            places += chain(range(start, found.start()), range(*found.span(found.lastgroup)) if found.lastgroup else ())
            start = found.end()
        return [*places, *range(start, len(self.written))]

    @cached_property
    def plain(self) -> str:
        return "".join(map(self.written.__getitem__, self.places))

    @property
    def cells(self) -> list[str]:
        return [cell.strip() for cell in self.plain.strip().strip("|").split("|")]

    @property
    def row_statement(self) -> str:
        pairs = zip_longest(self.header, self.cells, fillvalue="")
        return ", ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)

    def span_of(self, start: int, end: int) -> Span:
        """From offsets in `plain` to those in the whole text."""
        return Span(self.start + self.places[start], self.start + self.places[end - 1] + 1)


def blocks_of(text: str) -> list[Block]:
    """A table's header is no block of its own."""
    blocks: list[Block] = []
    header = ()
    for start, end, kind in _extents(text):
        if kind is None:
            if blocks and blocks[-1].kind == "row" and blocks[-1].end == start and "|" in text[start:end]:
                header = tuple(blocks.pop().cells)
            continue
        block = Block(start, end, kind, text[start:end])
        header = header if kind == "row" else ()
        blocks.append(replace(block, header=header))
    return blocks


def _extents(text: str) -> Iterator[tuple[int, int, Kind | None]]:
    """A single line break may be only wrapping, so a plain line goes on with the paragraph or item before it."""
    held = None
    for start, end, kind in _lines(text):
        if held and kind == "paragraph" and held[2] in ("paragraph", "item") and not _LABEL.match(text, start, end):
            held = held[0], end, held[2]
            continue
        if held:
            yield held
        held = start, end, kind
    if held:
        yield held


def _lines(text: str) -> Iterator[tuple[int, int, Kind | None]]:
    """A blank line, a rule and a fence have no kind."""
    fence = ""
    for line in _LINE.finditer(text):
        start, end = line.span()
        if (opening := _FENCE.match(line[0])) and opening[1].startswith(fence):
            fence = "" if fence else opening[1]
            yield start, end, None
        elif _RULE.match(line[0]):
            yield start, end, None
        elif fence:
            yield start, end, "code"
        elif marker := _HEADING.match(line[0]):
            yield start + marker.end(), end, "heading"
        elif marker := _ITEM.match(line[0]):
            yield start + marker.end(), end, "item"
        else:
            yield start, end, "row" if _ROW.match(line[0]) else "paragraph"
