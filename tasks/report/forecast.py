"""What a run would send to its models. It loads no weights, and stores no result."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from ...warehouse.errors import InputError, RunError
from ...warehouse.lake import Lake
from ..datasets.recipe import Recipe
from ..detectors.cases import Case, Gatherer
from ..experiment import Experiment
from ..inference import completions
from ..inference.hub import Checkpoint
from ..inference.model import Model, ModelSettings
from ..inference.requests import Engine, Request
from ..items import Dataset
from ..nightly.due import with_logs
from ..plan import Plan
from ..tagging.grounds import Grounder

if TYPE_CHECKING:
    from ..inference.chat_format import ChatFormat

log = logging.getLogger(__name__)

_UNKNOWN = "unknown"
_BYTES_PER_TOKEN = 4


@dataclass(frozen=True)
class CellForecast:
    cell: str
    engine: str
    request_count: int
    stored_count: int
    prompt_tokens: int
    """Of the requests that are not stored, as is the next."""
    most_reply_tokens: int
    is_estimate: bool


@dataclass(frozen=True)
class Forecast:
    experiment: Experiment
    item_count: int
    cells: list[CellForecast]


def forecast(experiment: Experiment, lake: Lake, day: date) -> Forecast:
    plan = Plan.make(experiment, lake.home, day, _resolve_or_warn)
    dataset, data_is_guessed = _dataset(plan, lake)
    if isinstance(plan.data, Recipe) and experiment.fresh_size:
        dataset += plan.data.fresh(day, experiment.fresh_size, dataset).build(lake)
    if logs := next(with_logs(experiment, [day], lake)).logs:
        if logs.error:
            raise logs.error
        dataset += logs.dataset
    gathered, evidence_is_guessed = [], False
    if any(cell.template.shows_evidence for cell in plan.cells):
        gatherer = Gatherer(plan.corpus, lake, stored_only=True)
        gathered = gatherer.gather(dataset.items) if gatherer.index else [*map(Case.split, dataset.items)]
        evidence_is_guessed = not gatherer.index or gatherer.retriever.ranker.computed_count > 0
    grounder = Grounder(plan.corpus, lake, stored_only=True)
    asked = {item.id: item for cell in plan.cells for item in cell.grounded_items(dataset.items)}
    grounds = dict(zip(asked, grounder.ground(list(asked.values())), strict=True))
    counters = {cell.model.name: _Counter(cell.model) for cell in plan.cells}
    cells = []
    for cell in plan.cells:
        requests = {request.key: request for request in cell.job(dataset.items, gathered, grounds).requests}
        done, counter = completions.stored(lake, requests.values()), counters[cell.model.name]
        missing = [request for key, request in requests.items() if key not in done]
        guessed = (
            data_is_guessed or grounder.computed_count > 0 or (evidence_is_guessed and cell.template.shows_evidence)
        )
        tokens = counter.count(missing) if missing else (0, 0)
        estimate = bool(missing) and (guessed or not counter.format)
        cells.append(CellForecast(cell.name, cell.model.settings.engine, len(requests), len(done), *tokens, estimate))
    return Forecast(experiment, len(dataset.items), cells)


def _resolve_or_warn(settings: ModelSettings, day: date) -> Model:
    """A grid can be sized on a machine that cannot reach its models."""
    try:
        return Model.resolve(settings, day)
    except InputError as error:
        log.warning("%s A run would stop there.", error)
        return Model(settings, Checkpoint(settings.id, _UNKNOWN))


class _NotStored(Exception):
    pass


class _Recollection(completions.Conversation):
    @cached_property
    def _engine(self) -> Engine:
        raise _NotStored


def _dataset(plan: Plan, lake: Lake) -> tuple[Dataset, bool]:
    """Capitals that a model has yet to decide are left to the default rule."""
    if not isinstance(plan.data, Recipe):
        if plan.data and not plan.data.dataset.items:
            raise InputError("It takes a model to make this data, and a dry run loads none. Build it to a file first.")
        return plan.data.dataset if plan.data else Dataset([], []), False
    try:
        return plan.data.build(lake, _Recollection), False
    except _NotStored:
        return replace(plan.data, capital_model=None).build(lake), True


class _Counter:
    def __init__(self, model: Model) -> None:
        self._model = model

    @cached_property
    def format(self) -> ChatFormat | None:
        if self._model.settings.engine == "openai" or self._model.checkpoint.revision == _UNKNOWN:
            return None
        from ..inference.chat_format import ChatFormat

        try:
            return ChatFormat(self._model)
        except RunError as error:
            log.warning("%s", error)
            return None

    def count(self, requests: Sequence[Request]) -> tuple[int, int]:
        """Tokens in the prompts, and the most that the replies may have."""
        settings, chat = self._model.settings, self.format
        sent = sum(len(chat.encode(it)) if chat else len(it.prompt.encode()) // _BYTES_PER_TOKEN for it in requests)
        thinks = [not it.choices and (settings.thinks or bool(chat and chat.opening(it))) for it in requests]
        return sent, sum(request.max_tokens for request in requests) + sum(thinks) * settings.thinking_tokens
