"""Turns the probabilities of words into spans of characters."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from ..verdicts import SoftSpan, Span
from .words import Word


def hard_labels(words: Sequence[Word], probs: np.ndarray) -> tuple[Span, ...]:
    """The likeliest words, as many as give the best expected IoU, and never none. Spaces between two are marked too."""
    sizes, order = np.array([word.end - word.start for word in words]), np.argsort(-probs, kind="stable")
    # An annotator's share is spread wider than the majority's choice.
    chances = probs**1.5 / (probs**1.5 + (1 - probs) ** 1.5) * sizes
    shared, marked = chances[order].cumsum(), sizes[order].cumsum()
    chosen = np.zeros(len(words), bool)
    chosen[order[: np.argmax(shared / (marked + shared[-1] - shared)) + 1]] = True
    runs = ([words[place] for place in run] for is_in, run in groupby(range(len(words)), chosen.__getitem__) if is_in)
    return tuple(Span(run[0].start, run[-1].end) for run in runs)


def without_noise(probs: np.ndarray) -> np.ndarray:
    """Most words are marked by no annotator, and the order among the unlikely ones says nothing."""
    return np.where(probs < min(0.15, probs.max() / 2), 0, probs)


def soft_labels(words: Sequence[Word], probs: np.ndarray) -> tuple[SoftSpan, ...]:
    """A space is as likely as the less likely of its neighbours."""
    spans = []
    for prob, run in groupby(_pieces(words, probs.round(4).tolist()), lambda piece: piece.prob):
        if prob and (pieces := list(run)):
            spans.append(SoftSpan(pieces[0].start, pieces[-1].end, prob))
    return tuple(spans)


def _pieces(words: Sequence[Word], probs: list[float]) -> Iterator[SoftSpan]:
    for place, word in enumerate(words):
        if place and words[place - 1].end < word.start:
            yield SoftSpan(words[place - 1].end, word.start, min(probs[place - 1 : place + 1]))
        yield SoftSpan(word.start, word.end, probs[place])
