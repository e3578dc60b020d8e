import shutil
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from builders import client, publish, rows

from factspan import api
from factspan.api import Item
from factspan.cli.main import main
from factspan.warehouse.lake import Lake
from factspan.warehouse.publishing import publishing


def test_a_client_blocks_nothing_and_its_tables_are_carried_once_it_lets_go(home, lake):
    publish(lake)
    with client(home.warehouse, "create table notes as select 'mine' as note; create view seen as from notes"):
        assert rows("select count(*) from runs") == [(1,)]
        publish(lake)
        assert rows("select count(*) from runs") == [(2,)]
    publish(lake)
    publish(lake)
    assert rows("from seen") == [("mine",)]
    assert len(list((home.root / "versions").iterdir())) == 1


def test_a_build_that_fails_leaves_the_last_version(home, lake):
    publish(lake)
    with pytest.raises(ZeroDivisionError), publishing(lake):
        raise ZeroDivisionError
    assert rows("select count(*) from runs") == [(1,)]


def test_a_copy_of_the_file_stands_alone_with_its_version_and_comments(home, lake, tmp_path):
    publish(lake)
    shutil.copyfile(home.warehouse, tmp_path / "copy.duckdb")
    shutil.rmtree(home.root)
    with duckdb.connect(tmp_path / "copy.duckdb") as copy:
        assert copy.sql("select format_version from warehouse_info").fetchall() == [(3,)]
        comments = copy.sql(
            "select comment from duckdb_tables() union all select comment from duckdb_columns() where not internal"
        ).fetchall()
    assert len(comments) > 100
    assert all(comment for (comment,) in comments)


def test_queries_cannot_change_the_warehouse(lake):
    publish(lake)
    with pytest.raises(api.InputError, match="read-only"):
        api.query("delete from runs")


@pytest.mark.parametrize(
    "command",
    [
        *("run", "run nightly", "backfill nightly --from 2026-01-01 --to 2026-01-02", "schedule", "status", "compact"),
        *("rebuild", "forget x", "compare trial", "dictionary", "sql from runs", "corpus list"),
    ],
)
def test_a_store_from_a_later_release_is_refused_and_left_untouched(home, lake, command, capsys):
    def state():
        return {path: (path.lstat().st_mtime_ns, path.lstat().st_size) for path in [home.root, *home.root.rglob("*")]}

    lake.append("completions", [{"key": "a"}])
    (home.root / "format.json").write_text('{"format_version": 4}')
    before = state()
    assert main(command.split(" ", 1 if "sql" in command else -1)) == 2
    assert "has format version 4, and this factspan reads up to 3. Upgrade" in capsys.readouterr().err
    assert state() == before


def test_the_manuals_dictionary_is_the_warehouses(lake, capsys):
    publish(lake)
    assert main(["dictionary"]) == 0
    assert capsys.readouterr().out == (Path(__file__).parents[2] / "docs/dictionary.md").read_text()


def test_verdicts_of_format_1_have_evidence_with_no_section(lake):
    passage = {"title": "Oslo", "position": 0, "text": "It is cold.", "revision": "r"}
    claim = {"start": 0, "end": 4, "verdict": "supported", "evidence": [passage]}
    run = publish(lake, [(Item("a", "Cold"), [])])
    part = [{"run_id": run.id, "detector": "evidence", "item_id": "a", "status": "ok", "claims": [claim]}]
    pq.write_table(pa.Table.from_pylist(part), lake.home.folder("lake", "verdicts") / "old.parquet")
    with publishing(lake, afresh=True):
        pass
    assert api.query("select evidence from claim_verdicts").rows == [([{**passage, "section": None, "chunk": None}],)]


def test_a_lookup_sees_parts_that_were_added_or_deleted_since_the_last(lake):
    def found():
        return {key: row["text"] for key, row in lake.find("completions", "abc").items()}

    assert found() == {}
    for key, text in ("a1", "b2", "a3"):
        Lake(lake.home).append("completions", [{"key": key, "text": text}])
        assert key in found()
    assert found() == {"a": "1", "b": "2"}
    shutil.rmtree(lake.home.root / "lake")
    assert found() == {}
