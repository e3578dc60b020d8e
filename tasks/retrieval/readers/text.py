"""Reads plain text and Markdown."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby, pairwise

from markdown_it import MarkdownIt

from ...english import AUXILIARIES, DETERMINERS, PREPOSITIONS
from ..languages import ENGLISH, stated_language
from .html import html_page
from .pages import Block, Outline, Page, tidy

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:(?:[\w-]+:|[ #-]).*\n|\n)+?)---[ \t]*(?:\n|\Z)")
# Any other word in angle brackets is prose, such as <your-key>, and a stray <script> would swallow what follows it.
_NOT_FORMATTING = re.compile(
    r"<(?!!--|/?(?:a|b|br|center|code|d[dlt]|del|details|div|em|h[1-6r]|i|img|kbd|li|[ou]l|p|pre|span|strong|su[bp]|"
    r"summary|table|t[dhr]|tbody|thead|u)[\s/>])",
    re.IGNORECASE,
)
_MARKED_HEADING = re.compile(r"(={2,6}) ?(.+?) ?\1|(#{1,6}) (.+)")
_LIST_ITEM = re.compile(r"(?:[-*•]|\d{1,3}[.)]) ")
_OWN_LINE = re.compile(rf"{_LIST_ITEM.pattern}|[^:.,]{{1,30}}: |#|==")
_ENDINGS = tuple('.!?:;,)"”»。！？।؟')
_HEADING_CHARACTERS = 45


def markdown_page(text: str, name: str, title: str, lang: str | None) -> Page:
    text, stated = text.replace("\r\n", "\n"), {}
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        stated = {key.lower(): it.strip(" \"'") for key, it in re.findall(r"^(\w+):(.+)", front[1], re.MULTILINE)}
    tokens = _MARKDOWN.parse(text)
    for token in (inner for block in tokens for inner in (block, *(block.children or ()))):
        if token.type.startswith("html_") and not re.search(r"</(script|style)>\s*$", token.content):
            token.content = _NOT_FORMATTING.sub("&lt;", token.content)
    head = f"<title>{escape(stated['title'])}</title>" if "title" in stated else ""
    html = head + _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html_page(html, name, title, lang or stated_language(stated.get("lang")))


def text_page(text: str, name: str | None, title: str, lang: str | None, revision: str | None = None) -> Page:
    """With no name it is a wiki's page, whose lines are not wrapped."""
    return Page.of(name, title, lang or ENGLISH, _blocks(text, is_article=name is None), revision)


def _blocks(text: str, is_article: bool) -> list[Block]:
    outline = Outline(keep_bare=not is_article)
    for (line, may_be_heading), (following, _) in pairwise([*_lines(text, is_article), ("", False)]):
        if len(line) < 10 * _HEADING_CHARACTERS and (marked := _MARKED_HEADING.fullmatch(line)):
            outline.enter(len(marked[1] or marked[3]), marked[2] or marked[4])
        elif may_be_heading and following.endswith(_ENDINGS):
            outline.enter(7, line)
        else:
            outline.add(line[item.end() :] if (item := _LIST_ITEM.match(line)) else line)
    return outline.finish()


def _lines(text: str, is_article: bool) -> Iterator[tuple[str, bool]]:
    """Lines with their wrapping undone, each with whether it looks like a heading."""
    for is_empty, group in groupby(map(tidy, text.splitlines()), key=lambda line: not line):
        lines = [] if is_empty else list(group)
        if lines and _looks_like_heading(lines[0], is_article) and not "".join(lines[1:2])[:1].islower():
            yield lines.pop(0), True
        # Prose ends as a sentence does, where a log or a list of names does not.
        is_prose, parts = not is_article and "".join(lines[-1:]).endswith(_ENDINGS), []
        for line in lines:
            goes_on = is_prose or (line[0].islower() and not is_article)
            if parts and (not goes_on or _OWN_LINE.match(line) or parts[0].startswith(("#", "=="))):
                yield " ".join(parts), False
                parts = []
            parts.append(line)
        if parts:
            yield " ".join(parts), False


def _looks_like_heading(line: str, is_article: bool) -> bool:
    """A line with a number, a label or a verb may be a fact, and so stays a passage."""
    words = line.lower().split()
    short = len(line) <= _HEADING_CHARACTERS and len(words) <= (6 if is_article else 3)
    if not short or line.endswith(_ENDINGS) or re.search(r"^\W|[\d:.]", line):
        return False
    return AUXILIARIES.isdisjoint(words) and words[-1] not in DETERMINERS | PREPOSITIONS
