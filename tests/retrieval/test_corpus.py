"""Loading, versions and removal."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import Mock

import duckdb
import pytest
from builders import jsonl
from hypothesis import given, settings
from hypothesis import strategies as st

from factspan.api import InputError
from factspan.tasks.retrieval import loading, snapshots, store
from factspan.tasks.retrieval.change import was_cut_short
from factspan.tasks.retrieval.corpus import Corpus
from factspan.warehouse.home import Home


def pages(folder, **lines):
    return [jsonl(folder / "pages.jsonl", [{"id": title, "lines": text} for title, text in lines.items()])]


def found(snapshot, query, lang="en"):
    matches = snapshot.indexes[lang].search(query, 1000) if snapshot else []
    return [(match.passage.title, match.passage.position, match.passage.text) for match in matches]


@pytest.fixture
def corpus(home):
    return Corpus(home)


@pytest.fixture
def parsed(monkeypatch):
    """The number of pages in each batch that was parsed."""
    counts, parse = [], loading._parsed
    monkeypatch.setattr(loading, "_parsed", lambda drafts: counts.append(len(drafts)) or parse(drafts))
    return counts


def test_loading_again_changes_nothing_and_a_new_revision_replaces_the_page(corpus, tmp_path, parsed):
    first = corpus.add(pages(tmp_path, Oslo="0\tIt is cold .\n1\tIt is old .", Rome="0\tIt is warm ."))
    before, stored = corpus.snapshot(), (corpus.folder / "corpus.duckdb").read_bytes()
    again = corpus.add(pages(tmp_path, Oslo="0\tIt is cold .\n1\tIt is old ."))
    assert (again.changed_count, again.snapshot, parsed) == (0, first.snapshot, [2])
    assert (corpus.folder / "corpus.duckdb").read_bytes() == stored

    changed = corpus.add(pages(tmp_path, Oslo="0\tIt is mild ."))
    assert (changed.changed_count, changed.page_count, changed.passage_count) == (1, 2, 2)
    assert found(corpus.snapshot(), "Oslo") == [("Oslo", 0, "It is mild.")]
    assert len(found(before, "Oslo")) == 2


@settings(max_examples=8)
@given(st.lists(st.dictionaries(st.sampled_from("ABC"), st.sampled_from(["x", "y", None]), min_size=1), max_size=5))
def test_every_snapshot_reads_as_it_did_even_without_its_index(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("steps")
    corpus, held, history = Corpus(Home.open(folder)), {}, {}
    for step in steps:
        if added := {title: f"0\tpage {word}" for title, word in step.items() if word}:
            held |= {title: text[2:] for title, text in added.items()}
            history[corpus.add(pages(folder, **added)).snapshot] = dict(held)
        if gone := [title for title, word in step.items() if not word and held.pop(title, None)]:
            history[corpus.remove(gone).snapshot] = dict(held)
    for _ in range(2):
        for snapshot, expected in [*history.items(), (None, held)]:
            results = found(Corpus(corpus.home, at=snapshot).snapshot(), "page")
            assert sorted((title, text) for title, _, text in results) == sorted(expected.items())
        shutil.rmtree(corpus.folder / "indexes", ignore_errors=True)


def test_a_bad_line_loads_nothing(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_BATCH_PAGES", 1)
    corpus.add(pages(tmp_path, Oslo="0\tIt is cold ."))
    bad = jsonl(tmp_path / "bad.jsonl", [{"id": "Rome", "lines": "0\tIt is warm ."}, {"id": "Bern"}])
    with pytest.raises(InputError, match="line 2: `lines` is missing"):
        corpus.add([bad])
    corpus.add(pages(tmp_path, Oslo="0\tIt is mild ."))
    with duckdb.connect(corpus.folder / "corpus.duckdb") as connection:
        assert connection.sql("select title, source from pages").fetchall() == [("Oslo", "pages.jsonl")]


def test_a_cut_off_archive_keeps_the_pages_before_the_cut_and_resumes(corpus, shared, tmp_path, parsed):
    [whole] = (shared / "data/wikipedia/dumps").glob("enwiki-latest*")
    (tmp_path / whole.name).write_bytes(whole.read_bytes()[:400_000])
    with pytest.raises(InputError, match=r"cut off or damaged.*The pages before that are loaded"):
        corpus.add([tmp_path / whole.name])
    assert found(corpus.snapshot(), "anarchism")[0][0] == "Anarchism"
    corpus.add([whole])
    # The dump has 206 pages, and one is outside the articles.
    assert parsed[0] > 0
    assert sum(parsed) == 205


def test_a_cut_off_copy_of_a_users_rows_takes_none_away(corpus, tmp_path):
    file = jsonl(tmp_path / "rows.jsonl", [{"text": f"Rule {number}."} for number in range(3)])
    corpus.add([file])
    file.write_bytes(file.read_bytes()[:-5])
    with pytest.raises(InputError, match="cut off"):
        corpus.add([file])
    assert len(found(corpus.snapshot(), "rule")) == 3


LOADER = """
import sys
from factspan.api import add_pages
from factspan.tasks.retrieval import index, loading, snapshots, store
loading._BATCH_PAGES = snapshots._PART_PASSAGES = 10
snapshots._PARTS_PER_COMMIT = 1
owner, name = {"reading": (store.Store, "keep"), "indexing": (index.Writer, "commit")}[sys.argv[2]]
step = getattr(owner, name)
setattr(owner, name, lambda *given: (step(*given), print(flush=True), input()))
add_pages(sys.argv[1])
"""


@contextmanager
def paused_load(file, stage):
    command = [sys.executable, "-c", LOADER, file, stage]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield
        process.kill()


@pytest.mark.parametrize(("stage", "left_to_parse"), [("reading", [20]), ("indexing", [])])
def test_searching_goes_on_during_a_load_and_a_killed_load_resumes(
    corpus, tmp_path, parsed, caplog, monkeypatch, stage, left_to_parse
):
    corpus.add(pages(tmp_path, Oslo="0\tA town .", Town0="0\tAn old text ."))
    [file] = pages(tmp_path, **{f"Town{number}": "0\tA town ." for number in range(30)})
    with paused_load(file, stage):
        assert found(corpus.snapshot(), "town") == [("Oslo", 0, "A town.")]
        assert corpus.query("select count(*) from pages where title = 'Oslo'").rows == [(1,)]
        corpus.warn_if_unfinished()
        assert not caplog.messages
    corpus.warn_if_unfinished()
    assert "did not finish" in caplog.text

    parsed.clear()
    indexed, add = [], snapshots.Writer.add
    monkeypatch.setattr(snapshots.Writer, "add", lambda *given: indexed.append(given[2]) or add(*given))
    load = corpus.add([file])
    assert (load.changed_count, load.removed_count, len(found(corpus.snapshot(), "town text"))) == (30, 1, 31)
    assert parsed == left_to_parse
    assert (len(indexed) < 30) == (stage == "indexing")


def test_a_removal_that_was_cut_short_is_finished_by_the_next_command(corpus, tmp_path, monkeypatch):
    corpus.add(pages(tmp_path, Oslo="0\tIt is cold .", Rome="0\tIt is warm ."))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(snapshots.Writer, "finish", Mock(side_effect=KeyboardInterrupt))
        corpus.remove(["Oslo"])
    assert was_cut_short(corpus.folder)
    with pytest.raises(InputError, match="nothing by the name"):
        corpus.remove(["Oslo"])
    assert not found(corpus.snapshot(), "cold")


def test_a_client_that_holds_the_file_is_named_and_does_not_stop_searches(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_CLIENT_SECONDS", 0)
    corpus.add(pages(tmp_path, Oslo="0\tIt is cold ."))
    code = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", code, corpus.folder / "corpus.duckdb"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:
        client.stdout.readline()
        assert found(corpus.snapshot(), "cold")
        with pytest.raises(InputError, match="Close any client"):
            corpus.add(pages(tmp_path, Rome="0\tIt is warm ."))


def test_removal_is_all_or_nothing_and_pruning_deletes_the_text(corpus, tmp_path):
    first = corpus.add(pages(tmp_path, Oslo="0\tThe password is quince .", Rome="0\tIt is warm ."))
    with pytest.raises(InputError, match="nothing by the name 'Bern'"):
        corpus.remove(["Rome", "Bern"])
    assert corpus.remove(["Oslo"]).page_count == 1
    assert not found(corpus.snapshot(), "quince")
    assert found(Corpus(corpus.home, at=first.snapshot).snapshot(), "quince")

    assert corpus.prune() == 2
    assert corpus.query("select text from history.passages").rows == [("It is warm.",)]
    assert not any(b"quinc" in file.read_bytes() for file in (corpus.folder / "indexes").rglob("*") if file.is_file())
    with pytest.raises(InputError, match="has no snapshot"):
        Corpus(corpus.home, at=first.snapshot).snapshot()
    assert corpus.remove(sources=["pages.jsonl"]).page_count == 0
    assert corpus.snapshot() is None


def test_corpora_and_languages_are_kept_apart(home, tmp_path):
    Corpus(home, "other").add(pages(tmp_path, Oslo="0\tIt is cold ."))
    assert Corpus(home).snapshot() is None
    Corpus(home, "other").add(pages(tmp_path, Oslo="0\tEs ist kalt ."), lang="de")
    assert found(Corpus(home, "other").snapshot(), "Oslo") == [("Oslo", 0, "It is cold.")]
    assert found(Corpus(home, "other").snapshot(), "Oslo", "de") == [("Oslo", 0, "Es ist kalt.")]
    with pytest.raises(InputError, match="cannot name a corpus"):
        Corpus(home, "../other")


def test_a_corpus_of_format_1_opens_whole_under_its_old_snapshot(tmp_path):
    # The tables, the revision and the snapshot are those that format 1 wrote for this page.
    revision, snapshot = "0b445b205d0c7112d73150cb666eb5fe", "fd6c020bb82410cb49130461b9863af3"
    folder = tmp_path / "old/corpora/default"
    (folder / "indexes" / snapshot).mkdir(parents=True)
    (folder / "index").symlink_to(f"indexes/{snapshot}")
    (tmp_path / "old/format.json").write_text('{"format_version": 1}')
    with duckdb.connect(folder / "corpus.duckdb") as old:
        old.execute("create table pages as select 'Oslo' title, 'en' lang, ? revision, 'a.jsonl' source", [revision])
        old.execute("create table passages as select 'Oslo' title, 'en' lang, 3 as position, 'It is cold.' as text")

    corpus = Corpus(Home.open(tmp_path / "old"))
    assert json.loads((tmp_path / "old/format.json").read_text()) == {"format_version": 3}
    assert (corpus.snapshot().id, found(corpus.snapshot(), "cold")) == (snapshot, [("Oslo", 3, "It is cold.")])
    assert corpus.query("select revision, source from pages").rows == [(revision, "a.jsonl")]
    assert corpus.add(pages(tmp_path, Oslo="3\tIt is cold .")).changed_count == 0
