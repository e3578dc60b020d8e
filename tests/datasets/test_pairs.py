"""Reading, building, gating and breaking pairs. The writer is scripted, and NLI is the real model."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from builders import jsonl, model_folder

from factspan import api
from factspan.api import Verdict
from factspan.cli.main import main
from factspan.tasks.datasets.hallucigen.breaking import independent_validity
from factspan.tasks.datasets.hallucigen.building import _is_rewording
from factspan.tasks.datasets.hallucigen.files import read_pairs
from factspan.tasks.datasets.hallucigen.pairs import Row, dataset_of
from factspan.tasks.datasets.hallucigen.sets import PairRecipeSettings, PairSet
from factspan.tasks.datasets.hallucigen.tricks import double_negations, slight_additions
from factspan.tasks.quality.built_gates import check_pairs


@pytest.mark.parametrize(
    ("pattern", "count", "hypotheses", "languages"),
    [
        ("hallucigen/*/trial*", 76, 2, {"en", "sv", "de-en", "en-de", "en-fr", "fr-en"}),
        ("hallucigen/*/test_detection*", 638, 2, {"en", "sv", "de-en", "en-de", "en-fr", "fr-en"}),
        ("hallucigen/*/test_generation*", 595, 0, {"en", "sv", "de-en", "en-de", "en-fr", "fr-en"}),
        ("shroom2024/*", 1000, 1, {"en"}),
        ("aces/*", 40, 2, {"en-fr"}),
    ],
)
def test_the_published_files_are_read(shared, pattern, count, hypotheses, languages):
    rows = read_pairs(sorted((shared / "data").glob(pattern)))
    assert (len(rows), {len(row.hypotheses) for row in rows}) == (count, {hypotheses})
    assert {row.language for row in rows} == languages
    assert all((row.wrong is None) == ("test_" in pattern) for row in rows)


def test_the_label_names_the_wrong_hypothesis_and_no_item_shows_it(tmp_path):
    (file := tmp_path / "mine_sv.csv").write_text(
        "Pairs\nID;Source;Hyp1;Hyp2;Label\n7;s;a;b;HYP2\n", encoding="utf-8-sig"
    )
    [row] = read_pairs([file])
    assert (row.language, row.plus, row.minus) == ("sv", "a", "b")
    assert dataset_of([row]).items == dataset_of([replace(row, wrong=(True, False), type="date")]).items


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hyp2": ""}, "one of hyp1, hyp2 is empty"),
        ({"label": "first"}, "must be hyp1 or hyp2"),
        ({"source": " "}, "`source` is missing"),
        ({"span": [0, 9]}, "does not lie in a wrong hypothesis"),
    ],
)
def test_a_broken_row_is_named(tmp_path, fields, cause):
    file = jsonl(tmp_path / "in.jsonl", [{"source": "s", "hyp1": "a", "hyp2": "b", "label": "hyp1"} | fields])
    with pytest.raises(api.InputError, match=cause):
        read_pairs([file])


def write(_, prompt):
    sentence = json.loads(re.findall(r'^Sentence: (".*")$', prompt, re.MULTILINE)[-1])
    if prompt.endswith("Changed:"):
        return sentence.replace("the mill", "the wooden mill")
    name, year = re.fullmatch(r"(\w+) bought the mill in (\d+)\.", sentence).groups()
    # One rewording loses the meaning.
    return f"In {year}, {name} burnt the mill." if name == "Ann" else f"In {year}, the mill was bought by {name}."


@pytest.fixture
def recipe(tmp_path, script):
    script.reply = write
    names = ["Ann", "Bodil", "Cyrus", "Dora", "Emil", "Frida", "Gustav", "Hedda"]
    file = jsonl(
        tmp_path / "in.jsonl", [{"text": f"{it} bought the mill in {1950 + n}."} for n, it in enumerate(names)]
    )
    return {"sentences": str(file), "size": 3, "types": ["date", "antonym"], "model": model_folder(tmp_path, "m")}


@pytest.mark.models
def test_built_pairs_are_valid_and_each_gate_can_fail(recipe, lake):
    data = PairSet.read(PairRecipeSettings(**recipe))
    rows = data.pairs(lake)
    assert sorted(Counter(row.type for row in rows).values()) == [1, 2] and data.pairs(lake) == rows
    for row in rows:
        assert "Ann" not in row.source and "was bought by" in row.plus
        assert re.fullmatch(r"19\d\d" if row.type == "date" else "sold", row.minus[row.span.start : row.span.end])

    def failed(rows):
        return {result.check_name for result in check_pairs(data, data.dataset_of(rows), lake) if not result.passed}

    assert failed(rows) == set()
    swapped = [row.paired(row.minus, row.plus, span=None) for row in rows]
    assert failed(swapped) == {"right_hypotheses_are_entailed", "wrong_hypotheses_are_not", "positions_are_balanced"}
    copies = [replace(rows[0].paired(rows[0].source, rows[0].minus, bool(n % 2)), id=str(n)) for n in range(4)]
    assert failed(copies) == {"size_is_as_asked", "no_source_is_used_twice", "source_and_hypotheses_differ"}


@pytest.mark.models
def test_a_model_makes_the_types_that_no_rule_does_and_too_few_pairs_are_an_error(recipe):
    [row] = api.build_hallucigen(**recipe | {"size": 1, "types": ["addition"]})
    assert row.minus[row.span.start : row.span.end] == "wooden"
    with pytest.raises(api.RunError, match="Only 0 of 1 pairs"):
        api.build_hallucigen(**recipe | {"size": 1, "types": ["gender"]})


class Overlap:
    def detect(self, items):
        unshared = [len(set(item.text.split()) - set(item.source[0].split())) for item in items]
        return [Verdict(item.id, "ok", count / 20, False) for item, count in zip(items, unshared, strict=True)]


@pytest.mark.models
def test_the_breaker_finds_a_valid_pair_that_fools_its_target(tmp_path, capsys):
    pair = {"source": "Ann bought the mill in 1950.", "hyp+": "The mill was bought by Ann in 1950."}
    file = jsonl(tmp_path / "in.jsonl", [pair | {"hyp-": "The mill was never once bought by Ann in 1950."}])
    assert main(["break", str(file), "--detector", f"{__name__}:Overlap"]) == 0
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    assert "from 100.0% to 0.0%" in printed.err
    assert found["hyp+"] == "It would be a mistake to say that the mill was not bought by Ann in 1950."
    assert found[found["label"]] == found["hyp-"]
    assert len(set(found["hyp-"].split()) - set(pair["source"].split())) == 1


def test_the_breakers_wordings_keep_or_add_to_the_meaning():
    assert [*double_negations("The mill was bought by Ann.")] == [
        "It is not false that the mill was bought by Ann.",
        "It would be a mistake to say that the mill was not bought by Ann.",
    ]
    assert [*double_negations("Ann is not here.")] == ["It is not false that Ann is not here."]
    changes = [
        it
        for text in ("Ann visited Oslo.", "It was closed in May.", "Ann is a cellist.")
        for it in slight_additions(text)
    ]
    assert [(text, text[span.start : span.end]) for _, text, span in changes] == [
        ("Ann visited Oslo again.", "again"),
        ("It was partly closed in May.", "partly"),
        ("It was briefly closed in May.", "briefly"),
    ]


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("In 1950, the mill was bought by Ann Lee.", True),
        ("In 1950, the miller Ann Lee got it.", False),
        ("Ann Lee, a miller, got it in 1950.", False),
        ("Annie Lee got the mill in 1950.", False),
    ],
)
def test_a_rewording_that_says_more_about_a_name_is_not_kept(text, is_kept):
    assert _is_rewording(Row("1", "en", "Ann Lee bought the mill in 1950."), text) == is_kept


def test_validity_is_never_judged_by_the_targets_own_model(lake):
    def referee(methods, language):
        validity = independent_validity(lake, methods, [Row("1", language, "s")])
        return validity and validity._referees[language == "en"]._scorer._checkpoint.model.split("/")[1][:16]

    assert referee({"entailment"}, "en") == "DeBERTa-v3-large"
    assert referee({"evidence"}, "en") == referee({"chooser"}, "sv") == "mDeBERTa-v3-base"
    assert referee({"entailment"}, "de-en") is referee({"cascade", "evidence", "tagger"}, "en") is None
