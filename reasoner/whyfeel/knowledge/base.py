"""The knowledge that analysis runs on: what ships, with a user's overlay, after propagation."""

from collections import defaultdict

import numpy as np

from whyfeel.affect import COLUMN, POLARITY, VALENCE, Affect, Floats, from_vector, to_vector
from whyfeel.knowledge.facts import PARTS_OF_SPEECH, Adjustment, Figure, Overlay, Phrasing, fold, split_name
from whyfeel.knowledge.propagation import BLOCKS, block_of, find_flows, propagate, settle
from whyfeel.knowledge.shipped import Shipped
from whyfeel.ontology import DYADS, RIVAL_APPRAISALS

VALENCES = VALENCE | {name: int(np.sign(VALENCE[a] + VALENCE[b])) for name, (a, b) in DYADS.items()}


class Knowledge:
    """Never changed once made: `with_overlay` gives a new one."""

    def __init__(self, shipped: Shipped, overlay: Overlay | None = None, plain: "Knowledge | None" = None) -> None:
        self.shipped, self.overlay = shipped, overlay or Overlay()
        self.language = shipped.language
        self.settings = shipped.settings.weighted(shipped.fitted.relation_weights)
        self.situations = {**shipped.situations, **self.overlay.situations}
        self.graph = shipped.graph
        if overlay:
            facts: list[Figure | Adjustment | Phrasing] = [*overlay.figures, *overlay.adjustments, *overlay.phrasings]
            new = [fact.concept for fact in facts]
            self.graph = self.graph.changed(
                [*new, *overlay.situations], overlay.edges, overlay.removed_edges, overlay.removed_concepts
            )
        self.user_figures: dict[str, list[Figure]] = defaultdict(list)
        self.adjustments: dict[str, list[Adjustment]] = defaultdict(list)
        for figure in self.overlay.figures:
            self.user_figures[figure.concept].append(figure)
        for adjustment in (*shipped.fitted.adjustments, *self.overlay.adjustments):
            if adjustment.concept in self.graph and adjustment.concept not in self.user_figures:
                self.adjustments[adjustment.concept].append(adjustment)
        self.own, self.support = self._own_figures(plain)
        index = self.graph.index
        closed = np.setdiff1d(shipped.closed, [index[concept] for concept in self.user_figures])
        flows = find_flows(self.graph, self.settings, self.support, self.situations, closed)
        self.propagated = propagate(self.own, self.support, flows, self.settings)
        free = self.support[1] < self.settings.support["written"]
        settle(self.propagated.affect, VALENCES, free, self.settings.floor)
        self.table = self._adjusted()
        """Concepts × channels: the affect that each ends up with."""

    def with_overlay(self, overlay: Overlay) -> "Knowledge":
        """Call this on the shipped knowledge."""
        return self if overlay == Overlay() else Knowledge(self.shipped, overlay, self)

    def affect(self, concept: str) -> Affect:
        return from_vector(self.table[self.graph.index[concept]])

    def figures(self, concept: str) -> list[Figure]:
        """A concept's own figures, the outranked first."""
        shipped = self.shipped.figures.get(concept)
        return [*([shipped] if shipped else []), *self.user_figures.get(concept, ())]

    def is_stated(self, concept: str) -> bool:
        """Whether somebody wrote this concept's affect down, as against its being compiled or propagated."""
        figure = self.shipped.figures.get(concept)
        return concept in self.user_figures or bool(figure and figure.whole)

    def senses(self, name: str) -> list[str]:
        """The concepts that a name as typed (`Dog`, `dog/n`, `lose a pet`) can mean."""
        name = " ".join(fold(name).split())
        names = [name] if split_name(name)[1] else [name, *(f"{name}/{kind}" for kind in PARTS_OF_SPEECH)]
        return [n for n in names if n in self.graph and n not in self.overlay.removed_concepts]

    def appraisals(self, concept: str) -> frozenset[str]:
        """A situation's appraisals and its ancestors'. Of two that exclude each other, the nearer stands."""
        found: frozenset[str] = frozenset()
        for name in (concept, *self.graph.ancestors(concept)) if concept in self.situations else ():
            barred = {rival for pair in RIVAL_APPRAISALS if pair & found for rival in pair}
            found |= self.situations.get(name, frozenset()) - barred
        return found

    def _own_figures(self, plain: "Knowledge | None") -> tuple[Floats, Floats]:
        if not plain:
            return self.shipped.own, self.shipped.support
        extra = len(self.graph.names) - len(self.shipped.own)
        own, support = (
            np.pad(self.shipped.own, ((0, extra), (0, 0))),
            np.pad(self.shipped.support, ((0, 0), (0, extra))),
        )
        for concept, figures in self.user_figures.items():
            row = self.graph.index[concept]
            affect = plain.affect(concept) if concept in plain.graph else {}
            stated: set[str] = set()
            for figure in figures:
                affect = _outrank(affect, figure, stated)
                stated |= set(figure.affect)
                blocks = range(len(BLOCKS)) if figure.whole or affect.keys() - {POLARITY} else {0}
                support[[*blocks, *map(block_of, figure.affect)], row] = self.settings.support[figure.layer]
            own[row] = to_vector(affect)
        return own, support

    def _adjusted(self) -> Floats:
        table = self.propagated.affect.copy()
        moved = self.propagated.own_share.min(axis=0)
        for concept, adjustments in self.adjustments.items():
            row = self.graph.index[concept]
            # An adjustment was fitted to the shipped figure, so it fades as an edit nearby displaces that figure.
            share = moved[row] if self.is_stated(concept) else 1
            for adjustment in adjustments:
                for channel, value in adjustment.change.items():
                    table[row, COLUMN[channel]] += value * share
        for concept in self.user_figures:
            row = self.graph.index[concept]
            for block, columns in enumerate(BLOCKS):
                if self.support[block, row] > self.settings.support["written"]:
                    table[row, columns] = self.own[row, columns]
        table[[self.graph.index[c] for c in self.overlay.removed_concepts if c in self.graph]] = 0
        table[:, 1:] = np.maximum(table[:, 1:], 0)
        table[np.abs(table) < 0.02] = 0
        return np.clip(table, -1, 1, out=table)


def _outrank(affect: Affect, figure: Figure, stated: set[str]) -> Affect:
    """Lay a user's figure over an affect. `stated` are the channels that the user has already set."""
    if figure.whole:
        return dict(figure.affect)
    if POLARITY in figure.affect:
        # A polarity silences the shipped emotions of the opposite sign; zero silences both signs.
        sign = figure.affect[POLARITY]
        affect = {c: v for c, v in affect.items() if c in stated or not VALENCES.get(c) or VALENCES[c] * sign > 0}
    elif POLARITY not in stated:
        # An emotion brings its polarity with it, unless the concept already leans that way.
        lean = 0.7 * sum(VALENCES[channel] * value for channel, value in figure.affect.items())
        if lean and affect.get(POLARITY, 0) * np.sign(lean) < abs(lean) / 2:
            affect = _outrank(affect, figure._replace(affect={POLARITY: max(-1, min(1, lean))}), stated)
    return affect | figure.affect
