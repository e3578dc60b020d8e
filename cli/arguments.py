"""Kinds of argument that several commands take."""

import argparse
from contextlib import suppress
from datetime import date


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date of the form YYYY-MM-DD") from None


def setting(text: str) -> tuple[str, object]:
    """The value is YAML, as in an experiment."""
    import yaml

    key, equals, value = text.partition("=")
    with suppress(yaml.YAMLError):
        if equals and key not in ("name", "corpus", "snapshot", "use"):
            return key, yaml.safe_load(value)
    raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE for an option of the detector")


def model(text: str) -> object:
    return setting(f"model={text}")[1] if text.lstrip().startswith("{") else text


def column(text: str) -> tuple[str, str | None]:
    role, equals, path = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not ROLE=PATH, such as text=answer")
    return role.strip().lower(), path.strip() or None


def share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return value
    raise argparse.ArgumentTypeError(f"{text!r} is not a rate from 0 to 1, or a percentage such as 5%")


def add_range(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument("--from", dest="first", type=day, required=required, metavar="DATE", help="the first date")
    parser.add_argument("--to", dest="last", type=day, required=required, metavar="DATE", help="the last date")
