"""The tables of the lake. A column may be added freely, since older parts read it as null. Any other change needs a
new format version and a migration."""

from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pyarrow as pa
    import pyarrow.dataset as ds

# A type is one of these, a list of one type, a dict of fields, or for a map a pair. Reading them needs no Arrow.
_TEXT, _INT, _REAL, _SINGLE, _FLAG, _DATE, _TIME = "string", "int32", "float64", "float32", "bool", "date32", "time"
_SPAN = {"start": _INT, "end": _INT}
_LABELS = {"hard_labels": [_SPAN], "soft_labels": [{**_SPAN, "prob": _REAL}]}
_PASSAGE = {"title": _TEXT, "position": _INT, "text": _TEXT, "revision": _TEXT, "section": _TEXT, "chunk": _INT}
_CLAIM = {
    **_SPAN,
    "verdict": _TEXT,
    "probs": {"supported": _REAL, "contradicted": _REAL, "not_found": _REAL},
    "evidence": [_PASSAGE],
    "statement": _TEXT,
}

# Addressed by content, and shared by all runs.
_RESULTS = {
    "completions": {
        "key": _TEXT,
        "model": _TEXT,
        "revision": _TEXT,
        "text": _TEXT,
        "finish": _TEXT,
        "prompt_tokens": _INT,
        "completion_tokens": _INT,
        "seconds": _REAL,
        "reasoning": _TEXT,
        "choice_probs": (_TEXT, _REAL),
    },
    "pair_scores": {"key": _TEXT, "model": _TEXT, "revision": _TEXT, "logits": [[_SINGLE]]},
    "embeddings": {"key": _TEXT, "model": _TEXT, "model_revision": _TEXT, "vector": [_SINGLE]},
    "log_dates": {"key": _TEXT, "dates": [_DATE]},
}

# What one run read, did and found. Each has `run_id` as its first column.
_RUN_RECORDS = {
    "run_events": {
        "experiment": _TEXT,
        "run_date": _DATE,
        "status": _TEXT,
        "message": _TEXT,
        "recorded_at": _TIME,
        "settings": _TEXT,
        "factspan_version": _TEXT,
        "corpus": _TEXT,
        "snapshot": _TEXT,
        "is_night": _FLAG,
        "fingerprint": _TEXT,
    },
    "log_files": {"file": _TEXT, "digest": _TEXT, "row_count": _INT, "set_aside_count": _INT},
    "set_aside_rows": {"file": _TEXT, "place": _TEXT, "cause": _TEXT},
    "items": {
        "id": _TEXT,
        "text": _TEXT,
        "lang": _TEXT,
        "question": _TEXT,
        "source": [_TEXT],
        "reference": _TEXT,
        "part": _TEXT,
        "groups": (_TEXT, _TEXT),
        "pair_key": _TEXT,
        "rival": _TEXT,
    },
    "gold_labels": {"item_id": _TEXT, "is_hallucinated": _FLAG},
    "gold_spans": {"item_id": _TEXT, **_LABELS, "page": _TEXT},
    "requests": {"item_id": _TEXT, "key": _TEXT},
    "gold_claims": {
        "item_id": _TEXT,
        "position": _INT,
        **_SPAN,
        "is_false": _FLAG,
        "source_id": _TEXT,
        "page": _TEXT,
        "evidence": [{"title": _TEXT, "position": _INT}],
        "statement": _TEXT,
        "is_derived": _FLAG,
    },
    "gold_hypotheses": {
        "item_id": _TEXT,
        "pair_id": _TEXT,
        "slot": _TEXT,
        "language": _TEXT,
        "row_id": _TEXT,
        "is_hallucinated": _FLAG,
        "type": _TEXT,
        "generator": _TEXT,
    },
    "meanings": {"detector": _TEXT, "item_id": _TEXT, "position": _INT, "is_kept": _FLAG, "is_miscorrected": _FLAG},
    "rankings": {"item_id": _TEXT, **_SPAN, "rank": _INT, "title": _TEXT, "position": _INT, "is_numbered": _FLAG},
    "evidence": {
        "item_id": _TEXT,
        **_SPAN,
        "query": _TEXT,
        "rank": _INT,
        **_PASSAGE,
        "relevance": _REAL,
        "corpus": _TEXT,
        "snapshot": _TEXT,
    },
    "detectors": {
        "detector": _TEXT,
        "model": _TEXT,
        "prompt": _TEXT,
        "computed_count": _INT,
        "held_back": _FLAG,
        "paper_protocol": _FLAG,
        "fingerprint": _TEXT,
        "snapshot": _TEXT,
    },
    "verdicts": {
        "detector": _TEXT,
        "item_id": _TEXT,
        "status": _TEXT,
        "score": _REAL,
        "hallucinated": _FLAG,
        **_LABELS,
        "claims": [_CLAIM],
        "correction": _TEXT,
        "completion_key": _TEXT,
        "claim_completion_keys": [_TEXT],
        "other_completion_keys": [_TEXT],
        "measures": (_TEXT, _REAL),
        "notes": (_TEXT, [_TEXT]),
    },
    "votes": {
        "name": _TEXT,
        "model": _TEXT,
        "prompt": _TEXT,
        "members": [_TEXT],
        "rule": _TEXT,
        "quorum": _INT,
        "held_back": _FLAG,
        "paper_protocol": _FLAG,
    },
    "gate_results": {
        "stage": _TEXT,
        "subject": _TEXT,
        "check_name": _TEXT,
        "passed": _FLAG,
        "row_count": _INT,
        "failed_count": _INT,
        "detail": _TEXT,
    },
    "monitors": {
        "detector": _TEXT,
        "watches": _TEXT,
        "group_column": _TEXT,
        "group_value": _TEXT,
        "setup": _TEXT,
        "hit_count": _INT,
        "trial_count": _INT,
        "baseline": _REAL,
        "baseline_night_count": _INT,
        "p_value": _REAL,
        "alpha": _REAL,
        "detectable_change": _REAL,
        "fired": _FLAG,
    },
}

# What was forgotten. It holds hashes, since an id may itself be what had to go.
_FORGOTTEN = {
    "experiment": _TEXT,
    "id_hash": _TEXT,
    "text_hash": _TEXT,
    "first_date": _DATE,
    "last_date": _DATE,
}

RUN_TABLES = tuple(_RUN_RECORDS)
COLUMNS: dict[str, dict[str, Any]] = {
    **{name: {**columns, "created_at": _TIME} for name, columns in _RESULTS.items()},
    **{name: {"run_id": _TEXT, **columns} for name, columns in _RUN_RECORDS.items()},
    "forgotten": {**_FORGOTTEN, "created_at": _TIME},
}


@cache
def schema_of(table: str) -> pa.Schema:
    import pyarrow as pa

    def typed(kind: Any) -> pa.DataType:
        match kind:
            case dict():
                return pa.struct({name: typed(inner) for name, inner in kind.items()})
            case list():
                return pa.list_(typed(kind[0]))
            case tuple():
                return pa.map_(*map(typed, kind))
        return pa.timestamp("us", tz="UTC") if kind == _TIME else pa.type_for_alias(kind)

    return pa.schema(typed(COLUMNS[table]))


def dataset_of(table: str, parts: list[str]) -> ds.Dataset:
    import pyarrow.dataset as ds

    return ds.dataset(parts, schema=schema_of(table), format="parquet")
