"""Nights on a disk that fills at different points: unshare -rm python benchmarks/full_disk.py

`unshare` lets it mount a small file system that nothing else sees.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

import duckdb
from fever_data import CLAIMS
from synthetic_nights import FACTSPAN, TESTS, write_experiment, write_logs

from factspan.warehouse.home import Home

sys.path.append(str(TESTS))
from chat_server import ChatServer
from nights import tables

DAYS = (date(2026, 3, 1), date(2026, 3, 2))


def night(root: Path, day: date) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "FACTSPAN_HOME": str(root), "PYTHONPATH": str(Path(__file__).parent)}
    return subprocess.run([FACTSPAN, "run", file, "--date", str(day)], env=environment, capture_output=True, text=True)


with tempfile.TemporaryDirectory() as scratch, ChatServer() as server:
    folder = Path(scratch)
    file = write_experiment(folder / "e.yaml", {"fever": CLAIMS, "size": 20}, [server.model(revision="r")])
    for day in DAYS:
        write_logs(folder, day, 1000)
    night(folder / "first", DAYS[0]).check_returncode()
    server.calls.clear()
    night(shutil.copytree(folder / "first", folder / "calm", symlinks=True), DAYS[1]).check_returncode()
    expected, needed = tables(Home(folder / "calm"), ["computed_count"]), len(server.calls)
    (disk := folder / "disk").mkdir()
    size = (folder / "first/warehouse.duckdb").stat().st_size

    for room in (0, 300_000, 2_000_000, 4_000_000, size + 6_000_000, 2 * size + 6_000_000):
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "none", disk], check=True)
        home = Home(shutil.copytree(folder / "first", disk / "home", symlinks=True))
        (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
        server.calls.clear()
        full = night(home.root, DAYS[1])
        with duckdb.connect(home.warehouse, read_only=True) as connection:
            [(nights,)] = connection.sql("select count(*) from nights").fetchall()
        (disk / "filler").unlink()
        again = night(home.root, DAYS[1])
        print(
            f"{room:,} bytes free: exit {full.returncode}, {full.stderr.splitlines()[1:][-3:]}; opens with {nights};",
            f"next exit {again.returncode}; equal: {tables(home, ['computed_count']) == expected};",
            f"asked twice: {len(server.calls) - needed} of {needed}",
            flush=True,
        )
        subprocess.run(["umount", disk], check=True)
