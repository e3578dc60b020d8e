"""Loads and searches synthetic passages, beside bm25s. Usage: PASSAGES [SEED]

Each side runs in a process of its own, whose peak resident memory is printed with mapped index files included.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

PAGE_PASSAGES, QUERIES, TOP = 25, 1000, 10


def write(folder: Path, count: int, seed: int) -> None:
    """Words are drawn by their frequency in English, from spaCy's table. A query is a title and words of a passage."""
    from factspan.tasks.english import table

    logs = {word: log for word, log in table("lexeme_prob").items() if word.isalpha() and word.islower()}
    words, bounds = np.array(list(logs), object), np.exp(list(logs.values())).cumsum()
    random, queries, pages = np.random.default_rng(seed), [], count // PAGE_PASSAGES
    asked = set(random.choice(pages, QUERIES, replace=False))
    with (folder / "pages.jsonl").open("w") as file:
        for page in range(pages):
            lengths = random.integers(8, 37, PAGE_PASSAGES)
            drawn = words[bounds.searchsorted(random.random(lengths.sum() + 3) * bounds[-1])]
            *passages, noise = np.split(drawn, lengths.cumsum())
            title = " ".join(words[random.integers(1000, 50_000, 2)]).title()
            lines = "\n".join(f"{place}\t{' '.join(its)} ." for place, its in enumerate(passages))
            print(json.dumps({"id": title, "lines": lines}), file=file)
            if page in asked:
                place = int(random.integers(PAGE_PASSAGES))
                text = " ".join([title, *random.permutation(passages[place])[:7], *noise])
                queries.append({"text": text, "title": title, "place": place, "row": page * PAGE_PASSAGES + place})
    (folder / "queries.json").write_text(json.dumps(queries))


def report(name: str, started: float, found: list[bool]) -> None:
    print(f"  {name}: {len(found) / (time.perf_counter() - started):.1f} queries a second, recall {np.mean(found):.3f}")


def search(folder: Path, rerank: str) -> None:
    from factspan import api

    searcher, queries = api.load_searcher(), json.loads((folder / "queries.json").read_text())
    options = {"limit": TOP, "rerank": rerank == "reranked"}
    searcher.search("Load all the models first.", **options)
    started, found = time.perf_counter(), []
    for query in queries[: 200 if options["rerank"] else None]:
        results = searcher.search(query["text"], **options)
        found.append((query["title"], query["place"]) in [(it.title, it.position) for it in results])
    report(rerank, started, found)


def peer(folder: Path) -> None:
    import bm25s

    queries = json.loads((folder / "queries.json").read_text())
    with (folder / "pages.jsonl").open() as file:
        pages = map(json.loads, file)
        texts = [f"{it['id']} {line.split(maxsplit=1)[1]}" for it in pages for line in it["lines"].split("\n")]
    started, model = time.perf_counter(), bm25s.BM25()
    model.index(bm25s.tokenize(texts, show_progress=False), show_progress=False)
    print(f"  indexed in {time.perf_counter() - started:.0f} s")
    for model.backend in ("numpy", "numba"):
        if model.backend == "numba":
            model.activate_numba_scorer()
        model.retrieve(bm25s.tokenize("Compile it first.", show_progress=False), k=TOP, show_progress=False)
        started = time.perf_counter()
        tokens = bm25s.tokenize([query["text"] for query in queries], show_progress=False)
        rows, _ = model.retrieve(tokens, k=TOP, show_progress=False)
        report(model.backend, started, [query["row"] in its for query, its in zip(queries, rows, strict=True)])


def measure(name: str, *arguments: object) -> None:
    print(name, flush=True)
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([*map(str, arguments)]).pid, 0)
    if status:
        sys.exit(f"{name} failed")
    print(f"  {time.perf_counter() - started:.1f} s in all, {usage.ru_maxrss * 1024 / 1e9:.2f} GB", flush=True)


def main(count: int, seed: int = 7) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, again = Path(scratch), (sys.executable, __file__)
        add = (Path(sys.executable).with_name("factspan"), "corpus", "add")
        os.environ["FACTSPAN_HOME"] = str(folder / "home")
        subprocess.run([*again, "write", folder, str(count), str(seed)], check=True)
        measure("factspan corpus add", *add, folder / "pages.jsonl")
        disk = sum(file.lstat().st_size for file in (folder / "home").rglob("*"))
        print(f"  {disk / 1e9:.2f} GB on disk")
        measure("the same file again", *add, folder / "pages.jsonl")
        (folder / "one.txt").write_text("One more page.")
        measure("one more page", *add, folder / "one.txt")
        for rerank in ("BM25", "reranked"):
            measure("factspan search", *again, "search", folder, rerank)
        measure("bm25s", *again, "peer", folder)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", folder, count, seed]:
            write(Path(folder), int(count), int(seed))
        case ["search", folder, rerank]:
            search(Path(folder), rerank)
        case ["peer", folder]:
            peer(Path(folder))
        case numbers:
            main(*map(int, numbers))
