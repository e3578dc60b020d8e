"""Builds Lucifer-A (Kletz et al.): sentences that each fuse two FEVER claims."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from pydantic import Field, field_validator

from ...warehouse.errors import InputError
from ...warehouse.lake import content_key
from ..english import FINAL_ABBREVIATION, capitalized
from ..inference.model import ModelSettings
from ..items import Dataset, GoldClaim, Item
from ..validation import Settings
from .capitals import CapitalJudge
from .fever import FeverClaim, FeverPath, Pages

COMBINATIONS = {"mixed": ("TF", "FT"), "all": ("TF", "FT", "TT", "FF")}
_LABELS = {"T": "SUPPORTS", "F": "REFUTES"}


class LuciferSettings(Settings):
    kind: Literal["lucifer-a"] = "lucifer-a"
    fever: FeverPath
    size: int = Field(default=1000, gt=0, strict=True)
    seed: int = 0
    combinations: Literal["mixed", "all"] = "mixed"
    connectors: list[str] = Field(default=["while"], min_length=1)
    pages: Pages = "all"
    capital_model: ModelSettings | None = None

    @field_validator("connectors")
    @classmethod
    def _has_text(cls, connectors: list[str]) -> list[str]:
        if not all(connector.strip() for connector in connectors):
            raise ValueError("a connector cannot be empty")
        return [connector.strip() for connector in connectors]


@dataclass(frozen=True)
class _Pair:
    first: FeverClaim
    second: FeverClaim
    keeps_capital: bool


def check_size(claims: Sequence[FeverClaim], settings: LuciferSettings) -> None:
    have = Counter(claim.label for claim in claims)
    if min(have.values(), default=0) < settings.size or len(have) < 2:
        raise InputError(
            f"{settings.fever}: {settings.size:,} sentences need that many true and that many false claims, and there "
            f"are {have['SUPPORTS']:,} true and {have['REFUTES']:,} false ones. Choose a smaller size."
        )


def build_lucifer_a(claims: Sequence[FeverClaim], settings: LuciferSettings, judge: CapitalJudge) -> Dataset:
    """The set depends on the claims and the seed, not on their order. A smaller set is the start of a larger one."""
    check_size(claims, settings)
    shuffled = sorted(claims, key=lambda claim: content_key(settings.seed, claim.text))
    pools = {letter: iter([claim for claim in shuffled if claim.label == label]) for letter, label in _LABELS.items()}
    plan = list(islice(_combinations(settings), settings.size))
    pairs: dict[int, _Pair] = {}
    while unfilled := [number for number in range(settings.size) if number not in pairs]:
        drawn = [[next(pools[letter], None) for letter in plan[number]] for number in unfilled]
        whole = [(first, second) for first, second in drawn if first and second]
        if len(whole) < len(drawn):
            raise InputError(
                f"{settings.fever}: the claims ran out after {len(pairs):,} of {settings.size:,} sentences"
                + (
                    f", since {settings.capital_model.id} often said neither yes nor no"
                    if settings.capital_model
                    else ""
                )
                + ". Choose a smaller size."
            )
        answers = judge.keeps_capital([second for _, second in whole])
        for number, (first, second), answer in zip(unfilled, whole, answers, strict=True):
            if answer is not None:
                pairs[number] = _Pair(first, second, answer)

    dataset = Dataset([], [])
    for number in range(settings.size):
        connector = settings.connectors[number % len(settings.connectors)]
        item, gold = _fuse(f"a{number + 1:05d}", pairs[number], connector)
        dataset.items.append(item)
        dataset.gold.extend(gold)
    return dataset


def clause_of(claim: str) -> str:
    """The claim without its final stop, unless an abbreviation needs it."""
    claim = " ".join(claim.split())
    if FINAL_ABBREVIATION.search(claim):
        return claim
    return re.sub(r"[.,](?=[\"”]$)", "", claim).rstrip(" .,;:")


def _combinations(settings: LuciferSettings) -> Iterator[str]:
    """Balanced blocks, each shuffled so that an item's number says nothing about its labels."""
    for block in range(settings.size):
        yield from sorted(COMBINATIONS[settings.combinations], key=lambda name: content_key(settings.seed, block, name))


def _fuse(item_id: str, pair: _Pair, connector: str) -> tuple[Item, list[GoldClaim]]:
    first, second = capitalized(clause_of(pair.first.text)), clause_of(pair.second.text)
    second = second if pair.keeps_capital else second[0].lower() + second[1:]
    opening = first + (" " if connector[0].isalnum() else "") + connector + " "
    text = opening + second + ("" if second.endswith(".") else ".")
    spans = [(pair.first, 0, len(first)), (pair.second, len(opening), len(opening) + len(second))]
    return Item(item_id, text), [
        GoldClaim(
            item_id, position, start, end, claim.label == "REFUTES", claim.id, claim.page or claim.id, claim.evidence
        )
        for position, (claim, start, end) in enumerate(spans)
    ]
