"""The `check` command."""

import sys
from argparse import Namespace, _SubParsersAction
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from .. import api
from ..warehouse.errors import RunError
from . import arguments, highlighting, printing

if TYPE_CHECKING:
    from ..tasks.datasets.texts import TextSet
    from ..tasks.detectors.registry import DetectorSettings
    from ..tasks.scoring.thresholds import Measurement

# Memory holds the models' outputs for so many rows.
_ROWS_AT_ONCE = 2000


def add_command(jobs: _SubParsersAction) -> None:
    check = jobs.add_parser("check", help="check the texts in a file")
    option = check.add_argument
    option("file", type=Path, help="JSON lines, JSON, CSV, TSV, Parquet or Excel, or - for standard input")
    option("--detector", default="evidence", help="evidence (the default), another built-in one, or file.py:Class")
    repeated = {
        "--set": (arguments.setting, "KEY=VALUE", "an option of the detector, such as flag_above=0.7"),
        "--column": (arguments.column, "ROLE=PATH", "where a role's value is, such as text=response.content"),
        "--group-by": (str, "COLUMN", "give rates by this column, and keep it in the output (default: model)"),
        "--references": (Path, "PATH", "rows of id and reference, to join to the file's"),
    }
    for name, (kind, form, purpose) in repeated.items():
        option(name, type=kind, action="append", default=[], metavar=form, help=purpose)
    option("--sheet", help="the sheet of a workbook")
    option("--label", metavar="COLUMN", help="measure the detector on your labels, and suggest a threshold")
    option("--corpus", default="default", help="the corpus for rows with no source or reference")
    option("--snapshot", metavar="ID", help="read an earlier state of the corpus")
    option("--fail-above", type=arguments.share, metavar="RATE", help="exit 1 above this flagged rate, from 0 to 1")
    option("--out", type=Path, help="a .jsonl file (default: standard output)")
    option("--format", choices=("text", "jsonl"), help="of standard output (default: text in a terminal)")
    check.set_defaults(command=_check)


def _check(options: Namespace) -> None:
    from ..tasks.datasets.item_files import with_references
    from ..tasks.datasets.output_files import check_destination, verdict_record, write_lines
    from ..tasks.datasets.texts import TextSet, TextSettings
    from ..tasks.detectors.registry import DetectorSettings
    from ..tasks.scoring.thresholds import require_both
    from ..tasks.validation import checked

    chosen = DetectorSettings.of(options.detector, **dict(options.set))
    named = {"columns": dict(options.column), "group_by": options.group_by or None, "label": options.label}
    texts = TextSet.read(checked(TextSettings, {"texts": options.file, "sheet": options.sheet, **named}))
    check_destination(options.out, [options.file, *options.references])
    items, origins, labels = texts.dataset.items, texts.dataset.origins, texts.dataset.labels
    if options.label:
        require_both([*labels.values()])
    items = with_references(items, options.references) if options.references else items
    verdicts = _detect(chosen, items, options)
    as_text = options.format == "text" or (options.format is None and sys.stdout.isatty())
    if options.out or not as_text:
        rows = zip(texts.ids, verdicts, strict=True)
        write_lines((verdict_record(key, it, origins[it.item_id].groups) for key, it in rows), options.out)
    if as_text:
        highlighting.print_verdicts(items, verdicts, in_brief=bool(options.out) and not options.format)
    sys.stdout.flush()
    _note_counts(texts, verdicts)
    if options.label:
        labelled = [verdict for verdict in verdicts if verdict.item_id in labels]
        _note_measurement(api.measure(labelled, [labels[it.item_id] for it in labelled]), chosen)
    if options.fail_above is not None:
        _require_rate(verdicts, options.fail_above)


def _detect(chosen: DetectorSettings, items: Sequence[api.Item], options: Namespace) -> list[api.Verdict]:
    from ..tasks.detectors.registry import require_fit
    from ..tasks.detectors.workbench import Workbench

    chosen.check(items)
    bench, verdicts = Workbench.outside_a_run(api.open_corpus(options.corpus, options.snapshot)), []
    detector = chosen.build(bench)
    with closing(bench.asker):
        for start in range(0, len(items), _ROWS_AT_ONCE):
            if start:
                printing.note(f"Checked {start:,} of {len(items):,}")
            found = detector.detect(part := items[start : start + _ROWS_AT_ONCE])
            require_fit(chosen.name, part, found)
            verdicts += found
    return verdicts


def _note_counts(texts: TextSet, verdicts: Sequence[api.Verdict]) -> None:
    groups = defaultdict(list)
    for verdict in verdicts:
        for group in texts.dataset.origins[verdict.item_id].groups.items():
            groups[" ".join(group)].append(verdict)
    printing.note(f"Checked {len(verdicts):,}: {_counts(verdicts)}")
    for group in sorted(groups):
        printing.note(f"  {printing.shown(group)}: {_counts(groups[group])}")
    if calls := {key for verdict in verdicts for key in verdict.completion_keys}:
        printing.note(f"The verdicts rest on {len(calls):,} replies of a language model.")


def _counts(verdicts: Sequence[api.Verdict]) -> str:
    names = {True: "hallucinated", False: "not hallucinated"}
    counts = Counter(it.status if it.hallucinated is None else names[it.hallucinated] for it in verdicts)
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


def _note_measurement(it: Measurement, chosen: DetectorSettings) -> None:
    printing.note(
        f"On {it.text_count:,} labels: balanced accuracy {it.balanced_accuracy:.3f}. It caught {it.caught:.1%} of the "
        f"hallucinated and passed {it.passed:.1%} of the rest, with an answer for {it.coverage:.1%}."
    )
    if it.flag_above is not None and hasattr(chosen.options, "flag_above"):
        printing.note(
            f"The best threshold is `--set flag_above={it.flag_above:f}`. "
            f"By cross-validation, expect {it.expected_accuracy:.3f} from it."
        )


def _require_rate(verdicts: Sequence[api.Verdict], limit: float) -> None:
    """A build must not pass because the detector failed, or found nothing to go by."""
    flags = [verdict.hallucinated for verdict in verdicts if verdict.hallucinated is not None]
    failed = sum(verdict.status not in ("ok", "no_evidence", "no_claims") for verdict in verdicts)
    if not flags:
        raise RunError("No text has a verdict, so there is no rate to hold to --fail-above.")
    if sum(flags) / len(flags) > limit:
        raise RunError(f"{sum(flags) / len(flags):.1%} of the {len(flags):,} verdicts flag a text, over {limit:.1%}.")
    if (sum(flags) + failed) / (len(flags) + failed) > limit:
        raise RunError(f"{failed:,} of the texts could not be checked, so the rate may be over {limit:.1%}.")
