"""The report's charts, as Vega-Lite specifications. Colour never carries a meaning alone."""

from collections.abc import Mapping, Sequence
from typing import Any

Chart = dict[str, Any]
Rows = Sequence[Mapping[str, Any]]

_BLUE, _VERMILION = "#2f86c9", "#e0661a"
_SHARE = {"type": "quantitative", "title": None}
_FULL_WIDTH = {"width": "container", "autosize": {"type": "fit-x", "contains": "padding"}}
_INTERVAL = [{"field": name, "type": "quantitative", "format": ".3f"} for name in ("value", "low", "high")]


def intervals(rows: Rows, *named_by: str, as_rates: bool = False) -> Chart:
    """A point with its interval for each row. Scores run from 0 to 1, and rates as far as they go."""
    axis = (
        {"axis": {"tickCount": 4, "format": "%"}}
        if as_rates
        else {"scale": {"domain": [0, 1]}, "axis": {"tickCount": 5}}
    )
    values = [{"name": ", ".join(row[key] for key in named_by), **_picked(row, "value", "low", "high")} for row in rows]
    return {
        "data": {"values": [row for row in values if row["value"] is not None]},
        **_FULL_WIDTH,
        "height": {"step": 26},
        "encoding": {"y": _names("name"), "tooltip": [{"field": "name"}, *_INTERVAL]},
        "layer": [
            {
                "mark": {"type": "rule", "color": _BLUE, "strokeWidth": 2},
                "encoding": {"x": {"field": "low", **_SHARE}, "x2": {"field": "high"}},
            },
            {
                "mark": {"type": "point", "filled": True, "color": _BLUE, "size": 80, "opacity": 1},
                "encoding": {"x": {"field": "value", **_SHARE, **axis}},
            },
        ],
    }


def heat_map(cells: Rows) -> Chart:
    """Each cell has its number. The scale is fixed from 0 to 1, so that a small difference looks small."""
    extras = [name for name in ("coverage", "way") if name in cells[0]]
    value = {"field": "value", "type": "quantitative"}
    return {
        "data": {"values": [_picked(cell, "row", "column", "value", "low", "high", *extras) for cell in cells]},
        "width": {"step": 64},
        "height": {"step": 34},
        "encoding": {
            "x": _names("column", orient="top", labelAngle=-30),
            "y": _names("row"),
            "tooltip": [{"field": "row"}, {"field": "column"}, *_INTERVAL, *({"field": name} for name in extras)],
        },
        "layer": [
            {
                "mark": "rect",
                "encoding": {"color": {**value, "scale": {"scheme": "viridis", "domain": [0, 1]}, "legend": None}},
            },
            {
                "mark": {"type": "text", "fontSize": 13},
                "encoding": {
                    "text": {**value, "format": ".2f"},
                    "color": {"condition": {"test": "datum.value < 0.45", "value": "white"}, "value": "black"},
                },
            },
        ],
    }


def trend(points: Mapping[str, list[Any]]) -> Chart:
    """From a list for each column, which takes a third of the room of rows. An alarm is a triangle."""
    value, day = {"field": "value", **_SHARE}, {"field": "date", "type": "temporal", "timeUnit": "utcyearmonthdate"}
    days = len(points["date"])
    return {
        "data": {"values": [points], "format": {"parse": None}},
        "transform": [{"flatten": [*points]}, {"calculate": "toDate(datum.date)", "as": "date"}],
        **_FULL_WIDTH,
        "height": 130,
        "encoding": {
            "x": {**day, "title": None, "axis": {"format": "%b %d", "tickCount": min(days, 5), "grid": False}},
            "tooltip": [{**day, "title": "date", "format": "%Y-%m-%d"}, *_INTERVAL],
        },
        "layer": [
            {
                "mark": {"type": "area", "color": _BLUE, "opacity": 0.22},
                "encoding": {"y": {"field": "low", **_SHARE}, "y2": {"field": "high"}},
            },
            {
                "mark": {"type": "line", "color": _BLUE, "strokeWidth": 1.5},
                "encoding": {"y": {**value, "axis": {"format": "%", "tickCount": 4}}},
            },
            {"mark": {"type": "circle", "color": _BLUE, "opacity": float(days < 40)}, "encoding": {"y": value}},
            {
                "transform": [{"filter": "datum.alarm"}],
                "name": "alarms",
                "mark": {"type": "point", "shape": "triangle-up", "fill": _VERMILION, "size": 130, "opacity": 1},
                "encoding": {"y": value, "stroke": {"value": "currentColor"}, "strokeWidth": {"value": 1}},
            },
        ],
    }


def tokens(rows: Rows) -> Chart:
    values = [{"name": row["detector"], "tokens": _tokens(row)} for row in rows if _tokens(row)]
    amount = {"field": "tokens", "type": "quantitative"}
    return {
        "data": {"values": values},
        **_FULL_WIDTH,
        "height": {"step": 26},
        "mark": {"type": "bar", "color": _BLUE},
        "encoding": {
            "y": _names("name"),
            "x": {**amount, "title": "tokens sent and received", "axis": {"format": "~s", "tickCount": 4}},
            "tooltip": [{"field": "name"}, {**amount, "format": ","}],
        },
    }


def _tokens(row: Mapping[str, Any]) -> int:
    return (row["prompt_tokens"] or 0) + (row["completion_tokens"] or 0)


def _names(field: str, **axis: object) -> Chart:
    return {"field": field, "type": "nominal", "sort": None, "title": None, "axis": {"labelLimit": 170, **axis}}


def _picked(row: Mapping[str, Any], *names: str) -> dict[str, Any]:
    return {name: round(row[name], 4) if isinstance(row[name], float) else row[name] for name in names}
