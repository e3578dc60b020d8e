"""The kinds of `data` that an experiment can have."""

from datetime import date
from pathlib import Path
from typing import Any

from .fused import FusedSet, FusedSettings
from .hallucigen.sets import PairFileSettings, PairRecipeSettings, PairSet
from .lucifer import LuciferSettings
from .mushroom import MushroomSet, MushroomSettings
from .recipe import Recipe
from .texts import TextSet, TextSettings
from .weaving.building import WovenSet, WovenSettings

DataSettings = (
    LuciferSettings
    | WovenSettings
    | FusedSettings
    | MushroomSettings
    | TextSettings
    | PairFileSettings
    | PairRecipeSettings
)
Data = Recipe | WovenSet | FusedSet | MushroomSet | TextSet | PairSet

_BY_KEY = {"texts": TextSettings, "file": FusedSettings, "hallucigen": PairFileSettings}
_BY_KIND = {"lucifer-a": LuciferSettings, "lucifer-m": WovenSettings, "hallucigen": PairRecipeSettings}
_SETS: dict[type, Any] = {
    WovenSettings: WovenSet,
    FusedSettings: FusedSet,
    MushroomSettings: MushroomSet,
    TextSettings: TextSet,
    PairFileSettings: PairSet,
    PairRecipeSettings: PairSet,
}


def settings_of(section: object, folder: Path | None) -> DataSettings:
    if not isinstance(section, dict):
        raise ValueError("write `{fever: FILE}` for FEVER's claims, or `{texts: FILE}` for your own texts")
    if "mushroom" in section:
        return MushroomSettings.of(section, folder)
    kind = next(
        (it for key, it in _BY_KEY.items() if key in section), _BY_KIND.get(str(section.get("kind", "lucifer-a")))
    )
    if kind is None:
        raise ValueError(f"`kind` must be one of {', '.join(_BY_KIND)}")
    return kind.model_validate(section, context=folder)


def read_data(settings: DataSettings, day: date) -> Data:
    return Recipe.read(settings, day) if isinstance(settings, LuciferSettings) else _SETS[type(settings)].read(settings)
