"""The CUDA paths, on real architectures with random weights. It measures speed and agreement, and no accuracy.

A model with random weights never ends its reply, and does not copy its text as a trained one does.
"""

import json
import tempfile
import time
from collections.abc import Callable
from itertools import islice, permutations
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

from factspan.tasks.inference.accelerated_encoder import AcceleratedEncoder
from factspan.tasks.inference.cpu_encoder import CpuEncoder
from factspan.tasks.inference.embedded import EmbeddedEngine
from factspan.tasks.inference.hub import Checkpoint
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.tasks.inference.prompt import BUILT_IN, Template

SIZE, MAX_TOKENS = 1024, 64
MISTRAL_7B = {"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32, "num_attention_heads": 32}
SMALL = {"hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 4, "num_attention_heads": 16}

sample = (Path(__file__).parents[1] / "flows/experiments/sample/claims.jsonl").read_text().splitlines()
claims = [json.loads(line)["claim"] for line in sample]
texts = [f"{first[:-1]} while {second}" for first, second in islice(permutations(claims, 2), SIZE)]
prompts = [Template.read(BUILT_IN["fact"].file).render(text) for text in texts]
smol = Checkpoint.resolve("HuggingFaceTB/SmolLM2-135M-Instruct").folder(weights=False)
tokenizer = AutoTokenizer.from_pretrained(smol, padding_side="left")


def timed(work: Callable[..., list], *arguments: object) -> tuple[list, float]:
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def random_model(folder: str, shape: dict[str, int], dtype: torch.dtype) -> torch.nn.Module:
    torch.manual_seed(0)
    config = AutoConfig.for_model("mistral", vocab_size=len(tokenizer), sliding_window=None, **shape)
    with torch.device("cuda"):
        model = AutoModelForCausalLM.from_config(config, dtype=dtype).eval()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model


def generate(model: torch.nn.Module, count: int, batch_size: int) -> list[str]:
    replies = []
    for start in range(0, count, batch_size):
        chats = [[{"role": "user", "content": prompt}] for prompt in prompts[start : start + batch_size]]
        batch = tokenizer.apply_chat_template(chats, add_generation_prompt=True, padding=True, return_tensors="pt")
        written = model.generate(**batch.to("cuda"), max_new_tokens=MAX_TOKENS, do_sample=False, pad_token_id=2)
        replies += tokenizer.batch_decode(written[:, batch["input_ids"].shape[1] :])
    return [reply.partition(tokenizer.eos_token)[0] for reply in replies]


def opened(folder: str, **settings: object) -> Callable[[int], list[str]]:
    model = Model.resolve(ModelSettings(id=folder, **settings))
    engine, size = EmbeddedEngine(model), model.settings.shard_size

    def complete(count: int) -> list[str]:
        requests = [model.request(prompt, MAX_TOKENS) for prompt in prompts[:count]]
        return [reply.text for start in range(0, count, size) for reply in engine.complete(requests[start:][:size])]

    return complete


def agreement(folder: str) -> None:
    plain = random_model(folder, SMALL, torch.float32)
    same = sum(map(str.__eq__, opened(folder, dtype="float32")(64), generate(plain, 64, 16), strict=True))
    print(f"A small model in float32: {same} of 64 replies equal transformers' own")


def speed(folder: str) -> None:
    plain, complete = random_model(folder, MISTRAL_7B, torch.bfloat16), opened(folder)
    generate(plain, 1, 1), complete(8)
    _, ours = timed(complete, SIZE)
    print(f"7B, {SIZE} requests. embedded: {ours:.1f} s")
    for count, batch_size in ((6, 1), (256, 64), (512, 256), (512, 512)):
        seconds = timed(generate, plain, count, batch_size)[1] * SIZE / count
        print(f"generate, batches of {batch_size}, scaled from {count}: {seconds:.1f} s, {seconds / ours:.1f} times")
    del plain
    torch.cuda.empty_cache()
    total = torch.cuda.get_device_properties().total_memory
    torch.cuda.set_per_process_memory_fraction((torch.cuda.memory_reserved() + 1.5e9) / total)
    replies, seconds = timed(complete, 256)
    halvings = torch.cuda.memory_stats()["num_ooms"]
    print(f"With 1.5 GB to spare: {len(replies)} replies in {seconds:.1f} s, after {halvings} halvings")
    torch.cuda.set_per_process_memory_fraction(1.0)
    del complete
    print(f"Sampling at 0.6 and 0.95: {timed(opened(folder, temperature=0.6, top_p=0.95), SIZE)[1]:.1f} s")


def encoder(folder: str) -> None:
    source = Checkpoint.resolve("MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli").folder(weights=False)
    AutoModelForSequenceClassification.from_config(
        AutoConfig.from_pretrained(source), dtype=torch.float32
    ).save_pretrained(folder)
    AutoTokenizer.from_pretrained(source).save_pretrained(folder)
    pairs = [(" ".join(texts[number : number + 5]), text) for number, text in enumerate(texts)] * 2
    cpu = CpuEncoder(Path(folder), torch.float32, 4096)
    encodings = cpu.tokenizer.encode_batch(pairs[:1])
    expected, states = cpu.predict(pairs[:8]), cpu.forward(encodings)[1][11]
    for dtype in (torch.float32, torch.bfloat16):
        model = AcceleratedEncoder(Path(folder), torch.device("cuda"), dtype, 4096)
        difference = (model.predict(pairs[:8]) - expected).abs().mean()
        rate = len(pairs) / timed(model.predict, pairs)[1]
        print(f"DeBERTa-large in {dtype}: {rate:.0f} pairs a second, mean difference from the CPU's {difference:.1e}")
        difference = (model.forward(encodings)[1][11].cpu() - states).abs().mean()
        print(f"  In the states that the tagger reads: {difference:.1e}")


print(torch.cuda.get_device_name(), torch.__version__)
for part in (agreement, encoder, speed):
    with tempfile.TemporaryDirectory() as scratch:
        part(scratch)
