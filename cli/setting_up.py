"""The commands that prepare for a first run."""

import json
from argparse import Namespace, _SubParsersAction
from pathlib import Path
from shlex import quote

from ..flows.starting import CASES, write_starter
from ..warehouse.home import Home
from . import printing


def add_commands(jobs: _SubParsersAction) -> None:
    init = jobs.add_parser("init", help="write a short experiment to start from")
    cases = "benchmark (models and prompts, the default), texts (one file), logs (every night), mushroom or hallucigen"
    init.add_argument("case", nargs="?", choices=CASES, default=CASES[0], metavar="CASE", help=cases)
    init.add_argument("--data", metavar="PATH", help="your data (default: a small example, which it writes)")
    init.add_argument("--out", type=Path, metavar="FILE", help="default: CASE.yaml")
    init.set_defaults(command=_init)

    jobs.add_parser("schema", help="print the JSON Schema of experiments").set_defaults(command=_schema)

    vllm = jobs.add_parser("vllm", help="manage vLLM's environment").add_subparsers(required=True, metavar="ACTION")
    install = vllm.add_parser("install", help="make the environment that `engine: vllm` runs from")
    install.add_argument("--requirements", type=Path, metavar="FILE", help="in place of the file that is shipped")
    install.set_defaults(command=_install_vllm)


def _init(options: Namespace) -> None:
    files = write_starter(options.case, options.data, options.out or Path(f"{options.case}.yaml"))
    printing.note(f"Wrote {', '.join(map(str, files))}\n\nNext:\n  {printing.command()} run {quote(str(files[0]))}")


def _schema(_: Namespace) -> None:
    from ..tasks.experiment_schema import experiment_schema

    print(json.dumps(experiment_schema(), indent=1))


def _install_vllm(options: Namespace) -> None:
    from ..tasks.inference import vllm_install

    program = vllm_install.install_vllm(Home.open(), options.requirements or vllm_install.REQUIREMENTS)
    printing.note(f"Installed {program}")
