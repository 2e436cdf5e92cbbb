"""Chooses quotations that are sure and typical, since the strongest is often sarcasm or a misreading."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import sqrt
from typing import NamedTuple

from whyfeel.saved.briefs import Brief

MOST_WEIGHED, MOST_DISSENT = 400, 0.1


class Spot(NamedTuple):
    row: int
    start: int
    end: int


class Candidate(NamedTuple):
    brief: Brief
    start: int
    end: int
    merit: float


class Swaps(NamedTuple):
    """The rows that the user wants quoted wherever they fit, and those that she does not."""

    wanted: Collection[int] = ()
    unwanted: Collection[int] = ()


def is_sure(brief: Brief, side: str) -> bool:
    """Whether the whole text is on this side, with next to nothing against it. Sarcasm seldom is."""
    return brief.polarity == side and not brief.ambiguous and brief.dissent <= MOST_DISSENT


def typical(candidates: Sequence[Candidate], side: str | None, swaps: Swaps) -> list[Spot]:
    """The best first: those that speak of what the others do. With a `side`, only those that are surely on it."""
    wanted = [each for each in candidates if each.brief.row in swaps.wanted]
    others = [c for c in candidates if c.brief.row not in swaps.unwanted and (not side or is_sure(c.brief, side))]
    others = others[:: len(others) // MOST_WEIGHED + 1]
    said = Counter(name for each in others for name in each.brief.terms)

    def worth(each: Candidate) -> float:
        shared = sum(said[name] - 1 for name in each.brief.terms) / len(others)
        return shared / sqrt(len(each.brief.terms) + 1) + each.merit + each.brief.clarity

    distinct: dict[str, Spot] = {}
    for each in (*wanted, *sorted(others, key=worth, reverse=True)):
        distinct.setdefault(each.brief.text, Spot(each.brief.row, each.start, each.end))
    return list(distinct.values())
