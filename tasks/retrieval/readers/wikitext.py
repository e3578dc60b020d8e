"""Reads wikitext, by turning it into plain HTML."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, Heading, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.nodes.extras import Parameter
from mwparserfromhell.wikicode import Wikicode
from selectolax.lexbor import LexborHTMLParser

from . import templates
from .html import article_blocks
from .pages import Page

_UNSEEN_TAGS = (
    "ref|references|gallery|timeline|imagemap|score|graph|mapframe|hiero|templatestyles|syntaxhighlight|source"
)
# The parser is slow for each node that it makes, and gives up on a tag that holds unbalanced markup.
_UNSEEN = re.compile(
    rf"<!--.*?(?:-->|\Z)|<(?:{_UNSEEN_TAGS})\b[^<>]*/>|<({_UNSEEN_TAGS})\b[^<>]*>(?:(?!<\1\b).)*?</\1\s*>|__[A-Z_]+__",
    re.DOTALL | re.IGNORECASE,
)
_EMPHASIS = re.compile("'{5}|'{2,3}")
_PLAIN_LINK = re.compile(r"\[\[(?:[^][|:{}<\n]*\|)?([^][|:{}<=\n]+)\]\]")
# Such a template brings the bar that ends a cell's attributes.
_CELL_TEMPLATE = re.compile(r'(\| ?(?:[a-z]{3,10}=(?:"[^"\n|]*"|[#\w]+) +){1,5})(?=\{\{)')
_UNPAIRED_TAG = re.compile(
    r"</?(br|li|p|div|center|small|big|span|font|ol|ul|su[bp]|[bisu])\b[^<>]{0,200}>", re.IGNORECASE
)
_MEDIA = re.compile(r"\.(jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|mid|wav|flac|mp3|pdf|djvu)\b", re.IGNORECASE)
_DISAMBIGUATION = re.compile(
    r"\{\{\s*((?!italic)[\w ]{1,40} disambiguation|disambig(uation|ua)?|disamb|dab|hndis|geodis|begriffsklärung|"
    r"homonymie|desambiguación|täsmennyssivu|förgrening|gren|пояснение|неоднозначность|消歧义|消歧義|توضيح)\s*[|}]",
    re.IGNORECASE,
)
_NO_INFOBOX = re.compile(
    r"cit|quot|navbox|sidebar|.*image|location map|.*chart|s-|succession|sfn|harv|refn|efn|reflist"
)
_NO_FACT = re.compile(r"image|caption|logo|signature|map|_alt$|^alt$|size$|width|style|colou?r$|_ref$|footnote|^embed")
_INFOBOX_FIELDS = 4
_KEPT_TAGS = {"table", "tr", "td", "th", "caption", "sup", "p", "div", "blockquote", "ul", "ol", "li", "dd", "dt"}
# Markup that the parser could not pair up, such as a table that a template opens.
_LEFT_OVER = re.compile(r"\{\{|\}\}|\[\[|\]\]|\{\||\|\}|\|\||^[|!]|^==|</?[a-z]+(?:\s[^<>]*)?/?>|\b[a-z]+=\"")
# What is left of brackets whose templates show nothing.
_GAPS = re.compile(r"\s*\([\s,;:]*\)|(?<=\()[\s,;:]+|(?<![\s,;:])[\s,;:]+(?=\))|(?<!\s)\s+(?=[,.](?:\s|$))")


def wikitext_page(text: str, title: str, lang: str, revision: str | None, namespaces: Sequence[str]) -> Page:
    """`namespaces` are the wiki's own words for files and categories, in lower case."""
    seen = _UNSEEN.sub("", text)
    if "__DISAMBIG__" in text or _DISAMBIGUATION.search(seen):
        return Page.of(None, title, lang, [], revision)
    text = _PLAIN_LINK.sub(r"\1", _EMPHASIS.sub("", seen))
    text = _CELL_TEMPLATE.sub(r"\1|", text) if "{|" in text else text
    html = _Renderer(namespaces).html(mwparserfromhell.parse(text, skip_style_tags=True))
    body = LexborHTMLParser(re.sub(r"\n[ \t]*(?=\n|[|!]|\{\|)", "<p>", html)).body
    assert body
    blocks = [replace(block, text=_GAPS.sub("", block.text)) for block in article_blocks(body)]
    page = Page.of(None, title, lang, blocks, revision)
    clean = [(section, text) for _, section, text in page.passages if not _LEFT_OVER.search(text)]
    return replace(page, passages=[(position, *its) for position, its in enumerate(clean)])


class _Renderer:
    def __init__(self, namespaces: Sequence[str]) -> None:
        self._namespaces = {"file", "image", "media", "category", *namespaces}

    def html(self, code: Wikicode | None) -> str:
        parts, in_item = [], False
        for node in code.nodes if code else ():
            part = self._node(node)
            # The parser marks only where a list item starts. It ends with its line.
            if isinstance(node, Tag) and node.wiki_markup in ("*", "#", ":", ";"):
                part, in_item = "<li>", True
            elif in_item and isinstance(node, Text) and "\n" in part:
                part, in_item = part.replace("\n", "</li>\n", 1), False
            parts.append(part)
        return "".join(parts)

    def _node(self, node: Node) -> str:
        match node:
            case Text():
                return escape(_UNPAIRED_TAG.sub(" ", node.value), quote=False)
            case HTMLEntity():
                return str(node)
            case Heading():
                return f"<h{node.level}>{self.html(node.title)}</h{node.level}>"
            case Wikilink():
                return self._link(node)
            case ExternalLink():
                return self.html(node.title if node.brackets else node.url)
            case Template():
                return self._template(node)
            case Tag():
                return self._tag(node)
        return ""

    def _link(self, link: Wikilink) -> str:
        target = str(link.title).strip()
        prefix, colon, _ = target.partition(":")
        in_another_language = not link.text and re.fullmatch(r"[a-z]{2,3}(-[a-z-]+)?|simple", prefix)
        if colon and (prefix.strip().lower() in self._namespaces or in_another_language or _MEDIA.search(target)):
            return ""
        return self.html(link.text or link.title).removeprefix(":")

    def _tag(self, tag: Tag) -> str:
        name = str(tag.tag).strip().lower()
        if name in ("math", "chem", "ce"):
            return "" if re.search(r"[\\{}^_]", str(tag.contents)) else escape(str(tag.contents))
        if name in ("br", "hr"):
            return "<br>"
        inner = self.html(tag.contents)
        if name == "td" and tag.wiki_markup == "|" and inner.startswith("+"):
            name, inner = "caption", inner[1:]
        if name not in _KEPT_TAGS:
            return inner
        given = {str(it.name).lower(): escape(str(it.value)) for it in tag.attributes}
        attributes = "".join(f' {it}="{given[it]}"' for it in ("rowspan", "colspan", "class", "style") if it in given)
        return f"<{name}{attributes}>{inner}</{name}>"

    def _template(self, template: Template) -> str:
        name = " ".join(str(template.name).replace("_", " ").lower().split())
        fields = [field for field in template.params if not _is_positional(field)]
        if templates.is_known(name):
            values = [self.html(field.value).strip() for field in template.params if _is_positional(field)]
            named = {str(field.name).strip(): self.html(field.value).strip() for field in fields}
            return templates.shown(name, values, named)
        # In every language, an infobox is written with a field on each line.
        on_own_line = sum(str(field.value).rstrip(" \t").endswith("\n") for field in fields)
        if "infobox" not in name and (on_own_line < _INFOBOX_FIELDS or _NO_INFOBOX.match(name)):
            return ""
        rows = []
        for field in fields:
            label = str(field.name).strip()
            if _NO_FACT.search(label.lower()) or _MEDIA.search(value := self.html(field.value)):
                continue
            if re.search(r"\w", re.sub("<[^>]*>", "", value)):
                rows.append(f"<tr><th>{escape(label.replace('_', ' '))}<td>{value}")
        return f'<table class="infobox">{"".join(rows)}</table>'


def _is_positional(field: Parameter) -> bool:
    return str(field.name).strip().isdecimal()
