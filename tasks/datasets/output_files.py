"""Writes verdicts and datasets as JSON lines, and tables as CSV."""

import csv
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any, TextIO

from ...warehouse.errors import InputError
from ...warehouse.home import written_whole
from ..items import Dataset
from ..validation import reading
from ..verdicts import ClaimVerdict, Verdict


def check_destination(out: Path | None, inputs: Sequence[Path], *endings: str) -> None:
    """Refuse before the work is done what could not be written after it. By default the output is JSON lines."""
    if out is None:
        return
    if out.suffix.lower() not in (endings := endings or (".jsonl",)) or out.is_dir():
        raise InputError(f"{out}: the output must be a file whose name ends in {' or '.join(endings)}")
    if not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise InputError(f"{out}: {out.parent} is not a folder that can be written to")
    if out.exists() and any(file.exists() and out.samefile(file) for file in inputs):
        raise InputError(f"{out}: the output would replace the input")


def write_lines(records: Iterable[Mapping[str, object]], out: Path | None) -> None:
    with opened(out) as file:
        file.writelines(json.dumps(record, ensure_ascii=False, default=_from_numpy) + "\n" for record in records)


def write_table(columns: Sequence[str], rows: Iterable[Sequence[object]], out: Path | None, mark: str = "") -> None:
    """As CSV. Excel needs a byte order `mark` to read it as UTF-8."""
    with opened(out) as file:
        file.write(mark)
        csv.writer(file, lineterminator="\n").writerows([columns, *rows])


@contextmanager
def opened(out: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file."""
    if out is None:
        yield sys.stdout
        return
    with replacing(out) as draft, draft.open("w", encoding="utf-8") as file:
        yield file


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """A path to write to. `out` is replaced only by a complete file, and keeps who may read it."""
    with reading(out), written_whole(out.resolve()) as draft:
        draft.touch(out.stat().st_mode | 0o600 if out.exists() else 0o666)
        yield draft
        if out.exists():
            draft.chmod(out.stat().st_mode)


def verdict_record(row_id: str | int, verdict: Verdict, groups: Mapping[str, str] | None = None) -> dict[str, object]:
    return {
        "id": row_id,
        "status": verdict.status,
        "score": verdict.score,
        "hallucinated": verdict.hallucinated,
        "hard_labels": [[span.start, span.end] for span in verdict.hard_labels],
        "soft_labels": [asdict(span) for span in verdict.soft_labels],
        "claims": [_build_claim_record(claim) for claim in verdict.claims],
        **{name: it for name in ("measures", "notes", "correction") if (it := getattr(verdict, name))},
        **({"groups": dict(groups)} if groups else {}),
    }


def _build_claim_record(claim: ClaimVerdict) -> dict[str, object]:
    return {name: value for name, value in asdict(claim).items() if name != "words" or value}


def dataset_records(dataset: Dataset, made_by: Mapping[str, str] | None = None) -> Iterator[dict[str, object]]:
    gold = {item_id: list(claims) for item_id, claims in groupby(dataset.gold, key=lambda claim: claim.item_id)}
    for item in dataset.items:
        claims = gold[item.id]
        yield {
            "id": item.id,
            "text": item.text,
            "lang": item.lang,
            "combination": "".join("F" if claim.is_false else "T" for claim in claims),
            **({"derived": claims[0].is_derived, "made_by": made_by[item.id]} if made_by else {}),
            "hard_labels": [[claim.start, claim.end] for claim in claims if claim.is_false],
            "claims": [
                {
                    "start": claim.start,
                    "end": claim.end,
                    "text": item.text[claim.start : claim.end],
                    **({"statement": claim.statement} if claim.statement else {}),
                    "is_false": claim.is_false,
                    "fever_id": claim.source_id,
                    "page": claim.page,
                    "evidence": [asdict(evidence) for evidence in claim.evidence],
                }
                for claim in claims
            ],
        }


def _from_numpy(number: Any) -> object:
    return number.item()
