"""Reads a user's YAML file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from ..warehouse.errors import InputError
from .limits import EXPERIMENT_BYTES, EXPERIMENT_VALUES, NESTING, is_too_nested
from .validation import reading


def read_yaml(file: Path) -> object:
    with reading(file):
        if file.stat().st_size > EXPERIMENT_BYTES:
            raise InputError(f"{file}: over the limit of {EXPERIMENT_BYTES:,} bytes for an experiment")
        text = file.read_text(encoding="utf-8-sig")
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{file}{line}: not valid YAML: {error.problem}") from error
    except RecursionError as error:
        raise InputError(f"{file}: over the limit of {NESTING} levels, or of {EXPERIMENT_VALUES:,} values") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{file}: not valid YAML: {str(error).splitlines()[0]}") from error


class _Loader(yaml.SafeLoader):
    def construct_document(self, node: yaml.Node) -> Any:
        """A few lines of aliases can stand for billions of values."""
        if is_too_nested(node, _inside, EXPERIMENT_VALUES):
            raise RecursionError
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        """PyYAML would let a repeated key silently replace the first."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _inside(node: yaml.Node) -> Iterable[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return [it for pair in node.value for it in pair]
    return node.value if isinstance(node, yaml.SequenceNode) else ()
