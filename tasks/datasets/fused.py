"""A user's own file of fused claims, with their labels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, field_validator, model_validator

from ...warehouse.lake import Lake
from ..items import Dataset, GoldClaim, GoldEvidence
from ..validation import LocalPath, Settings
from .item_files import ItemRow, read_rows
from .lucifer import clause_of

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class FusedSettings(Settings):
    file: LocalPath


class _Claim(BaseModel):
    is_false: bool
    text: str | None = None
    start: int | None = None
    end: int | None = None
    page: str | int | None = None
    fever_id: str | int | None = None
    evidence: list[GoldEvidence] = []
    statement: str | None = None

    @field_validator("evidence", mode="before")
    @classmethod
    def _only_titled(cls, evidence: object) -> object:
        """A user's file may keep its evidence in another form, which is then ignored."""
        return [it for it in evidence if isinstance(it, dict) and "title" in it] if isinstance(evidence, list) else []


class FusedRow(ItemRow):
    claims: list[_Claim] = []
    claim1: str | None = None
    claim2: str | None = None
    combination: str | None = None
    derived: bool | None = None

    @field_validator("claims", mode="before")
    @classmethod
    def _only_a_list(cls, claims: object) -> object:
        return claims if isinstance(claims, list) else []

    @model_validator(mode="after")
    def _locate_claims(self) -> Self:
        if not self.claims:
            if not (self.claim1 and self.claim2 and self.combination):
                raise ValueError("a row needs `claim1`, `claim2` and `combination`, or a list of `claims`")
            labels = re.sub(r"\W", "", self.combination).upper()
            if not re.fullmatch("[TF]{2}", labels):
                raise ValueError(
                    f"`combination` is {self.combination!r}, and must be T or F for each claim, such as TF"
                )
            texts = (self.claim1, self.claim2)
            self.claims = [_Claim(text=text, is_false=label == "F") for text, label in zip(texts, labels, strict=True)]
        end = 0
        for number, claim in enumerate(self.claims, 1):
            claim.start, claim.end = _, end = _span(claim, self.text, end, f"claim {number}")
        return self


def _span(claim: _Claim, text: str, earliest: int, name: str) -> tuple[int, int]:
    """Fusing may change a claim's capital, spacing, quotation marks and final stop."""
    words, text = _pieces(claim.text or ""), text.translate(_STRAIGHT)
    pattern = re.compile(r"(?<!\w)" + r"\s*".join(map(re.escape, words)) + r"(?!\w)", re.IGNORECASE)
    if claim.start is None or claim.end is None:
        if not words or not (found := pattern.search(text, earliest)):
            raise ValueError(f"{name} does not stand in the text{' after the claim before it' if earliest else ''}")
        return found.span()
    if not earliest <= claim.start < claim.end <= len(text):
        raise ValueError(f"{name} must lie inside the text, and after any claim before it")
    if words and not pattern.fullmatch(" ".join(_pieces(text[claim.start : claim.end]))):
        raise ValueError(f"the offsets of {name} do not cut out its text. They count characters from 0, end excluded.")
    return claim.start, claim.end


def _pieces(claim: str) -> list[str]:
    return re.findall(r"\w+|\S", clause_of(claim.rstrip("!? ")).translate(_STRAIGHT))


@dataclass(frozen=True)
class FusedSet:
    dataset: Dataset

    @classmethod
    def read(cls, settings: FusedSettings) -> FusedSet:
        return cls.of(read_rows(settings.file, FusedRow))

    @classmethod
    def of(cls, rows: Sequence[FusedRow]) -> FusedSet:
        gold = []
        for row in rows:
            for position, claim in enumerate(row.claims):
                assert claim.start is not None and claim.end is not None
                source = str(claim.fever_id or f"{row.id}#{position}")
                origin = (source, str(claim.page or source), tuple(claim.evidence), claim.statement, bool(row.derived))
                gold.append(GoldClaim(str(row.id), position, claim.start, claim.end, claim.is_false, *origin))
        return cls(Dataset([row.item() for row in rows], gold))

    @property
    def size(self) -> int:
        return len(self.dataset.items)

    def build(self, lake: Lake) -> Dataset:
        return self.dataset
