"""The engine for a vLLM server that factspan started. It sends tokens, so the server applies no template."""

import math

import openai

from .chat_format import ChatFormat
from .model import ModelSettings
from .replies import Reply
from .requests import Completion, Request, Stopped
from .served import ServedEngine
from .vllm_server import Server


class VllmEngine(ServedEngine):
    _default_concurrency = 256
    # A request may wait for the server's cache behind hundreds of others, each with thousands of tokens to think.
    _default_timeout_seconds = 1800

    def __init__(self, settings: ModelSettings, chat: ChatFormat, server: Server, stopped: Stopped) -> None:
        super().__init__(settings, server.url, server.key, stopped)
        self._format, self._server = chat, server

    def _always_thinks(self, request: Request) -> bool:
        return bool(self._format.opening(request))

    async def _ask(self, client: openai.AsyncOpenAI, request: Request, thinking_tokens: int) -> Completion:
        prompt = self._format.encode(request)
        if (room := self._server.context - len(prompt)) < request.max_tokens:
            return Completion(request.key, "", "too_long", len(prompt), 0)
        body = {
            "model": self._settings.name,
            "prompt": prompt,
            "max_tokens": min(request.max_tokens + thinking_tokens, room),
            "skip_special_tokens": False,
            **self._sampling(request),
        }
        tokens = self._format.choice_tokens(request.choices)
        if tokens:
            # Asked for by name, a choice is reported however unlikely it is.
            body |= {"logprobs": 1, "logprob_token_ids": [*tokens], "return_tokens_as_token_ids": True}
        # `completions.create` would walk the prompt token by token before sending it.
        content = await client.post("/completions", cast_to=bytes, body=body | self._settings.extra_body)
        reply = Reply.model_validate_json(content)
        choice, probs = reply.choices[0], None
        if reply.was_broken_off:
            return Completion.passing(request, f"the server ended the reply with `{choice.finish_reason}`")
        text = self._format.opening(request) + choice.text
        if choice.logprobs and choice.logprobs.top_logprobs:
            probs = dict.fromkeys(request.choices, 0.0)
            for token, name in tokens.items():
                probs[name] += math.exp((choice.logprobs.top_logprobs[0] or {}).get(f"token_id:{token}", -math.inf))
        return Completion(request.key, text, reply.finish, *reply.token_counts, choice_probs=probs)

    def _cause(self, error: Exception) -> str:
        return f"{super()._cause(error)}. {self._server.log_excerpt()}"
