"""The commands for shared tasks."""

import logging
from argparse import Namespace, _SubParsersAction
from dataclasses import astuple, fields
from pathlib import Path

from .. import api
from . import printing

log = logging.getLogger(__name__)


def add_commands(jobs: _SubParsersAction) -> None:
    score = jobs.add_parser("score", help="score any system's Mu-SHROOM or HalluciGen file")
    score.add_argument("predictions", type=Path, nargs="+", help="rows of id and labels, or a folder of such files")
    score.add_argument("--gold", type=Path, nargs="+", required=True, metavar="PATH", help="the labelled rows")
    score.add_argument("--evaluator", default="entailment", help="the detector that judges generated pairs")
    score.add_argument("--format", choices=printing.FORMATS, default="table")
    score.set_defaults(command=_score)

    submission = jobs.add_parser("submission", help="write a run's labels in Mu-SHROOM's or HalluciGen's format")
    submission.add_argument("experiment", help="an experiment's name or file")
    submission.add_argument("--detector", default="tagger", help="a detector or a vote (default: tagger)")
    submission.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="gets a file for each language")
    submission.set_defaults(command=_submission)

    train = jobs.add_parser("train", help="train the tagger on labelled rows")
    train.add_argument("rows", type=Path, nargs="+", help="as for check, with hard_labels, soft_labels or hallucinated")
    train.add_argument("--references", type=Path, action="append", default=[], metavar="PATH", help="as for check")
    train.add_argument("--corpus", default="default", help="the corpus for rows with no source or reference")
    train.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .safetensors file")
    train.set_defaults(command=_train)


def _score(options: Namespace) -> None:
    from ..tasks.scoring.submissions import SystemScore
    from ..warehouse.query import Table

    scores = api.score(options.predictions, options.gold, options.evaluator)
    if options.format == "table" and (spans := [it for it in scores if isinstance(it, SystemScore)]):
        rows = [
            [printing.shown(it.lang), it.system, f"{it.item_count:,}", f"{it.iou:.6f}", f"{it.spearman:.6f}"]
            for it in spans
        ]
        printing.draw(["language", "system", "texts", "IoU", "Spearman"], rows)
    else:
        table = Table([field.name for field in fields(scores[0])], [*map(astuple, scores)])
        printing.print_table(table, options.format)


def _submission(options: Namespace) -> None:
    for file, unanswered in api.write_submission(options.experiment, options.detector, options.out).items():
        printing.note(f"Wrote {file}")
        if unanswered:
            stand_in = "mark nothing" if file.suffix == ".jsonl" else "say hyp1"
            stand_in = "hold one text twice" if file.name.startswith("generation.") else stand_in
            log.warning("%d of its rows have no answer. The format cannot say so, and they %s.", unanswered, stand_in)


def _train(options: Namespace) -> None:
    trained = api.train_tagger(options.rows, options.out, options.corpus, options.references)
    printing.note(
        f"Trained on {trained.text_count:,} texts, {trained.with_evidence_count:,} of them with evidence. "
        f"Use it with `--detector tagger --set weights={options.out}`."
    )
