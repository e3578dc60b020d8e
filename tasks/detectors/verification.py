"""The `cove` detector: Chain-of-Verification (Dhuliawala et al. 2023), with a question for each claim."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...warehouse.lake import content_key
from ..inference.model import ModelSettings
from ..inference.prompt import filled
from ..inference.requests import Completion
from ..items import Item
from ..retrieval.retriever import Evidence
from ..retrieval.terms import content_terms, terms
from ..tagging.grounds import question_of
from ..verdicts import Detector, Passage, Verdict
from .cases import Case
from .claims import Claim
from .evidence.detector import EvidenceDetector, EvidenceSettings
from .replies import revised, said, with_replies
from .workbench import Workbench

_QUESTION = re.compile(r"[^\W\d][^\n?]{5,300}\?")
_QUESTION_TOKENS, _ANSWER_TOKENS = 64, 96


class VerificationSettings(EvidenceSettings):
    reads_corpus = False

    model: ModelSettings

    def build(self, bench: Workbench) -> Detector:
        return Verifier(bench, self)


class Verifier:
    def __init__(self, bench: Workbench, settings: VerificationSettings) -> None:
        self._asker, self._settings, self._evidence = bench.asker, settings, EvidenceDetector(bench, settings)

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        model, cases = self._asker.model(self._settings.model), [Case.split(item.alone()) for item in items]
        prompts = [[filled("question", claim=claim.statement) for claim, _ in case.claims] for case in cases]
        planned = self._ask(items, prompts, _QUESTION_TOKENS)
        questions = [
            [question_in(said(reply), claim) for (claim, _), reply in zip(case.claims, its, strict=True)]
            for case, its in zip(cases, planned, strict=True)
        ]
        prompts = [[filled("recall", question=it) for it in its if it] for its in questions]
        answered = self._ask(items, prompts, _ANSWER_TOKENS)
        cases = [*map(_with_answers, cases, questions, answered, strict=True)]
        verdicts = [
            with_replies(verdict, [*first, *second])
            for verdict, first, second in zip(self._evidence.judge_cases(cases), planned, answered, strict=True)
        ]
        prompts = [
            filled("revise", question=question_of(it), draft=it.text, findings=it.reference or "")
            for it in (case.item for case in cases)
        ]
        return revised(self._asker, model, items, verdicts, prompts)

    def _ask(self, items: Sequence[Item], prompts: list[list[str]], tokens: int) -> list[list[Completion]]:
        model = self._asker.model(self._settings.model)
        requests = [[model.request(prompt, tokens) for prompt in its] for its in prompts]
        return self._asker.ask(model, [*zip(items, requests, strict=True)])


def question_in(reply: str, claim: Claim) -> str | None:
    """A question that repeats the whole claim would show the draft to the model that answers it."""
    if not (found := _QUESTION.search(reply.rpartition("Question:")[2] if reply.startswith("Question:") else reply)):
        return None
    return found[0] if content_terms(claim.statement) - set(terms(found[0])) else None


def _with_answers(case: Case, questions: Sequence[str | None], replies: Sequence[Completion]) -> Case:
    answers, claims = map(said, replies), []
    for position, ((claim, _), question) in enumerate(zip(case.claims, questions, strict=True)):
        answer = question and " ".join(next(answers).split())
        passages = [Passage("", position, f"{question} {answer}", content_key(answer))] if answer else []
        claims.append((claim, Evidence.of(passages)))
    # Blank, so that the corpus is not searched where there is no answer at all.
    reference = "\n".join(passage.text for _, found in claims for passage in found.best) or " "
    return replace(case, item=replace(case.item, reference=reference), claims=claims)
