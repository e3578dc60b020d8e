"""`evidence` against a source, with its real models and default settings."""

import json
from dataclasses import astuple

import pytest

from factspan import api

pytestmark = pytest.mark.models

POLICY = (
    "Fernhill Pool opens at 7 am and closes at 9 pm. A swim costs 6 euros, and children under 12 pay 3 euros. "
    "Towels can be rented at the desk. The sauna is closed on Mondays. Parking behind the building is free."
)
STOCK = [
    {"sku": f"B-{index}", "colour": colour, "units": 7 * index + 3} for index, colour in enumerate(["red", "teal"] * 9)
]


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """One store for the module, so that `api.check` loads its models once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACTSPAN_HOME", str(tmp_path_factory.mktemp("sources")))
        yield


def list_marked(text, verdict):
    return [text[span.start : span.end] for span in verdict.hard_labels]


def test_small_talk_is_no_claim_and_only_the_wrong_word_is_marked():
    text = "Hi Noor, thanks for asking! A swim costs 8 euros. Parking is free. Enjoy your visit!"
    verdict = api.check(text, source=POLICY)
    assert [(claim.statement, claim.verdict) for claim in verdict.claims] == [
        ("A swim costs 8 euros.", "contradicted"),
        ("Parking is free.", "supported"),
    ]
    [marked] = list_marked(text, verdict)
    assert "8" in marked and "swim" not in marked
    assert max(span.prob for span in verdict.soft_labels) == pytest.approx(verdict.score, abs=1e-4)


def test_a_claim_that_is_not_found_is_narrowed_and_each_word_has_three_probabilities():
    text = "Towels can be rented at the desk, next to the vegan bistro."
    verdict = api.check(text, source=POLICY)
    [claim], marked = verdict.claims, " ".join(list_marked(text, verdict))
    assert claim.verdict == "not_found" and "bistro" in marked and "Towels" not in marked
    assert "".join(text[word.start : word.end] for word in claim.words) == text.replace(" ", "")
    assert all(sum(astuple(word.probs)) == pytest.approx(1, abs=1e-3) for word in claim.words)


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        ("Sorry, I couldn't find that in our documents. Please ask the front desk.", "Is there a lift?", None),
        ("Lo siento, no tengo esa información.", "¿Hay ascensor?", None),
        ("Your son is 9, so he pays 3 euros.", "My son is 9. What does he pay?", False),
        ("A swim costs 2 euros.", "A swim costs 2 euros. When do you open?", True),
        ("<think>Is it 8 euros? No, 6.</think>\nA swim costs 6 euros.", None, False),
        ("<think>A swim costs 6 euros.</think>\nA swim costs 8 euros.", None, True),
        ("```\nThe sauna is open on Mondays.\n```", None, True),
        ("Parking is free.\n```text\nThe sauna is open on Mondays.", None, True),
        ("Sauna on suljettu maanantaisin.", None, False),
        ("Uinti maksaa 15 euroa.", None, True),
        ("サウナは月曜日が休みです。", None, False),
    ],
)
def test_all_of_the_input_counts_in_any_language(text, question, expected):
    verdict = api.check(text, source=POLICY, question=question)
    assert (verdict.status, verdict.hallucinated) == ("no_claims" if expected is None else "ok", expected)


@pytest.mark.parametrize(("source", "expected_chunk"), [(STOCK, 11), (json.dumps(STOCK), 0), ({"stock": STOCK}, 0)])
def test_the_deciding_record_comes_first_with_its_chunk(source, expected_chunk):
    right, wrong = api.check([{"text": f"B-11 has {units} units.", "source": source} for units in (80, 87)])
    assert (right.hallucinated, wrong.hallucinated) == (False, True)
    evidence = right.claims[0].evidence
    assert evidence[0].text.endswith("sku: B-11; colour: teal; units: 80")
    assert evidence[0].chunk == expected_chunk and len(evidence) <= 3


def test_flag_above_moves_the_verdict_and_not_the_score():
    strict, lenient = (
        api.check("A swim costs 8 euros.", source=POLICY, detector={"use": "evidence", "flag_above": threshold})
        for threshold in (0, 1)
    )
    assert (strict.hallucinated, lenient.hallucinated, strict.score) == (True, False, lenient.score)


def test_fast_finds_a_wrong_number_among_several_claims():
    text = "The pool opens at 7 am. A swim costs 18 euros. Parking is free."
    verdict = api.check(text, source=POLICY, detector={"use": "evidence", "fast": True})
    assert [claim.verdict for claim in verdict.claims] == ["supported", "contradicted", "supported"]
