"""HalluciGen's submissions: scoring any system's, and writing them from a run."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import duckdb
import polars as pl
from pydantic import ConfigDict, Field

from ... import sql
from ...warehouse.errors import InputError
from ...warehouse.home import Home
from ...warehouse.query import query
from ..datasets.hallucigen.breaking import margins
from ..datasets.hallucigen.files import read_pairs
from ..datasets.hallucigen.pairs import SLOTS, Row
from ..datasets.item_files import ItemRow, read_rows
from ..datasets.output_files import write_table
from ..validation import reading
from ..verdicts import Detector

log = logging.getLogger(__name__)

_NO_LABEL = ("", "none")
_TRIALS: dict[str, type[pl.DataType]] = dict.fromkeys(("language", "type", "label", "answer"), pl.String)


@dataclass(frozen=True)
class ChoiceScore:
    language: str
    type: str
    trial_count: int
    coverage: float
    accuracy: float
    accuracy_low: float
    accuracy_high: float
    f1: float


class _Answer(ItemRow):
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="allow")
    marks = ("label", "hyp+")

    text: str = ""
    label: str | None = None
    type: str | None = None
    plus: str | None = Field(default=None, alias="hyp+")
    minus: str | None = Field(default=None, alias="hyp-")

    def slot(self, file: Path) -> str | None:
        label = (self.label or "").strip().lower()
        if label not in (*SLOTS, *_NO_LABEL):
            raise InputError(f"{file}: the id {self.id!r} has the label {self.label!r}, which is not hyp1 or hyp2")
        return label if label in SLOTS else None


def is_submission(file: Path) -> bool:
    """Mu-SHROOM's has spans."""
    try:
        fields = read_rows(file, _Answer)[0].model_fields_set
    except InputError as error:
        if "no header" not in str(error) and file.suffix.lower() == ".csv":
            raise
        return False
    return bool({"label", "plus"} & fields) and not {"hard_labels", "soft_labels"} & fields


def score(predictions: Sequence[Path], gold: Sequence[Path], evaluator: Callable[[], Detector]) -> list[ChoiceScore]:
    """Ids start again in each language, so files are matched in order. `evaluator` judges generated pairs."""
    if len(predictions) != len(gold):
        raise InputError("HalluciGen's ids hold within one file. Give a gold file for each submission, in order.")
    trials = []
    for submitted, key in zip(predictions, gold, strict=True):
        answers = {str(row.id): row for row in read_rows(submitted, _Answer)}
        if any(row.plus or row.minus for row in answers.values()):
            trials += _generation(answers, submitted, key, evaluator())
        else:
            trials += _detection(answers, submitted, key)
    constants = {name: pl.lit("") for name in ("run_id", "detector", "setting")}
    with duckdb.connect() as connection:
        connection.execute(sql.read("staging/macros"))
        connection.register("choices", pl.DataFrame(trials, _TRIALS, orient="row").with_columns(**constants))
        table = pl.DataFrame(connection.sql(sql.read("marts/choice_scores")))
    scores = [ChoiceScore(*row) for row in table.select(*ChoiceScore.__annotations__).iter_rows()]
    scores = [it for it in scores if it.language == "all" or (it.type == "all" and len(gold) > 1)]
    return sorted(scores, key=lambda it: (it.language == "all", it.type == "all"))


def _detection(answers: dict[str, _Answer], submitted: Path, key: Path) -> list[tuple[str | None, ...]]:
    rows = {str(row.id): row for row in read_rows(key, _Answer)}
    _require_ids(answers, [*rows], submitted)
    trials = [
        (key.stem, row.type and row.type.strip().lower(), row.slot(key), answers[name].slot(submitted))
        for name, row in rows.items()
    ]
    if (unlabelled := sum(label is None for _, _, label, _ in trials)) == len(trials):
        raise InputError(f"{key}: no row has a `label`")
    if unlabelled:
        log.warning("%s: %d rows have no label, and are left out.", key, unlabelled)
    return [*trials]


def _generation(
    answers: dict[str, _Answer], submitted: Path, key: Path, evaluator: Detector
) -> list[tuple[str | None, ...]]:
    """The generator's own word is the label."""
    sources: list[Row] = read_pairs([key])
    _require_ids(answers, [row.id for row in sources], submitted)
    rows = [replace(it, span=None).paired(answers[it.id].plus or "", answers[it.id].minus or "") for it in sources]
    picks = ([None, "hyp2", "hyp1"][(margin > 0) - (margin < 0)] for margin in margins(evaluator, rows))
    # Every second pair is turned round, so that F1 has both labels.
    turned = {"hyp1": "hyp2", "hyp2": "hyp1", None: None}
    return [(key.stem, None, *(("hyp1", turned[it]) if place % 2 else ("hyp2", it))) for place, it in enumerate(picks)]


def _require_ids(answers: dict[str, _Answer], wanted: Sequence[str], submitted: Path) -> None:
    if unknown := sorted(answers.keys() - set(wanted)):
        raise InputError(f"{submitted}: the gold lacks {len(unknown):,} of the ids, such as {unknown[0]!r}")
    if missing := [key for key in wanted if key not in answers]:
        raise InputError(f"{submitted}: {len(missing):,} of the gold's ids have no row, such as {missing[0]!r}")


def write_submission(home: Home, experiment: str, detector: str, folder: Path) -> dict[Path, int]:
    """Files for each language, if the run had pairs. It returns how many rows of each only stand in for an answer."""
    rows = query(home, sql.read("report/hallucigen_submission"), {"experiment": experiment, "detector": detector}).rows
    if any(language is None for language, *_ in rows):
        raise InputError(
            f"The latest run of {experiment} has no choices by `{detector}` between two hypotheses. "
            "Name a detector that it published, on pairs and with `contrastive: true`."
        )
    tables: dict[tuple[str, tuple[str, ...]], list[tuple[object, ...]]] = defaultdict(list)
    unanswered: dict[str, int] = defaultdict(int)
    for language, generator, row_id, pair_id, source, first, second, label, answer in rows:
        name = f"{'cross-model' if generator else 'detection'}.{language}"
        tables[name, ("id", "label")].append((pair_id if generator else row_id, answer or SLOTS[0]))
        unanswered[name] += answer is None
        if generator:
            plus_first = (first, second)[:: 1 if label == SLOTS[1] else -1]
            tables[f"generation.{generator}.{language}", ("id", "hyp+", "hyp-")].append((row_id, *plus_first))
            unanswered[f"generation.{generator}.{language}"] += label is None
            tables[f"pairs.{language}", ("id", "source", *SLOTS)].append((pair_id, source, first, second))
            tables[f"pairs-key.{language}", ("id", "label")].append((pair_id, label))
    written = {}
    for (name, columns), its in tables.items():
        with reading(folder):
            folder.mkdir(parents=True, exist_ok=True)
        write_table(columns, sorted(its, key=lambda row: (len(str(row[0])), row[0])), folder / f"{name}.csv")
        written[folder / f"{name}.csv"] = unanswered[name]
    return written
