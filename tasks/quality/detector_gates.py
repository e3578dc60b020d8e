"""The gates on what one detector retrieved, wrote and concluded. A failure holds back only that detector."""

import math
from collections.abc import Container, Sequence
from dataclasses import astuple
from itertools import zip_longest
from typing import get_args

import polars as pl
from great_expectations.expectations import ExpectColumnValuesToBeInSet, ExpectTableRowCountToEqual

from ..detectors.cases import Case
from ..items import Item
from ..verdicts import Status, Verdict
from .suite import GateResult, holds, run_suite, unique

# A judge is not asked about a text that has no claims for it.
_NOT_ASKED = ("no_claims", "unsupported_language", "too_long")


def check_evidence(
    detector: str, items: Sequence[Item], cases: Sequence[Case], min_rate: float, logged: Container[str] = ()
) -> list[GateResult]:
    """That nothing is found for a `logged` text is a result about the text, and no fault of the retrieval."""
    frame = pl.DataFrame(
        {
            "row": case.item.id,
            "inside": all(claim.lies_in(case.item.text) for claim, _ in case.claims),
            "distinct": all(len(set(found.passages)) == len(found.passages) for _, found in case.claims),
            "paged": all(passage.text and passage.revision for _, found in case.claims for passage in found.passages),
            "found": case.item.id in logged
            or case.refusal == "unsupported_language"
            or any(found.hits for _, found in case.claims),
        }
        for case in cases
    )
    checks = {
        "every_item_was_searched": ExpectTableRowCountToEqual(value=len(items)),
        "item_ids_are_unique": unique("row"),
        "claims_lie_in_their_text": holds("inside"),
        "passages_are_distinct": holds("distinct"),
        "passages_have_text_and_revision": holds("paged"),
        "evidence_rate": holds("found", min_rate),
    }
    return run_suite("evidence", detector, frame, checks)


def check_completions(detector: str, verdicts: Sequence[Verdict], min_parse_rate: float) -> list[GateResult]:
    frame = pl.DataFrame(
        {
            "row": f"{verdict.item_id} ({verdict.status})",
            "stored": bool(verdict.completion_key or verdict.claim_completion_keys) or verdict.status in _NOT_ASKED,
            "parsed": verdict.status in ("ok", "no_evidence", "no_claims"),
        }
        for verdict in verdicts
    )
    checks = {"every_item_has_a_completion": holds("stored"), "parse_rate": holds("parsed", min_parse_rate)}
    return run_suite("completions", detector, frame, checks)


def check_verdicts(detector: str, items: Sequence[Item], verdicts: Sequence[Verdict]) -> list[GateResult]:
    rows = []
    for item, verdict in zip_longest(items, verdicts):
        if item is None or verdict is None:
            rows.append({"row": item.id if item else "a verdict too many", "matched": False})
            continue
        answered = verdict.status == "ok"
        probabilities = [verdict.score if answered else 0, *(span.prob for span in verdict.soft_labels)]
        rows.append(
            {
                "row": item.id,
                "matched": verdict.item_id == item.id,
                "status": verdict.status,
                "inside": verdict.lies_in(item.text),
                "agrees": verdict.hallucinated == (bool(verdict.hard_labels) if answered else None)
                and (answered or not verdict.hard_labels),
                "probable": all(value is not None and 0 <= value <= 1 for value in probabilities)
                and all(math.isclose(sum(astuple(claim.probs)), 1, abs_tol=1e-3) for claim in verdict.claims),
            }
        )
    flags = dict.fromkeys(("matched", "inside", "agrees", "probable"), pl.Boolean)
    checks = {
        "one_verdict_per_item": holds("matched"),
        "statuses_are_known": ExpectColumnValuesToBeInSet(column="status", value_set=list(get_args(Status))),
        "spans_lie_in_their_text": holds("inside"),
        "flag_agrees_with_status_and_spans": holds("agrees"),
        "probabilities_are_valid": holds("probable"),
    }
    return run_suite("verdicts", detector, pl.DataFrame(rows, {"row": pl.String, "status": pl.String, **flags}), checks)
