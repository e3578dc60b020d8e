"""What can be said of each word without a model: its shape, its place, and how it matches the evidence."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from rapidfuzz import fuzz, process

from ..verdicts import premise_of
from .grounds import Grounds
from .words import Word, words_of

_KINDS = ("letters", "number", "character", "mark", "control")
_STEM = 5
_OPENING, _CLOSING, _QUOTES = "([（「『“«《", ")]）」』”»》", '"'


class _Wording:
    """The words, stems and pairs of words that a text holds."""

    def __init__(self, text: str) -> None:
        words = [word for word in words_of(text) if word.is_content]
        self.forms = [word.form for word in words]
        self.counts, self.stems = Counter(self.forms), {form[:_STEM] for form in self.forms}
        self.pairs = set(pairwise(self.forms))
        self.numbers = {word.form: _size(word) for word in words if word.kind == "number"}
        self.names = {word.form for word in words if word.text[0].isupper()}

    def matches(self, forms: list[str]) -> list[Sequence[float]]:
        pairs = [False, *(pair in self.pairs for pair in pairwise(forms)), False][: len(forms) + 1]
        return [[self.counts[it] for it in forms], [it[:_STEM] in self.stems for it in forms], pairs[:-1], pairs[1:]]

    def resemblances(self, forms: list[str]) -> np.ndarray:
        return process.cdist(forms, [*self.counts, " "], scorer=fuzz.ratio).max(axis=1) / 100


def word_features(grounds: Grounds) -> np.ndarray:
    """A row for each word. The first column is its clause's number, the second its kind, the third its novelty."""
    pool, question = _Wording(premise_of(grounds.pool)), _Wording(grounds.question)
    words = grounds.words
    said, rows, seen = {word.form for word in words}, [], Counter[str]()
    for number, (clause, passages) in enumerate(zip(grounds.clauses, grounds.premises, strict=True)):
        matched = _matches(clause, pool, _Wording(premise_of(passages)), question, said)
        for place, (word, depth) in enumerate(zip(clause, _depths(clause), strict=True)):
            shape = [len(word.text), word.text[0].isupper(), word.text.isupper(), _is_year(word), depth]
            shape += [word.text in ".!?。।", word.text in ",，、;", seen[word.form]]
            rows.append([number, _KINDS.index(word.kind), *matched[place], *shape, place, len(clause) - place])
            seen[word.form] += 1
    places = np.arange(len(words))
    whole = [len(words), len(grounds.clauses), len(pool.forms), question.counts.total()]
    return np.column_stack([rows, places, places / len(words), np.tile(whole, (len(words), 1))]).astype(np.float32)


def _matches(clause: list[Word], pool: _Wording, premise: _Wording, question: _Wording, said: set[str]) -> np.ndarray:
    """Punctuation matches nothing, and has zeros."""
    is_content = np.array([word.is_content for word in clause])
    words = [word for word in clause if word.is_content]
    forms = [word.form for word in words]
    in_premise, in_question = premise.resemblances(forms), question.resemblances(forms)
    novelty = [form not in pool.counts and form not in question.counts for form in forms]
    # Where the evidence has a number or a name that the text lacks, the text may have put another in its place.
    others = np.array([size for form, size in premise.numbers.items() if form not in said])
    columns = [
        novelty * np.minimum(1, 2 * (1 - np.maximum(in_premise, in_question))),
        *pool.matches(forms),
        *premise.matches(forms),
        *question.matches(forms),
        in_premise,
        in_question,
        [_gap(word, others) for word in words],
        [len(premise.names - said - question.counts.keys())] * len(words),
        _displaced(forms, premise),
    ]
    matched = np.zeros((len(clause), len(columns)))
    matched[is_content] = np.column_stack(columns)
    return matched


def _gap(word: Word, numbers: np.ndarray) -> float:
    """How far a number is, in orders of magnitude, from the nearest of these."""
    if word.kind != "number":
        return -1
    return np.abs(numbers - _size(word)).min(initial=20)


def _size(number: Word) -> float:
    return math.log10(1 + int(re.split(r"\D", number.form)[0] or 0))


def _displaced(forms: list[str], premise: _Wording) -> list[int]:
    """On how many sides a word has two neighbours that stand together in the evidence, and without it."""
    pairs = [False, False, *(pair in premise.pairs for pair in pairwise(forms)), False, False]
    return [
        (pairs[place] and not pairs[place + 1]) + (pairs[place + 3] and not pairs[place + 2])
        for place in range(len(forms))
    ]


def _depths(clause: Sequence[Word]) -> Iterator[int]:
    """Inside how many brackets and quotation marks each word stands."""
    depth, quoted = 0, False
    for word in clause:
        quoted ^= word.text in _QUOTES
        depth += (word.text in _OPENING) - (word.text in _CLOSING)
        yield max(depth, 0) + quoted


def _is_year(word: Word) -> bool:
    return word.kind == "number" and bool(re.fullmatch(r"1\d{3}|20\d\d", word.form)) and word.text.isdecimal()
