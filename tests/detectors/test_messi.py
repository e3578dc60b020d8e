"""MeSSI with spaCy's real pipelines."""

import pytest
from builders import jsonl, lacking, model_folder
from spacy.util import is_package

from factspan import api
from factspan.api import Item, SoftSpan, Span
from factspan.cli.main import main
from factspan.tasks.detectors.gold_standards import says_nothing
from factspan.tasks.detectors.messi import query_of
from factspan.tasks.detectors.pipelines import Pipelines

pytestmark = pytest.mark.models

QUESTION = "In which film does James Bond drive an Aston Martin V12 Vanquish?"
GOLD = "The Aston Martin V12 Vanquish is Bond's car in Die Another Day, a film of 2002."


@pytest.fixture(autouse=True)
def pipelines():
    if not (is_package("en_core_web_md") and is_package("es_core_news_md")):
        lacking("scripts/install-spacy-pipelines")


def marked(text, reference, lang="en", **options):
    [verdict] = api.load_detector("messi", **options).detect([Item("1", text, lang, reference=reference)])
    soft = {text[span.start : span.end]: span.prob for span in verdict.soft_labels}
    return [text[span.start : span.end] for span in verdict.hard_labels], soft


def test_the_papers_worked_example():
    [question] = Pipelines({}).tag([(QUESTION, "en")])
    assert query_of(question) == "film James Bond Aston Martin V12 Vanquish"
    [verdict] = api.load_detector("messi").detect([Item("1", " Skyfall", question=QUESTION, reference=GOLD)])
    assert (verdict.hard_labels, verdict.soft_labels) == ((Span(1, 8),), (SoftSpan(1, 8, 1.0),))


def test_a_near_word_matches_and_a_near_number_does_not_and_the_literal_rule_is_the_reverse():
    text, reference = "Stoveren swam in 1985 in Beijing.", "Staveren swam in 1984 in Los Angeles."
    assert marked(text, reference) == (["1985", "Beijing"], {"Stoveren": 0.1, "1985": 1, "Beijing": 1})
    hard, soft = marked(text, reference, rule="literal")
    assert (hard, soft["Beijing"]) == (["Stoveren", "1985"], 0.7)


def test_a_common_noun_is_likelier_the_further_it_is_from_the_gold():
    hard, soft = marked("She played a violin and a potato.", "She played a cello in the orchestra.")
    assert hard == ["violin", "potato"]
    assert 0 < soft["violin"] < soft["potato"] < 1


def test_yes_and_no_must_match_exactly():
    assert marked("Sí, es un mamífero.", "No, no es un mamífero.", "es")[0] == ["Sí"]


@pytest.mark.parametrize(
    ("gold", "shown", "passage_count"), [("summaries", "a grand tourer", 2), ("passages", "Another", 5)]
)
def test_a_model_answers_from_the_two_best_pages(tmp_path, script, gold, shown, passage_count):
    shelves = " ".join(f"Shelf {number} holds paint." for number in range(10))
    pages = {
        "Aston Martin Vanquish": f"It is a grand tourer.\n\n## Films\n\n{GOLD} Bond drives it on ice.",
        "James Bond": f"James Bond is a spy in film.\n\n## Stores\n\n{shelves}",
        "Martin (bird)": "The martin is a swallow.",
    }
    (tmp_path / "pages").mkdir()
    for title, text in pages.items():
        (tmp_path / "pages" / f"{title}.md").write_text(f"# {title}\n\n{text}")
    api.add_pages(tmp_path / "pages")
    script.reply = lambda _, prompt: (
        "The text does not say." if "When" in prompt else "He drives it in Die Another Day."
    )
    items = [Item("1", "Skyfall", question=QUESTION), Item("2", "1999", question="When did James Bond retire?")]
    first, second = api.load_detector("messi", gold=gold, model=model_folder(tmp_path, "m")).detect(items)
    [prompt] = [prompt for _, prompt in script.calls if QUESTION in prompt]
    assert shown in prompt and "swallow" not in prompt and prompt.count("\n- ") == passage_count
    assert (first.hard_labels, second.status) == ((Span(0, 7),), "no_evidence")


@pytest.mark.parametrize(
    ("answer", "is_nothing"),
    [
        ("UNKNOWN.", True),
        ("The provided text does not explicitly mention her birthplace. However, she swam.", True),
        ("Lo siento, no tengo información sobre esa serie.", True),
        ("El texto no menciona la fecha.", True),
        ("No, the order does not contain mosses.", False),
        ("Unknown Pleasures is their first album.", False),
    ],
)
def test_an_answer_that_says_nothing_is_told_from_one_that_says_no(answer, is_nothing):
    assert says_nothing(answer) == is_nothing


def test_a_missing_pipeline_names_its_command_and_a_language_without_one_is_a_status(tmp_path, capsys):
    file = jsonl(tmp_path / "rows.jsonl", [{"text": "Ljubljana je mesto.", "lang": "sl", "reference": "Je."}])
    assert main(["check", str(file), "--detector", "messi"]) == 2
    assert "python -m spacy download sl_core_news_md" in capsys.readouterr().err
    [verdict] = api.load_detector("messi").detect([Item("1", "यह शहर है", "hi", reference="है")])
    assert verdict.status == "unsupported_language"
