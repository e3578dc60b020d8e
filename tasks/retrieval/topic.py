"""Tells the passages that are about a claim from those that only resemble it.

An NLI model takes its two texts to be about one thing, so it finds that a page on one actor contradicts a claim about
another. Such passages must not reach it.
"""

import re

from ..english import CALENDAR, is_form_of, lemmas
from .ranking import Hit
from .retriever import Evidence
from .terms import content_terms, names_in, page_name, terms

_TITLE_SHARE = 0.6
_WORD_SHARE = 0.5
_SURELY_RELEVANT = 6
# A passage from another page than the best one's must be nearly as relevant, in the reranker's logits.
_RELEVANCE_MARGIN = 4


def on_topic(claim: str, evidence: Evidence) -> Evidence:
    about = [hit for hit in evidence.hits if _is_about(claim, hit)]
    if not about:
        return Evidence()
    page, floor = about[0].passage.title, about[0].relevance - _RELEVANCE_MARGIN
    return Evidence(
        tuple(hit for hit in about if hit.passage.title == page or hit.relevance > floor),
        evidence.background if page == evidence.hits[0].passage.title else (),
    )


def _is_about(claim: str, hit: Hit) -> bool:
    """The claim names the page, or the passage has its first name or else most words. A source has no title."""
    if hit.relevance > _SURELY_RELEVANT or hit.match.by_redirect or _names_page(claim, page_name(hit.passage.title)):
        return True
    held = set(terms(f"{hit.passage.title} {hit.passage.text}"))
    names = (content_terms(name) for name in names_in(claim) if not _only_looks_like_a_name(name, claim))
    if name := next(filter(None, names), None):
        return name <= held
    said = {term for term in content_terms(claim) if not term[0].isdigit()}
    return hit.relevance > 0 and len(said & held) > _WORD_SHARE * len(said)


def _only_looks_like_a_name(name: str, claim: str) -> bool:
    """A month, a weekday, or a common word that has its capital from opening the sentence."""
    word = name.lower().rstrip(".")
    is_common = any(word in lemmas(kind) or is_form_of(kind, word) for kind in ("noun", "verb", "adj"))
    return word.partition(" ")[0] in CALENDAR or (claim.startswith(name) and is_common)


def _names_page(claim: str, name: str) -> bool:
    if title := content_terms(name):
        return len(title.intersection(terms(claim))) >= _TITLE_SHARE * len(title)
    # Wikipedia has pages named "A" and "It", which only their capitals tell from the words.
    return not name or bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", claim))
