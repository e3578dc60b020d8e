"""Prompts, which are template files."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from ...warehouse.errors import InputError
from ..validation import NAME, LocalPath, Settings, reading
from ..verdicts import Passage

Task = Literal["correct", "mark", "judge"]

FOLDER = Path(__file__).parent / "prompts"
_PLACEHOLDER = re.compile(r"\{(text|input_a|tokens|evidence|question_and_evidence)\}")


class PromptSettings(Settings):
    name: str = Field(pattern=NAME)
    file: LocalPath
    task: Task
    reasoning_tokens: int = Field(default=0, ge=0)
    """Room for what the prompt asks the model to write before its answer."""


BUILT_IN = {
    prompt.name: prompt
    for prompt in (
        PromptSettings(name="fact", file=FOLDER / "fact.txt", task="correct"),
        PromptSettings(name="v1", file=FOLDER / "v1.txt", task="mark"),
        PromptSettings(name="v2", file=FOLDER / "v2.txt", task="mark", reasoning_tokens=400),
        PromptSettings(name="v3", file=FOLDER / "v3.txt", task="mark"),
        PromptSettings(name="grounded", file=FOLDER / "grounded.txt", task="correct"),
        PromptSettings(name="judge", file=FOLDER / "judge.txt", task="judge"),
    )
}
PAPER_PROMPTS = [BUILT_IN[name] for name in ("fact", "v1", "v2", "v3")]


@dataclass(frozen=True)
class Template:
    text: str

    @classmethod
    def read(cls, file: Path) -> Template:
        with reading(file):
            text = file.read_text(encoding="utf-8-sig").strip()
        if not {"text", "input_a"} & set(_PLACEHOLDER.findall(text)):
            raise InputError(f"{file}: a prompt needs {{text}} where the text to check goes")
        return cls(text)

    @property
    def shows_evidence(self) -> bool:
        return "{evidence}" in self.text

    @property
    def shows_question(self) -> bool:
        return "{question_and_evidence}" in self.text

    def render(self, text: str, passages: Iterable[Passage] = (), question: str = "") -> str:
        """Fill the placeholders in one pass, so that all other braces, and any in the text, stay as they are."""
        lines = dict.fromkeys(f"- {' '.join(passage.titled().split())}" for passage in passages)
        evidence = "Evidence:\n" + "".join(f"{line}\n" for line in lines) if lines and not self.shows_evidence else ""
        values = {
            "question_and_evidence": f"{evidence}The text answers this question: {question}\n" if question else "",
            "tokens": json.dumps(text.split(), ensure_ascii=False),
            "evidence": "\n".join(lines) or "(none found)",
        }
        return _PLACEHOLDER.sub(lambda match: values.get(match[1], text), self.text)


def filled(name: str, **values: str) -> str:
    """A step's built-in prompt. Each value is quoted on one line, so that a text cannot pass for part of the prompt."""
    return _step_prompt(name).format_map({key: json.dumps(it, ensure_ascii=False) for key, it in values.items()})


@cache
def _step_prompt(name: str) -> str:
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").strip()
