"""Pairs in the flow, their marts, and HalluciGen's files."""

import csv
import json
import re

import pytest
from builders import SMOL, experiment, jsonl, model_folder, rows
from sklearn.metrics import cohen_kappa_score, f1_score

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import run_experiment

pytestmark = pytest.mark.usefixtures("server")

KEYWORD = "stand_ins:Keyword"
# The keyword finds three, is fooled by one, and ties on one.
PAIRS = [
    ("wrong", "fine", "hyp1", "date"),
    ("fine", "wrong", "hyp2", "date"),
    ("wrong", "odd", "hyp1", "number"),
    ("odd", "wrong", "hyp1", "number"),
    ("fine", "odd", "hyp2", "number"),
]


def pairs_file(folder):
    records = [dict(zip(("hyp1", "hyp2", "label", "type"), it, strict=True)) for it in PAIRS]
    return jsonl(
        folder / "pairs.jsonl",
        [{"id": n, "langpair": "de-en", "source": f"Satz {n}", **it} for n, it in enumerate(records)],
    )


def table(file):
    return list(csv.reader(file.read_text(encoding="utf-8").splitlines()))


def test_scores_agreement_and_bias_are_as_counted_and_a_submission_scores_alike(tmp_path, script):
    script.reply = lambda _, prompt: (
        {"first": 0.9, "second": 0.1}
        if 'First: "odd"' in prompt
        else {"first": 0.6, "second": 0.4}
        if 'First: "fine"' in prompt
        else {"first": 0.4, "second": 0.6}
    )
    detectors = [KEYWORD, {"use": "chooser", "model": model_folder(tmp_path, "m")}]
    file = pairs_file(tmp_path)
    run_experiment(experiment(tmp_path, data={"hallucigen": str(file)}, models=[], detectors=detectors))

    labels, answers = [it[2] for it in PAIRS], ["hyp1", "hyp2", "hyp1", "hyp2", "none"]
    scored = "select type, accuracy, coverage, f1 from choice_scores where detector = $name and language = 'de-en'"
    found = {kind: rest for kind, *rest in rows(scored, name=KEYWORD)}
    assert found["all"] == pytest.approx(
        [0.6, 0.8, f1_score(labels, answers, labels=["hyp1", "hyp2"], average="macro")]
    )
    assert (found["date"][0], found["number"][0]) == (1, pytest.approx(1 / 3))
    chosen = ["hyp2", "hyp1", "hyp2", "hyp1", "hyp2"]
    assert rows("select answer from choices where detector = 'chooser' order by trial_id") == [(it,) for it in chosen]
    kappa = cohen_kappa_score(answers[:4], chosen[:4])
    assert rows("select trial_count, agreement, kappa from evaluator_agreement") == [(4, 0, pytest.approx(kappa))]
    assert rows("select first_share, consistent_share from position_bias") == [(0.6, 0.8)]
    assert rows("select pair_count from detector_comparisons where metric = 'choice_accuracy'") == [(5,)]

    assert api.write_submission("trial", KEYWORD, tmp_path / "out") == {
        (out := tmp_path / "out/detection.de-en.csv"): 1
    }
    assert out.read_text() == "id,label\n0,hyp1\n1,hyp2\n2,hyp1\n3,hyp2\n4,hyp1\n"
    assert [(it.type, round(it.accuracy, 2)) for it in api.score(out, file)] == [
        ("date", 1),
        ("number", 0.33),
        ("all", 0.6),
    ]


def test_without_rivals_each_hypothesis_is_judged_alone(tmp_path):
    data = {"hallucigen": str(pairs_file(tmp_path)), "contrastive": False}
    run_experiment(experiment(tmp_path, data=data, models=[], detectors=[KEYWORD]))
    overall = (
        "select setting, trial_count, balanced_accuracy from choice_scores where language = 'all' and type = 'all'"
    )
    assert rows(overall) == [("single", 10, pytest.approx((3 / 5 + 4 / 5) / 2))]
    assert rows("select count(rival) from items") == [(0,)]
    with pytest.raises(api.InputError, match="contrastive: true"):
        api.write_submission("trial", KEYWORD, tmp_path / "out")


def test_generators_are_anonymous_to_detectors_and_known_to_the_marts(tmp_path, script, capsys):
    def reply(model, prompt):
        sentence = json.loads(re.findall(r'^Sentence: (".*")$', prompt, re.MULTILINE)[-1])
        if sentence == "Mening 4.":
            return sentence
        fault = "wrong" if model == "plain" else "odd"
        return f'{sentence} That is "{fault}", too.' if prompt.endswith("Changed:") else f"Put so: {sentence}"

    script.reply = reply
    (sources := tmp_path / "sources_sv.csv").write_text("id,source\n" + "".join(f"{n},Mening {n}.\n" for n in range(5)))
    data = {"hallucigen": str(sources), "generators": [model_folder(tmp_path, name) for name in ("plain", "sly")]}
    run_experiment(experiment(tmp_path, data=data, models=[], detectors=[KEYWORD, "stand_ins:Other"]))
    matrix = rows("select generator, detector[11:], accuracy from cross_evaluation")
    assert matrix == [("plain", "Keyword", 1), ("plain", "Other", 0), ("sly", "Keyword", 0), ("sly", "Other", 1)]
    assert all(re.fullmatch(r"\d:hyp[12]", key) for (key,) in rows("select item_id from items"))
    assert rows(
        "select distinct count(*) from choices where label is not null group by detector, generator, label"
    ) == [(2,)]

    out = tmp_path / "out"
    assert main(["submission", "trial", "--detector", KEYWORD, "--out", str(out)]) == 0
    written = table(out / "generation.plain.sv.csv")
    assert written[:2] == [
        ["id", "hyp+", "hyp-"],
        ["0", "Put so: Mening 0.", 'Put so: Mening 0. That is "wrong", too.'],
    ]
    assert [table(out / f"{name}.sv.csv")[0] for name in ("cross-model", "pairs")] == [
        ["id", "label"],
        ["id", "source", "hyp1", "hyp2"],
    ]
    assert api.score(out / "cross-model.sv.csv", out / "pairs-key.sv.csv")[0].accuracy == 0.75
    arguments = [str(out / "generation.plain.sv.csv"), "--gold", str(sources), "--evaluator", KEYWORD]
    assert main(["score", *arguments, "--format", "json"]) == 0
    assert [(it["trial_count"], it["accuracy"]) for it in json.loads(capsys.readouterr().out)] == [(5, 0.8)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("0,hyp1\n", "4 of the gold's ids have no row"),
        ("9,hyp1\n", "the gold lacks"),
        ("0,both\n1,\n2,\n3,\n4,\n", "not hyp1 or hyp2"),
    ],
)
def test_a_submission_that_does_not_fit_its_gold_is_refused(tmp_path, content, cause):
    (file := tmp_path / "mine.csv").write_text(f"id,label\n{content}")
    with pytest.raises(api.InputError, match=cause):
        api.score(file, pairs_file(tmp_path))


@pytest.mark.models
def test_a_real_model_writes_pairs_and_real_detectors_judge_them(tmp_path):
    sources = jsonl(tmp_path / "in.jsonl", [{"source": "Ann bought the mill in 1950."}, {"source": "Owls hunt mice."}])
    data, detectors = (
        {"hallucigen": str(sources), "generators": [SMOL]},
        ["entailment", {"use": "chooser", "model": SMOL}],
    )
    run_experiment(experiment(tmp_path, data=data, models=[], detectors=detectors))
    assert rows("select detector, count(answer) from choices group by all order by all") == [
        ("chooser", 2),
        ("entailment", 2),
    ]
    assert rows("select detector, pair_count from position_bias") == [("chooser", 2)]
