"""From a chance for every situation to the one or two that a proof names."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.core.affect import Floats
from whyfeel.core.facts import PLAIN

NEGLIGIBLE = 0.0005


class Named(NamedTuple):
    situation: str
    confidence: float
    """The chance that the clause tells of this situation or of another under the same root."""
    row: int
    """The nearest prototype at or below it."""


def name(
    chances: Floats, cosines: Floats, prototypes: Prototypes, settings: Settings, barred: Collection[str]
) -> list[Named]:
    """The likeliest first; `plain` is one of them. Nothing that is `barred` is named, nor anything beneath it."""
    rows = np.flatnonzero(chances > NEGLIGIBLE)
    rows = rows[np.argsort(-chances[rows], kind="stable")]
    mass: dict[str, float] = defaultdict(float)
    best: dict[str, int] = {}
    for row, chance in zip(rows.tolist(), chances[rows].tolist(), strict=True):
        line = prototypes.lines[row]
        if not barred or not any(each in barred for each in line):
            for situation in line:
                mass[situation] += chance
                best.setdefault(situation, row)
    found = []
    for root in [each for each in mass if mass[each] >= settings.least_confidence]:
        if prototypes.lines[best[root]][-1] != root:
            continue
        # More than half goes to one child at most, so the sure ones form a chain down from the root.
        chain = [
            each
            for each in mass
            if mass[each] >= settings.majority * mass[root] and prototypes.lines[best[each]][-1] == root
        ]
        chain.sort(key=lambda each: prototypes.lines[best[each]][::-1].index(each), reverse=True)
        if situation := PLAIN if root == PLAIN else _borne_out(chain, cosines, prototypes, settings):
            rows = prototypes.beneath[situation]
            row = int(rows[cosines[rows].argmax()])
            found.append(Named(situation, round(mass[root], 2), row))
    return sorted(found, key=lambda each: -each.confidence)


def _borne_out(chain: list[str], cosines: Floats, prototypes: Prototypes, settings: Settings) -> str:
    """The lowest of a chain that the examples alone support, or nothing.

    Training on feelings teaches that "I love it" feels like holding someone dear. Only examples can say that it is not.
    """
    weights = np.exp(prototypes.sharpness * cosines)
    of_root = weights[prototypes.beneath[chain[-1]]].sum()
    for situation in chain if of_root >= settings.support_for_the_root * weights.sum() else ():
        rows = prototypes.beneath[situation]
        least = settings.least_likeness if situation in prototypes.general else settings.least_particular_likeness
        if weights[rows].sum() >= settings.support_for_the_name * of_root and cosines[rows].max() >= least:
            return situation
    return ""
