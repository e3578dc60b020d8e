"""A whole run through managed vLLM, against a bare client of the same server and of a default `vllm serve`.

Start-up ends when the server first answers. All after that counts: for the run, also its parsing, gates and publishing.
"""

import argparse
import asyncio
import io
import os
import tempfile
import time
from contextlib import redirect_stdout
from datetime import date
from pathlib import Path
from unittest.mock import patch

import openai
import yaml
from fever_data import CLAIMS

from factspan import api
from factspan.cli.main import main
from factspan.flows.catalog import read_experiment
from factspan.tasks.inference import vllm_install, vllm_server
from factspan.tasks.plan import Plan
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
parser.add_argument("--size", type=int, default=1000)
parser.add_argument("--seed", type=int, default=7)
parser.add_argument("--prompts", nargs="+", default=["fact"])
parser.add_argument("--peers", nargs="*", choices=["same", "default"], default=["same", "default"])
options = parser.parse_args()

scratch = tempfile.TemporaryDirectory()
os.environ |= {"FACTSPAN_VLLM": str(vllm_install.vllm_program(Home.open())), "FACTSPAN_HOME": scratch.name}
file = Path(scratch.name) / "speed.yaml"
data = {"fever": CLAIMS, "size": options.size, "seed": options.seed}
models = [{"id": options.model, "name": "model", "engine": "vllm"}]
file.write_text(yaml.safe_dump({"data": data, "models": models, "prompts": options.prompts, "detectors": []}))

ready_at, wait_for = [], vllm_server._wait_for
started = time.perf_counter()
with (
    patch.object(vllm_server, "_wait_for", lambda *given: ready_at.append(wait_for(*given) or time.perf_counter())),
    redirect_stdout(io.StringIO()),
):
    assert main(["run", str(file)]) == 0
our_seconds = time.perf_counter() - ready_at[0]
print(f"factspan run: start-up {ready_at[0] - started:.0f} s, then {our_seconds:.1f} s", flush=True)

ours = dict(api.query("select completion_key, completion from completions").rows)
plan = Plan.make(read_experiment(str(file)), Home.open(), date.today())
items = plan.data.build(Lake(Home.open())).items
requests = [request for cell in plan.cells for request in cell.job(items, [], {}).requests]


async def bare_client(server: vllm_server.Server) -> list[str]:
    places = asyncio.Semaphore(256)

    async def ask(prompt: str, limit: int) -> str:
        async with places:
            messages = [{"role": "user", "content": prompt}]
            reply = await client.chat.completions.create(
                model="model", messages=messages, max_tokens=limit, temperature=0
            )
            return reply.choices[0].message.content

    async with openai.AsyncOpenAI(base_url=str(server.url), api_key=server.key) as client:
        return await asyncio.gather(*(ask(request.prompt, request.max_tokens) for request in requests))


for peer in options.peers:
    if peer == "default":
        vllm_server._options = lambda *_: ["--served-model-name", "model"]
        vllm_server._TUNING = {}
    started = time.perf_counter()
    with vllm_server.vllm_server(plan.cells[0].model, 8192, [], lambda: False) as server:
        ready = time.perf_counter()
        replies = asyncio.run(bare_client(server))
        seconds = time.perf_counter() - ready
    same = sum(ours[request.key] == reply for request, reply in zip(requests, replies, strict=True))
    print(
        f"bare client, {peer} server: start-up {ready - started:.0f} s, then {seconds:.1f} s. "
        f"factspan has {seconds / our_seconds:.2f} of its throughput, and {same} of {len(replies)} replies are equal",
        flush=True,
    )
