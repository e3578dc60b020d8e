"""Brings a corpus's live Wikipedia pages up to date."""

from ... import sql
from .corpus import Corpus
from .fetching import Fetch, Fetcher
from .wikipedia import operator_contact, site_of


def refetch(corpus: Corpus) -> list[Fetch]:
    """Pages from dumps and files are left as they are, and a corpus that has no others asks Wikipedia nothing."""
    rows = corpus.query(sql.read("corpus/sources")).rows if corpus.exists() else []
    fetches = []
    for lang, source in [(lang, source) for lang, source in rows if source == site_of(lang)]:
        titles = corpus.query(sql.read("corpus/titles"), {"lang": lang, "source": source}).rows
        fetches.append(Fetcher(corpus, lang, operator_contact(), True).fetch([title for (title,) in titles], []))
    return fetches
