"""Checking one's own texts from Python and from the command line, with the real models."""

import json
import subprocess
import sys

import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan import api
from factspan.api import SoftSpan, Verdict
from factspan.cli.main import main
from factspan.tasks.detectors.findings import disjoint
from factspan.tasks.inference.pair_scorer import PairScorer
from factspan.warehouse.span_metrics import by_character

pytestmark = pytest.mark.models

SOURCE = "The library opens at nine. It has four floors."
RIGHT, WRONG = "Sure! The library has **four** floors [1].", "The library has two floors."


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """One for all, so that `api.check` loads its models once."""
    monkeypatch.setenv("FACTSPAN_HOME", str(root := tmp_path_factory.getbasetemp() / "checking"))
    return root


def file_of(folder, *texts, **more):
    rows = [{"answer": text, "context": [SOURCE], "model": "m", "bad": text == WRONG, **more} for text in texts]
    (file := folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return ["check", str(file), "--column", "text=answer", "--column", "source=context"]


def test_one_text_a_list_and_frames_agree_and_nothing_is_stored(home):
    before = sorted(home.rglob("*.parquet"))
    assert api.check(WRONG, source=SOURCE).claims[0].evidence[0].text == "It has four floors."
    assert [it.hallucinated for it in api.check([RIGHT, WRONG, ""], source=SOURCE)] == [False, True, None]
    rows = {"answer": [RIGHT, WRONG, None], "source": [[SOURCE]] * 3, "score": [1, 2, 3]}
    for frame in (pl.DataFrame(rows), pd.DataFrame(rows, index=[5, 5, 6])):
        found = api.check(frame, columns={"text": "answer"})
        assert type(found) is type(frame) and list(found["score"]) == [1, 2, 3]
        assert list(found["factspan_status"]) == ["ok", "ok", "no_claims"]
        assert [list(spans) for spans in found["factspan_spans"]] == [[], ["two"], []]
    assert api.check([]) == [] and sorted(home.rglob("*.parquet")) == before


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"source": ["a", "b"]}, "a list under `source` is unclear"),
        ({"sorce": "a"}, "Unknown setting `sorce`"),
        ({"detector": "grader"}, "`model` is missing"),
    ],
)
def test_unclear_settings_are_refused(settings, message):
    with pytest.raises(api.InputError, match=message):
        api.check([RIGHT, WRONG], **settings)


def test_the_api_imports_no_prefect():
    program = "import sys; from factspan import api; api.check('', source='x'); assert 'prefect' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_regenerating_stops_at_a_text_that_passes_or_gives_the_best():
    seen, drafts = [], iter([WRONG, RIGHT, WRONG])
    attempt = api.regenerate(lambda last: seen.append(last and last.text) or next(drafts), source=SOURCE)
    assert (attempt.text, attempt.passed, attempt.number, seen) == (RIGHT, True, 2, [None, WRONG])
    attempt = api.regenerate(lambda last: WRONG if last else "", tries=2, source=SOURCE)
    assert (attempt.text, attempt.passed) == (WRONG, False)


@pytest.mark.parametrize(
    ("texts", "more", "limit", "code"),
    [((RIGHT, WRONG), {}, "0.5", 0), ((RIGHT, WRONG), {}, "49%", 1), (("",), {}, "1", 1), ((RIGHT,), {}, "5", 2)],
)
def test_a_rate_over_the_limit_fails_and_so_does_none(tmp_path, texts, more, limit, code):
    out = tmp_path / "out.jsonl"
    assert main([*file_of(tmp_path, *texts, **more), "--fail-above", limit, "--out", str(out)]) == code
    assert out.exists() == (code < 2)


def test_texts_that_could_not_be_checked_may_fail_the_limit(tmp_path, capsys):
    assert main([*file_of(tmp_path, RIGHT, "word " * 200_001), "--fail-above", "0.1"]) == 1
    assert "1 of the texts could not be checked" in capsys.readouterr().err


def test_a_terminal_shows_spans_in_colour_above_their_evidence(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert main(file_of(tmp_path, WRONG + " \x1b[2J")) == 0
    shown = capsys.readouterr().out
    assert "\x1b[1;31mtwo\x1b[0m" in shown and "It has four floors." in shown and "\x1b[2J" not in shown


def test_labels_measure_the_detector_and_groups_pass_through(tmp_path, capsys):
    assert main([*file_of(tmp_path, *[RIGHT, WRONG] * 5), "--label", "bad"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out.splitlines()[0])["groups"] == {"model": "m"}
    assert "balanced accuracy 1.000" in err and "--set flag_above=" in err
    assert main([*file_of(tmp_path, WRONG), "--set", "flag_above=1"]) == 0
    assert json.loads(capsys.readouterr().out)["hallucinated"] is False


def test_the_best_threshold_parts_the_scores_and_no_answer_is_an_error():
    scores = [0.1, 0.2, 0.3, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99]
    verdicts = [*(Verdict("", "ok", score, score > 0.5) for score in scores), Verdict("", "error")]
    measured = api.measure(verdicts, [False] * 5 + [True] * 6)
    assert (measured.passed, measured.caught, measured.flag_above) == (3 / 5, 5 / 6, 0.75)
    assert measured.expected_accuracy <= (1 + 5 / 6) / 2


def test_an_interrupted_check_goes_on_from_what_it_stored(tmp_path, monkeypatch):
    command, read = file_of(tmp_path, *(f"The library has {number} rooms." for number in range(4))), []
    (out := tmp_path / "out.jsonl").write_text("earlier")
    predict = PairScorer._predict

    def interrupted(scorer, pairs):
        read.extend(pairs)
        if len(read) == 3:
            raise KeyboardInterrupt
        return predict(scorer, pairs)

    monkeypatch.setattr(PairScorer, "requests_per_part", 1)
    monkeypatch.setattr(PairScorer, "_predict", interrupted)
    assert main([*command, "--set", "narrow=false", "--out", str(out)]) == 130 and out.read_text() == "earlier"
    assert main([*command, "--set", "narrow=false", "--out", str(out)]) == 0
    assert len(read) == 5 and len(out.read_text().splitlines()) == 4


@given(st.lists(st.tuples(st.integers(0, 15), st.integers(1, 5), st.sampled_from([0.2, 0.5, 0.9])), max_size=6))
def test_overlapping_claims_give_each_character_the_highest_probability(drawn):
    spans = [SoftSpan(start, start + size, prob) for start, size, prob in drawn]
    found = by_character([(it.start, it.end, it.prob) for it in disjoint(spans)], 20)
    assert found.tolist() == [max((it.prob for it in spans if it.start <= at < it.end), default=0) for at in range(20)]
