"""MeSSI's four gold standards: two pages' summaries, their five nearest passages, and a model's answer from each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from ..inference.hub import Checkpoint
from ..inference.model import ModelSettings
from ..inference.prompt import FOLDER, Template
from ..inference.requests import Completion
from ..items import Item
from ..retrieval.embeddings import Similarity
from ..retrieval.languages import ENGLISH
from ..tagging.grounds import QUESTION_CHARACTERS, own_pool, question_of
from ..verdicts import Passage, Status, premise_of
from .parsers import final_answer
from .workbench import Workbench

Kind = Literal["summaries", "passages"]

_PAGES, _NEAREST = 2, 5
_PAGE_PASSAGES = 5000
# A document without headings has no end to its opening section.
_SUMMARY_PASSAGES = 40
_REPLY_TOKENS = 96
_SAYS_NOTHING = re.compile(
    r"^\W*(?:unknown\W*$|(?:i['’]m|i am) sorry|sorry[,.]|i apologi[sz]e|lo siento|no lo sé"
    r"|i (?:do not|don['’]t) (?:know|have))"
    r"|^[^.]*\b(?:text|context|passage|information|results?|source)s?\b[^.]{0,40}"
    r"\b(?:do(?:es)?|did)(?: not|n['’]t) (?:\w+ly )?"
    r"(?:say|mention|contain|provide|specify|include|state|answer|give|hold)"
    r"|^[^.]*\b(?:no (?:\w+ )?(?:information|mention)|not (?:\w+ly )?(?:mentioned|specified|stated|provided) in the)\b"
    r"|^[^.]*\b(?:texto|contexto|información|resultados)\b[^.]{0,40}"
    r"\bno (?:se )?(?:dice|menciona|contiene|proporciona|especifica|incluye|indica|responde)"
    r"|^[^.]*\bno (?:tengo|hay|encuentro|se (?:menciona|proporciona|encontró)) (?:\w+ )?(?:información|datos)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Gold:
    text: str
    status: Status = "ok"
    completion_key: str | None = None


class GoldStandards:
    def __init__(self, bench: Workbench, kind: Kind, model: ModelSettings | None, embedder: Checkpoint) -> None:
        self._grounder, self._asker, self._kind, self._model = bench.grounder, bench.asker, kind, model
        self.similarity, self._page_similarity = (bench.shared(Similarity, embedder, keep) for keep in (False, True))

    def build(self, items: Sequence[Item], queries: Sequence[str]) -> list[Gold]:
        """A row's own source or reference stands in for the pages."""
        found = self._from_pages(items, queries)
        found = [its if item.own_passages is None else own_pool(item) for item, its in zip(items, found, strict=True)]
        if self._kind == "passages":
            found = self._nearest(items, found)
        golds = [_of_passages(item, its) for item, its in zip(items, found, strict=True)]
        if self._model:
            model, template = self._asker.model(self._model), Template.read(FOLDER / "answer.txt")
            asked = [
                (item, [model.request(template.render(question_of(item), its), _REPLY_TOKENS)])
                if gold.text and question_of(item)
                else (item, [])
                for item, gold, its in zip(items, golds, found, strict=True)
            ]
            replies = self._asker.ask(model, asked)
            return [_of_reply(its[0]) if its else gold for gold, its in zip(golds, replies, strict=True)]
        return golds

    def _from_pages(self, items: Sequence[Item], queries: Sequence[str]) -> list[Sequence[Passage]]:
        indexes, found = self._grounder.indexes(items), [[] for _ in items]
        for english, ranker in self._grounder.rankers.items():
            searches = [
                (query[:QUESTION_CHARACTERS], index if index and (index.lang == ENGLISH) == english else None)
                for query, index in zip(queries, indexes, strict=True)
            ]
            for passages, index, hits in zip(found, indexes, ranker.pages(searches), strict=True):
                for hit in hits[:_PAGES]:
                    assert index
                    if self._kind == "passages":
                        passages += index.first_passages(hit.match.page, _PAGE_PASSAGES)
                    else:
                        first = index.first_passages(hit.match.page, _SUMMARY_PASSAGES)
                        passages += takewhile(lambda it, first=first: it.section == first[0].section, first)
        return [*found]

    def _nearest(self, items: Sequence[Item], pools: Sequence[Sequence[Passage]]) -> list[Sequence[Passage]]:
        nearest = list(pools)
        for is_own, similarity in ((True, self.similarity), (False, self._page_similarity)):
            groups = [
                [(question_of(item) or item.text, passage.titled()) for passage in pool]
                if (item.own_passages is not None) == is_own and len(pool) > _NEAREST
                else []
                for item, pool in zip(items, pools, strict=True)
            ]
            for place, cosines in enumerate(similarity.score(groups)):
                if cosines:
                    ranked = sorted(zip(cosines, pools[place], strict=True), key=lambda entry: -entry[0][0])
                    nearest[place] = [passage for _, passage in ranked[:_NEAREST]]
        return nearest


def says_nothing(answer: str) -> bool:
    """Whether a model's answer, in English or Spanish, opens by saying that it has none."""
    return bool(_SAYS_NOTHING.search(answer[:400])) or not answer.strip()


def _of_passages(item: Item, passages: Sequence[Passage]) -> Gold:
    """An empty source supports nothing, where an empty corpus or a reference without an answer decides nothing."""
    if item.source is None and (not passages or (item.reference and says_nothing(item.reference))):
        return Gold("", "no_evidence")
    return Gold(premise_of(passages))


def _of_reply(reply: Completion) -> Gold:
    answer = final_answer(reply.text)
    if reply.finish in ("too_long", "error"):
        return Gold("", reply.finish, reply.key)
    if reply.finish == "length" or answer is None:
        return Gold("", "truncated", reply.key)
    return Gold("", "no_evidence", reply.key) if says_nothing(answer) else Gold(answer.strip(), "ok", reply.key)
