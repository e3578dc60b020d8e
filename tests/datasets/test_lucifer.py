from collections import Counter

import pytest
from builders import SAMPLE, model_folder, numbered_claims
from chat_server import refused, said
from hypothesis import given
from hypothesis import strategies as st

from factspan import api
from factspan.tasks.datasets.capitals import UsageCapitals
from factspan.tasks.datasets.fever import FeverClaim
from factspan.tasks.datasets.lucifer import LuciferSettings, build_lucifer_a
from factspan.tasks.datasets.output_files import dataset_records


def build(claims, **settings):
    return build_lucifer_a(claims, LuciferSettings(fever="claims", **settings), UsageCapitals(claims))


@given(st.integers(1, 10), st.integers(), st.sampled_from(["mixed", "all"]), st.sampled_from(["while", ", but", ";"]))
def test_sets_are_balanced_and_offsets_cut_out_each_claim_once(blocks, seed, combinations, connector):
    claims = {claim.id: claim for claim in numbered_claims(40)}
    dataset = build([*claims.values()], size=4 * blocks, seed=seed, combinations=combinations, connectors=[connector])
    records = list(dataset_records(dataset))
    expected = (
        dict.fromkeys(["TF", "FT"], 2 * blocks)
        if combinations == "mixed"
        else dict.fromkeys(["TF", "FT", "TT", "FF"], blocks)
    )
    assert Counter(record["combination"] for record in records) == expected
    found = [claim for record in records for claim in record["claims"]]
    assert len({claim["fever_id"] for claim in found}) == 8 * blocks
    for claim in found:
        assert claim["text"] + "." == claims[claim["fever_id"]].text
        assert claim["is_false"] == (claims[claim["fever_id"]].label == "REFUTES")


def test_the_seed_alone_decides_the_set():
    claims = numbered_claims(30)
    assert build(claims, size=20, seed=1) == build(claims[::-1], size=20, seed=1)
    assert build(claims, size=20, seed=1).items != build(claims, size=20, seed=2).items
    assert build(claims, size=6, seed=1).items == build(claims, size=20, seed=1).items[:6]


@pytest.mark.parametrize(
    ("true", "false", "expected"),
    [
        ("The sea is salty.", "Owls are fish.", "The sea is salty while owls are fish."),
        ("Ohio is in the U.S.", "Bo works at Acme Inc.", "Ohio is in the U.S. while Bo works at Acme Inc."),
        ('Adele sang "Hello."', "The  moon is cheese", 'Adele sang "Hello" while the moon is cheese.'),
    ],
)
def test_fusing_keeps_the_claims_and_mends_the_joint(true, false, expected):
    claims = [FeverClaim("1", true, "SUPPORTS", None), FeverClaim("2", false, "REFUTES", None)]
    assert expected in {build(claims, size=1, seed=seed).items[0].text for seed in range(8)}


@pytest.mark.parametrize(
    ("text", "page", "keeps"),
    [
        ("The river is long.", "Nile", False),
        ("The Nile is long.", "Nile", False),
        ("The Godfather is a film.", "The Godfather", True),
        ("Up is a film.", "Up (2009 film)", True),
        ("In Paris, it rains.", "Paris", False),
        ("Oxygen is a gas.", "Oxygen", False),
        ("Norway has fjords.", "Fjord", True),
        ("Will Smith acts.", "Men in Black", True),
        ("NASA flies rockets.", None, True),
    ],
)
def test_the_default_capital(text, page, keeps):
    assert UsageCapitals([]).keeps_capital([FeverClaim("1", text, "SUPPORTS", page)]) == [keeps]


def test_an_llm_decides_the_capital_and_an_unclear_reply_discards_the_pair(tmp_path, script):
    def reply(model, prompt):
        claim = prompt.rpartition("Sentence: ")[2]
        return "Yes, I think" if "o" in claim[:3] else "<think>yes?</think> No." if claim[0] < "L" else "YES"

    script.reply = reply
    dataset = api.build_lucifer_a(SAMPLE / "claims.jsonl", size=8, capital_model=model_folder(tmp_path, "asked"))
    seconds = [record["claims"][1]["text"] for record in dataset_records(dataset)]
    assert len(seconds) == 8 < len(script.calls)
    assert not any("o" in text[:3] for text in seconds)
    assert [text[0].isupper() for text in seconds] == [text[0].upper() >= "L" for text in seconds]


def test_a_model_that_never_answers_clearly_is_named(tmp_path, script):
    script.reply = lambda model, prompt: "perhaps"
    with pytest.raises(api.InputError, match="said neither yes nor no"):
        api.build_lucifer_a(SAMPLE / "claims.jsonl", size=4, capital_model=model_folder(tmp_path, "asked"))


def test_a_failed_request_does_not_change_the_set(chat):
    chat.answer = lambda call: refused(400, "not now") if call is chat.calls[0] else said("yes")
    with pytest.raises(api.RunError, match="not now"):
        api.build_lucifer_a(SAMPLE / "claims.jsonl", size=4, capital_model=chat.model())
