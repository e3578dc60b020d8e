"""Splits items into claims, and finds each claim's evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ...warehouse.lake import Lake, content_key
from ..items import Item
from ..limits import TEXT_CHARACTERS
from ..retrieval.corpus import Corpus
from ..retrieval.index import Index
from ..retrieval.languages import ENGLISH
from ..retrieval.retriever import Evidence, Retriever
from ..retrieval.source import Source
from ..retrieval.source_passages import split_source
from ..tagging.grounds import question_of
from ..text.language import resolve_language
from ..text.thinking import mask_thinking
from ..verdicts import Passage, Status
from .bare_answers import bare_answer
from .claims import Claim, as_whole, split_claims
from .sentences import split_sentences

CLAIM_CHARACTERS = 1_500
LONG_SOURCE_WORDS = 720
# Each source has an index in memory, so only so many are held at once.
_ITEMS_AT_ONCE = 512


@dataclass(frozen=True)
class Case:
    """An item's claims, each with its evidence, or else the reason why it cannot be judged."""

    item: Item
    claims: list[tuple[Claim, Evidence]]
    refusal: Status | None = None

    @property
    def needs_corpus(self) -> bool:
        return self.item.own_passages is None and self.refusal != "unsupported_language"

    @classmethod
    def split(cls, item: Item) -> Case:
        """The claims, with no evidence yet."""
        if resolve_language(item) != ENGLISH:
            return cls(item, [], "unsupported_language")
        if is_too_long(item):
            return cls(item, [], "too_long")
        text = mask_thinking(item.text)
        # Against a source, any unsupported word shows. Elsewhere, each fact needs evidence of its own.
        claims = split_claims(text, finely=item.source is None)
        if bare := bare_answer(text, question_of(item)):
            claims = [bare, *(claim for claim in claims if claim.end > bare.end)]
        if not claims and item.source is not None:
            claims = as_whole(text)
        if any(len(claim.statement) > CLAIM_CHARACTERS for claim in claims):
            return cls(item, [], "too_long")
        return cls(item, [(claim, Evidence()) for claim in claims], None if claims else "no_claims")


class Gatherer:
    """Reads the corpus as it was when this was made, or last turned to it."""

    def __init__(self, corpus: Corpus, lake: Lake, stored_only: bool = False) -> None:
        self.turn_to(corpus)
        self.retriever = Retriever(lake, stored_only)

    def turn_to(self, corpus: Corpus) -> None:
        self.corpus, self.snapshot = corpus, corpus.snapshot()
        self.index = self.snapshot.indexes.get(ENGLISH) if self.snapshot else None

    def gather(self, items: Sequence[Item]) -> list[Case]:
        return self.supply([*map(Case.split, items)])

    def supply(self, cases: Sequence[Case]) -> list[Case]:
        """The same claims, each with its evidence."""
        items = [case.item for case in cases]
        self.corpus.indexes_for(self.snapshot, [ENGLISH for case in cases if case.needs_corpus])
        found = iter(self.search(items, [[claim.statement for claim, _ in case.claims] for case in cases]))
        return [Case(case.item, [(claim, next(found)) for claim, _ in case.claims], case.refusal) for case in cases]

    def search(self, items: Sequence[Item], statements: list[list[str]]) -> list[Evidence]:
        """The evidence for every statement of every item, in one list."""
        pending, evidence = (entry for entry in zip(items, statements, strict=True) if entry[1]), []
        while batch := list(islice(pending, _ITEMS_AT_ONCE)):
            own_items = {(item.source, item.reference): item for item, _ in batch if item.own_passages is not None}
            sources = {key: _build_source(item) for key, item in own_items.items()}
            searches = [
                (statement, item, sources.get((item.source, item.reference)))
                for item, item_statements in batch
                for statement in item_statements
            ]
            results = self.retriever.retrieve((query, self._index(item, source)) for query, item, source in searches)
            for (statement, item, source), ranked in zip(searches, results, strict=True):
                if source and item.source is not None:
                    by_meaning = [hit.passage.position for hit in ranked.hits]
                    evidence.append(Evidence.of(source.select_passages(statement, by_meaning)))
                else:
                    evidence.append(ranked)
        return evidence

    def _index(self, item: Item, source: Source | None) -> Index | None:
        """Where to search by meaning. In a short source, a claim's words find its sentences."""
        if source is None:
            return self.index
        return source.index if source.word_count > LONG_SOURCE_WORDS or item.source is None else None


def _build_source(item: Item) -> Source:
    if item.source is not None:
        return Source(split_source(item.source, ENGLISH))
    revision, sentences = content_key(item.own_passages), split_sentences(item.reference or "")
    return Source([Passage("", position, text, revision) for position, text in enumerate(sentences)])


def is_too_long(item: Item) -> bool:
    return any(len(text) > TEXT_CHARACTERS for text in (item.text, *(item.own_passages or ())))
