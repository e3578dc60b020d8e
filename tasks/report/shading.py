"""Cuts a text into pieces that each have one shade. It is done here, since a browser counts offsets in UTF-16."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ..verdicts import SoftSpan, Span

SHOWN_CHARACTERS = 1_500


@dataclass(frozen=True)
class Piece:
    text: str
    prob: float
    is_marked: bool


def window(length: int, spans: Sequence[Span]) -> Span:
    """All of a short text, and of a long one the part around the first of the spans."""
    start = max(0, min(spans[0].start - SHOWN_CHARACTERS // 5 if spans else 0, length - SHOWN_CHARACTERS))
    return Span(start, min(length, start + SHOWN_CHARACTERS))


def pieces(text: str, shown: Span, hard: Sequence[Span], soft: Sequence[SoftSpan] = ()) -> list[Piece]:
    """A hard span that no soft one covers counts as certain."""

    def places(span: Span | SoftSpan) -> range:
        return range(max(span.start, shown.start), min(span.end, shown.end))

    marked = {place for span in hard for place in places(span)}
    probs = dict.fromkeys(marked, 1.0)
    probs |= {place: round(span.prob, 2) for span in sorted(soft, key=lambda it: it.prob) for place in places(span)}
    runs = groupby(places(shown), key=lambda place: (probs.get(place, 0.0), place in marked))
    return [Piece("".join(text[place] for place in run), *shade) for shade, run in runs]
