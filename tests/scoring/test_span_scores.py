import json

import numpy as np
import pytest
from builders import jsonl, publish, rows
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from factspan import api
from factspan.cli.main import main
from factspan.tasks.scoring.votes import Vote
from factspan.warehouse.span_metrics import iou, spearman

SPANS = st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20), st.sampled_from([0, 0.2, 0.5, 1])), max_size=5).map(
    lambda spans: [(min(a, b), max(a, b), prob) for a, b, prob in spans]
)
GOLD = [
    {"id": "a", "lang": "EN", "model_input": "?", "model_output_text": "0123456789", "hard_labels": [[2, 6]]},
    {"id": "b", "lang": "ES", "model_input": "?", "model_output_text": "0123456789", "hard_labels": []},
]


@given(SPANS, SPANS)
def test_the_measures_equal_those_over_sets_and_vectors_of_characters(gold, found):
    a, b = ({place for start, end, _ in spans for place in range(start, end)} for spans in (gold, found))
    assert iou(*([span[:2] for span in spans] for spans in (gold, found))) == (len(a & b) / len(a | b) if a | b else 1)
    vectors = [
        [next((prob for start, end, prob in spans[::-1] if start <= place < end), 0) for place in range(20)]
        for spans in (gold, found)
    ]
    constant = [len(set(vector)) == 1 for vector in vectors]
    expected = float(all(constant)) if any(constant) else spearmanr(*vectors).statistic
    assert spearman(gold, found, 20) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("lang", "whole", "nothing", "half"),
    [
        ("en", (0.288734, 0), (0.04, 0), (0.290916, 0.226775)),
        ("es", (0.138857, 0.04), (0.16, 0.04), (0.186562, 0.326932)),
        ("zh", (0.460416, 0), (0.06, 0), (0.341936, 0.140517)),
    ],
)
def test_the_official_scorers_values(shared, tmp_path, lang, whole, nothing, half):
    gold = shared / f"data/mushroom/val/mushroom.{lang}-val.v2.extra.jsonl"
    sizes = {row["id"]: len(row["model_output_text"]) for row in map(json.loads, gold.read_text().splitlines())}
    file = jsonl(tmp_path / "half.jsonl", [{"id": key, "hard_labels": [[n // 2, n]]} for key, n in sizes.items()])
    found = {it.system: (round(it.iou, 6), round(it.spearman, 6)) for it in api.score(file, gold.parent)}
    assert found == {"predictions": half, "mark_all": whole, "mark_nothing": nothing}


def test_the_official_values_for_a_participants_file(shared, capsys):
    folder = shared / "data/mushroom"
    assert main(["score", str(folder / "en-val.predictions.jsonl"), "--gold", str(folder / "val")]) == 0
    assert "0.197219  0.009610" in capsys.readouterr().out


def test_missing_hard_labels_are_the_soft_ones_above_a_half(tmp_path):
    soft = [
        {"start": 2, "end": 4, "prob": 0.6},
        {"start": 4, "end": 5, "prob": 0.9},
        {"start": 5, "end": 9, "prob": 0.5},
    ]
    predictions = jsonl(tmp_path / "p.jsonl", [{"id": "a", "soft_labels": soft}, {"id": "b", "soft_labels": []}])
    scores = api.score(predictions, jsonl(tmp_path / "gold.jsonl", GOLD))
    assert {it.lang: it.iou for it in scores if it.system == "predictions"} == {"en": 0.75, "es": 1, "all": 0.875}


@pytest.mark.parametrize(
    ("prediction", "message"),
    [
        ({"id": "z", "hard_labels": []}, "the gold lacks 1 of the ids, such as 'z'"),
        ({"id": "a"}, "line 1: a row needs `hard_labels` or `soft_labels`"),
        ({"id": "a", "hard_labels": [[5, 2]]}, "ends before it starts"),
        ({"id": "a", "hard_labels": [[5, 11]]}, "ends at 11, and its text has 10 characters"),
        ({"id": "a", "soft_labels": [{"start": 0, "end": 1, "prob": 7}]}, "less than or equal to 1"),
    ],
)
def test_a_bad_prediction_is_named(tmp_path, prediction, message):
    with pytest.raises(api.InputError, match=message):
        api.score(jsonl(tmp_path / "p.jsonl", [prediction]), jsonl(tmp_path / "gold.jsonl", GOLD))


def test_leaving_out_a_row_of_a_language_is_refused(tmp_path):
    gold = jsonl(tmp_path / "gold.jsonl", [*GOLD, {**GOLD[0], "id": "c"}])
    with pytest.raises(api.InputError, match="1 of the gold's ids have no row, such as 'c'"):
        api.score(jsonl(tmp_path / "p.jsonl", [{"id": "a", "hard_labels": []}]), gold)


def test_a_character_vote_equals_a_count_for_each_character(lake):

    chance, items = np.random.default_rng(0), [api.Item(f"{number:03}", "😀" * 12) for number in range(200)]

    def verdict(item):
        spans = [api.Span(*sorted(chance.choice(13, 2, replace=False).tolist())) for _ in range(chance.integers(4))]
        return api.Verdict(item.id, "error") if chance.random() < 0.25 else api.Verdict(item.id, "ok", 1, True, spans)

    verdicts = {name: [*map(verdict, items)] for name in ("a", "b", "c", "d", "held")}
    votes = [Vote(rule, None, None, list(verdicts), rule, 3) for rule in ("answered", "all")]
    publish(lake, [(item, []) for item in items], verdicts, votes, held_back=["held"])

    found = rows("select detector, item_id, status, score, hard_labels, soft_labels from vote_verdicts")
    assert len(found) == 400
    for rule, item_id, status, score, hard, soft in found:
        ballots = [it.hard_labels for name in "abcd" if (it := verdicts[name][int(item_id)]).status == "ok"]
        if len(ballots) < 3:
            assert (status, score, hard, soft) == ("no_quorum", None, [], [])
            continue
        counts = [sum(any(it.start <= place < it.end for it in spans) for spans in ballots) for place in range(12)]
        shares = [count / (4 if rule == "all" else len(ballots)) for count in counts]
        assert [sum(it["prob"] for it in soft if it["start"] <= place < it["end"]) for place in range(12)] == shares
        assert [n for it in hard for n in range(it["start"], it["end"])] == [n for n in range(12) if shares[n] > 0.5]
        assert (status, score) == ("ok", max(shares))
