"""An experiment with its files read and its models found. Bad input ends here, before any model loads."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version

from ..warehouse.errors import InputError
from ..warehouse.home import Home
from ..warehouse.lake import content_key
from .datasets.kinds import Data, read_data
from .datasets.lucifer import check_size
from .datasets.recipe import Recipe
from .datasets.weaving.building import WovenSet
from .detectors.prompted import Cell
from .experiment import Experiment
from .inference.model import Model, ModelSettings
from .inference.prompt import Template
from .retrieval.corpus import Corpus
from .retrieval.languages import ENGLISH
from .retrieval.readers.files import check_paths
from .retrieval.wikipedia import operator_contact
from .text.language import resolve_language


@dataclass(frozen=True)
class Plan:
    experiment: Experiment
    data: Data | None
    corpus: Corpus
    cells: list[Cell]
    """Grouped by model, so that each is loaded once."""

    @classmethod
    def make(
        cls,
        experiment: Experiment,
        home: Home,
        day: date,
        resolve: Callable[[ModelSettings, date], Model] = Model.resolve,
    ) -> Plan:
        templates = {prompt.name: Template.read(prompt.file) for prompt in experiment.prompts}
        corpus = Corpus(home, experiment.corpus.name, experiment.corpus.snapshot)
        snapshot, is_filled = corpus.snapshot(), bool(experiment.corpus.add or experiment.corpus.fetch)
        check_paths(experiment.corpus.add, None)
        if experiment.corpus.fetch:
            operator_contact()
        if experiment.nightly:
            experiment.nightly.webhook()
        data = _read_data(experiment, day)
        own_items = [] if data is None or isinstance(data, Recipe) else data.dataset.items
        for detector in experiment.detectors:
            detector.check(own_items)
        models = [resolve(settings, day) for settings in experiment.models]
        cells = [Cell(model, prompt, templates[prompt.name]) for model in models for prompt in experiment.prompts]
        plan = cls(experiment, data, corpus, cells)
        searches = isinstance(data, Recipe | WovenSet) or any(
            item.own_passages is None and resolve_language(item) == ENGLISH for item in own_items
        )
        if plan.evidence_readers and searches and not is_filled and not (snapshot and ENGLISH in snapshot.indexes):
            raise InputError(
                f"{experiment.name}: `{plan.evidence_readers[-1]}` needs English pages, and the corpus {corpus.name} "
                f"{'has none' if snapshot else 'is empty'}. "
                f"Load some with `factspan corpus add PATH --corpus {corpus.name}`, or list them under `corpus.add`."
            )
        for cell in cells:
            if cell.prompt.task == "judge" and cell.model.settings.thinks and cell.model.settings.engine == "openai":
                raise InputError(f"{cell.name}: a one-token verdict needs a server that does not think first.")
        return plan

    @property
    def evidence_readers(self) -> list[str]:
        cells = [cell.name for cell in self.cells if cell.template.shows_evidence]
        return cells + [detector.name for detector in self.experiment.detectors if detector.use == "evidence"]

    @property
    def corpus_readers(self) -> list[str]:
        return [detector.name for detector in self.experiment.detectors if detector.reads_corpus]

    def on(self, day: date) -> Plan:
        return replace(self, cells=[replace(cell, model=cell.model.on(day)) for cell in self.cells])

    def detector_fingerprints(self) -> dict[str, str]:
        """A release may change how any of them splits, retrieves or parses."""
        found = {cell.name: cell.fingerprint for cell in self.cells}
        found |= {detector.name: detector.fingerprint() for detector in self.experiment.detectors}
        return {name: content_key(version("factspan"), fingerprint) for name, fingerprint in found.items()}

    def fingerprint(self) -> str:
        """A hash of all but the logs that decides a date's results. Fetching changes the corpus with every date."""
        experiment, data = self.experiment, self.data
        reads_corpus = (self.corpus_readers or self.cells) and not experiment.corpus.fetch
        logs = experiment.nightly and experiment.nightly.logs
        return content_key(
            self.detector_fingerprints(),
            experiment.model_dump(mode="json", include={"data", "votes", "gates", "protocol", "by_meaning"}),
            data.claims if isinstance(data, Recipe) else getattr(data, "contents", data),
            experiment.fresh_size,
            logs and logs.model_dump(exclude={"path"}),
            self.corpus.pinned().at if reads_corpus else None,
        )


def _read_data(experiment: Experiment, day: date) -> Data | None:
    data = experiment.data and read_data(experiment.data, day)
    if isinstance(data, Recipe):
        try:
            check_size(data.claims, data.settings.model_copy(update={"size": data.size + experiment.fresh_size}))
        except InputError as error:
            raise InputError(f"{error} A night has `data.size` anchors and `nightly.fresh` more.") from error
    return data
