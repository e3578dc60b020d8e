"""The engine for any server of OpenAI's chat protocol: a hosted model, llama.cpp, Ollama, or the user's own vLLM."""

import math
import os
import re
from typing import Any

import openai

from ...warehouse.errors import InputError
from .model import ModelSettings
from .replies import Choice, Reply
from .requests import END_THINK, THINK, Completion, Request, Stopped, choice_of, opens_with_thinking
from .served import OPENAI_HOST, ServedEngine

_MOST_LOGPROBS = 20
# A server reads these as the control tokens of its chat, wherever they stand. A zero-width space keeps them text.
_CONTROL = re.compile(r"(?<=<)(?=[|｜]\S{1,40}[|｜]>|/?s>|(?:start|end)_of_turn>)|(?<=\[)(?=/?INST\])")


def api_key(settings: ModelSettings) -> str | None:
    """OPENAI_API_KEY goes to no other server unless the experiment says so."""
    name = settings.api_key_env or ("OPENAI_API_KEY" if _is_openai(settings) else None)
    key = os.environ.get(name, "").strip() if name else None
    if key is not None and not re.fullmatch(r"[!-~]+", key):
        raise InputError(f"The model {settings.name} needs a key in the environment variable {name}, which holds none.")
    return key


class OpenAIEngine(ServedEngine):
    _default_concurrency = 16
    _default_timeout_seconds = 300

    def __init__(self, settings: ModelSettings, stopped: Stopped) -> None:
        assert settings.base_url
        super().__init__(settings, settings.base_url, api_key(settings), stopped)

    def _always_thinks(self, request: Request) -> bool:
        return self._settings.thinks

    async def _ask(self, client: openai.AsyncOpenAI, request: Request, thinking_tokens: int) -> Completion:
        # OpenAI's newer models refuse the older name, and some other servers ignore the newer one.
        limit = "max_completion_tokens" if _is_openai(self._settings) else "max_tokens"
        options: dict[str, Any] = {limit: request.max_tokens + thinking_tokens, **self._sampling(request)}
        if request.choices:
            options |= {"logprobs": True, "top_logprobs": _MOST_LOGPROBS}
        response = await client.chat.completions.with_raw_response.create(
            model=self._settings.id,
            messages=[{"role": "user", "content": _CONTROL.sub("\u200b", request.prompt)}],
            extra_body=self._settings.extra_body,
            **options,
        )
        reply = Reply.model_validate_json(response.content)
        choice = reply.choices[0]
        if reply.was_broken_off:
            return Completion.passing(request, f"the server ended the reply with `{choice.finish_reason}`")
        text = choice.message.content or choice.message.refusal or ""
        if self._settings.thinks and reply.reasoning is None and reply.finish == "length" and END_THINK not in text:
            text = text if THINK in text else THINK + text
        thinking = opens_with_thinking(text, reply.reasoning)
        probs = _choice_probs(choice, request.choices) if request.choices and not thinking else None
        if request.choices and not probs:
            return Completion.passing(request, f"the server sent no logprobs of a verdict, and its reply is {text!r}")
        return Completion(request.key, text, reply.finish, *reply.token_counts, 0, reply.reasoning, probs)


def _choice_probs(reply: Choice, choices: tuple[str, ...]) -> dict[str, float] | None:
    """A choice that is not among the likeliest tokens counts as 0."""
    if not reply.logprobs or not reply.logprobs.content:
        return None
    probs = dict.fromkeys(choices, 0.0)
    for token in reply.logprobs.content[0].top_logprobs:
        if (choice := choice_of(token.token, choices)) and token.logprob is not None:
            probs[choice] += math.exp(min(token.logprob, 0))
    return probs if any(probs.values()) else None


def _is_openai(settings: ModelSettings) -> bool:
    return bool(settings.base_url and settings.base_url.host == OPENAI_HOST)
