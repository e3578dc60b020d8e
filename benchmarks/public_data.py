"""Reads the public datasets that the span models are trained and measured on."""

import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from fever_data import SHARED

from factspan.tasks.datasets.fever import is_fit_page
from factspan.tasks.items import Item

Split = Literal["train", "dev", "test"]
# One in this many of RAGTruth's train sources is set aside for calibration.
DEV_SOURCE_INTERVAL = 12


@dataclass(frozen=True)
class RagTruthResponse:
    item: Item
    source_id: str
    task: str
    labels: list[dict[str, Any]]


def read_jsonl(name: str) -> Iterator[dict[str, Any]]:
    """Yield the rows of the file `name` under the data directory, which may be gzipped."""
    with (gzip.open if name.endswith(".gz") else open)(SHARED / name, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


@cache
def read_ragtruth(split: Split) -> list[RagTruthResponse]:
    sources = {row["source_id"]: row for row in read_jsonl("ragtruth/source_info.jsonl.gz")}
    responses = []
    for row in read_jsonl("ragtruth/response.jsonl.gz"):
        is_dev = row["split"] == "train" and int(row["source_id"]) % DEV_SOURCE_INTERVAL == 7
        if ("dev" if is_dev else row["split"]) == split:
            source = sources[row["source_id"]]
            question, chunks = _parse_source_info(source["source_info"])
            item = Item(f"ragtruth-{row['id']}", row["response"], question=question, source=chunks)
            responses.append(RagTruthResponse(item, row["source_id"], source["task_type"], row["labels"]))
    return responses


def _parse_source_info(info: str | dict[str, Any]) -> tuple[str | None, tuple[str, ...]]:
    if isinstance(info, str):
        return None, (info,)
    if "passages" in info:
        return info["question"], tuple(filter(None, map(str.strip, re.split(r"\n\n(?=passage \d)", info["passages"]))))
    return None, (json.dumps(info, ensure_ascii=False),)


def read_mtrag(is_fit: bool) -> Iterator[tuple[Item, dict[str, Any]]]:
    """Yield each reference answer with its row, from the conversations that are fitted on or from the others."""
    for row in read_jsonl("mtrag/reference.jsonl.gz"):
        if is_fit_page(row["conversation_id"]) == is_fit:
            chunks = tuple(context["text"] for context in row["contexts"])
            yield Item(row["task_id"], row["targets"][0]["text"], question=row["input"][-1]["text"], source=chunks), row
