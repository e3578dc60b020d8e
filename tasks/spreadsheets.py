"""Keeps a text from being run as a formula when a spreadsheet opens a CSV file."""

import re

FORMULA = r"^\s*[=+@-]"
_FORMULA = re.compile(FORMULA)


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell == guarded(cell[1:]) else cell
