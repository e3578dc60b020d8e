"""Ends runs: their scores are built beside a draft of the warehouse, audited, and only then published."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...warehouse.errors import RunError
from ...warehouse.lake import Lake
from ...warehouse.marts import Marts
from ...warehouse.publishing import publishing
from ..nightly.monitors import watch
from ..plan import Plan
from ..quality.marts_gate import check_marts
from ..recording import Recorder


@dataclass
class Attempt:
    """A run on its way to being published."""

    recorder: Recorder
    error: BaseException | None = None
    has_ended: bool = False

    @property
    def warnings(self) -> list[str]:
        return [f"{name} was held back by the {result}" for name, result in self.recorder.held_back.items()]

    def fail(self, error: BaseException) -> None:
        if not self.has_ended:
            self.error, self.has_ended = error, True
            self.recorder.run.end("failed", str(error) or type(error).__name__)


def publish_runs(lake: Lake, attempts: Sequence[Attempt], plan: Plan, fingerprint: str) -> None:
    """Publish in one version those that have not failed, in order, and how the others failed."""
    with publishing(lake) as marts:
        for attempt in [attempt for attempt in attempts if not attempt.has_ended]:
            try:
                _admit(marts, attempt, plan, fingerprint)
            except RunError as error:
                attempt.fail(error)


def _admit(marts: Marts, attempt: Attempt, plan: Plan, fingerprint: str) -> None:
    recorder, run = attempt.recorder, attempt.recorder.run
    if not recorder.passed:
        raise RunError("No detector passed its gates. " + ". ".join(attempt.warnings))
    marts.stage([run.id])
    recorder.gate(check_marts(marts.connection, run.id))
    if plan.experiment.nightly:
        run.record("monitors", watch(marts, run, plan.experiment.nightly.alarms))
    marts.accept()
    run.end("published", ". ".join(attempt.warnings) or None, None if recorder.had_errors else fingerprint)
    attempt.has_ended = True
