"""A training example, whose answer has a bit mask of the correct classes for each character."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from factspan.tasks.retrieval.terms import content_terms

SUPPORTED, CONTRADICTED, NOT_FOUND, NO_CLAIM = 1, 2, 4, 8
FAITHFUL, UNSUPPORTED = SUPPORTED | NO_CLAIM, CONTRADICTED | NOT_FOUND
UNLABELLED = 0


@dataclass(frozen=True)
class Answer:
    """If any character's mask allows an unsupported class, at least one such character is unsupported."""

    text: str = ""
    masks: bytes = b""

    @classmethod
    def from_text(cls, text: str, mask: int) -> Self:
        return cls(text, bytes([mask]) * len(text))

    def __add__(self, other: Answer) -> Answer:
        return Answer(self.text + other.text, self.masks + other.masks)

    def __getitem__(self, characters: slice) -> Answer:
        return Answer(self.text[characters], self.masks[characters])

    @property
    def is_hallucinated(self) -> bool:
        return any(mask & UNSUPPORTED for mask in self.masks)

    def relabel(self, start: int, end: int, mask: int) -> Answer:
        return self.replace(start, end, self.text[start:end], mask)

    def replace(self, start: int, end: int, text: str, mask: int) -> Answer:
        return self[:start] + Answer.from_text(text, mask) + self[end:]

    def list_labels(self) -> list[tuple[int, int, int]]:
        return [(run.start(), run.end(), run[0][0]) for run in re.finditer(rb"(?s)(.)\1*", self.masks)]


@dataclass(frozen=True)
class Example:
    source: tuple[str, ...]
    answer: Answer
    question: str | None = None
    is_english: bool = True
    evidence: Mapping[str, str] = field(default_factory=dict)
    """For a sentence of the answer, text that its deciding passages hold. By default the sentence itself."""


@lru_cache(200_000)
def get_terms(text: str) -> frozenset[str]:
    return frozenset(content_terms(text))
