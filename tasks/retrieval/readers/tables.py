"""Writes each row of an HTML table as a line that can be read alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile

from selectolax.lexbor import LexborNode

from .pages import tidy

# Spans and headers are repeated in every row, so that without these a small file could make a huge page.
_COLUMNS = 100
_REPEATED_CHARACTERS = 200
_BREAK = "\ue000"


@dataclass(frozen=True, eq=False)
class _Cell:
    text: str
    is_header: bool
    spans_rows: bool = False


def table_lines(table: LexborNode, topic: str, is_infobox: bool) -> Iterator[str]:
    """The table must hold no other. `topic` stands in for a caption."""
    caption = table.css_first("caption")
    topic = "" if is_infobox else _text(caption) if caption else topic
    group, headers, previous, has_lines = "", [], [], False
    for number, row in enumerate(_grid(table)):
        cells = [cell for cell in dict.fromkeys(row) if cell.text]
        # The corner above the rows' own headers is often an empty ordinary cell.
        only_headers = all(cell.is_header for cell in dropwhile(lambda cell: not cell.text, row))
        # Only a row of headers with a span has more under it. Otherwise they are data in bold.
        is_data = previous and len(set(previous)) == len(previous) and not any(cell.spans_rows for cell in previous)
        if len(cells) == 1 and only_headers:
            # An infobox opens with the page's own name.
            group = cells[0].text if number or not is_infobox else ""
        elif len(cells) > 1 and only_headers and not is_infobox and not is_data:
            above = headers if previous else []
            headers = [
                " ".join(dict.fromkeys([*above[place : place + 1], cell.text])).strip()[:_REPEATED_CHARACTERS]
                for place, cell in enumerate(row)
            ]
            previous = row
            continue
        elif cells:
            context = ", ".join(part[:_REPEATED_CHARACTERS] for part in (topic, group) if part)
            yield (f"{context} – " if context else "") + _line(row, cells, headers)
            has_lines = True
        previous = previous if is_data and only_headers and len(cells) > 1 else []
    if not has_lines:
        yield "; ".join(filter(None, dict.fromkeys([group, *headers])))


def _line(row: list[_Cell], cells: list[_Cell], headers: list[str]) -> str:
    if len(cells) == 1:
        return cells[0].text
    if not headers:
        label, *values = (cell.text for cell in cells)
        is_labelled = len(cells) == 2 or cells[0].is_header
        return (f"{label.lstrip('•-– ').rstrip(': ')}: " if is_labelled else f"{label}; ") + "; ".join(values)
    labels: dict[_Cell, str] = {}
    for cell, header in zip(row, headers, strict=False):
        # A cell that spans several headers is the value of none.
        labels[cell] = header if labels.get(cell, header) == header else ""
    return "; ".join(f"{labels[cell].rstrip(':')}: {cell.text}" if labels.get(cell) else cell.text for cell in cells)


def _grid(table: LexborNode) -> Iterator[list[_Cell]]:
    """Rows in which a cell stands in every place that it spans."""
    hanging: dict[int, tuple[_Cell, int]] = {}
    for number, row in enumerate(table.css("tr")):
        placed = {column: cell for column, (cell, last) in hanging.items() if last >= number}
        column = 0
        for node in row.iter():
            if node.tag not in ("td", "th"):
                continue
            cell = _Cell(_text(node), node.tag == "th", _span(node, "rowspan") > 1)
            repeated = _Cell(cell.text[:_REPEATED_CHARACTERS], cell.is_header)
            for _ in range(max(1, min(_span(node, "colspan"), _COLUMNS - column))):
                while column in placed:
                    column += 1
                placed[column] = cell
                if column < _COLUMNS:
                    hanging[column] = repeated, number + _span(node, "rowspan") - 1
        yield [placed.get(place) or _Cell("", False) for place in range(max(placed, default=-1) + 1)]


def _span(node: LexborNode, name: str) -> int:
    value = (node.attrs.get(name) or "").strip()[:4]
    return int(value) if value.isdecimal() else 1


def _text(node: LexborNode) -> str:
    for inner in node.css("br, li, p, div, dd, dt"):
        inner.insert_before(_BREAK)
        inner.insert_after(_BREAK)
    text = ""
    for part in filter(None, map(tidy, node.text().split(_BREAK))):
        text += ("" if not text else " " if text[-1] in ",;:.(" or part[0] in "(" else ", ") + part
    return text
