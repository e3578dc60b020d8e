"""A model with a prompt, as a detector."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from ...warehouse.lake import content_key
from ..inference.model import Model
from ..inference.prompt import PromptSettings, Template
from ..inference.requests import Completion, Request
from ..items import Item
from ..retrieval.languages import ENGLISH
from ..tagging.grounds import Grounds, question_of
from ..text.language import resolve_language
from ..verdicts import Verdict
from .cases import Case, is_too_long
from .one_token import read_choices, requests_for
from .parsers import parse


def cell_name(model: str, prompt: str) -> str:
    return f"{model}/{prompt}"


@dataclass(frozen=True)
class Cell:
    model: Model
    prompt: PromptSettings
    template: Template

    @property
    def name(self) -> str:
        return cell_name(self.model.name, self.prompt.name)

    @property
    def parts(self) -> dict[str, str]:
        return {"model": self.model.name, "prompt": self.prompt.name}

    @property
    def fingerprint(self) -> str:
        return content_key(self.model.fingerprint, self.template, self.prompt.task, self.prompt.reasoning_tokens)

    def grounded_items(self, items: Sequence[Item]) -> list[Item]:
        """Those whose evidence is found as the tagger's is, and not claim by claim."""
        if self.prompt.task == "judge":
            return []
        return [replace(item, lang=resolve_language(item)) for item in items if self._is_grounded(item)]

    def job(self, items: Sequence[Item], gathered: Sequence[Case], grounds: Mapping[str, Grounds]) -> Job:
        """`gathered` is read only by a prompt that shows evidence, and `grounds` has the `grounded_items`."""
        if self.template.shows_evidence:
            cases = gathered
        else:
            cases = [Case.split(item) if self.prompt.task == "judge" else Case(item, []) for item in items]
        return Job(self, cases, [self._requests(case, grounds) for case in cases])

    def _is_grounded(self, item: Item) -> bool:
        is_asked = self.template.shows_question and bool(question_of(item))
        is_foreign = self.template.shows_evidence and resolve_language(item) != ENGLISH
        return (is_asked or is_foreign) and not is_too_long(item)

    def _requests(self, case: Case, grounds: Mapping[str, Grounds]) -> list[Request]:
        if self.prompt.task == "judge":
            return requests_for(case, self.model, self.template)
        text, passages = case.item.text, (passage for _, found in case.claims for passage in found.best)
        if self._is_grounded(case.item):
            passages = chain(*grounds[case.item.id].premises)
        # Room for a copy of the text with its tags. It is reckoned from bytes, so that a key needs no tokenizer.
        limit = 48 + len(text.encode()) // 2 + self.prompt.reasoning_tokens
        return [self.model.request(self.template.render(text, passages, question_of(case.item)), limit)]


@dataclass(frozen=True)
class Job:
    """A cell's requests about a dataset: one for each item, or for a judge one for each claim."""

    cell: Cell
    cases: Sequence[Case]
    by_case: list[list[Request]]

    @property
    def requests(self) -> list[Request]:
        return [request for its in self.by_case for request in its]

    def verdicts(self, replies: Mapping[str, Completion]) -> list[Verdict]:
        task = self.cell.prompt.task
        answers = ([replies[request.key] for request in its] for its in self.by_case)
        return [
            read_choices(case, its) if task == "judge" else parse(case.item, its[0], task)
            for case, its in zip(self.cases, answers, strict=True)
        ]
