"""`factspan check` against the plain recipe, as whole commands on an empty store, with the models downloaded."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fever_data import CLAIMS, FOLDER

from factspan import api
from factspan.tasks.datasets.output_files import dataset_records, write_lines

RULES = {
    "claim accuracy": lambda claim: claim["verdict"] == "contradicted",
    "forced choice": lambda claim: claim["probs"]["contradicted"] > claim["probs"]["supported"],
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--size", type=int, default=600)
parser.add_argument("--seed", type=int, default=7)
parser.add_argument("--pages", default="held_out")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as scratch:
    os.environ["FACTSPAN_HOME"] = scratch
    texts, out = Path(scratch) / "texts.jsonl", Path(scratch) / "out.jsonl"
    api.add_pages([FOLDER / "wiki-subset.jsonl"])
    records = list(dataset_records(api.build_lucifer_a(CLAIMS, **vars(options))))
    write_lines(({"id": record["id"], "text": record["text"]} for record in records), texts)
    times = []
    for name, command in {
        "factspan check": [Path(sys.executable).with_name("factspan"), "check", texts, "--out", out],
        "plain recipe": [sys.executable, Path(__file__).with_name("plain_recipe.py"), texts, out],
    }.items():
        started = time.perf_counter()
        subprocess.run(command, check=True)
        times.append(time.perf_counter() - started)
        print(f"{name}: {times[-1]:.1f} s, {times[-1] / times[0]:.2f} times")
        judged = [json.loads(line)["claims"] for line in out.read_text().splitlines()]
        for rule, flags in RULES.items():
            right = [
                gold["is_false"]
                == any(flags(it) and it["start"] < gold["end"] and gold["start"] < it["end"] for it in its)
                for record, its in zip(records, judged, strict=True)
                for gold in record["claims"]
            ]
            print(f"  {rule} {sum(right) / len(right):.4f}", flush=True)
