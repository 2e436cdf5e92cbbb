"""What may be claimed of the things that are judged, and the two sides of opinion on each."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.saved.statistics import share
from whyfeel.saved.subjects import Subject
from whyfeel.saved.top.typical import Candidate, Spot, Swaps, typical

ENOUGH = 20
"""Texts, for a claim in the summary."""


class Opposition(NamedTuple):
    subject: Subject
    against: Spot
    in_favour: Spot


def standouts(listed: Sequence[Subject], side: str) -> list[Subject]:
    """Those that most texts are on this side of, among those where enough are, and surely a majority."""
    heads = [each for each in listed if not each.topic and each.counts[side] >= ENOUGH]
    sure = [each for each in heads if share(each.counts[side], len(each.texts)).low > 0.5]
    return sorted(sure, key=lambda each: -each.counts[side])[:3]


def oppositions(listed: Sequence[Subject], swaps: Swaps) -> list[Opposition]:
    """For each subject that is surely praised by one text and blamed by another. The most disputed come first."""
    found, quoted = [], set[int]()
    for subject in sorted(listed, key=lambda each: -min(each.counts["negative"], each.counts["positive"])):
        sides = [typical(_candidates(subject, side), side, swaps) for side in ("negative", "positive")]
        if all(sides):
            spots = [next((s for s in side if s.row not in quoted or s.row in swaps.wanted), side[0]) for side in sides]
            quoted.update(spot.row for spot in spots)
            found.append(Opposition(subject, *spots))
    return found


def _candidates(subject: Subject, side: str) -> list[Candidate]:
    """A verdict tells more where it is passed on the subject by name."""
    return [
        Candidate(text, each.start, each.end, abs(each.score) / 2 + 0.2 * (each.term == subject.name))
        for text in subject.texts
        for each in text.verdicts
        if each.polarity == side and subject.about.covers(each.term)
    ]
