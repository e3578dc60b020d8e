"""Made-up logs, a loopback model and a detector that cost almost nothing, so that a night's time is factspan's own."""

import json
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import numpy as np
import yaml

from factspan.api import ClaimVerdict, Item, Verdict
from factspan.tasks.verdicts import Passage, Probabilities, Span

TESTS = Path(__file__).parents[1] / "tests"
FACTSPAN = str(Path(sys.executable).with_name("factspan"))

_LETTERS = np.random.default_rng(0).choice(list("eeettaaooiinnsshrdlcumwfgypb"), (20_000, 9))
_WORDS = np.array(["".join(letters[: 2 + number % 8]) for number, letters in enumerate(_LETTERS)])


class Claims:
    """Calls a sentence contradicted if it has the word "wrong", and gives the source's passages as evidence."""

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        return [self._verdict(item) for item in items]

    def _verdict(self, item: Item) -> Verdict:
        evidence = tuple(Passage("", number, text, "r") for number, text in enumerate(item.source or ()))
        claims, start = [], 0
        for sentence in item.text.split(". "):
            doubt = len(sentence) % 97 / 1000 + 0.9 * ("wrong" in sentence)
            finding, probs = "contradicted" if doubt > 0.5 else "supported", Probabilities(1 - doubt, doubt, 0)
            claims.append(ClaimVerdict(start, start + len(sentence), finding, probs, evidence))
            start += len(sentence) + 2
        hard = tuple(Span(claim.start, claim.end) for claim in claims if claim.verdict == "contradicted")
        score = max(claim.probs.contradicted for claim in claims)
        return Verdict(item.id, "ok", score, bool(hard), hard, (), tuple(claims))


def write_logs(folder: Path, day: date, count: int) -> None:
    """Answers of two sentences from ten models, each with a source of two passages. One in twenty is wrong."""
    random = np.random.default_rng(day.toordinal())
    words = _WORDS[(random.zipf(1.2, (count, 4, 14)) - 1) % len(_WORDS)]
    with (folder / f"{day}.jsonl").open("w") as file:
        for number, sentences in enumerate(words):
            first, second, *source = (" ".join(sentence).capitalize() + "." for sentence in sentences)
            text = f"{first} {second[:-1]}{' wrong' * (number % 200 < 10)}."
            row = {"id": number, "text": text, "source": source, "model": f"m{number % 10}", "topic": number // 2}
            file.write(json.dumps(row) + "\n")


def write_experiment(file: Path, data: dict, models: list[dict], **logs: object) -> str:
    content = {
        "name": "year",
        "data": data,
        "models": models,
        "prompts": ["fact", "v1"],
        "detectors": ["synthetic_nights:Claims"],
        "nightly": {"logs": {"path": "{date}.jsonl", "pair_on": "topic", **logs}},
    }
    file.write_text(yaml.safe_dump(content))
    return str(file)
