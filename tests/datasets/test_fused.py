import pytest
from builders import SAMPLE, jsonl
from hypothesis import given
from hypothesis import strategies as st

from factspan import api
from factspan.tasks.datasets.fused import FusedSet, FusedSettings
from factspan.tasks.datasets.output_files import dataset_records

TEXT = "Owls are fish while the sea is salty."


def read(file):
    return FusedSet.read(FusedSettings(file=file)).dataset


def test_a_built_set_reads_back_as_it_was(tmp_path):
    built = api.build_lucifer_a(SAMPLE / "claims.jsonl", size=12, combinations="all")
    assert read(jsonl(tmp_path / "set.jsonl", dataset_records(built))) == built


def test_a_table_needs_only_the_claims_and_their_labels(tmp_path):
    (tmp_path / "set.csv").write_text(
        f"My set\nText;Claim1;Claim2;Combination\n{TEXT};Owls are fish.;The sea  is salty.;ft\n"
    )
    assert [(claim.start, claim.end, claim.is_false) for claim in read(tmp_path / "set.csv").gold] == [
        (0, 13, True),
        (20, 36, False),
    ]


CLAUSE = st.lists(st.sampled_from(["owls", "a", "é(", "[x]+", "😀", "is"]), min_size=1, max_size=4).map(" ".join)


@given(CLAUSE, CLAUSE)
def test_claims_are_found_in_order_even_when_one_holds_the_other(tmp_path_factory, first, second):
    row = {"text": f"{first} while {second}.", "claim1": first, "claim2": second.upper() + ".", "combination": "TF"}
    gold = read(jsonl(tmp_path_factory.mktemp("set") / "set.jsonl", [row])).gold
    assert [(claim.start, claim.end) for claim in gold] == [(0, len(first)), (len(first) + 7, len(row["text"]) - 1)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "needs `claim1`"),
        ({"claim1": "Owls are fish", "claim2": "the sea is salty", "combination": "yes"}, "such as TF"),
        ({"claim1": "Owls are cats", "claim2": "the sea is salty", "combination": "TF"}, "claim 1 does not stand"),
        ({"claim1": "the sea is salty", "claim2": "Owls are fish", "combination": "TF"}, "after the claim before"),
        ({"claims": [{"start": 20, "end": 99, "is_false": True}]}, "inside the text"),
        ({"claims": [{"start": 1, "end": 13, "text": "Owls are fish", "is_false": True}]}, "do not cut out"),
        ({"claims": [{"text": "Owls are fish"}]}, "is_false` is missing"),
    ],
)
def test_a_row_whose_claims_are_unclear_is_named(tmp_path, fields, cause):
    with pytest.raises(api.InputError, match=f"set.jsonl, line 1: .*{cause}"):
        read(jsonl(tmp_path / "set.jsonl", [{"text": TEXT, **fields}]))


def test_a_claim_is_found_as_people_write_it(tmp_path):
    row = {"text": "Paris, France is big while Bob’s cat flies!", "claims": None, "combination": "T/F"}
    row |= {"claim1": "Paris , France is big .", "claim2": "Bob's cat flies!"}
    assert [(claim.start, claim.end) for claim in read(jsonl(tmp_path / "a.jsonl", [row])).gold] == [(0, 20), (27, 42)]
