"""The rules that spoil a sentence, and how a model's sentences are read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.datasets.hallucigen.edits import RULED_TYPES, Names, conversions, edits_of
from factspan.tasks.datasets.hallucigen.writing import added_span, sentence_in
from factspan.tasks.inference.requests import Completion

NAMES = Names(["Bo sells cellos in Lima."])


def changed(kind, text, lang="en"):
    return {edit.on(text)[0] for edit in edits_of(kind, text, lang, text, NAMES)}


@pytest.mark.parametrize(
    ("kind", "lang", "text", "expected"),
    [
        ("negation", "en", "Ann is not here.", {"Ann is here."}),
        ("negation", "de", "Ann singt nicht.", {"Ann singt."}),
        ("negation", "sv", "Ann är inte här.", {"Ann är här."}),
        ("pronoun", "en", "We saw her.", {"You saw her."}),
        ("gender", "fr", "Il aime son fils.", {"Il aime sa fille."}),
        ("tense", "en", "The mill has been sold.", {"The mill will be sold."}),
        ("antonym", "en", "Ann has an old cello.", {"Ann has a young cello."}),
        ("antonym", "en", "Ann left Northampton-north.", {"Ann joined Northampton-north."}),
        ("number", "en", "Ann won at least 3 prizes in 1990.", set()),
        ("number", "fr", "Plus de 50 personnes sont venues.", set()),
        ("date", "en", "Ann was born before 1990.", set()),
    ],
)
def test_a_rule_changes_one_thing(kind, lang, text, expected):
    assert changed(kind, text, lang) == expected


def test_figures_and_names_change_to_others_of_their_kind():
    text = "Ann sold 40 cellos in Oslo in 1990."
    [number], [date], [name] = (changed(kind, text) for kind in ("number", "date", "named entity"))
    assert 41 <= int(number.split()[2]) <= 45 and number.endswith("cellos in Oslo in 1990.")
    assert 1985 <= int(date[-5:-1]) <= 1989 and date.startswith("Ann sold 40")
    assert name == text.replace("Oslo", "Lima")


@pytest.mark.parametrize(("quantity", "right"), [("10 miles", "16 kilometres"), ("three hours", "180 minutes")])
def test_a_conversion_is_right_in_one_hypothesis_only(quantity, right):
    [(good, bad)] = conversions(f"Ann ran {quantity}.", "en")
    assert good.new == right != bad.new and bad.new.split()[1] == right.split()[1]


WORDS = [
    "He",
    "is",
    "not",
    "nicht",
    "an",
    "old",
    "12",
    "1,250.5",
    "1990",
    "in",
    "Oslo",
    "miles",
    "May",
    "😀",
    ".",
    "her",
]


@given(st.lists(st.sampled_from(WORDS), min_size=2, max_size=9), st.sampled_from(["en", "de", "xx"]))
def test_an_edit_changes_its_text_and_its_span_lies_in_the_result(words, lang):
    text = " ".join(words)
    for edit in (edit for kind in RULED_TYPES for edit in edits_of(kind, text, lang, text, NAMES)):
        new, span = edit.on(text)
        assert new != text and span.lies_in(new)
        assert not edit.new or new[span.start : span.end] == edit.new


@pytest.mark.parametrize(
    ("reply", "finish", "sentence"),
    [
        ('Here it is:\nReworded: "Ann is a singer."\n\nSentence: more', "length", "Ann is a singer."),
        ("Ann is a", "length", None),
        ("ann sings", "stop", None),
        ("", "stop", None),
        ("timed out", "error", None),
    ],
)
def test_a_copy_a_failure_or_a_cut_reply_is_no_sentence(reply, finish, sentence):
    assert sentence_in(Completion("key", reply, finish), "Ann sings.") == sentence


def test_a_models_change_is_found_by_its_words():
    new = "Ann wrote the long sad song."
    span = added_span("Ann wrote the song.", new)
    assert new[span.start : span.end] == "long sad"
    assert added_span(new, "Ann wrote the song.") is None
