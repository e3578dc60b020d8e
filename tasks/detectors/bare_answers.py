"""Makes a claim of an answer such as "Skyfall" or "No", which says something only through its question."""

import re

from ..english import AUXILIARIES, capitalized
from .claims import Claim, as_sentence
from .markdown import blocks_of
from .sentences import end_of, sentences_of, split_sentences, wording
from .small_talk import is_exclamation, is_question, is_remark
from .verbs import main_verb

_BARE_TOKENS = 12
_OPENS_WITH_VERB = re.compile(rf"({'|'.join(sorted(AUXILIARIES))})\s+(.+)", re.IGNORECASE)


def bare_answer(text: str, question: str) -> Claim | None:
    """The text's first sentence, if it has no verb."""
    blocks = blocks_of(text) if question else []
    if not blocks or blocks[0].kind in ("code", "row") or (len(blocks) > 1 and blocks[0].kind != "paragraph"):
        return None
    sentence = next(sentences_of(blocks[0].plain), [])
    tokens = [token.text for token in sentence]
    while sentence and sentence[-1].text in (".", "!"):
        sentence.pop()
    answer = wording(blocks[0].plain, sentence)
    if not any(map(str.isalnum, answer)) or len(sentence) > _BARE_TOKENS or answer.endswith(":"):
        return None
    span, asked = blocks[0].span_of(sentence[0].idx, end_of(sentence)), _asked(question)
    if (said := answer.lower().rstrip(".")) in ("yes", "no"):
        polar = _OPENS_WITH_VERB.fullmatch(asked.rstrip("? "))
        end = span.start + len(said)
        return polar and Claim(span.start, end, as_sentence(_declared(*polar.groups())), is_denied=said == "no")
    is_greeting = is_exclamation(tokens) and any(map(str.isalnum, text[span.end :]))
    if is_greeting or is_remark(answer) or is_question(answer) or main_verb(tokens) is not None:
        return None
    return Claim(span.start, span.end, f"{asked} {capitalized(answer)}.")


def _asked(prompt: str) -> str:
    """An instruction may follow the question."""
    sentences = split_sentences(prompt) or [prompt]
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])


def _declared(verb: str, rest: str) -> str:
    """The verb goes after the subject, which is taken to end before the next article or participle."""
    if verb.lower() in ("do", "does", "did"):
        return rest
    after = re.search(r" (?=(?:an?|the|in|on|from|still|ever|also|born|\w+er than|[a-z]+ed)\b)", rest)
    place = after.start() if after else rest.rfind(" ")
    return f"{rest[:place]} {verb.lower()}{rest[place:]}" if place > 0 else f"{rest} {verb.lower()}"
