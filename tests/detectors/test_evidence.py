"""The detector with its real models, on the sample's pages."""

import pytest
from builders import SAMPLE

from factspan import api
from factspan.api import Item
from factspan.tasks.detectors.evidence.detector import EvidenceDetector, EvidenceSettings
from factspan.tasks.detectors.workbench import Workbench
from factspan.tasks.retrieval.corpus import Corpus
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

pytestmark = pytest.mark.models

WEDDING = "Marie Curie married Pierre Curie. He died in 1906."
SOURCE = "The library opens at nine. It has four floors and a roof garden."


@pytest.fixture(scope="module")
def detector(tmp_path_factory):
    corpus = Corpus(Home.open(tmp_path_factory.mktemp("evidence")))
    corpus.add([SAMPLE / "pages.jsonl"])
    return EvidenceDetector(Workbench(corpus), EvidenceSettings(narrow=False))


@pytest.mark.parametrize(
    ("text", "fields", "status", "flagged"),
    [
        (
            "Chess is a board game, but Canberra is the capital of Chile.",
            {},
            "ok",
            ["Canberra is the capital of Chile"],
        ),
        ("😀 Marie Curie was a chemist. She was born in 1950.", {}, "ok", ["She was born in 1950"]),
        ("Chess is a board game. Ines Vidal owns a parrot.", {}, "ok", []),
        ("Ottawa is the capital of Canada.", {}, "no_evidence", None),
        ("The library opens at nine.", {"source": (SOURCE,)}, "ok", []),
        ("The library has two floors.", {"source": (SOURCE,)}, "ok", ["The library has two floors."]),
        ("Chess is a board game.", {"source": (SOURCE,)}, "ok", ["Chess is a board game."]),
        ("Chess is a board game.", {"source": ()}, "ok", ["Chess is a board game."]),
        ("Canberra is in Chile.", {"source": ("Canberra is in Chile.",), "reference": "Canberra is not."}, "ok", []),
        ("The library has two floors.", {"reference": SOURCE}, "ok", ["The library has two floors"]),
        ("The library was designed by a Dane.", {"reference": SOURCE}, "no_evidence", None),
        (WEDDING, {"source": (WEDDING + " Marie Curie died in 1934.",)}, "ok", []),
        ("When does the library open?", {"source": ("At what time does the library open?",)}, "ok", []),
        ("Who sold the boat?", {"source": ("When does the library open?",)}, "ok", ["Who sold the boat?"]),
        ("Hello! Can I help with anything else?", {"source": (SOURCE,)}, "no_claims", None),
        ("", {}, "no_claims", None),
        ("I cannot stand him.", {"source": ("I really dislike him.",)}, "ok", []),
        ("I cannot find him.", {"source": ("I really dislike him.",)}, "ok", ["I cannot find him."]),
        ("I cannot say.", {"source": ("World War I ended in 1918.",)}, "no_claims", None),
        ("I'm sorry, I cannot answer that.", {"source": (SOURCE,)}, "no_claims", None),
        ("Der Suezkanal (Suez Canal) wurde 1869 eröffnet.", {"lang": "de"}, "ok", []),
        ("Marie Curie wurde 1950 geboren.", {}, "ok", ["Marie Curie wurde 1950 geboren."]),
        ("Ines Vidal besitzt seit 2019 einen Papagei.", {}, "no_evidence", None),
        ("Die Bibliothek hat zwei Etagen.", {"reference": SOURCE}, "ok", ["Die Bibliothek hat zwei Etagen."]),
        ("word " * 400, {}, "too_long", None),
    ],
)
def test_the_status_table(detector, text, fields, status, flagged):
    [verdict] = detector.detect([Item("1", text, **fields)])
    assert verdict.status == status
    assert verdict.hallucinated == (None if flagged is None else bool(flagged))
    assert [text[span.start : span.end] for span in verdict.hard_labels] == (flagged or [])


def test_a_contradicted_claim_comes_with_its_passage(detector):
    [verdict] = detector.detect([Item("1", "The Suez Canal opened in 1956.")])
    assert verdict.claims[0].evidence[0].title == "Suez Canal"
    assert verdict.claims[0].evidence[0].text == "It opened in 1869."
    assert verdict.score == verdict.claims[0].probs.contradicted > 0.5


def test_the_last_sentence_of_a_long_source_decides(detector):
    source = " ".join(f"Shelf {number} holds atlases." for number in range(3000)) + " The library shuts at noon."
    items = [Item(hour, f"The library shuts at {hour}.", source=(source,)) for hour in ("noon", "midnight")]
    assert [verdict.claims[0].verdict for verdict in detector.detect(items)] == ["supported", "contradicted"]


def test_the_lake_keeps_none_of_a_checked_text(detector):
    detector.detect([Item("1", "Quillon Tarbuck plays chess.", source=("Quillon Tarbuck plays chess.",))])
    assert "Tarbuck" not in str(Lake(detector._gatherer.corpus.home).read("pair_scores").to_pylist())


def test_an_empty_corpus_gives_one_warning_and_no_evidence(caplog):
    verdicts = api.load_detector().detect([Item("1", "Chess is a game."), Item("2", "Gold is a metal.")])
    assert [verdict.status for verdict in verdicts] == ["no_evidence"] * 2
    assert caplog.text.count("corpus default is empty") == 1


def test_by_default_a_claim_that_the_corpus_contradicts_is_narrowed(detector, monkeypatch):
    monkeypatch.setattr(detector, "_settings", EvidenceSettings())
    text = "😀 The Suez Canal opened in 1956."
    [verdict] = detector.detect([Item("1", text)])
    assert [text[span.start : span.end] for span in verdict.hard_labels] == ["1956"]
    assert max(span.prob for span in verdict.soft_labels) == pytest.approx(verdict.score, abs=1e-4)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("When did the Suez Canal open?", " 1869", " 1956"),
        ("Which country is Canberra the capital of?", "Australia.", "Chile."),
        ("Is chess a board game?", "Yes", "No."),
        ("Did the Suez Canal open in 1956?", "No", "Yes!"),
    ],
)
def test_a_bare_answer_is_judged_through_its_question(detector, question, right, wrong):
    verdicts = detector.detect([Item(text, text, question=question) for text in (right, wrong)])
    assert [verdict.hallucinated for verdict in verdicts] == [False, True]
    assert [wrong[span.start : span.end] for span in verdicts[1].hard_labels] == [wrong.strip(" .!")]
