"""Splits a clause that says two things of one subject: by a relative clause, an apposition, a participle or `and`."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..english import ARTICLES, AUXILIARIES, CALENDAR, DETERMINERS, NEGATIONS, PREPOSITIONS, lemmas, words
from .verbs import is_participle, main_verb, opens_a_predicate

_RELATIVES = ("who", "which")
_SUBJECT_TOKENS = 12
_NAME_LINKS = words("of the and & - 's ’s")
# After these, a second verb may belong to something that the sentence does not assert.
_EMBEDDING = words(
    "that if unless whether who which when where because said says say denied denies claimed claims thought thinks "
    "believed believes reported reports alleged alleges told tells knew knows heard hoped hopes feared fears"
)
# These reach over an `and` to a verb that has no auxiliary of its own.
_SCOPED = NEGATIONS | words("n't n’t may might could would should must can will")
# What is said of such a subject as a whole does not hold of each predicate, or it is no subject at all.
_NO_SUBJECT = NEGATIONS | words("only few however today yesterday tomorrow meanwhile instead")
_STATES = words("located situated based set known named called")


@dataclass(frozen=True)
class Part:
    """Its statement is the subject, the verb if it has none of its own, and the predicate."""

    subject: range
    verb: str
    predicate: range

    @property
    def place(self) -> range:
        return (
            range(self.subject.start, self.predicate.stop)
            if self.subject.stop == self.predicate.start
            else self.predicate
        )


def parts_of(tokens: Sequence[str]) -> list[Part]:
    """Two, in their order in the text, or none."""
    if tokens.count("(") != tokens.count(")") or any(token in ('"', "“") for token in tokens[:1]):
        return []
    opener = tokens[0].lower()
    if opener in _NO_SUBJECT or (tokens[1:2] == [","] and opener in lemmas("adv")):
        return []
    commas = [place for place, token in enumerate(tokens[:-2]) if token == "," and place]
    return _fronted(tokens, commas) or _aside(tokens, commas) or _trailing(tokens, commas) or _joined(tokens)


def _fronted(tokens: Sequence[str], commas: Sequence[int]) -> list[Part]:
    """Born in Oslo, Ann Lee plays the cello."""
    if not (commas and is_participle(tokens[0].lower()) and tokens[1].islower()):
        return []
    if tokens[0] in ("Given", "Granted", "Provided", "Compared", "Asked"):
        return []
    for comma in commas:
        verb = _verb_after_subject(tokens[comma + 1 :])
        if verb and (not tokens[comma + 1].islower() or tokens[comma + 1] in DETERMINERS):
            subject = range(comma + 1, comma + 1 + verb)
            is_lasting = (
                tokens[0].lower() in _STATES and tokens[subject.stop].endswith("s") and tokens[subject.stop] != "was"
            )
            return [
                Part(subject, "is" if is_lasting else "was", range(comma)),
                Part(subject, "", range(subject.stop, len(tokens))),
            ]
    return []


def _aside(tokens: Sequence[str], commas: Sequence[int]) -> list[Part]:
    """Ann Lee, a cellist, lives in Oslo. Ann Lee, who plays the cello, lives in Oslo."""
    start = next((it for it in commas if tokens[it + 1] in (*_RELATIVES, *ARTICLES, "one")), len(tokens))
    if start > min(_SUBJECT_TOKENS, len(tokens) - 1) or tokens[0].lower() in PREPOSITIONS or main_verb(tokens[:start]):
        return []
    end = next((it for it in commas if it > start + 2 and opens_a_predicate(tokens[it + 1 :])), None)
    is_relative = tokens[start + 1] in _RELATIVES
    if end is None or (
        not opens_a_predicate(tokens[start + 2 :]) if is_relative else AUXILIARIES.intersection(tokens[start:end])
    ):
        return []
    verb = "" if is_relative else "are" if tokens[end + 1] in ("are", "were", "have") else "is"
    aside = Part(range(start), verb, range(start + 1 + is_relative, end))
    return [aside, Part(range(start), "", range(end + 1, len(tokens)))]


def _trailing(tokens: Sequence[str], commas: Sequence[int]) -> list[Part]:
    """Ann Lee lives in Oslo, which lies on a fjord."""
    comma = next((it for it in commas if tokens[it + 1] in _RELATIVES and opens_a_predicate(tokens[it + 2 :])), None)
    if comma is None or not tokens[comma - 1][0].isupper() or not (verb := main_verb(tokens[:comma])):
        return []
    start = comma - 1
    while start > verb + 1 and (not tokens[start - 1].islower() or tokens[start - 1] in _NAME_LINKS):
        start -= 1
    start = next(it for it in range(start, comma) if tokens[it][0].isupper())
    # In "a book about Oslo, which won a prize", the relative may as well be about the book.
    if tokens[start].lower() in CALENDAR or DETERMINERS.intersection(tokens[verb : start - 1]):
        return []
    return [Part(range(verb), "", range(verb, comma)), Part(range(start, comma), "", range(comma + 2, len(tokens)))]


def _joined(tokens: Sequence[str]) -> list[Part]:
    """Ann Lee plays the cello and lives in Oslo."""
    if not (verb := _verb_after_subject(tokens)):
        return []
    is_scoped = False
    for place in range(verb, len(tokens) - 2):
        is_scoped = is_scoped or tokens[place] in _SCOPED
        if tokens[place] in _EMBEDDING:
            break
        if place > verb + 1 and tokens[place] in ("and", "but") and _goes_on_with_a_verb(tokens, place, is_scoped):
            end = place - (tokens[place - 1] == ",")
            return [Part(range(verb), "", range(verb, end)), Part(range(verb), "", range(place + 1, len(tokens)))]
    return []


def _goes_on_with_a_verb(tokens: Sequence[str], joint: int, is_scoped: bool) -> bool:
    before, word, after = tokens[joint - 1], tokens[joint + 1], tokens[joint + 2]
    if not opens_a_predicate(tokens[joint + 1 :]):
        return False
    # "wrote and directed it" has one object, and "films and plays in French" has no verb.
    is_alike = before.islower() and (is_participle(before) or (before.endswith("s") and word.endswith("s")))
    has_object = not after.islower() or after in DETERMINERS or after in PREPOSITIONS
    return word in AUXILIARIES or (has_object and not is_alike and (word.endswith("s") or not is_scoped))


def _verb_after_subject(tokens: Sequence[str]) -> int | None:
    verb = main_verb(tokens)
    if not verb or verb > _SUBJECT_TOKENS or "," in tokens[:verb]:
        return None
    # An adverb belongs to its own verb alone.
    return verb - 1 if verb > 1 and opens_a_predicate(tokens[verb - 1 :]) else verb
