"""An engine that asks a server through the official OpenAI client, which does the retries and their waits."""

import asyncio
import os
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self

import openai
from anyio.from_thread import start_blocking_portal
from pydantic import HttpUrl, ValidationError

from .model import ModelSettings
from .requests import Completion, Request, Stopped, opens_with_thinking

OPENAI_HOST = "api.openai.com"
_TOO_LONG = re.compile(r"context[ _](length|window|size)|maximum (model |input )?length|too long|too many tokens", re.I)
_CAUSE_CHARACTERS = 400
_POLL_SECONDS = 0.25
_PROBE_SECONDS = 60
_PROBE_RETRIES = 2


class ServedEngine(ABC):
    failure: str | None = None
    _default_concurrency: int
    _default_timeout_seconds: float

    def __init__(self, settings: ModelSettings, url: HttpUrl, key: str | None, stopped: Stopped) -> None:
        self._settings, self._url, self._key, self._stopped = settings, url, key, stopped
        self._timeout = settings.timeout_seconds or self._default_timeout_seconds
        concurrency = settings.concurrency or self._default_concurrency
        # Later shards take the places that the slowest replies of earlier ones leave free.
        self.lanes = 4 + 2 * concurrency // settings.shard_size
        self._places, self._probing = asyncio.Semaphore(concurrency), asyncio.Lock()
        self._heard_at = time.monotonic()
        local = url.host in ("localhost", "127.0.0.1", "[::1]")
        self._client = openai.AsyncOpenAI(
            base_url=str(url),
            # Given no key, the client would send OPENAI_API_KEY to whatever server this is.
            api_key=key or "none",
            timeout=openai.Timeout(self._timeout, connect=min(self._timeout, 10)),
            max_retries=settings.retries,
            default_headers=None if url.host == OPENAI_HOST else _without_openai_headers(key),
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not local),
        )

    @contextmanager
    def connected(self) -> Iterator[Self]:
        with start_blocking_portal() as self._portal, self._portal.wrap_async_context_manager(self._client):
            yield self

    def complete(self, requests: Sequence[Request]) -> list[Completion | None]:
        return self._portal.call(self._complete, requests)

    @abstractmethod
    async def _ask(self, client: openai.AsyncOpenAI, request: Request, thinking_tokens: int) -> Completion:
        """Send one request, with this much room on top of its limit."""

    @abstractmethod
    def _always_thinks(self, request: Request) -> bool: ...

    def _sampling(self, request: Request) -> dict[str, Any]:
        """The temperature is always sent, since a server's default is 1."""
        if request.choices:
            # Some servers give the probabilities after the temperature has acted on them.
            return {"temperature": 1}
        if self._settings.temperature == 0:
            return {"temperature": 0}
        seed = int(request.key[:7], 16)
        return {"temperature": self._settings.temperature, "top_p": self._settings.top_p, "seed": seed}

    async def _complete(self, requests: Sequence[Request]) -> list[Completion | None]:
        pending = answers = [asyncio.create_task(self._answer(request)) for request in requests]
        probes: list[asyncio.Task[None]] = []
        while pending and not self.failure and not self._stopped():
            _, pending = await asyncio.wait(pending, timeout=_POLL_SECONDS)
            # A frozen server would otherwise be noticed only after every retry had timed out.
            if pending and time.monotonic() - self._heard_at > self._timeout and not self._probing.locked():
                probes.append(asyncio.create_task(self._probe(requests[0], since=time.monotonic())))
        for task in (*pending, *probes):
            task.cancel()
        await asyncio.gather(*answers, *probes, return_exceptions=True)
        return [None if answer.cancelled() else answer.result() for answer in answers]

    async def _answer(self, request: Request) -> Completion | None:
        async with self._places:
            if self.failure:
                return None
            started = time.monotonic()
            try:
                reply = await self._ask_with_room(request)
            except (openai.APIError, ValidationError) as error:
                if not _is_too_long(error):
                    await self._probe(request, since=time.monotonic())
                    return None if self.failure else Completion.passing(request, self._cause(error))
                reply = Completion.passing(request, self._cause(error), "too_long")
            self._heard_at = time.monotonic()
            return replace(reply, seconds=self._heard_at - started)

    async def _ask_with_room(self, request: Request) -> Completion:
        """Whether a model thinks may show only in its reply, which is then asked for again with room for that."""
        room = 0 if request.choices else self._settings.thinking_tokens
        if self._always_thinks(request):
            return await self._ask(self._client, request, room)
        reply = await self._ask(self._client, request, 0)
        if room and reply.finish == "length" and opens_with_thinking(reply.text, reply.reasoning):
            try:
                return await self._ask(self._client, request, room)
            except openai.APIError as error:
                if not _is_too_long(error):
                    raise
        return reply

    async def _probe(self, like: Request, since: float) -> None:
        """Tell a bad item from a dead server, by a request that any working server answers."""
        async with self._probing:
            if self.failure or self._heard_at > since:
                return
            client = self._client.with_options(timeout=min(self._timeout, _PROBE_SECONDS), max_retries=_PROBE_RETRIES)
            request = replace(like, prompt="Say yes.", max_tokens=min(like.max_tokens, 16))
            try:
                try:
                    await self._ask(client, request, 0)
                except openai.RateLimitError:
                    # It is alive, so it gets as much patience as any request.
                    await self._ask(self._client, request, 0)
                self._heard_at = time.monotonic()
            except (openai.APIError, ValidationError) as error:
                if self._heard_at <= since:
                    name = self._settings.name
                    self.failure = f"The server at {self._url} does not answer for {name}: {self._cause(error)}"

    def _cause(self, error: Exception) -> str:
        if isinstance(error, ValidationError):
            cause = "the reply is not of the OpenAI protocol"
        elif isinstance(error, openai.APITimeoutError):
            cause = "the request timed out"
        elif isinstance(error, openai.APIStatusError):
            body = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
            cause = f"HTTP {error.status_code}: {body or error.response.reason_phrase}"
        else:
            cause = f"no connection ({error.__cause__ or error})"
        # Some servers quote the key that they refuse.
        cause = cause.replace(self._key, "[key]") if self._key else cause
        # One that quotes a text may cut a surrogate pair in two, which could not be stored.
        return " ".join(cause.encode(errors="replace").decode().split())[:_CAUSE_CHARACTERS]


def _is_too_long(error: Exception) -> bool:
    return isinstance(error, openai.APIStatusError) and (
        error.status_code == 413 or (error.status_code in (400, 422) and bool(_TOO_LONG.search(str(error))))
    )


def _without_openai_headers(key: str | None) -> Any:
    """The client takes headers from the environment too, where they are meant for OpenAI and may hold a secret."""
    custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")]
    names = [name for name in ("OpenAI-Organization", "OpenAI-Project", *custom) if name.lower() != "authorization"]
    return {**dict.fromkeys(filter(None, names), openai.omit), "Authorization": f"Bearer {key or 'none'}"}
