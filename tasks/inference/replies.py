"""The parts of an OpenAI-protocol reply that are read. The client itself does not check what a server sends."""

from pydantic import BaseModel, Field

from .requests import Finish


class _Token(BaseModel):
    token: str
    logprob: float | None = None


class _Position(_Token):
    top_logprobs: list[_Token] = []


class _Logprobs(BaseModel):
    content: list[_Position] | None = None
    """In a chat completion."""
    top_logprobs: list[dict[str, float] | None] | None = None
    """In a plain completion."""


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class Choice(BaseModel):
    finish_reason: str | None = None
    message: _Message = _Message()
    text: str = ""
    logprobs: _Logprobs | None = None


class _Details(BaseModel):
    reasoning_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    completion_tokens_details: _Details | None = None


class Reply(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: _Usage | None = None

    @property
    def token_counts(self) -> tuple[int | None, int | None]:
        return (self.usage.prompt_tokens, self.usage.completion_tokens) if self.usage else (None, None)

    @property
    def reasoning(self) -> str | None:
        """Empty where the server counts the thinking and does not show it."""
        message, details = self.choices[0].message, self.usage and self.usage.completion_tokens_details
        return message.reasoning or message.reasoning_content or ("" if details and details.reasoning_tokens else None)

    @property
    def finish(self) -> Finish:
        return "length" if self.choices[0].finish_reason == "length" else "stop"

    @property
    def was_broken_off(self) -> bool:
        """By the server, and not by the model or the token limit."""
        return self.choices[0].finish_reason in ("content_filter", "abort", "error", "insufficient_system_resource")
