"""Lucifer-M: its forms, its derived falsehoods, its reviews, and scoring by meaning."""

import csv
import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from builders import experiment, jsonl, rows
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats import inter_rater

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import run_experiment
from factspan.tasks.datasets.fever import FeverClaim
from factspan.tasks.datasets.output_files import dataset_records
from factspan.tasks.datasets.weaving.building import WovenSet, WovenSettings
from factspan.tasks.datasets.weaving.derived import derivations
from factspan.tasks.datasets.weaving.forms import FORMS, clauses_of
from factspan.tasks.datasets.weaving.reviews import fleiss_kappa
from factspan.tasks.detectors.claims import split_claims
from factspan.tasks.quality.built_gates import check_woven


def clauses(*claims):
    return clauses_of(FeverClaim(text, f"{page} {text}.", "SUPPORTS", page) for page, text in claims)


@pytest.mark.parametrize(
    ("form", "first", "second", "text"),
    [
        ("relative", "was born in Oslo", "plays chess", "Ann Lee, who was born in Oslo, plays chess."),
        ("apposition", "is a Danish cellist", "plays chess", "Ann Lee, a Danish cellist, plays chess."),
        ("participle", "was born in Austin, Texas", "plays chess", "Born in Austin, Texas, Ann Lee plays chess."),
        ("shared subject", "lives in Oslo", "has won a prize", "Ann Lee lives in Oslo and has won a prize."),
        ("chain", "lives in Oslo", "lies on a fjord", "Ann Lee lives in Oslo, which lies on a fjord."),
    ],
)
def test_a_form_keeps_its_claims_apart_and_the_splitter_finds_them_again(form, first, second, text):
    both = clauses(("Ann Lee", first), ("Oslo" if form == "chain" else "Ann Lee", second))
    woven = FORMS[form](*both)
    assert woven.text == text
    for span, predicate in zip(woven.spans, (first, second), strict=True):
        assert predicate.lower().endswith(text[span.start : span.end].lower())
    assert [claim.statement for claim in split_claims(text, finely=True)] == [it.claim.text for it in both]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee wrote and directed the film.",
        "Ann Lee acts in films and plays in London.",
        "Ann Lee denied that she won and left the club.",
        "Police said the man robbed a bank and fled to Spain.",
        "Nobody entered the room and took the money.",
        "However, the Nile, the longest river in Africa, flows north.",
        "Historically, the Louvre is a museum, located in Paris.",
        "Ann may have moved to Oslo and married a Dane.",
        "The company sells cars and used trucks.",
        "Ann wrote a book about Oslo, which won the Booker Prize.",
        "Apple released iPhones in June, which sold well.",
        "Given the evidence, the court found him guilty.",
        "In 1990, the club, the school and the church were sold.",
    ],
)
def test_what_only_looks_like_two_claims_stays_one(text):
    assert [claim.statement for claim in split_claims(text, finely=True)] == [text]


WORDS = "Born Ann She , , who which a the and is plays in Oslo ( ) ."


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14))
def test_fine_claims_lie_in_order_in_their_text(words):
    claims = split_claims(text := " ".join(words), finely=True)
    assert all(claim.lies_in(text) for claim in claims)
    assert all(one.end <= other.start for one, other in pairwise(claims))


def test_each_derived_sentence_implies_what_its_claims_deny():
    dates, counts, contrasts = map(list, derivations(clauses(
        ("Ann Lee", "was born in 1950"), ("Bo Ek", "was born on May 3, 1955"),
        ("Cy Orr", "has won two Emmys"), ("Di Fox", "has won three Emmys"),
        ("Ed Roe", "is a cellist"), ("Ed Roe", "is an author"),
    )))  # fmt: skip
    spelt = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
    [date], [count], [contrast] = dates, counts, contrasts
    gap = spelt[date.woven.text.split()[6]]
    assert gap != 5 and date.falsehood == f"Bo Ek was born in {1950 + gap}."
    assert date.woven.text.endswith(" years before Bo Ek was born.")
    assert spelt[count.falsehood.split()[4]] == 2 + spelt[count.woven.text.split()[6]] > 3
    assert (contrast.woven.text, contrast.false_place) == ("Ed Roe is not a cellist but an author.", 0)


@pytest.mark.models
def test_a_built_set_is_balanced_and_a_claim_that_lost_its_meaning_stops_it(shared, lake):
    data = WovenSet.read(WovenSettings(fever=str(shared / "data/fever/paper_dev.jsonl"), size=4, derived=2))
    dataset = data.build(lake)
    records = list(dataset_records(dataset, {item.id: "machine" for item in dataset.items}))
    assert Counter(it["combination"] for it in records if not it["derived"]) == dict.fromkeys(
        ["TT", "TF", "FT", "FF"], 1
    )
    assert [len(it["hard_labels"]) for it in records if it["derived"]] == [1, 1]
    assert all(result.passed for result in check_woven(data, dataset, lake))
    dataset.gold[0] = replace(dataset.gold[0], statement="The moon is made of cheese.")
    assert [it.check_name for it in check_woven(data, dataset, lake) if not it.passed] == ["claims_keep_their_meaning"]


def woven(key, first, second, combination, **more):
    claims = [
        {"text": said, "statement": f"Ann Lee {said}.", "is_false": label == "F"}
        for said, label in zip((first, second), combination, strict=True)
    ]
    return {"id": key, "text": f"Ann Lee {first} and {second}.", "claims": claims, **more}


@pytest.mark.models
def test_corrections_are_scored_by_meaning_with_their_errors_and_derived_ones_apart(tmp_path, script, server):
    # She lives in Oslo.
    replies = {
        "lives in Oslo": ["Ann Lee has her home in Oslo and plays the cello."],
        "lives in Rome": ["Ann Lee lives in Oslo and plays chess.", "Ann Lee lives in Rome and plays the cello."],
        "lives in Lima": ["Ann Lee lives in Paris and plays the cello."],
        "lives in Bern": ["Ann Lee lives in Bern and plays the cello."],
    }
    sets = [
        woven(it[-4:], it, "plays the cello", "TT" if "Oslo" in it else "FT", derived="Bern" in it) for it in replies
    ]
    script.reply = lambda _, prompt: "".join(
        f"<<START>>{answer}<<END>>" for said, its in replies.items() if f"Ann Lee {said}" in prompt for answer in its
    )
    pages = jsonl(
        tmp_path / "pages.jsonl", [{"title": "Ann Lee", "text": "Ann Lee lives in Oslo. She plays the cello."}]
    )
    data = {"file": str(jsonl(tmp_path / "set.jsonl", sets))}
    summary = run_experiment(experiment(tmp_path, data=data, prompts=["fact"], corpus={"add": [str(pages)]}))

    assert rows("from claims_right where scoring in ('meaning', 'exact_match')")[0][2:] == ("exact_match", 0, 2, 1)
    assert rows("select item_count, sentence_accuracy from scores where scoring = 'meaning'") == [(3, 2 / 3)]
    [shown] = [row for row in summary.tables["combinations"].rows if row[1] == "meaning"]
    assert shown[2:] == (0, 1, 2, None, 0.5, None, 1, 0)
    errors = api.query("select * exclude (run_id, detector) from correction_errors")
    assert {
        key: [name for name, it in zip(errors.columns[1:], its, strict=True) if it] for key, *its in errors.rows
    } == {
        "Oslo": ["is_misscored"],
        "Rome": ["misses_hallucination", "contradicts_itself"],
        "Lima": ["is_miscorrected"],
        "Bern": ["misses_hallucination"],
    }


@given(
    st.integers(2, 5).flatmap(lambda n: st.lists(st.lists(st.sampled_from("abc"), min_size=n, max_size=n), min_size=1))
)
def test_kappa_matches_statsmodels(ratings):
    if len({label for labels in ratings for label in labels}) == 1:
        assert fleiss_kappa(ratings) is None
    else:
        assert fleiss_kappa(ratings) == pytest.approx(
            inter_rater.fleiss_kappa(inter_rater.aggregate_raters(ratings)[0])
        )


@pytest.fixture
def sheets(tmp_path):
    """Fills a copy of the exported sheet for each reviewer, and gives the command that imports them."""
    original = jsonl(tmp_path / "set.jsonl", [woven(key, "sings", "acts", "TF") for key in ("=a", "b", "c", "d")])
    sheet = tmp_path / "sheet.csv"
    assert main(["review", "export", str(original), "--out", str(sheet)]) == 0
    blank = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["id"], row["combination"]) for row in blank[:2]] == [("'=a", ""), ("b", "")]

    def fill(*reviews):
        for number, changes in enumerate(reviews):
            with (tmp_path / f"{number}.csv").open("w") as file:
                writer = csv.DictWriter(file, blank[0], delimiter=";")
                writer.writeheader()
                writer.writerows(row | it for row, it in zip(blank, changes, strict=True))
        return [
            "review",
            "import",
            *(str(tmp_path / f"{n}.csv") for n in range(len(reviews))),
            "--original",
            str(original),
        ]

    return fill


EDIT = {"text": "Ann Lee, a singer, acts.", "claim1": "a singer"}


def test_reviews_edit_relabel_and_drop_sentences(sheets, capsys):
    def says(*labels):
        return [{"combination": it} for it in labels]

    reviews = [
        [*says("tt", "TF"), EDIT, {"drop": "x"}],
        [*says("TT", "TF"), {}, {"drop": "yes"}],
        [*says("TF", "TF"), {}, {}],
    ]
    assert main(sheets(*reviews)) == 0
    printed = capsys.readouterr()
    found = [
        (it["id"], it["combination"], it["made_by"], it["claims"][0]["text"])
        for it in map(json.loads, printed.out.splitlines())
    ]
    assert found == [
        ("=a", "TT", "machine, labelled by people", "sings"),
        ("b", "TF", "machine, labelled by people", "sings"),
        ("c", "TF", "machine, edited by people", "a singer"),
    ]
    assert "kappa is 0.250, on the 2 rows" in printed.err


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"text": "Ann Lee sings, and acts."}, "2 new ways"),
        ({"id": "1.0"}, "is not the set's"),
        ({"combination": "maybe"}, "must be TT, TF, FT or FF"),
    ],
)
def test_reviews_that_cannot_be_merged_are_refused(sheets, capsys, other, cause):
    assert main(sheets([EDIT, {}, {}, {}], [other, {}, {}, {}])) == 2
    assert cause in capsys.readouterr().err


def test_a_set_that_people_wrote_needs_no_original(tmp_path):
    (sheet := tmp_path / "own.csv").write_text("text,claim1,claim2,combination\nAnn sings and acts.,sings,acts,FT\n")
    found = api.merge_reviews([sheet])
    assert ([claim.is_false for claim in found.dataset.gold], found.made_by) == ([True, False], {"1": "people"})
