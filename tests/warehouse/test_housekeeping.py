import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import duckdb
import pytest
from builders import client, experiment, fused_file, model_folder, publish, rows
from nights import answers, day, files_holding, nightly, tables, write_logs

from factspan import api
from factspan.cli.main import main
from factspan.flows import pipeline
from factspan.flows.main import backfill, run_experiment
from factspan.tasks.inference import engines
from factspan.warehouse import housekeeping, purging
from factspan.warehouse.lake import Lake

SECRET = "Zebedee Quill"


@pytest.fixture
def file(tmp_path, script, server):
    """Two nights' logs, in which the id `x` has a secret on the first and another text on the second."""
    secret = {"id": "x", "text": f"{SECRET} is wrong.", "source": f"{SECRET} sings.", "model": SECRET}
    write_logs(tmp_path, 1, [*answers(1), secret])
    write_logs(tmp_path, 2, [*answers(2), {"id": "x", "text": "Harmless."}])
    return nightly(tmp_path, models=[model_folder(tmp_path, "m")], prompts=["fact"])


def test_a_forgotten_item_leaves_every_file_and_stays_out(tmp_path, home, file, script):
    backfill(file, day(1), day(2))
    with client(home.warehouse, "select 1", read_only=True):
        run_experiment(file, day(1))
        holders = {path.parent.name for path in files_holding(home, SECRET)}
        assert holders == {"items", "verdicts", "completions", "monitors", "home", "00000001", "00000002"}
        assert main(["forget", "x", "--dry-run"]) == 0
        assert files_holding(home, SECRET)
        assert main(["forget", "x", "--date", str(day(1))]) == 0
        assert files_holding(home, SECRET) == []
    assert rows("select text_count from nights") == [(20,), (21,)]
    forgotten = tables(home)
    api.rebuild()
    assert tables(home) == forgotten

    script.calls.clear()
    write_logs(tmp_path, 1, answers(1, 1, model="b"), "late")
    backfill(file, day(1), day(2))
    assert len(script.calls) == 1
    assert files_holding(home, SECRET) == []
    assert rows("select text_count from nights") == [(21,), (21,)]


def test_a_reply_whose_run_broke_before_any_verdict_is_forgotten_too(home, file, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(pipeline.Job, "verdicts", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        run_experiment(file, day(1))
    assert "completions" in {path.parent.name for path in files_holding(home, SECRET)}
    api.forget("x")
    assert files_holding(home, SECRET) == []
    monkeypatch.setattr(engines, "open_engine", None)
    assert run_experiment(file, day(1)).item_count == 20


def test_an_item_of_a_plain_experiment_stays_forgotten_on_later_dates(tmp_path, home, script, server):
    file = experiment(tmp_path, data=fused_file(tmp_path, [SECRET, "Ann sings"]))
    run_experiment(file)
    api.forget(SECRET)
    assert run_experiment(file, day(1).replace(year=2099)).item_count == 1
    assert files_holding(home, SECRET) == []


def test_dates_are_forgotten_on_request_and_by_retention(tmp_path, home, file):
    backfill(file, day(1), day(2))
    assert api.forget(before=day(2)).dates == {"trial": [day(1)]}
    assert files_holding(home, SECRET) == files_holding(home, "on day 1") == []
    assert [outcome.status for outcome in backfill(file, day(1), day(2)).dates] == ["forgotten", "skipped"]
    assert main(["run", file, "--date", str(day(1))]) == 2

    file = nightly(tmp_path, night={"keep_days": 2, "look_back_days": 1})
    for number in (3, 4):
        write_logs(tmp_path, number)
        run_experiment(file, day(number))
        assert rows("select run_date from nights") == [(day(number - 1),), (day(number),)]
    assert files_holding(home, "on day 2") == []
    assert api.status().schedules[0].missing_dates[0] == day(5)


def test_forgetting_waits_for_a_writing_client_and_keeps_its_table(home, file):
    run_experiment(file, day(1))
    with client(home.warehouse, "create table notes as select 7 as n"), pytest.raises(api.RunError, match="still in"):
        api.forget("x")
    api.rebuild()
    assert files_holding(home, SECRET) == []
    assert rows("from notes") == [(7,)]


@pytest.mark.parametrize("finished", [0, 1, 3])
def test_the_next_publisher_finishes_a_forgetting_that_was_cut_short(home, lake, file, monkeypatch, finished):
    run_experiment(file, day(1))
    replace, turns = Lake.replace, iter(range(finished))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Lake, "replace", lambda *its: 1 / 0 if next(turns, None) is None else replace(*its))
        housekeeping.forget(lake, ["x"])
    assert [*purging.forgotten_items(lake, purging.Forgotten.read(lake))]
    publish(lake)
    assert files_holding(home, SECRET) == []


@pytest.mark.parametrize("arguments", [[], ["x", "--before", "2026-01-01"], ["--before", "2999-01-01"]])
def test_an_unclear_request_forgets_nothing(lake, arguments):
    publish(lake)
    assert main(["forget", *arguments]) == 2
    assert lake.read("forgotten").num_rows == 0


def test_compaction_changes_no_result(home, lake, file, script):
    backfill(file, day(1), day(2))
    before = tables(home)
    parts, left = api.compact()
    assert left == len([*home.root.glob("lake/*")]) < parts
    api.rebuild()
    assert tables(home) == before
    script.calls.clear()
    run_experiment(file, day(2))
    assert script.calls == []


def test_a_compaction_that_dies_before_deleting_counts_no_row_twice(lake, monkeypatch):
    for key in "abc":
        lake.append("completions", [{"key": key}])
    unlink = Path.unlink
    with monkeypatch.context() as patch, suppress(ZeroDivisionError):
        patch.setattr(
            Path, "unlink", lambda path, **given: 1 / 0 if path.suffix == ".parquet" else unlink(path, **given)
        )
        api.compact()
    folder = lake.home.root / "lake/completions"
    assert (len([*folder.glob("*.parquet")]), lake.read("completions").num_rows) == (4, 3)
    api.compact()
    assert (len([*folder.iterdir()]), lake.read("completions").num_rows) == (1, 3)


def test_readers_and_writers_go_on_while_another_process_compacts(lake):
    code = "from factspan import api\nwhile True: print(api.compact(), flush=True)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as compactor:
        try:
            compactor.stdout.readline()
            for count in range(1, 100):
                lake.append("completions", [{"key": str(count)}])
                assert lake.read("completions").num_rows == len(lake.find("completions", map(str, range(100)))) == count
            assert len(lake.parts("completions")) < 99
        finally:
            compactor.kill()


def test_a_rebuild_replaces_a_warehouse_that_is_lost_or_damaged(home, lake, capsys):
    publish(lake)
    for file in home.root.glob("versions/*/*.duckdb"):
        file.write_bytes(b"junk" * 5000)
    with pytest.raises(duckdb.Error):
        duckdb.connect(home.warehouse)
    assert main(["rebuild"]) == 0
    assert rows("select count(*) from runs") == [(1,)]
    assert "00000001 is damaged" in capsys.readouterr().err
    shutil.rmtree(home.root / "versions")
    assert main(["rebuild"]) == 0
    assert rows("select count(*) from runs") == [(1,)]
