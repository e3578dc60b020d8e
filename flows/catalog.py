"""The built-in experiments."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..warehouse.errors import InputError

if TYPE_CHECKING:
    from ..tasks.experiment import Experiment

BUILT_IN = {file.stem: file for file in sorted((Path(__file__).parent / "experiments").glob("*.yaml"))}


def experiment_file(experiment: str) -> Path:
    if experiment in BUILT_IN:
        return BUILT_IN[experiment]
    if not Path(experiment).is_file():
        raise InputError(f"{experiment}: no such file, and no such built-in experiment ({', '.join(BUILT_IN)})")
    return Path(experiment)


def read_experiment(
    experiment: str, data: Path | None = None, fever: Path | None = None, snapshot: str | None = None
) -> Experiment:
    """A built-in experiment or a YAML file, with any fused claims, FEVER file or snapshot that the user gives."""
    from ..tasks.experiment import Experiment

    read = Experiment.read(experiment_file(experiment))
    read = read.with_data(data) if data else read
    read = read.with_snapshot(snapshot) if snapshot is not None else read
    return read.with_fever(fever) if fever else read
