"""The rules that make a sentence say something else, one kind of word at a time."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ....warehouse.lake import content_key
from ...english import CALENDAR
from ...retrieval.languages import ENGLISH
from ...retrieval.terms import names_in
from ...verdicts import Span

RULED_TYPES = ("number", "date", "conversion", "named entity", "negation", "pronoun", "gender", "tense", "antonym")
TYPES = (*RULED_TYPES, "addition", "natural")

_YEAR = re.compile(r"(?<![\w.,])(?:1[0-9]|20)\d\d(?!\w|[.,]\d)")
_NUMBER = re.compile(r"(?<![\w.,])\d{1,9}(?:[.,]\d+)*(?!\w)")


@dataclass(frozen=True)
class Edit(Span):
    """`new` takes the place of the span."""

    new: str

    def on(self, text: str) -> tuple[str, Span]:
        """The new text, and the place of the change in it. A word that is gone is marked by the next."""
        head, tail = text[: self.start], text[self.end :]
        if self.new:
            return head + self.new + tail, Span(self.start, self.start + len(self.new))
        changed = (head + tail[1:]) if tail.startswith(" ") else head.rstrip() + tail
        start = min(len(head), len(changed) - 1)
        return changed, Span(start, start + max(len(changed[start:].partition(" ")[0]), 1))


class Names:
    """The names of a set of sentences. Two that follow the same word are taken to be of one kind."""

    def __init__(self, sentences: Iterable[str]) -> None:
        self._by_kind: dict[tuple[str, int], set[str]] = defaultdict(set)
        for sentence in sentences:
            for kind, name in _names(sentence):
                self._by_kind[kind].add(name[0])
        self._sorted = {kind: sorted(names) for kind, names in self._by_kind.items()}

    def edits(self, text: str, source: str) -> Iterator[Edit]:
        """Another name, or a near one, for a name that the source has too. That tells it from a German noun."""
        for kind, name in (it for it in _names(text) if it[1][0] in source):
            others = self._sorted.get(kind, [name[0]])
            other = others[int(content_key(text, name[0]), 16) % len(others)]
            if set(other.split()).isdisjoint(re.findall(r"\w+", f"{text} {source}")):
                yield Edit(*name.span(), other)
            elif (near := re.sub(r"(?<=\w[aeiou])[^\Waeioum](?=\w*$)", "m", name[0], count=1)) != name[0]:
                yield Edit(*name.span(), near)


def has_rule(kind: str, lang: str) -> bool:
    return kind in ("number", "date", "named entity") or ("units" if kind == "conversion" else kind) in _lexicon(lang)


def edits_of(kind: str, text: str, lang: str, source: str, names: Names) -> list[Edit]:
    """Every change of this type that a rule can make, in an order that the text decides."""
    if kind == "named entity":
        found = names.edits(text, source)
    elif kind == "conversion":
        found = (wrong for _, wrong in conversions(text, lang))
    elif kind in ("number", "date"):
        found = (it for it in _figures(kind, text, lang) if not _is_a_bound(text, it.start, lang))
    else:
        found = _swaps(text, lang, kind)
    return sorted(found, key=lambda edit: content_key(text, edit))


def conversions(text: str, lang: str) -> Iterator[tuple[Edit, Edit]]:
    """Each quantity in another unit: rightly, and with a wrong amount."""
    spelt = _lexicon(lang).get("numbers", "").split()
    for unit, other, factor in _lexicon(lang).get("units", ()):
        for found in re.finditer(rf"(?<![\w.,-])(\d{{1,6}}|{'|'.join(spelt)}) {unit}\b(?! old)", text):
            amount = (spelt.index(found[1]) + 2 if found[1] in spelt else int(found[1])) * factor
            wrong = amount * (1.5, 2, 3)[int(content_key(text), 16) % 3]
            if amount >= 10 and not _is_a_bound(text, found.start(), lang):
                yield Edit(*found.span(), f"{round(amount)} {other}"), Edit(*found.span(), f"{round(wrong)} {other}")


def _is_a_bound(text: str, start: int, lang: str) -> bool:
    """After "more than" or "before", another figure may be true as well."""
    before = " " + text[:start][-30:].lower().removesuffix("the year ").removesuffix("the age of ")
    return before.endswith(tuple(f" {it} ".replace("_", " ") for it in _lexicon(lang).get("bounds", "").split()))


def _figures(kind: str, text: str, lang: str) -> Iterator[Edit]:
    step, lexicon = 1 + int(content_key(text), 16) % 5, _lexicon(lang)
    for found in _NUMBER.finditer(text):
        if bool(_YEAR.fullmatch(found[0])) == (kind == "date"):
            digits = re.match(r"\d+", found[0])
            assert digits
            value = int(digits[0])
            # The last days of a month cannot rise.
            other = value - step if kind == "date" or 20 < value <= 31 else value + step
            yield Edit(found.start(), found.start() + digits.end(), str(other))
    for key in ("months", "weekdays") if kind == "date" else ("numbers", "ordinals"):
        cycle = lexicon.get(key, "").split()
        for place, word in enumerate(cycle):
            # Who wrote eleven books also wrote four, so a count only rises.
            for other in (cycle * (1 + (kind == "date")))[place + step :][:1]:
                yield from (Edit(*it.span(), other) for it in _word(word).finditer(text))


def _swaps(text: str, lang: str, kind: str) -> Iterator[Edit]:
    """The longest match at a place stands, so that "is not" never becomes "is not not"."""
    hits = [
        Edit(*found.span(), new if found[0] == old else new[:1].upper() + new[1:])
        for old, new in _table(lang, kind)
        for found in _word(old).finditer(text)
        if len(new) <= len(old) or not text.startswith(new, found.start())
    ]
    hits = [it for it in hits if not any(its.start <= it.start < it.end < its.end for its in hits)]
    if lang != ENGLISH:
        return iter(hits)
    return (_with_its_article(text, it) for it in hits if not _is_an_object(text, it))


def _is_an_object(text: str, edit: Edit) -> bool:
    """The "her" of "saw her" cannot become "his"."""
    return (
        edit.new in ("his", "your")
        and text.startswith("her", edit.start)
        and not re.match(r" (?!(?:to|in|on|at|as|an?|the|and|for|with)\b)\w", text[edit.end :])
    )


def _with_its_article(text: str, edit: Edit) -> Edit:
    article = re.search(r"\b(an?) $", text[: edit.start][-4:])
    fitting = "an" if edit.new[:1] in "aeiou" else "a"
    if article and article[1] != fitting:
        return Edit(edit.start - len(article[0]), edit.end, f"{fitting} {edit.new}")
    return edit


def _names(sentence: str) -> Iterator[tuple[tuple[str, int], re.Match[str]]]:
    for name in dict.fromkeys(it.rstrip(".") for it in names_in(sentence)):
        found = re.search(rf"(?<=[a-z] ){re.escape(name)}(?![\w'’:])", sentence)
        if found and name.replace(" ", "").isalpha() and name.lower() not in CALENDAR:
            before = " ".join(sentence[: found.start()].split()[-2:])
            yield (before if before.endswith((" in", " by", " the", " of")) else before.split()[-1], " " in name), found


@cache
def _word(word: str) -> re.Pattern[str]:
    """In its own case, or with a capital at the start of the text."""
    return re.compile(rf"(?<![\w'’-])(?:{re.escape(word)}|^{re.escape(word[0].upper() + word[1:])})(?![\w'’-])")


@cache
def _table(lang: str, kind: str) -> list[tuple[str, str]]:
    pairs = []
    for entry in _lexicon(lang).get(kind, "").split():
        old, new = re.split("[/>]", entry.replace("_", " "))
        pairs += [(old, new), (new, old)][: 1 + ("/" in entry)]
    return pairs


@cache
def _lexicon(lang: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("lexicon.yaml").read_bytes()).get(lang, {})
