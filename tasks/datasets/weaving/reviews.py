"""Sheets on which people edit and label a set's sentences, and how far they agree."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from pydantic import ConfigDict

from ....warehouse.errors import InputError
from ...items import Dataset
from ...spreadsheets import unguarded
from ..faults import Fault
from ..fused import FusedRow, FusedSet, FusedSettings
from ..item_files import ItemRow, read_rows, validated

log = logging.getLogger(__name__)

COLUMNS = ("id", "text", "claim1", "claim2", "combination", "drop")
_KEEP = ("", "NO", "N", "FALSE", "0", "-", "KEEP")
_WORDING = ("text", "claim1", "claim2")


class _Review(ItemRow):
    model_config = ConfigDict(extra="allow")
    marks = ("text", "id")

    text: str = ""

    def cell(self, column: str) -> str:
        return unguarded(str(value := self.model_dump().get(column)).strip()) * (value is not None)


@dataclass(frozen=True)
class Agreement:
    rater_count: int
    item_count: int
    """The rows that every rater filled."""
    kappa: float | None


@dataclass(frozen=True)
class Reviewed:
    dataset: Dataset
    made_by: dict[str, str]
    agreement: Agreement


def sheet_of(file: Path) -> Iterator[list[str]]:
    """The labels are left blank, so that each reviewer's are their own."""
    for key, wording in _wordings(FusedSet.read(FusedSettings(file=file)).dataset).items():
        if len(wording) != len(_WORDING):
            raise InputError(f"{file}: the id {key!r} does not have two claims")
        yield [key, *wording, "", ""]


def fleiss_kappa(ratings: Sequence[Sequence[str]]) -> float | None:
    """Each row has one item's labels, one from each rater. None where chance alone would agree on all."""
    totals = Counter(label for labels in ratings for label in labels)
    if len(totals) < 2 or (raters := len(ratings[0])) < 2:
        return None
    agreeing = sum(count * (count - 1) for labels in ratings for count in Counter(labels).values())
    observed = agreeing / (len(ratings) * raters * (raters - 1))
    chance = sum((count / totals.total()) ** 2 for count in totals.values())
    return (observed - chance) / (1 - chance)


def agreement(sheets: Sequence[Path], column: str = "combination") -> Agreement:
    labels = ([_label(it, column.lower()) for it in its] for its in _reviews(sheets, column.lower()).values())
    whole = [its for its in labels if len(its) == len(sheets) and all(its)]
    return Agreement(len(sheets), len(whole), fleiss_kappa(whole))


def merge(sheets: Sequence[Path], original: Path | None) -> Reviewed:
    """A claim gets the label that most reviewers gave it. A row that no sheet has stays as it was."""
    known = FusedSet.read(FusedSettings(file=original)).dataset if original else Dataset([], [])
    gold = {key: list(claims) for key, claims in groupby(known.gold, lambda claim: claim.item_id)}
    items, wordings, reviews = {item.id: item for item in known.items}, _wordings(known), _reviews(sheets)
    dataset, made_by, known_wordings = Dataset([], []), {}, set(wordings.values())
    for key in dict.fromkeys([*items, *reviews]):
        its, old = reviews.get(key, []), wordings.get(key)
        edits = {tuple(map(it.cell, _WORDING)) for it in its} - {old, ("",) * len(_WORDING)}
        if not old and (not edits or not edits.isdisjoint(known_wordings)):
            raise InputError(f"The sheets' id {key!r} is not the set's, and has no sentence of its own.")
        if len(edits) > 1:
            raise InputError(f"The sheets word the id {key!r} in {len(edits)} new ways. Leave one of them.")
        if 2 * sum(_label(it, "drop") not in _KEEP for it in its) > len(its):
            log.warning("The id %r is left out: most of its reviewers would drop it.", key)
            continue
        labels = [label for it in its if (label := _label(it, "combination"))]
        combination = _majority(key, labels) if labels else "".join("TF"[it.is_false] for it in gold.get(key, ()))
        if combination is None:
            log.warning("The id %r is left out: its reviewers are evenly split.", key)
            continue
        if edits:
            row = validated(dict(zip(_WORDING, edits.pop(), strict=True), id=key, combination=combination), FusedRow)
            if isinstance(row, Fault):
                raise InputError(f"The sheets' id {key!r}: {row.cause}")
            part = FusedSet.of([row]).dataset
            made_by[key] = "machine, edited by people" if old else "people"
        else:
            claims = [replace(it, is_false=letter == "F") for it, letter in zip(gold[key], combination, strict=True)]
            part = Dataset([items[key]], claims)
            made_by[key] = "machine, labelled by people" if labels else "machine"
        dataset.items.extend(part.items)
        dataset.gold.extend(
            replace(it, is_derived=any(its.is_derived for its in gold.get(key, ()))) for it in part.gold
        )
    return Reviewed(dataset, made_by, agreement(sheets))


def _majority(key: str, labels: Sequence[str]) -> str | None:
    if wrong := [label for label in labels if not re.fullmatch("[TF]{2}", label)]:
        raise InputError(f"The sheets' id {key!r}: `combination` is {wrong[0]!r}, and must be TT, TF, FT or FF")
    leads = [2 * letters.count("F") - len(labels) for letters in zip(*labels, strict=True)]
    return None if 0 in leads else "".join("TF"[lead > 0] for lead in leads)


def _label(review: _Review, column: str) -> str:
    return re.sub(r"[\s,/]", "", review.cell(column)).upper()


def _reviews(sheets: Sequence[Path], column: str = "combination") -> dict[str, list[_Review]]:
    found = defaultdict(list)
    for sheet in sheets:
        rows = read_rows(sheet, _Review)
        if not any(column in row.model_fields_set for row in rows):
            raise InputError(f"{sheet}: there is no `{column}` column")
        for row in rows:
            found[row.cell("id")].append(row)
    return found


def _wordings(dataset: Dataset) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {item.id: (item.text,) for item in dataset.items}
    for claim in dataset.gold:
        found[claim.item_id] += (found[claim.item_id][0][claim.start : claim.end],)
    return {key: tuple(text.strip() for text in texts) for key, texts in found.items()}
