"""The ways to say two claims in one sentence, each of which knows where the claims then lie."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...detectors.verbs import is_participle, opens_a_predicate
from ...english import capitalized
from ...retrieval.terms import page_name
from ...verdicts import Span
from ..fever import FeverClaim
from ..lucifer import clause_of

_OF_A_PERSON = re.compile(
    r"\b(?:born|died|married|acted|acts|wrote|sang|graduated|co-founded|worked|played|starred in|s?he|his|her)\b"
    r"|\b(?:is|was) an? (?:\w+ ){0,2}(?:person|actor|actress|singer|writer|director|musician|politician|player)\W*$"
)
_OF_A_THING = re.compile(r"^The |\((?:.* )?(?:film|series|album|song|band|novel|game|season \d+)\)$")
_NOUN_PHRASE = re.compile(r"(?:is|was) ((?:an?|the|one of) .+)")
_PASSIVE = re.compile(r"(?:is|was) ((\w+) .+)")


@dataclass(frozen=True)
class Clause:
    """A claim that opens with the name of its page."""

    claim: FeverClaim
    subject: str
    predicate: str
    is_person: bool

    @property
    def relative(self) -> str:
        return "who" if self.is_person else "which"


@dataclass(frozen=True)
class Woven:
    text: str
    spans: tuple[Span, Span]

    @classmethod
    def of(cls, opening: str, first: str, joint: str, second: str) -> Woven:
        text = capitalized(opening + first + joint + second) + "." * (not second.endswith("."))
        start = len(opening + first + joint)
        return cls(text, (Span(len(opening), len(opening + first)), Span(start, start + len(second))))


def clauses_of(claims: Iterable[FeverClaim]) -> list[Clause]:
    by_page = defaultdict(list)
    for claim in claims:
        by_page[claim.page or ""].append(claim)
    clauses = []
    for page, its in by_page.items():
        is_person = not _OF_A_THING.search(page) and any(_OF_A_PERSON.search(claim.text) for claim in its)
        opening = re.compile(rf"((?:The )?{re.escape(page_name(page))}) (.+)")
        for claim in its if page else ():
            if (found := opening.fullmatch(clause_of(claim.text))) and opens_a_predicate(found[2].split()):
                clauses.append(Clause(claim, found[1], found[2], is_person and not found[1].startswith("The ")))
    return clauses


def _relative(first: Clause, second: Clause) -> Woven:
    return Woven.of(f"{first.subject}, {first.relative} ", first.predicate, ", ", second.predicate)


def _apposition(first: Clause, second: Clause) -> Woven | None:
    found = _NOUN_PHRASE.fullmatch(first.predicate)
    return found and Woven.of(f"{first.subject}, ", found[1], ", ", second.predicate)


def _participle(first: Clause, second: Clause) -> Woven | None:
    found = _PASSIVE.fullmatch(first.predicate)
    return (
        Woven.of("", found[1], f", {first.subject} ", second.predicate) if found and is_participle(found[2]) else None
    )


def _shared_subject(first: Clause, second: Clause) -> Woven:
    return Woven.of(f"{first.subject} ", first.predicate, " and ", second.predicate)


def _chain(first: Clause, second: Clause) -> Woven:
    return Woven.of(f"{first.subject} ", first.predicate, f", {second.relative} ", second.predicate)


def _while(first: Clause, second: Clause) -> Woven | None:
    return None if first.is_person else Woven.of(f"{first.subject} ", first.predicate, " while it ", second.predicate)


FORMS: dict[str, Callable[[Clause, Clause], Woven | None]] = {
    "relative": _relative,
    "apposition": _apposition,
    "participle": _participle,
    "shared subject": _shared_subject,
    "chain": _chain,
    "while": _while,
}
"""In a chain, the first claim ends in the second's subject. In all others they have one subject."""
