"""Asks live Wikipedia, by Wikimedia's rules, and keeps every reply so that nothing is asked twice."""

import gzip
import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import httpx
import wikipediaapi
from filelock import FileLock

from ...warehouse.errors import InputError, RunError
from ...warehouse.home import Home, written_whole
from ...warehouse.lake import content_key

ADDRESS = "https://{lang}.wikipedia.org/w/api.php"
# One request at a time with this pause stays under Wikimedia's 200 a minute.
PAUSE_SECONDS = 0.3
RETRIES, FIRST_RETRY_SECONDS = 5, 1.0
_LONGEST_WAIT_SECONDS = 300
_LAG_SECONDS = 5
_NO_PAGE = ("missingtitle", "invalidtitle", "pagecannotexist")


@dataclass(frozen=True)
class Article:
    title: str
    revision: str
    html: str
    is_disambiguation: bool


def operator_contact(given: str | None = None) -> str:
    contact = (given or os.environ.get("FACTSPAN_CONTACT", "")).strip()
    if not (contact.isascii() and contact.isprintable() and re.search(r"\S@\S+\.\w|https?://\S+\.\w", contact)):
        raise InputError(
            "Fetching sends titles and search words to Wikimedia, which asks who is sending them. "
            "Set FACTSPAN_CONTACT to your email or web address, in ASCII."
        )
    return contact


def site_of(lang: str) -> str:
    return httpx.URL(_address(lang)).host


def _address(lang: str) -> str:
    return (os.environ.get("FACTSPAN_WIKIPEDIA_URL") or ADDRESS).replace("{lang}", lang)


class Wikipedia(wikipediaapi.Wikipedia):
    """With `refresh`, a reply from before is not used."""

    def __init__(self, home: Home, lang: str, contact: str, refresh: bool = False) -> None:
        super().__init__(
            f"factspan/{version('factspan')} ({contact})",
            lang,
            extra_api_params={"maxlag": _LAG_SECONDS},
            max_retries=RETRIES,
            retry_wait=FIRST_RETRY_SECONDS,
            timeout=60,
            follow_redirects=True,
            # With the library's own transport, httpx would ignore HTTPS_PROXY.
            transport=None,
        )
        self._replies, self._refresh, self._asked = home.folder("wikipedia"), refresh, set[str]()

    @property
    def site(self) -> str:
        return site_of(self.language)

    @property
    def request_count(self) -> int:
        return len(self._asked)

    def titles_for(self, words: str, limit: int) -> list[str]:
        # By default the reply may repeat the words, and it is stored.
        return list(self.search(words, limit=limit, info=[wikipediaapi.SearchInfo.TOTAL_HITS]).pages)

    def latest(self, title: str) -> tuple[str, str] | None:
        """The title that this one leads to, and its page's revision. None if there is no such page."""
        if "|" in title:
            return None
        page = self.info(self.page(title))
        return (page.title, str(page.lastrevid)) if page.exists() else None

    def rendered(self, title: str) -> Article | None:
        """The library's extracts would leave out tables and infoboxes, so this asks for the rendered page."""
        asked = {"action": "parse", "page": title, "prop": "text|revid|properties", "formatversion": 2}
        page = self._get(self.language, self._construct_params_standalone(asked)).get("parse")
        return page and Article(page["title"], str(page["revid"]), page["text"], "disambiguation" in page["properties"])

    def _build_url(self, language: str) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return _address(language)

    def _get(self, language: str, params: dict[str, Any]) -> dict[str, Any]:
        key = content_key(self._build_url(language), params)
        file = self._replies / f"{key}.json.gz"
        if file.exists() and (not self._refresh or key in self._asked):
            return json.loads(gzip.decompress(file.read_bytes()))
        # The lock makes all of a store's processes share the limit, and the waits that the server asks for.
        with FileLock(self._replies / "request.lock"), self._failing_loudly():
            time.sleep(PAUSE_SECONDS)
            reply = super()._get(language, params)
        self._asked.add(key)
        with written_whole(file) as draft:
            draft.write_bytes(gzip.compress(json.dumps(reply).encode()))
        return reply

    def _process_response(self, r: httpx.Response, url: str) -> dict[str, Any]:
        """The library takes any reply with status 200 for an answer, which is how MediaWiki sends its errors."""
        wait = self._parse_retry_after(r.headers.get("Retry-After"))
        if wait and wait > _LONGEST_WAIT_SECONDS:
            raise wikipediaapi.WikipediaException(f"it asks for a wait of {wait} seconds")
        if wait and r.status_code == httpx.codes.SERVICE_UNAVAILABLE:
            raise wikipediaapi.WikiRateLimitError(url, wait)
        reply = super()._process_response(r, url)
        match r.url.params.get("list") or r.url.params.get("action"), reply:
            case _, {"error": {"code": "maxlag" | "ratelimited" | "cirrussearch-too-busy-error"}}:
                raise wikipediaapi.WikiRateLimitError(url, wait or _LAG_SECONDS)
            case "parse", {"error": {"code": code}} if code in _NO_PAGE:
                return {}
            case _, {"error": error}:
                raise wikipediaapi.WikipediaException(f"it answers {error}"[:300])
            case ("query", {"query": {"pages": _}}) | ("search", {"query": {"search": _}}) | ("parse", {"parse": _}):
                return reply
            case "query", {"batchcomplete": _}:
                # A title that belongs to another wiki, or is only a #fragment, gets no entry at all.
                return {"query": {"pages": {"-1": {}}}}
        raise wikipediaapi.WikipediaException("its reply is not what was asked for")

    @contextmanager
    def _failing_loudly(self) -> Iterator[None]:
        try:
            yield
        except (wikipediaapi.WikipediaException, httpx.InvalidURL) as error:
            raise RunError(f"Wikipedia could not be read at {self._build_url(self.language)}: {error}.") from error
