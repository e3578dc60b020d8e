"""What the built-in detectors of one run or program share, and what their options have in common."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar

from ...warehouse.lake import Lake, content_key
from ..inference import engines
from ..inference.asking import Asker
from ..inference.model import Model, ModelSettings
from ..items import Item
from ..retrieval.corpus import Corpus
from ..tagging.grounds import Grounder
from ..validation import Settings
from ..verdicts import Detector
from .cases import Gatherer


class Workbench:
    """Each model is loaded once, at first need. `lake` keeps their numbers, and `replies` a language model's text."""

    def __init__(self, corpus: Corpus, lake: Lake | None = None, replies: Lake | None = None) -> None:
        self.lake = lake or Lake(corpus.home)
        self.gatherer, self.grounder = Gatherer(corpus, self.lake), Grounder(corpus, self.lake)
        self.asker = Asker(replies or self.lake)
        self._tools: dict[Hashable, Any] = {}

    @classmethod
    def outside_a_run(cls, corpus: Corpus) -> Workbench:
        return cls(corpus, replies=Lake(corpus.home).apart())

    @property
    def computed_count(self) -> int:
        tools = (self.gatherer.retriever.ranker, self.grounder, self.asker, *self._tools.values())
        return sum(tool.computed_count for tool in tools)

    def shared[Tool](self, kind: Callable[..., Tool], *settings: Hashable) -> Tool:
        """The one `kind(lake, *settings)`."""
        if (kind, settings) not in self._tools:
            self._tools[kind, settings] = kind(self.lake, *settings)
        return self._tools[kind, settings]

    def turn_to(self, corpus: Corpus) -> None:
        self.gatherer.turn_to(corpus)
        self.grounder.turn_to(corpus)


class DetectorOptions(Settings):
    reads_corpus: ClassVar[bool] = False

    def build(self, bench: Workbench) -> Detector:
        raise NotImplementedError

    def check(self, items: Sequence[Item]) -> None:
        """Refuse, before any model loads, what could not run on these items."""
        for settings in self._models().values():
            engines.require_engine(Model.resolve(settings))

    def fingerprint(self) -> str:
        models = {name: Model.resolve(settings).fingerprint for name, settings in self._models().items()}
        return content_key(self.model_dump(mode="json") | models)

    def _models(self) -> dict[str, ModelSettings]:
        return {name: value for name, value in self if isinstance(value, ModelSettings)}
