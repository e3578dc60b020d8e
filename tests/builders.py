"""Small inputs that several test files need."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from datetime import date

import psutil
import pytest
import yaml
from tenacity import Retrying, stop_after_delay, wait_fixed

from factspan import api
from factspan.flows.catalog import BUILT_IN
from factspan.tasks.datasets.fever import FeverClaim
from factspan.tasks.items import GoldClaim, Item
from factspan.tasks.verdicts import Span, Verdict
from factspan.warehouse import publishing
from factspan.warehouse.runs import Run

SAMPLE = BUILT_IN["sample"].with_suffix("")
SMOL = {"id": "HuggingFaceTB/SmolLM2-135M-Instruct", "revision": "12fd25f77366fa6b3b4b768ec3050bf629380bac"}


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def rows(statement, **parameters):
    return api.query(statement, parameters).rows


def jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def numbered_claims(count):
    return [
        FeverClaim(f"{label[0]}{number}", f"Town {label[0]}{number} has a river.", label, f"Town {number}")
        for label in ("SUPPORTS", "REFUTES")
        for number in range(count)
    ]


def model_folder(parent, name):
    """Enough of a model to be resolved. Its weights are empty, so loading it would fail."""
    (parent / name).mkdir(exist_ok=True)
    config = parent / name / "config.json"
    if not config.exists():
        (parent / name / "model.safetensors").touch()
        config.write_text(json.dumps({"architectures": ["LlamaForCausalLM"], "name": name}))
    return str(parent / name)


def experiment(folder, **sections):
    content = {
        "data": {"fever": str(SAMPLE / "claims.jsonl"), "size": 8},
        "models": [model_folder(folder, "first")],
        "prompts": ["fact", "v1"],
        "detectors": [],
        **sections,
    }
    (folder / "trial.yaml").write_text(yaml.safe_dump(content))
    return str(folder / "trial.yaml")


def gold_pair(item_id, text, claims, falsity, pages=None):
    starts = [text.index(claims[0]), text.rindex(claims[1])]
    return Item(item_id, text), [
        GoldClaim(
            item_id,
            n,
            start,
            start + len(claims[n]),
            falsity[n],
            f"{item_id}{n}",
            pages[n] if pages else f"{item_id}{n}",
        )
        for n, start in enumerate(starts)
    ]


def flagging(gold, flags):
    """A verdict that flags these of an item's claims. No flags at all is no answer."""
    if flags is None:
        return Verdict(gold[0].item_id, "unparseable")
    spans = tuple(Span(claim.start, claim.start + 1) for claim, flag in zip(gold, flags, strict=True) if flag)
    return Verdict(gold[0].item_id, "ok", float(bool(spans)), bool(spans), spans)


def publish(lake, pairs=(), verdicts=None, votes=(), held_back=()):
    """Publish ready-made verdicts, with no flow and no gates."""
    run = Run.start(lake, "trial", date(2027, 1, 1), "{}")
    run.record("items", [item for item, _ in pairs])
    run.record("gold_claims", [claim for _, gold in pairs for claim in gold])
    for name, found in (verdicts or {}).items():
        run.record("verdicts", found, detector=name)
        run.record("detectors", [{"detector": name, "held_back": name in held_back}])
    run.record("votes", votes)
    run.end("published")
    publishing.publish(lake)
    return run


def fused_file(folder, texts):
    """A dataset with these texts, each one true claim."""
    records = [{"id": text, "text": text, "claims": [{"text": text, "is_false": False}]} for text in texts]
    return {"file": str(jsonl(folder / "fused.jsonl", records))}


def eventually(check, seconds=60):
    for attempt in Retrying(stop=stop_after_delay(seconds), wait=wait_fixed(0.2), reraise=True):
        with attempt:
            assert check()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def client(path, statement, read_only=False):
    """Another process that opens the warehouse, by default for writing as SQL clients do, and holds it."""
    opening = f"import duckdb, sys; c = duckdb.connect(sys.argv[1], {read_only})"
    command = [sys.executable, "-c", f"{opening}; c.execute(sys.argv[2]); print(flush=True); input()", path, statement]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"\n"
        yield
        process.communicate(b"\n")
