"""Mu-SHROOM's submissions: scoring any system's, and writing one from a run."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Self

from pydantic import model_validator

from ... import sql
from ...warehouse.errors import InputError
from ...warehouse.home import Home
from ...warehouse.span_metrics import iou, spearman
from ..datasets.item_files import read_all
from ..datasets.labelled import GoldRow, LabelledRow
from ..datasets.output_files import write_lines
from ..retrieval.languages import primary_language, stated_language
from ..validation import reading
from ..verdicts import SoftSpan, Span

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SystemScore:
    lang: str
    system: str
    item_count: int
    iou: float
    spearman: float


class _Prediction(LabelledRow):
    marks = ("hard_labels", "soft_labels")

    text: str = ""
    status: object = "ok"

    @model_validator(mode="after")
    def _has_labels(self) -> Self:
        if not self.has_spans:
            raise ValueError("a row needs `hard_labels` or `soft_labels`")
        return self


def score(predictions: Sequence[Path], gold: Sequence[Path]) -> list[SystemScore]:
    """By language, beside two baselines. A language of the gold that has no prediction at all is left out."""
    predicted = {str(row.id): row for row in read_all(predictions, _Prediction)}
    rows = {str(row.id): row for row in read_all(gold, GoldRow)}
    if unknown := [key for key in predicted if key not in rows]:
        raise InputError(f"{predictions[0]}: the gold lacks {len(unknown):,} of the ids, such as {unknown[0]!r}")
    langs = {key: primary_language(row.item().lang) for key, row in rows.items()}
    wanted = {langs[key] for key in predicted}
    if missing := [key for key in rows if langs[key] in wanted and key not in predicted]:
        raise InputError(f"{predictions[0]}: {len(missing):,} of the gold's ids have no row, such as {missing[0]!r}")
    if unanswered := sum(row.status not in ("ok", None) for row in predicted.values()):
        log.warning("%d rows have a status other than ok. They count as marking nothing.", unanswered)
    scores: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for key, found in predicted.items():
        row = rows[key]
        if not row.has_spans:
            raise InputError(f"{gold[0]}: the row {key!r} has no `hard_labels` or `soft_labels`")
        if outside := [span for span in (*found.hard, *found.soft) if not span.lies_in(row.text)]:
            size = f"its text has {len(row.text)} characters"
            raise InputError(f"{predictions[0]}: a span of {key!r} ends at {outside[0].end}, and {size}")
        systems = {"predictions": (found.hard, found.soft), "mark_all": ([Span(0, len(row.text))], [])}
        for system, labels in (systems | {"mark_nothing": ([], [])}).items():
            measured = _measures(row, *labels)
            for lang in [langs[key], "all"] if len(wanted) > 1 else [langs[key]]:
                scores[lang, system].append(measured)
    return [
        SystemScore(lang, system, len(its), *map(fmean, zip(*its, strict=True)))
        for (lang, system), its in sorted(scores.items(), key=lambda entry: (entry[0][0] == "all", entry[0][0]))
    ]


def _measures(gold: GoldRow, hard: Sequence[Span], soft: Sequence[SoftSpan]) -> tuple[float, float]:
    gold_hard, found_hard, gold_soft, found_soft = ([*map(astuple, it)] for it in (gold.hard, hard, gold.soft, soft))
    return iou(gold_hard, found_hard), spearman(gold_soft, found_soft, len(gold.text))


def write_submission(home: Home, experiment: str, detector: str, folder: Path) -> dict[Path, int]:
    """A file for each language. It returns how many of its rows have no answer, and so mark nothing."""
    from ...warehouse.query import query

    rows = query(home, sql.read("report/submission"), {"experiment": experiment, "detector": detector}).rows
    if not rows:
        raise InputError(f"No latest run of {experiment} has published verdicts by `{detector}`.")
    with reading(folder):
        folder.mkdir(parents=True, exist_ok=True)
    by_lang, written = sorted(rows, key=lambda row: stated_language(row[0]) or "und"), {}
    for lang, group in groupby(by_lang, lambda row: stated_language(row[0]) or "und"):
        its, file = list(group), folder / f"{lang}.jsonl"
        write_lines((_record(key, hard, soft) for _, key, _, hard, soft in its), file)
        written[file] = sum(status != "ok" for _, _, status, _, _ in its)
    return written


def _record(key: str, hard: list[dict[str, int]], soft: list[dict[str, float]]) -> dict[str, object]:
    pairs = [[span["start"], span["end"]] for span in hard]
    return {"id": key, "hard_labels": pairs, "soft_labels": soft or [{**span, "prob": 1.0} for span in hard]}
