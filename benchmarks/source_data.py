"""Labelled texts with a source, on which the `evidence` detector is measured."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from fever_data import SHARED
from public_data import Split, read_jsonl, read_mtrag, read_ragtruth

from factspan.tasks.datasets.fever import is_fit_page
from factspan.tasks.datasets.hallucigen.edits import Edit, Names, edits_of
from factspan.tasks.datasets.hallucigen.files import read_pairs
from factspan.tasks.items import Item
from factspan.tasks.verdicts import Span

MEMERAG_LANGUAGES = ("de", "es", "fr", "hi")
EDIT_KINDS = {"number": ("number", "date"), "name": ("named entity",), "negation": ("negation",)}
EXACT_CHECK_KINDS = ("arithmetic and units", "numeric reasoning", "citations and code", "invented API in a code block")


@dataclass(frozen=True)
class LabelledItem:
    item: Item
    hallucinated: bool
    group: str
    """Rows with one `group` share a source, and are resampled together."""
    subset: str = ""
    spans: tuple[Span, ...] = ()
    peer_scores: dict[str, float] = field(default_factory=dict)
    """Other detectors' probabilities that the text is faithful."""


def load_ragtruth(split: Split) -> list[LabelledItem]:
    return [
        LabelledItem(
            response.item,
            bool(response.labels),
            response.source_id,
            response.task,
            tuple(Span(label["start"], label["end"]) for label in response.labels),
        )
        for response in read_ragtruth(split)
    ]


def load_mtrag() -> list[LabelledItem]:
    """The reference answers of the conversations that were not fitted on. All are faithful."""
    return [LabelledItem(item, False, row["conversation_id"]) for item, row in read_mtrag(is_fit=False)]


def load_memerag(by_sentence: bool) -> list[LabelledItem]:
    """Each answer, or each of its sentences alone. One that annotators could not decide is left out."""
    rows = []
    for language in MEMERAG_LANGUAGES:
        for row in read_jsonl(f"memerag/{language}.jsonl.gz"):
            group, source = f"{language}-{row['query_id']}", tuple(context["text"] for context in row["context"])
            for index, part in enumerate([[entry] for entry in row["answer"]] if by_sentence else [row["answer"]]):
                labels = {entry["factuality"] for entry in part}
                if "Not Supported" in labels or labels == {"Supported"}:
                    text = " ".join(entry["sentence"] for entry in part)
                    item = Item(f"{group}-{index}", text, question=row["query"], source=source)
                    rows.append(LabelledItem(item, "Not Supported" in labels, group, language))
    return rows


def load_summedits() -> list[LabelledItem]:
    return [
        LabelledItem(Item(row["id"], row["summary"], source=(row["doc"],)), not row["label"], row["doc"])
        for row in read_jsonl("summedits/evaluation.jsonl.gz")
    ]


def load_qags(name: str, is_fit: bool = False) -> list[LabelledItem]:
    """A row for each sentence. It is hallucinated when fewer than two of its three votes say that it is supported."""
    return [
        LabelledItem(
            Item(f"{name}-{row_index}-{index}", entry["sentence"], source=(row["article"],)),
            sum(vote["response"] == "yes" for vote in entry["responses"]) < 2,
            row["article"],
        )
        for row_index, row in enumerate(read_jsonl(f"qags/mturk_{name}.jsonl"))
        if is_fit_page(row["article"]) == is_fit
        for index, entry in enumerate(row["summary_sentences"])
    ]


def load_faithbench(is_fit: bool = False) -> list[LabelledItem]:
    return [
        LabelledItem(
            Item(f"{path.stem}-{row['sample_id']}", row["summary"], source=(row["source"],)),
            any(label.startswith("Unwanted") for annotation in row["annotations"] for label in annotation["label"]),
            row["source"],
            peer_scores={
                name: score for name, score in row["metadata"].items() if name not in ("summarizer", "raw_sample_id")
            },
        )
        for path in sorted((SHARED / "faithbench").glob("*.json"))
        for row in json.loads(path.read_bytes())["samples"]
        if is_fit_page(row["source"]) == is_fit
    ]


def load_shroom() -> list[LabelledItem]:
    return [
        LabelledItem(Item(row.id, row.hypotheses[0], source=(row.source,)), row.wrong[0], row.source, row.type)
        for row in read_pairs(sorted((SHARED / "shroom2024").glob("*.json")))
        if row.type in ("paraphrase", "translation")
    ]


def load_edits(split: Split) -> list[LabelledItem]:
    """Faithful RAGTruth answers with one number, name or negation changed by the rules that build HalluciGen pairs."""
    faithful = [row for row in load_ragtruth(split) if not row.hallucinated]
    names, rows = Names(row.item.text for row in faithful), []
    for index, row in enumerate(faithful):
        subset, kinds = list(EDIT_KINDS.items())[index % len(EDIT_KINDS)]
        text, source = row.item.text, " ".join(row.item.source)
        edits = [edit for kind in kinds for edit in edits_of(kind, text, "en", source, names)]
        if edit := next((edit for edit in edits if _changes_fact(edit, text, source, subset)), None):
            edited, span = edit.on(text)
            item = replace(row.item, id=f"{row.item.id}-edited", text=edited)
            rows.append(LabelledItem(item, True, row.group, subset, (span,)))
    return rows


def _changes_fact(edit: Edit, text: str, source: str, subset: str) -> bool:
    """Leave out lead-ins, list numbers, citations, word counts, values that the source lacks, and "without"."""
    old = text[edit.start : edit.end]
    if re.match(r"[^.\n]*:\s*\n", text[edit.end :]):
        return False
    if subset == "negation":
        return not old.lower().startswith("with")
    is_numbering = re.search(r"(?i)(?:^|\n) *$|(?:passages?|step)[\d, &and]*$", text[: edit.start]) is not None
    return not is_numbering and not text.startswith(" words", edit.end) and old in source


def load_cases() -> list[LabelledItem]:
    """Model-written answers of support bots and agents."""
    rows = []
    for row in read_jsonl("../cases/answers.jsonl"):
        source = (row["source"],) if isinstance(row["source"], str) else tuple(row["source"])
        item = Item(row["id"], row["text"], row.get("lang", "en"), row.get("question"), source)
        subset = "arithmetic, links and code" if row["kind"] in EXACT_CHECK_KINDS else "other"
        rows.append(LabelledItem(item, row["expected_hallucinated"], row["id"], subset))
    return rows


def sample_rows(rows: list[LabelledItem], count: int | None) -> list[LabelledItem]:
    """Return `count` random rows, or all for None. A smaller sample is part of each larger one."""
    return random.Random(0).sample(rows, len(rows))[:count]


LOADERS: dict[str, Callable[[], list[LabelledItem]]] = {
    "ragtruth": partial(load_ragtruth, "test"),
    "mtrag": load_mtrag,
    "memerag": partial(load_memerag, by_sentence=False),
    "memerag-sentences": partial(load_memerag, by_sentence=True),
    "summedits": load_summedits,
    "qags-cnndm": partial(load_qags, "cnndm"),
    "qags-xsum": partial(load_qags, "xsum"),
    "faithbench": load_faithbench,
    "shroom": load_shroom,
    "edits": partial(load_edits, "test"),
    "cases": load_cases,
}
