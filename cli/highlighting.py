"""Shows checked texts to a person, with their spans in colour and the evidence beneath."""

import os
import sys
from collections.abc import Iterator, Sequence

from ..tasks.items import Item
from ..tasks.verdicts import Verdict, merged
from .printing import shown

_BRIEF = 10
_COLOURS = {"span": "1;31", "not_found": "33", "contradicted": "31", "supported": "32", "aside": "2"}


def print_verdicts(items: Sequence[Item], verdicts: Sequence[Verdict], in_brief: bool) -> None:
    """In brief, only the first flagged texts."""
    rows = [row for row in zip(items, verdicts, strict=True) if row[1].hallucinated or not in_brief]
    for item, verdict in rows[: _BRIEF if in_brief else None]:
        print(*_lines(item, verdict), sep="\n", end="\n\n")
    if in_brief and len(rows) > _BRIEF:
        print(f"{len(rows) - _BRIEF:,} more are flagged.\n")


def _lines(item: Item, verdict: Verdict) -> Iterator[str]:
    outcome = {True: _in("span", "hallucinated"), False: _in("supported", "not hallucinated"), None: verdict.status}
    score = "" if verdict.score is None else f", score {verdict.score:.2f}"
    yield f"{shown(item.id)}: {outcome[verdict.hallucinated]}{score}"
    pieces, start = [], 0
    for span in merged(verdict.hard_labels):
        wrong = shown(item.text[span.start : span.end])
        pieces += [shown(item.text[start : span.start]), _in("span", wrong) if _has_colour() else f"[[{wrong}]]"]
        start = span.end
    yield "  " + "".join([*pieces, shown(item.text[start:])]).replace("\\r\n", "\n").replace("\n", "\n  ")
    for claim in verdict.claims:
        finding = _in(claim.verdict, claim.verdict.replace("_", " "))
        yield f"  - {finding}: {_one_line(claim.statement or item.text[claim.start : claim.end])}"
        for passage in claim.evidence[:1]:
            nearest = "nearest: " * (claim.verdict == "not_found")
            yield _in("aside", f"      {nearest}{_one_line(passage.titled())}")
    if measures := ", ".join(f"{name} {value:.2f}" for name, value in verdict.measures.items()):
        yield _in("aside", f"  {measures}")
    yield from (f"  {name}: {_one_line(', '.join(notes))}" for name, notes in verdict.notes.items() if notes)
    if verdict.correction and verdict.hallucinated:
        yield f"  revised: {_one_line(verdict.correction)}"


def _one_line(text: str) -> str:
    return shown(" ".join(text.split()))


def _in(colour: str, text: str) -> str:
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if _has_colour() else text


def _has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")
