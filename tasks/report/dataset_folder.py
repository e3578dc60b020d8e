"""Writes a built dataset as a folder that `datasets` and the Hugging Face hub read, with its card."""

from collections import Counter
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from huggingface_hub import DatasetCardData

from ...warehouse.errors import InputError
from ..datasets.columns import Layout
from ..datasets.faults import Fault
from ..datasets.item_files import file_records
from ..datasets.output_files import replacing
from ..datasets.records import FORMATS
from ..validation import reading
from .templating import templates

_DATA = "data/test.parquet"


def export_dataset(file: Path, out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out}: it exists. Name a new or an empty folder.")
    if out.suffix.lower() in (*FORMATS, ".md", ".tex"):
        raise InputError(f"{out}: a dataset is written as a folder, so name one.")
    rows, data = _rows(file), pa.BufferOutputStream()
    try:
        pq.write_table(pa.Table.from_struct_array(pa.array(rows)), data, compression="zstd")
    except (pa.ArrowException, OverflowError, UnicodeError) as error:
        raise InputError(f"{file}: its rows do not fit one table: {error}") from error
    with reading(out):
        (out / _DATA).parent.mkdir(parents=True)
    card = _card(out.resolve().name, rows)
    for name, content in ((_DATA, data.getvalue().to_pybytes()), ("README.md", card.encode())):
        with replacing(out / name) as draft:
            draft.write_bytes(content)


def _rows(file: Path) -> list[dict[str, Any]]:
    rows = []
    for place, record in file_records(file, Layout()):
        if isinstance(record, Fault):
            raise InputError(f"{file}, {place}: {record.cause}")
        if not any(record.keys() >= columns for columns in ({"id", "combination", "claims"}, {"id", "hyp+", "hyp-"})):
            raise InputError(f"{file}, {place}: not a row as `build`, `break` or `review import` writes it")
        rows.append(record | {"id": str(record["id"])})
    if not rows:
        raise InputError(f"{file}: the file holds no rows")
    return rows


def _card(name: str, rows: list[dict[str, Any]]) -> str:
    kind = "HalluciGen" if "hyp+" in rows[0] else "Lucifer-M" if "made_by" in rows[0] else "Lucifer-A"
    column = "type" if kind == "HalluciGen" else "combination"
    languages = {code for row in rows for code in str(row.get("langpair") or row.get("lang") or "en").split("-")}
    header = DatasetCardData(
        pretty_name=name,
        language=sorted({code.strip().lower() for code in languages}),
        task_categories=["text-classification", "token-classification"],
        tags=["hallucination-detection", "factspan"],
        configs=[{"config_name": "default", "data_files": [{"split": "test", "path": _DATA}]}],
    )
    facts = {
        "counts": sorted(Counter(str(row.get(column)) for row in rows).items()),
        "makers": Counter(str(row.get("made_by") or "machine") for row in rows).most_common(),
        "derived_count": sum(bool(row.get("derived")) for row in rows),
    }
    template = templates().get_template("card.md")
    body = template.render(facts, name=name, kind=kind, column=column, size=len(rows), version=version("factspan"))
    return f"---\n{header.to_yaml()}\n---\n\n{body}"
