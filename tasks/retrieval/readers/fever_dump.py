"""The format of FEVER's Wikipedia dump: an escaped title, and numbered lines of tokenized text."""

import re
import unicodedata

from .pages import Page

_ESCAPES = {"LRB": "(", "RRB": ")", "LSB": "[", "RSB": "]", "LCB": "{", "RCB": "}", "COLON": ":"}
_ESCAPE = re.compile(f"-({'|'.join(_ESCAPES)})-")
# It starts with the space, which lets the engine skip to the next one.
_TOKEN_GAP = re.compile(
    r" (?:(?=[,.;:!?%)\]}](?: |$)|'' |''$|'(?:s|re|ve|ll|d|m)\b|n't\b)|(?<=[(\[{$] )|(?<=`` )|(?<=s )(?=' ))"
)
_NUMBERED = re.compile(r"(\d{1,9})(?:\t([^\t]*)|$)")


def page_title(page_id: str) -> str:
    # Claims and the dump name some pages in different Unicode normal forms.
    return unicodedata.normalize("NFC", _unescape(page_id).replace("_", " "))


def detokenize(sentence: str) -> str:
    """Undo the dump's tokenizing, since the models were trained on ordinary text."""
    return _TOKEN_GAP.sub("", _unescape(sentence)).replace("``", '"').replace("''", '"').strip()


def check_lines(lines: str) -> None:
    if not _NUMBERED.match(lines.strip().partition("\n")[0]):
        raise ValueError("`lines` must hold a number, a tab and a sentence on each line")


def fever_page(lines: str, page_id: str, lang: str) -> Page:
    """Each line is a number, a sentence and then link columns, between tabs."""
    sentences: dict[int, str] = {}
    for line in lines.strip().split("\n"):
        if numbered := _NUMBERED.match(line):
            position = int(numbered[1])
            sentences[position] = f"{sentences.get(position, '')} {numbered[2] or ''}"
        else:  # The dump breaks a few sentences over two lines.
            sentences[next(reversed(sentences))] += " " + line.partition("\t")[0]
    title = page_title(page_id)
    passages = [(position, "", detokenize(text)) for position, text in sentences.items() if text.strip()]
    return Page(title, title, lang, passages, is_numbered=True)


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPES[match[1]], text)
