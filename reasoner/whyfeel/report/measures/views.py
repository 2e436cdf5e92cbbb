"""A sheet of charts as plain data, with its peaks' passages: what the page and the workbench are given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, TypeVar

import numpy as np

from whyfeel.report.measures.charts import Chart, Line
from whyfeel.report.measures.passages import Passage

T = TypeVar("T")
WIDE, HALF, SMALL = (1000, 220), (480, 110), (230, 90)
"""The sizes of a plot, in the units of its SVG."""


@dataclass
class Dot(Generic[T]):
    x: float
    y: float
    name: str
    passages: list[T]


@dataclass
class Stroke(Generic[T]):
    name: str
    colour: str
    path: str
    area: str
    """Empty where several lines share the chart."""
    peaks: list[Dot[T]]


@dataclass
class Plot(Generic[T]):
    title: str
    width: int
    height: int
    levels: list[tuple[float, str]]
    marks: list[tuple[float, str]]
    keyed: bool
    lines: list[Stroke[T]]


def plot(chart: Chart, size: tuple[int, int], quote: Callable[[Passage], T]) -> Plot[T]:
    width, height = size

    def y(value: float) -> float:
        return round(height * float(chart.high - value) / (chart.high - chart.low), 1)

    def stroke(line: Line) -> Stroke[T]:
        xs, values = (line.places * width).round(1).tolist(), line.curve.values
        runs = [list(run) for gap, run in groupby(range(len(xs)), lambda at: np.isnan(values[at])) if not gap]
        paths = [_path([(xs[at], y(values[at])) for at in run]) for run in runs]
        areas = (f"{path}V{y(0)}H{xs[run[0]]}Z" for path, run in zip(paths, runs, strict=True))
        whose = f"{line.name}: " if line.name == line.arcs.document else ""
        peaks = [
            Dot(xs[p.point], y(values[p.point]), whose + line.describe(p), [quote(each) for each in p.passages])
            for p in line.curve.peaks
        ]
        return Stroke(line.name, line.colour, "".join(paths), "".join(areas) * (len(chart.lines) == 1), peaks)

    levels = [(y(v), f"{v:g}".replace("-", "−")) for v in (chart.low, (chart.low + chart.high) / 2, chart.high)]
    marks = [(round(place * width, 1), label) for place, label in chart.marks]
    return Plot(chart.title, width, height, levels, marks, chart.keyed, [stroke(line) for line in chart.lines])


def _path(points: Sequence[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points) + "h0"


def caption(passage: Passage) -> str:
    return " · ".join(filter(None, (passage.speaker, passage.heading, f"word {passage.start + 1:,}")))
