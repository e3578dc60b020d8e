"""A night on an empty store and on one that holds a year: python benchmarks/year.py FOLDER [NIGHTS]

The year is one real night, copied with other dates, letters and keys. It needs about 15 GB in FOLDER.
"""

import hashlib
import random
import string
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq
from fever_data import CLAIMS
from synthetic_nights import FACTSPAN, TESTS, write_experiment, write_logs
from timing import timed

from factspan import sql
from factspan.warehouse.compaction import compact
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake
from factspan.warehouse.query import query
from factspan.warehouse.schemas import RUN_TABLES, schema_of

sys.path.append(str(TESTS))
from chat_server import ChatServer

folder, night_count = Path(sys.argv[1]).absolute(), int(sys.argv[2]) if sys.argv[2:] else 365
FIRST, TEXTS = date(2025, 1, 1), 8750


def copy_night(source: Lake, target: Lake, number: int) -> None:
    shuffled = random.Random(number).sample(string.ascii_lowercase, 26)

    def reworded(text: pl.Expr) -> pl.Expr:
        return text.str.replace_many(list(string.ascii_lowercase), shuffled)

    keys = source.read("completions", columns=["key"])["key"].to_pylist()
    new_keys = {key: hashlib.md5(f"{number}{key}".encode()).hexdigest() for key in keys}
    is_log = ~pl.col("item_id").str.contains(":")
    passages = pl.field("evidence").list.eval(pl.element().struct.with_fields(reworded(pl.field("text"))))
    changes = {
        "run_events": [pl.col("run_date") + timedelta(days=number)],
        "items": [
            pl.when(pl.col("part") == "log").then(reworded(pl.col("text"))).otherwise("text"),
            pl.col("source").list.eval(reworded(pl.element())),
        ],
        "requests": [pl.col("key").replace_strict(new_keys)],
        "completions": [pl.col("key").replace_strict(new_keys), reworded(pl.col("text"))],
        "verdicts": [
            pl.col("completion_key").replace_strict(new_keys, default=None),
            pl.when(is_log).then(reworded(pl.col("correction"))).otherwise("correction"),
            pl.col("claims").list.eval(pl.element().struct.with_fields(passages)),
        ],
    }
    for table in (*RUN_TABLES, "completions"):
        rows = source.read(table)
        if rows.num_rows:
            changed = pl.DataFrame(rows).with_columns(changes.get(table, []))
            changed = changed.with_columns(run_id=pl.lit(f"{FIRST + timedelta(days=number):%Y%m%d}T040000-{number:06}"))
            for name in {"run_id", *(change.meta.output_name() for change in changes.get(table, []))}:
                if name in rows.column_names:
                    column = changed[name].to_arrow().cast(schema_of(table).field(name).type)
                    rows = rows.set_column(rows.column_names.index(name), name, column)
            pq.write_table(rows, target.home.folder("lake", table) / f"{number}.parquet", compression="zstd")


def size(path: Path) -> str:
    files = [file for file in path.rglob("*") if file.is_file()]
    return f"{sum(file.stat().st_size for file in files) / 1e9:.2f} GB in {len(files):,} files"


seed, year = (Lake(Home.open(folder / name)) for name in ("seed", "year"))
with ChatServer() as server:
    data, models = {"fever": str(CLAIMS), "size": 200}, [server.model(revision="r", concurrency=16)]
    usual = write_experiment(folder / "usual.yaml", data, models)
    small = write_experiment(folder / "small.yaml", data, [], sample=600)

    def night(home: Home, file: str, number: int) -> str:
        write_logs(folder, day := FIRST + timedelta(days=number), TEXTS)
        return timed(home, FACTSPAN, "run", file, "--date", str(day))

    night(seed.home, usual, 0)
    for number in range(night_count):
        copy_night(seed, year, number)
        compact(year)
    print("Rebuild:", timed(year.home, FACTSPAN, "rebuild"), flush=True)
    print(query(year.home, "select count(distinct run_id), count(*) from verdicts").rows, "nights and verdicts")
    print("Lake:", size(year.home.root / "lake"), "Warehouse and its spare:", size(year.home.root / "versions"))

    for number, file in enumerate((usual, usual, small), night_count):
        (folder / f"{FIRST + timedelta(days=number - 1)}.jsonl").unlink(missing_ok=True)
        for name, home in (("empty", Home.open(folder / f"empty{number}")), ("year", year.home)):
            # Neither should pay for making Prefect's database.
            subprocess.run(["cp", "-r", seed.home.root / "prefect", home.root], check=True)
            print(f"Night of {Path(file).stem} size, {name}:", night(home, file, number), flush=True)

    days = [FIRST + timedelta(days=number) for number in range(4)]
    for day in days:
        write_logs(folder, day, TEXTS)
    command = ("backfill", usual, "--from", str(days[0]), "--to", str(days[-1]))
    print("Backfill of four nights:", timed(Home.open(folder / "backfill"), FACTSPAN, *command), flush=True)

for example in sorted((sql.FOLDER / "examples").glob("*.sql")):
    print(f"{example.stem}:", timed(year.home, FACTSPAN, "sql", "--", example.read_text()))
print("status:", timed(year.home, "sh", "-c", f"{FACTSPAN} status 2>&1 | cat"))
code = "from factspan.warehouse import home, lake, publishing; publishing.publish(lake.Lake(home.Home.open()))"
for name, lake in (("empty", Lake(Home.open(folder / "publish"))), ("year", year)):
    copy_night(seed, lake, night_count + 5)
    print(f"Publishing one night, {name}:", timed(lake.home, sys.executable, "-c", code), flush=True)
print("forget:", timed(year.home, FACTSPAN, "forget", "17", "--date", str(FIRST)))
