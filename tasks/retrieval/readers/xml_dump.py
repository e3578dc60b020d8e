"""Streams the articles and redirects of a MediaWiki XML export."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, ParseError, iterparse
from xml.parsers.expat import errors

from ....warehouse.errors import InputError
from ..languages import ENGLISH, stated_language
from .pages import PAGE_BYTES, Draft, Page
from .wikitext import wikitext_page

_FILES_AND_CATEGORIES = ("-2", "6", "14")
_ENDS_EARLY = {
    errors.codes[message]
    for message in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_PARTIAL_CHAR)
}


def xml_drafts(stream: IO[bytes], place: str, source: str, lang: str | None) -> Iterator[Draft]:
    try:
        events = iterparse(stream, ("start", "end"))
        _, root = next(events)
        if not root.tag.endswith("mediawiki"):
            raise InputError(f"{place}: not a MediaWiki export, since it does not start with <mediawiki>")
        lang = lang or stated_language(root.get("{http://www.w3.org/XML/1998/namespace}lang")) or ENGLISH
        namespaces: list[str] = []
        latest: Element | None = None
        for event, element in events:
            tag = element.tag.rpartition("}")[2] if event == "end" else None
            if tag == "namespace" and element.get("key") in _FILES_AND_CATEGORIES:
                namespaces.append((element.text or "").lower())
            elif tag == "revision":
                # A dump with history lists a page's revisions oldest first.
                if latest is not None:
                    latest.clear()
                latest = element
            elif tag == "page":
                if latest is not None and element.findtext("{*}ns", "0") == "0":
                    yield _draft(element, latest, place, source, lang, tuple(namespaces))
                latest = None
                root.clear()
    except ParseError as error:
        if error.code in _ENDS_EARLY:
            raise EOFError from error
        raise InputError(f"{place}: not valid XML: {error}") from error


def _draft(page: Element, revision: Element, place: str, source: str, lang: str, namespaces: tuple[str, ...]) -> Draft:
    title, text, redirect = page.findtext("{*}title", ""), revision.findtext("{*}text", ""), page.find("{*}redirect")
    if len(text) > PAGE_BYTES:
        raise InputError(f"{place}: the page {title} is over {PAGE_BYTES // 10**6} MB")
    if redirect is not None:
        return Draft(source, Page.redirect, title, (lang, redirect.get("title", "")))
    return Draft(source, wikitext_page, text, (title, lang, revision.findtext("{*}id"), namespaces), is_slow=True)
