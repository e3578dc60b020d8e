"""The `evidence` detector, which routes each item to the span models or to the English claim judge."""

from collections.abc import Sequence

from pydantic import Field

from ....warehouse.lake import content_key
from ...items import Item
from ...retrieval.languages import ENGLISH
from ...retrieval.ranking import EMBEDDER, MULTILINGUAL_RERANKER, RERANKER
from ...tagging.scorer import WordScorer
from ...tagging.weights import SHIPPED, digest_of
from ...text.language import resolve_language
from ...verdicts import Detector, Verdict
from ..cases import Case
from ..judge import BASE, CALIBRATION_FILE, LARGE
from ..narrowing import narrowed
from ..workbench import DetectorOptions, Workbench
from .claim_judge import ClaimJudge
from .span_cascade import compute_span_fingerprint
from .span_detector import SpanDetector


class EvidenceSettings(DetectorOptions):
    reads_corpus = True

    narrow: bool = True
    flag_above: float | None = Field(default=None, ge=0, le=1)
    fast: bool = False

    def build(self, bench: Workbench) -> Detector:
        return EvidenceDetector(bench, self)

    def fingerprint(self) -> str:
        fitted = [*map(digest_of, (CALIBRATION_FILE, SHIPPED)), compute_span_fingerprint()]
        return content_key(super().fingerprint(), fitted, BASE, LARGE, RERANKER, MULTILINGUAL_RERANKER, EMBEDDER)


def needs_span_model(item: Item) -> bool:
    """Whether `item` has a source or is not English. The others are judged claim by claim."""
    return item.source is not None or resolve_language(item) != ENGLISH


class EvidenceDetector:
    def __init__(self, bench: Workbench, settings: EvidenceSettings) -> None:
        self._gatherer, self._settings = bench.gatherer, settings
        self._claim_judge = ClaimJudge(bench, settings.flag_above)
        self._span_detector = SpanDetector(bench, settings.flag_above, settings.narrow, settings.fast)
        self._word_scorer = bench.shared(WordScorer, SHIPPED)

    def detect(self, items: Sequence[Item], cases: Sequence[Case] | None = None) -> list[Verdict]:
        """Return one verdict per item, in order. `cases` has the claims and evidence that were already retrieved."""
        span_indexes = [index for index, item in enumerate(items) if needs_span_model(item)]
        verdicts = dict(zip(span_indexes, self._span_detector.detect([items[i] for i in span_indexes]), strict=True))
        claim_indexes = [index for index in range(len(items)) if index not in verdicts]
        claim_items = [items[index] for index in claim_indexes]
        if cases is None:
            claim_cases = self._gatherer.gather(claim_items)
        else:
            claim_cases = [case for case in cases if not needs_span_model(case.item)]
        verdicts |= zip(claim_indexes, self.judge_cases(claim_cases), strict=True)
        return [verdicts[index] for index in range(len(items))]

    def judge_cases(self, cases: Sequence[Case]) -> list[Verdict]:
        """Judge the claims of `cases` as they were split, each against its own evidence."""
        sourced = iter(self._span_detector.judge_cases([case for case in cases if case.item.source is not None]))
        others = iter(self._claim_judge.judge_cases([case for case in cases if case.item.source is None]))
        verdicts = [next(others if case.item.source is None else sourced) for case in cases]
        return self.narrow_verdicts([case.item for case in cases], verdicts)

    def narrow_verdicts(self, items: Sequence[Item], verdicts: list[Verdict]) -> list[Verdict]:
        return narrowed(items, verdicts, self._word_scorer) if self._settings.narrow else verdicts
