"""Real processes that are killed, run out of room, or run at once. The model is a loopback server."""

import random
import shutil
import time

import duckdb
import pytest
from builders import client, rows
from chat_server import echo
from flow_process import finish, start
from nights import answers, day, nightly, tables, write_logs

from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

TEXTS, SHARD = 48, 4
# Two shards are with the server, and one may have come back and not be stored yet.
IN_FLIGHT = 3 * SHARD
COUNTS = ["computed_count"]


@pytest.fixture
def file(tmp_path, chat, server, home):
    """A nightly experiment whose first night is published."""
    chat.answer = lambda call: time.sleep(0.1) or echo(call)
    for number in range(1, 5):
        write_logs(tmp_path, number, answers(number, TEXTS))
    models = [chat.model(revision="r", concurrency=SHARD, shard_size=SHARD)]
    file = nightly(tmp_path, models=models, prompts=["fact"])
    assert finish(start(home, "run", file, "--date", day(1))) == 0
    return file


def copy_of(home, name):
    return Home.open(shutil.copytree(home.root, home.root.with_name(name), symlinks=True))


def night_count(home):
    with duckdb.connect(home.warehouse, read_only=True) as connection:
        [(count, verdicts)] = connection.sql("select count(*), (select count(*) from verdicts) from nights").fetchall()
    assert verdicts == count * 2 * TEXTS
    return count


def until_it_publishes(home, process):
    while not (home.root / "versions/00000002").exists():
        assert process.is_alive()
        time.sleep(0.002)
    return time.monotonic()


def test_twenty_kills_lose_nothing_and_repeat_only_the_shards_in_flight(home, file, chat):
    command, calm, began = ("run", file, "--date", day(2)), copy_of(home, "calm"), time.monotonic()
    publishing = until_it_publishes(calm, process := start(calm, *command))
    assert finish(process) == 0
    ended, expected, chance, moments = time.monotonic(), tables(calm, COUNTS), random.Random(0), set()

    for number in range(20):
        chat.calls.clear()
        process = start(store := copy_of(home, f"killed{number}"), *command)
        if number % 2:
            until_it_publishes(store, process)
        time.sleep(chance.uniform(0, ended - publishing if number % 2 else publishing - began))
        process.kill()
        process.join()
        stored = Lake(store).read("completions").num_rows - TEXTS
        is_draft = night_count(store) == 1 and (store.root / "versions/00000002").exists()
        moments.add("publishing" if is_draft else "asking" if 0 < stored < TEXTS else "other")

        assert finish(start(store, *command)) == 0
        assert tables(store, COUNTS) == expected
        assert len(chat.calls) <= TEXTS + IN_FLIGHT
        assert Lake(store).read("completions").num_rows == 2 * TEXTS
    assert moments >= {"asking", "publishing"}


def test_a_write_that_finds_no_room_stops_the_run_and_loses_nothing(home, file, chat):
    command, calm = ("run", file, "--date", day(2)), copy_of(home, "calm")
    assert finish(start(calm, *command)) == 0
    # The first stops a part of the lake, the second the copy of the warehouse, and the third DuckDB.
    for most_bytes in (4000, 100_000, home.warehouse.stat().st_size):
        chat.calls.clear()
        process = start(store := copy_of(home, f"full{most_bytes}"), *command, most_bytes=most_bytes)
        assert finish(process) == 1
        assert "the disk is full" in process.stderr.recv()
        assert night_count(store) == 1
        assert finish(start(store, *command)) == 0
        assert tables(store, COUNTS) == tables(calm, COUNTS)
        assert len(chat.calls) <= TEXTS + IN_FLIGHT


def test_a_night_and_a_backfill_overlap_while_clients_read_and_write(home, file):
    calm = copy_of(home, "calm")
    assert finish(start(calm, "backfill", file, "--from", day(1), "--to", day(4))) == 0
    with client(home.warehouse, "from runs", read_only=True):
        assert finish(start(home, "rebuild")) == 0
        with client(home.warehouse, "create table notes as select 7 as n"):
            night = start(home, "run", file, "--date", day(3))
            backfill = start(home, "backfill", file, "--from", day(2), "--to", day(4))
            assert (finish(night), finish(backfill)) == (0, 0)
            assert night_count(home) == 4
    assert finish(start(home, "run", file, "--date", day(4))) == 0
    assert rows("from notes") == [(7,)]
    assert rows("select max(started_at) < min(ended_at) from runs where run_date = $day", day=day(3)) == [(True,)]
    assert tables(home, COUNTS) == tables(calm, COUNTS)
    assert len([*home.root.glob("versions/*")]) == 1
