"""Splits a text in any language into sentences and lines, with their offsets."""

import re
from collections.abc import Iterator

import regex

from ..retrieval.readers.pages import sentences
from ..tagging.words import unwrapped
from ..verdicts import Span

MAX_SEGMENT_CHARACTERS = 600
_LINE = re.compile(r"\S[^\r\n]*")
_LIST_MARKER = re.compile(r"(?:[-*+•]|>(?! ?\d)|#{1,6}|(?P<number>\d{1,3}[.)]))[ \t]+(?=\S)")
_NUMBERED_LINE = re.compile(r"^[ \t]*\d{1,3}[.)][ \t]", re.MULTILINE)
_CONTENT, _CONTENT_OR_SYMBOL = regex.compile(r"[\p{L}\p{N}]"), regex.compile(r"[\p{L}\p{N}\p{So}]")
_FENCE = re.compile(r"(?:`{3,}|~{3,})[\w+#-]*\s*")
_PIECE = re.compile(rf"\S.{{0,{MAX_SEGMENT_CHARACTERS - 1}}}(?!\S)|\S{{1,{MAX_SEGMENT_CHARACTERS}}}")


def split_segments(text: str, language: str, keep_symbols: bool = False) -> list[Span]:
    """Return the sentences of `text` in order, each of at most `MAX_SEGMENT_CHARACTERS`.

    A table row is one segment. List markers, fence lines and lines with no letter or digit are left out. With
    `keep_symbols`, a line of symbols such as stars stays. The lines between two fences are split like any others.
    """
    text = unwrapped(text)
    segments, has_numbered_list = [], len(_NUMBERED_LINE.findall(text)) > 1
    for line in _LINE.finditer(text):
        if _FENCE.fullmatch(line[0]):
            continue
        marker = _LIST_MARKER.match(line[0])
        start = line.start() + (marker.end() if marker and (has_numbered_list or not marker["number"]) else 0)
        for sentence in _split_line(text, start, line.end(), language):
            pieces = _PIECE.finditer(text, sentence.start, sentence.end)
            segments += [Span(piece.start(), piece.start() + len(piece[0].rstrip())) for piece in pieces]
    content = _CONTENT_OR_SYMBOL if keep_symbols else _CONTENT
    return [segment for segment in segments if content.search(text, segment.start, segment.end)]


def _split_line(text: str, start: int, end: int, language: str) -> Iterator[Span]:
    """Yield spans that cover the whole line, also where the splitter drops a character."""
    if not text.startswith("|", start):
        search_start = start
        for index, sentence in enumerate(sentences(text[start:end], language)):
            if (offset := text.find(sentence, search_start, end)) >= 0:
                if index:
                    yield Span(start, offset)
                    start = offset
                search_start = offset + len(sentence)
    yield Span(start, end)
