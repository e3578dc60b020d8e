"""Splits a text in any script into words and clauses, with their offsets. It needs no trained pipeline."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import regex

from ..retrieval.readers.pages import sentences
from ..retrieval.terms import UNSPACED
from ..verdicts import Span

# Whole graphemes, so that no offset parts a letter from its marks or an emoji from its modifiers.
_WORD = regex.compile(
    rf"(?V1)(?P<control><\|\w{{1,30}}\|>|</s>|\[[1-9]\d{{0,2}}\])"
    rf"|(?P<number>(?:(?=\d)\X){{1,40}}(?:[.,]\d{{1,40}}){{0,8}})"
    rf"|(?P<character>(?={UNSPACED})\X)|(?P<letters>(?:(?=[\p{{L}}\p{{N}}--{UNSPACED}])\X){{1,40}})"
    r"|(?P<mark>\p{Regional_Indicator}{1,2}|(?=\S)\X)"
)
_IGNORED = regex.compile(r"[\u0300-\u036f\u064b-\u065f]|(?<=\d)(?<!^0)[,.](?=\d{3}(?!\d))")
_WRAP = regex.compile(r"(?<=[\w,] ?)\r?\n(?= ?\p{Ll})")
_PAUSES = frozenset(",;:，；：、،؛()（）")
CLAUSE_WORDS = 40


@dataclass(frozen=True)
class Word(Span):
    """A word, a number, a punctuation mark or, in a script without spaces, one character."""

    text: str
    kind: str

    @property
    def is_content(self) -> bool:
        return self.kind not in ("mark", "control")

    @property
    def form(self) -> str:
        return form_of(self.text)


@lru_cache(100_000)
def form_of(word: str) -> str:
    """One spelling for each case, accent, script of digits and separator in a number."""
    plain = _IGNORED.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return plain if plain.isascii() else "".join(str(int(it)) if it.isdecimal() else it for it in plain)


def words_of(text: str) -> list[Word]:
    return [Word(match.start(), match.end(), match[0], match.lastgroup or "") for match in _WORD.finditer(text)]


def unwrapped(text: str) -> str:
    """With a space for each line break that only wraps a sentence."""
    return _WRAP.sub(lambda found: " " * len(found[0]), text)


def clauses_of(text: str, lang: str) -> list[list[Word]]:
    """Every word, by sentence. A long sentence is cut at the pause that is nearest to its middle."""
    starts, place, text = [], 0, unwrapped(text)
    for line in text.splitlines():
        for sentence in sentences(line, lang):
            starts.append(place := text.index(sentence, place))
            place += len(sentence)
    words = words_of(text)
    found: list[list[Word]] = []
    for _, its in groupby(words, lambda word: bisect_right(starts, word.start)):
        sentence = list(its)
        # A list's "1." goes with what follows it, and a stray mark with what it follows.
        if found and (_is_numbering(found[-1]) or not any(word.is_content for word in sentence)):
            found[-1] += sentence
        else:
            found.append(sentence)
    return [clause for sentence in found for clause in _cut(sentence)]


def _is_numbering(sentence: Sequence[Word]) -> bool:
    return len(sentence) <= 2 and all(
        word.kind == "mark" or (word.text.isdecimal() and len(word.text) < 3) for word in sentence
    )


def _cut(sentence: list[Word]) -> Iterator[list[Word]]:
    if len(sentence) <= CLAUSE_WORDS:
        yield sentence
        return
    middle, quarter = len(sentence) // 2, len(sentence) // 4
    pauses = [place + 1 for place in range(quarter, 3 * quarter) if sentence[place].text in _PAUSES]
    cut = min(pauses, key=lambda place: abs(place - middle), default=middle)
    yield from _cut(sentence[:cut])
    yield from _cut(sentence[cut:])


def text_of(text: str, words: Sequence[Word]) -> str:
    return text[words[0].start : words[-1].end]
