"""A real MediaWiki on loopback, from `scripts/install-mediawiki`."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from builders import eventually

FILES = Path(__file__).with_name("mediawiki")
PROGRAM = Path(__file__).parents[1] / ".mediawiki/usr/share/mediawiki"


class Wiki:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "WIKI_FOLDER": str(folder), "MW_INSTALL_PATH": str(PROGRAM)}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.host = f"127.0.0.1:{free.getsockname()[1]}"

    def maintain(self, script, *arguments, text=""):
        command = ["php", PROGRAM / "maintenance" / script, *arguments]
        done = subprocess.run(command, input=text, env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def edit(self, title, text):
        self.maintain("edit.php", title, text=text)

    def fail_with(self, *faults):
        """For each of the next requests: an HTTP status, `lag`, or `none`."""
        (self.folder / "faults").write_text("\n".join(map(str, faults)))

    def take_requests(self):
        log = self.folder / "requests"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return [json.loads(line) for line in lines]


def is_installed():
    return PROGRAM.is_dir() and shutil.which("php") is not None


@contextmanager
def running(folder, pages):
    wiki = Wiki(folder)
    places = [f"--dbpath={folder}", f"--confpath={folder}", f"--server=http://{wiki.host}", "--scriptpath="]
    wiki.maintain("install.php", "--dbtype=sqlite", *places, f"--pass={os.urandom(12).hex()}", "Trial", "Admin")
    with (folder / "LocalSettings.php").open("a") as settings:
        settings.write((FILES / "settings.php").read_text().removeprefix("<?php"))
    (folder / "words.php").write_text("<?php $magicWords = ['en' => ['disambiguation' => [1, '__DISAMBIG__']]];")
    wiki.environment["MW_CONFIG_FILE"] = str(folder / "LocalSettings.php")
    for title, text in pages.items():
        wiki.edit(title, text)
    wiki.maintain("rebuildtextindex.php")
    wiki.fail_with()
    command = ["php", "-S", wiki.host, "-t", PROGRAM, FILES / "router.php"]
    with subprocess.Popen(command, env=wiki.environment, stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: socket.create_connection(wiki.host.split(":")).close() is None)
            yield wiki
        finally:
            server.kill()
