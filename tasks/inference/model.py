"""A language model: its settings in an experiment, and the keys of its requests."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, HttpUrl, JsonValue, ValidationInfo, field_validator, model_validator

from ...warehouse.errors import InputError
from ...warehouse.lake import content_key
from ..validation import NAME, Settings, VariableName, beside_experiment
from .hub import Checkpoint
from .requests import Request

_ENGINES_OF = {
    "dtype": ("embedded", "vllm"),
    "batch_size": ("embedded",),
    "concurrency": ("openai", "vllm"),
    "timeout_seconds": ("openai", "vllm"),
    "retries": ("openai", "vllm"),
    "base_url": ("openai",),
    "api_key_env": ("openai",),
    "extra_body": ("openai", "vllm"),
    "gpus": ("vllm",),
    "context_tokens": ("vllm",),
    "vllm_args": ("vllm",),
}
# All other settings are in a request's key, so that a new one is safe by default.
_NOT_IN_KEY = {"name", "id", "revision", "batch_size", "shard_size", "gpus"}
_NOT_IN_KEY |= {"concurrency", "timeout_seconds", "retries", "api_key_env"}
_OUR_OPTIONS = {"--host", "--port", "--uds", "--api-key", "--hf-token", "--served-model-name", "--max-model-len"}
_OUR_OPTIONS |= {"--tensor-parallel-size", "-tp"}


class ModelSettings(Settings):
    id: str
    name: str = Field(pattern=NAME)
    engine: Literal["embedded", "vllm", "openai"] = "embedded"
    revision: str | None = None
    temperature: float = Field(default=0, ge=0, allow_inf_nan=False)
    top_p: float = Field(default=1, gt=0, le=1)
    seed: int = 0
    thinks: bool = False
    """Every reply opens with thinking, also where no tag says so."""
    thinking_tokens: int = Field(default=4096, ge=0)
    """Added to the token limit of a reply that opens with thinking."""
    shard_size: int = Field(default=256, gt=0)
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    batch_size: int | None = Field(default=None, gt=0)
    concurrency: int | None = Field(default=None, gt=0, le=1000)
    timeout_seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    retries: int = Field(default=6, ge=0)
    base_url: HttpUrl | None = None
    api_key_env: VariableName | None = None
    extra_body: dict[str, JsonValue] = {}
    gpus: int = Field(default=1, gt=0)
    context_tokens: int = Field(default=16_384, gt=0)
    vllm_args: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, given: object, info: ValidationInfo) -> object:
        """A model may be given by its id alone, and its name defaults to the id's last part."""
        fields = {"id": given} if isinstance(given, str) else given
        if not isinstance(fields, dict) or not isinstance(fields.get("id"), str):
            return fields
        if fields.get("engine") == "openai":
            return {"name": fields["id"].rpartition("/")[2].replace(":", "-"), **fields}
        folder = beside_experiment(fields["id"], info)
        return {"name": folder.name, **fields, "id": str(folder.resolve()) if folder.is_dir() else fields["id"]}

    @model_validator(mode="after")
    def _suits_its_engine(self) -> Self:
        given = self.model_dump(exclude_defaults=True)
        for name, engines in _ENGINES_OF.items():
            if name in given and self.engine not in engines:
                raise ValueError(f"`{name}` needs `engine: {'` or `'.join(engines)}`")
        if self.engine == "openai" and not self.base_url:
            raise ValueError("`engine: openai` needs a `base_url`, such as https://api.openai.com/v1")
        return self

    @field_validator("revision", mode="before")
    @classmethod
    def _label(cls, revision: object) -> object:
        """YAML reads 2027-01-04 as a date."""
        if isinstance(revision, int | float):
            raise ValueError("put a number in quotes, since YAML reads 1.10 as 1.1")
        return str(revision) if isinstance(revision, date) else revision

    @field_validator("extra_body")
    @classmethod
    def _asks_for_one_whole_reply(cls, fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if ours := sorted({"stream", "messages", "prompt"}.intersection(fields)):
            raise ValueError(f"factspan sets `{ours[0]}` itself")
        return fields

    # An experiment's settings are stored, so these two refuse what would put a secret in them.
    @field_validator("base_url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query):
            raise ValueError("it cannot hold a password or a query. Name the key's variable in `api_key_env`.")
        return url

    @field_validator("vllm_args", mode="before", json_schema_input_type=list[str | float])
    @classmethod
    def _leaves_our_options(cls, given: object) -> object:
        if not isinstance(given, list):
            return given
        arguments = [str(argument) if isinstance(argument, int | float) else argument for argument in given]
        for argument in arguments:
            if (option := str(argument).partition("=")[0].replace("_", "-")) in _OUR_OPTIONS:
                raise ValueError(f"factspan sets {option} itself")
        return arguments


@dataclass(frozen=True)
class Model:
    settings: ModelSettings
    checkpoint: Checkpoint

    @classmethod
    def resolve(cls, settings: ModelSettings, day: date | None = None) -> Model:
        if settings.engine == "openai":
            # What a server calls by this name may change from one day to the next.
            return cls(settings, Checkpoint(settings.id, settings.revision or f"as of {day or date.today()}"))
        checkpoint = Checkpoint.resolve(settings.id, settings.revision)
        if not checkpoint.is_decoder():
            raise InputError(f"The model {settings.id} cannot answer prompts: it is not a decoder-only language model.")
        return cls(settings, checkpoint)

    def on(self, day: date) -> Model:
        return self.resolve(self.settings, day) if self.settings.engine == "openai" else self

    @property
    def fingerprint(self) -> str:
        """It leaves out the date of a remote model, so that a change behind its name shows as a regression."""
        return content_key(self.on(date.min).checkpoint, self._sampling)

    @property
    def name(self) -> str:
        return self.settings.name

    def request(self, prompt: str, max_tokens: int, *sample: int) -> Request:
        """The key seeds the draw, so each `sample` number gives a reply of its own."""
        return Request(content_key(self.checkpoint, self._sampling, prompt, max_tokens, *sample), prompt, max_tokens)

    def choice(self, prompt: str, choices: tuple[str, ...]) -> Request:
        return Request(content_key(self.checkpoint, self._sampling, prompt, choices), prompt, 1, choices)

    @cached_property
    def _sampling(self) -> dict[str, object]:
        return self.settings.model_dump(mode="json", exclude=_NOT_IN_KEY, exclude_defaults=True)
