"""Examples from single claims and bare answers: Fool Me Twice and HaluEval."""

import random
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from public_data import read_jsonl

from .edits import change_number, list_names
from .examples import CONTRADICTED, NOT_FOUND, SUPPORTED, UNSUPPORTED, Answer, Example, get_terms

_ASSERTIONS = ("{} Can you tell me more?", "Just so you know: {} What follows from that?", "{} What else is known?")
_QUESTIONS = ("True or false? {}", "Is the following correct? {}", "Please check whether this holds: {}")


@cache
def read_rows(name: str) -> list[dict[str, Any]]:
    return list(read_jsonl(name))


def generate_fm2_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """Yield claims beside their evidence. Some are repeated in the question, or stand beside another page."""
    rows = read_rows("fm2/train.jsonl.gz")
    for row in rng.sample(rows, count):
        claim, is_true, draw = row["text"], row["label"] == "SUPPORTS", rng.random()
        answer = Answer.from_text(claim, SUPPORTED if is_true else SUPPORTED | CONTRADICTED)
        evidence = {claim: " ".join(passage["text"] for passage in row["gold_evidence"])}
        question = rng.choice(_ASSERTIONS + _QUESTIONS).format(claim) if draw < 0.1 else None
        yield Example(_render_fm2_source(row, rng), answer, question, evidence=evidence)
        other = rng.choice(rows)
        if draw > 0.85 and other["wikipedia_page"] != row["wikipedia_page"]:
            source = _render_fm2_source(other, rng) if rng.random() < 0.7 else ()
            templates = rng.choice((_ASSERTIONS, _QUESTIONS, ()))
            mask = SUPPORTED if templates is _ASSERTIONS else NOT_FOUND
            yield Example(
                source, Answer.from_text(claim, mask), rng.choice(templates).format(claim) if templates else None
            )


def _render_fm2_source(row: dict[str, Any], rng: random.Random, translations: Mapping[str, str] = {}) -> tuple[str]:
    retrieved = row["retrieved_evidence"][: rng.choice((1, 3, 5))]
    texts = list({translations.get(entry["text"], entry["text"]): None for entry in row["gold_evidence"] + retrieved})
    return ("\n".join([row["wikipedia_page"], *rng.sample(texts, len(texts))]),)


def generate_translated_fm2_examples(translations: Mapping[str, str], rng: random.Random) -> Iterator[Example]:
    """Yield a translated claim beside English evidence, and either claim beside translated evidence."""
    for row in read_rows("fm2/train.jsonl.gz"):
        if claim := translations.get(row["text"]):
            mask = SUPPORTED if row["label"] == "SUPPORTS" else SUPPORTED | CONTRADICTED
            gold = [passage["text"] for passage in row["gold_evidence"]]
            source = _render_fm2_source(row, rng)
            yield Example(source, Answer.from_text(claim, mask), None, False, {claim: " ".join(gold)})
            if all(map(translations.get, gold)):
                text, translated = rng.choice((claim, row["text"])), {text: translations[text] for text in gold}
                source = _render_fm2_source(row, rng, translated)
                yield Example(source, Answer.from_text(text, mask), None, False, {text: " ".join(translated.values())})


def generate_bare_answer_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """HaluEval's own wrong answers are longer than its right ones, so the wrong ones here are made by rule."""
    rows = read_rows("halueval/qa_data.jsonl.gz")
    for row in rng.sample(rows, count):
        right, knowledge = row["right_answer"], row["knowledge"]
        others = [name for name in list_names(knowledge) if get_terms(name).isdisjoint(get_terms(right))]
        if right in ("yes", "no"):
            wrong, mask = "no" if right == "yes" else "yes", CONTRADICTED
        elif right.isdecimal():
            wrong, mask = change_number(right, rng), CONTRADICTED
        elif others and rng.random() < 0.6:
            wrong, mask = rng.choice(others), CONTRADICTED
        else:
            wrong, mask = rng.choice(rows)["right_answer"], UNSUPPORTED
        suffix = rng.choice(("", "."))
        for text, text_mask in ((right, SUPPORTED), (wrong, mask)):
            yield Example(
                (knowledge,), Answer.from_text(text[0].upper() + text[1:] + suffix, text_mask), row["question"]
            )
