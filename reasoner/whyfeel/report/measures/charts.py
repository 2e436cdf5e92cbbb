"""Which curves go on which chart. The picture, the page and the workbench all draw these."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np

from whyfeel.core.affect import POLARITY, Floats
from whyfeel.core.ontology import EMOTIONS
from whyfeel.report.measures.arcs import MEASURES, Arcs, Curve, Peak

INK = "#2b3440"
COLOURS = ("#0b6fb0", "#d1600a", "#12875f", "#b3468c", "#6b4fc0", "#8a6d1a", "#2aa3b8", "#c23535", "#5a6470", "#7a9a1e")
MOST_LABELS, PERSONS_EMOTIONS, LONGEST_LABEL = 12, 4, 22


class Line(NamedTuple):
    name: str
    colour: str
    arcs: Arcs
    curve: Curve

    @property
    def places(self) -> Floats:
        """From 0 to 1."""
        return self.arcs.places / self.arcs.length

    def describe(self, peak: Peak) -> str:
        place, value = self.arcs.places[peak.point], self.curve.values[peak.point]
        figure = f"{value:.1f} per 1,000 words" if peak.label in EMOTIONS else f"{value:+.2f}".replace("-", "−")
        where = f"{place / self.arcs.length:.0%} of the way"
        return f"{peak.label}, {figure}, " + ", ".join(filter(None, (where, self.arcs.chapter_at(place).heading)))


class Chart(NamedTuple):
    title: str
    lines: list[Line]
    low: float
    high: float
    marks: list[tuple[float, str]]
    """Where each chapter opens, and its label if there is room for one."""
    keyed: bool
    """Whether its lines need a legend."""


class Sheet(NamedTuple):
    title: str
    smoothing: str
    polarity: Chart
    emotions: list[Chart]
    people: list[tuple[Chart, Chart]]


def sheet_of(arcs: Arcs) -> Sheet:
    def line(name: str, curves: dict[str, Curve]) -> Line:
        return Line(name, EMOTIONS[name].colour if name in EMOTIONS else INK, arcs, curves[name])

    numbers, top = _marks(arcs, named=False), _top(arcs.whole[name] for name in EMOTIONS)
    emotions = [Chart(name, [line(name, arcs.whole)], 0, top, numbers, False) for name in EMOTIONS]
    people, everybody = [], arcs.people.values()
    reach, top = _top(each[POLARITY] for each in everybody), _top(each[name] for each in everybody for name in EMOTIONS)
    for who, curves in arcs.people.items():
        felt = sorted((name for name in EMOTIONS if curves[name].peaks), key=lambda n: -np.nansum(curves[n].values))
        words = "their words" if who in arcs.speakers else "words"
        lines = [line(name, curves) for name in felt[:PERSONS_EMOTIONS]]
        polarity = Chart(f"{who}: polarity", [line(POLARITY, curves)], -reach, reach, numbers, False)
        people.append(
            (polarity, Chart(f"{who}: per 1,000 {'of ' * (who in arcs.speakers)}{words}", lines, 0, top, numbers, True))
        )
    reach = _top([arcs.whole[POLARITY]])
    polarity = Chart(POLARITY, [line(POLARITY, arcs.whole)], -reach, reach, _marks(arcs, named=True), False)
    return Sheet(arcs.document, arcs.smoothing, polarity, emotions, people)


def overlay_of(documents: Sequence[Arcs]) -> Sheet:
    """Each is stretched to the same width. There are colours for the first ten."""
    drawn = list(zip(documents, COLOURS, strict=False))
    lines = {name: [Line(a.document, colour, a, a.whole[name]) for a, colour in drawn] for name in MEASURES}
    reach, top = _top(line.curve for line in lines[POLARITY]), _top(x.curve for name in EMOTIONS for x in lines[name])
    windows = sorted(arcs.window for arcs, _ in drawn)
    sizes = " to ".join(dict.fromkeys(f"{size:,}" for size in (windows[0], windows[-1])))
    title = (
        f"{'The first ' + str(len(drawn)) + ' of ' if len(drawn) < len(documents) else ''}{len(documents):,} documents"
    )
    emotions = [Chart(name, lines[name], 0, top, [], False) for name in EMOTIONS]
    polarity = Chart(POLARITY, lines[POLARITY], -reach, reach, [], True)
    return Sheet(title, f"Smoothed over windows of {sizes} words", polarity, emotions, [])


def _top(curves: Iterable[Curve]) -> float:
    """A round figure that no curve passes."""
    most = max([0.05, *(float(np.abs(np.nan_to_num(curve.values)).max()) for curve in curves)])
    step = 10.0 ** floor(log10(most))
    step /= 5 if most < 2 * step else 1
    return round(ceil(most / step - 1e-9) * step, 6)


def _marks(arcs: Arcs, *, named: bool) -> list[tuple[float, str]]:
    if len(arcs.chapters) < 2:
        return []
    marks, free = [], 0.0
    ends = [mark.start for mark in arcs.chapters[1:]] + [arcs.length]
    named = named and len(arcs.chapters) <= MOST_LABELS
    for mark, end in zip(arcs.chapters, ends, strict=True):
        place, room = mark.start / arcs.length, min(LONGEST_LABEL * 2, int(120 * (end - mark.start) / arcs.length))
        label = mark.heading if len(mark.heading) <= room else mark.heading[: room - 1].rstrip() + "…"
        label = label if named and room >= 9 else str(mark.chapter or "")
        shown = bool(label) and place >= free
        free = place + (0.025 if named else 0.07) if shown else free
        marks.append((place, label * shown))
    return marks
