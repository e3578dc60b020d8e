"""The public functions that check texts. Their models stay loaded for as long as the program runs."""

import atexit
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from ..tasks.items import Item
from ..tasks.verdicts import Detector, Verdict
from ..warehouse.errors import InputError
from ..warehouse.home import Home
from .corpora import open_corpus

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

    from ..tasks.detectors.workbench import Workbench
    from ..tasks.scoring.thresholds import Measurement

# The models are not made for two threads at once.
_LOCK = threading.RLock()


class Checking(TypedDict, total=False):
    source: str | Mapping[str, object] | Sequence[str | Mapping[str, object]] | None
    reference: str | None
    question: str | None
    lang: str
    detector: str | Mapping[str, object]
    """A name, or a mapping of `use` and its options, as in an experiment."""
    corpus: str
    columns: Mapping[str, str | None]


@dataclass(frozen=True)
class Attempt:
    text: str
    verdict: Verdict
    number: int

    @property
    def passed(self) -> bool:
        return self.verdict.hallucinated is False


@overload
def check(texts: str | Item | Mapping[str, object], **settings: Unpack[Checking]) -> Verdict: ...  # pyright: ignore
@overload
def check(texts: "pl.DataFrame", **settings: Unpack[Checking]) -> "pl.DataFrame": ...
@overload
def check(texts: "pd.DataFrame", **settings: Unpack[Checking]) -> "pd.DataFrame": ...
@overload
def check(texts: Iterable[str | Item | Mapping[str, object]], **settings: Unpack[Checking]) -> list[Verdict]: ...
def check(texts: Any, **settings: Unpack[Checking]) -> Any:
    """A verdict for one text, a list for several, and for a data frame a copy with `factspan_` columns added.

    A `source`, `reference`, `question` or `lang` that is given here holds for each row that has none.
    """
    from ..tasks.datasets import frames
    from ..tasks.detectors.registry import DetectorSettings, require_fit
    from ..tasks.validation import checked

    if unknown := settings.keys() - Checking.__annotations__.keys():
        raise InputError(f"Unknown setting `{min(unknown)}`. A detector's options go in a mapping under `detector`.")
    is_one, is_frame = isinstance(texts, str | Item | Mapping), frames.is_frame(texts)
    rows = [texts] if is_one else frames.rows_of(texts) if is_frame else list(texts)
    items, wanted = _items(rows, settings), settings.get("detector", "evidence")
    chosen = checked(DetectorSettings, wanted, "The detector: ")
    with _LOCK:
        bench, detectors = _loaded(Home.open().root, settings.get("corpus", "default"))
        if (key := chosen.model_dump_json()) not in detectors:
            chosen.check(items)
            detectors[key] = chosen.build(bench)
        bench.turn_to(bench.gatherer.corpus)
        verdicts = detectors[key].detect(items) if items else []
    require_fit(chosen.name, items, verdicts)
    return verdicts[0] if is_one else frames.with_verdicts(texts, items, verdicts) if is_frame else verdicts


def regenerate(generate: Callable[[Attempt | None], str], tries: int = 3, **settings: Unpack[Checking]) -> Attempt:
    """Call `generate` with the last attempt, or at first with None, until its text passes.

    If tries run out, the attempt with the lowest score is returned. A text with no verdict does not pass.
    """
    if tries < 1:
        raise InputError("`tries` must be at least 1.")
    attempts: list[Attempt] = []
    while len(attempts) < tries and not (attempts and attempts[-1].passed):
        if not isinstance(text := generate(attempts[-1] if attempts else None), str):
            raise InputError(f"`generate` must return a string, and returned {type(text).__name__}.")
        attempts.append(Attempt(text, check(text, **settings), len(attempts) + 1))
    return min(attempts, key=lambda it: (not it.passed, 2 if it.verdict.score is None else it.verdict.score))


def measure(verdicts: Sequence[Verdict], labels: Sequence[bool]) -> "Measurement":
    """How well the verdicts agree with labels that are true for a hallucination, and the best `flag_above`."""
    from ..tasks.scoring import thresholds

    return thresholds.measure(verdicts, labels)


def _items(rows: Sequence[Any], settings: Checking) -> list[Item]:
    from ..tasks.datasets.records import record_of
    from ..tasks.datasets.texts import TextColumns, TextSet
    from ..tasks.validation import checked

    shared: dict[str, Any] = {name: settings.get(name) for name in ("source", "reference", "question", "lang")}
    if len(rows) > 1 and not isinstance(shared["source"], str | Mapping | None):
        raise InputError("With several texts, a list under `source` is unclear. Give rows of `text` and `source`.")
    columns = checked(TextColumns, {"columns": settings.get("columns", {}), "group_by": []})
    given = ({"text": row} if isinstance(row, str) else asdict(row) if isinstance(row, Item) else row for row in rows)
    records = (record_of(dict(row) if isinstance(row, Mapping) else row, columns.layout) for row in given)
    shared = {name: value for name, value in shared.items() if value is not None}
    filled = (
        it | {name: value for name, value in shared.items() if it.get(name) is None} if isinstance(it, dict) else it
        for it in records
    )
    numbered = ((f"row {number}", record) for number, record in enumerate(filled, 1))
    return TextSet.of("The texts", numbered, columns).dataset.items if rows else []


@cache
def _loaded(root: Path, corpus: str) -> tuple["Workbench", dict[str, Detector]]:
    from ..tasks.detectors.workbench import Workbench
    from ..warehouse.lake import PassingLake

    bench = Workbench(open_corpus(corpus), PassingLake(Home.open(root)))
    atexit.register(bench.asker.close)
    return bench, {}
