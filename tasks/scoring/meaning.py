"""Scores a correction by what it still says, as the Lucifer paper's authors did for Lucifer-M."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..inference.referee import Referee
from ..items import Dataset
from ..verdicts import Detector, Verdict


@dataclass(frozen=True)
class Meaning:
    item_id: str
    position: int
    is_kept: bool
    is_miscorrected: bool | None = None
    """The correction has none of the false claims, and the corpus contradicts it all the same."""


def meanings(
    dataset: Dataset, verdicts: Sequence[Verdict], referee: Referee, checker: Detector | None = None
) -> list[Meaning]:
    """A claim is kept if the correction implies it."""
    items = {item.id: item for item in dataset.items}
    corrections = {it.item_id: it.correction for it in verdicts if it.status == "ok" and it.correction}
    claims = [claim for claim in dataset.gold if claim.item_id in corrections]
    changed = [claim for claim in claims if corrections[claim.item_id].split() != items[claim.item_id].text.split()]
    pairs = [(corrections[it.item_id], it.statement or items[it.item_id].text[it.start : it.end]) for it in changed]
    gone = {claim for claim, prob in zip(changed, referee.entailed(pairs), strict=True) if prob <= 0.5}
    mended = {it.item_id for it in gone if it.is_false} - {
        it.item_id for it in claims if it.is_false and it not in gone
    }
    checked = checker.detect([replace(items[it], text=corrections[it]) for it in sorted(mended)]) if checker else []
    wrong = {verdict.item_id: verdict.hallucinated for verdict in checked}
    return [Meaning(it.item_id, it.position, it not in gone, wrong.get(it.item_id)) for it in claims]
