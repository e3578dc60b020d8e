"""Finds a model's files, on the Hugging Face hub or in a folder."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import constants, hf_hub_download, snapshot_download, try_to_load_from_cache
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import tqdm

from ...warehouse.errors import InputError, RunError
from ...warehouse.lake import content_key

# Pickled weights can run code when they are loaded, so they are never fetched.
_WEIGHT_FILES = ["*.safetensors"]
_OTHER_FILES = ["*.json", "*.txt", "*.model", "*.jinja"]


class _LateBar(tqdm):
    """Files that are already here need no progress bar."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **{**options, "delay": 2})


@dataclass(frozen=True)
class Checkpoint:
    """A model at one exact revision."""

    model: str
    revision: str

    @classmethod
    def resolve(cls, model: str, revision: str | None = None) -> Checkpoint:
        """Pin a model without fetching its weights. A revision that is already on this machine needs no network."""
        if (Path(model) / "config.json").is_file():
            files = sorted(path for path in Path(model).iterdir() if path.is_file())
            if not any(file.suffix == ".safetensors" for file in files):
                raise InputError(f"The model folder {model} has no .safetensors weights.")
            return cls(
                model, content_key([(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files])
            )
        try:
            config = try_to_load_from_cache(model, "config.json", revision=revision)
            if not isinstance(config, str):
                config = hf_hub_download(model, "config.json", revision=revision)
        except (OSError, HFValidationError) as error:
            raise InputError(
                f"The model {model}{f' at revision {revision}' if revision else ''} is not a folder with a "
                f"config.json, and {constants.ENDPOINT} does not serve it. Check its name, the network and, "
                "if it is gated, HF_TOKEN."
            ) from error
        return cls(model, Path(config).parent.name)

    def is_decoder(self) -> bool:
        file = Path(self.model) / "config.json"
        if not file.is_file():
            file = Path(hf_hub_download(self.model, "config.json", revision=self.revision))
        try:
            config = json.loads(file.read_bytes())
        except ValueError as error:
            raise InputError(f"{file}: not valid JSON") from error
        heads = ("ForCausalLM", "LMHeadModel", "ForConditionalGeneration")
        return not config.get("is_encoder_decoder") and any(
            name.endswith(heads) for name in config.get("architectures") or []
        )

    def folder(self, weights: bool = True) -> Path:
        """The model's files, downloaded if they are not here yet."""
        if (Path(self.model) / "config.json").is_file():
            return Path(self.model)
        try:
            return Path(
                snapshot_download(
                    self.model,
                    revision=self.revision,
                    allow_patterns=_OTHER_FILES + (_WEIGHT_FILES if weights else []),
                    ignore_patterns=["onnx/*", "openvino/*", "original/*", "consolidated*"],
                    tqdm_class=_LateBar,
                )
            )
        except (OSError, HFValidationError) as error:
            raise RunError(f"{self.model} could not be downloaded: {str(error).splitlines()[0]}") from error


@contextmanager
def loading(model: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise RunError(f"{model} could not be loaded: {str(error).splitlines()[0]}") from error
