"""Says which hypotheses follow from their source."""

from collections.abc import Sequence

from ....warehouse.lake import Lake
from ...detectors.judge import LARGE
from ...inference.referee import Referee
from ...retrieval.languages import ENGLISH
from ...tagging.reading import NLI
from .pairs import Row

ENTAILED, NOT_ENTAILED = 0.9, 0.1


class Validity:
    """English is read by the large English model, and all else by the multilingual one."""

    def __init__(self, lake: Lake, multilingual_only: bool = False) -> None:
        self._referees = {True: Referee(lake, NLI if multilingual_only else LARGE), False: Referee(lake, NLI)}

    def entailed(self, asked: Sequence[tuple[Row, str]], backwards: bool = False) -> list[float]:
        """That each text follows from its row's source, or the source from it."""
        pairs = [(text, row.source) if backwards else (row.source, text) for row, text in asked]
        in_english = [row.language == ENGLISH for row, _ in asked]
        found = {
            english: iter(referee.entailed([pair for pair, it in zip(pairs, in_english, strict=True) if it == english]))
            for english, referee in self._referees.items()
        }
        return [next(found[english]) for english in in_english]
