"""Has a language model reword, translate and spoil sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Postfix, Prefix

from ...detectors.replies import said
from ...inference.asking import Asker
from ...inference.model import ModelSettings
from ...inference.prompt import filled
from ...inference.requests import Completion
from ...items import Item
from ...retrieval.terms import terms
from ...tagging.words import words_of
from ...verdicts import Span
from .pairs import Row

_LANGUAGES = {"en": "English", "de": "German", "fr": "French", "sv": "Swedish", "es": "Spanish", "it": "Italian"}
_CHANGES = {
    "addition": "add a few words with a new fact",
    "natural": "replace one detail with a wrong but plausible one",
    "negation": "add or remove a negation",
    "pronoun": "replace a pronoun with a wrong one",
    "gender": "change the gender of a person",
    "tense": "put it in the future, or if it is there, in the past",
    "antonym": "replace one word with its opposite",
    "conversion": "give a quantity in another unit, with a wrong amount",
}
_LABEL = re.compile(r"^(?:Reworded|Translation|Changed|Sentence):\s*")
_TEMPERATURE, _TRIES = 0.6, 5


class Writer:
    """Replies are sampled, so that each attempt gives another."""

    def __init__(self, asker: Asker, settings: ModelSettings) -> None:
        self._asker = asker
        self._settings = settings.model_copy(update={"temperature": settings.temperature or _TEMPERATURE})

    def reword(self, attempts: Sequence[tuple[Row, int]]) -> list[str | None]:
        """None where the reply is cut off, empty, or only a copy."""
        prompts = [
            filled("translate", sentence=row.source, language=_LANGUAGES.get(row.lang, row.lang))
            if row.is_translation
            else filled("reword", sentence=row.source)
            for row, _ in attempts
        ]
        return self._write(prompts, [row.source for row, _ in attempts], [attempt for _, attempt in attempts])

    def spoil(self, texts: Sequence[str], types: Sequence[str], attempt: int) -> list[str | None]:
        prompts = [filled("spoil", sentence=text, change=_CHANGES[it]) for text, it in zip(texts, types, strict=True)]
        return self._write(prompts, texts, [attempt] * len(texts))

    def generate(self, rows: Sequence[Row]) -> list[Row]:
        """The generation step, in which nothing but the model has a say.

        A submission needs every id. So a row that the model cannot do has one text twice, and no label.
        """
        pluses: dict[Row, str] = {}
        minuses: dict[Row, str] = {}
        for attempt in range(_TRIES):
            wanted = [row for row in rows if row not in pluses]
            worded = self.reword([(row, attempt) for row in wanted])
            pluses |= {row: it for row, it in zip(wanted, worded, strict=True) if it}
        for attempt in range(_TRIES):
            wanted = [row for row in pluses if row not in minuses]
            spoilt = self.spoil([pluses[row] for row in wanted], ["natural"] * len(wanted), attempt)
            minuses |= {row: it for row, it in zip(wanted, spoilt, strict=True) if it}
        blank = {"type": None, "span": None, "wrong": None, "generator": self._settings.name}
        unwritten = {row: replace(row, hypotheses=(pluses.get(row, row.source),) * 2, **blank) for row in rows}
        return [it.paired(pluses[row], minuses[row]) if row in minuses else it for row, it in unwritten.items()]

    def _write(self, prompts: Sequence[str], texts: Sequence[str], attempts: Sequence[int]) -> list[str | None]:
        model = self._asker.model(self._settings)
        requests = [
            model.request(prompt, 24 + len(text.encode()) // 2, attempt)
            for prompt, text, attempt in zip(prompts, texts, attempts, strict=True)
        ]
        [replies] = self._asker.ask(model, [(Item("", ""), requests)])
        return [*map(sentence_in, replies, texts, strict=True)]


def sentence_in(reply: Completion, original: str) -> str | None:
    """The first line that is no lead-in. A model that runs on past it has still ended it."""
    lines = [_LABEL.sub("", line.strip()) for line in said(reply).splitlines()]
    lines = [line for line in lines if line and not line.endswith(":")]
    if len(lines) < 1 + (reply.finish == "length"):
        return None
    line = lines[0].strip('"') if re.fullmatch(r'"[^"]*"?', lines[0]) else lines[0]
    return line if terms(line) and terms(line) != terms(original) else None


def added_span(text: str, changed: str) -> Span | None:
    """In the changed text, from the first word that differs to the last. None if words were only taken away."""
    old, new = words_of(text), words_of(changed)
    before, after = ([word.form for word in its] for its in (old, new))
    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])
    added = [word for word in new[head : len(new) - tail] if word.is_content]
    return Span(added[0].start, added[-1].end) if added else None
