"""A page, and a draft of one that is parsed only if it is not stored yet."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sentencex import segment  # pyright: ignore[reportAttributeAccessIssue]

from ....warehouse.lake import content_key

# Raise it when a reader's output changes, so that loading a file again parses it again.
READER_VERSION = 1
PAGE_BYTES = 50_000_000
_HEADING_CHARACTERS = 300

# In these languages a stop after a small number makes it an ordinal.
_ORDINAL_STOP = {"cs", "da", "de", "et", "eu", "fi", "hr", "hu", "no", "pl", "sk", "sl", "sr", "tr"}
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff]|(?<=\x1b)\\[[\\d;]*m"
)
# The splitter takes quadratic time on a long paragraph that has no spaces.
_STRETCH = re.compile(r".{1,5000}$|.{1,5000}(?:[.!?] |[。！？])|.{1,5000}")


class CutOff(Exception):
    """A source ended or failed part way. The pages before that point are whole."""

    def __init__(self, cause: Exception) -> None:
        self.cause = cause


@dataclass(frozen=True)
class Block:
    """A paragraph or list item, or else a table's row, which is not split into sentences."""

    section: str
    text: str
    is_row: bool = False


@dataclass(frozen=True)
class Page:
    name: str
    """A page replaces the stored one of the same name and language."""
    title: str
    lang: str
    passages: list[tuple[int, str, str]]
    """Each is a position, a section and a text."""
    revision: str | None = None
    redirect_to: str | None = None
    is_numbered: bool = False

    @classmethod
    def of(cls, name: str | None, title: str, lang: str, blocks: Iterable[Block], revision: str | None = None) -> Page:
        """With no name, the page goes by its title."""
        title = tidy(title)[:_HEADING_CHARACTERS]
        texts = [
            (block.section[-_HEADING_CHARACTERS:], text)
            for block in blocks
            for text in ([tidy(block.text)] if block.is_row else sentences(tidy(block.text), lang))
            if any(map(str.isalnum, text))
        ]
        return cls(name or title, title, lang, [(position, *its) for position, its in enumerate(texts)], revision)

    @classmethod
    def redirect(cls, title: str, lang: str, target: str) -> Page:
        return cls(tidy(title), tidy(title), lang, [], redirect_to=tidy(target))

    def digest(self) -> str:
        sections = [section for _, section, _ in self.passages]
        rest = [part for part in (any(sections) and sections, self.revision, self.redirect_to) if part]
        return content_key(self.title, {position: text for position, _, text in self.passages}, *rest)


@dataclass(frozen=True)
class Draft:
    source: str
    parser: Callable[..., Page]
    content: str | bytes
    details: tuple[object, ...] = ()
    is_slow: bool = False
    """Parsing it takes longer than sending it to another process."""

    @cached_property
    def key(self) -> str:
        content = self.content.encode() if isinstance(self.content, str) else self.content
        context = repr((READER_VERSION, self.parser.__name__, self.details)).encode()
        return hashlib.sha256(context + content).hexdigest()[:32]

    def parse(self) -> Page:
        return self.parser(self.content, *self.details)


class Outline:
    """The headings above the current place in a page. With `keep_bare`, one with nothing under it becomes a block."""

    def __init__(self, keep_bare: bool) -> None:
        self.blocks: list[Block] = []
        self._headings: dict[int, str] = {}
        self._keep_bare, self._is_bare = keep_bare, False

    def enter(self, level: int, heading: str) -> None:
        if self._keep_bare and self._is_bare and level <= max(self._headings):
            self.add(self._headings.pop(max(self._headings)))
        self._headings = {**{at: it for at, it in self._headings.items() if at < level}, level: tidy(heading)}
        self._is_bare = True

    def add(self, text: str, is_row: bool = False, lead_section: str = "") -> None:
        if any(map(str.isalnum, text)):
            self.blocks.append(Block(" > ".join(self.headings) or lead_section, text, is_row))
            self._is_bare = False

    def finish(self) -> list[Block]:
        self.enter(0, "")
        return self.blocks

    @property
    def headings(self) -> list[str]:
        return [heading for heading in self._headings.values() if heading]


def document_name(path: Path) -> str:
    """The full path, as text that can be stored. A link to a file keeps its own name."""
    return os.fsencode(path.absolute().parent.resolve() / path.name).decode(errors="backslashreplace")


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def sentences(text: str, lang: str) -> Iterator[str]:
    parts: list[str] = []
    for part in (part for stretch in _STRETCH.findall(text) for part in segment(lang, stretch)):
        # "Mamma Mia! is a film" goes on, and so does "im 19. Jahrhundert".
        after_ordinal = bool(parts) and lang in _ORDINAL_STOP and re.search(r"(?<![\d.,])\d\d?\. $", parts[-1][-6:])
        if parts and not after_ordinal and not (part[:1].islower() and not parts[-1].endswith(". ")):
            yield "".join(parts).strip()
            parts = []
        parts.append(part)
    yield "".join(parts).strip()
