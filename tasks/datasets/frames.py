"""Takes rows from a Polars or pandas data frame, and adds verdicts to it."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from ..items import Item
from ..verdicts import Verdict

_COLUMNS = {
    "factspan_status": pl.String,
    "factspan_score": pl.Float64,
    "factspan_hallucinated": pl.Boolean,
    "factspan_hard_labels": pl.List(pl.List(pl.Int64)),
    "factspan_spans": pl.List(pl.String),
    "factspan_correction": pl.String,
}


def is_frame(texts: object) -> bool:
    return isinstance(texts, pl.DataFrame) or hasattr(texts, "iterrows")


def rows_of(frame: Any) -> list[dict[str, Any]]:
    if isinstance(frame, pl.DataFrame):
        return frame.to_dicts()
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def with_verdicts(frame: Any, items: Sequence[Item], verdicts: Sequence[Verdict]) -> Any:
    """Each measure gets a column too."""
    added = pl.DataFrame([*map(_row, items, verdicts, strict=True)], _COLUMNS, orient="row").with_columns(
        pl.Series(f"factspan_{name}", [it.measures.get(name) for it in verdicts], pl.Float64)
        for name in dict.fromkeys(name for verdict in verdicts for name in verdict.measures)
    )
    if isinstance(frame, pl.DataFrame):
        return frame.with_columns(added.get_columns())
    return frame.assign(**added.to_dict(as_series=False)).astype({"factspan_hallucinated": "boolean"})


def _row(item: Item, verdict: Verdict) -> tuple[object, ...]:
    labels = [[span.start, span.end] for span in verdict.hard_labels]
    spans = [item.text[start:end] for start, end in labels]
    return verdict.status, verdict.score, verdict.hallucinated, labels, spans, verdict.correction
