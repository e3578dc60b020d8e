"""The commands that build, break and review datasets."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import api
from ..warehouse.errors import InputError
from . import arguments, printing

if TYPE_CHECKING:
    from ..tasks.datasets.weaving.reviews import Agreement

_FEVER = "a file, an address, or a published split such as paper_dev"
_MODEL = "a model's id, or its settings as YAML"


def add_commands(jobs: _SubParsersAction) -> None:
    build = jobs.add_parser("build", help="build a dataset").add_subparsers(required=True, metavar="DATASET")
    fused = build.add_parser("lucifer-a", help="sentences that each fuse two FEVER claims")
    fused.add_argument("--fever", required=True, help=_FEVER)
    _add_size(fused, "sentences (default: 1000)")
    fused.add_argument("--combinations", choices=["mixed", "all"], help="TF and FT (default), or also TT and FF")
    fused.add_argument("--connector", action="append", dest="connectors", help="default: while; may be repeated")
    fused.add_argument("--capital-model", metavar="MODEL", help="ask this LLM about the second claim's capital")
    fused.set_defaults(command=_build_lucifer_a)

    woven = build.add_parser("lucifer-m", help="sentences that each interweave two FEVER claims")
    woven.add_argument("--fever", required=True, help=_FEVER)
    _add_size(woven, "sentences, a quarter each of TT, TF, FT and FF (default: 100)")
    woven.add_argument("--derived", type=int, metavar="N", help="add N falsehoods that come of two true claims")
    woven.set_defaults(command=_build_lucifer_m)

    pairs = build.add_parser("hallucigen", help="sources, each with a right and a wrong rewording or translation")
    origin = pairs.add_mutually_exclusive_group(required=True)
    origin.add_argument("--fever", help=_FEVER)
    origin.add_argument("--sentences", metavar="FILE", help="rows of source, and optionally reference and lang")
    _add_size(pairs, "pairs (default: 110)")
    pairs.add_argument("--lang", help="the language of sentences that state none (default: en)")
    pairs.add_argument("--into", metavar="LANG", help="translate into this language, in place of rewording")
    pairs.add_argument("--type", action="append", dest="types", help="default: all eleven; may be repeated")
    pairs.add_argument("--model", type=arguments.model, help=f"{_MODEL} (default: SmolLM2-1.7B-Instruct)")
    pairs.set_defaults(command=_build_hallucigen)

    breaker = jobs.add_parser("break", help="search for valid pairs that fool a detector")
    breaker.add_argument("file", type=Path, help="labelled pairs, as from `build hallucigen`")
    breaker.add_argument("--detector", default="entailment", help="the target (default: entailment)")
    breaker.add_argument("--set", type=arguments.setting, action="append", default=[], metavar="KEY=VALUE")
    breaker.add_argument("--model", type=arguments.model, help=f"{_MODEL}, to offer more right hypotheses")
    breaker.add_argument("--tries", type=int, default=12, help="wrong hypotheses for each pair (default: 12)")
    _add_out(breaker)
    breaker.set_defaults(command=_break)

    review = jobs.add_parser("review", help="let people edit and label a Lucifer set")
    actions = review.add_subparsers(required=True, metavar="ACTION")
    export = actions.add_parser("export", help="write a sheet for a reviewer")
    export.add_argument("file", type=Path, help="a set from `build lucifer-m` or `build lucifer-a`")
    export.add_argument("--out", type=Path, required=True, help="a new .csv file")
    export.set_defaults(command=lambda options: api.write_review_sheet(options.file, options.out))
    merge = actions.add_parser("import", help="make a set from filled sheets")
    merge.add_argument("sheets", type=Path, nargs="+", help="one from each reviewer")
    merge.add_argument("--original", type=Path, metavar="FILE", help="the set that they were exported from, if any")
    _add_out(merge)
    merge.set_defaults(command=_import)
    kappa = actions.add_parser("kappa", help="give Fleiss' kappa")
    kappa.add_argument("sheets", type=Path, nargs="+", help="one from each reviewer")
    kappa.add_argument("--column", default="combination", help="the labels (default: combination)")
    kappa.set_defaults(command=_kappa)


def _add_size(parser: ArgumentParser, unit: str) -> None:
    parser.add_argument("--size", type=int, help=unit)
    parser.add_argument("--seed", type=int, help="the same seed gives the same set (default: 0)")
    parser.add_argument("--pages", choices=["all", "fit", "held_out"], help="held_out skips pages used for tuning")
    _add_out(parser)


def _add_out(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, help="a .jsonl file (default: standard output)")


def _settings(options: Namespace) -> dict[str, Any]:
    """Those that were given, once the output is known to be writable."""
    from ..tasks.datasets.output_files import check_destination

    check_destination(options.out, [Path(options.fever or options.sentences)])
    return {
        name: value for name, value in vars(options).items() if value is not None and name not in ("command", "out")
    }


def _build_lucifer_a(options: Namespace) -> None:
    from ..tasks.datasets.output_files import dataset_records, write_lines

    dataset = api.build_lucifer_a(**_settings(options))
    write_lines(dataset_records(dataset), options.out)
    printing.note(f"Built {len(dataset.items):,} sentences.")


def _build_lucifer_m(options: Namespace) -> None:
    from ..tasks.datasets.output_files import dataset_records, write_lines

    dataset = api.build_lucifer_m(**_settings(options))
    write_lines(dataset_records(dataset, {item.id: "machine" for item in dataset.items}), options.out)
    printing.note(f"Built {len(dataset.items):,} machine-made sentences.")


def _build_hallucigen(options: Namespace) -> None:
    from ..tasks.datasets.hallucigen.pairs import record_of
    from ..tasks.datasets.output_files import write_lines

    rows = api.build_hallucigen(**_settings(options))
    write_lines((record_of(row) | {"made_by": "machine"} for row in rows), options.out)
    printing.note(f"Built {len(rows):,} machine-made pairs.")


def _break(options: Namespace) -> None:
    from ..tasks.datasets.hallucigen.pairs import record_of
    from ..tasks.datasets.output_files import check_destination, write_lines

    check_destination(options.out, [options.file])
    found = api.break_pairs(options.file, {**dict(options.set), "use": options.detector}, options.model, options.tries)
    made_by = f"factspan break, against {Path(options.detector).name}"
    write_lines((record_of(row) | {"made_by": made_by} for row in found.rows), options.out)
    printing.note(
        f"Changed {found.changed_count:,} of {len(found.rows):,} pairs. The accuracy of {options.detector} fell "
        f"from {found.accuracy_before:.1%} to {found.accuracy_after:.1%}."
    )


def _import(options: Namespace) -> None:
    from ..tasks.datasets.output_files import check_destination, dataset_records, write_lines

    check_destination(options.out, [*options.sheets, *filter(None, [options.original])])
    found = api.merge_reviews(options.sheets, options.original)
    write_lines(dataset_records(found.dataset, found.made_by), options.out)
    printing.note(f"Kept {len(found.dataset.items):,} sentences.")
    if len(options.sheets) > 1:
        printing.note(_described(found.agreement))


def _kappa(options: Namespace) -> None:
    if len(options.sheets) < 2:
        raise InputError("Kappa needs at least two sheets.")
    if not (found := api.review_agreement(options.sheets, options.column)).item_count:
        raise InputError(f"No id has a `{options.column}` in every sheet.")
    print(_described(found))


def _described(it: Agreement) -> str:
    kappa = "undefined" if it.kappa is None else f"{it.kappa:.3f}"
    return f"Fleiss' kappa is {kappa}, on the {it.item_count:,} rows that all {it.rater_count} sheets label."
