"""The embedded engine against one request at a time and two harnesses, on one model, precision and token limit.

Loading is left out of every time.
"""

import argparse
import json
import subprocess
import time
from pathlib import Path

from fever_data import CLAIMS
from transformers import AutoModelForCausalLM, AutoTokenizer

from factspan import api
from factspan.tasks.inference.embedded import EmbeddedEngine
from factspan.tasks.inference.hardware import best_device, best_dtype
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.tasks.inference.prompt import BUILT_IN, Template

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--prompt", default="fact")
parser.add_argument("--size", type=int, default=64)
parser.add_argument("--seed", type=int, default=7)
parser.add_argument("--max-tokens", type=int, default=64)
parser.add_argument("--dtype", default=str(best_dtype(best_device())).removeprefix("torch."))
parser.add_argument("--singly", type=int, default=64, help="requests to time one at a time; the rest are scaled")
parser.add_argument("--harnesses", metavar="PYTHON", help="an environment with lm-eval[hf] and inspect-ai")
parser.add_argument("--lm-eval", type=int, nargs="*", default=[8, 16, 32, 64], metavar="BATCH_SIZE")
parser.add_argument("--inspect-ai", type=int, nargs="*", default=[8, 16, 32, 64], metavar="BATCH_SIZE")
options = parser.parse_args()

model = Model.resolve(ModelSettings(id="HuggingFaceTB/SmolLM2-135M-Instruct", dtype=options.dtype))
template, device, folder = Template.read(BUILT_IN[options.prompt].file), best_device(), model.checkpoint.folder()
prompts = [
    template.render(item.text) for item in api.build_lucifer_a(CLAIMS, size=options.size, seed=options.seed).items
]

engine, started = EmbeddedEngine(model), time.perf_counter()
ours = engine.complete([model.request(prompt, options.max_tokens) for prompt in prompts])
our_seconds = time.perf_counter() - started
tokens = sum(reply.completion_tokens for reply in ours) / len(ours)
print(f"{device}, {options.dtype}, {tokens:.0f} tokens a reply. embedded: {our_seconds:.1f} s", flush=True)


def report(name: str, replies: list[str], seconds: float) -> None:
    same = sum(reply.text.strip() == text.strip() for reply, text in zip(ours, replies, strict=False))
    seconds *= len(ours) / len(replies)
    print(f"{name}: {seconds:.1f} s, {seconds / our_seconds:.1f} times, {same} of {len(replies)} equal", flush=True)


if options.singly:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    plain = AutoModelForCausalLM.from_pretrained(folder, dtype=options.dtype).to(device)
    replies, started = [], time.perf_counter()
    for prompt in prompts[: options.singly]:
        chat = [{"role": "user", "content": prompt}]
        given = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt").to(device)
        written = plain.generate(**given, max_new_tokens=options.max_tokens, do_sample=False)
        replies.append(tokenizer.decode(written[0, given["input_ids"].shape[1] :], skip_special_tokens=True))
    report("one at a time", replies, time.perf_counter() - started)

for harness in ("lm_eval", "inspect_ai"):
    if options.harnesses and (sizes := getattr(options, harness)):
        job = {"harness": harness, "batch_sizes": sizes, "prompts": prompts, "max_tokens": options.max_tokens}
        job |= {"folder": str(folder), "device": str(device), "dtype": options.dtype}
        command = [options.harnesses, Path(__file__).with_name("harnesses.py")]
        done = subprocess.run(command, input=json.dumps(job), stdout=subprocess.PIPE, text=True, check=True)
        for size, result in json.loads(done.stdout).items():
            report(f"{harness}, batches of {size}", *result)
