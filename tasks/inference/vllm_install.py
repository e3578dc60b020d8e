"""vLLM's own environment. It cannot share factspan's, since it and Prefect need different releases of FastAPI."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from ...warehouse.errors import InputError, RunError
from ...warehouse.home import Home

REQUIREMENTS = Path(__file__).with_name("vllm-requirements.txt")


def install_vllm(home: Home, requirements: Path = REQUIREMENTS) -> Path:
    """Make the environment, or bring it up to date, and return its `vllm` program."""
    if not requirements.is_file():
        raise InputError(f"{requirements}: no such file")
    folder = home.folder("vllm") / "env"
    with FileLock(folder.with_suffix(".lock")):
        for step in (
            [sys.executable, "-m", "venv", folder],
            [
                folder / "bin" / "python",
                "-I",
                "-m",
                "pip",
                "install",
                "--disable-pip-version-check",
                "-r",
                requirements,
            ],
        ):
            if subprocess.run(step, stdout=sys.stderr).returncode:
                raise RunError(f"vLLM could not be installed in {folder}. The cause is above.")
    if not (folder / "bin" / "vllm").is_file():
        raise InputError(f"{requirements}: it installs no `vllm` program")
    return folder / "bin" / "vllm"


def vllm_program(home: Home) -> Path:
    given = os.environ.get("FACTSPAN_VLLM")
    if found := shutil.which(given or home.root / "vllm" / "env" / "bin" / "vllm"):
        return Path(found).absolute()
    if given:
        raise InputError(f"FACTSPAN_VLLM={given} is not a program. Give the path of `vllm`.")
    raise InputError("`engine: vllm` needs vLLM. Run `factspan vllm install`, or set FACTSPAN_VLLM to your own `vllm`.")
