"""Reads HTML: a saved or fetched Wikipedia page, or a user's own. Markdown and wikitext come through here too."""

import re
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ....warehouse.errors import InputError
from ..languages import ENGLISH, stated_language
from .pages import Block, Outline, Page
from .tables import table_lines

INFOBOX = "Infobox"

_NOT_TEXT = "script, style, noscript, template, nav, svg, iframe, select, textarea, del, [role=navigation]"
_NOT_ARTICLE = """
    .mw-editsection, .reference, .references, .reflist, .refbegin, .mw-references-wrap, .mw-ref, .citation, .toc,
    .navbox, .navbox-container, .vertical-navbox, .sidebar, .NavFrame, .navigation-not-searchable, .noprint,
    .metadata, .ambox, .hatnote, .rellink, .dablink, .hauptartikel, .sisterproject, .side-box, .mw-authority-control,
    .CdA, .bandeau-portail, .autres-projets, .printfooter, .catlinks, .error, .sortkey, .shortdescription, .gallery,
    .thumb, figure, math, #coordinates, #normdaten, #Vorlage_Personendaten, .geo-nondefault, .geo-multi-punct,
    [style*="display:none"], [style*="display: none"]
"""
# The lists in these hold the titles of other pages and books, which would pass for statements.
_BACK_MATTER = frozenset(
    """references|notes|footnotes|citations|sources|notes and references|see also|external links|further reading|
    einzelnachweise|weblinks|siehe auch|literatur|referencias|enlaces externos|véase también|notes et références|
    références|liens externes|voir aussi|articles connexes|note|altri progetti|collegamenti esterni|voci correlate|
    lähteet|viitteet|aiheesta muualla|katso myös|källor|referenser|noter|externa länkar|se även|सन्दर्भ|बाहरी कड़ियाँ|
    इन्हें भी देखें|参考文献|參考文獻|外部链接|外部連結|参见|參見|مراجع|وصلات خارجية|انظر أيضا|източници|външни препратки|
    вижте също|примечания|ссылки""".replace("\n    ", "").split("|")
)
_BLOCKS = frozenset(
    """p div li ul ol dl dd dt pre blockquote section article header footer aside main figure figcaption table tr td th
    caption hr address details summary form fieldset center""".split()  # noqa: SIM905
)
_LISTS = frozenset(("ul", "ol", "dl", "li", "table"))
_RAISED = str.maketrans("0123456789−-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}


def html_page(content: bytes | str, name: str, title: str, lang: str | None) -> Page:
    """`name` and `title` are those of the file. A Wikipedia page has its own."""
    tree = LexborHTMLParser(content, encoding=True, scripting=True)
    root, heading = tree.css_first("html"), tree.css_first("h1#firstHeading")
    assert root
    if isinstance(content, bytes) and "\ufffd" in root.text() and "\ufffd" in content.decode(errors="replace"):
        raise InputError(f"{name}: not UTF-8 text, and it declares no other encoding that fits. Save it as UTF-8.")
    lang = lang or stated_language(root.attrs.get("lang")) or ENGLISH
    if heading and (article := tree.css_first("#mw-content-text")):
        link = tree.css_first('link[rel=canonical][href*="/wiki/"]')
        title = unquote(str(link.attrs["href"]).partition("/wiki/")[2]).replace("_", " ") if link else heading.text()
        revision = re.search(r'"wgRevisionId": ?(\d+)', " ".join(script.text() for script in tree.css("script")))
        is_list = tree.css_first("#disambigbox, #disambig, #homonymie, #Vorlage_Begriffsklaerung")
        return Page.of(None, title, lang, [] if is_list else article_blocks(article), revision[1] if revision else None)
    body = tree.css_first("main") or tree.css_first("body") or root
    _remove(body, f"{_NOT_TEXT}, body > footer, .headerlink")
    banners = {node.mem_id for node in tree.css("body > header h1")} if tree.css_first("head > title") else set()
    own = [node for node in body.css("h1") if node.text().strip() and node.mem_id not in banners]
    stated = node.text().strip() if (node := tree.css_first("head > title")) else ""
    # A page's stated title often adds the site's name to its one heading.
    if len(own) == 1 and own[0].text().strip() in (stated or own[0].text()):
        stated = own[0].text()
        own[0].replace_with("")
    return Page.of(name, stated or title, lang, _blocks(body, is_article=False) or [Block("", stated)])


def article_page(html: str, title: str, lang: str, revision: str | None) -> Page:
    """From the body of an article alone."""
    body = LexborHTMLParser(html).body
    return Page.of(None, title, lang, article_blocks(body) if body else [], revision)


def article_blocks(article: LexborNode) -> list[Block]:
    _remove(article, f"{_NOT_TEXT}, {_NOT_ARTICLE}")
    blocks = _blocks(article, is_article=True)
    # The page must open with its first sentence, which says what it is about.
    return sorted(blocks, key=lambda block: 0 if not (block.section or block.is_row) else 1)


def _remove(root: LexborNode, selector: str) -> None:
    for node in reversed(root.css(selector)):
        if node.mem_id != root.mem_id:
            node.decompose()


def _blocks(root: LexborNode, is_article: bool) -> list[Block]:
    outline, words, in_back_matter = Outline(keep_bare=not is_article), [], False
    # None marks the end of a block. A list takes the place of recursion, since HTML may nest without limit.
    pending: list[LexborNode | None] = [None, root]
    while pending:
        node = pending.pop()
        tag = node.tag if node else None
        if node is None or tag in _BLOCKS or tag in _HEADINGS or tag == "br":
            outline.add("".join(words))
            words.clear()
        if node is None or (in_back_matter and tag in _LISTS):
            continue
        if node.is_text_node:
            words.append(node.text_content or "")
        elif tag in _HEADINGS:
            outline.enter(_HEADINGS[tag], node.text())
            in_back_matter = is_article and not _BACK_MATTER.isdisjoint(it.casefold() for it in outline.headings)
        elif _holds_rows(node, is_article):
            is_infobox = _is_infobox(node)
            for line in _rows(node, "".join(outline.headings[-1:]), is_infobox):
                outline.add(line, is_row=True, lead_section=INFOBOX if is_infobox else "")
        elif tag == "sup" and node.text().lstrip("−-").isdecimal():
            words.append(node.text().translate(_RAISED))
        else:
            pending += [*([None] if tag in _BLOCKS else []), *reversed(list(node.iter(include_text=True)))]
    return outline.finish()


def _is_infobox(node: LexborNode) -> bool:
    return bool(re.search("infobox|taxobox", f"{node.attrs.get('class')} {node.attrs.get('id')}", re.IGNORECASE))


def _holds_rows(node: LexborNode, is_article: bool) -> bool:
    """A table that only lays out a page is read as ordinary blocks."""
    if node.tag == "div":
        return is_article and _is_infobox(node) and node.css_first("table") is not None
    return node.tag == "table" and (_is_infobox(node) or not node.css_first("h1, h2, h3, h4"))


def _rows(node: LexborNode, topic: str, is_infobox: bool) -> list[str]:
    tables = []
    for table in reversed(node.css("table")):
        tables.append(list(table_lines(table, topic, is_infobox)))
        table.decompose()
    return [line for lines in reversed(tables) for line in lines]
