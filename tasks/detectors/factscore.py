"""The `factscore` detector (Min et al. 2023): `evidence`, with a language model to split or to judge the claims."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..english import NEGATIONS
from ..inference.model import ModelSettings
from ..inference.prompt import BUILT_IN, Template, filled
from ..inference.requests import Completion
from ..items import Item
from ..retrieval.retriever import Evidence
from ..retrieval.terms import content_terms, terms
from ..verdicts import Detector, Verdict
from .cases import CLAIM_CHARACTERS, Case
from .claims import Claim, as_sentence
from .evidence.detector import EvidenceDetector, EvidenceSettings
from .one_token import read_choices, requests_for
from .replies import said, with_replies
from .workbench import Workbench

_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+(.+)", re.MULTILINE)
_WORD = re.compile(r"\w+(?:[.,'’]\w+)*")
_KEPT_SHARE = 0.7


class FactScoreSettings(EvidenceSettings):
    splitter: ModelSettings | None = None
    judge: ModelSettings | None = None

    def build(self, bench: Workbench) -> Detector:
        return FactScore(bench, self)


class FactScore:
    def __init__(self, bench: Workbench, settings: FactScoreSettings) -> None:
        self._bench, self._settings, self._evidence = bench, settings, EvidenceDetector(bench, settings)

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        if not (self._settings.splitter or self._settings.judge):
            return self._evidence.detect(items)
        cases, replies = [*map(Case.split, items)], [[] for _ in items]
        if self._settings.splitter:
            replies = self._split(cases, self._settings.splitter)
            cases = [*map(_with_atoms, cases, replies, strict=True)]
        cases = self._bench.gatherer.supply(cases)
        judge = self._settings.judge
        verdicts = self._judge(cases, judge) if judge else self._evidence.judge_cases(cases)
        return [*map(with_replies, verdicts, replies, strict=True)]

    def _split(self, cases: Sequence[Case], settings: ModelSettings) -> list[list[Completion]]:
        """A request for each clause, so that no reply can take a claim away or move it."""
        model, asked = self._bench.asker.model(settings), []
        for case in cases:
            statements = [claim.statement for claim, _ in case.claims]
            prompts = [
                (filled("atoms", before=_before(statements, place), sentence=it), 64 + 2 * len(it))
                for place, it in enumerate(statements)
            ]
            asked.append((case.item, [model.request(*prompt) for prompt in prompts]))
        return self._bench.asker.ask(model, asked)

    def _judge(self, cases: Sequence[Case], settings: ModelSettings) -> list[Verdict]:
        model, template = self._bench.asker.model(settings), Template.read(BUILT_IN["judge"].file)
        replies = self._bench.asker.ask(model, [(case.item, requests_for(case, model, template)) for case in cases])
        verdicts = [read_choices(*its, self._settings.flag_above) for its in zip(cases, replies, strict=True)]
        return self._evidence.narrow_verdicts([case.item for case in cases], verdicts)


def atoms_of(claim: Claim, text: str, context: str, reply: str) -> list[Claim]:
    """A fact that the model made up is dropped. If the facts leave something out, the clause is judged as well."""
    whole = _content(claim.statement)
    known, facts = whole | _content(context), {}
    for line in _BULLET.findall(reply):
        own = _content(line)
        if own & whole and len(line) < CLAIM_CHARACTERS and _holds(known, line):
            facts[as_sentence(line.strip())] = own
    words = [(word, _content(word[0])) for word in _WORD.finditer(text, claim.start, claim.end)]
    atoms = []
    for statement, own in facts.items():
        # A fact lies where the words are that no other fact has.
        only = own.difference(*(its for other, its in facts.items() if other != statement))
        placed = [word for word, its in words if its & only] if len(facts) > 1 else []
        start, end = (placed[0].start(), placed[-1].end()) if placed else (claim.start, claim.end)
        atoms.append(Claim(start, end, statement))
    is_whole = facts and not claim.is_denied and _holds(set[str]().union(*facts.values()), claim.statement)
    return atoms if is_whole else [claim, *atoms * (not claim.is_denied)]


def _with_atoms(case: Case, replies: Sequence[Completion]) -> Case:
    statements = [claim.statement for claim, _ in case.claims]
    atoms = [
        atom
        for place, ((claim, _), reply) in enumerate(zip(case.claims, replies, strict=True))
        for atom in atoms_of(claim, case.item.text, _before(statements, place), said(reply))
    ]
    return replace(case, claims=[(atom, Evidence()) for atom in dict.fromkeys(atoms)])


def _before(statements: Sequence[str], place: int) -> str:
    return " ".join(statements[max(0, place - 2) : place])


def _content(text: str) -> set[str]:
    return content_terms(text) | NEGATIONS.intersection(terms(text))


def _holds(known: set[str], statement: str) -> bool:
    """Whether these terms have most of the statement's, and all of its numbers, names and negations."""
    words, own = _WORD.findall(statement), _content(statement)
    firm = [it for place, it in enumerate(words) if it in NEGATIONS or (not it.islower() and (place or it.isdigit()))]
    return _content(" ".join(firm)) <= known and len(own & known) >= _KEPT_SHARE * len(own)
