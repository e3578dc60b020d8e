"""What goes into an engine, and what comes out."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from ...warehouse.errors import RunError

Finish = Literal["stop", "length", "too_long", "error"]
Stopped = Callable[[], bool]
"""Says whether the work is no longer wanted."""

THINK, END_THINK = "<think>", "</think>"


class ServerError(RunError):
    """A model's server does not start or no longer answers. It stops the run."""


@dataclass(frozen=True)
class Request:
    key: str
    prompt: str
    max_tokens: int
    choices: tuple[str, ...] = ()
    """Lower-case words, each with its own first letter. If given, the reply is the probability of each."""


@dataclass(frozen=True)
class Completion:
    key: str
    text: str
    finish: Finish
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    seconds: float = 0
    reasoning: str | None = None
    choice_probs: dict[str, float] | None = None

    @classmethod
    def passing(cls, request: Request, cause: str, finish: Finish = "error") -> Completion:
        """A failure that may not recur. It is stored under a key of its own, so the next run asks again."""
        return cls(f"{request.key}-{uuid.uuid4().hex[:8]}", cause, finish)


class Engine(Protocol):
    lanes: int
    """How many calls to `complete` it takes at once to keep the engine busy."""
    failure: str | None
    """Why the engine can answer no more."""

    def complete(self, requests: Sequence[Request]) -> list[Completion | None]:
        """One completion per request, in order. None stands for one that was left when the engine stopped or failed."""
        ...


def opens_with_thinking(text: str, reasoning: str | None = None) -> bool:
    return reasoning is not None or text.lstrip().startswith(THINK)


def choice_of(token: str, choices: Sequence[str]) -> str | None:
    """The choice that a reply's first token begins."""
    start = token.strip().lower()
    return next((choice for choice in choices if start and choice.startswith(start)), None)
