"""The breaker's wordings: right ones that look wrong, and wrong ones that look right. Each still has to be judged."""

import re
from collections.abc import Iterator
from itertools import combinations

from ...english import DETERMINERS, PREPOSITIONS, PRONOUNS
from ...retrieval.terms import names_in
from ...verdicts import Span
from .writing import added_span

Change = tuple[str, str, Span | None]
"""A type of hallucination, the text that has it, and where."""

_AUXILIARY = re.compile(r"\b(?:is|are|was|were|(?:has|have)(?= been)) (?!not|never)")
_PAST = re.compile(r"\b[a-z]{3,}ed\b")


def double_negations(text: str) -> Iterator[str]:
    """An English sentence's meaning, said by denying its opposite."""
    first = text.partition(" ")[0].lower()
    clause = text[0].lower() + text[1:] if first in DETERMINERS | PREPOSITIONS | PRONOUNS - {"i"} else text
    yield f"It is not false that {clause}"
    if verb := _AUXILIARY.search(clause):
        yield f"It would be a mistake to say that {clause[: verb.end()]}not {clause[verb.end() :]}"


def slight_additions(text: str) -> Iterator[Change]:
    """An English sentence with one more word, which limits or repeats what it says."""
    if verb := _AUXILIARY.search(text):
        fitting = {"partly": re.match(r"[a-z]{3,}ed ", text[verb.end() :]), "briefly": verb[0] in ("was ", "were ")}
        yield from (("addition", *_with(text, verb.end() - 1, word)) for word, fits in fitting.items() if fits)
    elif _PAST.search(text) and re.search(r"\w\w\.$", text):
        yield "addition", *_with(text, len(text) - 1, "again")


def swapped_names(text: str) -> Iterator[Change]:
    """Two names in each other's place, which leaves every word as it was."""
    names = [name.rstrip(".") for name in names_in(text) if " " in name or not text.startswith(name)]
    for first, second in combinations(list(dict.fromkeys(names))[:4], 2):
        other = {first: second, second: first}
        swapped = re.sub("|".join(map(re.escape, other)), lambda found, other=other: other[found[0]], text)
        yield "named entity", swapped, added_span(text, swapped)


def _with(text: str, place: int, word: str) -> tuple[str, Span]:
    return f"{text[:place]} {word}{text[place:]}", Span(place + 1, place + 1 + len(word))
