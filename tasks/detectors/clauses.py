"""Splits a sentence where a connector joins two clauses that each have a subject and a verb."""

from collections.abc import Iterator, Sequence

from ..english import AUXILIARIES, DETERMINERS, PREPOSITIONS, PRONOUNS, is_form_of, words
from .verbs import can_open_a_clause, is_finite_verb, main_verb

# These hardly ever join anything but clauses, so they need less proof than the rest.
_FIRM = words("while whilst whereas although though because meanwhile however nevertheless nonetheless ;")
_CONNECTORS = _FIRM | words("and as but yet so plus since moreover furthermore also additionally therefore — – --")
_OPENERS = words("while whilst whereas although though because since")
# Words that belong to the joint, and so to neither claim.
_BEFORE = words(", ; even and but")
_AFTER = _FIRM | words(", yet also moreover furthermore additionally therefore thus then")
_PHRASES = (
    "at the same time",
    "on the other hand",
    "in addition",
    "in contrast",
    "by contrast",
    "despite the fact that",
)
_LOOKAHEAD = 40


def clauses(tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield each clause's first token and the one after its last."""
    opener = 1 if tokens[0] == "Even" and tokens[1:2] == ["though"] else 0
    fronted = tokens[opener].lower() in _OPENERS and "," in tokens[opener + 3 : opener + _LOOKAHEAD]
    start = place = opener + 1 if fronted else 0
    has_verb = False
    while place < len(tokens):
        width = _connector_width(tokens, place, fronted)
        if width and place > start:
            end, resume = _joint(tokens, start, place, place + width)
            if _is_boundary(tokens, start, end, place, resume, has_verb):
                yield start, end
                start = place = resume
                has_verb = fronted = False
                continue
        has_verb = has_verb or (place > start and is_finite_verb(tokens, place))
        place += 1
    yield 0 if fronted else start, len(tokens)


def _connector_width(tokens: Sequence[str], place: int, fronted: bool) -> int:
    token = tokens[place]
    if token in _CONNECTORS or (fronted and token == ","):
        return 1
    return _phrase_width(tokens, place)


def _phrase_width(tokens: Sequence[str], place: int) -> int:
    ahead = " ".join(tokens[place : place + 5]) + " "
    return next((phrase.count(" ") + 1 for phrase in _PHRASES if ahead.startswith(phrase + " ")), 0)


def _joint(tokens: Sequence[str], start: int, end: int, resume: int) -> tuple[int, int]:
    """Widen a connector to all the words between the two claims."""
    for _ in range(3):
        if end > start and tokens[end - 1] in _BEFORE:
            end -= 1
        if resume < len(tokens):
            resume += _phrase_width(tokens, resume) or tokens[resume] in _AFTER
    return end, resume


def _is_boundary(tokens: Sequence[str], start: int, end: int, place: int, resume: int, has_verb: bool) -> bool:
    connector, before = tokens[place], tokens[place - 1]
    left, right = tokens[max(start, place - _LOOKAHEAD) : place], tokens[resume : resume + _LOOKAHEAD]
    if end - start < 2 or len(right) < 2 or _is_bracketed(left):
        return False
    if connector == "and" and _is_unasserted(left):
        return False
    firm = connector in _FIRM
    if (connector == "while" and before == "a") or (connector == "as" and (before != "," or right[1] == "as")):
        return False
    if connector == "since" and right[0].isdigit():
        return False
    if connector in ("–", "—", "--") and not (before.islower() and right[0].lower() in PRONOUNS):
        return False
    if connector in ("also", "so", "plus") and before not in (",", "and") and not _opens_a_subject(right[0]):
        return False
    if firm and connector != ";" and _opens_a_subject(right[0]) and len(right) > 2:
        return has_verb or connector not in ("however", "though", "meanwhile")
    right = _without_opening_phrase(right, after_firm=firm)
    verb = main_verb(right) if right else None
    if verb is None or not (has_verb or firm):
        return False
    if not (can_open_a_clause(right[0]) or firm or (verb == 1 and right[verb] in AUXILIARIES)):
        return False
    if firm:
        return True
    subject = right[:verb]
    # The verb belongs to a later connector's clause: "A and B while C is".
    if any(word in _FIRM or word in ("but", "yet") for word in subject[1:]):
        return False
    if connector == ",":
        return subject.count(",") != 1 and "and" not in subject[:1]
    return connector != "and" or _and_joins_clauses(before, subject, right[verb:])


def _and_joins_clauses(before: str, subject: Sequence[str], predicate: Sequence[str]) -> bool:
    if "and" in subject:
        # In "stars Ann and Bo and Cy is an actor", one `and` is in a list. It is this one if its sides are alike.
        alike = before.islower() == subject[0].islower() or (subject[0] in DETERMINERS and before.islower())
        if subject[subject.index("and") - 1] == "," or (
            alike and before != "," and predicate[0] not in ("are", "were")
        ):
            return False
    # A lone comma may lie in a name, as in "Austin, Texas". Otherwise it ends the list or aside that this `and` is in.
    if subject.count(",") == 1 and (subject[-1] == "," or not subject[subject.index(",") + 1][0].isupper()):
        return False
    # "ships and planes have vanished" has one subject.
    if predicate[0] in ("are", "were", "have") and before.islower() and subject[0].islower():
        return subject[0] in DETERMINERS or subject[0] in PRONOUNS
    if predicate[0] in AUXILIARIES or subject[0].lower() in PRONOUNS:
        return True
    # "a novel and a film based on it" has no second clause.
    describes = predicate[0] in words("based set located called named titled situated")
    in_a_list = before.islower() and subject[0].islower() and subject[0] != "the"
    return not describes and not (in_a_list and (predicate[0].endswith("ed") or len(predicate) < 3))


def _opens_a_subject(token: str) -> bool:
    return token[0].isupper() or token[0].isdigit() or token in DETERMINERS or token in PRONOUNS


def _without_opening_phrase(tokens: Sequence[str], after_firm: bool) -> Sequence[str]:
    """Drop the "in 1990," of "in 1990, she left"."""
    opens_with_phrase = tokens[0] in PREPOSITIONS or (tokens[0].endswith("ed") and is_form_of("verb", tokens[0]))
    if tokens[0] in ("to", "of") and not after_firm:
        return tokens
    if opens_with_phrase and "," in tokens[:12] and (after_firm or tokens[0] in PREPOSITIONS):
        return tokens[tokens.index(",") + 1 :]
    if tokens[0] in ("in", "on", "by") and len(tokens) > 3 and tokens[1].isdigit():
        return tokens[2:]
    return tokens


def _is_bracketed(left: Sequence[str]) -> bool:
    return left.count("(") > left.count(")")


def _is_unasserted(left: Sequence[str]) -> bool:
    """After "if" or "it is not true that", an `and` may join two things that the text does not assert."""
    denied = "that" in left and {"not", "n't", "false", "myth", "denied", "denies"} & set(left[: left.index("that")])
    return bool(denied) or left[0] in ("If", "Unless") or any(word in ("if", "unless", "whether") for word in left)
