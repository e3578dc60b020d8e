"""How the results of flows, comparisons and the status look in a terminal."""

import logging
import sys
from collections.abc import Sequence
from itertools import groupby
from shlex import quote
from typing import TYPE_CHECKING

from ..tasks.nightly.calendar import date_ranges
from .printing import command, draw, note, print_lines, shown

if TYPE_CHECKING:
    from ..tasks.report.forecast import CellForecast, Forecast
    from ..tasks.report.status import Status
    from ..tasks.report.summary import Rate, SpanScore, Summary, Sweep
    from ..warehouse.query import Table

log = logging.getLogger(__name__)


def print_forecast(forecast: Forecast) -> None:
    def row(name: str, engine: str, cells: Sequence[CellForecast]) -> list[str]:
        counts = zip(
            *((it.request_count, it.stored_count, it.prompt_tokens, it.most_reply_tokens) for it in cells), strict=True
        )
        requests, stored, sent, written = map(sum, counts)
        about = "~" if any(cell.is_estimate for cell in cells) else ""
        return [name, engine, f"{requests:,}", f"{stored:,}", f"{about}{sent:,}", f"{written:,}"]

    experiment, cells = forecast.experiment, forecast.cells
    unit = "texts" if experiment.nightly else "sentences"
    print(f"{experiment.name}: {forecast.item_count:,} {unit}, {len(cells)} cells\n")
    if cells:
        rows = [*(row(cell.cell, cell.engine, [cell]) for cell in cells), row("all", "", cells)]
        draw(["cell", "engine", "requests", "stored", "tokens to send", "most tokens back"], rows)
    votes = [vote.name for vote in experiment.expanded_votes()]
    print(f"\nDetectors: {', '.join(experiment.detector_names) or 'none'}\nVotes: {', '.join(votes) or 'none'}")


def print_results(results: Summary | Sweep | None) -> None:
    from ..tasks.report.summary import Summary

    if isinstance(results, Summary):
        _print_summary(results)
    elif results:
        for status, heading in {
            "published": "Published",
            "skipped": "Nothing to add",
            "forgotten": "Forgotten",
        }.items():
            if days := [outcome.run_date for outcome in results.dates if outcome.status == status]:
                print(f"{heading}: {date_ranges(days)}")
        for outcome in [outcome for outcome in results.dates if outcome.message]:
            print_lines(
                [f"{'Failed' if outcome.status == 'failed' else 'Warning'}: {outcome.run_date}: {outcome.message}"]
            )
        print_lines([f"ALARM {alarm}" for alarm in results.alarms])
    sys.stdout.flush()


def print_status(status: Status) -> None:
    for it in status.schedules:
        print_lines(
            [f"{it.experiment}: last night {it.last_night or 'none'}, {'OVERDUE' if it.is_overdue else 'not overdue'}"]
        )
        print(f"  Missing dates: {date_ranges(it.missing_dates) or 'none'}")
        if it.detectable_rise:
            print(f"  Smallest rise of the flagged rate that it could detect: {100 * it.detectable_rise:.1f} points")
    print("\nLast runs:" if status.runs else "No runs yet.")
    print_lines(
        [
            f"  {run.started_at.astimezone():%Y-%m-%d %H:%M}  {run.experiment} {run.run_date}: {run.status}"
            + (f". {run.message}" if run.message else "")
            for run in status.runs
        ]
    )
    gates = [f"{it.experiment} {it.run_date}: {it.subject}, {it.check_name}: {it.detail}" for it in status.failed_gates]
    alarms = [f"{name} {alarm}" for name, alarms in status.alarms.items() for alarm in alarms]
    for heading, lines in (("Failed gates", gates), ("Alarms", alarms)):
        print_lines(["", f"{heading} of the last seven dates:{'' if lines else ' none'}", *(f"  {it}" for it in lines)])
    sizes = [f"{name} {size / 1e6:,.1f} MB" for name, size in status.used_bytes.items()]
    print_lines(["", f"Disk: {', '.join([*sizes, f'{status.free_bytes / 1e9:,.1f} GB free'])}"])


def print_comparison(table: Table) -> None:
    rows = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
    for family, its in groupby(rows, key=lambda row: [row[name] for name in table.columns[:2]]):
        is_generators = table.columns[0] == "detector"
        print_lines([("Rate flagged by {}, by {}" if is_generators else "{}, on {}").format(*family)])
        cells = [
            [
                shown(row["name_a"]),
                shown(row["name_b"]),
                f"{row['pair_count']:,}",
                f"{row['value_a']:.3f}",
                f"{row['value_b']:.3f}",
                f"{row['difference']:+.3f} [{row['difference_low']:+.3f}, {row['difference_high']:+.3f}]",
                f"{row['holm_p_value']:.2g}",
                "b is " + ("higher" if row["difference"] > 0 else "lower") if row["holm_p_value"] < 0.05 else "unclear",
            ]
            for row in its
        ]
        draw(["a", "b", "pairs", "of a", "of b", "b - a [95%]", "corrected p", ""], cells)
        print()


def _print_summary(summary: Summary) -> None:
    for warning in summary.warnings:
        log.warning("%s", shown(warning))
    *earlier, own = summary.dates.dates
    unit = "sentences" if summary.scores and not summary.is_night else "texts"
    what = f"{own.run_date}, " * summary.is_night + f"{summary.item_count:,} {unit}"
    print(f"\n{summary.experiment}: {what}, run {summary.run_id}\n")
    if summary.scores:
        _print_scores(summary)
    if summary.span_scores:
        _print_span_scores(summary.span_scores)
    for table in summary.tables.values():
        print()
        draw(
            table.columns,
            [[_share(it) if isinstance(it, float | None) else shown(it) for it in row] for row in table.rows],
        )
    if summary.recurring_claim_share is not None:
        print(f"\n{summary.recurring_claim_share:.0%} of the fresh sample's claims were drawn on an earlier night.")
    if summary.rates:
        print(end="\n" * bool(summary.scores))
        _print_rates(summary.rates)
    if again := [outcome.run_date for outcome in earlier if outcome.status == "published"]:
        print(f"\nAlso run, on looking back: {date_ranges(again)}")
    print_lines([line for alarm in summary.dates.alarms for line in ("", f"ALARM {alarm}")])
    sys.stdout.flush()
    if summary.scores and not summary.is_night:
        note(
            f"\nNext:\n  {command()} report\n"
            f'  {command()} sql "select detector, scoring, claim_accuracy from leaderboard"\n'
            f'  {command()} sql "select claim, verdict, evidence[1].text from claim_verdicts limit 5"\n'
            f"  {command()} check --help"
        )
    elif summary.rates and not summary.is_night:
        note(f"\nNext:\n  {command()} report")
    elif not summary.is_night:
        submission = f"submission {quote(summary.experiment)} --detector NAME --out FOLDER"
        note(f"\nNext:\n  {command()} report\n  {command()} {submission}")


def _print_span_scores(scores: Sequence[SpanScore]) -> None:
    rows = [
        [
            shown(it.lang),
            it.detector,
            f"{it.item_count:,}",
            f"{it.iou:.3f} [{it.iou_low:.3f}, {it.iou_high:.3f}]",
            f"{it.spearman:.3f}",
            _share(it.coverage),
        ]
        for it in scores
    ]
    draw(["language", "detector", "texts", "IoU [95%]", "Spearman", "coverage"], rows)


def _print_rates(rates: Sequence[Rate]) -> None:
    def percent(value: float | None) -> str:
        return "-" if value is None else f"{value:.1%}"

    rows = [
        [
            rate.detector,
            shown(f"{rate.group_column} {rate.group_value}") if rate.group_column else "all",
            f"{rate.text_count:,}",
            f"{percent(rate.flagged_rate)} [{percent(rate.flagged_rate_low)}, {percent(rate.flagged_rate_high)}]",
            *map(percent, (rate.null_share, rate.not_found_share, rate.corrected_rate, rate.baseline)),
            "-" if rate.detectable_change is None else f"+{100 * rate.detectable_change:.1f} points",
        ]
        for rate in rates
    ]
    draw(["detector", "group", "texts", "flagged [95%]", "null", "not found", "corrected", "usual", "detectable"], rows)


def _print_scores(summary: Summary) -> None:
    scores = summary.scores
    if any(score.scoring == "paper" for score in scores):
        _print_paper_tables(summary)
        scores = [score for score in scores if score.model is None]
    rows = [
        [
            score.detector + ("" if score.scoring == "spans" else f" ({score.scoring.replace('_', ' ')})"),
            f"{score.claim_accuracy:.2f} [{score.claim_accuracy_low:.2f}, {score.claim_accuracy_high:.2f}]",
            *map(_share, (score.claim_recall, score.claim_precision, score.sentence_accuracy, score.coverage)),
        ]
        for score in scores
    ]
    draw(["detector", "claim acc. [95%]", "recall", "precis.", "sentence", "coverage"], rows)


def _print_paper_tables(summary: Summary) -> None:
    scores = {(score.model, score.prompt, score.scoring): score for score in summary.scores}
    models, prompts = summary.grid

    def pair(model: str, prompt: str, metric: str) -> str:
        paper, ours = (getattr(scores.get((model, prompt, way)), metric, None) for way in ("paper", "spans"))
        return f"{_share(paper)} ({_share(ours)})" if (model, prompt, "paper") in scores else ""

    print(
        "By the paper's protocol, and in brackets by factspan's: aligned spans, gates, and votes of those that answer."
    )
    for metric in ("claim_recall", "claim_precision", "claim_accuracy", "sentence_accuracy", "coverage"):
        print()
        rows = [[prompt, *(pair(model, prompt, metric) for model in models)] for prompt in prompts]
        draw([metric.replace("_", " "), *models], rows)
    print()


def _share(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"
