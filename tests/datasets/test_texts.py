import io
import json
import sys
from datetime import date
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
from openpyxl import Workbook, load_workbook

from factspan.api import InputError, Item
from factspan.tasks.datasets.columns import nested, value_at
from factspan.tasks.datasets.texts import TextSet, TextSettings

ROWS = [
    {"key": "a", "Reply": {"Choices": [{"content": "It opens."}]}, "chunks": [{"text": "x"}, {"text": "y, 'z'"}]},
    {"key": "b", "Reply": {"Choices": [{"content": None}]}, "chunks": []},
]
ROWS = [row | {"meta": {"model": f"m{number}"}, "wrong": bool(number)} for number, row in enumerate(ROWS)]
MAPPED = {
    "columns": {"id": "key", "text": "reply.choices.0.content", "source": "chunks.text"},
    "group_by": "meta.model",
    "label": "wrong",
}
WRITERS = {
    "a.jsonl": lambda file: file.write_text("\n".join(map(json.dumps, ROWS))),
    "a.json": lambda file: file.write_text(json.dumps(ROWS, indent=1)),
    "a.parquet": lambda file: pl.DataFrame(ROWS).write_parquet(file),
    "a.csv": lambda file: pd.DataFrame(ROWS).to_csv(file),
    "flat.tsv": lambda file: pd.json_normalize(ROWS).to_csv(file, sep="\t"),
    "a.xlsx": lambda file: pd.DataFrame(ROWS).to_excel(file, startrow=2),
}


def read(file, **settings):
    return TextSet.read(TextSettings(texts=file, **settings)).dataset


def workbook(file, **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_texts_groups_and_labels(tmp_path, monkeypatch, name, piped):
    WRITERS[name](file := tmp_path / name)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(file.read_bytes())))
    dataset = read(Path("-") if piped else file, **MAPPED)
    assert dataset.items == [Item("a", "It opens.", source=("x", "y, 'z'")), Item("b", "", source=())]
    assert [origin.groups for origin in dataset.origins.values()] == [{"meta.model": "m0"}, {"meta.model": "m1"}]
    assert dataset.labels == {"a": False, "b": True}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"text": "answer"}, "line 1: `answer` is missing. The row has key, reply, chunks"),
        ({"source": "chunk.text"}, "no row has a value for `chunk.text`"),
        ({"id": "uid"}, "no row has a value for `uid`"),
        ({"source": "wrong"}, "line 1: `source`: Input should be a valid list"),
        ({"text": "wrong"}, "line 1: `text`: Input should be a valid string"),
        ({"id": "chunks"}, "line 1: `id`: must be a string"),
    ],
)
def test_a_wrong_mapping_names_the_row_and_the_cause(tmp_path, changes, message):
    WRITERS["a.jsonl"](file := tmp_path / "a.jsonl")
    with pytest.raises(InputError, match=message):
        read(file, columns=MAPPED["columns"] | changes)


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet", "a.csv"])
@pytest.mark.parametrize(
    ("source", "expected_chunks"),
    [
        ("", None),
        (" ", None),
        (
            [{"plan": "Básic", "fee": 4}, {"plan": "Plus", "fee": 9}],
            ['{"plan": "Básic", "fee": 4}', '{"plan": "Plus", "fee": 9}'],
        ),
        ({"plan": "Plus"}, ['{"plan": "Plus"}']),
    ],
)
def test_a_source_may_be_an_object_or_records_and_a_blank_one_is_none(tmp_path, name, source, expected_chunks):
    row, path = {"text": "It costs 4.", "source": source}, tmp_path / name
    if name == "a.csv":
        cell = source if isinstance(source, str) else json.dumps(source, ensure_ascii=False)
        pl.DataFrame([row | {"source": cell}]).write_csv(path)
    else:
        getattr(pl.DataFrame([row]), "write_ndjson" if name == "a.jsonl" else "write_parquet")(path)
    assert read(path).items[0].source == (expected_chunks and tuple(expected_chunks))


def test_a_column_that_only_has_a_roles_name_can_be_left_out(tmp_path):
    (file := tmp_path / "a.csv").write_text("text,source\nHello,web\n")
    assert read(file, columns={"source": None}).items == [Item("1", "Hello")]


def test_a_spreadsheets_numbers_and_dates_are_text(tmp_path):
    rows = [["Answers"], [], ["ID", "Text", "Model"], [7, 1869, date(2026, 3, 1)], [], [8, 0.5, True]]
    dataset = read(workbook(tmp_path / "a.xlsx", data=rows))
    assert dataset.items == [Item("7", "1869"), Item("8", "0.5")]
    assert dataset.origins["7"].groups == {"model": "2026-03-01"}


def test_a_merged_source_holds_for_each_of_its_rows(tmp_path):
    book = load_workbook(file := workbook(tmp_path / "a.xlsx", data=[["text", "source"], ["a", "s"], ["b"], ["c"]]))
    book["data"].merge_cells("B2:B3")
    book.save(file)
    assert [item.source for item in read(file).items] == [("s",), ("s",), None]


def test_of_two_sheets_one_must_be_named(tmp_path):
    file = workbook(tmp_path / "a.xlsx", May=[["text"], ["x"]], June=[["id", "text"], [1, "y"], [1, "z"]])
    with pytest.raises(InputError, match="the sheets May, June could each be meant"):
        read(file)
    assert read(file, sheet="may").items == [Item("1", "x")]
    with pytest.raises(InputError, match="row 3: the id '1' is already used in row 2"):
        read(file, sheet="June")


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet"])
def test_a_file_that_is_cut_short_is_refused(tmp_path, name):
    WRITERS[name](file := tmp_path / name)
    file.write_bytes(file.read_bytes()[:300])
    with pytest.raises(InputError, match="not a whole"):
        read(file)


def test_a_chunk_that_lacks_the_name_and_an_array_without_commas_lose_no_passage():
    assert value_at({"chunks": [{"text": "one"}, {"image": "x.png"}]}, "chunks.text") == ["one"]
    assert nested("['It opens at nine'\n \"It's shut\"]") == ["It opens at nine", "It's shut"]
