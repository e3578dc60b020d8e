"""Loads live Wikipedia pages into a corpus, by title or by search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser

from ... import sql
from ...warehouse.errors import InputError, RunError
from ..progress import progress
from .change import Load
from .corpus import Corpus
from .readers.html import article_page
from .readers.pages import CutOff, Draft, Page, tidy
from .wikipedia import Article, Wikipedia

PAGES_PER_SEARCH = 2
# Some results are disambiguation pages.
_SPARE_RESULTS = 2
# One reply holds up to 500 results, so no search has to be continued.
_MOST_PAGES = 400
_MEANINGS_SHOWN = 8


@dataclass
class Fetch:
    load: Load = field(init=False)
    request_count: int = 0
    titles: list[str] = field(default_factory=list)
    """The pages that were asked for and that the corpus now has."""
    missing: list[str] = field(default_factory=list)
    """The titles that name no page, and the searches that found none."""
    ambiguous: dict[str, list[str]] = field(default_factory=dict)
    """The titles of disambiguation pages, each with some of the pages that it lists."""


class Fetcher:
    def __init__(self, corpus: Corpus, lang: str, contact: str, refresh: bool = False) -> None:
        self._corpus, self._lang, self._refresh = corpus, lang, refresh
        self._wiki = Wikipedia(corpus.home, lang, contact, refresh)
        self._held: dict[str, tuple[str, str]] = {}

    def fetch(self, titles: Sequence[str], searches: Sequence[Sequence[str]], limit: int = PAGES_PER_SEARCH) -> Fetch:
        """A search is a list of wordings, which are tried in turn until one finds something."""
        if not 1 <= limit <= _MOST_PAGES:
            raise InputError(f"The limit must be from 1 to {_MOST_PAGES}.")
        report, titles = Fetch(), list(dict.fromkeys(tidy(title.replace("_", " ")) for title in titles))
        results = []
        with progress("Searching Wikipedia", len(searches), "searches") as bar:
            for wordings in searches:
                results.append((wordings[0], self._results(wordings, limit + _SPARE_RESULTS)))
                bar.update()
        self._look_up([*titles, *(title for _, found in results for title in found)])
        targets = {title: self._target(title) for title in titles}
        self._look_up([target[0] for target in targets.values() if target])
        report.load = self._corpus.add_drafts(self._drafts(targets, results, limit, report))
        report.request_count, report.titles = self._wiki.request_count, list(dict.fromkeys(report.titles))
        return report

    def _results(self, wordings: Sequence[str], limit: int) -> list[str]:
        return next(filter(None, (self._wiki.titles_for(words, limit) for words in wordings)), [])

    def _target(self, title: str) -> tuple[str, str] | None:
        return self._held[title] if title in self._held and not self._refresh else self._wiki.latest(title)

    def _look_up(self, titles: list[str]) -> None:
        if titles and self._corpus.exists():
            rows = self._corpus.query(sql.read("corpus/held"), {"lang": self._lang, "titles": titles}).rows
            self._held |= {title: (target, revision) for title, target, revision in rows}

    def _drafts(
        self,
        targets: dict[str, tuple[str, str] | None],
        results: list[tuple[str, list[str]]],
        limit: int,
        report: Fetch,
    ) -> Iterator[Draft]:
        try:
            for title, target in targets.items():
                page = target and self._page(*target)
                if page is None:
                    report.missing.append(title)
                elif isinstance(page, Article) and page.is_disambiguation:
                    report.ambiguous[title] = _meanings(page)
                yield from self._keep(title, page, report)
            for search, found in results:
                count = 0
                for title in found:
                    yield from self._keep(title, page := self._page(title), report)
                    count += _is_article(page)
                    if count == limit:
                        break
                report.missing += [] if count else [search]
        except RunError as error:
            raise CutOff(error) from error

    def _page(self, title: str, revision: str | None = None) -> Article | str | None:
        """The article, or only its title where the corpus has it."""
        if title in self._held and self._refresh and not revision:
            title, revision = self._wiki.latest(title) or (title, None)
        if title in self._held and (not self._refresh or self._held[title] == (title, revision)):
            return self._held[title][0]
        return self._wiki.rendered(title)

    def _keep(self, asked: str, page: Article | str | None, report: Fetch) -> Iterator[Draft]:
        if page is None or not _is_article(page):
            # An empty page takes out the one that the corpus has.
            if asked in self._held:
                yield Draft(self._wiki.site, article_page, "", (asked, self._lang, None))
            return
        title = page.title if isinstance(page, Article) else page
        report.titles.append(title)
        if isinstance(page, Article):
            yield Draft(self._wiki.site, article_page, page.html, (title, self._lang, page.revision))
        if asked[1:] != title[1:] or asked[:1].upper() != title[:1].upper():
            yield Draft(self._wiki.site, Page.redirect, asked, (self._lang, title))


def _is_article(page: Article | str | None) -> bool:
    return not page.is_disambiguation if isinstance(page, Article) else page is not None


def _meanings(article: Article) -> list[str]:
    links = LexborHTMLParser(article.html).css("li > a[title]:not(.new), li > i > a[title]:not(.new)")
    return list(dict.fromkeys(str(link.attrs["title"]) for link in links))[:_MEANINGS_SHOWN]
