"""From a chance for every situation to the few that a proof names."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.recognise.prototypes import Children, Prototypes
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
    found = []
    for confidence, situation in _ranked(totals, prototypes.children[""], settings.least_for_a_second):
        least = max(settings.share_for_the_name * confidence, settings.chance_for_the_name)
        while situation != PLAIN and situation in prototypes.children:
            child = next((each for _, each in _ranked(totals, prototypes.children[situation], least)), None)
            # Graded texts teach that "I love it" is fondness. Only examples can say that it is, or is not, for a pet.
            if not child or not (
                child in prototypes.general or prototypes.cosines(child, vector).max() >= settings.least_likeness
            ):
                break
            situation = child
        found.append(Named(situation, round(confidence, 2)))
    likely = any(each.confidence >= settings.least_confidence for each in found if each.situation != PLAIN)
    return [each for each in found if likely or each.situation == PLAIN]


def _ranked(totals: Floats, sisters: Children, least: float) -> list[tuple[float, str]]:
    """Those with at least this chance between them and all beneath them."""
    chances = totals[sisters.stops] - totals[sisters.starts]
    return sorted(((chances.item(at), sisters.names[at]) for at in np.flatnonzero(chances >= least)), reverse=True)
