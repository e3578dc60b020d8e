"""Decides whether a claim keeps its first capital once it stands inside a sentence."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from ..english import ARTICLES, DETERMINERS, PREPOSITIONS, PRONOUNS, lemmas, table, words
from ..retrieval.terms import page_name
from .fever import FeverClaim

_WORD = re.compile(r"[^\W_]+(?:[-.&][^\W_]+)*")
_FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | PRONOUNS | words("one two three zero only when while although not")
_TITLE_LINKS = words("of the and in on a an to for at with from by")
_UNSEEN = -21.0


class CapitalJudge(Protocol):
    def keeps_capital(self, claims: Sequence[FeverClaim]) -> list[bool | None]:
        """One answer per claim. None means that there is no clear one, and the claim must not come second."""
        ...


class UsageCapitals:
    """Judges by the claim's page title, by how other claims write the word, and by spaCy's word frequencies."""

    def __init__(self, claims: Sequence[FeverClaim]) -> None:
        self._inside: Counter[str] = Counter()
        for claim in claims:
            tokens = _WORD.findall(claim.text)
            # A word beside a capitalized one may be capitalized only as part of that name.
            for before, word, after in zip(tokens, tokens[1:], [*tokens[2:], "."], strict=False):
                if not (before[0].isupper() or after[0].isupper()) or word.islower():
                    self._inside[word] += 1

    def keeps_capital(self, claims: Sequence[FeverClaim]) -> list[bool | None]:
        return [self._keeps(claim) for claim in claims]

    def _keeps(self, claim: FeverClaim) -> bool:
        tokens = _WORD.findall(claim.text)
        first, lower = tokens[0], tokens[0].lower()
        if not claim.text[0].isupper() or first == "I" or any(map(str.isupper, first.partition("-")[0][1:])):
            return True
        if re.match(r"\w[.!]", claim.text):
            return True
        title = _WORD.findall(page_name(claim.page or ""))
        named = bool(title) and [word.lower() for word in tokens[: len(title)]] == [word.lower() for word in title]
        if named and any(not word.islower() for word in title[1:]):
            return True
        # Wikipedia tells a work from the word that it is named after, as in "Up (film)".
        if named and re.search(r"\b(film|series|album|song|band|novel|miniseries|singer|game)\)$", claim.page or ""):
            return True
        if lower in _FUNCTION_WORDS and not named:
            return self._opens_a_title(tokens)
        if self._opens_a_name(tokens, claim.text) and (not named or tokens[1][0].isupper()):
            return True
        # A page with a one-word title is about a name, unless the word is a noun.
        if named and len(title) == 1 and lower not in lemmas("noun") and not lower.endswith(("s", "ing")):
            return True
        return self._is_name(first.partition("-")[0] if first not in self._inside else first)

    def _opens_a_title(self, tokens: list[str]) -> bool:
        """ "No Country for Old Men" keeps its capital, and "In Paris" and "The Eiffel Tower" do not."""
        if tokens[0].lower() in ARTICLES or len(tokens) < 2 or not tokens[1].istitle():
            return False
        return not self._is_name(tokens[1]) and tokens[0].lower() not in PREPOSITIONS

    def _opens_a_name(self, tokens: list[str], text: str) -> bool:
        if len(tokens) < 2 or not text.startswith((f"{tokens[0]} {tokens[1]}", f"{tokens[0]}' {tokens[1]}")):
            return False
        if tokens[1][0].isupper():
            return True
        following = next((word for word in tokens[1:] if word not in _TITLE_LINKS), "")
        return following.istitle() and tokens[1] in _TITLE_LINKS and not self._is_name(following)

    def _is_name(self, word: str) -> bool:
        upper, lower = self._inside[word], self._inside[word.lower()]
        if lower > upper:
            return False
        if upper > 2 * lower + 3:
            return True
        # The frequencies come from informal text, in which even names are often written in lower case.
        frequency = table("lexeme_prob")
        return frequency.get(word, _UNSEEN) - frequency.get(word.lower(), _UNSEEN) > (-2 if upper > 1 else -0.7)
