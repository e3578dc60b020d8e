"""Lines a model's copy of a text up with the original, word by word, to find spans of the original."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from ..english import ARTICLES, AUXILIARIES, BE, DETERMINERS, HAVE, NEGATIONS, PREPOSITIONS, PRONOUNS, words
from ..verdicts import Span, merged

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    rf"(?:(?<![\w-])-)?\d+(?:[.,]\d+)*|[{_UNSPACED}$€£¥%]|(?i:\bcan(?=not\b)|[a-z]{{2,6}}(?=n['’]t\b)|n['’]t\b)"
    rf"|(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])+"
)
_CONNECTORS = words("while whilst whereas and but although though yet however meanwhile")
_SAME = {
    **dict.fromkeys(_CONNECTORS, "and"),
    **dict.fromkeys(BE, "be"),
    **dict.fromkeys(HAVE, "have"),
    **{"n't": "not", "n’t": "not", "ca": "can", "wo": "will"},
}
_FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | PRONOUNS | AUXILIARIES | words("and be")
# Other added words say more, and leave what the text said standing.
_QUALIFIERS = NEGATIONS | words(
    "non ex former formerly almost nearly rarely hardly barely partly partially less fewer more over under half "
    "falsely wrongly mistakenly allegedly fictional unable incapable failed refused except second third "
    "new north south east west vice deputy assistant co step"
)


@dataclass(frozen=True)
class _Word(Span):
    form: str


def resemblance(text: str, copy: str) -> float:
    """From 0 to 1: twice the words in common, over the words of both."""
    return Indel.normalized_similarity(_forms(_words(text)), _forms(_words(copy)))


def content_kept(text: str, copy: str) -> float:
    """The share of the text's content words that the copy has."""
    content = set(_forms(_words(text))) - _FUNCTION_WORDS
    return len(content & set(_forms(_words(copy)))) / max(len(content), 1)


def adds_commentary(text: str, copy: str) -> bool:
    """Whether the copy has a run of words of its own before the text, or a sentence of its own after it."""
    original, copied = _words(text), _words(copy)
    for old, new in _differences(original, copied):
        if old.start == 0 and len(new) > len(old) + 2:
            return True
        if (
            old.stop == len(original)
            and new
            and re.search(r"[.!?]\W*\s|[\n(]", copy[copied[max(new.start - 1, 0)].end : copied[-1].start])
        ):
            return len(new) > len(old)
    return False


def corrected_spans(text: str, correction: str) -> list[Span]:
    """The parts of the text that a correction changes. Punctuation, case, articles, the forms of be and have, the
    choice of connector and added detail are not changes."""
    original, corrected = (
        [word for word in _words(side) if not _is_article(word, side)] for side in (text, correction)
    )
    spans = []
    for old, new in _differences(original, corrected):
        removed = [original[place] for place in old if original[place].form != "and"]
        added = [corrected[place].form for place in new if corrected[place].form != "and"]
        if removed and "".join(_forms(removed)) != "".join(added):
            spans.append(Span(removed[0].start, removed[-1].end))
        elif not removed and original and (_QUALIFIERS.intersection(added) or added in (["million"], ["billion"])):
            # An inserted "not" has no place in the original, so the word beside it in its clause stands for it.
            opens_a_clause = corrected[new.start].form == "and" and old.start > 0
            ends_a_clause = old.start == len(original) or original[old.start].form == "and"
            beside = original[old.start - 1 if ends_a_clause or opens_a_clause else old.start]
            spans.append(Span(beside.start, beside.end))
    return merged(spans)


def marked_spans(text: str, copy: str, marks: Sequence[Span]) -> list[Span] | None:
    """Carry marks on a copy over to the text. None if the copy has drifted too far for that to be safe."""
    if copy.strip() == text.strip():
        shift = (len(text) - len(text.lstrip())) - (len(copy) - len(copy.lstrip()))
        return merged([Span(mark.start + shift, mark.end + shift) for mark in marks])
    original, copied = _words(text), _words(copy)
    sources: dict[int, range] = {}
    for block in Indel.opcodes(_forms(original), _forms(copied)).as_matching_blocks():
        sources |= {block.b + step: range(block.a + step, block.a + step + 1) for step in range(block.size)}
    marked = [
        [place for place, word in enumerate(copied) if word.start < mark.end and mark.start < word.end]
        for mark in marks
    ]
    under_a_mark = {place for places in marked for place in places}
    drift = 0
    for old, new in _differences(original, copied):
        sources |= dict.fromkeys(new, old)
        # A model that marks a word often corrects it too, and that is no drift.
        drift += max(0, len(old) - len(new) - 2) if under_a_mark.intersection(new) else max(len(old), len(new))
    if drift > max(1, 0.15 * len(original)):
        return None
    spans = []
    for places in filter(None, marked):
        found = [original[source] for place in places for source in sources[place]]
        if not found:
            return None
        spans.append(Span(found[0].start, found[-1].end))
    return merged(spans)


def _words(text: str) -> list[_Word]:
    found = []
    for match in _WORD.finditer(text):
        form = re.sub("[\u0300-\u036f]|,(?=\\d{3})", "", unicodedata.normalize("NFKD", match[0].casefold()))
        found.append(_Word(match.start(), match.end(), _SAME.get(form, form)))
    return found


def _forms(found: Sequence[_Word]) -> list[str]:
    return [word.form for word in found]


def _is_article(word: _Word, text: str) -> bool:
    # The A of "vitamin A" is a name.
    return word.form in ARTICLES and not (text[word.start : word.end] == "A" and text[: word.start][-2:-1].isalpha())


def _differences(original: Sequence[_Word], copy: Sequence[_Word]) -> Iterator[tuple[range, range]]:
    """The runs of words that lie between those that the two sides share."""
    old = new = 0
    for block in Indel.opcodes(_forms(original), _forms(copy)).as_matching_blocks():
        if old < block.a or new < block.b:
            yield range(old, block.a), range(new, block.b)
        old, new = block.a + block.size, block.b + block.size
