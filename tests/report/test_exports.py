import csv
import json

import polars as pl
import pytest
from builders import SAMPLE, jsonl, publish
from datasets import load_dataset
from huggingface_hub import DatasetCard
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from factspan import api
from factspan.cli.main import main
from factspan.warehouse.marts import MARTS

TEXTS = ["=1+1", " @cmd", "-2", "+x", 'a, "b"\nc', "桥|*x* <b>_y_</b> `z` [l](u) &amp; a_b \\", "[1] 5% $"]
QUERY = f'select unnest({TEXTS}) as "=text", -1.5::double as n, [1, 2] as n, null as gap'.replace("\\n", "\n")
QUERY = QUERY.replace("\\\\", "\\")


@pytest.fixture(autouse=True)
def published(lake):
    publish(lake)


def test_a_formula_stays_text_in_csv_and_a_number_stays_a_number(tmp_path):
    out = tmp_path / "table.CSV"
    assert main(["export", QUERY, "--out", str(out)]) == 0
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    with out.open(encoding="utf-8-sig", newline="") as file:
        header, *found = csv.reader(file)
    assert header == ["'=text", "n", "n", "gap"]
    assert [row[0] for row in found] == [f"'{text}" for text in TEXTS[:4]] + TEXTS[4:]
    assert found[0][1:] == ["-1.5", "[1,2]", ""]


def test_parquet_keeps_texts_and_types(tmp_path):
    api.export(QUERY, out := tmp_path / "table.parquet")
    assert pl.read_parquet(out).rows() == [(text, -1.5, [1, 2], None) for text in TEXTS]
    api.export("select sum(9007199254740993)", out)
    assert pl.read_parquet(out).item() == 9007199254740993


def test_markdown_renders_as_the_texts_themselves(tmp_path):
    api.export(QUERY, out := tmp_path / "table.md")
    page = LexborHTMLParser(MarkdownIt("commonmark").enable("table").render(out.read_text()))
    assert [cell.text() for cell in page.css("td:first-child")] == [" ".join(text.split()) for text in TEXTS]
    assert page.css("td *") == []


def test_latex_has_no_command_from_a_text(tmp_path):
    api.export(r"select '[1] 5% $ \input{x} a_b &' as first_name, 0.12345::double as n", out := tmp_path / "table.tex")
    lines = [" ".join(line.split()) for line in out.read_text().splitlines()]
    assert lines[2:5] == [
        r"first\_name & n \\",
        r"\midrule",
        r"{}[1] 5\% \$ \textbackslash{}input\{x\} a\_b \& & 0.123 \\",
    ]


def test_every_table_can_be_exported(tmp_path):
    for name in MARTS:
        first_word = api.query(f"from {name}").columns[0].split("_")[0].encode()
        for ending in ("csv", "parquet", "md", "tex"):
            api.export(name, out := tmp_path / f"{name}.{ending}")
            assert first_word in out.read_bytes()


@pytest.mark.parametrize(
    ("table", "name", "cause"),
    [
        ("score", "kept.csv", 'Did you mean "scores"'),
        ("select error('late') from range(3)", "kept.csv", "late"),
        ("", "kept.csv", "a table's name"),
        ("from range(10001)", "kept.md", "up to 10,000 rows"),
        ("scores", "kept.xlsx", "ends in .csv or"),
    ],
)
def test_a_failed_export_leaves_the_earlier_file(tmp_path, table, name, cause):
    (out := tmp_path / name).write_text("earlier")
    with pytest.raises(api.InputError, match=cause):
        api.export(table, out)
    assert out.read_text() == "earlier"


def test_a_built_set_loads_as_a_hugging_face_dataset_with_its_method_and_credits(tmp_path):
    built, out = tmp_path / "set.jsonl", tmp_path / "my-set"
    assert (
        main(["build", "lucifer-a", "--fever", str(SAMPLE / "claims.jsonl"), "--size", "6", "--out", str(built)]) == 0
    )
    assert main(["export", str(built), "--out", str(out)]) == 0
    loaded = load_dataset(str(out), cache_dir=str(tmp_path / "cache"))
    assert loaded["test"].to_list() == [*map(json.loads, built.read_text().splitlines())]
    card = DatasetCard.load(out / "README.md")
    assert card.data.language == ["en"]
    assert all(part in card.text for part in ("6 rows", "| machine | 6 |", "| TF | 3 |", "Kletz", "CC BY-SA 3.0"))
    with pytest.raises(api.InputError, match="it exists"):
        api.export_dataset(built, out)


def test_pairs_get_their_own_card_and_other_rows_are_refused(tmp_path):
    pair = {"id": 1, "langpair": "de-en", "source": "Ja.", "hyp+": "Yes.", "hyp-": "No.", "type": "<negation>"}
    api.export_dataset(jsonl(tmp_path / "pairs.jsonl", [pair, pair | {"id": "b"}]), tmp_path / "pairs")
    card = DatasetCard.load(tmp_path / "pairs/README.md")
    assert card.data.language == ["de", "en"]
    assert "ELOQUENT" in card.text and "| &lt;negation&gt; | 2 |" in card.text
    with pytest.raises(api.InputError, match="line 2: not a row"):
        api.export_dataset(jsonl(tmp_path / "mixed.jsonl", [pair, {"id": 2, "text": "Hi."}]), tmp_path / "mixed")
    assert not (tmp_path / "mixed").exists()
