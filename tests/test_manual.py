"""The manual's commands work as written, on model-written files that have the names it uses."""

import bz2
import csv
import json
import re
import shlex
import shutil
from argparse import _SubParsersAction
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
import wiki_server
from builders import SAMPLE, jsonl, lacking, model_folder
from manual import ELSEWHERE, PAGES, ROOT, blocks, run_page

from factspan import api
from factspan.cli.examples import EXAMPLES
from factspan.cli.main import _parser, main

NAMES = ["Ann", "Bodil", "Cyrus", "Dora", "Emil", "Frida", "Gustav", "Hedda", "Ivar", "Jon", "Kari", "Lars"]
SOURCE = "The shop opens at nine."
ANSWERS = [
    {"id": "a1", "text": "The shop opens at ten.", "source": SOURCE, "hard_labels": [[18, 21]], "lang": "en"},
    {"id": "a2", "text": SOURCE, "source": SOURCE, "hard_labels": [], "lang": "en"},
]


def table(name, records):
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows([records[0], *(record.values() for record in records)])


def claim(number, text, label, page):
    return {"id": number, "claim": text, "label": label, "evidence": [[[0, 0, page, 0]]]}


def write_files():
    jsonl(Path("answers.jsonl"), ANSWERS)
    chunks = json.dumps([{"text": SOURCE}])
    more = [{"answer": it["text"], "chunks": chunks, "is_wrong": bool(it["hard_labels"])} for it in ANSWERS]
    table("answers.csv", [it | extra for it, extra in zip(ANSWERS, more, strict=True)])
    for name in ("docs", "handbook", "wiki-pages"):
        Path(name).mkdir()
        Path(name, "canal.md").write_text("# Canals\n\nThe Suez Canal opened in 1869.")
    shutil.copy(SAMPLE / "claims.jsonl", "paper_dev.jsonl")
    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    for day in {yesterday, *(date(2026, 12, number) for number in (29, 30, 31))}:
        Path(f"logs/{day}").mkdir(parents=True)
        logged = [it | {"model": "m", "prompt_version": it["id"], "question_id": 1} for it in ANSWERS]
        jsonl(Path(f"logs/{day}/app.jsonl"), logged)


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """One that has run the sample is copied for each page."""
    return tmp_path_factory.mktemp("stores")


@pytest.fixture
def folder(tmp_path, monkeypatch, stores, home, script, server):
    monkeypatch.chdir(tmp_path)
    write_files()
    if (stores / "sample").exists():
        shutil.copytree(stores / "sample", home.root, symlinks=True, dirs_exist_ok=True)
    else:
        assert main(["run"]) == 0
        shutil.copytree(home.root, stores / "sample", symlinks=True)
    return tmp_path


def prepare_commands(request):
    shutil.copy(request.getfixturevalue("shared") / "data/fever/paper_dev.jsonl", "paper_dev.jsonl")


def prepare_corpus(request):
    if not wiki_server.is_installed():
        lacking("MediaWiki: run scripts/install-mediawiki")
    pages = {"Suez Canal": "It opened in 1869.", "Kiel Canal": "It is in Germany.", "Canals in Egypt": "Many."}
    Path("wiki").mkdir()
    wiki = (running := wiki_server.running(Path("wiki").absolute(), pages)).__enter__()
    request.addfinalizer(lambda: running.__exit__(None, None, None))
    request.getfixturevalue("monkeypatch").setenv("FACTSPAN_WIKIPEDIA_URL", f"http://{wiki.host}/api.php")
    page = "<page><title>Nile</title><ns>0</ns><revision><id>1</id><text>It is a river.</text></revision></page>"
    Path("enwiki-latest-pages-articles.xml.bz2").write_bytes(bz2.compress(f"<mediawiki>{page}</mediawiki>".encode()))
    jsonl(Path("texts.jsonl"), [{"text": "The Kiel Canal is in Norway."}])


def prepare_nightly(_):
    [text] = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/nightly.md").read_text())
    Path("support-bot.yaml").write_text(text.replace("size: 200", "size: 2").replace("Europe/Oslo", "UTC"))
    api.add_pages([SAMPLE / "pages.jsonl"])


def prepare_spans(_):
    texts = [(name, f"{name} sells 2 teas.", f"{name} sells {count} teas.") for name in NAMES for count in (2, 40)]
    labelled = [
        {"text": text, "source": source, "group": name, "hard_labels": [[0, len(text)]] * (text != source)}
        for name, source, text in texts
    ]
    jsonl(Path("labelled.jsonl"), labelled)


def prepare_lucifer(request):
    prepare_commands(request)

    def fill_in(line):
        if "review export" in line:
            with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
                sheet = [*csv.DictReader(file)]
            for name in ("first.csv", "second.csv"):
                table(name, [row | {"combination": ("TF", "FT")[number % 2]} for number, row in enumerate(sheet)])

    return fill_in


def prepare_hallucigen(request):
    def write(_, prompt):
        name, year = re.findall("|".join(NAMES), prompt)[-1], re.findall(r"19\d\d", prompt)[-1]
        if "German" in prompt:
            return f"{name} kaufte die Mühle im Jahr {year}."
        return f"In {year}, the mill was bought by {name}."

    request.getfixturevalue("script").reply = write
    sentences = {name: f"{name} bought the mill in {1950 + number}." for number, name in enumerate(NAMES)}
    jsonl(
        Path("paper_dev.jsonl"), [claim(n, text, "SUPPORTS", name) for n, (name, text) in enumerate(sentences.items())]
    )
    table("mine.csv", [{"source": text} for text in sentences.values()])
    model_folder(Path(), "my-model")
    table("trial_en.csv", [{"id": 1, "source": SOURCE, "hyp1": ANSWERS[0]["text"], "hyp2": SOURCE, "label": "hyp1"}])


@pytest.mark.models
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.stem)
def test_the_blocks_of_a_page_run_in_order(page, folder, request, monkeypatch):
    after = globals().get(f"prepare_{page.stem}", lambda _: None)(request)
    run_page(page, monkeypatch, after or (lambda line: None))


def commands(parser):
    yield parser
    for action in parser._actions:
        for inner in action.choices.values() if isinstance(action, _SubParsersAction) else ():
            yield from commands(inner)


def test_each_command_has_an_example_and_each_example_parses():
    for command in commands(_parser()):
        assert re.search(rf"\nexamples?:\n  {command.prog}\b", command.format_help())
    for line in EXAMPLES:
        assert _parser().parse_args(shlex.split(line.partition(" > ")[0])[1:]).command


def test_what_the_manual_names_in_passing_is_there():
    options = {it.prog: set(it._option_string_actions) for it in commands(_parser())}
    for page in PAGES:
        text = page.read_text()
        for line in re.findall(r"`(factspan [a-z][^`]*)`", text):
            name = max((it for it in options if f"{line} ".startswith(f"{it} ")), key=len)
            assert name != "factspan" and set(re.findall(r" (--[\w-]+)", line)) <= options[name], line
        for path in re.findall(r"\b((?:benchmarks|scripts|sql|tests|tasks)/[\w/.-]*[a-z/])[ `]", text):
            assert "NAME" in path or (ROOT / path).exists(), path
        for file, place in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / file if file else page
            assert target.exists(), file
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if place else [""]
            assert place in {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}, (page, place)
    assert all((ROOT / test).exists() for test in ELSEWHERE.values())
