"""spaCy's trained pipelines, by language. They are not on PyPI, so users install those that they need."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...warehouse.errors import InputError
from ..english import words
from ..items import Item
from ..retrieval.languages import primary_language
from ..verdicts import Status
from .tagger import refusal

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_ON_NEWS = words("ca da de el es fi fr hr it ja ko lt mk nl pl pt ro ru sl sv uk")
_FAMILIES = {"en": "en_core_web", "zh": "zh_core_web", "no": "nb_core_news"}
_FAMILIES |= {lang: f"{lang}_core_news" for lang in _ON_NEWS}
_SIZES = ("md", "lg", "sm")


class Pipelines:
    def __init__(self, named: Mapping[str, str], with_entities: bool = False) -> None:
        self._unused = ("parser", "lemmatizer", *([] if with_entities else ["ner"]))
        self._named = {primary_language(lang): name for lang, name in named.items()}

    def name_for(self, lang: str) -> str | None:
        """The one that the user named, else an installed one, else the one to install. None where spaCy has none."""
        lang = primary_language(lang)
        if lang in self._named or lang not in _FAMILIES:
            return self._named.get(lang)
        names = [f"{_FAMILIES[lang]}_{size}" for size in _SIZES]
        return next(filter(_is_installed, names), names[0])

    def require(self, langs: Iterable[str]) -> None:
        if missing := sorted({name for name in map(self.name_for, set(langs)) if name and not _is_installed(name)}):
            commands = " && ".join(f"python -m spacy download {name}" for name in missing)
            raise InputError(f"A spaCy pipeline is missing. In factspan's environment, run: {commands}")

    def refusal(self, item: Item) -> Status | None:
        return refusal(item) or (None if self.name_for(item.lang) else "unsupported_language")

    def tag(self, texts: Sequence[tuple[str, str]]) -> list[Doc]:
        """Each text comes with its language."""
        places, tagged = defaultdict(list), {}
        for place, (_, lang) in enumerate(texts):
            places[self.name_for(lang)].append(place)
        for name, its in places.items():
            pipeline = _loaded(name, self._unused)
            if "ner" not in self._unused and not any("doc.ents" in it for it in _assigned(pipeline)):
                raise InputError(f"The spaCy pipeline {name} finds no entities.")
            tagged |= zip(its, pipeline.pipe((texts[place][0] for place in its), batch_size=32), strict=True)
        return [tagged[place] for place in range(len(texts))]


def _assigned(pipeline: Language) -> list[Iterable[str]]:
    return [pipeline.get_pipe_meta(name).assigns for name in pipeline.pipe_names]


@cache
def _is_installed(name: str) -> bool:
    from spacy.util import is_package

    return is_package(name) or (Path(name) / "config.cfg").is_file()


@cache
def _loaded(name: str, unused: tuple[str, ...]) -> Language:
    import spacy

    pipeline = spacy.load(name, exclude=unused)
    # The limit guards the parser's memory, and a source's passages are joined.
    pipeline.max_length = 10**9
    return pipeline
