"""A user's own texts in the flow."""

import polars as pl
import pytest
from builders import experiment, jsonl, model_folder, rows

from factspan import api
from factspan.flows.main import run_experiment

pytestmark = [pytest.mark.usefixtures("server"), pytest.mark.models]

SOURCE = "The library opens at nine. It has four floors."
TEXTS = ["The library has four floors.", "The library has two floors.", "Der Saal ist für Quillon Tarbuck."]


def test_groups_labels_and_a_cascades_costs_reach_the_marts_and_can_be_forgotten(tmp_path, script, home):
    meta = [{"model": name} for name in "aab"]
    columns = {"answer": TEXTS, "lang": ["en", "en", "de"], "meta": meta, "bad": [False, True, True]}
    # The reference says nothing about the third text, so the cheap detector has no verdict on it.
    columns |= {"source": [SOURCE, SOURCE, None], "reference": [None, None, SOURCE]}
    pl.DataFrame(columns).write_parquet(file := tmp_path / "rows.parquet")
    script.reply = lambda _, prompt: {"poor": 1} if "aspect to grade" in prompt else "It has Quillon Tarbuck."
    data = {"texts": str(file), "columns": {"text": "answer"}, "group_by": "meta.model", "label": "bad"}
    cascade = {"use": "cascade", "expensive": {"use": "grader", "model": model_folder(tmp_path, "judge")}}
    for _ in range(2):
        summary = run_experiment(experiment(tmp_path, data=data, models=[], prompts=[], detectors=[cascade]))

    assert len(script.calls) == 6
    assert [(rate.group_value, rate.flagged_rate) for rate in summary.rates] == [(None, 2 / 3), ("a", 0.5), ("b", 1)]
    assert rows("select distinct label_count, sensitivity, specificity from flag_rates") == [(3, 1, 1)]
    costs = "select distinct item_count, escalated_count, call_count, prompt_tokens from detector_costs"
    assert rows(costs) == [(3, 1, 6, 6)]
    graded = "select distinct measures['consistency'], notes['coverage'] from verdicts where item_id = '3'"
    assert rows(graded) == [(0, ["It has Quillon Tarbuck."])]
    api.forget(["3"])
    assert rows(costs) == [(2, 0, 0, 0)]
    assert not any("Tarbuck" in str(pl.read_parquet(part).rows()) for part in home.root.glob("lake/*/*.parquet"))


def test_the_evidence_of_a_source_reaches_the_marts_with_its_chunk(tmp_path):
    texts = [{"text": f"Hello there! {text}", "source": ["Parking is free.", SOURCE]} for text in TEXTS[:2]]
    data = {"texts": str(jsonl(tmp_path / "rows.jsonl", texts))}
    for _ in range(2):
        run_experiment(experiment(tmp_path, data=data, models=[], prompts=[], detectors=["evidence"]))

    claims = "select distinct item_id, claim, verdict = 'supported', evidence[1].chunk from claim_verdicts order by 1"
    assert rows(claims) == [("1", TEXTS[0], True, 1), ("2", TEXTS[1], False, 1)]
    assert rows("select distinct query, chunk from evidence where rank = 1 order by query") == [
        (TEXTS[0], 1),
        (TEXTS[1], 1),
    ]
    assert rows("select min(computed_count) from detectors") == [(0,)]
