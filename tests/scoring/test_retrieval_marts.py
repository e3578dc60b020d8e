"""Recall and the cause of each wrong verdict, with the expected values worked out from the table below."""

from dataclasses import replace
from datetime import date

from builders import rows

from factspan.tasks.items import GoldClaim, GoldEvidence, Item
from factspan.tasks.verdicts import ClaimVerdict, Passage, Probabilities, Verdict
from factspan.warehouse.publishing import publish
from factspan.warehouse.runs import Run

GOLD = GoldEvidence("Mill", 4)
OTHERS = [("Pond", 4, True), ("Mill", 0, True), ("Mill", 1, True)]
# Every claim is false and none is flagged. A detector reads the first three passages.
RANKINGS = {
    "first": [("Mill", 4, True)],
    "fourth": [*OTHERS, ("Mill", 4, True)],
    "absent": OTHERS[:1],
    "nothing": [],
    "unnumbered": [OTHERS[0], ("Barn", 9, False)],
    "failed": [("Mill", 4, True)],
    "unlabelled": OTHERS,
}


def test_recall_and_causes(lake):
    run = Run.start(lake, "trial", date(2027, 1, 1), "{}")
    evidence = {"unnumbered": (replace(GOLD, title="Barn"),), "unlabelled": ()}
    for name, ranking in RANKINGS.items():
        span = {"item_id": name, "start": 0, "end": 5}
        read = tuple(Passage(title, position, "text", "r") for title, position, _ in ranking[:3])
        claim = ClaimVerdict(0, 5, "supported", Probabilities(1, 0, 0), read)
        verdict = Verdict(name, "error") if name == "failed" else Verdict(name, "ok", 0, False, claims=(claim,))
        run.record("items", [Item(name, "Claim")])
        run.record("gold_claims", [GoldClaim(name, 0, 0, 5, True, name, name, evidence.get(name, (GOLD,)))])
        run.record("evidence", [{"title": it.title, "position": it.position, "relevance": 1} for it in read], **span)
        ranked = [dict(zip(("title", "position", "is_numbered"), it, strict=True)) for it in ranking]
        run.record("rankings", [{**row, "rank": rank} for rank, row in enumerate(ranked, 1)], **span)
        run.record("verdicts", [verdict], detector="judge")
        for detector in ("grounded", "closed_book"):
            run.record("verdicts", [Verdict(name, "ok", 0, False)], detector=detector)
    run.record("detectors", [{"detector": name, "held_back": False} for name in ("judge", "grounded", "closed_book")])
    run.record("gate_results", [{"stage": "evidence", "subject": "grounded", "passed": True}])
    run.end("published")
    publish(lake)

    assert rows("select k, recall * 6, page_recall * 6, matched_by_page_count from retrieval_recall") == [
        (1, 2, 2, 1),
        (2, 3, 4, 1),
        (3, 3, 4, 1),
        (5, 4, 4, 1),
        (10, 4, 4, 1),
    ]
    causes = "select item_id, cause from wrong_verdicts where scoring = 'spans' and detector = $name"
    expected = {"first": "misjudged", "unnumbered": "misjudged", "unlabelled": "unknown"}
    expected |= dict.fromkeys(("fourth", "absent", "nothing"), "missed")
    assert dict(rows(causes, name="judge")) == {**expected, "failed": "failed"}
    assert dict(rows(causes, name="grounded")) == {**expected, "failed": "misjudged"}
    assert rows(causes, name="closed_book") == []
