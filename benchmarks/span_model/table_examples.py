"""Examples from TabFact's tables, which are rendered as Markdown, CSV or JSON."""

import csv
import io
import json
import random
import re
from collections.abc import Iterator, Sequence

from .claim_examples import read_rows
from .examples import CONTRADICTED, NO_CLAIM, NOT_FOUND, SUPPORTED, Answer, Example

MAX_CELL_COUNT = 110
_LOOKUP_TEMPLATES = (
    "The {column} for {key} is {value}.",
    "{key} has a {column} of {value}.",
    "For {key}, the {column} was **{value}**.",
    "{value} is the {column} listed for {key}.",
    "{key} had {value} as its {column}.",
    "- **{key}**: {value} ({column})",
    "Looking at {key}, I see {value} under {column}.",
)
_ABSENCE_TEMPLATES = (
    "The data does not include the {column} for {key}.",
    "There's no {column} listed for {key} in these records.",
    "The {column} of {key} isn't given in the results.",
    "The provided table says nothing about the {column}.",
)

Table = list[list[str]]


def generate_statement_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """Yield TabFact's own statements, and true ones in which a cell is replaced by another of its column."""
    rows = [row for row in read_rows("tabfact/r1_train.jsonl.gz") if row["table"].count("#") <= MAX_CELL_COUNT]
    for row in rng.choices(rows, k=count):
        table, (text, is_true) = (
            _parse_table(row["table"]),
            rng.choice([*zip(row["statements"], row["labels"], strict=True)]),
        )
        source = (row["caption"], _render_table(table, rng))
        answer = Answer.from_text(text, SUPPORTED if is_true else SUPPORTED | CONTRADICTED)
        cells = [
            (match, column)
            for column in zip(*table[1:], strict=True)
            for cell in column
            if len(set(column)) == len(column) > 1 and (match := re.search(rf"(?<!\S){re.escape(cell)}(?!\S)", text))
        ]
        if is_true and len({column for _, column in cells}) > 1 and rng.random() < 0.3:
            match, column = rng.choice(cells)
            if others := [cell for cell in column if cell and cell not in text]:
                answer = answer.replace(*match.span(), rng.choice(others), CONTRADICTED)
        yield Example(source, answer)


def generate_lookup_examples(count: int, rng: random.Random) -> Iterator[Example]:
    """Yield answers that report cells as sentences, a table or fenced JSON, half of them with one wrong cell."""
    rows = read_rows("tabfact/r1_train.jsonl.gz")
    while count:
        header, *records = _parse_table(rng.choice(rows)["table"])
        records = records[: rng.choice((4, 6, 10, 16, 28))]
        keys = [index for index, column in enumerate(zip(*records, strict=True)) if _identifies_rows(column)]
        if not keys or len(header) < 3 or len(set(header)) < len(header):
            continue
        key = rng.choice(keys)
        columns = rng.sample([index for index in range(len(header)) if index != key], len(header) - 1)
        kept = sorted([key, *columns[: rng.choice((2, 3, 5))]])
        if rng.random() < 0.6:
            records = [[cell.title() for cell in record] for record in records]
        source = (_render_table([[row[index] for index in kept] for row in (header, *records)], rng),)
        chosen = rng.sample(records, min(len(records), rng.choice((1, 1, 2, 3))))
        question = rng.choice((None, f"What is the {header[columns[0]]} for {chosen[0][key]}?"))
        if rng.random() < 0.15:
            column = rng.choice((columns[0], columns[-1]))
            slots = {"column": header[column], "key": chosen[0][key]}
            if rng.random() < 0.7:
                mask = CONTRADICTED if column in kept else NO_CLAIM | SUPPORTED
                answer = Answer.from_text(rng.choice(_ABSENCE_TEMPLATES).format(**slots), mask)
            else:
                answer = _fill_template(
                    _LOOKUP_TEMPLATES[0], slots, chosen[0][column], SUPPORTED if column in kept else NOT_FOUND
                )
            question = question and "What is the {column} for {key}?".format(**slots)
        else:
            cells = [[Answer.from_text(record[index], SUPPORTED) for index in (key, *columns[:2])] for record in chosen]
            row_index = rng.randrange(len(chosen))
            others = [
                record[columns[0]] for record in records if record[columns[0]] not in chosen[row_index][columns[0]]
            ]
            if others and rng.random() < 0.5:
                cells[row_index][1] = Answer.from_text(rng.choice(others), CONTRADICTED)
            answer = _render_answer([header[index] for index in (key, *columns[:2])], cells, rng)
        count -= 1
        yield Example(source, answer, question)


def _identifies_rows(column: Sequence[str]) -> bool:
    return len(set(column)) == len(column) > 1 and all(re.search("[a-z]{3}", cell) for cell in column)


def _parse_table(text: str) -> Table:
    return [line.split("#") for line in text.splitlines()]


def _render_table(table: Table, rng: random.Random) -> str:
    header, *rows = table
    match rng.choice(("markdown", "csv", "json", "json")):
        case "markdown":
            return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        case "csv":
            csv.writer(buffer := io.StringIO(), lineterminator="\n").writerows(table)
            return buffer.getvalue()
        case _:
            return json.dumps(
                [dict(zip((name.replace(" ", "_") for name in header), row, strict=True)) for row in rows]
            )


def _fill_template(template: str, slots: dict[str, str], value: str, mask: int) -> Answer:
    before, after = (Answer.from_text(part.format(**slots), SUPPORTED) for part in template.split("{value}"))
    return before + Answer.from_text(value, mask) + after


def _render_answer(header: list[str], rows: list[list[Answer]], rng: random.Random) -> Answer:
    def label(text: str) -> Answer:
        return Answer.from_text(text, SUPPORTED)

    style, answer = rng.choice(("sentences", "sentences", "sentences", "table", "json")), Answer()
    for key, first, second in rows:
        if style == "table":
            answer += label("\n| ") + key + label(" | ") + first + label(" | ") + second + label(" |")
        elif style == "json":
            answer += label(f'\n{{"{header[0]}": "{key.text}", "{header[1]}": "') + first + label('"}')
        else:
            slots = {"column": header[1], "key": key.text}
            answer += _fill_template(
                rng.choice(_LOOKUP_TEMPLATES), slots, first.text, max(first.masks, default=SUPPORTED)
            )
            answer += label("\n")
    if style == "table":
        return Answer.from_text(f"| {' | '.join(header).title()} |\n|---|---|---|", NO_CLAIM) + answer
    return label("```json") + answer + label("\n```") if style == "json" else answer
