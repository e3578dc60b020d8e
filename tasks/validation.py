"""Turns what is wrong with a user's file into one message."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, ValidationInfo

from ..warehouse.errors import InputError

NAME = r"^\w[\w.+-]{0,99}$"


class Settings(BaseModel):
    """A section of an experiment, in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def beside_experiment(path: Path | str, info: ValidationInfo) -> Path:
    """A path in an experiment is relative to the file's folder, which is the context of its validation."""
    return Path(info.context or "") / os.path.expanduser(path)  # noqa: PTH111, since Path raises on an unknown user


LocalPath = Annotated[Path, AfterValidator(beside_experiment)]
ONE_OR_MORE = BeforeValidator(
    lambda given: given if isinstance(given, list) else [given], json_schema_input_type=str | list[str]
)


def _names_a_variable(name: str) -> str:
    if not (name.isidentifier() and name.isupper()):
        raise ValueError("give the upper-case name of an environment variable, not the key itself")
    return name


VariableName = Annotated[str, AfterValidator(_names_a_variable)]
"""An experiment's settings are stored, so a secret is named by the variable that holds it."""


def describe(error: ValidationError) -> str:
    problems = error.errors()
    # A misspelt key also makes the right one missing, and the misspelling is the cause.
    problem = next((found for found in problems if found["type"] == "extra_forbidden"), problems[0])
    place = ".".join(str(step) for step in problem["loc"] if step != "[key]")
    match problem["type"]:
        case "extra_forbidden":
            return f"unknown key `{place}`"
        case "missing":
            return f"`{place}` is missing"
        case "json_invalid":
            return "not valid JSON: " + problem.get("ctx", {}).get("error", "").replace("line 1 ", "")
        case "string_pattern_mismatch":
            return f"`{place}`: {problem['input']!r} " + (
                "is not a name: use letters, digits and . _ + -" if NAME in problem["msg"] else "has no words"
            )
    cause = problem["msg"].removeprefix("Value error, ")
    return f"`{place}`: {cause}" if place else cause


def checked[Model: BaseModel](kind: type[Model], fields: object, subject: str = "") -> Model:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise InputError(subject + describe(error)) from error


@contextmanager
def reading(file: object) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise InputError(f"{file}: not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise InputError(f"{file}: {error.strerror or error}") from error
