import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.tasks.retrieval.source_passages import split_source

ROWS = ["plan: Basic; fee: 4.50", "plan: Plus; fee: 9"]


def list_texts(*chunks):
    return [passage.text for passage in split_source(chunks, "en")]


@pytest.mark.parametrize(
    "chunk",
    [
        '[{"plan": "Basic", "fee": 4.50}, {"plan": "Plus", "fee": 9}]',
        '{"plan": "Basic", "fee": 4.50}\n{"plan": "Plus", "fee": 9}\n',
        '```json\n[\n  {\n    "plan": "Basic",\n    "fee": 4.50\n  },\n  {"plan": "Plus", "fee": 9}\n]\n```',
        "[{'plan': 'Basic', 'fee': '4.50'}, {'plan': 'Plus', 'fee': 9}]",
        "| plan | fee |\n|:--|--:|\n| Basic | 4.50 |\n| Plus | 9 |",
        "plan,fee\r\nBasic,4.50\r\nPlus,9\r\n",
        "\ufeffplan, fee\nBasic, 4.50\nPlus, 9",
        "plan;fee\nBasic;4.50\nPlus;9",
        "plan\tfee\nBasic\t4.50\nPlus\t9",
        "<table><tr><th>plan<th>fee<tr><td>Basic<td>4.50<tr><td>Plus<td>9</table>",
    ],
)
def test_every_format_gives_one_passage_per_record_with_its_keys(chunk):
    assert list_texts(chunk) == ROWS


def test_a_record_keeps_the_sentences_of_its_fields_together():
    assert list_texts('{"id": 7, "note": "It broke. We sent another.", "paid": false, "tags": []}') == [
        "id: 7; note: It broke. We sent another.; paid: false; tags: (empty)"
    ]


def test_the_children_of_a_large_record_name_their_parent():
    order = {"order": "A-17", "lines": [{"sku": f"S{index}", "quantity": index} for index in range(40)]}
    texts = list_texts(json.dumps([order]))
    assert (len(texts), texts[0], texts[-1]) == (41, "order: A-17", "A-17 lines - sku: S39; quantity: 39")


@pytest.mark.parametrize("text", ["Red, green and blue\nOak, ash and elm\nTin, lead and zinc", 'Send {"a": 1} to it.'])
def test_prose_is_not_read_as_records(text):
    assert list_texts(text) == text.splitlines()


@pytest.mark.parametrize(
    ("chunk", "expected"),
    [
        ("Colour\tRed\nWeight\t5 kg\nPrice\t20", ["Colour Red", "Weight 5 kg", "Price 20"]),
        (
            "name,2023,2024\nA,1,2\nB,3,4\nC,5",
            ["name: A; 2023: 1; 2024: 2", "name: B; 2023: 3; 2024: 4", "name: C; 2023: 5"],
        ),
        ("sku,count\nA,1\nB,2\nTotal: 1,200 units", ["sku: A; count: 1", "sku: B; count: 2", "Total: 1,200 units"]),
        ("Rating\n★★★★☆", ["Rating", "★★★★☆"]),
        ("<table>Refunds take 30 days</table>", ["<table>Refunds take 30 days</table>"]),
        ('[{"a": 1},\n{"a": 2},\n{"a', ["a: 1", "a: 2", '{"a']),
    ],
)
def test_irregular_sources_keep_their_facts(chunk, expected):
    assert list_texts(chunk) == expected


def test_rows_that_are_given_apart_from_their_columns_get_their_keys():
    result = {"status": "ok", "query_id": "q7", "columns": ["day", "count"], "data": [[day, 2] for day in range(200)]}
    assert list_texts(json.dumps(result))[-1] == "q7 data - day: 199; count: 2"


def test_passages_know_their_chunk_and_heading():
    passages = split_source(["", "# Fees\nIt is $4. It is due in May.", "It is red."], "en")
    assert [(passage.position, passage.chunk, passage.section) for passage in passages] == [
        (0, 1, "Fees"),
        (1, 1, "Fees"),
        (2, 1, "Fees"),
        (3, 2, ""),
    ]


WORDS = st.from_regex(r"[a-z]{1,8}", fullmatch=True)
VALUES = st.recursive(WORDS | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner))


@given(st.dictionaries(WORDS, VALUES, min_size=1), st.integers(0, 40))
def test_no_key_or_value_is_lost_from_whole_or_truncated_json(record, cut_length):
    chunk = json.dumps(record)
    chunk = chunk[: len(chunk) - cut_length]
    assert set(re.findall(r"\w+", chunk)) <= set(re.findall(r"\w+", " ".join(list_texts(chunk))))


@given(st.lists(st.sampled_from(["a", "bc", "de", ",", ";", "|", "\t", "\n", '"', " ", "---"])).map("".join))
def test_no_word_is_lost_from_delimited_text(chunk):
    assert set(re.findall("[a-e]", chunk)) <= set("".join(list_texts(chunk)))
