"""Runs on a corpus that changes, with the real models."""

import pytest
from builders import experiment, jsonl, rows

from factspan import api
from factspan.flows.main import run_experiment

pytestmark = [pytest.mark.models, pytest.mark.usefixtures("server")]


def test_a_changed_page_recomputes_only_its_verdict_and_the_old_snapshot_repeats(tmp_path):
    def load(year):
        pages = {"Tessel_Bridge": f"0\tOpened : {year} .", "Lake_Orsa": "0\tLake Orsa has pike ."}
        return api.add_pages(jsonl(tmp_path / "pages.jsonl", [{"id": it, "lines": pages[it]} for it in pages])).snapshot

    def run(**options):
        run_id = run_experiment(trial, **options).run_id
        [(snapshot, computed)] = rows(
            "select snapshot, computed_count from runs join detectors using (run_id) "
            "where run_id = $id and detector = 'evidence'",
            id=run_id,
        )
        probs = rows("select supported_prob from claim_verdicts where run_id = $id order by item_id", id=run_id)
        return snapshot, computed, [prob for (prob,) in probs]

    texts = ["Tessel Bridge opened during 1911.", "Lake Orsa has pike."]
    records = [{"id": n, "text": text, "claims": [{"text": text, "is_false": False}]} for n, text in enumerate(texts)]
    data = {"file": str(jsonl(tmp_path / "data.jsonl", records))}
    trial = experiment(tmp_path, data=data, models=[], detectors=["evidence"])

    old = load(1911)
    _, all_computed, first = run()
    new = load(1975)
    snapshot, computed, second = run()
    assert (snapshot, second[1]) == (new, first[1])
    assert second[0] < 0.5 < first[0]
    assert 0 < computed < all_computed
    assert run(snapshot=old) == (old, 0, first)
