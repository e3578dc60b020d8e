"""Translates training sentences with t5-small, so that some answers are in another language than their source.

Usage: python -m span_model.translation WORK_DIRECTORY
"""

import json
import random
import sys
from itertools import batched
from pathlib import Path

import torch
from public_data import read_jsonl, read_ragtruth
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from factspan.tasks.inference.hardware import best_device
from factspan.tasks.inference.hub import Checkpoint
from factspan.tasks.retrieval.readers.pages import sentences

TRANSLATOR = Checkpoint("google-t5/t5-small", "df1b051c49625cf57a3d0d8d3863ed4d13564fe4")
LANGUAGES = ("German", "French", "Romanian")
FILE_NAME = "translations.jsonl"
CLAIM_COUNT, EVIDENCE_COUNT, RESPONSE_COUNT = 2400, 700, 900
MAX_WORD_COUNT = 45
BATCH_SIZE = 64


def read_translations(directory: Path) -> dict[str, str]:
    """Map each English sentence that has been translated to its translation."""
    path = directory / FILE_NAME
    return dict(map(json.loads, path.read_text(encoding="utf-8").splitlines())) if path.exists() else {}


def select_sentences() -> dict[str, str]:
    """Map each sentence to translate to its target language, which the sentences of one row share."""
    rng, groups = random.Random(0), []
    for index, row in enumerate(rng.sample(list(read_jsonl("fm2/train.jsonl.gz")), CLAIM_COUNT)):
        evidence = row["gold_evidence"] if index < EVIDENCE_COUNT else []
        groups.append([row["text"], *(passage["text"] for passage in evidence)])
    for response in rng.sample(read_ragtruth("train"), RESPONSE_COUNT):
        lines = response.item.text.splitlines()
        candidates = [sentence for line in lines for sentence in sentences(line, "en") if len(sentence) > 30]
        flawed = [sentence for sentence in candidates if any(label["text"] in sentence for label in response.labels)]
        groups.append([*flawed[:1], *rng.sample(candidates, min(2, len(candidates)))])
    return {
        sentence: LANGUAGES[index % len(LANGUAGES)]
        for index, group in enumerate(groups)
        for sentence in group
        if len(sentence.split()) <= MAX_WORD_COUNT
    }


@torch.inference_mode()
def translate_sentences(directory: Path) -> None:
    """Append the translations that `directory` does not hold yet."""
    targets, device = select_sentences(), best_device()
    pending = sorted(targets.keys() - read_translations(directory).keys(), key=lambda text: (len(text), text))
    if not pending:
        return
    tokenizer = AutoTokenizer.from_pretrained(TRANSLATOR.folder())
    model = AutoModelForSeq2SeqLM.from_pretrained(TRANSLATOR.folder()).to(device)
    for batch in batched(pending, BATCH_SIZE, strict=False):
        prompts = [f"translate English to {targets[sentence]}: {sentence}" for sentence in batch]
        inputs = tokenizer(prompts, return_tensors="pt", padding=True).to(device)
        outputs = model.generate(**inputs, max_new_tokens=int(1.6 * inputs["input_ids"].shape[1]))
        pairs = zip(batch, tokenizer.batch_decode(outputs, skip_special_tokens=True), outputs, strict=True)
        with (directory / FILE_NAME).open("a", encoding="utf-8") as file:
            for sentence, translation, token_ids in pairs:
                is_complete = tokenizer.eos_token_id in token_ids
                file.write(json.dumps([sentence, translation if is_complete else ""]) + "\n")


if __name__ == "__main__":
    translate_sentences(Path(sys.argv[1]))
