"""Checks texts word by word: against a source in any language, and against a reference or corpus if not English."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import batched

from ...items import Item
from ...retrieval.languages import ENGLISH
from ...text.language import resolve_language
from ...text.thinking import mask_thinking
from ...verdicts import Probabilities, Verdict
from ..cases import Case, is_too_long
from ..findings import finding_above, verdict_from
from ..workbench import Workbench
from .combiner import Combiner
from .span_cascade import SpanCascade
from .span_verdicts import build_verdict, judge_segment
from .windows import WindowedItem
from .word_scores import MAX_EVIDENCE_COUNT, ScoredSegment

# Memory holds the windows and token scores of this many items.
ITEM_BATCH_SIZE = 512


class SpanDetector:
    def __init__(self, bench: Workbench, flag_above: float | None, narrow: bool, fast: bool) -> None:
        self._bench, self._cascade, self._fast = bench, bench.shared(SpanCascade), fast
        self._combiner = combiner = Combiner.load()
        default_threshold = combiner.fast_flag_above if fast else combiner.flag_above
        self._flag_above, self._narrow = default_threshold if flag_above is None else flag_above, narrow

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        return [
            verdict for batch in batched(items, ITEM_BATCH_SIZE, strict=False) for verdict in self._detect_batch(batch)
        ]

    def judge_cases(self, cases: Sequence[Case]) -> list[Verdict]:
        """Judge each claim's statement against the passages that were retrieved for it."""
        statements = [
            Item("", claim.statement, question=case.item.question, source=tuple(p.text for p in evidence.passages))
            for case in cases
            for claim, evidence in case.claims
        ]
        windowed = [self._cascade.window_builder.window_item(statement) for statement in statements]
        scored = zip(statements, self._score_items(windowed), strict=True)
        verdicts = []
        for case in cases:
            claims = []
            for (claim, evidence), (statement, segments) in zip(case.claims, scored, strict=False):
                judged = (judge_segment(statement, segment, self._flag_above).probs for segment in segments)
                probs = claim.as_said(min(judged, key=lambda probs: probs.supported, default=Probabilities(0, 0, 1)))
                finding = finding_above(case.item, probs, self._flag_above)
                claims.append(claim.judged(finding, probs, evidence.passages[:MAX_EVIDENCE_COUNT], claim.statement))
            verdicts.append(Verdict(case.item.id, case.refusal) if case.refusal else verdict_from(case.item, claims))
        return verdicts

    def _detect_batch(self, items: Sequence[Item]) -> list[Verdict]:
        accepted = [item for item in items if not is_too_long(item)]
        from_corpus = iter(self._window_corpus_items([item for item in accepted if item.own_passages is None]))
        windowed = [
            next(from_corpus) if item.own_passages is None else self._cascade.window_builder.window_item(item)
            for item in accepted
        ]
        segments = iter(self._score_items(windowed))
        return [
            Verdict(item.id, "too_long")
            if is_too_long(item)
            else build_verdict(item, next(segments), self._flag_above, self._narrow)
            for item in items
        ]

    def _score_items(self, items: Sequence[WindowedItem]) -> list[list[ScoredSegment]]:
        return [scores.calibrate(self._combiner) for scores in self._cascade.score_items(items, self._fast)]

    def _window_corpus_items(self, items: Sequence[Item]) -> list[WindowedItem]:
        """Search the pages in each item's language, or the English ones if the corpus has none in it."""
        snapshot = self._bench.gatherer.snapshot
        available = snapshot.indexes.keys() if snapshot else set[str]()
        languages = [resolve_language(item) for item in items]
        queries = [
            replace(
                item,
                text=mask_thinking(item.text),
                lang=ENGLISH if language not in available and ENGLISH in available else language,
            )
            for item, language in zip(items, languages, strict=True)
        ]
        return [
            self._cascade.window_builder.window_passages(item, grounds.pool, language, grounds.lang)
            for item, language, grounds in zip(items, languages, self._bench.grounder.ground(queries), strict=True)
        ]
