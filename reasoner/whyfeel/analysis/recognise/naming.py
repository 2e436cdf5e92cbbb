"""From a chance for every situation to the few readings that a proof shows.

The bad situations make one reading between them, and so do the good ones, since a clause that is torn between a hassle
and a misfortune is no less bad for that. A reading keeps its likelier situations apart, each with its chance, and takes
the name of the lowest situation that it is sure of.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.core.affect import Floats
from whyfeel.core.facts import PLAIN

Chances = dict[str, float]


class Named(NamedTuple):
    situation: str
    confidence: float
    """The chance that the clause tells of this situation or of another under the same root."""
    chances: Mapping[str, float]
    """The situations that it may be. Each stands for those beneath it that are too unlikely to be listed."""

    @property
    def total(self) -> float:
        return round(sum(self.chances.values()), 2)


class Namer:
    """For one clause. Nothing that is `barred` is named, nor anything beneath it."""

    def __init__(
        self, chances: Floats, vector: Floats, prototypes: Prototypes, settings: Settings, barred: Collection[str]
    ) -> None:
        if barred:
            chances = chances.copy()
            for situation in prototypes.beneath.keys() & barred:
                chances[prototypes.beneath[situation]] = 0
        self._vector, self._prototypes, self._settings, self._barred = vector, prototypes, settings, barred
        self._totals = np.concatenate([[0], chances.cumsum(dtype=np.float64)])
        self._likely: dict[str, Chances] = {}

    def readings(self) -> list[Named]:
        """The likeliest first; `plain` is one of them."""
        roots = self._prototypes.children[""]
        chances = dict(zip(roots.names, (self._totals[roots.stops] - self._totals[roots.starts]).tolist(), strict=True))
        found = []
        for side, members in self._prototypes.sides.items():
            total = sum(chances[root] for root in members)
            if total >= self._settings.least_confidence and side not in self._barred:
                found.append(self._reading(side, total, {root: chances[root] for root in members}))
        return sorted(found, key=lambda each: -each.total)

    def _reading(self, side: str, total: float, roots: Chances) -> Named:
        if side == PLAIN:
            return Named(PLAIN, round(total, 2), {PLAIN: round(total, 2)})
        likely = {root: chance for root, chance in roots.items() if chance >= self._settings.chance_to_be_listed}
        listed = self._gathered(side, total, self._kinds(side) if side in roots else likely, least=0.01)
        shown = {name: round(listed[name], 2) for name in sorted(listed, key=lambda name: -listed[name])}
        root = max(roots, key=roots.__getitem__)
        if root == side or roots[root] >= self._settings.confidence_for_a_name:
            return Named(self._name(root, roots[root]), round(roots[root], 2), shown)
        return Named(side, round(total, 2), shown)

    def _listed(self, situation: str, chance: float) -> Chances:
        return self._gathered(situation, chance, self._kinds(situation), self._settings.chance_to_be_listed)

    def _gathered(self, situation: str, chance: float, kinds: Chances, least: float) -> Chances:
        """A situation's likely kinds, and itself for what they leave of its chance, unless that is under `least`."""
        found: Chances = {}
        for kind in kinds.items():
            found |= self._listed(*kind)
        left = chance - sum(found.values())
        return found | {situation: left} if left >= least else found

    def _name(self, situation: str, confidence: float) -> str:
        least = max(self._settings.share_for_the_name * confidence, self._settings.chance_for_the_name)
        while kind := next((name for name, chance in self._kinds(situation).items() if chance >= least), None):
            situation = kind
        return situation

    def _kinds(self, situation: str) -> Chances:
        if situation not in self._likely:
            self._likely[situation] = dict(self._likely_kinds(situation))
        return self._likely[situation]

    def _likely_kinds(self, situation: str) -> Iterator[tuple[str, float]]:
        """Graded texts teach that "I love it" is fondness. Only examples can say that it is, or is not, for a pet."""
        prototypes, settings = self._prototypes, self._settings
        if not (kinds := prototypes.children.get(situation)):
            return
        chances = self._totals[kinds.stops] - self._totals[kinds.starts]
        for at in (chances >= settings.chance_to_be_listed).nonzero()[0].tolist():
            name, chance = kinds.names[at], chances.item(at)
            if name in prototypes.general or (
                chance >= settings.chance_for_the_name
                and prototypes.cosines(name, self._vector).max() >= settings.least_likeness
            ):
                yield name, chance
