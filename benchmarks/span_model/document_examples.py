"""Examples from answers about documents: RAGTruth, MTRAG, and edits and translations of them."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from public_data import read_jsonl, read_mtrag, read_ragtruth

from factspan.tasks.items import Item
from factspan.tasks.retrieval.source_passages import split_source
from factspan.tasks.text.segments import split_segments

from .edits import edit_answer, list_names
from .examples import (
    CONTRADICTED,
    FAITHFUL,
    NOT_FOUND,
    SUPPORTED,
    UNLABELLED,
    UNSUPPORTED,
    Answer,
    Example,
    get_terms,
)

MIN_CLAIM_OVERLAP, MIN_CLAIM_TERM_COUNT = 0.6, 4


def label_faithful_answer(item: Item) -> Example:
    """The datasets do not tell support from small talk. A sentence that is mostly source terms counts as supported."""
    source_terms, answer = get_terms(" ".join(item.source)), Answer.from_text(item.text, FAITHFUL)
    for segment in split_segments(item.text, "en"):
        sentence = item.text[segment.start : segment.end]
        terms = get_terms(sentence)
        is_copied = len(terms & source_terms) >= max(MIN_CLAIM_OVERLAP * len(terms), MIN_CLAIM_TERM_COUNT)
        if is_copied and not sentence.endswith((":", "?")):
            answer = answer.relabel(segment.start, segment.end, SUPPORTED)
    return Example(item.source, answer, item.question)


@cache
def load_ragtruth_examples() -> list[Example]:
    # RAGTruth does not label a wrong refusal as a hallucination.
    rows = read_jsonl("ragtruth/response.jsonl.gz")
    wrong_refusals = {f"ragtruth-{row['id']}" for row in rows if row["quality"] == "incorrect_refusal"}
    examples = []
    for response in read_ragtruth("train"):
        if response.item.id not in wrong_refusals:
            example = label_faithful_answer(response.item)
            answer = example.answer
            for label in response.labels:
                mask = CONTRADICTED if "Conflict" in label["label_type"] else NOT_FOUND
                answer = answer.relabel(label["start"], label["end"], mask)
            examples.append(replace(example, answer=answer))
    return examples


@cache
def load_mtrag_examples() -> list[Example]:
    return [label_faithful_answer(item) for item, _ in read_mtrag(is_fit=True)]


@cache
def load_name_pool() -> list[str]:
    sources = dict.fromkeys(example.source for example in load_ragtruth_examples())
    return sorted({name for source in list(sources)[::6] for name in list_names(" ".join(source))})


@cache
def list_passages(source: tuple[str, ...]) -> list[str]:
    return [passage.text for passage in split_source(source, "en")]


def generate_edited_examples(examples: Sequence[Example], count: int, rng: random.Random) -> Iterator[Example]:
    faithful, names = [example for example in examples if not example.answer.is_hallucinated], load_name_pool()
    while count:
        example = rng.choice(faithful)
        if answer := edit_answer(example.answer, " ".join(example.source), names, rng):
            count -= 1
            yield replace(example, answer=answer)


def generate_excerpt_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """Yield one or two sentences beside part of their source: as they are, edited, or with their evidence removed."""
    prose = [example for example in load_ragtruth_examples() if not example.source[0].startswith("{")]
    while count > 0:
        example = rng.choice(prose)
        segments = split_segments(example.answer.text, "en")
        index = rng.randrange(len(segments))
        answer = example.answer[segments[index].start : segments[index : index + rng.choice((1, 1, 2))][-1].end]
        passages, terms = list_passages(example.source), get_terms(answer.text)
        # A sentence about the passages or their numbers may not hold for a part of them.
        if len(terms) < 6 or re.search(r"(?i)passage|summary|:$", answer.text):
            continue
        kept = _select_evidence(terms, passages, rng)
        excerpt = Example((" ".join(kept),), answer)
        if answer.is_hallucinated:
            masks = bytes(UNSUPPORTED if mask == CONTRADICTED else mask for mask in answer.masks)
            variants = [replace(excerpt, answer=Answer(answer.text, masks))]
        elif rng.random() < 0.3:
            variants = [excerpt, _remove_evidence(answer, kept, passages, rng)]
        else:
            edited = edit_answer(answer, excerpt.source[0], load_name_pool(), rng)
            variants = [excerpt, edited and replace(excerpt, answer=edited)]
        if all(variants) or rng.random() < 0.15:
            count -= len(variants := [variant for variant in variants if variant])
            yield from variants


def _select_evidence(terms: frozenset[str], passages: Sequence[str], rng: random.Random) -> list[str]:
    """Keep the opening, the best matches with the passages before them, and one passage for each other term."""
    ranked = sorted(range(len(passages)), key=lambda index: -len(terms & get_terms(passages[index])))
    kept, missing = {0, *ranked[:5], *(max(index - 1, 0) for index in ranked[:2])}, set(terms)
    for index in ranked:
        if missing & get_terms(passages[index]):
            missing -= get_terms(passages[index])
            kept.add(index)
    kept.update(rng.sample(ranked, min(2, len(ranked))))
    return [passages[index] for index in sorted(kept)]


def _remove_evidence(answer: Answer, kept: list[str], passages: list[str], rng: random.Random) -> Example | None:
    """Take a first name out of the source, or every passage that holds one name or number of the answer."""
    source = " ".join(kept)
    details = [
        text for text in (*list_names(answer.text), *re.findall(r"\b\d[\d,.]*\d\b", answer.text)) if text in source
    ]
    if not details:
        return None
    detail = rng.choice(details)
    if re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", detail) and rng.random() < 0.5:
        first_name = detail.split()[0]
        source, detail = source.replace(f"{first_name} ", ""), first_name
    else:
        remaining = [passage for passage in kept if get_terms(detail).isdisjoint(get_terms(passage))]
        source, answer = " ".join(remaining), Answer.from_text(answer.text, UNLABELLED)
    if len(source) < 200 or detail in source:
        return None
    start = answer.text.index(detail)
    return Example((source,), answer.relabel(start, start + len(detail), NOT_FOUND))


def generate_spliced_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """Yield a copied sentence, and its first words joined at a shared verb to the end of an unrelated sentence."""
    sources = list({example.source: None for example in load_ragtruth_examples() if not example.question})
    sources = [source for source in sources if not source[0].startswith("{")]
    while count > 0:
        passages = list_passages(rng.choice(sources))
        start = rng.randrange(max(len(passages) - 12, 1))
        passages = passages[start : start + 14]
        pattern = re.compile(r"(?<=\w) (?:was|were|is|are|has|have|had|will) (?=.{25})")
        matches = [match for passage in passages if '"' not in passage and (match := pattern.search(passage, 8))]
        if len(matches) < 2:
            continue
        first, second = rng.sample(matches, 2)
        head, other_head = first.string[: first.start()], second.string[: second.start()]
        # With a pronoun or a shared term, both sentences may have one subject.
        if get_terms(head) & get_terms(other_head) or not all(map(list_names, (f"a {head}", f"a {other_head}"))):
            continue
        if re.search(r"(?i)\b(?:he|she|it|they|we|i|there|this)\b", f"{head} {other_head}"):
            continue
        source, count = (" ".join(passages),), count - 2
        copied = rng.choice((first.string, second.string, rng.choice(passages)))
        clause_end = copied.rfind(", ") if copied.rfind(", ") > 70 and rng.random() < 0.5 else len(copied)
        yield Example(source, Answer.from_text(copied[:clause_end], SUPPORTED))
        yield Example(source, Answer.from_text(head + second.string[second.start() :], SUPPORTED | UNSUPPORTED))


def generate_translated_examples(translations: Mapping[str, str], rng: random.Random) -> Iterator[Example]:
    """Yield each RAGTruth answer's translated sentences beside the English source."""
    for example in load_ragtruth_examples():
        answer, evidence = Answer(), {}
        for segment in split_segments(example.answer.text, "en"):
            sentence = example.answer[segment.start : segment.end]
            if translation := translations.get(sentence.text):
                mask = SUPPORTED | UNSUPPORTED if sentence.is_hallucinated else max(sentence.masks)
                if not answer.text or rng.random() < 0.7:
                    answer += Answer.from_text(translation + " ", mask)
                    evidence[translation] = sentence.text
        # Boilerplate sentences recur in many answers.
        if len(answer.text) > 90 and (len(evidence) > 1 or answer.is_hallucinated):
            yield Example(example.source, answer, example.question, False, evidence)
