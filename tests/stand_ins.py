"""Detectors that need no model. Other processes import this too, so it imports little."""

import os

from factspan.api import Span, Verdict


class Keyword:
    """Flags the word "wrong", and has no answer for "unsure"."""

    made = 0
    word = "wrong"

    def __init__(self):
        Keyword.made += 1

    def detect(self, items):
        return [self._verdict(item) for item in items]

    def _verdict(self, item):
        if "unsure" in item.text:
            return Verdict(item.id, "no_evidence")
        start = -1 if os.environ.get("KEYWORD_IS_BLIND") else item.text.find(self.word)
        spans = (Span(start, start + len(self.word)),) if start >= 0 else ()
        return Verdict(item.id, "ok", float(bool(spans)), bool(spans), spans)


class Other(Keyword):
    word = "odd"
