"""Runs a plain function as a named Prefect task."""

from collections.abc import Callable
from functools import partial

from prefect import State, Task, task
from prefect.cache_policies import NO_CACHE

from ..tasks.report.summary import AlarmError
from ..warehouse.errors import InputError


def step[**P, R](name: str, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return as_task(name, partial(function, *args, **kwargs))()


def as_task[R](name: str, work: Callable[[], R]) -> Task[[], R]:
    """The work comes bound, since Prefect would walk and hash every row of an argument. The lake is the cache."""
    return task(name=name, cache_policy=NO_CACHE, persist_result=False)(lambda: work())


def retried[R](name: str, work: Callable[[], R], retries: int, delay_seconds: float) -> R:
    """A flow's own retries would also repeat bad input and alarms, so they are a task's."""
    options = {"retries": retries, "retry_delay_seconds": delay_seconds, "retry_condition_fn": _may_pass}
    return as_task(name, work).with_options(**options)()


def _may_pass(_task: object, _run: object, state: State) -> bool:
    return not isinstance(state.data, InputError | AlarmError)
