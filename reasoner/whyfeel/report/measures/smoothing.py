"""Curves along a document.

Each point is a weighted mean of the sentences within half a window of it. The weights are a raised cosine, and are
divided by their own sum, so nothing is padded, mirrored or wrapped at the ends, and a curve never leaves the range of
its sentences. Where the weights come to less than half a sentence the curve has a gap: at the rim of a character's
scene it would rest on one far sentence, and show a peak where they are absent.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from whyfeel.core.affect import Floats
from whyfeel.core.errors import WhyfeelError
from whyfeel.report.measures.passages import Passage

POINTS, MOST_POINTS = 201, 2001
LEAST_WEIGHT = 0.5
USUAL_SHARE, LEAST_USUAL = 0.1, 120
"""The window unless one is asked for: a share of the document, but no fewer words than this or than half of it."""


class Window(NamedTuple):
    words: int = 0
    share: float = 0

    @classmethod
    def read(cls, typed: str | None) -> "Window":
        """`2000` words, or `5%` of each document."""
        if not typed:
            return cls()
        try:
            size = float(typed.strip().removesuffix("%").replace(",", "" if "%" not in typed else "."))
        except ValueError:
            size = 0
        if "%" in typed and 0 < size <= 100:
            return cls(share=size / 100)
        if "%" not in typed and 1 <= size < 1e9:
            return cls(words=round(size))
        raise WhyfeelError(f"The window is a number of words, such as 2000, or a share, such as 5%; not {typed:.40}.")

    def within(self, length: int) -> int:
        usual = max(USUAL_SHARE * length, min(LEAST_USUAL, length / 2))
        return self.words or max(1, round(self.share * length or usual))


def grid(length: int, window: int) -> Floats:
    """Places in words, close enough for no sentence to fall between two windows."""
    return np.linspace(0, length, min(MOST_POINTS, max(POINTS, math.ceil(4 * length / window) + 1)))


class Smoother:
    def __init__(self, passages: Sequence[Passage], window: int) -> None:
        self._starts = np.array([passage.start for passage in passages], float)
        self._ends = self._starts + [passage.words for passage in passages]
        self._half = window / 2

    def weights(self, place: float) -> tuple[slice, Floats]:
        """The sentences that count at a place, and how much: a sentence is as far away as its nearest word."""
        first = int(np.searchsorted(self._ends, place - self._half, "right"))
        near = slice(first, int(np.searchsorted(self._starts, place + self._half, "left")))
        distances = np.maximum(0, np.maximum(self._starts[near] - place, place - self._ends[near]))
        return near, np.cos(np.pi / 2 * distances / self._half) ** 2

    def ratios(self, places: Floats, tops: Floats, bottoms: Floats) -> Floats:
        """A row for each place. `tops` and `bottoms` have a row for each sentence and a column for each curve."""
        found = np.full((len(places), tops.shape[1]), np.nan)
        for at, place in enumerate(places):
            near, weights = self.weights(place)
            np.divide(
                weights @ tops[near],
                weights @ bottoms[near],
                out=found[at],
                where=weights @ (bottoms[near] > 0) >= LEAST_WEIGHT,
            )
        return found


def summits(places: Floats, values: Floats, window: int, most: int) -> list[int]:
    """The highest points above zero, each the highest within half a window of it."""
    heights = np.nan_to_num(values).round(9)
    reach = max(1, round(window / 2 / (places[1] - places[0])))
    found: list[int] = []
    for at in map(int, np.argsort(-heights, kind="stable")):
        if len(found) == most or heights[at] <= 0 or (found and heights[at] < heights[found[0]] / 3):
            break
        highest = heights[at] == heights[max(0, at - reach) : at + reach + 1].max()
        if highest and all(abs(at - other) > 2 * reach for other in found):
            found.append(at)
    return sorted(found)
