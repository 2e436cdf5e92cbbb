"""Arcs and wheels as PNG or SVG, for a paper. Users' words are never read as mathematics."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil, cos, sin
from textwrap import shorten
from typing import IO

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.terminal import safe, signed
from whyfeel.explain.wheel import ANGLES, FAINT, INK, petal
from whyfeel.report.measures.charts import Chart, Sheet
from whyfeel.report.measures.rates import Rate
from whyfeel.report.measures.ties import Tie

MOST_WHEELS, MOST_TIES = 12, 8
SIDES = "#23808c", "#b8483c"


@contextmanager
def _figure(stream: IO[bytes], image_format: str, width: float, height: float) -> Iterator[Figure]:
    style = {"svg.hashsalt": "whyfeel", "svg.fonttype": "none", "text.parse_math": False, "font.size": 9}
    with rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield (figure := Figure(figsize=(width, height), layout="constrained"))
        figure.savefig(stream, format=image_format, dpi=150, metadata={"Date": None} if image_format == "svg" else None)


def _short(text: str, size: int = 60) -> str:
    return safe(text if len(text) <= size else text[: size - 1] + "…").plain


def draw_arcs(sheet: Sheet, ties: Sequence[Tie], stream: IO[bytes], image_format: str) -> None:
    ties = ties[:MOST_TIES]
    heights = [2.8, 1.5, 1.5, *[1.5] * len(sheet.people), *[0.4 + 0.18 * len(ties)] * bool(ties)]
    with _figure(stream, image_format, 11, sum(heights) + 0.9) as figure:
        rows = figure.subfigures(len(heights), 1, squeeze=False, height_ratios=heights)[:, 0]
        figure.suptitle(_short(sheet.title, 90), fontsize=15, fontweight="bold", color=INK)
        for row, charts in zip(
            rows, [[sheet.polarity], sheet.emotions[:4], sheet.emotions[4:], *sheet.people], strict=False
        ):
            for axes, chart in zip(row.subplots(1, len(charts), squeeze=False)[0], charts, strict=True):
                _draw(axes, chart)
        if ties:
            axes = rows[-1].subplots()
            axes.axis("off")
            axes.set_title("who feels what toward whom, in sentences", loc="left", fontweight="bold", fontsize=10)
            felt = (", ".join(f"{name} {count}" for name, count in tie.emotions.most_common()) for tie in ties)
            lines = (f"{_short(t.who, 30)} → {_short(t.whom, 30)}: {each}" for t, each in zip(ties, felt, strict=True))
            axes.text(0, 1, "\n".join(lines), va="top", linespacing=1.4, in_layout=False)
        note = f"{sheet.smoothing}, with no padding at the ends. Emotions are sentences per 1,000 words."
        figure.supxlabel(note + " Upright lines open chapters." * bool(sheet.polarity.marks), fontsize=9, color="#555")


def _draw(axes: Axes, chart: Chart) -> None:
    margin = 0.03 * (chart.high - chart.low)
    axes.set(xlim=(0, 1), ylim=(chart.low - margin, chart.high + 5 * margin), xticks=(0, 0.5, 1))
    axes.set_yticks((chart.low, (chart.low + chart.high) / 2, chart.high))
    axes.set_title(_short(chart.title), loc="left", fontweight="bold", fontsize=10, color=INK)
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.tick_params(labelsize=8, colors="#555", length=2)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(FAINT)
    axes.axhline(0, color=FAINT, linewidth=0.6)
    for place, label in chart.marks:
        axes.axvline(place, color="#d5d3cc", linewidth=0.6, zorder=0)
        axes.text(place + 0.004, chart.high + 5 * margin, _short(label), va="top", fontsize=7, color="#666")
    # Each line is thinner than the one under it, so that two emotions of the same sentences both show.
    widths = np.linspace(1.1, 2.6, len(chart.lines))[::-1] if len(chart.lines) > 1 else [1.5] * len(chart.lines)
    lines = zip(chart.lines, widths, strict=True)
    drawn = [axes.plot(x.places, x.curve.values, color=x.colour, linewidth=width)[0] for x, width in lines]
    if len(chart.lines) == 1:
        [line] = chart.lines
        above, below = SIDES if chart.low else (line.colour, line.colour)
        for colour, values in ((above, np.maximum(line.curve.values, 0)), (below, np.minimum(line.curve.values, 0))):
            axes.fill_between(line.places, values, color=colour, alpha=0.22, linewidth=0)
    if chart.keyed and drawn:
        names = [" " + _short(line.name, 36) for line in chart.lines]
        axes.legend(drawn, names, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=8, handlelength=1)


def draw_wheels(groups: Mapping[str, Sequence[Rate]], baseline: str, stream: IO[bytes], image_format: str) -> None:
    """A wheel for each group, all on one scale."""
    if len(groups) > MOST_WHEELS:
        raise WhyfeelError(
            f"A picture holds {MOST_WHEELS} wheels, not {len(groups):,}. Group with --by, or write a table."
        )
    wheels = {name: [rate for rate in rates if rate.kind == "emotion"] for name, rates in groups.items()}
    # A speaker who says two words, or a short text's interval, would otherwise flatten every petal.
    least = max(each[0].words for each in wheels.values()) / 20
    rates = [rate for each in wheels.values() for rate in each if rate.words >= least]
    tallest = max([1, *(rate.rate or 0 for rate in rates), *(rate.norm.mean for rate in rates if rate.norm)])
    top = min(max([tallest, *(rate.high or 0 for rate in rates)]), 1.6 * tallest)
    across = len(wheels) if len(wheels) < 4 else 2 if len(wheels) == 4 else 3
    down = ceil(len(wheels) / across)
    with _figure(stream, image_format, max(6.5, 4.4 * across), 4.7 * down + 0.6) as figure:
        for at, (name, each) in enumerate(wheels.items(), 1):
            _wheel(figure.add_subplot(down, across, at), name, each, top)
        note = "Petals are sentences per 1,000 words, with 95% intervals; an arrow runs off the scale."
        figure.supxlabel(f"{note}\nRings and z-scores: {safe(shorten(baseline, 70)).plain}.", fontsize=9, color="#555")


def _wheel(axes: Axes, name: str, rates: Sequence[Rate], top: float) -> None:
    axes.set(xlim=(-1.6, 1.6), ylim=(-1.55, 1.55), aspect="equal")
    axes.axis("off")
    axes.set_title(f"{_short(name, 34)} · {rates[0].words:,} words", fontweight="bold", fontsize=11, color=INK)
    for rate in rates:
        angle, colour = ANGLES[rate.measure], EMOTIONS[rate.measure].colour
        way = np.array([cos(angle), sin(angle)])
        axes.fill(*petal(angle, 1), facecolor=colour, alpha=0.1)
        if rate.rate is None or rate.low is None or rate.high is None:
            continue
        axes.fill(*petal(angle, min(1, rate.rate / top)), facecolor=colour, alpha=0.9)
        arrow = {"arrowstyle": "->" if rate.high > top else "-", "color": INK, "lw": 0.9, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", tuple(way * min(1, rate.high / top)), tuple(way * min(0.9, rate.low / top)), arrowprops=arrow)
        if rate.norm:
            axes.plot(*(way * rate.norm.mean / top), "o", markersize=4, color=INK, markerfacecolor="white", zorder=5)
        z = "" if (score := rate.z(rate.rate)) is None else f"\nz {signed(score)}"
        axes.text(
            1.3 * way[0], 1.3 * way[1], f"{rate.measure}\n{rate.rate:.1f}{z}", ha="center", va="center", color=INK
        )
