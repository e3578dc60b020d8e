"""The `factspan` command."""

import argparse
import gc
import io
import logging
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from ..warehouse.errors import InputError, RunError, is_disk_full
from . import checking, corpus, datasets, reporting, running, setting_up, spans, store
from .examples import examples_of


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        return f"{super().format_help()}\n{examples_of(self.prog)}\n"

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def main(given: Sequence[str] | None = None) -> int:
    # The libraries make millions of lasting objects when they are imported, and collecting as often finds nothing.
    gc.set_threshold(100_000)
    _show_only_our_warnings()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        options = _parser().parse_args(given)
        options.command(options)
        sys.stdout.flush()
    except (InputError, RunError) as error:
        print(f"factspan: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        print("factspan: interrupted. What was finished is kept.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if not is_disk_full(error):
            raise
        print("factspan: the disk is full. What was finished is kept. Make room, and run it again.", file=sys.stderr)
        return 1
    return 0


def _show_only_our_warnings() -> None:
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "CRITICAL")
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("warning: %(message)s"))
    logger = logging.getLogger("factspan")
    logger.handlers, logger.propagate = [handler], False


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="factspan", description="Find where a text says something false.")
    parser.add_argument("--version", action="version", version=f"factspan {version('factspan')}")
    jobs = parser.add_subparsers(required=True, metavar="COMMAND")

    running.add_commands(jobs)
    checking.add_command(jobs)
    reporting.add_commands(jobs)
    setting_up.add_commands(jobs)
    store.add_commands(jobs)
    corpus.add_actions(jobs.add_parser("corpus", help="load, fetch, search and remove evidence"))
    spans.add_commands(jobs)
    datasets.add_commands(jobs)
    return parser
