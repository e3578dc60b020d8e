import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factspan.api import InputError, Item
from factspan.tasks.datasets.item_files import read_rows


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.item() for row in read_rows(folder / name)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '\ufeff{"ID": 1, "Text": "Oslo, Norway", "model": "m"}\r\n\r\n'),
        ("a.json", '[\n{"id": "1", "text": "Oslo, Norway", "source": null}\n]'),
        ("a.json", '{"text": "Oslo, Norway"}\n'),
        ("a.csv", 'id,text,source\n1,"Oslo, Norway",\n,,\n'),
        ("a.CSV", "\ufeffMy texts;\r\n\r\n ID ;Text\r\n1;Oslo, Norway\r\n"),
        ("a.csv", 'id, text\n1, "Oslo, Norway"\n'),
        ("a.tsv", "text\tid\nOslo, Norway\t1"),
    ],
)
def test_files_as_people_save_them_give_the_same_item(tmp_path, name, content):
    assert read(tmp_path, name, content) == [Item("1", "Oslo, Norway")]


@given(
    st.lists(
        st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1).filter(
            lambda text: text.strip() and not {"\n", "\t"} <= set(text)
        ),
        min_size=1,
    )
)
def test_any_text_survives_each_format(tmp_path, texts):
    for name, separator in (("a.csv", ","), ("a.tsv", "\t")):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
        assert [row.text for row in read_rows(tmp_path / name)] == texts
    lines = "\n".join(json.dumps({"text": text}, ensure_ascii=False) for text in texts)
    assert [item.text for item in read(tmp_path, "a.jsonl", lines)] == texts


def test_an_empty_source_is_not_a_missing_one(tmp_path):
    items = read(tmp_path, "a.csv", 'text,source\nA,[]\nB,\nC,"[""x"", ""y""]"\nD,z\n')
    assert [item.source for item in items] == [(), None, ("x", "y"), ("z",)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"id": 1, "text": "A"}\n{"id": "1", "text": "B"}', "line 2: the id '1' is already used in line 1"),
        ("a.jsonl", '{"id": 1, "answer": "A"}', "line 1: `text` is missing"),
        ("a.jsonl", '\n{"id": 1, "text": 5}', "line 2: `text`"),
        ("a.jsonl", '{"text": "A"}\n{"text"', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "\\ud83d"}', "line 1"),
        ("a.csv", "id,answer\n1,A", "no header with a `text` column"),
        ("a.csv", "id,text\n1,Oslo, Norway", "line 2: more cells than columns"),
        ("a.csv", 'id,text\n1,"Oslo\n2,Bergen', "line 2: broken quoting"),
        ("a.csv", "id,text\n1,Oslo\nTotal", "line 3: the row ends before its `text` cell"),
        ("a.tsv", 'id\ttext\n1\t"Hello is a song\n2\tHe is 6 feet 2"', "line 2: a quotation mark opens a cell"),
        ("a.csv", "id,text,Text\n1,A,B", "two `text` columns"),
        ("a.csv", b"id,text\n1,Caf\xe9", "not UTF-8"),
        ("a.csv", "id,text\n", "no rows"),
        ("a.docx", "", "must end in"),
    ],
)
def test_bad_input_names_its_row_and_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)
