import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.api import Item
from factspan.tasks.detectors.parsers import parse
from factspan.tasks.inference.requests import Completion

TEXT = "Oslo is the capital of Peru while the cello has four strings."
MARKED = TEXT.replace("Peru", "<h>Peru</h>")


def read(reply, task="mark", finish="stop", text=TEXT):
    verdict = parse(Item("1", text), Completion("key", reply, finish, 0, 0, 0), task)
    return [text[span.start : span.end] for span in verdict.hard_labels] if verdict.status == "ok" else verdict.status


@pytest.mark.parametrize(
    "reply",
    [
        f"<<START>>{MARKED}<<END>>",
        f"Here you go:\n<START> {MARKED} <END>\nHope that helps!",
        f"<<START>>[{MARKED}]<<END>>",
        f"<<START>>{MARKED}",
        f"<<START>>{MARKED}\n\nText: Bees make wax.\nAnswer: <<START>>Bees make wax.",
        f"{MARKED}<<END>>",
        MARKED,
        f"Answer: {MARKED}",
        f"<think>Maybe <<START>>{TEXT}<<END>></think><<START>>{MARKED}<<END>>",
        f"So <<START>>{TEXT}<<END>>? No.</think>\n{MARKED}",
        f"<<START>>{TEXT}<<END>> Wait. <<START>>{MARKED}<<END>>",
        f"<<START>><<START>>{MARKED}<<END>><<END>>",
        f"<<START>>{MARKED}<<END>>\nText: Bees make wax.\n<<START>>Bees make <h>wax</h>.<<END>>",
        "<<START>>" + TEXT.replace("Peru", "**<h>**Peru**</h>**") + "<<END>>",
        "<<START>>" + TEXT.replace("Peru", "<h>Peru<h>") + "<<END>>",
        "<<START>>oslo is the capital of  <h>Peru</h>, while a cello has four strings<<END>>",
        "<<START>>" + TEXT.replace("Peru", "<h>Norway</h>") + "<<END>>",
    ],
)
def test_a_mark_is_found_however_the_reply_is_dressed(reply):
    assert read(reply) == ["Peru"]


@pytest.mark.parametrize(
    ("reply", "finish", "status"),
    [
        ("", "stop", "unparseable"),
        ("The text is correct.", "stop", "unparseable"),
        (f"It is false that {TEXT}", "stop", "unparseable"),
        (f"{TEXT} This is wrong.", "stop", "unparseable"),
        ("<<START>>[final_response]<<END>>", "stop", "unparseable"),
        ("<<START>>Oslo is the capital of Peru<<END>>", "stop", "unparseable"),
        ("<<START>>" + TEXT.replace("Peru", "<h>Peru") + "<<END>>", "stop", "unparseable"),
        ("<<START>>" + TEXT.replace("Peru", "Peru <h>wrong</h>") + "<<END>>", "stop", "unparseable"),
        (f"<think>I will say <<START>>{MARKED}<<END>>", "length", "truncated"),
        (f"<<START>>{MARKED[:-9]}", "length", "truncated"),
        ("<<START>>" + TEXT.replace("Peru", "Norway") + "<<END>>", "stop", "unparseable"),
        ("<<START>>" + TEXT.replace("Peru", "**Peru**") + "<<END>>", "stop", "unparseable"),
        (f"<<START>>{TEXT}<<END>> Wait. <<START>><h>Peru</h><<END>>", "stop", "unparseable"),
        ("", "too_long", "too_long"),
    ],
)
def test_what_cannot_be_read_gets_a_status(reply, finish, status):
    assert read(reply, finish=finish) == status


def test_a_text_that_holds_the_tags_cannot_answer_for_itself():
    assert read(f"<<START>>{MARKED}<<END>>", text=MARKED) == "unparseable"


@pytest.mark.parametrize(
    ("correction", "spans"),
    [
        (TEXT, []),
        (f"{TEXT} This is false.", "unparseable"),
        ("Oslo is the capital of Norway while the cello has four strings.", ["Peru"]),
        ("Oslo is the capital of Norway, whereas a cello has six strings", ["Peru", "four"]),
        ("Oslo was the capital city of Peru. The cello has four strings!", []),
        ("Oslo is not the capital of Peru while the cello has four strings.", ["capital"]),
        ("Oslo isn't the capital of Peru while the cello has four strings.", ["capital"]),
        ("Oslo is the capital of Peru while no cello has four strings.", ["cello"]),
        ("Oslo is the capital of Peru no longer while the cello has four strings.", ["Peru"]),
        ("The cello has four strings.", ["Oslo is the capital of Peru"]),
    ],
)
def test_a_correction_flags_what_it_changes_and_not_what_it_rewords(correction, spans):
    assert read(f"<<START>>{correction}<<END>>", "correct") == spans


@pytest.mark.parametrize(("old", "new", "flagged"), [("1,000", "1000", False), ("3.5", "35", True), ("-5", "5", True)])
def test_numbers_are_compared_by_value(old, new, flagged):
    reply = f"<<START>>The gauge read {new} today.<<END>>"
    assert read(reply, "correct", text=f"The gauge read {old} today.") == [old] * flagged


WORDS = st.text(st.characters(categories=["L", "N", "So"]), min_size=1, max_size=6).map("w".__add__)


@given(st.lists(st.tuples(WORDS, st.booleans()), min_size=1, max_size=20), st.sampled_from(["", " ", "\n"]))
def test_marks_on_an_exact_copy_come_back_exactly(words, padding):
    text = padding + " ".join(word for word, _ in words)
    reply = " ".join(f"<h>{word}</h>" if marked else word for word, marked in words)
    assert read(f"<<START>>{reply}<<END>>", text=text) == [word for word, marked in words if marked]


PIECES = st.sampled_from(["<<START>>", "<<END>>", "<h>", "</h>", "</think>", "not", "\n", TEXT, *TEXT.split()])


@given(st.lists(st.one_of(PIECES, st.text(max_size=3))).map(" ".join), st.sampled_from(["mark", "correct"]))
def test_any_reply_gives_a_status_or_spans_inside_the_text(reply, task):
    verdict = parse(Item("1", TEXT), Completion("key", reply, "stop", 0, 0, 0), task)
    assert all(0 <= span.start < span.end <= len(TEXT) for span in verdict.hard_labels)
    assert verdict.hallucinated == (bool(verdict.hard_labels) if verdict.status == "ok" else None)
