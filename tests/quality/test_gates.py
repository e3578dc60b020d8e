"""Each gate is given its fault in a real flow, after a good run whose scores must stay published."""

from dataclasses import replace

import pytest
from builders import SAMPLE, experiment, rows

from factspan import sql
from factspan.api import Dataset, RunError, Span
from factspan.flows.main import run_experiment
from factspan.tasks.datasets import recipe
from factspan.tasks.datasets.lucifer import LuciferSettings
from factspan.tasks.datasets.recipe import Recipe
from factspan.tasks.detectors import prompted
from factspan.tasks.items import Item
from factspan.tasks.quality.data_gates import check_dataset
from factspan.tasks.quality.detector_gates import check_verdicts
from factspan.tasks.retrieval.retriever import Evidence, Retriever
from factspan.tasks.verdicts import Verdict


@pytest.fixture
def rerun(tmp_path, script, server):
    """Makes a good run. The function that it returns makes another, and gives the checks that failed in it."""
    first = run_experiment(experiment(tmp_path)).run_id
    scores = rows("from scores")
    assert scores

    def run(stops, **sections):
        if stops:
            with pytest.raises(RunError, match="Stopped by the"):
                run_experiment(experiment(tmp_path, **sections))
            assert rows("from scores") == scores
            assert rows("select distinct run_id from leaderboard") == [(first,)]
        else:
            assert run_experiment(experiment(tmp_path, **sections)).warnings
        assert rows("from scores where run_id = $first", first=first) == scores
        assert rows("select status from runs") == [("published",), ("failed" if stops else "published",)]
        return rows("select stage, subject, check_name from gate_results where not passed")

    return run


def scored():
    return {name for (name,) in rows("select detector from leaderboard where kind in ('prompt', 'pipeline')")}


def test_the_claims_gate_stops_a_repeated_claim(rerun, monkeypatch):
    decidable = recipe.decidable
    monkeypatch.setattr(recipe, "decidable", lambda claims: [*decidable(claims), replace(claims[0], id="again")])
    assert rerun(stops=True) == [("claims", "run", "texts_are_unique")]


def with_gold(dataset, **changes):
    return Dataset(dataset.items, [replace(dataset.gold[0], **changes), *dataset.gold[1:]])


def test_the_dataset_gate_stops_an_offset_that_is_off_by_one(rerun, monkeypatch):
    build = Recipe.build
    monkeypatch.setattr(Recipe, "build", lambda self, lake: with_gold(build(self, lake), start=1))
    assert rerun(stops=True) == [("dataset", "run", "offsets_cut_out_their_claim")]


def test_the_evidence_gate_holds_back_a_search_that_finds_nothing(rerun, monkeypatch):
    monkeypatch.setattr(Retriever, "retrieve", lambda self, searches: [Evidence() for _ in searches])
    corpus = {"name": "trial", "add": [str(SAMPLE / "pages.jsonl")]}
    assert rerun(stops=False, detectors=["evidence"], corpus=corpus) == [("evidence", "evidence", "evidence_rate")]
    assert scored() == {"first/fact", "first/v1"}


def test_the_completions_gate_holds_back_only_the_unreadable_cell(rerun, script):
    script.reply = lambda model, prompt: "No idea."
    assert rerun(stops=False, prompts=["fact", "v1", "v3"]) == [("completions", "first/v3", "parse_rate")]
    assert scored() == {"first/fact", "first/v1"}
    assert rows("select status, count(*) from verdicts where detector = 'first/v3' group by all") == [
        ("unparseable", 8)
    ]


def test_the_verdicts_gate_holds_back_a_span_past_the_end(rerun, monkeypatch):
    parse = prompted.parse

    def overshoot(item, reply, task):
        verdict = parse(item, reply, task)
        return replace(verdict, hallucinated=True, hard_labels=(Span(0, 999),)) if task == "mark" else verdict

    monkeypatch.setattr(prompted, "parse", overshoot)
    assert rerun(stops=False) == [
        ("verdicts", "first/v1", "spans_lie_in_their_text"),
        ("verdicts", "first/vote", "quorum_is_reachable"),
    ]
    assert scored() == {"first/fact"}


def test_the_marts_gate_stops_scores_that_lose_rows(rerun, monkeypatch):
    read = sql.read
    lossy = "from ({}) where item_id <> 'a00001'"
    monkeypatch.setattr(
        sql, "read", lambda name: lossy.format(read(name)) if name == "marts/claim_outcomes" else read(name)
    )
    assert ("marts", "run", "one_outcome_per_claim") in rerun(stops=True)


def recased(dataset):
    texts = [item.text.partition(" while ") for item in dataset.items]
    items = [
        replace(item, text=a + joint + b[0].swapcase() + b[1:])
        for item, (a, joint, b) in zip(dataset.items, texts, strict=True)
    ]
    return Dataset(items, dataset.gold)


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        (lambda good: Dataset(good.items[1:], good.gold[2:]), "size_is_as_asked"),
        (lambda good: Dataset([good.items[1], *good.items[1:]], good.gold), "item_ids_are_unique"),
        (lambda good: Dataset(good.items, good.gold[1:]), "items_have_two_claims"),
        (lambda good: with_gold(good, is_false=not good.gold[0].is_false), "combinations_are_balanced"),
        (lambda good: with_gold(good, is_false=not good.gold[0].is_false), "labels_match_fever"),
        (lambda good: with_gold(good, source_id=good.gold[5].source_id), "no_claim_is_used_twice"),
        (lambda good: with_gold(good, end=good.gold[0].end + 1), "offsets_cut_out_their_claim"),
        (recased, "second_claims_are_cased_rightly"),
    ],
)
def test_each_dataset_check_can_fail(lake, fault, check):
    source = Recipe.read(LuciferSettings(fever=str(SAMPLE / "claims.jsonl"), size=16))
    results = check_dataset(fault(source.build(lake)), source.claims, source.settings, 0.9)
    assert check in [result.check_name for result in results if not result.passed]


@pytest.mark.parametrize(
    ("verdicts", "check"),
    [
        ([], "one_verdict_per_item"),
        ([Verdict("2", "no_claims")], "one_verdict_per_item"),
        ([Verdict("1", "fine")], "statuses_are_known"),
        ([Verdict("1", "truncated", hallucinated=False)], "flag_agrees_with_status_and_spans"),
        ([Verdict("1", "ok", 1.0, True)], "flag_agrees_with_status_and_spans"),
        ([Verdict("1", "ok", float("nan"), False)], "probabilities_are_valid"),
    ],
)
def test_each_verdict_check_can_fail(verdicts, check):
    results = check_verdicts("d", [Item("1", "Ann sings.")], verdicts)
    assert check in [result.check_name for result in results if not result.passed]
