"""Each example query, on two nights whose answers can be counted."""

import pytest
from builders import jsonl, model_folder, publish, rows
from nights import answers, day, nightly, write_logs

from factspan import api, sql
from factspan.api import ClaimVerdict, Span, Verdict
from factspan.flows.main import backfill
from factspan.tasks.verdicts import Passage, Probabilities

CLAIMS = f"{__name__}:Claims"


class Claims:
    def detect(self, items):
        return [self._verdict(item.id, len(item.text), "wrong" in item.text) for item in items]

    def _verdict(self, item_id, end, is_wrong):
        probs, evidence = Probabilities(1.0 - is_wrong, float(is_wrong), 0), (Passage("Page", 0, "It is right.", "r"),)
        claim = ClaimVerdict(0, end, "contradicted" if is_wrong else "supported", probs, evidence)
        return Verdict(item_id, "ok", float(is_wrong), is_wrong, (Span(0, end),) * is_wrong, (), (claim,))


def example(name, *columns):
    table = api.query(sql.read(f"examples/{name}"))
    return [tuple(row[table.columns.index(column)] for column in columns) for row in table.rows]


def test_there_are_ten_and_each_runs_on_an_empty_warehouse(lake):
    publish(lake)
    assert len([api.query(file.read_text()) for file in (sql.FOLDER / "examples").glob("*.sql")]) == 10


def test_each_gives_what_can_be_counted(tmp_path, script, server):
    # Of 20 anchors, 10 hold a false claim. Claims finds 9 of them, and the model, which echoes its text, none.
    seconds = ["It is wrong"] * 9 + ["It is false"] + ["It is right"] * 10
    anchors = [
        {
            "text": f"Town {n} exists. {it}.",
            "claim1": f"Town {n} exists",
            "claim2": it,
            "combination": "TT" if n > 9 else "TF",
        }
        for n, it in enumerate(seconds)
    ]
    for number in (1, 2):
        write_logs(tmp_path, number, answers(number, 10, number))
    data, models = {"file": str(jsonl(tmp_path / "anchors.jsonl", anchors))}, [model_folder(tmp_path, "m")]
    with pytest.raises(api.RunError):
        backfill(nightly(tmp_path, data=data, models=models, prompts=["fact"], detectors=[CLAIMS]), day(1), day(3))

    board = {name: rest for name, *rest in example("leaderboard", "detector", "claim_accuracy", "is_worse_than_best")}
    assert (board["flag_nothing"], board["flag_everything"]) == ([0.75, False], [0.25, True])
    assert example("model_by_prompt", "prompt", "m") == [("fact", 0.75)]
    assert (CLAIMS, 0, 1) in example("by_combination", "detector", "TF", "TT")
    assert example("missed_or_misjudged", "detector", "cause", "claim_count") == [(CLAIMS, "unknown", 10)]
    assert example("failed_gates", "check_name") == [("logs_are_found",)]
    trend = example("trend", "detector", "group_value", "flagged_rate", "week_rate", "alarm")
    assert [row[2:] for row in trend if row[:2] == (CLAIMS, "a")] == [(0.1, 0.1, False), (0.2, 0.15, False)]
    worst = example("worst_spans", "claim", "passage")
    assert (len(worst), worst[0]) == (11, ("Answer 0 of a on day 2 is wrong.", "It is right."))
    assert example("disagreements", "flagged_by", "passed_by") == [([CLAIMS], ["m/fact"])] * 11
    assert example("tokens_and_time", "reply_count", "prompt_tokens") == [(40, 40)]
    lineage = example("lineage", "claim_accuracy", "correct", "completion", "best_passages")
    assert {row[0] for row in lineage} == {sum(row[1] for row in lineage) / 40} == {0.75}
    assert all(completion or passages for *_, completion, passages in lineage)
    assert rows("select count(*) from nights") == [(2,)]
