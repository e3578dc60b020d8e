from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.detectors.cases import Case
from factspan.tasks.detectors.claims import as_whole, split_claims
from factspan.tasks.items import Item


def cuts(text):
    return [text[claim.start : claim.end] for claim in split_claims(text)]


@pytest.mark.parametrize(
    "joint",
    [
        " while ",
        ", whereas ",
        " but ",
        " and ",
        ", and ",
        "; ",
        " although ",
        " even though ",
        ", yet ",
        " because ",
        "; however, ",
        ". ",
    ],
)
def test_two_clauses_are_split_at_any_connector(joint):
    first, second = "Jaws stars Roy Scheider and Robert Shaw", "Peru borders Chile and Bolivia"
    assert cuts(f"{first}{joint}{second}.") == [first, second]


@pytest.mark.parametrize(
    "claim",
    [
        "Ann lived in Rome for a while",
        "Ann broke her arm while skiing in Austria",
        "Ann has yet to win a prize",
        "Ann is anything but a singer",
        "Pride and Prejudice is a novel",
        "Ann wrote a novel and a film based on it",
        "Ann was born in Rome and moved to Oslo",
        "Mamma Mia! is a film",
        "George R. R. Martin lives in St. Louis",
        "The song reached No. 1 in Spain",
        "Ann (Bo is her brother and Cy is her son) sings",
        "Ann was born\nin Rome",
        "It is not true that Oslo is in Peru and Rome is in Chile",
    ],
)
def test_one_clause_stays_whole(claim):
    assert cuts(claim + ".") == [claim]


def test_a_clause_in_front_is_split_at_its_comma():
    assert cuts("Although Oslo is cold, Rome is warm.") == ["Oslo is cold", "Rome is warm"]


def test_sentences_and_list_items_are_claims_and_questions_and_refusals_are_not():
    text = "Sure! Ann moved to the U.S. She sings.\n- Bo plays chess\n- Cy is tall\n\n"
    text += 'Was that useful? I cannot say more. "Up" is a film.'
    assert cuts(text) == ["Ann moved to the U.S.", "She sings", "Bo plays chess", "Cy is tall", '"Up" is a film']
    assert cuts("Sure! Here is the answer:\n\nSorry, Ann was in Who Killed Bo? I hope this helps!") == [
        "Ann was in Who Killed Bo?"
    ]
    assert cuts("Yes. Paris.") == ["Paris"]
    assert cuts("I'm sorry, but I don't know.") == cuts(" \n") == []


def test_a_leading_pronoun_takes_the_subject_before_it():
    text = "Marie Curie, a chemist, was born in Warsaw, but she died in France. Her husband was Pierre."
    assert [claim.statement for claim in split_claims(text)][1:] == [
        "Marie Curie died in France.",
        "Marie Curie's husband was Pierre.",
    ]


PIECES = [
    "Ann",
    "is",
    "a",
    "while",
    "and",
    "Although",
    "but",
    ",",
    ";",
    ".",
    "(",
    ")",
    '"',
    "\n",
    "- ",
    "in",
    "she",
    "😀",
    "é",
]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join)))
def test_claims_of_any_text_are_ordered_trimmed_and_inside_it(text):
    claims = split_claims(text)
    assert all(0 <= claim.start < claim.end <= len(text) for claim in claims)
    assert all(cut == cut.strip() for cut in cuts(text))
    assert all(left.end <= right.start for left, right in pairwise(claims))


@pytest.mark.parametrize(
    ("text", "statements"),
    [
        ("Great question! Rent is **$60** [1][2]. Hope that helps!", ["Rent is $60."]),
        ("## Tickets\n\n| Who | Price |\n|---|---|\n| Adults | €14 |", ["Who: Adults, Price: €14."]),
        ("Run this:\n\n```sh\nrm the file now\n```\n\nIt deletes `a[1]`.", ["It deletes a[1]."]),
        ("Side effects include:\n- nausea\n- Rest is best", ["Side effects include: nausea.", "Rest is best."]),
        ("Here is a summary:\n\n**Born:** 1902\n**Died:** 1987", ["Born: 1902.", "Died: 1987."]),
        ("According to the text, [Ann](http://a.example) sings (source: p. 3). Safe travels!", ["Ann sings."]),
        ("If you need a refund, it takes a month.", ["If you need a refund, it takes a month."]),
        ("I'm afraid the shop is shut. If you have more questions, just ask.", ["The shop is shut."]),
        ("# Profit rose in May\n\nThe shop is shut!", ["Profit rose in May.", "The shop is shut!"]),
        (
            "Ann has coached since 2010 and Bo is her aide.",
            ["Ann has coached since 2010.", "Bo is her aide."],
        ),
    ],
)
def test_markup_code_and_small_talk_are_not_claims(text, statements):
    assert [claim.statement for claim in split_claims(text)] == statements


MARKUP = ["**", "*", "`", "```", "[1]", "[a](b)", "|", "|---|", "# ", "- ", "\n", "\r\n", "Ann is here", ":", ".", " "]


@given(st.lists(st.sampled_from(MARKUP), max_size=20).map("".join))
def test_claims_of_any_markdown_are_ordered_and_inside_it(text):
    claims = split_claims(text) or as_whole(text)
    assert all(claim.lies_in(text) and claim.statement for claim in claims)
    assert all(left.end <= right.start for left, right in pairwise(claims))


@pytest.mark.parametrize(
    ("text", "question", "statements"),
    [
        ("**Skyfall**", "Which film is it? Answer briefly.", ["Which film is it? Skyfall."]),
        ("The tower in Paris\nwas built in 1925.", "When?", ["The tower in Paris was built in 1925."]),
        ("## Overview\n\nParis is in France.", "Where is Paris?", ["Paris is in France."]),
        ("N/A", "Who wrote it?", []),
    ],
)
def test_only_a_bare_answer_is_read_with_its_question(text, question, statements):
    assert [claim.statement for claim, _ in Case.split(Item("1", text, question=question)).claims] == statements
