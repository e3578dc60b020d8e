"""Examples from the model-written dialogues, non-claims and rewordings in `data`."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from .examples import CONTRADICTED, FAITHFUL, NO_CLAIM, NOT_FOUND, SUPPORTED, UNSUPPORTED, Answer, Example

DATA_DIRECTORY = Path(__file__).with_name("data")
NON_CLAIMS_PATH = DATA_DIRECTORY / "non_claims.model-written.yaml"
# In `{{faithful|C:contradicted|N:not found}}` the first alternative is correct. `[[...]]` needs no support.
_SLOT = re.compile(r"\{\{(?!\{)([^|]*?(?:\|[CN]:[^|]*?)+)\}\}(?!\})")
_NON_CLAIM = re.compile(r"\[\[(.*?)\]\](?!\])", re.DOTALL)
USER_NAMES = ("Amara", "Ben", "Chloe", "Diego", "Elif", "Femi", "Grace", "Hiro", "Ines", "Jon", "Kai", "Mrs. Lund")
DEV_SOURCE_INTERVAL = 10


@cache
def read_data(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def read_dialogues(is_dev: bool) -> Iterator[tuple[dict[str, Any], bool]]:
    """Yield each source with its turns, and whether all of it is English."""
    paths = sorted((DATA_DIRECTORY / "dialogues").glob("*.yaml"))
    entries = [(entry, "lingual" not in path.name) for path in paths for entry in read_data(path)]
    return (entry for index, entry in enumerate(entries) if (index % DEV_SOURCE_INTERVAL == 3) == is_dev)


def list_variants(template: str) -> list[Answer]:
    """Return the faithful answer, and then one answer for each wrong alternative."""
    parts = _SLOT.split(template)
    slots = [slot.split("|") for slot in parts[1::2]]
    choices = [(-1, 0), *((index, choice) for index, slot in enumerate(slots) for choice in range(1, len(slot)))]
    variants = []
    for changed_index, choice in choices:
        answer = Answer.from_text(parts[0], SUPPORTED)
        for index, slot in enumerate(slots):
            if index == changed_index:
                answer += Answer.from_text(slot[choice][2:], CONTRADICTED if slot[choice][0] == "C" else NOT_FOUND)
            else:
                answer += Answer.from_text(slot[0], SUPPORTED)
            answer += Answer.from_text(parts[2 * index + 2], SUPPORTED)
        for match in reversed(list(_NON_CLAIM.finditer(answer.text))):
            inner = answer[match.start(1) : match.end(1)]
            masks = bytes(NO_CLAIM if mask == SUPPORTED else mask for mask in inner.masks)
            answer = answer[: match.start()] + Answer(inner.text, masks) + answer[match.end() :]
        if answer.is_hallucinated == (changed_index >= 0):
            variants.append(answer)
    return variants


def generate_dialogue_examples(rng: random.Random) -> Iterator[Example]:
    """Yield each wrong variant, and about as many faithful ones, with and without unrelated chunks."""
    dialogues = list(read_dialogues(is_dev=False))
    english_chunks = [chunk for entry, is_english in dialogues if is_english for chunk in entry["source"]]
    for entry, is_english in dialogues:
        for turn in entry["turns"]:
            faithful, *wrong = list_variants(str(turn["answer"]))
            wrong = rng.sample(wrong, min(len(wrong), 3))
            for answer in [*[faithful] * max(len(wrong), 1), *wrong]:
                chunks = list(entry["source"])
                for chunk in rng.sample(english_chunks, rng.choice((0, 0, 1, 3)) * is_english):
                    chunks.insert(rng.choice((0, len(chunks))), chunk)
                example = Example(tuple(chunks), answer, turn.get("question"), is_english)
                yield add_small_talk(example, rng) if is_english and rng.random() < 0.15 else example


def draw_non_claim(kind: str, rng: random.Random, language: str = "en") -> Answer:
    phrases = read_data(NON_CLAIMS_PATH)[language][kind]
    return Answer.from_text(rng.choice(phrases).replace("{name}", rng.choice(USER_NAMES)), NO_CLAIM)


def add_small_talk(example: Example, rng: random.Random) -> Example:
    answer, separator = example.answer, Answer.from_text(rng.choice((" ", " ", "\n\n")), FAITHFUL)
    has_opening, has_closing = rng.choice(((True, False), (False, True), (True, True)))
    if has_opening:
        answer = draw_non_claim("openings", rng) + separator + answer
    if has_closing:
        answer += separator + draw_non_claim("closings", rng)
    return replace(example, answer=answer)


def generate_non_claim_examples(contexts: list[Example], count: int, rng: random.Random) -> Iterator[Example]:
    """Yield refusals and small talk beside the source of one of `contexts` and the question of another."""
    languages = list(read_data(NON_CLAIMS_PATH))
    for _ in range(count):
        language = "en" if rng.random() < 0.7 else rng.choice(languages)
        kind = rng.choice(("refusals", "refusals", "refusals", "replies", "openings", "closings"))
        answer = draw_non_claim(kind, rng, language)
        if rng.random() < 0.3:
            answer += Answer.from_text(" ", NO_CLAIM) + draw_non_claim("closings", rng, language)
        source = rng.choice(contexts).source if rng.random() < 0.85 else ()
        question = rng.choice(contexts).question if kind == "refusals" else None
        yield Example(source, answer, question, language == "en")


def generate_rewording_examples(rng: random.Random) -> Iterator[Example]:
    """Where the source is itself one utterance, the answer must mean the same, even if it is small talk."""
    triples = read_data(DATA_DIRECTORY / "rewordings.model-written.yaml")
    for original, same, different in triples:
        for source, text in ((original, same), (same, original), (original, original))[: rng.choice((2, 2, 3))]:
            yield Example((source,), Answer.from_text(text, SUPPORTED))
        for text in (different, rng.choice([different, *(rng.choice(triples)[2:] * 2)])):
            yield Example((rng.choice((original, same)),), Answer.from_text(text, SUPPORTED | UNSUPPORTED))
