"""Times lm-evaluation-harness or inspect_ai on a job from standard input. engine.py runs it in their environment."""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import redirect_stdout

import torch

job = json.load(sys.stdin)


def lm_eval() -> Callable[[int], list[str]]:
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    model = HFLM(job["folder"], device=job["device"], dtype=job["dtype"])
    chats = [model.apply_chat_template([{"role": "user", "content": prompt}]) for prompt in job["prompts"]]
    options = {"until": [], "max_gen_toks": job["max_tokens"], "do_sample": False}

    def run(batch_size: int) -> list[str]:
        model.batch_size_per_gpu = batch_size
        return model.generate_until([Instance("generate_until", {}, (chat, options), 0) for chat in chats], True)

    return run


def inspect_ai() -> Callable[[int], list[str]]:
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import get_model

    dtype = getattr(torch, job["dtype"])
    model = get_model("hf/local", model_path=job["folder"], device=job["device"], dtype=dtype, do_sample=False)
    task = Task([Sample(prompt, id=number) for number, prompt in enumerate(job["prompts"], 1)])

    def run(batch_size: int) -> list[str]:
        with tempfile.TemporaryDirectory() as logs:
            [log] = eval(
                task, model, max_tokens=job["max_tokens"], max_connections=batch_size, display="none", log_dir=logs
            )
            return [sample.output.completion for sample in sorted(log.samples, key=lambda sample: sample.id)]

    return run


results = {}
with redirect_stdout(sys.stderr):
    run = {"lm_eval": lm_eval, "inspect_ai": inspect_ai}[job["harness"]]()
    for size in job["batch_sizes"]:
        started = time.perf_counter()
        results[size] = run(size), time.perf_counter() - started
json.dump(results, sys.stdout)
