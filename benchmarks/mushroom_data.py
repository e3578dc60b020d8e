"""Mu-SHROOM's validation rows in each setting, and the other texts that the tagger is trained on.

python benchmarks/mushroom_data.py > rows.jsonl writes its training rows, and fills the corpus `tagger` that they need.
"""

import csv
import json
import random
import re
import tarfile
from collections import defaultdict
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from fever_data import CLAIMS, FOLDER, SHARED

from factspan.tasks.datasets.fever import decidable, on_pages, read_claims
from factspan.tasks.retrieval.corpus import Corpus
from factspan.warehouse.home import Home

MUSHROOM = SHARED / "mushroom"
ARCHIVES = sorted((MUSHROOM / "pages").iterdir())
PAGE_LANGUAGES = [path.name[:2] for path in ARCHIVES]
_SLOT = re.compile(r"\[([^|]*)\|([^]]*)\]")


def corpus() -> Corpus:
    """The saved pages, which are not in English, and FEVER's, which are."""
    both = Corpus(Home.open(), "tagger")
    if not both.snapshot():
        both.add([*ARCHIVES, FOLDER / "wiki-subset.jsonl"])
    return both


def page_of(address: str) -> tuple[str, str]:
    lang, title = re.match(r"https?://([\w-]+)\.(?:m\.)?wikipedia\.org/[\w-]+/([^#]*)", address).groups()
    return lang, unquote(title).replace("_", " ")


@cache
def topics(linked: bool = False) -> dict[tuple[str, str], str]:
    """Each saved page's Wikidata item. With `linked`, also that of its versions in other languages."""
    found, others = {}, {}
    for path in ARCHIVES:
        with tarfile.open(path) as archive:
            for html in (archive.extractfile(member).read().decode() for member in archive if member.isfile()):
                page = page_of(re.search(r'rel="canonical" href="([^"]*)"', html)[1])
                item = re.search(r'"wgWikibaseItemId":"(\w+)"', html)
                found[page] = item[1] if item else page[1]
                for address in re.findall(r'interwiki-(?:en|ar|zh) [^>]*><a href="([^"]*)"', html):
                    others[page_of(unescape(address))] = found[page]
    return others | found if linked else found


def _lines(pattern: str) -> list[dict]:
    files = sorted(MUSHROOM.glob(pattern))
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]


@cache
def bare() -> list[dict]:
    """With no evidence. `group` is the topic, whatever the language."""
    return [
        {
            "id": row["id"],
            "text": row["model_output_text"],
            "lang": row["lang"].lower(),
            "question": row["model_input"],
            "hard_labels": row["hard_labels"],
            "soft_labels": row["soft_labels"],
            "group": topics(linked=True).get(page := page_of(row["wikipedia_url"]), page[1]),
        }
        for row in _lines("val/*.jsonl")
    ]


def with_references() -> list[dict]:
    references = {row["id"]: row["context"] for row in _lines("references/*.jsonl")}
    return [{**row, "reference": references[row["id"]]} for row in bare()]


def with_pages() -> list[dict]:
    """These find their evidence in `corpus()`."""
    return [row for row in bare() if row["lang"] in PAGE_LANGUAGES]


def with_messi(column: str) -> list[dict]:
    """In English: `Contexto` is the Wikipedia text that MeSSI retrieved, and `Respuesta GPT` its LLM's answer."""
    with (MUSHROOM / "references" / "en-val.messi-wikipedia.csv").open(encoding="utf-8", newline="") as file:
        texts = {row["Pregunta"].strip(): row[column] for row in csv.DictReader(file)}
    return [{**row, "reference": texts[row["question"].strip()]} for row in bare() if row["lang"] == "en"]


def answers(rows: list[dict]) -> list[dict]:
    """Model-written answers to the questions of these rows: a correct one, and the same with one fact changed."""
    lines = Path(__file__).with_name("answers.model-written.tsv").read_text(encoding="utf-8").splitlines()[1:]
    written, found = dict(line.split("\t") for line in lines), []
    for row in [row for row in rows if row["id"] in written]:
        before, right, wrong, after = _SLOT.split(written[row["id"]])
        for name, said, labels in (("right", right, []), ("wrong", wrong, [[len(before), len(before + wrong)]])):
            changes = {"id": f"{row['id']}-{name}", "text": before + said + after, "hard_labels": labels}
            found.append({**row, **changes, "soft_labels": None})
    return found


def fever(pages: str, size: int, joined: int = 1) -> list[dict]:
    """Half are true. In the others, one of the `joined` claims about a page is refuted."""
    claims, chance = on_pages(decidable(read_claims(CLAIMS)), pages), random.Random(joined)
    chance.shuffle(claims)
    true_ones, rows = defaultdict(list), {True: [], False: []}
    for claim in claims:
        true_ones[claim.page] += [claim.text] * (claim.label == "SUPPORTS")
    for claim in claims:
        if len(others := [text for text in true_ones[claim.page] if text != claim.text]) >= joined - 1:
            text = " ".join(chance.sample([claim.text, *chance.sample(others, joined - 1)], joined))
            row = {"id": f"fever-{joined}-{claim.id}", "text": text, "lang": "en", "group": claim.page}
            rows[claim.label == "REFUTES"].append({**row, "hallucinated": claim.label == "REFUTES"})
    return rows[True][: size // 2] + rows[False][: size // 2]


def training_rows() -> list[dict]:
    sets = {
        "reference": with_references() + answers(with_references()),
        "pages": with_pages() + answers(with_pages()),
        "fever": fever("fit", 600) + fever("fit", 120, joined=4),
    }
    return [{**row, "id": f"{name}:{row['id']}"} for name, rows in sets.items() for row in rows]


if __name__ == "__main__":
    corpus()
    print(*map(json.dumps, training_rows()), sep="\n")
