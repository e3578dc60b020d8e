"""The gates on the claims and on the dataset. A failure stops the run."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import polars as pl
from great_expectations.expectations import (
    ExpectColumnDistinctValuesToEqualSet,
    ExpectColumnValuesToMatchRegex,
    ExpectTableRowCountToEqual,
)

from ..datasets.fever import FeverClaim, claim_key
from ..datasets.lucifer import COMBINATIONS, LuciferSettings
from ..items import Dataset
from ..verdicts import Span
from .suite import WHOLE_RUN, GateResult, holds, run_suite, unique


def check_claims(claims: Sequence[FeverClaim]) -> list[GateResult]:
    frame = pl.DataFrame(
        [(f"claim {claim.id}", claim.id, claim_key(claim.text), claim.label) for claim in claims],
        schema=["row", "id", "text", "label"],
        orient="row",
    )
    checks = {
        "ids_are_unique": unique("id"),
        "texts_are_unique": unique("text"),
        "texts_have_words": ExpectColumnValuesToMatchRegex(column="text", regex=r"\w"),
        "labels_are_true_and_false": ExpectColumnDistinctValuesToEqualSet(
            column="label", value_set=["SUPPORTS", "REFUTES"]
        ),
    }
    return run_suite("claims", WHOLE_RUN, frame, checks)


def check_dataset(
    dataset: Dataset, claims: Sequence[FeverClaim], settings: LuciferSettings, min_capital_rate: float
) -> list[GateResult]:
    return _check_items(dataset, settings, min_capital_rate) + _check_gold(dataset, claims)


def check_fused(dataset: Dataset) -> list[GateResult]:
    """A user's own set may have any balance, and there is no FEVER to hold it against."""
    texts = {item.id: item.text for item in dataset.items}
    frame = pl.DataFrame(
        {
            "row": f"{claim.item_id} claim {claim.position}",
            "inside": Span(claim.start, claim.end).lies_in(texts.get(claim.item_id, "")),
        }
        for claim in dataset.gold
    )
    checks = {"claims_are_listed_once": unique("row"), "claims_lie_in_their_text": holds("inside")}
    return run_suite("dataset", WHOLE_RUN, frame, checks)


def check_rows(dataset: Dataset) -> list[GateResult]:
    """A test split may have no labels, but one with only some is broken."""
    gold = {spans.item_id: (*spans.hard_labels, *spans.soft_labels) for spans in dataset.spans}
    frame = pl.DataFrame(
        {
            "row": item.id,
            "labelled": item.id in gold or not gold,
            "inside": all(span.lies_in(item.text) for span in gold.get(item.id, ())),
        }
        for item in dataset.items
    )
    checks = {
        "item_ids_are_unique": unique("row"),
        "all_or_none_are_labelled": holds("labelled"),
        "spans_lie_in_their_text": holds("inside"),
    }
    return run_suite("dataset", WHOLE_RUN, frame, checks)


def _check_items(dataset: Dataset, settings: LuciferSettings, min_capital_rate: float) -> list[GateResult]:
    gold = defaultdict(list)
    for claim in sorted(dataset.gold, key=lambda claim: claim.position):
        gold[claim.item_id].append(claim)
    combinations = {item.id: "".join("TF"[claim.is_false] for claim in gold[item.id]) for item in dataset.items}
    counts, wanted = Counter(combinations.values()), COMBINATIONS[settings.combinations]
    frame = pl.DataFrame(
        {
            "row": item.id,
            "two_claims": len(gold[item.id]) == 2 and gold[item.id][0].end < gold[item.id][1].start,
            "balanced": combinations[item.id] in wanted
            and counts[combinations[item.id]] <= -(-settings.size // len(wanted)),
            "capital": not any(
                _is_plainly_miscased(item.text[claim.start :], claim.page) for claim in gold[item.id][1:]
            ),
        }
        for item in dataset.items
    )
    checks = {
        "size_is_as_asked": ExpectTableRowCountToEqual(value=settings.size),
        "item_ids_are_unique": unique("row"),
        "items_have_two_claims": holds("two_claims"),
        "combinations_are_balanced": holds("balanced"),
        "second_claims_are_cased_rightly": holds("capital", min_capital_rate),
    }
    return run_suite("dataset", WHOLE_RUN, frame, checks)


def _check_gold(dataset: Dataset, claims: Sequence[FeverClaim]) -> list[GateResult]:
    texts, sources = {item.id: item.text for item in dataset.items}, {claim.id: claim for claim in claims}
    rows = []
    for claim in dataset.gold:
        cut, source = texts.get(claim.item_id, "")[claim.start : claim.end], sources.get(claim.source_id)
        rows.append(
            {
                "row": f"{claim.item_id} claim {claim.position}",
                "source_id": claim.source_id,
                "exact": source is not None and cut == cut.strip() and _letters(cut) == _letters(source.text),
                "label": source is not None and claim.is_false == (source.label == "REFUTES"),
            }
        )
    checks = {
        "no_claim_is_used_twice": unique("source_id"),
        "offsets_cut_out_their_claim": holds("exact"),
        "labels_match_fever": holds("label"),
    }
    return run_suite("dataset", WHOLE_RUN, pl.DataFrame(rows), checks)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _is_plainly_miscased(claim: str, page: str) -> bool:
    """Only the cases that need no judgement: "while The film", and "while barack Obama"."""
    if opening := re.match(r"(The|An?|There|In|On|One) [a-z]", claim):
        return not page.lower().startswith(opening[1].lower())
    name = re.match(r"[A-Z][a-z]+ [A-Z][\w ]*$", page.partition(" (")[0])
    return bool(name and re.match(re.escape(name[0][0].lower() + name[0][1:]) + r"\b(?![-.&]\w)", claim))
