"""Turns text into the terms that are searched, in any language."""

import re
import unicodedata
from functools import cache

import regex
import tantivy
from tantivy import Filter

from ..english import AUXILIARIES, BE, DETERMINERS, PREPOSITIONS, PRONOUNS
from .languages import ENGLISH

_STEMMERS = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
}
_THOUSANDS = re.compile(r"[,.\u00a0\u202f](?<=\d.)(?=\d{3}(?!\d))")
# The tokenizer would split a word at the first kind of mark. The second is the optional vowels of Arabic and Hebrew.
_MARKS = regex.compile(r"(?V1)[[\p{Mn}--\p{Alphabetic}]\u00ad\u0640\u064b-\u065f\u05b0-\u05bd]")
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_UNSPACED = regex.compile(f"{UNSPACED}+")
# Normalizing would make a footnote's mark the last digit of the number before it.
_RAISED = re.compile("[⁰¹²³⁴-⁹]+")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")


@cache
def analyzer(lang: str) -> tantivy.TextAnalyzer:
    builder = tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple()).filter(Filter.lowercase())
    stem = [Filter.stemmer(_STEMMERS[lang])] if lang in _STEMMERS else []
    # The other stemmers' rules need the accents.
    for step in [Filter.ascii_fold(), *stem] if lang == ENGLISH else [*stem, Filter.ascii_fold()]:
        builder = builder.filter(step)
    return builder.build()


def spaced(text: str) -> str:
    """The text with one spelling for each number and letter, and with spaces in scripts that have none."""
    text = _THOUSANDS.sub("", text)
    if text.isascii():
        return text
    text = _MARKS.sub("", unicodedata.normalize("NFKC", _RAISED.sub(r" \g<0>", text)))
    text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return _UNSPACED.sub(lambda run: f" {' '.join(_ones_and_pairs(run[0]))} ", text)


def _ones_and_pairs(run: str) -> list[str]:
    """Overlapping pairs of characters stand in for words, with no dictionary."""
    return [run[start:end] for start in range(len(run)) for end in (start + 1, start + 2) if end <= len(run)]


def terms(text: str, lang: str = ENGLISH) -> list[str]:
    return analyzer(lang).analyze(spaced(text))


FUNCTION_TERMS = frozenset(terms(" ".join(DETERMINERS | PREPOSITIONS | PRONOUNS | AUXILIARIES | BE)))


def content_terms(text: str) -> set[str]:
    return set(terms(text)) - FUNCTION_TERMS


_NAME = regex.compile(r"(?<!\w)\p{Lu}[\w.-]*(?: (?:of |the |de |van )*[\p{Lu}0-9][\w.-]*)*")


def names_in(text: str) -> list[str]:
    """Each run of capitalized words, without a possessive ending."""
    return _NAME.findall(text)


def page_name(title: str) -> str:
    """The title as a text would say it: `Up (film)` is `Up`."""
    return re.sub(r" \([^()]*\)$", "", title)
