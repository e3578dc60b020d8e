"""Splits English into sentences."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..english import DETERMINERS, FINAL_ABBREVIATION, PREPOSITIONS, PRONOUNS, lemmas, pipeline, words
from .markdown import blocks_of

if TYPE_CHECKING:
    from spacy.tokens import Token

_SENTENCE_OPENERS = (DETERMINERS | PRONOUNS | PREPOSITIONS) - words("a i")


def split_sentences(text: str) -> list[str]:
    """Without markup. A table's row counts as one."""
    found = []
    for block in blocks_of(text):
        if block.kind == "row":
            found.append(block.row_statement)
        else:
            found += [wording(block.plain, tokens) for tokens in sentences_of(block.plain)]
    return [*filter(None, found)]


def wording(text: str, tokens: Sequence[Token]) -> str:
    return " ".join(text[tokens[0].idx : end_of(tokens)].split()) if tokens else ""


def end_of(tokens: Sequence[Token]) -> int:
    return tokens[-1].idx + len(tokens[-1])


def sentences_of(paragraph: str) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    starts_here = False
    # spaCy's tokenizer slows down sharply on a long run without spaces, such as encoded data, which holds no claim.
    for token in pipeline()(re.sub(r"\S{200,}", lambda run: "x" * len(run[0]), paragraph)):
        starts_here = starts_here or bool(token.is_sent_start)
        if token.is_space:
            continue
        if sentence and _opens_a_sentence(sentence, token, starts_here):
            # The sentencizer leaves an opening quote with the sentence before it.
            quote = len(sentence) > 1 and sentence[-1].is_punct and not sentence[-1].whitespace_
            quote = quote and sentence[-1].text in "\"'“‘([" and sentence[-1].i == token.i - 1
            yield sentence[:-1] if quote else sentence
            sentence = sentence[-1:] if quote else []
        sentence.append(token)
        starts_here = False
    if sentence:
        yield sentence


def _opens_a_sentence(sentence: Sequence[Token], token: Token, by_sentencizer: bool) -> bool:
    if by_sentencizer:
        # "Mamma Mia! is a film" goes on, and so does "No. 1".
        return not token.text[0].islower() or (sentence[-1].text == "." and token.lower_ in _SENTENCE_OPENERS)
    if sentence[-1].lower_.endswith(("a.m.", "p.m.")) and token.is_title and not token.text.endswith("day"):
        return token.lower_ in lemmas("verb") or token.lower_ in _SENTENCE_OPENERS
    return token.is_title and token.lower_ in _SENTENCE_OPENERS and bool(FINAL_ABBREVIATION.search(sentence[-1].text))
