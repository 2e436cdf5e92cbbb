"""From a chance for every situation to the few that a proof names."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.core.affect import Floats
from whyfeel.core.facts import PLAIN


class Named(NamedTuple):
    situation: str
    confidence: float
    """The chance that the clause tells of this situation or of another under the same root."""


def name(
    chances: Floats, vector: Floats, prototypes: Prototypes, settings: Settings, barred: Collection[str]
) -> list[Named]:
    """The likeliest first; `plain` is one of them. Nothing that is `barred` is named, nor anything beneath it."""
    if barred:
        chances = chances.copy()
        for situation in prototypes.beneath.keys() & barred:
            chances[prototypes.beneath[situation]] = 0
    totals = np.concatenate([[0], chances.cumsum(dtype=np.float64)])

    def ranked(parent: str) -> list[tuple[float, str]]:
        names, starts, stops = prototypes.children[parent]
        return sorted(zip((totals[stops] - totals[starts]).tolist(), names, strict=True), reverse=True)

    def lowest(situation: str, least: float) -> str:
        """Graded texts teach that "I love it" is fondness. Only examples can say that it is, or is not, for a pet."""
        if situation == PLAIN or situation not in prototypes.children:
            return situation
        chance, child = ranked(situation)[0]
        fits = chance >= max(least, settings.chance_for_the_name) and (
            child in prototypes.general or prototypes.cosines(child, vector).max() >= settings.least_likeness
        )
        return lowest(child, least) if fits else situation

    roots = [each for each in ranked("") if each[0] >= settings.least_confidence]
    return [Named(lowest(root, settings.share_for_the_name * chance), round(chance, 2)) for chance, root in roots]
