"""A document's arcs: polarity and the density of each emotion, for the whole and for each main person."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from whyfeel.core.affect import POLARITY, Floats
from whyfeel.core.ontology import EMOTIONS
from whyfeel.report.measures.passages import Passage
from whyfeel.report.measures.smoothing import Smoother, Window, grid, summits

MEASURES = (POLARITY, *EMOTIONS)
MOST_PEOPLE, LEAST_SENTENCES, MOST_PEAKS, MOST_QUOTED = 6, 2, 3, 4


class Mark(NamedTuple):
    start: int
    chapter: int
    heading: str


class Peak(NamedTuple):
    point: int
    """Its place among the curve's points."""
    label: str
    """An emotion, `positive` or `negative`."""
    passages: list[Passage]
    """Those that add most to it, in their order."""


class Curve(NamedTuple):
    values: Floats
    peaks: list[Peak]


@dataclass
class Arcs:
    document: str
    length: int
    window: int
    """Both in words."""
    places: Floats
    chapters: list[Mark]
    whole: dict[str, Curve]
    people: dict[str, dict[str, Curve]]
    speakers: list[str]
    """Those among `people` who are followed through what they say. The others are characters."""

    @property
    def smoothing(self) -> str:
        return f"Smoothed over a window of {self.window:,} words ({self.window / self.length:.0%} of the text)"

    def chapter_at(self, place: float) -> Mark:
        return next(mark for mark in reversed(self.chapters) if mark.start <= place)

    def rows(self) -> Iterator[dict[str, Any]]:
        for who, curves in (("", self.whole), *self.people.items()):
            for at, place in enumerate(self.places):
                figures = {name: curve.values[at] for name, curve in curves.items()}
                yield {
                    "document": self.document,
                    "who": who,
                    "position": round(float(place / self.length), 4),
                    "word": round(float(place)),
                    "chapter": self.chapter_at(place).chapter,
                    "window": self.window,
                } | {name: None if np.isnan(value) else round(float(value), 4) for name, value in figures.items()}


def trace(passages: Sequence[Passage], window: Window) -> Arcs:
    """`passages` are those of one document."""
    length = passages[-1].start + passages[-1].words
    width, read = window.within(length), [passage for passage in passages if passage.understood]
    places = grid(length, width)
    opening = (next(group) for _, group in groupby(passages, lambda passage: passage.chapter))
    speakers = _main(Counter(passage.speaker for passage in read if passage.speaker))
    people = {who: _curves([p for p in read if p.speaker == who], places, width) for who in speakers}
    feeling = Counter(who for p in read for who in dict.fromkeys(felt.who for felt in p.felt) if who not in speakers)
    for who in _main(feeling)[: MOST_PEOPLE - len(speakers)]:
        people[who] = _curves([_as_felt_by(who, passage) for passage in read], places, width)
    marks = [Mark(passage.start, passage.chapter, passage.heading) for passage in opening]
    return Arcs(passages[0].document, length, width, places, marks, _curves(read, places, width), people, speakers)


def _main(sentences: Counter[str]) -> list[str]:
    return [who for who, count in sentences.most_common(MOST_PEOPLE) if count >= LEAST_SENTENCES]


def _as_felt_by(who: str, passage: Passage) -> Passage:
    """With this character's feelings alone. Where others feel something too, the sentence's polarity is not theirs."""
    own = {felt.emotion: felt.degree for felt in passage.felt if felt.who == who}
    polarity = passage.polarity if own else np.nan
    if own and any(felt.who != who for felt in passage.felt):
        polarity = fmean(EMOTIONS[emotion].valence * degree for emotion, degree in own.items())
    side = {"positive" if polarity > 0 else "negative": abs(polarity)} if own and polarity else {}
    return replace(passage, polarity=polarity, labels=own | side)


def _curves(passages: Sequence[Passage], places: Floats, window: int) -> dict[str, Curve]:
    tops = np.array([[p.polarity, *(1000 * (name in p.labels) for name in EMOTIONS)] for p in passages])
    bottoms = np.array([[1, *[p.words] * len(EMOTIONS)] for p in passages]) * ~np.isnan(tops)
    smoother = Smoother(passages, window)

    def peaks(values: Floats, label: str) -> Iterator[Peak]:
        quoted = set[int]()
        for point in summits(places, values, window, MOST_PEAKS):
            near, weights = smoother.weights(places[point])
            shares = [
                (w * p.labels[label], p) for w, p in zip(weights, passages[near], strict=True) if label in p.labels
            ]
            best = sorted(shares, key=lambda share: -share[0])[:MOST_QUOTED]
            if starts := {passage.start for _, passage in best} - quoted:  # a level stretch has one peak
                quoted |= starts
                yield Peak(point, label, sorted((passage for _, passage in best), key=lambda p: p.start))

    polarity, *densities = smoother.ratios(places, np.nan_to_num(tops), bottoms).T
    turns = sorted([*peaks(polarity, "positive"), *peaks(-polarity, "negative")], key=lambda peak: peak.point)
    emotions = {name: Curve(each, list(peaks(each, name))) for name, each in zip(EMOTIONS, densities, strict=True)}
    return {POLARITY: Curve(polarity, turns)} | emotions
