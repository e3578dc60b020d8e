"""Lets a detector ask language models in several steps, each of which depends on the replies to the last."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import chain, islice

from ...warehouse.lake import Lake
from ..items import Item
from .completions import Conversation
from .model import Model, ModelSettings
from .requests import Completion, Request

Asked = Sequence[tuple[Item, Sequence[Request]]]


class Asker:
    """An engine opens at first need, and stays open until `close`."""

    def __init__(self, lake: Lake) -> None:
        self._lake, self.computed_count = lake, 0
        self._models: dict[str, Model] = {}
        self._open: dict[str, Conversation] = {}
        self.day: date | None = None
        """The date of a remote model's replies, if it is not today."""
        self.note: Callable[[Asked], None] = lambda _: None
        """Is told of requests before they are sent."""

    def model(self, settings: ModelSettings) -> Model:
        if (key := settings.model_dump_json()) not in self._models:
            self._models[key] = Model.resolve(settings)
        return self._models[key].on(self.day or date.today())

    def ask(self, model: Model, asked: Asked) -> list[list[Completion]]:
        """The replies, item by item."""
        self.note(asked)
        if (key := model.settings.model_dump_json()) not in self._open:
            # A vLLM server takes all of its GPU's memory.
            if "vllm" in (it.settings.engine for it in (model, *(its.model for its in self._open.values()))):
                self.close()
            self._open[key] = Conversation(self._lake, model)
        conversation = self._open[key]
        before = conversation.computed_count
        try:
            replies = iter(conversation.complete([*chain(*(requests for _, requests in asked))]))
        except BaseException:
            self.close()
            raise
        self.computed_count += conversation.computed_count - before
        return [list(islice(replies, len(requests))) for _, requests in asked]

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
