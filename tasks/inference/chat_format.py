"""Turns a request into the tokens of a model's chat. The embedded engine and managed vLLM read the same ones."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from transformers import AutoConfig, AutoTokenizer

from .hub import loading
from .model import Model
from .requests import END_THINK, THINK, Request, choice_of

_CONTENT = "\ue000content\ue000"


class ChatFormat:
    def __init__(self, model: Model) -> None:
        folder = model.checkpoint.folder(weights=False)
        with loading(model.settings.id):
            self._tokenizer: Any = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False).get_text_config()
        self.context: int = getattr(config, "max_position_embeddings", None) or self._tokenizer.model_max_length
        self.end_token: int | None = self._tokenizer.eos_token_id
        self._thinks = model.settings.thinks
        self._controls = [token.content for token in self._tokenizer.added_tokens_decoder.values() if token.special]
        self._opening = THINK if self._chat(_CONTENT, think=True).rstrip().endswith(THINK) else ""
        self.choice_tokens = cache(self._choice_tokens)

    def opening(self, request: Request) -> str:
        """What the prompt has already said of the reply: some templates open the thinking for the model."""
        return "" if request.choices else self._opening

    def encode(self, request: Request) -> list[int]:
        def encode(text: str, as_text: bool) -> list[int]:
            return self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=as_text)

        think = not request.choices
        if not self._tokenizer.chat_template:
            return self._tokenizer.encode(self._chat(request.prompt, think), split_special_tokens=True)
        if not any(control in request.prompt for control in self._controls):
            return encode(self._chat(request.prompt, think), False)
        # The text spells one of the chat's control tokens, which must not end the user's turn.
        head, tail = self._chat(_CONTENT, think).split(_CONTENT)
        return encode(head, False) + encode(request.prompt, True) + encode(tail, False)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=False)

    def _choice_tokens(self, choices: tuple[str, ...]) -> dict[int, str]:
        """The first token of each way to write a choice."""
        spellings = [space + word for choice in choices for word in (choice, choice.title()) for space in ("", " ")]
        tokens = {self._tokenizer.encode(spelling, add_special_tokens=False)[0] for spelling in spellings}
        return {token: choice for token in sorted(tokens) if (choice := choice_of(self.decode([token]), choices))}

    def _chat(self, content: str, think: bool) -> str:
        text = content
        if self._tokenizer.chat_template:
            options = {} if think else {"enable_thinking": False}
            text = self._tokenizer.apply_chat_template(
                [{"role": "user", "content": content}], add_generation_prompt=True, tokenize=False, **options
            )
        if self._thinks and not text.rstrip().endswith((THINK, END_THINK)):
            text += f"{THINK}\n"
        # A one-token verdict leaves no room to think.
        return f"{text}\n{END_THINK}\n\n" if not think and text.rstrip().endswith(THINK) else text
