"""Changes one number, name, negation or word of a faithful English answer, and labels the change."""

import random
import re
from collections.abc import Iterator, Sequence

from factspan.tasks.datasets.hallucigen.edits import Edit, Names, edits_of
from factspan.tasks.detectors.verbs import main_verb
from factspan.tasks.english import CALENDAR, lemmas
from factspan.tasks.retrieval.terms import names_in
from factspan.tasks.text.segments import split_segments

from .examples import CONTRADICTED, SUPPORTED, UNLABELLED, UNSUPPORTED, Answer

_NUMBER = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)*(?!\w)")
# After a bound, another figure may be true as well. A passage's number is a citation.
_INEXACT_PREFIX = re.compile(r"(?:than|over|under|least|most|about|around|nearly|up to|passages?|step) \W?$", re.I)
_AUXILIARY = re.compile(
    r"\b(is|are|was|were|can|will|should|must|would|could|(?:has|have|had)(?= been| \w+ed\b)) (\w+)"
)
_NEGATION = re.compile(r"\b(?:(is|are|was|were|does|do|did|has|have|should|will|would)(?: not|n['’]t)|(can)not) (\w+)")
_WORD_KINDS = ("antonym", "antonym", "gender", "date")


def edit_answer(answer: Answer, source: str, other_names: Sequence[str], rng: random.Random) -> Answer | None:
    """Return `answer` with one edit in a sentence that is labelled supported, or None if no rule applies."""
    segments = [s for s in split_segments(answer.text, "en") if set(answer.masks[s.start : s.end]) == {SUPPORTED}]
    kind = rng.choice(("number", "name", "negation", "word"))
    for segment in rng.sample(segments, len(segments)):
        sentence = answer.text[segment.start : segment.end]
        if kind == "number":
            edits = list(_edit_numbers(sentence, source, rng))
        elif kind == "name":
            edits = list(_edit_names(sentence, source, other_names, rng))
        elif kind == "negation":
            edits = list(_edit_negations(sentence))
        else:
            edits = edits_of(rng.choice(_WORD_KINDS), sentence, "en", source, Names([]))
        if edits:
            edit = rng.choice(edits)
            start, end = segment.start + edit.start, segment.start + edit.end
            if kind in ("negation", "word"):
                # The words that follow a negation or an antonym are neither right nor wrong.
                answer = answer.relabel(end, min(end + 25, segment.end), UNLABELLED)
            return answer.replace(start, end, edit.new, UNSUPPORTED if edit.new in other_names else CONTRADICTED)
    return None


def list_names(text: str) -> list[str]:
    """Return the capitalized runs of `text` that follow a word in lower case."""
    names = dict.fromkeys(name.partition(". ")[0].rstrip(".") for name in names_in(text))
    return [
        name
        for name in names
        if len(name) > 2
        and name.lower() not in CALENDAR
        and not re.search(r"\d|Passage", name)
        and re.search(rf"[a-z],? {re.escape(name)}\b", text)
    ]


def change_number(number: str, rng: random.Random) -> str:
    """Change one digit, or swap two, and keep the format."""
    digits = [index for index, character in enumerate(number) if character.isdigit()]
    index = rng.choice(digits[-2:] if len(number) == 4 else digits)
    if (
        len(digits) > 2
        and index > 1
        and number[index - 1] in set("0123456789") - {number[index]}
        and rng.random() < 0.3
    ):
        return number[: index - 1] + number[index] + number[index - 1] + number[index + 1 :]
    return (
        number[:index] + rng.choice([d for d in "0123456789"[index == 0 :] if d != number[index]]) + number[index + 1 :]
    )


def _edit_numbers(sentence: str, source: str, rng: random.Random) -> Iterator[Edit]:
    source_numbers = _NUMBER.findall(source)
    for match in _NUMBER.finditer(sentence):
        if match[0] in source_numbers and not _INEXACT_PREFIX.search(sentence[: match.start()]):
            others = [number for number in source_numbers if len(number) == len(match[0]) and number not in sentence]
            reuses_source = others and len(match[0]) > 1 and rng.random() < 0.4
            yield Edit(*match.span(), rng.choice(others) if reuses_source else change_number(match[0], rng))


def _edit_names(sentence: str, source: str, other_names: Sequence[str], rng: random.Random) -> Iterator[Edit]:
    source_names = list_names(source)
    for name in dict.fromkeys(name.rstrip(".") for name in names_in(sentence)):
        if name in source_names:
            # A name that shares a word with another may be an alias of it.
            related = {word for other in source_names if name in other for word in other.split()}
            pool = source_names if rng.random() < 0.55 else rng.sample(other_names, 12)
            candidates = [
                other
                for other in pool
                if other not in sentence and related.isdisjoint(other.split()) and (" " in other) == (" " in name)
            ]
            if candidates and (match := re.search(rf"\b{re.escape(name)}\b", sentence)):
                yield Edit(*match.span(), rng.choice(candidates))


def _edit_negations(sentence: str) -> Iterator[Edit]:
    if re.search(r"\b(?:not|no|never|cannot|if|whether)\b|n['’]t", sentence, re.I):
        for match in _NEGATION.finditer(sentence):
            verb = match[1] or match[2]
            if match[3] not in ("only", "just"):
                inflected = {"do": match[3], "does": match[3] + "s"}.get(verb)
                yield Edit(*match.span(), inflected or f"{verb} {match[3]}")
        return
    for match in list(_AUXILIARY.finditer(sentence))[:2]:
        yield Edit(*match.span(), f"{match[1]}{'not' if match[1] == 'can' else ' not'} {match[2]}")
    tokens = list(re.finditer(r"\w+|[^\w\s]", sentence))
    if index := main_verb([token[0] for token in tokens]):
        verb = tokens[index]
        for suffix, auxiliary in (("s", "does"), ("ed", "did"), ("d", "did")):
            stem = verb[0].removesuffix(suffix)
            if stem != verb[0] and len(stem) > 2 and stem in lemmas("verb"):
                yield Edit(*verb.span(), f"{auxiliary} not {stem}")
                break
