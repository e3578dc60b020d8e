"""The gates on Lucifer-M and on pairs of hypotheses. A failure stops the run."""

from collections import Counter, defaultdict

import polars as pl
from great_expectations.expectations import ExpectColumnMeanToBeBetween, ExpectTableRowCountToEqual

from ...warehouse.lake import Lake
from ..datasets.hallucigen.building import is_exact
from ..datasets.hallucigen.pairs import Row
from ..datasets.hallucigen.sets import PairRecipeSettings, PairSet
from ..datasets.hallucigen.validity import Validity
from ..datasets.weaving.building import KEEPS_MEANING, WovenSet
from ..detectors.judge import LARGE
from ..inference.referee import Referee
from ..items import Dataset
from .data_gates import check_fused, check_rows
from .suite import WHOLE_RUN, GateResult, holds, run_suite, unique


def check_woven(data: WovenSet, dataset: Dataset, lake: Lake) -> list[GateResult]:
    texts, combinations = {item.id: item.text for item in dataset.items}, defaultdict(str)
    claims = [claim for claim in dataset.gold if not claim.is_derived]
    for claim in claims:
        combinations[claim.item_id] += "TF"[claim.is_false]
    counts, false = Counter(combinations.values()), {it.id for it in data.claims if it.label == "REFUTES"}
    entailed = Referee(lake, LARGE).entailed([(texts[claim.item_id], claim.statement or "") for claim in claims])
    frame = pl.DataFrame(
        {
            "row": f"{claim.item_id} claim {claim.position}",
            "source_id": claim.source_id,
            "kept": prob > KEEPS_MEANING,
            "label": claim.is_false == (claim.source_id in false),
            "balanced": counts[combinations[claim.item_id]] <= -(-data.settings.size // 4),
        }
        for claim, prob in zip(claims, entailed, strict=True)
    )
    checks = {
        "size_is_as_asked": ExpectTableRowCountToEqual(value=2 * data.settings.size),
        "no_claim_is_used_twice": unique("source_id"),
        "claims_keep_their_meaning": holds("kept"),
        "labels_match_fever": holds("label"),
        "combinations_are_balanced": holds("balanced"),
    }
    return check_fused(dataset) + run_suite("dataset", WHOLE_RUN, frame, checks)


def check_pairs(data: PairSet, dataset: Dataset, lake: Lake) -> list[GateResult]:
    """Only a set that is built here is held to more than its form: other labels are people's, or on trial."""
    if not isinstance(data.settings, PairRecipeSettings):
        return check_rows(dataset)
    items, pairs = {item.id: item for item in dataset.items}, defaultdict(dict)
    for it in dataset.hypotheses:
        pairs[it.pair_id][it.is_hallucinated] = it
    golds = [its[True] for its in pairs.values()]
    rows = [Row(it.row_id, it.language, " ".join(items[it.item_id].source or ()), type=it.type) for it in golds]
    texts = [[items[its[is_wrong].item_id].text for its in pairs.values()] for is_wrong in (False, True)]
    pluses, minuses = (Validity(lake).entailed([*zip(rows, its, strict=True)]) for its in texts)
    counts = Counter(row.type for row in rows)
    frame = pl.DataFrame(
        {
            "row": gold.pair_id,
            "source": row.source,
            "distinct": len({row.source, plus, minus}) == 3,
            "entailed": plus_prob > 0.5 or is_exact(row),
            "not_entailed": minus_prob < 0.5 or is_exact(row),
            "balanced": counts[row.type] <= 1 + 2 * len(rows) / len(set(data.settings.types)),
            "first": float(gold.slot == "hyp1"),
        }
        for gold, row, plus, minus, plus_prob, minus_prob in zip(golds, rows, *texts, pluses, minuses, strict=True)
    )
    checks = {
        "size_is_as_asked": ExpectTableRowCountToEqual(value=data.settings.size),
        "no_source_is_used_twice": unique("source"),
        "source_and_hypotheses_differ": holds("distinct"),
        "right_hypotheses_are_entailed": holds("entailed"),
        "wrong_hypotheses_are_not": holds("not_entailed"),
        "types_are_balanced": holds("balanced"),
        "positions_are_balanced": ExpectColumnMeanToBeBetween(
            column="first", min_value=0.5 - 1 / len(rows), max_value=0.5 + 1 / len(rows)
        ),
    }
    return check_rows(dataset) + run_suite("dataset", WHOLE_RUN, frame, checks)
