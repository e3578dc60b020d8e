"""Puts a name in place of the pronoun that opens a claim, so that the claim stands alone."""

import re
from collections.abc import Sequence

from ..english import DETERMINERS, PREPOSITIONS, PRONOUNS
from .verbs import main_verb

# The "it" of "it is said that" stands for nothing.
_ANAPHOR = re.compile(
    r"(?:([Hh]e|[Ss]he|[Ii]t(?! (?:is|was|has been) (?:\w+ ){1,2}that\b)|[Tt]hey)|[Hh]is|[Hh]er|[Ii]ts|[Tt]heir)"
    r"(?= [a-z0-9])"
)
_NAME = re.compile(r"(?<= )[A-Z][\w-]*(?: [A-Z][\w-]*)*")


class Referents:
    """What the clauses so far were about."""

    def __init__(self) -> None:
        self._subject: str | None = None
        self._last_name: str | None = None

    def readings(self, clause: str, tokens: Sequence[str], opens_sentence: bool) -> list[str]:
        """The clause with its pronoun as the last subject, then as the last other name. Empty if it has none."""
        # Inside a sentence, a capital makes "It" or "Her" a title.
        anaphor = _ANAPHOR.match(clause) if opens_sentence or clause[0].islower() else None
        names = dict.fromkeys(filter(None, [self._subject, self._last_name]))
        found = [name + ("" if anaphor[1] else "'s") + clause[anaphor.end() :] for name in names] if anaphor else []
        if not anaphor:
            self._subject = _subject(tokens) or self._subject
        others = [name for name in _NAME.findall(clause) if name not in (self._subject or "")]
        self._last_name = others[-1] if others else self._last_name if anaphor else None
        return found


def _subject(spaced: Sequence[str]) -> str | None:
    """The name before the clause's verb, without an aside between commas or brackets."""
    tokens = [token.strip() for token in spaced]
    start, end = 0, main_verb(tokens) or 0
    if tokens[0].lower() in PREPOSITIONS:
        start = tokens.index(",") + 1 if "," in tokens[:end] else end
    end = next((place for place in range(start, end) if tokens[place] in (",", "(")), end)
    if start >= end or tokens[start].lower() in PRONOUNS or (end - start == 1 and tokens[start].lower() in DETERMINERS):
        return None
    return "".join(spaced[start:end]).strip()
