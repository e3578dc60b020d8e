"""The JSON Schema of an experiment, for editors. pydantic's own lacks the short ways to write a section."""

from typing import Any

from pydantic.json_schema import models_json_schema

from .detectors.registry import OPTIONS
from .experiment import Experiment
from .inference.prompt import BUILT_IN

_TEXT = {"type": "string"}
_SECTIONS = {
    "name": "What its runs are filed under. By default, the file's name.",
    "data": "What to check. One of the keys fever, file, texts, mushroom, hallucigen and sentences says which kind.",
    "nightly": "Check each day's logs, and raise an alarm when they get worse.",
    "corpus": "The evidence for texts that have no source or reference.",
    "models": "Language models, each an id or a mapping. Each runs each prompt.",
    "prompts": "Built-in ones by name, or yours as name, file and task. By default fact, v1, v2 and v3.",
    "detectors": "Each is a name, file.py:Class, or a mapping of use and its options. By default evidence.",
    "votes": "By default, one over the prompts and one over the models.",
    "gates": "How much may fail before a detector is held back or the run stops.",
    "protocol": "With paper, runs are also scored as the Lucifer paper does.",
    "by_meaning": "Also score corrections by what they imply. By default, where a gold claim has a statement.",
}


def experiment_schema() -> dict[str, Any]:
    _, schema = models_json_schema([(kind, "validation") for kind in (Experiment, *OPTIONS.values())])
    parts = schema["$defs"]
    for part in parts.values():
        part.pop("description", None)
        for key in part.get("properties", {}).values():
            # Such a default may say where factspan is installed.
            if isinstance(key.get("default"), dict | list) or key.get("format") == "path":
                key.pop("default", None)

    def detector(use: dict[str, Any], options: dict[str, Any]) -> dict[str, Any]:
        keys = {"use": use, "name": _TEXT, **options.get("properties", {})}
        required = ["use", *options.get("required", [])]
        return {"type": "object", "properties": keys, "required": required, "additionalProperties": False}

    own = {**_TEXT, "pattern": ":", "description": "module:Class, or file.py:Class"}
    built_in = [detector({"const": name}, parts.pop(kind.__name__)) for name, kind in OPTIONS.items()]
    parts["DetectorSettings"] = {"anyOf": [{"enum": [*OPTIONS]}, own, detector(own, {}), *built_in]}
    parts["ModelSettings"] = {"anyOf": [_TEXT, parts["ModelSettings"] | {"required": ["id"]}]}
    parts["PromptSettings"] = {"anyOf": [{"enum": [*BUILT_IN]}, parts["PromptSettings"]]}
    whole = parts.pop("Experiment") | {"required": []}
    for key, summary in _SECTIONS.items():
        whole["properties"][key]["description"] = summary
    return {"$schema": "http://json-schema.org/draft-07/schema#", **whole, "$defs": parts}
