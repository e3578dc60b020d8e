"""Finds the verb that makes a run of words a clause, from a lexicon and the neighbouring words."""

from collections.abc import Sequence

from ..english import AUXILIARIES, DETERMINERS, PREPOSITIONS, PRONOUNS, is_form_of, lemmas, words

_CONTRACTED = words("ca wo 're ’re 've ’ve 'll ’ll 'd ’d 'm ’m")
_RELATIVES = words("who whom whose which that where when")
_PARTICIPLES = words(
    "been born borne known written given taken seen shown done gone drawn grown chosen spoken driven broken sung "
    "begun flown worn sworn hidden stolen frozen"
)
_NEVER_BEFORE_A_VERB = (DETERMINERS - words("this that these those both all each some many most")) | PREPOSITIONS
_NEVER_BEFORE_A_VERB |= words("- 's ’s and or")
_ADVERBS = words("also then later never not now still often always usually only thus so yet even")
_SUBJECT_WORDS = 24


def main_verb(tokens: Sequence[str]) -> int | None:
    """The place of the first finite verb that follows a subject and lies outside brackets and relative clauses."""
    depth, in_relative = 0, False
    for place, token in enumerate(tokens[:_SUBJECT_WORDS]):
        depth += (token == "(") - (token == ")")
        if depth > 0:
            continue
        if token in AUXILIARIES and place == 0:
            return None
        if place and token in _RELATIVES:
            in_relative = True
        elif place and is_finite_verb(tokens, place):
            if not in_relative:
                return place
            in_relative = False
    return None


def is_finite_verb(tokens: Sequence[str], place: int) -> bool:
    word, before = tokens[place], tokens[place - 1] if place else ""
    after = tokens[place + 1] if place + 1 < len(tokens) else ""
    if word in AUXILIARIES or word in _CONTRACTED:
        return before != "to"
    if word in ("'s", "’s"):
        return before.lower() in PRONOUNS
    if before == "-" and place > 2 and tokens[place - 2] in ("co", "re", "guest", "self"):
        before = tokens[place - 3]
    # A capitalized function word ends a title, as in "Carry On premiered".
    if not word.islower() or before in _NEVER_BEFORE_A_VERB or after == "-" or word in PREPOSITIONS:
        return False
    if (word.endswith("ing") and word not in lemmas("verb")) or word in _PARTICIPLES:
        return False
    if is_form_of("verb", word) or word in words("hit set put cut beat read quit cost cast shut spread broadcast"):
        # "directed by" describes a noun, and "awards for" is one.
        return after not in ("by", ",") and not (word.endswith("s") and after in ("", "of", "and", *AUXILIARIES))
    if word not in lemmas("verb"):
        return word.endswith("ed") and after != "by"
    # A verb's bare form is finite only after a plural: "owls hunt", "owls never hunt".
    subject = tokens[place - 2] if before in _ADVERBS and place > 1 else before
    plural = subject.lower() in words("i you we they people") or (subject.endswith("s") and len(subject) > 3)
    return plural and word not in _ADVERBS and after not in ("", ",", *AUXILIARIES)


def opens_a_predicate(tokens: Sequence[str]) -> bool:
    """Whether these words could follow "She"."""
    rest = (
        tokens[1:]
        if tokens and (tokens[0] in _ADVERBS or (tokens[0].endswith("ly") and tokens[0].islower()))
        else tokens
    )
    return bool(rest) and is_finite_verb(["She", *rest[:2]], 1)


def is_participle(word: str) -> bool:
    return (
        word in _PARTICIPLES
        or word in words("set shot made built held")
        or (word.endswith("ed") and is_form_of("verb", word))
    )


def can_open_a_clause(token: str) -> bool:
    """False for a word that goes on with the clause before it: a verb, an adverb or a preposition."""
    if not token.islower() or token in DETERMINERS or token in PRONOUNS:
        return token[0].isalnum() or token in "\"'“‘($£€"
    adverb = token in _ADVERBS or token.endswith("ly")
    verb = token in AUXILIARIES or (is_form_of("verb", token) and not _can_be_noun(token))
    return not (adverb or verb or token in _RELATIVES or token in PREPOSITIONS)


def _can_be_noun(word: str) -> bool:
    return word.endswith(("s", "ing")) and (word in lemmas("noun") or is_form_of("noun", word))
