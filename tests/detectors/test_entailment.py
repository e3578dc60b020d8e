"""The detectors of hypotheses."""

import pytest
from builders import model_folder

from factspan import api
from factspan.api import Item
from factspan.tasks.detectors.quantities import strange_figures
from factspan.tasks.tagging.words import words_of

SOURCE = ("Die Bibliothek öffnet am Montag um neun Uhr.",)
RIGHT, WRONG = "The library opens at nine on Monday.", "The library opens at nine on Friday."


@pytest.mark.models
def test_entailment_judges_across_languages_with_a_rival_or_alone():
    items = [
        Item("right", RIGHT, source=SOURCE, rival=WRONG),
        Item("wrong", WRONG, source=SOURCE, rival=RIGHT),
        Item("alone", RIGHT, source=SOURCE),
        Item("by reference", WRONG, reference="On Monday the library opens at nine."),
        Item("nothing", RIGHT),
        Item("empty", " ", source=SOURCE),
        Item("long", "word " * 600, source=SOURCE),
    ]
    verdicts = api.load_detector("entailment").detect(items)
    assert [verdict.hallucinated for verdict in verdicts[:4]] == [False, True, False, True]
    assert [verdict.status for verdict in verdicts[4:]] == ["no_evidence", "no_claims", "too_long"]
    assert [WRONG[span.start : span.end] for span in verdicts[1].hard_labels] == ["Friday"]
    assert verdicts[0].score + verdicts[1].score == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "source", "expected"),
    [
        ("107.6 million", "107,6 miljoner", (False, False)),
        ("3 hours", "drei Stunden", (False, False)),
        ("16 km", "10 miles", (True, False)),
        ("19 km", "10 miles", (True, True)),
        ("1.5 km", "1500 Meter", (True, False)),
        ("10 km", "10 miles", (False, True)),
        ("50 miles", "5 miles", (True, True)),
        ("0 dead", "7 dead", (True, True)),
        ("in 1991", "in 1990", (True, True)),
    ],
)
def test_a_converted_figure_is_explained(text, source, expected):
    assert strange_figures(words_of(text), words_of(source)) == expected


def test_the_chooser_averages_both_orders_and_shows_a_reference(tmp_path, script):
    def reply(_, prompt):
        if "First:" not in prompt:
            return {"no": 0.3, "yes": 0.1} if "That is: Nine." in prompt else {}
        return {"first": 0.9, "second": 0.1} if f'First: "{WRONG}"' in prompt else {"first": 0.6, "second": 0.4}

    script.reply = reply
    items = [Item(text, text, source=SOURCE, rival=rival) for text, rival in ((RIGHT, WRONG), (WRONG, RIGHT))]
    items += [Item("3", WRONG, source=SOURCE, reference="Nine."), Item("4", WRONG, source=SOURCE)]
    verdicts = api.load_detector("chooser", model=model_folder(tmp_path, "m")).detect(items)
    assert [verdict.score for verdict in verdicts] == [0.35, 0.65, 0.75, None]
    assert (len(script.calls), verdicts[3].status) == (4, "error")
