"""The SQL that turns the lake into marts, shipped as files."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent


def read(name: str) -> str:
    """Return the text of a query, named by its path in this folder without the ending.

    In it, `{{ name }}` stands for another query.
    """
    text = (FOLDER / f"{name}.sql").read_text(encoding="utf-8")
    return re.sub(r"\{\{ ([\w/]+) \}\}", lambda included: read(included[1]), text)
