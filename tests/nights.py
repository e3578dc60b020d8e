"""Logs, nightly experiments, and what a store holds apart from the ids and times of its runs."""

from datetime import date, timedelta

import duckdb
import pyarrow.parquet as pq
from builders import experiment, jsonl

from factspan.warehouse.marts import MARTS

KEYWORD = "stand_ins:Keyword"
# These tell of the attempts, and the others of the results.
HISTORY = ("runs", "gate_results", "log_files", "set_aside_rows", "warehouse_info")


def day(number):
    return date(2026, 3, 1) + timedelta(days=number - 1)


def answers(number, count=20, wrong=2, model="a", **columns):
    return [
        {"id": f"{model}{n}", "text": f"Answer {n} of {model} on day {number} is {'wrong' if n < wrong else 'fine'}."}
        | {"model": model, "topic": n, **columns}
        for n in range(count)
    ]


def write_logs(folder, number, records=None, name="app"):
    (folder / "logs").mkdir(exist_ok=True)
    return jsonl(folder / "logs" / f"{day(number)}-{name}.jsonl", answers(number) if records is None else records)


def nightly(folder, logs=None, night=None, **sections):
    section = {"logs": {"path": "logs/{date}-*.jsonl", **(logs or {})}, **(night or {})}
    return experiment(folder, **{"data": None, "models": [], "detectors": [KEYWORD], "nightly": section, **sections})


def tables(home, ignore=()):
    """Every table of results, with each run named by its experiment and date."""
    ignore = {"run_id", "created_at", "duration_seconds", *ignore}
    with duckdb.connect(home.warehouse.resolve().with_name("spare.duckdb"), read_only=True) as connection:
        names = {row[0]: row[1:] for row in connection.sql("select run_id, experiment, run_date from runs").fetchall()}
        found = {}
        for name in set(MARTS) - set(HISTORY):
            rows = connection.table(name).to_arrow_table().to_pylist()
            plain = ([names.get(row.get("run_id")), [it for it in row.items() if it[0] not in ignore]] for row in rows)
            found[name] = sorted(map(repr, plain))
        return found


def files_holding(home, text):
    """Both formats compress their text, so each file is searched as bytes and as rows."""

    def content(file):
        if file.suffix == ".parquet":
            return str(pq.read_table(file).to_pylist())
        if file.suffix != ".duckdb":
            return ""
        with duckdb.connect(file, read_only=True) as connection:
            names = [name for (name,) in connection.sql("show tables").fetchall()]
            return str([connection.table(name).fetchall() for name in names])

    files = [file for file in home.root.rglob("*") if file.is_file() and not file.is_symlink()]
    return [file for file in files if text.encode() in file.read_bytes() or text in content(file)]
