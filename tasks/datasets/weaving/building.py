"""Builds Lucifer-M by rule. The paper's set was written by people, and this one is machine-made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, cycle, islice, zip_longest
from typing import Literal

from pydantic import Field

from ....warehouse.errors import InputError
from ....warehouse.lake import Lake, content_key
from ...detectors.judge import LARGE
from ...inference.referee import Referee
from ...items import Dataset, GoldClaim, Item
from ...retrieval.terms import content_terms
from ...validation import Settings
from ..fever import FeverClaim, FeverPath, Pages, decidable, on_pages, read_claims
from ..lucifer import COMBINATIONS, clause_of
from .derived import derivations
from .forms import FORMS, Clause, Woven, clauses_of

KEEPS_MEANING = 0.8
# An odd number of them, so that each form meets each combination.
_TURNS = (*("relative", "apposition", "shared subject", "participle") * 4, "chain", "chain", "while")

_Choice = tuple[Clause, Clause, Woven]


class WovenSettings(Settings):
    kind: Literal["lucifer-m"] = "lucifer-m"
    fever: FeverPath
    size: int = Field(default=100, gt=0, strict=True)
    derived: int = Field(default=0, ge=0, strict=True)
    seed: int = 0
    pages: Pages = "all"


@dataclass(frozen=True)
class WovenSet:
    settings: WovenSettings
    claims: list[FeverClaim]
    dataset: Dataset = field(default_factory=lambda: Dataset([], []))
    """Empty, since it takes a model to build it."""

    @classmethod
    def read(cls, settings: WovenSettings) -> WovenSet:
        claims = on_pages(decidable(read_claims(settings.fever)), settings.pages)
        if len(claims) < 2 * settings.size:
            raise InputError(f"{settings.fever}: {settings.size:,} sentences need more than its {len(claims):,} claims")
        return cls(settings, claims)

    @property
    def size(self) -> int:
        return self.settings.size + self.settings.derived

    @property
    def contents(self) -> object:
        return self.claims

    def build(self, lake: Lake) -> Dataset:
        seed = self.settings.seed
        clauses = sorted(clauses_of(self.claims), key=lambda it: content_key(seed, it.claim.text))
        chosen, dataset = self._choose(_Matcher(clauses), Referee(lake, LARGE)), Dataset([], [])
        for number, (first, second, woven) in enumerate(sorted(chosen, key=lambda it: content_key(seed, it[2])), 1):
            dataset.items.append(Item(f"m{number:05d}", woven.text))
            dataset.gold.extend(_gold(dataset.items[-1].id, (first, second), woven))
        series = filter(None, chain.from_iterable(zip_longest(*derivations(clauses))))
        for number, it in enumerate(islice(series, self.settings.derived), self.settings.size + 1):
            dataset.items.append(Item(f"m{number:05d}", it.woven.text))
            for claim in _gold(dataset.items[-1].id, it.clauses, it.woven):
                wrong = {"is_false": True, "statement": it.falsehood} if claim.position == it.false_place else {}
                dataset.gold.append(replace(claim, is_derived=True, **wrong))
        if len(dataset.items) < self.size:
            count = len(dataset.items) - self.settings.size
            raise InputError(f"{self.settings.fever}: its claims give only {count:,} derived falsehoods")
        return dataset

    def _choose(self, matcher: _Matcher, referee: Referee) -> list[_Choice]:
        wanted, chosen = list(islice(zip(cycle(COMBINATIONS["all"]), cycle(_TURNS)), self.settings.size)), []
        while wanted:
            drawn = [*filter(None, (matcher.draw(*it) or matcher.draw(it[0], "relative") for it in wanted))]
            if len(drawn) < len(wanted):
                raise InputError(
                    f"{self.settings.fever}: the claims that share a subject ran out before {self.settings.size:,} "
                    "sentences were built. Choose a smaller size."
                )
            sound = _are_sound(drawn, referee)
            chosen += [it for it, is_sound in zip(drawn, sound, strict=True) if is_sound]
            wanted = [it for it, is_sound in zip(wanted, sound, strict=True) if not is_sound]
        return chosen


class _Matcher:
    """Draws two claims that a form can join. None is drawn twice."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._clauses, self._used = clauses, set[str]()
        self._series: dict[tuple[str, str], Iterator[_Choice]] = {}
        self._by_subject: dict[str, list[Clause]] = defaultdict(list)
        for clause in clauses:
            self._by_subject[clause.subject].append(clause)

    def draw(self, combination: str, form: str) -> _Choice | None:
        found = next(self._series.setdefault((combination, form), self._all(combination, form)), None)
        self._used.update(clause.claim.id for clause in (found or ())[:2])
        return found

    def _all(self, combination: str, form: str) -> Iterator[_Choice]:
        for first in (it for it in self._clauses if self._is_free(it, combination[0])):
            for second in self._partners(first, form):
                if self._is_free(second, combination[1]) and (woven := FORMS[form](first, second)):
                    yield first, second, woven
                    break

    def _partners(self, first: Clause, form: str) -> list[Clause]:
        words, said = first.predicate.split(), content_terms(first.predicate)
        if form == "chain":
            endings = (" ".join(words[start:]) for start in range(2, len(words)) if words[start - 1].islower())
            its = [it for ending in endings for it in self._by_subject.get(ending, ()) if it.subject != first.subject]
        else:
            its = [it for it in self._by_subject[first.subject] if it.claim.page == first.claim.page]
        return [it for it in its if it != first and said.isdisjoint(content_terms(it.predicate))]

    def _is_free(self, clause: Clause, letter: str) -> bool:
        return clause.claim.id not in self._used and (clause.claim.label == "REFUTES") == (letter == "F")


def _are_sound(drawn: Sequence[_Choice], referee: Referee) -> list[bool]:
    """The sentence still says both claims, and neither claim settles the other."""
    sound = dict.fromkeys(drawn)
    for place in (0, 1):
        read = referee.read([(it[:2][place].claim.text, it[:2][1 - place].claim.text) for it in sound])
        sound = {it: None for it, probs in zip(sound, read, strict=True) if probs.not_found > 0.5}
    for place in (0, 1):
        read = referee.entailed([(it[2].text, _statement(it[:2][place])) for it in sound])
        sound = {it: None for it, prob in zip(sound, read, strict=True) if prob > KEEPS_MEANING}
    return [it in sound for it in drawn]


def _statement(clause: Clause) -> str:
    return clause_of(clause.claim.text).removesuffix(".") + "."


def _gold(item_id: str, clauses: Sequence[Clause], woven: Woven) -> Iterator[GoldClaim]:
    for place, (clause, span) in enumerate(zip(clauses, woven.spans, strict=True)):
        it = clause.claim
        origin = (it.id, it.page or it.id, it.evidence)
        yield GoldClaim(item_id, place, span.start, span.end, it.label == "REFUTES", *origin, _statement(clause))
