"""What the detectors that ask a model in several steps do with its replies."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..inference.asking import Asker
from ..inference.model import Model
from ..inference.requests import Completion
from ..items import Item
from ..verdicts import Status, Verdict
from .parsers import final_answer


def said(reply: Completion) -> str:
    """Empty where the request failed, or the thinking did not end."""
    return "" if reply.finish in ("error", "too_long") else (final_answer(reply.text) or "").strip()


def failure_of(replies: Iterable[Completion]) -> Status | None:
    for reply in replies:
        if reply.finish == "error" or reply.finish == "too_long":
            return reply.finish
    return None


def shares_of(replies: Sequence[Completion], choices: Sequence[str]) -> list[list[float]]:
    """Each reply's probabilities of the choices, scaled to sum to 1. Empty if any reply gives them none."""
    weights = [[(reply.choice_probs or {}).get(choice, 0) for choice in choices] for reply in replies]
    return [[weight / sum(its) for weight in its] for its in weights] if all(map(any, weights)) else []


def with_replies(verdict: Verdict, replies: Sequence[Completion]) -> Verdict:
    """The verdict that rests on these replies, or else the failure of one."""
    if failure := failure_of(replies):
        verdict = Verdict(verdict.item_id, failure).also_read(verdict.completion_keys)
    return verdict.also_read([reply.key for reply in replies])


def revised(
    asker: Asker, model: Model, items: Sequence[Item], verdicts: Sequence[Verdict], prompts: Sequence[str]
) -> list[Verdict]:
    """A text that passed stands as it is. A revision that fails is left out, and changes no verdict."""
    asked = [
        (item, [model.request(prompt, 128 + len(item.text.encode()) // 2)] if verdict.hallucinated else [])
        for item, verdict, prompt in zip(items, verdicts, prompts, strict=True)
    ]
    found = []
    for item, verdict, replies in zip(items, verdicts, asker.ask(model, asked), strict=True):
        texts = [said(reply) for reply in replies if reply.finish == "stop"]
        correction = item.text if verdict.hallucinated is False else next(filter(None, texts), None)
        found.append(replace(verdict, correction=correction).also_read([reply.key for reply in replies]))
    return found
