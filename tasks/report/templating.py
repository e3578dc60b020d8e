"""Loads templates, by default those of the report and of a dataset's card."""

from functools import cache
from pathlib import Path

import jinja2

_FOLDER = Path(__file__).with_name("templates")


@cache
def templates(folder: Path = _FOLDER) -> jinja2.Environment:
    """Values are escaped in HTML and in Markdown, which may hold HTML."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=jinja2.select_autoescape(["html", "md"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
