"""An experiment: one validated YAML file."""

from collections import Counter
from datetime import date, datetime
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationError, ValidationInfo, field_validator, model_validator

from ..warehouse.errors import InputError
from .datasets.fused import FusedSettings
from .datasets.hallucigen.sets import PairFileSettings, PairRecipeSettings
from .datasets.kinds import DataSettings, settings_of
from .datasets.lucifer import LuciferSettings
from .datasets.mushroom import MushroomSettings
from .datasets.texts import TextSettings
from .detectors.prompted import cell_name
from .detectors.registry import DetectorSettings
from .inference.model import ModelSettings
from .inference.prompt import BUILT_IN, PAPER_PROMPTS, PromptSettings
from .nightly.calendar import DAY
from .nightly.settings import NightlySettings
from .scoring.votes import Vote, VoteSettings
from .validation import NAME, LocalPath, Settings, describe
from .yaml_files import read_yaml

BASELINES = ("flag_nothing", "flag_everything", "flag_negation")


class CorpusSettings(Settings):
    name: str = Field(default="default", pattern=NAME)
    add: list[LocalPath] = []
    fetch: bool = False
    snapshot: str | None = None

    @model_validator(mode="after")
    def _a_snapshot_is_fixed(self) -> Self:
        if self.snapshot is not None and (self.add or self.fetch):
            raise ValueError("a `snapshot` cannot change, so it cannot go with `add` or `fetch`")
        return self


class GateSettings(Settings):
    min_parse_rate: float = Field(default=0.5, ge=0, le=1)
    min_evidence_rate: float = Field(default=0.5, ge=0, le=1)
    min_capital_rate: float = Field(default=0.9, ge=0, le=1)


class Experiment(Settings):
    name: str = Field(min_length=1)
    data: DataSettings | None = None
    nightly: NightlySettings | None = None
    corpus: CorpusSettings = CorpusSettings()
    models: list[ModelSettings] = []
    prompts: list[PromptSettings] = PAPER_PROMPTS
    detectors: list[DetectorSettings] = [DetectorSettings.of("evidence")]
    votes: list[VoteSettings] | None = None
    gates: GateSettings = GateSettings()
    protocol: Literal["factspan", "paper"] = "factspan"
    by_meaning: bool | None = None
    """By default, where a gold claim has a statement."""

    @classmethod
    def read(cls, file: Path) -> Experiment:
        """Paths in the file are relative to its folder."""
        if not isinstance(content := read_yaml(file), dict):
            raise InputError(f"{file}: an experiment is a YAML mapping with at least a `data` section")
        try:
            return cls.model_validate({"name": file.stem, **content}, context=file.parent.absolute())
        except ValidationError as error:
            raise InputError(f"{file}: {describe(error)}") from error

    def day_before(self, moment: datetime) -> date:
        """In the time zone of the nightly section, or else in the machine's."""
        return self.nightly.calendar.day_before(moment) if self.nightly else moment.astimezone().date() - DAY

    @property
    def fresh_size(self) -> int:
        if not (self.nightly and isinstance(self.data, LuciferSettings)):
            return 0
        return self.data.size if self.nightly.fresh is None else self.nightly.fresh

    @property
    def detector_names(self) -> list[str]:
        return [detector.name for detector in self.detectors]

    def expanded_votes(self) -> list[Vote]:
        """By default there is a vote over the prompts and one over the models, where there are several."""
        models, prompts = [model.name for model in self.models], [prompt.name for prompt in self.prompts]
        defaults = [VoteSettings(over="prompts")] if len(prompts) > 1 else []
        defaults += [VoteSettings(over="models")] if len(models) > 1 else []
        votes = defaults if self.votes is None else self.votes
        return [vote for settings in votes for vote in settings.expand(models, prompts, self.detector_names)]

    def grid(self) -> tuple[list[str], list[str]]:
        """The names of the models and of the prompts, each followed by those of the votes over them."""
        votes = self.expanded_votes()
        models = [model.name for model in self.models] + [vote.model for vote in votes if vote.model]
        prompts = [prompt.name for prompt in self.prompts] + [vote.prompt for vote in votes if vote.prompt]
        return [*dict.fromkeys(models)], [*dict.fromkeys(prompts)]

    def with_data(self, file: Path) -> Self:
        """The same experiment on another file of the kind that it reads. In place of FEVER, that is fused claims."""
        if isinstance(self.data, MushroomSettings):
            return self.model_copy(update={"data": self.data.model_copy(update={"mushroom": [file.absolute()]})})
        if isinstance(self.data, PairFileSettings | PairRecipeSettings):
            kept = {name: value for name, value in self.data if name in PairFileSettings.model_fields}
            return self.model_copy(
                update={"data": PairFileSettings.model_validate(kept | {"hallucigen": file.absolute()})}
            )
        if isinstance(self.data, TextSettings):
            return self.model_copy(update={"data": self.data.model_copy(update={"texts": file.absolute()})})
        return self.model_copy(update={"data": FusedSettings(file=file.absolute())})

    def with_fever(self, file: Path) -> Self:
        """The same experiment, with FEVER's claims read from this file."""
        if not (self.data and getattr(self.data, "fever", None)):
            source = getattr(self.data, "file", "rows of its own") if self.data else "only logs"
            raise InputError(f"The experiment {self.name} reads {source}, and not FEVER.")
        return self.model_copy(update={"data": self.data.model_copy(update={"fever": str(file.absolute())})})

    def with_snapshot(self, snapshot: str) -> Self:
        """The same experiment on one snapshot of its corpus, with nothing loaded."""
        return self.model_copy(update={"corpus": CorpusSettings(name=self.corpus.name, snapshot=snapshot)})

    @field_validator("data", mode="before")
    @classmethod
    def _kind_of_data(cls, data: object, info: ValidationInfo) -> object:
        return None if data is None else settings_of(data, info.context)

    @model_validator(mode="before")
    @classmethod
    def _detector_for_pairs(cls, given: object) -> object:
        data = given.get("data") if isinstance(given, dict) else None
        is_pairs = isinstance(data, dict) and ("hallucigen" in data or data.get("kind") == "hallucigen")
        return {"detectors": ["entailment"], **given} if is_pairs and isinstance(given, dict) else given

    @field_validator("nightly", mode="before")
    @classmethod
    def _empty_section(cls, nightly: object) -> object:
        return {} if nightly is None else nightly

    @model_validator(mode="after")
    def _has_texts(self) -> Self:
        if not (self.data or (self.nightly and self.nightly.logs)):
            raise ValueError("`data` is missing")
        if self.nightly and not isinstance(self.data, LuciferSettings | FusedSettings | None):
            raise ValueError("the anchors of a night need labelled claims, so `data` must be Lucifer-A or a `file`")
        if self.nightly and self.nightly.fresh and not self.fresh_size:
            raise ValueError("`nightly.fresh` draws from FEVER, so it needs `data.fever`")
        return self

    @field_validator("prompts", mode="before")
    @classmethod
    def _built_in_prompts(cls, prompts: object) -> object:
        if not isinstance(prompts, list):
            return prompts
        if unknown := [prompt for prompt in prompts if isinstance(prompt, str) and prompt not in BUILT_IN]:
            raise ValueError(f"`{unknown[0]}` is none of {', '.join(BUILT_IN)}. Give your own a name, file and task.")
        return [BUILT_IN[prompt] if isinstance(prompt, str) else prompt for prompt in prompts]

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        names = [
            cell_name(model.name, prompt.name) for model in self.models for prompt in self.prompts
        ] + self.detector_names
        if not names:
            raise ValueError("there is nothing to run: give a detector, or a model and a prompt")
        if not self.models and any(vote.over for vote in self.votes or []):
            raise ValueError("a vote over prompts or models needs a model")
        counts = Counter([*names, *BASELINES, *(vote.name for vote in self.expanded_votes())])
        if repeated := [name for name, count in counts.items() if count > 1]:
            raise ValueError(f"two detectors or votes are named `{repeated[0]}`. Give one another `name`.")
        return self
