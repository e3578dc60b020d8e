"""Writes each stage of a run to the lake, behind that stage's gate."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace

from ..warehouse.errors import InputError, RunError, is_disk_full
from ..warehouse.forgotten import Forgotten
from ..warehouse.runs import Run
from .datasets.fused import FusedSet
from .datasets.hallucigen.sets import PairSet
from .datasets.kinds import Data
from .datasets.recipe import Recipe
from .datasets.weaving.building import WovenSet
from .detectors.cases import Case, Gatherer
from .detectors.prompted import Cell
from .inference.asking import Asked
from .inference.requests import ServerError
from .items import Dataset, Item
from .nightly.logs import DayLogs
from .plan import Plan
from .quality.built_gates import check_pairs, check_woven
from .quality.data_gates import check_claims, check_dataset, check_fused, check_rows
from .quality.detector_gates import check_completions, check_evidence, check_verdicts
from .quality.log_gate import check_logs
from .quality.suite import WHOLE_RUN, GateResult, Stage
from .scoring.votes import Vote
from .verdicts import Verdict


class Recorder:
    def __init__(self, run: Run, plan: Plan) -> None:
        self.run, self._gates, self._paper = run, plan.experiment.gates, plan.experiment.protocol == "paper"
        self._fingerprints, self._snapshots = plan.detector_fingerprints(), {}
        self._logged: set[str] = set()
        self._cells: set[str] = set()
        self._items_with_evidence: set[str] = set()
        self.held_back: dict[str, GateResult] = {}
        self.passed: list[str] = []
        self.had_errors = False
        self.corrections: dict[str, list[Verdict]] = {}

    def gate(self, results: Sequence[GateResult]) -> None:
        """Store a gate's results, and hold back what they condemn."""
        self.run.record("gate_results", results)
        for result in results:
            if not result.passed:
                if result.subject == WHOLE_RUN:
                    raise RunError(f"Stopped by the {result}")
                self.held_back.setdefault(result.subject, result)

    @contextmanager
    def containing_errors(self, detector: str, items: Sequence[Item], **cell: str) -> Iterator[None]:
        """A detector that raises is held back, and the others go on."""
        try:
            yield
        except Exception as error:
            if isinstance(error, InputError | ServerError) or is_disk_full(error):
                raise
            detail = str(error) if isinstance(error, RunError) else f"{type(error).__name__}: {error}"
            self.gate([GateResult("verdicts", detector, "ran_to_the_end", False, len(items), len(items), detail)])
            self._store(detector, [Verdict(item.id, "error") for item in items], None, cell)

    def votes(self, votes: Sequence[Vote]) -> None:
        """A vote that has lost too many members to reach its quorum is held back too."""
        for vote in votes:
            if (left := len(set(vote.members) - set(self.held_back))) < vote.quorum:
                detail = f"{left} of its members are left, and its quorum is {vote.quorum}"
                count = len(vote.members)
                self.gate(
                    [GateResult("verdicts", vote.name, "quorum_is_reachable", False, count, count - left, detail)]
                )
        rows = []
        for vote in votes:
            held_back, paper = vote.name in self.held_back, self._paper and self._cells.issuperset(vote.members)
            if paper or not held_back:
                rows.append({**asdict(vote), "held_back": held_back, "paper_protocol": paper})
        self.run.record("votes", rows)

    def claims(self, data: Recipe) -> None:
        self.gate(check_claims(data.claims))

    def logs(self, logs: DayLogs) -> None:
        self.run.record("log_files", logs.files)
        self.run.record("set_aside_rows", logs.set_aside)
        self.gate(check_logs(logs))

    def dataset(self, data: Data, dataset: Dataset, stage: Stage = "dataset") -> None:
        if isinstance(data, Recipe):
            results = check_dataset(dataset, data.claims, data.settings, self._gates.min_capital_rate)
        elif isinstance(data, WovenSet):
            results = check_woven(data, dataset, self.run.lake)
        elif isinstance(data, PairSet):
            results = check_pairs(data, dataset, self.run.lake)
        else:
            results = check_fused(dataset) if isinstance(data, FusedSet) else check_rows(dataset)
        self.gate([replace(result, stage=stage) for result in results])

    def items(self, dataset: Dataset) -> Dataset:
        """Store all of a run's items but those that are forgotten, and return them."""
        run, forgotten = self.run, Forgotten.read(self.run.lake)
        gone = {it.id for it in dataset.items if forgotten.has_item(run.experiment, run.run_date, it.id, it.text)}
        dataset = dataset.without(gone)
        if not dataset.items:
            raise RunError("Every item of the run is forgotten.")
        origins = {item_id: vars(origin) for item_id, origin in dataset.origins.items()}
        run.record("items", ({**vars(item), **origins.get(item.id, {})} for item in dataset.items))
        run.record("gold_claims", dataset.gold)
        run.record("gold_spans", dataset.spans)
        run.record("gold_hypotheses", dataset.hypotheses)
        run.record("gold_labels", ({"item_id": key, "is_hallucinated": it} for key, it in dataset.labels.items()))
        self._logged = {key for key, origin in dataset.origins.items() if origin.part in ("log", "labelled")}
        return dataset

    def requests(self, asked: Asked) -> None:
        """A reply holds its item's text, so forgetting must find it also where the run ends before any verdict."""
        self.run.record("requests", ({"item_id": item.id, "key": it.key} for item, its in asked for it in its))

    def read_corpus(self, readers: Sequence[str], snapshot: str | None) -> None:
        self._snapshots |= dict.fromkeys(readers, snapshot)

    def evidence(self, gatherer: Gatherer, items: Sequence[Item], cases: Sequence[Case], readers: list[str]) -> None:
        """Bad evidence holds back each detector that reads it."""
        results = check_evidence(readers[0], items, cases, self._gates.min_evidence_rate, self._logged) if items else []
        self.gate([replace(result, subject=reader) for reader in readers for result in results])
        self._items_with_evidence.update(case.item.id for case in cases if case.claims)
        snapshot = gatherer.snapshot.id if gatherer.snapshot else None
        self.read_corpus(readers, snapshot)
        self.run.record("evidence", _evidence_rows(cases), corpus=gatherer.corpus.name, snapshot=snapshot)
        self.run.record("rankings", _ranking_rows(cases))

    def record_span_evidence(self, gatherer: Gatherer, verdicts: Sequence[Verdict]) -> None:
        """Record the passages that the span models selected, for the items that have no `evidence` rows yet."""
        verdicts = [verdict for verdict in verdicts if verdict.item_id not in self._items_with_evidence]
        self._items_with_evidence.update(verdict.item_id for verdict in verdicts)
        snapshot = gatherer.snapshot.id if gatherer.snapshot else None
        self.run.record("evidence", _list_claim_evidence(verdicts), corpus=gatherer.corpus.name, snapshot=snapshot)

    def cell(self, cell: Cell, items: Sequence[Item], verdicts: Sequence[Verdict], computed_count: int) -> None:
        self.gate(check_completions(cell.name, verdicts, self._gates.min_parse_rate))
        self.verdicts(cell.name, items, verdicts, computed_count, **cell.parts)

    def verdicts(
        self, detector: str, items: Sequence[Item], verdicts: Sequence[Verdict], computed_count: int | None, **cell: str
    ) -> None:
        self.gate(check_verdicts(detector, items, verdicts))
        self._store(detector, verdicts, computed_count, cell)

    def _store(
        self, detector: str, verdicts: Sequence[Verdict], computed_count: int | None, cell: dict[str, str]
    ) -> None:
        held_back, paper = detector in self.held_back, self._paper and bool(cell)
        if cell:
            self._cells.add(detector)
        self.run.record("verdicts", verdicts, detector=detector)
        row = {**cell, "computed_count": computed_count, "held_back": held_back, "paper_protocol": paper}
        setup = {"fingerprint": self._fingerprints[detector], "snapshot": self._snapshots.get(detector)}
        self.run.record("detectors", [row | setup], detector=detector)
        if not held_back and (corrected := [verdict for verdict in verdicts if verdict.correction]):
            self.corrections[detector] = corrected
        self.had_errors |= any(verdict.status == "error" for verdict in verdicts)
        if not held_back or (paper and any(verdict.status == "ok" for verdict in verdicts)):
            self.passed.append(detector)


def _evidence_rows(cases: Sequence[Case]) -> Iterator[dict[str, object]]:
    for case in cases:
        for claim, found in case.claims:
            row = {"item_id": case.item.id, "start": claim.start, "end": claim.end, "query": claim.statement}
            if not found.hits:
                yield row
            relevances = {hit.passage: hit.relevance for hit in found.hits}
            for rank, passage in enumerate(found.passages, 1):
                yield {**row, "rank": rank, "relevance": relevances.get(passage), **asdict(passage)}


def _list_claim_evidence(verdicts: Sequence[Verdict]) -> Iterator[dict[str, object]]:
    for verdict in verdicts:
        for claim in verdict.claims:
            row = {"item_id": verdict.item_id, "start": claim.start, "end": claim.end, "query": claim.statement}
            ranked = [{**row, "rank": rank, **asdict(passage)} for rank, passage in enumerate(claim.evidence, 1)]
            yield from ranked or [row]


def _ranking_rows(cases: Sequence[Case]) -> Iterator[dict[str, object]]:
    for case in cases:
        for claim, found in case.claims:
            for rank, hit in enumerate((*found.hits, *found.runners_up), 1):
                place = {"title": hit.passage.title, "position": hit.passage.position, "rank": rank}
                span = {"item_id": case.item.id, "start": claim.start, "end": claim.end}
                yield {**span, **place, "is_numbered": hit.match.is_numbered}
