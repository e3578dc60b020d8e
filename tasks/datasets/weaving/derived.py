"""Falsehoods that are worked out from two true claims: a gap in years, a difference of counts, and "not A but B"."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from ....warehouse.lake import content_key
from ...english import ARTICLES, NEGATIONS, PREPOSITIONS
from ...retrieval.terms import content_terms
from .forms import Clause, Woven

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
# These happen once, so another year is false.
_EVENT = re.compile(
    r"(died|premiered|was (?:born|founded|formed|established|released|published)) (?:in|on) (?:\S+ ){0,3}(\d{4})"
)
_COUNT = re.compile(
    rf"((?:ha[sd] )?(?:ha[sd]|won|released|received|sold)) (\d{{1,3}}|{'|'.join(_NUMBERS[2:])}) ([A-Za-z ]+s|children)"
)
_MOST_YEARS = 30


@dataclass(frozen=True)
class Derived:
    form: str
    clauses: tuple[Clause, Clause]
    woven: Woven
    false_place: int
    falsehood: str
    """What the sentence implies, as one that stands alone."""


def derivations(clauses: Sequence[Clause]) -> list[Iterator[Derived]]:
    """One series for each form, from true claims. No series uses a claim twice."""
    clauses = [it for it in clauses if it.claim.label == "SUPPORTS" and NEGATIONS.isdisjoint(it.predicate.split())]
    return [
        _paired(clauses, lambda it: (found := _EVENT.fullmatch(it.predicate)) and int(found[2]) // _MOST_YEARS, _dates),
        _paired(
            clauses, lambda it: (found := _COUNT.fullmatch(it.predicate)) and (found[1].split()[-1], found[3]), _counts
        ),
        _paired(clauses, _frame, _contrast),
    ]


def _paired(
    clauses: Sequence[Clause], kind_of: Callable[[Clause], Hashable], derive: Callable[[Clause, Clause], Derived | None]
) -> Iterator[Derived]:
    waiting: dict[Hashable, list[Clause]] = defaultdict(list)
    for clause in clauses:
        if kind := kind_of(clause):
            if found := next(filter(None, (derive(it, clause) for it in waiting[kind][-10:])), None):
                waiting[kind].remove(found.clauses[0])
                yield found
            else:
                waiting[kind].append(clause)


def _dates(first: Clause, second: Clause) -> Derived | None:
    year, other, found = int(first.predicate[-4:]), int(second.predicate[-4:]), _EVENT.fullmatch(second.predicate)
    if first.subject == second.subject or year == other or not found:
        return None
    gap, sign = abs(other - year) + _error(first, second), 1 if other > year else -1
    event = f"{second.subject} {found[1]}"
    said = f"{_spelt(gap)} years {'before' if sign > 0 else 'after'} {event}"
    woven = Woven.of(f"{first.subject} ", first.predicate, ", ", said)
    return Derived("dates", (first, second), woven, 1, f"{event} in {year + sign * gap}.")


def _counts(first: Clause, second: Clause) -> Derived | None:
    one, other = (_COUNT.fullmatch(it.predicate) for it in (first, second))
    if not (one and other) or first.subject == second.subject:
        return None
    count, true = (_NUMBERS.index(it[2]) if it[2] in _NUMBERS else int(it[2]) for it in (one, other))
    # Who has won five has also won four, so only a higher count is false.
    implied = max(count, true) + _error(first, second)
    woven = Woven.of(
        f"{first.subject} ", first.predicate, ", ", f"{_spelt(implied - count)} fewer than {second.subject}"
    )
    return Derived("counts", (first, second), woven, 1, f"{second.subject} {other[1]} {_spelt(implied)} {other[3]}.")


def _frame(clause: Clause) -> Hashable:
    verb, opener, *rest = [*clause.predicate.split(), ""]
    if rest[1:] and (opener in PREPOSITIONS or (opener in ARTICLES and verb in ("is", "was"))):
        return clause.subject, verb, "a" if opener in ARTICLES else opener
    return None


def _contrast(first: Clause, second: Clause) -> Derived | None:
    (verb, _, denied), (_, _, kept) = first.predicate.partition(" "), second.predicate.partition(" ")
    if content_terms(denied) & content_terms(kept):
        return None
    woven = Woven.of(f"{first.subject} {verb} ", f"not {denied}", " but ", kept)
    return Derived("contrast", (first, second), woven, 0, f"It is not true that {first.subject} {first.predicate}.")


def _error(first: Clause, second: Clause) -> int:
    return 1 + int(content_key(first.claim.text, second.claim.text), 16) % 4


def _spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
