"""Time and peak memory of each command, in a new store: `python commands.py 1|10 [GROUP...]`."""

import csv
import json
import os
import shlex
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from fever_data import CLAIMS, FOLDER, SHARED
from synthetic_nights import FACTSPAN, TESTS, write_experiment, write_logs
from timing import timed

from factspan.warehouse.home import Home

sys.path.append(str(TESTS))
from chat_server import ChatServer

SCALE = int(sys.argv[1])
API = """
import json, sys, time
from factspan import api
rows = [json.loads(line) for line in open("texts.jsonl")]
for name, texts in (("the first text", rows[0]), ("the second", rows[1]), ("all", rows)):
    start = time.perf_counter()
    api.check(texts)
    print(f"  api.check, {name}: {time.perf_counter() - start:.2f} s", file=sys.stderr)
"""


def run(line: str, again: bool = False) -> None:
    times = [timed(home, FACTSPAN, *shlex.split(line)) for _ in range(1 + again)]
    print(f"{line[:70]}: {'; again '.join(times)}", flush=True)


def write(name: str, rows: list[dict]) -> None:
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def lines(*files: Path) -> list[dict]:
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


def starting() -> None:
    print(f"import prefect: {timed(home, sys.executable, '-c', 'import prefect')}")
    for line in ("--help", "init", "schema", *["run"] * 2):
        run(line)


def nights() -> None:
    days = [date(2026, 12, 1) + timedelta(days=number) for number in range(4)]
    for day in days:
        write_logs(Path(), day, 1000 * SCALE)
    with ChatServer() as server:
        data = {"fever": CLAIMS, "size": 100 * SCALE}
        file = write_experiment(Path("year.yaml"), data, [server.model(revision="1")])
        run(f"backfill {file} --from {days[0]} --to {days[-2]}", again=True)
        run(f"run {file} --date {days[-1]} --dry-run")
        run(f"run {file} --date {days[-1]}", again=True)
        server.shutdown()
    # An overdue night is an exit code of 1.
    print(f"status: {timed(home, 'sh', '-c', f'{shlex.quote(FACTSPAN)} status 2>&1; true')}")
    queries = ["sql 'select * from flag_rates'", "compare year --by model", "dictionary", "report"]
    exports = [f"export claim_verdicts --out claims.{ending}" for ending in ("csv", "parquet")]
    for line in (*queries, *exports, "compact", "rebuild", "forget 7"):
        run(line)


def claims() -> None:
    write("pages.jsonl", lines(FOLDER / "wiki-subset.jsonl")[: 590 * SCALE])
    run("corpus add pages.jsonl --corpus part", again=True)
    for line in ("search who founded the company", "remove --source pages.jsonl", "prune"):
        run(f"corpus {line} --corpus part")
    timed(home, FACTSPAN, "corpus", "add", str(FOLDER / "wiki-subset.jsonl"))
    run("corpus list")
    fever = f"--seed 5 --pages held_out --fever {shlex.quote(CLAIMS)}"
    run(f"build lucifer-a --size {30 * SCALE} --out fused.jsonl {fever}")
    run("check fused.jsonl --out verdicts.jsonl", again=True)
    run("export fused.jsonl --out folder")
    run(f"build lucifer-m --size {12 * SCALE} --out woven.jsonl {fever}")
    run("review export fused.jsonl --out sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        sheet = [row | {"combination": "TF"} for row in csv.DictReader(file)]
    for name in ("first.jsonl", "second.jsonl"):
        write(name, sheet)
    run("review import first.jsonl second.jsonl --original fused.jsonl --out reviewed.jsonl")


def sources() -> None:
    articles = lines(SHARED / "qags/mturk_cnndm.jsonl")[: 5 * SCALE]
    summaries = [" ".join(it["sentence"] for it in row["summary_sentences"]) for row in articles]
    write("texts.jsonl", [{"text": it, "source": row["article"]} for it, row in zip(summaries, articles, strict=True)])
    run("check texts.jsonl --out verdicts.jsonl", again=True)
    print(f"api.check: {timed(home, sys.executable, '-c', API)}")


def spans() -> None:
    rows = lines(*sorted((SHARED / "mushroom/val").glob("*.jsonl")))[::3][: 15 * SCALE]
    written = lines(*(SHARED / "mushroom/references").glob("*.llm-written.jsonl"))
    references = {row["id"]: row.get("reference") or row["context"] for row in written}
    write("rows.jsonl", rows := [row | {"reference": references[row["id"]]} for row in rows])
    run("check rows.jsonl --detector tagger --out labels.jsonl", again=True)
    run("score labels.jsonl --gold rows.jsonl")
    run("run mushroom --data rows.jsonl")
    run("submission mushroom --out submission")
    true = [{"id": f"{it['id']}+", "text": it["reference"][:200], "reference": it["reference"]} for it in rows]
    write("true.jsonl", [row | {"hallucinated": False} for row in true])
    run("train rows.jsonl true.jsonl --out mine.safetensors")


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    home = Home.open(Path("home"))
    for group in (starting, nights, claims, sources, spans):
        if group.__name__ in sys.argv or not sys.argv[2:]:
            group()
