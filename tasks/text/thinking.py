"""Finds the reasoning that a model wrote before or between the parts of its answer."""

import re

THINKING_TAGS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "<|channel|>analysis": "<|channel|>final<|message|>",
    "<|channel>": "<channel|>",
}
_TAG = re.compile("|".join(map(re.escape, [*THINKING_TAGS, *THINKING_TAGS.values()])))
_ROLE_PREFIX = "<|start|>assistant"


def mask_thinking(text: str) -> str:
    """Replace each thinking block of `text` with as many spaces, so that all offsets stay valid.

    A block must open a line, so that a sentence which mentions a tag hides nothing. An unclosed block runs to the end
    only if it opens the text. A closing tag with no tag before it closes a block that the prompt template opened,
    unless it stands as a word in a sentence.
    """
    parts, copied_end, opening = [], 0, None
    for index, tag in enumerate(_TAG.finditer(text)):
        if opening is None and tag[0] in THINKING_TAGS:
            opening = tag if _starts_line(text, tag.start(), copied_end) else None
        elif opening is not None and tag[0] == THINKING_TAGS[opening[0]]:
            before = text[copied_end : opening.start()].replace(_ROLE_PREFIX, " " * len(_ROLE_PREFIX))
            parts += [before, " " * (tag.end() - opening.start())]
            copied_end, opening = tag.end(), None
        elif index == 0 and text[tag.start() - 1 : tag.start()] not in (" ", "`", '"', "'", "("):
            parts.append(" " * tag.end())
            copied_end = tag.end()
    if opening is not None and not text[: opening.start()].removesuffix(_ROLE_PREFIX).strip("\ufeff \t\r\n"):
        return " " * len(text)
    return "".join([*parts, text[copied_end:]])


def _starts_line(text: str, offset: int, previous_block_end: int) -> bool:
    if text.endswith(_ROLE_PREFIX, previous_block_end, offset):
        offset -= len(_ROLE_PREFIX)
    while offset > previous_block_end and text[offset - 1] in " \t\ufeff":
        offset -= 1
    return offset == previous_block_end or text[offset - 1] in "\r\n"
