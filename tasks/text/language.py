"""Identifies the language of a text."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import regex

from ..items import Item
from ..retrieval.languages import ENGLISH, primary_language
from .thinking import mask_thinking

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

SAMPLE_CHARACTERS = 2000
# The question is read too where the text is shorter than this, as a bare answer is.
MIN_SAMPLE_CHARACTERS = 20
# Names and numbers alone say little, so English stands unless another language is this many times as likely.
ENGLISH_PRIOR = 20
MAX_IDENTIFIED_CHUNKS, MIN_FOREIGN_SHARE = 100, 0.2
# Each capitalized word, except one that opens a sentence before a word in lower case.
_LATIN_NAME = regex.compile(r"(?V1)(?!(?<=^|[.!?] |\n|[¿¡])\p{Lu}\p{L}*,? \p{Ll})\b[\p{Lu}&&\p{Latin}][\p{L}\p{M}]*")
# With all of py3langid's 139 languages, short texts are often taken for a small relative of their language.
IDENTIFIED_LANGUAGES = (
    "am ar az be bg bn ca cs cy da de el en es et eu fa fi fr gu he hi hr hu hy id is it ja ka kk km kn ko lo lt lv "
    "mk ml mn mr my ne nl no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur vi zh"
)


def identify_language(text: str) -> str:
    """Return the ISO 639-1 code of the language of `text`, or `en` where it shows none."""
    sample = text.strip()[:SAMPLE_CHARACTERS]
    language = _classify_sample(sample)
    # A foreign name alone does not make a text foreign.
    return ENGLISH if language == ENGLISH or _classify_sample(_remove_names(sample)) == ENGLISH else language


def identify_source_language(chunks: Sequence[str], text_language: str) -> str:
    """Return `text_language`, unless enough of `chunks` is in other languages. Then return the commonest of those."""
    sizes = Counter[str]()
    for chunk in chunks[:MAX_IDENTIFIED_CHUNKS]:
        sizes[identify_language(chunk)] += len(chunk)
    total = sizes.total()
    del sizes[text_language]
    return sizes.most_common(1)[0][0] if sizes.total() > MIN_FOREIGN_SHARE * total else text_language


def resolve_language(item: Item) -> str:
    """Return the language that `item.lang` states, or identify it if that is the default, `en`."""
    if item.lang != ENGLISH:
        return primary_language(item.lang)
    text = mask_thinking(item.text).strip()[:SAMPLE_CHARACTERS]
    is_short = len(_remove_names(text)) < MIN_SAMPLE_CHARACTERS and text.isascii()
    return identify_language(f"{text} {item.question or ''}" if is_short else text)


def _remove_names(text: str) -> str:
    return " ".join(_LATIN_NAME.sub("", text).split())


def _classify_sample(sample: str) -> str:
    probs = dict(_load_identifier().rank(sample))
    probs[ENGLISH] *= ENGLISH_PRIOR
    return max(probs, key=probs.__getitem__)


@cache
def _load_identifier() -> LanguageIdentifier:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(IDENTIFIED_LANGUAGES.split())
    return identifier
