"""The `factspan corpus` commands."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING

from .. import api, sql
from ..warehouse.errors import InputError
from ..warehouse.home import Home
from . import printing

if TYPE_CHECKING:
    from ..tasks.retrieval.change import Load

log = logging.getLogger(__name__)


def add_actions(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, command: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=command)
        if command is not _list:
            added.add_argument("--corpus", default="default", help="the corpus's name (default: default)")
        return added

    add = action("add", _add, "load Wikipedia dumps, saved pages, or your own text, Markdown, HTML and JSON lines")
    add.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, an archive or a folder")
    add.add_argument("--lang", help="the pages' language (default: what they state, else en)")

    fetch = action("fetch", _fetch, "load live Wikipedia pages; this sends titles and search words to Wikimedia")
    fetch.add_argument("titles", nargs="*", metavar="TITLE", help="a page's title")
    fetch.add_argument("--search", action="append", default=[], metavar="WORDS", help="may be repeated")
    fetch.add_argument("--for", type=Path, dest="file", metavar="FILE", help="what the texts of a `check` file need")
    fetch.add_argument("--limit", type=int, default=2, help="pages for each search (default: 2)")
    fetch.add_argument("--lang", default="en", help="the Wikipedia of the titles and searches (default: en)")
    fetch.add_argument("--contact", help="your email or web address, for Wikimedia (default: FACTSPAN_CONTACT)")
    fetch.add_argument("--refresh", action="store_true", help="ask again, and replace pages that have changed")

    search = action("search", _search, "show the best passages for a claim or a question")
    search.add_argument("query", nargs="+")
    search.add_argument("--limit", type=int, default=5, help="results (default: 5)")
    search.add_argument("--lang", help="default: told from the query's words")
    search.add_argument("--pages", action="store_true", help="one passage for each page")
    search.add_argument("--no-rerank", action="store_false", dest="rerank", help="BM25 alone, which loads no model")
    search.add_argument("--snapshot", metavar="ID", help="search an earlier state of the corpus")
    search.add_argument("--format", choices=printing.FORMATS, default="table")

    listing = action("list", _list, "show each corpus's languages, size and snapshot")
    listing.add_argument("--format", choices=printing.FORMATS, default="table")

    remove = action("remove", _remove, "take pages out; earlier snapshots keep them")
    remove.add_argument("titles", nargs="*", metavar="TITLE", help="a page's title, or a document's path")
    remove.add_argument(
        "--source", action="append", default=[], metavar="NAME", help="all pages from this file or site"
    )
    remove.add_argument("--lang", help="default: every language")

    action("prune", _prune, "delete replaced and removed pages; no earlier run can then be repeated")


def _add(options: Namespace) -> None:
    _note(options, api.add_pages(options.paths, options.corpus, options.lang))


def _fetch(options: Namespace) -> None:
    from ..tasks.datasets.item_files import read_rows

    if bool(options.file) == bool(options.titles or options.search):
        raise InputError("Give titles and --search, or else --for. See `factspan corpus fetch --help`.")
    settings = {name: getattr(options, name) for name in ("corpus", "contact", "limit", "refresh")}
    if options.file:
        fetches = api.fetch_pages_for([row.item() for row in read_rows(options.file)], **settings)
        printing.note(f"{sum(len(fetch.missing) for fetch in fetches):,} searches found no page.")
    else:
        fetches = [fetch := api.fetch_pages(options.titles, options.search, lang=options.lang, **settings)]
        problems = [f"Wikipedia ({options.lang}) has no page for {asked!r}." for asked in fetch.missing]
        problems += [f"{title!r} may mean several pages: {'; '.join(its)}." for title, its in fetch.ambiguous.items()]
        if not fetch.titles:
            raise InputError(" ".join(problems))
        for problem in problems:
            log.warning("%s", problem)
    for fetch in fetches:
        printing.print_lines(fetch.titles)
        printing.note(f"Requests to Wikipedia: {fetch.request_count:,}.")
        _note(options, fetch.load)


def _search(options: Namespace) -> None:
    from ..tasks.retrieval.search import Result
    from ..warehouse.query import Table

    searcher = api.load_searcher(options.corpus, options.snapshot)
    results = searcher.search(" ".join(options.query), options.limit, options.lang, options.pages, options.rerank)
    if options.format == "table":
        printing.print_results(results)
    else:
        printing.print_table(Table([it.name for it in fields(Result)], [astuple(it) for it in results]), options.format)


def _list(options: Namespace) -> None:
    from ..tasks.retrieval.corpus import Corpus
    from ..warehouse.query import Table

    rows = []
    for corpus in Corpus.all(Home.open()):
        corpus.warn_if_unfinished()
        found = corpus.query(sql.read("corpus/overview")).rows or [(None, 0, 0, 0, None)]
        rows += [(corpus.name, *row) for row in found]
    printing.print_table(Table(["corpus", "lang", "pages", "passages", "redirects", "snapshot"], rows), options.format)


def _remove(options: Namespace) -> None:
    if not options.titles and not options.source:
        raise InputError("Give a title or --source. See `factspan corpus remove --help`.")
    _note(options, api.remove_pages(options.titles, options.source, corpus=options.corpus, lang=options.lang))


def _prune(options: Namespace) -> None:
    printing.note(f"Deleted {api.prune_corpus(options.corpus):,} snapshots of the corpus {options.corpus}.")


def _note(options: Namespace, load: Load) -> None:
    printing.note(
        f"Pages new or changed: {load.changed_count:,}. Replaced or removed: {load.removed_count:,}. "
        f"The corpus {options.corpus} has {load.page_count:,} pages and {load.passage_count:,} passages."
    )
