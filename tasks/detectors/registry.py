"""Finds a detector by its name: a built-in one, or a user's class as `module:Class` or `file.py:Class`."""

import importlib.util
import inspect
import pkgutil
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from pydantic import Field, SerializeAsAny, ValidationInfo, model_serializer, model_validator

from ...warehouse.errors import InputError, RunError
from ...warehouse.lake import content_key
from ..items import Item
from ..validation import NAME, Settings, beside_experiment, checked
from ..verdicts import Detector, Verdict
from .cascade import Cascade
from .chooser import ChooserSettings
from .entailment import EntailmentSettings
from .entities import EntitySettings
from .evidence.detector import EvidenceSettings
from .factscore import FactScoreSettings
from .grader import GraderSettings
from .messi import MessiSettings
from .self_consistency import SelfConsistencySettings
from .tagger import TaggerSettings
from .verification import VerificationSettings
from .workbench import DetectorOptions, Workbench


class DetectorSettings(Settings):
    """Written as a name alone, or as `use`, an optional `name`, and the options of what is used."""

    use: str
    name: str
    options: SerializeAsAny[DetectorOptions]

    @classmethod
    def of(cls, use: str, /, **options: object) -> DetectorSettings:
        return checked(cls, {**options, "use": use}, f"The detector `{use}`: ")

    @property
    def is_built_in(self) -> bool:
        return self.use in OPTIONS

    @property
    def reads_corpus(self) -> bool:
        return self.options.reads_corpus

    @property
    def methods(self) -> set[str]:
        """What it uses, and what that does in turn."""
        return {self.use}.union(*(it.methods for _, it in self.options if isinstance(it, DetectorSettings)))

    def check(self, items: Sequence[Item] = ()) -> None:
        self.options.check(items)
        if not self.is_built_in:
            self._class()

    def build(self, bench: Workbench) -> Detector:
        if self.is_built_in:
            return self.options.build(bench)
        with self._users_code("built with no arguments"):
            return self._class()()

    def fingerprint(self) -> str:
        """A user's detector counts as changed when its module's file does, or its `version` attribute."""
        if self.is_built_in:
            return content_key(self.use, self.options.fingerprint())
        found, source = self._class(), None
        with suppress(OSError, TypeError):
            source = inspect.getsource(sys.modules[found.__module__])
        return content_key(self.use, source, str(getattr(found, "version", None)))

    def _class(self) -> Any:
        module, _, name = self.use.rpartition(":")
        with self._users_code("imported"):
            found = vars(_module_in(module))[name] if module.endswith(".py") else pkgutil.resolve_name(self.use)
        if not hasattr(found, "detect"):
            raise InputError(f"The detector `{self.use}` has no `detect` method.")
        return found

    @contextmanager
    def _users_code(self, action: str) -> Iterator[None]:
        """A script that calls `sys.exit(0)` must not end a check as if it had passed."""
        try:
            yield
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise InputError(
                f"The detector `{self.use}` cannot be {action}: {type(error).__name__}: {error}"
            ) from error

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, given: object, info: ValidationInfo) -> object:
        options = dict(given) if isinstance(given, Mapping) else {"use": given}
        if not isinstance(use := options.pop("use", None), str):
            raise ValueError("give a detector's name, or a mapping with that name under `use`")
        if (name := options.pop("name", use)) != use and not re.fullmatch(NAME, str(name)):
            raise ValueError(f"{name!r} is not a name: use letters, digits and . _ + -")
        if use not in OPTIONS and ":" not in use:
            raise InputError(f"Unknown detector `{use}`. Use {', '.join(OPTIONS)}, or file.py:Class for your own.")
        if (file := use.rpartition(":")[0]).endswith(".py"):
            name = Path(use).name if name == use else name
            use = str(beside_experiment(file, info).absolute()) + use.removeprefix(file)
        kind = OPTIONS.get(use, DetectorOptions)
        return {"use": use, "name": name, "options": kind.model_validate(options, context=info.context)}

    @model_serializer
    def _to_written(self) -> object:
        options = self.options.model_dump(mode="json", exclude_defaults=True)
        return {"use": self.use, "name": self.name, **options} if options or self.name != self.use else self.use


class CascadeSettings(DetectorOptions):
    reads_corpus = True

    cheap: DetectorSettings = Field(default_factory=lambda: DetectorSettings.of("evidence"))
    expensive: DetectorSettings
    pass_below: float = Field(default=0.2, ge=0, le=1)
    flag_from: float = Field(default=0.8, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Cascade(self.cheap.build(bench), self.expensive.build(bench), self.pass_below, self.flag_from)

    def check(self, items: Sequence[Item]) -> None:
        self.cheap.check(items)
        self.expensive.check(items)

    def fingerprint(self) -> str:
        return content_key(self.cheap.fingerprint(), self.expensive.fingerprint(), self.pass_below, self.flag_from)

    @model_validator(mode="after")
    def _has_a_middle(self) -> Self:
        if self.pass_below > self.flag_from:
            raise ValueError("`pass_below` cannot be above `flag_from`")
        return self


OPTIONS: dict[str, type[DetectorOptions]] = {
    "evidence": EvidenceSettings,
    "tagger": TaggerSettings,
    "messi": MessiSettings,
    "factscore": FactScoreSettings,
    "grader": GraderSettings,
    "entities": EntitySettings,
    "cove": VerificationSettings,
    "self_consistency": SelfConsistencySettings,
    "entailment": EntailmentSettings,
    "chooser": ChooserSettings,
    "cascade": CascadeSettings,
}


@cache
def _module_in(file: str) -> ModuleType:
    """It gets a name of its own, so that it hides no module. It may import its neighbours."""
    sys.path.append(str(Path(file).parent))
    spec = importlib.util.spec_from_file_location(f"detector_{content_key(file)}", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def require_fit(name: str, items: Sequence[Item], verdicts: Sequence[Verdict]) -> None:
    """Where no gate follows, this keeps one item's verdict from being reported for another."""
    if [isinstance(it, Verdict) and it.item_id for it in verdicts or ()] != [item.id for item in items]:
        raise RunError(f"The detector `{name}` did not return one `Verdict` per item, in order.")
    for item, verdict in zip(items, verdicts, strict=True):
        if not verdict.lies_in(item.text):
            raise RunError(f"The detector `{name}` returned a span outside the text of item {item.id}.")
