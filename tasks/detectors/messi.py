"""The `messi` detector (López-Ponce et al. 2025): an answer's content words against those of a gold standard."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from ...warehouse.lake import content_key
from ..inference.hub import Checkpoint
from ..inference.model import ModelSettings
from ..items import Item
from ..retrieval.ranking import MULTILINGUAL_EMBEDDER
from ..tagging.words import form_of
from ..verdicts import Detector, SoftSpan, Span, Status, Verdict
from .gold_standards import Gold, GoldStandards, Kind
from .pipelines import Pipelines
from .workbench import DetectorOptions, Workbench

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_TAGS = ("NOUN", "PROPN", "NUM", "ADJ")
_NEAR = 2
_YES_AND_NO = {
    **dict(en="yes no", es="sí no", ca="sí no", it="sì no", pt="sim não", fr="oui non", de="ja nein", nl="ja nee"),
    **dict(sv="ja nej", fi="kyllä ei", zh="是的 不是"),
}


class MessiSettings(DetectorOptions):
    reads_corpus = True

    gold: Kind = "summaries"
    model: ModelSettings | None = None
    """With a model, the gold standard is its answer from that text."""
    rule: Literal["near_matches", "literal"] = "near_matches"
    embedder: str | None = None
    pipelines: dict[str, str] = {}

    @cached_property
    def embedding_model(self) -> Checkpoint:
        return Checkpoint.resolve(self.embedder) if self.embedder else MULTILINGUAL_EMBEDDER

    def build(self, bench: Workbench) -> Detector:
        return Messi(bench, self)

    def check(self, items: Sequence[Item]) -> None:
        super().check(items)
        Pipelines(self.pipelines).require(item.lang for item in items)

    def fingerprint(self) -> str:
        return content_key(super().fingerprint(), self.embedding_model)


class Messi:
    def __init__(self, bench: Workbench, settings: MessiSettings) -> None:
        self._settings, self._pipelines = settings, Pipelines(settings.pipelines)
        self._golds = GoldStandards(bench, settings.gold, settings.model, settings.embedding_model)

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        self._pipelines.require(item.lang for item in items)
        refusals: list[Status | None] = [self._pipelines.refusal(item) for item in items]
        taken = [item for item, refusal in zip(items, refusals, strict=True) if not refusal]
        questions = self._pipelines.tag([(item.question or item.text, item.lang) for item in taken])
        golds = self._golds.build(taken, [query_of(question) for question in questions])
        answers = self._pipelines.tag([(item.text, item.lang) for item in taken])
        tagged = self._pipelines.tag([(gold.text, item.lang) for gold, item in zip(golds, taken, strict=True)])
        distances = [[*self._distances(answer, gold)] for answer, gold in zip(answers, tagged, strict=True)]
        pairs = [
            [(token.text, gold.text) for token, distance in its if gold.text and _needs_embedding(token, distance)]
            for gold, its in zip(golds, distances, strict=True)
        ]
        verdicts = map(_verdict, taken, golds, distances, self._golds.similarity.score(pairs), strict=True)
        return [Verdict(item.id, it) if it else next(verdicts) for item, it in zip(items, refusals, strict=True)]

    def _distances(self, answer: Doc, gold: Doc) -> Iterator[tuple[Token, int | None]]:
        """Each compared word that the gold lacks, with its distance from the nearest, or none if it is hallucinated."""
        compared, present = {_form(token) for token in gold if _is_compared(token)}, {*map(_form, gold)}
        for token in answer:
            if _is_compared(token) and (form := _form(token)) not in present:
                nearest = process.extractOne(form, compared, scorer=Levenshtein.distance)
                distance = int(nearest[1]) if nearest else len(form)
                if self._settings.rule == "literal":
                    yield token, None if distance <= _NEAR else distance
                else:
                    yield token, None if distance > _NEAR or _is_number(token) or _is_yes_or_no(token) else distance


def query_of(question: Doc) -> str:
    """Nouns, proper nouns, numbers and ordinals."""
    return " ".join(
        token.text
        for token in question
        if token.pos_ in ("NOUN", "PROPN", "NUM")
        or (token.pos_ == "ADJ" and (_is_number(token) or "NumType=Ord" in token.morph))
    )


def _form(token: Token) -> str:
    """In English, 1.250 is not 1,250."""
    return form_of(token.text.replace(".", "·") if token.lang_ == "en" and token.like_num else token.text)


def _is_compared(token: Token) -> bool:
    return (token.pos_ in _TAGS or _is_number(token) or _is_yes_or_no(token)) and any(map(str.isalnum, token.text))


def _is_number(token: Token) -> bool:
    return token.pos_ == "NUM" or token.like_num or token.text[0].isdigit()


def _is_yes_or_no(token: Token) -> bool:
    return token.lower_ in _YES_AND_NO.get(token.lang_, "").split()


def _needs_embedding(token: Token, distance: int | None) -> bool:
    return distance is None and not _is_number(token) and token.pos_ != "PROPN"


def _verdict(item: Item, gold: Gold, distances: list[tuple[Token, int | None]], cosines: list[list[float]]) -> Verdict:
    if gold.status != "ok":
        return Verdict(item.id, gold.status, completion_key=gold.completion_key)
    hard, soft, similar = [], [], iter(cosines if gold.text else [[-1]] * len(distances))
    for token, distance in distances:
        start, end = token.idx, token.idx + len(token)
        if distance is None:
            hard.append(Span(start, end))
            prob = 1 - (next(similar)[0] + 1) / 2 if _needs_embedding(token, distance) else 1.0
        else:
            prob = distance / 10
        soft.append(SoftSpan(start, end, round(min(max(prob, 0.0), 1.0), 6)))
    score = max((span.prob for span in soft), default=0.0)
    return Verdict(item.id, "ok", score, bool(hard), tuple(hard), tuple(soft), completion_key=gold.completion_key)
