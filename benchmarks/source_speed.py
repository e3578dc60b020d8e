"""Times `check` on sources.

peer  whole commands on 100 RAGTruth test rows, beside one ModernBERT-base pass per row in the same precision
long  two claims against sources of 1, 10 and 100 pages, whose deciding sentence is the last
"""

import argparse
import json
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

from timing import timed

from factspan.warehouse.home import Home

ROW_COUNT, PAGE_WORDS = 100, 500
PEER_MODEL = "answerdotai/ModernBERT-base"


def run_peer(rows_path: Path) -> None:
    """Run LettuceDetect-base's architecture, with an untrained head, which takes as long as a trained one."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    from factspan.tasks.inference.hardware import best_device, best_dtype

    tokenizer, device = AutoTokenizer.from_pretrained(PEER_MODEL), best_device()
    model = AutoModelForTokenClassification.from_pretrained(PEER_MODEL, dtype=best_dtype(device)).to(device)
    for row in map(json.loads, rows_path.read_text(encoding="utf-8").splitlines()):
        context = "\n".join([row["question"] or "", *row["source"]])
        with torch.inference_mode():
            model(**tokenizer(context, row["text"], return_tensors="pt").to(device)).logits.cpu()


def time_against_peer(directory: Path) -> None:
    from source_data import load_ragtruth, sample_rows

    rows_path, rows = directory / "rows.jsonl", sample_rows(load_ragtruth("test"), ROW_COUNT)
    rows_path.write_text("".join(json.dumps(asdict(row.item)) + "\n" for row in rows), encoding="utf-8")
    check = [str(Path(sys.executable).with_name("factspan")), "check", str(rows_path)]
    commands = {
        PEER_MODEL: [sys.executable, "-c", f"import source_speed as s; s.run_peer(s.Path({str(rows_path)!r}))"],
        "check --set fast=true": [*check, "--set", "fast=true"],
        "check": check,
    }
    for index, (name, command) in enumerate(commands.items()):
        print(f"{name}: {timed(Home.open(directory / str(index)), *command)}", flush=True)


def time_long_sources() -> None:
    from public_data import read_ragtruth

    from factspan import api

    articles = dict.fromkeys(row.item.source[0] for row in read_ragtruth("test") if row.task == "Summary")
    words = " ".join(articles).split()
    texts = [f"A Danish company bought the Orla ferry in {year}." for year in (1994, 2004)]
    api.check(texts[0], source="It opens at nine. " * 1000)
    for page_count in (1, 10, 100):
        source = " ".join(words[: page_count * PAGE_WORDS]) + ". The Orla ferry was sold to a Danish firm in 1994."
        started_at = time.perf_counter()
        findings = [verdict.claims[0].verdict for verdict in api.check(texts, source=source)]
        print(f"{page_count} pages: {time.perf_counter() - started_at:.1f} s, {findings}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("peer", "long"))
    if parser.parse_args().part == "peer":
        with tempfile.TemporaryDirectory() as temporary_directory:
            time_against_peer(Path(temporary_directory))
    else:
        time_long_sources()
