"""Reads a completion as spans of the text that it is about. What cannot be read gets a status, never a guess."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..inference.prompt import Task
from ..inference.requests import Completion
from ..items import Item
from ..verdicts import SoftSpan, Span, Verdict
from .alignment import adds_commentary, content_kept, corrected_spans, marked_spans, resemblance

_FENCE = re.compile(r"<{1,3} ?(?:(START)|/?END|/START) ?>{1,3}", re.IGNORECASE)
_MARK = re.compile(r"(?:\*\*)?< ?(/?) ?h ?>(?:\*\*)?", re.IGNORECASE)
_LABEL = re.compile(
    r"^\W{0,4}(?:[\w']+ ){0,4}(?:answer|response|text|sentence|sequence|correction)\W{0,3}:\**\s*", re.I
)
_NEXT_EXAMPLE = re.compile(r"\n\s*\n(?:Text|Tokens|Example \d*|Original sequence) ?:")
_WRAPPERS = ("[]", '""', "``")


def final_answer(completion: str) -> str | None:
    """Reasoning models quote the answer tags while they think, so only what follows the thinking counts."""
    answer = completion.rpartition("</think>")[2]
    return None if "<think>" in answer else answer


def parse(item: Item, completion: Completion, task: Task) -> Verdict:
    unreadable = Verdict(item.id, "truncated" if completion.finish == "length" else "unparseable")
    if completion.finish in ("too_long", "error"):
        verdict = Verdict(item.id, completion.finish)
    elif _FENCE.search(item.text) or _MARK.search(item.text) or "think>" in item.text:
        # The model's tags could not be told from the text's own.
        verdict = Verdict(item.id, "unparseable")
    else:
        verdict = _read(item, completion, task) or unreadable
        if (count := _answer_count(item, completion)) > 1:
            verdict = replace(verdict, measures={"answer_count": count})
    return replace(verdict, completion_key=completion.key)


def _read(item: Item, completion: Completion, task: Task) -> Verdict | None:
    answer = final_answer(completion.text)
    if answer is None:
        return None
    # A model may repeat the instructions or an example, or think again. Its last word on this text stands.
    for block, fenced, closed in reversed(list(_blocks(answer))):
        # A model that forgets the end tag often goes on to make up the prompt's next example.
        if (example := _NEXT_EXAMPLE.search(block)) and fenced and not _NEXT_EXAMPLE.search(item.text):
            block, closed = block[: example.start()], True
        block = _unwrapped(block, item.text)
        copy, marks = _without_marks(block)
        if not (resemblance(item.text, copy) >= 0.6 or (fenced and content_kept(item.text, copy) >= 0.4)):
            if marks and content_kept(copy, item.text) == 1:
                return None  # It marks a scrap of the text, and so takes back any answer before it.
            continue
        if not closed and completion.finish == "length":
            return None
        spans = _corrections(item.text, copy, marks) if task == "correct" else _markings(item.text, copy, marks)
        # Inside both tags, added words may belong to a correction. Around an untouched text they are a comment.
        if not (fenced and closed and spans) and adds_commentary(item.text, copy):
            return None
        if spans is None:
            return None
        soft = tuple(SoftSpan(span.start, span.end, 1.0) for span in spans)
        correction = copy if task == "correct" else None
        return Verdict(item.id, "ok", float(bool(spans)), bool(spans), tuple(spans), soft, correction=correction)
    return None


def _answer_count(item: Item, completion: Completion) -> int:
    """How many different answers about this text the reply gives."""
    blocks = (block for block, fenced, closed in _blocks(final_answer(completion.text) or "") if fenced and closed)
    return len({" ".join(block.split()) for block in blocks if resemblance(item.text, block) >= 0.6})


def _corrections(text: str, copy: str, marks: list[Span] | None) -> list[Span] | None:
    # Marks where a correction was asked for say that something is wrong, and leave it standing.
    return None if marks != [] and copy == text.strip() else corrected_spans(text, copy)


def _markings(text: str, copy: str, marks: list[Span] | None) -> list[Span] | None:
    # A copy that is corrected or put in bold, where marks were asked for, does not say that the text is true.
    if marks is None or (not marks and (corrected_spans(text, copy) or copy.count("**") > text.count("**"))):
        return None
    return marked_spans(text, copy, marks)


def _blocks(answer: str) -> Iterator[tuple[str, bool, bool]]:
    """Each stretch that may be the answer, and whether a start tag opens it and an end tag closes it."""
    start, opened = 0, False
    for fence in _FENCE.finditer(answer):
        block = answer[start : fence.start()]
        if opened or (not fence[1] and start == 0):
            yield block, opened, True
        start, opened = fence.end(), bool(fence[1])
    if opened or start == 0:
        yield answer[start:], opened, False


def _unwrapped(block: str, text: str) -> str:
    block, text = block.strip(), text.strip()
    if not _LABEL.match(text):
        block = _LABEL.sub("", block)
    for left, right in _WRAPPERS:
        if block.startswith(left) and block.endswith(right) and not (text.startswith(left) or text.endswith(right)):
            block = block.strip(left + right).strip()
    return block


def _without_marks(block: str) -> tuple[str, list[Span] | None]:
    """The block's plain text and its marks, which are None if one is empty, never opened or never closed."""
    pieces = _MARK.split(block)
    copy, marks, start, balanced = pieces[0], [], None, True
    for slash, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if start is None:
            balanced = balanced and not slash
            start = len(copy)
        else:  # Some models close a mark with a second <h>.
            inside = copy[start:]
            balanced = balanced and bool(inside.strip())
            marks.append(Span(len(copy) - len(inside.lstrip()), start + len(inside.rstrip())))
            start = None
        copy += piece
    return copy, marks if balanced and start is None else None
