"""Runs the blocks of a page of the manual, in this process and in the working folder."""

import io
import re
import shlex
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from builders import SMOL

from factspan import api
from factspan.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# These install something, need a GPU or go on until they are stopped. Each has a test of its own.
ELSEWHERE = {
    "factspan schedule": "tests/flows/test_deployments.py",
    "prefect ": "tests/flows/test_deployments.py",
    "export DO_NOT_TRACK": "tests/flows/test_deployments.py",
    "export PREFECT_": "tests/flows/test_deployments.py",
    "factspan vllm install": "tests/inference/test_vllm_server.py",
    "factspan run paper": "tests/flows/test_paper.py",
    "pip install": "tests/cli/test_end_to_end.py",
    "scripts/test": ".ci/run",
}


def blocks(page):
    return re.findall(r"(?ms)^```(sh|python|sql)\n(.*?)^```", page.read_text())


def run_page(page, monkeypatch, after=lambda line: None):
    for language, code in blocks(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), {})
        elif language == "sql":
            assert all(api.query(statement).rows for statement in code.split(";")[:-1]), code
        for line in filter(None, code.splitlines()) if language == "sh" else ():
            if not (line := line.replace("scripts/factspan", "factspan")).startswith(tuple(ELSEWHERE)):
                _run_line(line, monkeypatch)
                after(line)


def _run_line(line, monkeypatch):
    smaller = re.sub(r"--size \d{3,}", "--size 4" if "lucifer" in line else "--size 2", line)
    smaller = re.sub(r"HuggingFaceTB/\S+", SMOL["id"], smaller)
    program, *words = shlex.split(smaller, comments=True)
    with ExitStack() as stack:
        if words[-2:-1] == [">"]:
            stack.enter_context(redirect_stdout(stack.enter_context(Path(words.pop()).open("w"))))
            words.pop()
        elif words[-2:-1] == ["<"]:
            monkeypatch.setattr("sys.stdin", io.StringIO((ROOT / words.pop()).read_text()))
            words.pop()
        if program == "export":
            monkeypatch.setenv(*words[0].split("="))
        elif program == "echo":
            print(*words)
        else:
            assert (program, main(words)) == ("factspan", 0), line
