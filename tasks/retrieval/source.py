"""Selects the passages of a user's source that one claim is read against."""

from collections.abc import Sequence

import regex

from ..verdicts import Passage
from .index import Index, Match
from .languages import ENGLISH
from .ranking import CANDIDATES
from .terms import UNSPACED, content_terms

# NLI models miss more as their premise grows: a window of 360 words did worse, and took over twice as long.
WINDOW_WORDS = 90
MAX_COVERING_COUNT = 3
_WORD = regex.compile(rf"(?V1){UNSPACED}{{1,2}}|[^\s{UNSPACED}]+")


class Source:
    def __init__(self, passages: Sequence[Passage], language: str = ENGLISH) -> None:
        """In `index`, a passage's position is its index in `passages`."""
        self._passages, self._sizes = passages, [len(_WORD.findall(passage.text)) for passage in passages]
        self.word_count = sum(self._sizes)
        self.index = Index.of_source([p.text for p in passages], passages[0].revision if passages else "", language)

    def select_passages(self, claim: str, by_meaning: Sequence[int] = ()) -> tuple[Passage, ...]:
        """Return about `WINDOW_WORDS` words, best first. `by_meaning` has the indexes that another search found."""
        matches = self.index.search(claim, 3 * CANDIDATES)
        by_words = [match.passage.position for match in matches]
        best = [*by_meaning[:2], *_cover_terms(claim, matches), *by_words[:1]] or [0]
        # The sentence before says who "he" is, and the first one what the text is about.
        before, after = ([index + step for index in best] for step in (-1, 1))
        candidates = [*best, *by_words[:2], *before[:1], 0, *by_meaning[2:], *by_words[:5], *before, *after, *by_words]
        selected, budget = [], WINDOW_WORDS
        for index in dict.fromkeys([*candidates, *range(WINDOW_WORDS)]):
            if 0 <= index < len(self._sizes) and (self._sizes[index] <= budget or not selected):
                selected.append(self._passages[index])
                budget -= self._sizes[index]
        return tuple(selected)


def _cover_terms(claim: str, matches: Sequence[Match]) -> list[int]:
    """Return the best match, and then the best for the terms of `claim` that are still missing."""
    missing, selected = content_terms(claim), []
    terms = {match.passage.position: content_terms(match.passage.text) for match in matches}
    while terms and len(selected) < MAX_COVERING_COUNT:
        index = max(terms, key=lambda index: len(terms[index] & missing)) if selected else next(iter(terms))
        if not terms[index] & missing:
            break
        missing -= terms.pop(index)
        selected.append(index)
    return selected
