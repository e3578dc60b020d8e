"""How often a Mu-SHROOM question finds its page, among all the saved pages. Usage: [fit|held_out]

Languages share topics, so rows are split by the Wikidata item of their page.
"""

import json
import sys

import bm25s
from fever_data import SHARED
from mushroom_data import ARCHIVES, page_of, topics
from reporting import share

from factspan.tasks.datasets.fever import is_fit_page
from factspan.tasks.retrieval.corpus import Corpus
from factspan.tasks.retrieval.ranking import Ranker
from factspan.tasks.retrieval.terms import terms
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake


def questions(saved: dict[tuple[str, str], str], part: str) -> list[tuple[str, tuple[str, str]]]:
    langs = {lang for lang, _ in saved}
    files = sorted((SHARED / "mushroom" / "val").iterdir())
    rows = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    asked = [(row["model_input"], page_of(row["wikipedia_url"])) for row in rows if row["lang"].lower() in langs]
    return [(text, page) for text, page in asked if page in saved and is_fit_page(saved[page]) == (part == "fit")]


def by_titles(pages: list[tuple[str, str]], text: str, lang: str | None) -> list[tuple[str, str]]:
    """Given a language, the baseline has factspan's stemming too."""
    pages = [page for page in pages if lang in (None, page[0])]
    model = bm25s.BM25()
    model.index([terms(title, lang or "") for _, title in pages], show_progress=False)
    found, _ = model.retrieve([terms(text, lang or "")], k=min(2, len(pages)), show_progress=False)
    return [pages[place] for place in found[0]]


def main() -> None:
    saved, corpus = topics(), Corpus(Home.open(), "mushroom")
    asked, load, snapshot = questions(saved, "".join(sys.argv[1:])), corpus.add(ARCHIVES), corpus.snapshot()
    ranker = Ranker(Lake(corpus.home), is_english=False)
    print(f"{len(asked)} questions, {load.page_count} pages. The gold page is in the top 2:")
    for setting, langs in {
        "question alone": [snapshot.language_of(text) for text, _ in asked],
        "language given": [lang for _, (lang, _) in asked],
    }.items():
        searches = [(text, snapshot.indexes[lang]) for (text, _), lang in zip(asked, langs, strict=True)]
        ours = [
            gold in [(lang, hit.passage.title) for hit in hits[:2]]
            for (_, gold), lang, hits in zip(asked, langs, ranker.pages(searches), strict=True)
        ]
        is_given = setting == "language given"
        titles = [gold in by_titles(list(saved), text, gold[0] if is_given else None) for text, gold in asked]
        print(f"{setting}: factspan {share(ours)}, BM25 on titles {share(titles)}")


if __name__ == "__main__":
    main()
