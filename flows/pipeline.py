"""Takes dates through every stage, from claims to published scores. Each model is loaded once for all of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from ..tasks.datasets.recipe import Recipe
from ..tasks.detectors.cases import Case
from ..tasks.detectors.evidence.detector import EvidenceDetector, EvidenceSettings, needs_span_model
from ..tasks.detectors.judge import LARGE
from ..tasks.detectors.needs import fetch_for
from ..tasks.detectors.prompted import Cell, Job
from ..tasks.detectors.registry import DetectorSettings
from ..tasks.detectors.workbench import Workbench
from ..tasks.inference.referee import Referee
from ..tasks.inference.requests import ServerError
from ..tasks.items import Dataset, Item
from ..tasks.nightly.due import Due
from ..tasks.plan import Plan
from ..tasks.recording import Recorder
from ..tasks.retrieval.wikipedia import operator_contact
from ..tasks.scoring.meaning import meanings
from ..tasks.scoring.publish import Attempt, publish_runs
from ..tasks.tagging.grounds import Grounds
from ..tasks.verdicts import Detector
from ..warehouse.errors import is_disk_full
from ..warehouse.lake import Lake
from ..warehouse.publishing import publish
from ..warehouse.runs import Run
from .fan_out import fan_out
from .steps import step

_DATES_PER_VERSION = 8


@dataclass
class _Date:
    attempt: Attempt
    plan: Plan
    dataset: Dataset = field(default_factory=lambda: Dataset([], []))
    cases: list[Case] | None = None
    grounds: dict[str, Grounds] = field(default_factory=dict)
    ranked_count: int = 0

    @property
    def recorder(self) -> Recorder:
        return self.attempt.recorder

    @property
    def items(self) -> list[Item]:
        return self.dataset.items

    def step(self, name: str, function: Callable[..., Any], *arguments: object) -> Any:
        return step(f"{self.recorder.run.run_date} {name}", function, *arguments)

    @contextmanager
    def contained(self) -> Iterator[None]:
        """What fails for one date costs only that date, unless it would fail for all."""
        try:
            yield
        except Exception as error:
            if isinstance(error, ServerError) or is_disk_full(error):
                raise
            self.attempt.fail(error)


class Pipeline:
    def __init__(self, plan: Plan, lake: Lake) -> None:
        self._plan, self._lake, self._settings = plan, lake, plan.experiment
        self._detectors: dict[str, Detector] = {}
        self._fingerprint = ""

    def run(self, dues: Iterable[Due]) -> list[Attempt]:
        """A language model answers all dates in one go. Without any, a few dates are in memory at a time."""
        dues, attempts = iter(dues), []
        while batch := list(islice(dues, None if self._plan.cells else _DATES_PER_VERSION)):
            attempts += self._run_batch(batch)
        return attempts

    def load_corpus(self) -> str:
        """Do it once, and return the plan's fingerprint, which depends on it."""
        if self._fingerprint:
            return self._fingerprint
        if self._settings.corpus.add:
            step("load corpus", self._plan.corpus.add, self._settings.corpus.add)
        if not self._settings.corpus.fetch:
            self._plan = replace(self._plan, corpus=self._plan.corpus.pinned())
        self._fingerprint = self._plan.fingerprint()
        return self._fingerprint

    def _run_batch(self, dues: list[Due]) -> list[Attempt]:
        dates: list[_Date] = []
        try:
            for due in dues:
                dates.append(date := self._start(due))
                self.load_corpus()
                with date.contained():
                    self._load(date, due)
            self._run_cells(_live(dates))
            with closing(self._bench.asker):
                for date in _live(dates):
                    with date.contained():
                        self._run_detectors(date)
                        self._score_meanings(date)
            attempts = [date.attempt for date in dates]
            step("vote, score and publish", publish_runs, self._lake, attempts, self._plan, self.load_corpus())
        except BaseException as error:
            # The first error is the one to report. The next publisher shows whatever the lake could still be told.
            with suppress(Exception):
                for date in dates:
                    date.attempt.fail(error)
                publish(self._lake)
            raise
        return attempts

    def _start(self, due: Due) -> _Date:
        settings = self._settings
        run = Run.start(self._lake, settings.name, due.day, settings.model_dump_json(), bool(settings.nightly))
        return _Date(Attempt(Recorder(run, self._plan)), self._plan)

    def _load(self, date: _Date, due: Due) -> None:
        recorder, data, dataset = date.recorder, self._plan.data, Dataset([], [])
        if due.logs:
            date.step("gate logs", recorder.logs, due.logs)
        if isinstance(data, Recipe):
            date.step("gate claims", recorder.claims, data)
        if data:
            date.step("gate dataset", recorder.dataset, data, self._anchors)
            dataset = self._anchors.as_part("anchor") if self._settings.nightly else self._anchors
        if isinstance(data, Recipe) and self._settings.fresh_size:
            recipe = data.fresh(due.day, self._settings.fresh_size, self._anchors)
            fresh = date.step("draw fresh sample", recipe.build, self._lake)
            date.step("gate fresh sample", recorder.dataset, recipe, fresh, "fresh")
            dataset += fresh.as_part("fresh")
        date.dataset = date.step("store items", recorder.items, dataset + due.logs.dataset if due.logs else dataset)
        if self._settings.corpus.fetch:
            date.step("fetch pages", fetch_for, date.items, self._plan.corpus, operator_contact())
        date.plan = replace(self._plan.on(due.day), corpus=self._plan.corpus.pinned())
        recorder.run.read_corpus(date.plan.corpus.name, date.plan.corpus.at)
        recorder.read_corpus(date.plan.corpus_readers, date.plan.corpus.at)

    @cached_property
    def _anchors(self) -> Dataset:
        assert self._plan.data
        return step("build dataset", self._plan.data.build, self._lake)

    @cached_property
    def _bench(self) -> Workbench:
        return Workbench(self._plan.corpus)

    def _cases(self, date: _Date) -> list[Case]:
        """Retrieval is done once for a date, when the first detector that reads evidence needs it."""
        gatherer = self._bench.gatherer
        gatherer.turn_to(date.plan.corpus)
        if date.cases is None:
            before = gatherer.retriever.ranker.computed_count
            # The span models select their own evidence, so their items are searched only for a prompt.
            has_prompt = any(cell.template.shows_evidence for cell in date.plan.cells)
            items = [item for item in date.items if has_prompt or not needs_span_model(item)]
            cases: list[Case] = date.step("retrieve", gatherer.gather, items)
            date.step("gate retrieval", date.recorder.evidence, gatherer, items, cases, date.plan.evidence_readers)
            date.cases, date.ranked_count = cases, gatherer.retriever.ranker.computed_count - before
        return date.cases

    def _grounds(self, date: _Date, cell: Cell) -> dict[str, Grounds]:
        """What a prompt is shown beside a question, or a text that is not in English."""
        wanted = cell.grounded_items(date.items)
        if any(item.own_passages is None for item in wanted):
            date.recorder.read_corpus([cell.name], date.plan.corpus.at)
        if missing := [item for item in wanted if item.id not in date.grounds]:
            self._bench.turn_to(date.plan.corpus)
            date.grounds |= {it.item.id: it for it in date.step("find evidence", self._bench.grounder.ground, missing)}
        return date.grounds

    def _run_cells(self, dates: list[_Date]) -> None:
        jobs: dict[int, tuple[Job, _Date]] = {}
        for date in dates:
            with date.contained():
                for cell in date.plan.cells:
                    with date.recorder.containing_errors(cell.name, date.items, **cell.parts):
                        cases = self._cases(date) if cell.template.shows_evidence else []
                        job = cell.job(date.items, cases, self._grounds(date, cell))
                        date.recorder.requests([*zip((case.item for case in job.cases), job.by_case, strict=True)])
                        jobs[id(job)] = job, date
        wanted = [job for job, date in jobs.values() if not date.attempt.has_ended]
        with closing(fan_out(wanted, self._lake)) as answers:
            for answered in answers:
                job, date = jobs[id(answered.job)]
                with date.contained(), date.recorder.containing_errors(job.cell.name, date.items, **job.cell.parts):
                    if answered.error:
                        raise answered.error
                    verdicts = date.step(f"parse {job.cell.name}", job.verdicts, answered.replies)
                    results = (job.cell, date.items, verdicts, answered.computed_count)
                    date.step(f"gate {job.cell.name}", date.recorder.cell, *results)

    def _run_detectors(self, date: _Date) -> None:
        bench = self._bench
        bench.turn_to(date.plan.corpus)
        bench.asker.day, bench.asker.note = date.recorder.run.run_date, date.recorder.requests
        for settings in self._settings.detectors:
            with date.recorder.containing_errors(name := settings.name, date.items):
                detector = self._detector(settings)
                if isinstance(detector, EvidenceDetector):
                    cases = self._cases(date)
                    before = bench.computed_count - date.ranked_count
                    verdicts = date.step("judge", detector.detect, date.items, cases)
                    date.recorder.record_span_evidence(bench.gatherer, verdicts)
                else:
                    before = bench.computed_count
                    verdicts = date.step(f"detect {name}", detector.detect, date.items)
                count = bench.computed_count - before if settings.is_built_in else None
                date.step(f"gate {name}", date.recorder.verdicts, name, date.items, verdicts, count)
        date.recorder.votes(self._settings.expanded_votes())

    def _score_meanings(self, date: _Date) -> None:
        wanted = self._settings.by_meaning
        if any(claim.statement for claim in date.dataset.gold) if wanted is None else wanted:
            bench = self._bench
            checker = EvidenceDetector(bench, EvidenceSettings(narrow=False)) if bench.gatherer.index else None
            for name, verdicts in date.recorder.corrections.items():
                given = (date.dataset, verdicts, bench.shared(Referee, LARGE), checker)
                date.recorder.run.record("meanings", date.step(f"score {name}", meanings, *given), detector=name)

    def _detector(self, settings: DetectorSettings) -> Detector:
        if settings.name not in self._detectors:
            self._detectors[settings.name] = settings.build(self._bench)
        return self._detectors[settings.name]


def _live(dates: list[_Date]) -> list[_Date]:
    return [date for date in dates if not date.attempt.has_ended]
