"""Passages that help to read a claim's best hits, though they do not resemble the claim."""

from collections.abc import Sequence

from ..verdicts import Passage
from .index import Index, Match
from .terms import content_terms, names_in, terms

_NEXT_BEST = 2
_LINKED_CANDIDATES = 4


def background(claim: str, ranked: Sequence[Match], kept: int, index: Index) -> tuple[Passage, ...]:
    """The best page's next best passages and its opening, and a passage on something that the best one names."""
    page, passages = ranked[0].page, dict.fromkeys(match.passage for match in ranked[:kept])
    passages |= dict.fromkeys([match.passage for match in ranked[kept:] if match.page == page][:_NEXT_BEST])
    # A user's source has no title, and need not open by saying what it is about.
    if ranked[0].passage.title:
        passages[index.opening(page)] = None
        passages |= dict.fromkeys(_linked(claim, list(passages), index)[:1])
    return tuple(passages)[kept:]


def _linked(claim: str, passages: Sequence[Passage], index: Index) -> list[Passage]:
    """ "The film stars an English actress" needs the film's cast, and then a page on one of them."""
    unexplained = content_terms(claim) - set(terms(" ".join(f"{p.title} {p.text}" for p in passages)))
    pages = {passage.title for passage in passages}
    matches = index.search_pages(names_in(passages[0].text), unexplained, _LINKED_CANDIDATES)
    return [
        found
        for found in (match.passage for match in matches)
        if found.title not in pages and 2 * len(unexplained.intersection(terms(found.text))) >= len(unexplained)
    ]
