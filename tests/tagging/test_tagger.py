"""The tagger with its real model and its shipped weights."""

import json

import pytest
from builders import SAMPLE, jsonl

from factspan import api
from factspan.api import Item
from factspan.cli.main import main
from factspan.tasks.detectors.registry import DetectorSettings
from factspan.tasks.detectors.workbench import Workbench
from factspan.tasks.retrieval.corpus import Corpus
from factspan.tasks.tagging.weights import SHIPPED
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    corpus = Corpus(Home.open(tmp_path_factory.mktemp("tagger")))
    corpus.add([SAMPLE / "pages.jsonl"])
    return corpus


@pytest.fixture(scope="module")
def tagger(corpus):
    return DetectorSettings.of("tagger").build(Workbench(corpus))


def marked(item, verdict):
    return [item.text[span.start : span.end] for span in verdict.hard_labels]


@pytest.mark.parametrize(
    ("lang", "sentence", "right", "wrong"),
    [
        ("en", "  \n 👩‍🔬 The cafe\u0301 opened in {} beside the harbour.", "1998", "2011"),
        ("es", "El puente se inauguró en {} junto al puerto.", "1932", "1987"),
        ("zh", "这座桥于{}年建成通车。", "1932", "1987"),
        ("ar", "افتُتِح الجسر في عام {} قرب الميناء.", "1932", "1987"),
        ("hi", "यह पुल {} में खोला गया था।", "१९३२", "१९८७"),
        ("cs", "Most byl otevřen v roce {} u přístavu.", "1932", "1987"),
        ("eu", "Zubia {} urtean ireki zuten.", "1932", "1987"),
        ("fa", "این پل در سال {} افتتاح شد.", "۱۹۳۲", "۱۹۸۷"),
        ("ca", "El pont es va inaugurar l'any {} al costat del port.", "1932", "1987"),
    ],
)
def test_only_the_changed_year_is_marked(tagger, lang, sentence, right, wrong):
    items = [Item(year, sentence.format(year), lang, reference=sentence.format(right)) for year in (right, wrong)]
    assert [*map(marked, items, tagger.detect(items), strict=True)] == [[], [wrong]]


def test_a_bare_answer_is_read_through_its_question(tagger):
    fields = {"question": "Which river flows through Budapest?", "reference": "The Danube flows through Budapest."}
    items = [Item(text, text, **fields) for text in (" The Danube", " Rhine")]
    assert [*map(marked, items, tagger.detect(items), strict=True)] == [[], ["Rhine"]]


def test_the_source_wins_over_the_reference_and_that_over_the_corpus(tagger):
    text = "The Suez Canal opened in 1956."
    items = [
        Item("corpus", text),
        Item("reference", text, reference=text),
        Item("source", text, source=("The Suez Canal opened in 1901.",), reference=text),
    ]
    assert [*map(marked, items, tagger.detect(items), strict=True)] == [["1956"], [], ["1956"]]


def test_statuses(tagger):
    items = [Item("1", " \n"), Item("2", "a" * 1_000_001), Item("3", "Chess is a game.", source=())]
    found = [(verdict.status, verdict.hallucinated) for verdict in tagger.detect(items)]
    assert found == [("no_claims", None), ("too_long", None), ("ok", True)]


def test_the_last_sentence_of_a_long_source_decides(tagger):
    source = " ".join(f"Shelf {number} holds atlases." for number in range(3000)) + " The library shuts at noon."
    items = [Item(hour, f"The library shuts at {hour}.", source=(source,)) for hour in ("noon", "midnight")]
    assert [*map(marked, items, tagger.detect(items), strict=True)] == [[], ["midnight"]]


def test_a_second_pass_computes_nothing_and_the_lake_has_no_text(tagger, corpus):
    items = [Item("1", "Quillon Tarbuck plays chess.", reference="Quillon Tarbuck plays golf.")]
    first, count = tagger.detect(items), tagger._scorer.computed_count
    assert (tagger.detect(items), tagger._scorer.computed_count) == (first, count)
    assert "Tarbuck" not in str(Lake(corpus.home).read("pair_scores").to_pylist())


def test_an_empty_corpus_gives_one_warning_and_still_labels(caplog):
    items = [Item("1", "Ana Ruiz was born in 1921 in Lima."), Item("2", "Ana Ruiz nació en 1921.", "es")]
    verdicts = api.load_detector("tagger").detect(items)
    assert all(verdict.status == "ok" and verdict.soft_labels for verdict in verdicts)
    assert caplog.text.count("corpus default is empty") == 1


def test_training_on_a_users_labels_learns_their_convention(tmp_path, capsys):
    def rows(names):
        for number, name in enumerate(names):
            source = f"{name} sells {number + 2} kinds of tea."
            yield {"id": f"{name}+", "text": source, "source": source, "hard_labels": [], "group": name}
            # This user marks the whole sentence, where the shipped weights would mark the number.
            text = f"{name} sells {number + 40} kinds of tea."
            yield {"id": name, "text": text, "source": source, "hard_labels": [[0, len(text)]], "group": name}

    names = [f"{first}{last}" for first in ("Al", "Bo", "Cy", "Di") for last in ("ma", "ron", "tek", "vis")]
    weights, new = tmp_path / "mine.safetensors", jsonl(tmp_path / "new.jsonl", rows(["Edna"]))
    assert main(["train", str(jsonl(tmp_path / "rows.jsonl", rows(names))), "--out", str(weights)]) == 0
    assert main(["check", str(new), "--detector", "tagger", "--set", f"weights={weights}"]) == 0
    found = [json.loads(line)["hard_labels"] for line in capsys.readouterr().out.splitlines()]
    assert found == [[], [[0, 27]]]
    assert main(["train", str(new), "--out", str(weights)]) == 2
    assert "It takes 10 of each" in capsys.readouterr().err


@pytest.mark.parametrize("content", [b"", b"not weights at all", SHIPPED.read_bytes()[:-100]], ids=len)
def test_broken_weights_are_refused(tmp_path, content):
    (tmp_path / "w.safetensors").write_bytes(content)
    with pytest.raises(api.InputError, match=r"w\.safetensors: not a whole"):
        api.load_detector("tagger", weights=tmp_path / "w.safetensors")


def test_a_copy_of_the_source_and_small_talk_are_not_flagged(tagger):
    source = "The match lasts **90 minutes** [1][2]. Extra time adds 30, and\nstoppages add up to 10 more [5]."
    items = [Item(text, text, source=(source,)) for text in (source, "I'm sorry, I don't know.", "Hello! Can I help?")]
    assert [(it.status, it.hard_labels) for it in tagger.detect(items)] == [("ok", ()), *[("no_claims", ())] * 2]


def test_a_reference_may_open_with_its_number(tagger):
    item = Item("1", "11", question="How many players has a team?", reference="11. That includes the goalkeeper.")
    assert tagger.detect([item])[0].hallucinated is False
