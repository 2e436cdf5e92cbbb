"""The knowledge that analysis runs on: what ships, with a user's overlays, after propagation."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain

import numpy as np

from whyfeel.core.affect import COLUMN, POLARITY, VALENCE, Affect, Floats, Ints, from_vector, to_vector
from whyfeel.core.facts import PARTS_OF_SPEECH, Adjustment, Figure, Overlay, fold, plain_name, split_name
from whyfeel.core.ontology import DYADS, RIVAL_APPRAISALS
from whyfeel.knowledge.graph import Graph
from whyfeel.knowledge.propagation import BLOCKS, Flows, Propagated, Settings, block_of, find_flows, propagate, settle
from whyfeel.knowledge.repropagation import grown, repropagate
from whyfeel.knowledge.senses import reaching_senses
from whyfeel.knowledge.shipped import Shipped
from whyfeel.knowledge.wildcards import Wildcards

VALENCES = VALENCE | {name: int(np.sign(VALENCE[a] + VALENCE[b])) for name, (a, b) in DYADS.items()}
LEAN = 0.7
"""The polarity that an emotion brings with it, for each unit of its strength."""
CLEAR = 0.25
"""A polarity of this size is plainly good or bad."""


class Knowledge:
    """Never changed once made: `with_overlay` gives a new one, and works out only what the overlay can reach."""

    overlay: Overlay
    """Everything that lies over what ships. `layer` is the part of it that lies over `below`."""
    settings: Settings
    graph: Graph
    situations: dict[str, frozenset[str]]
    user_figures: dict[str, list[Figure]]
    adjustments: dict[str, list[Adjustment]]
    users_words: frozenset[str]
    edited_words: frozenset[str] = frozenset()
    wildcards: Wildcards
    own: Floats
    support: Floats
    propagated: Propagated
    table: Floats
    """Concepts × channels: the affect that each ends up with."""

    def __init__(self, shipped: Shipped, layer: Overlay | None = None, below: "Knowledge | None" = None) -> None:
        self.shipped, self.layer, self.below = shipped, layer or Overlay(), below
        if below:
            self.layer = reaching_senses(self.layer, below.graph)
        self.language = shipped.language
        self.settings = shipped.settings.weighted(shipped.fitted.relation_weights)
        self._finish(self._lay_over(below) if below else self._start())

    def with_overlay(self, overlay: Overlay) -> "Knowledge":
        return self if overlay == Overlay() else Knowledge(self.shipped, overlay, self)

    def has(self, concept: str) -> bool:
        return concept in self.graph and concept not in self.overlay.removed_concepts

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
        return list(filter(self.has, names))

    def with_other_senses(self, concepts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(sense for each in concepts for sense in self.graph.senses(each)))

    def idioms(self, name: str) -> list[str]:
        """The concepts that are named by a pattern, and that proofs show under this plain name."""
        return list(filter(self.has, self._idioms.get(" ".join(fold(name).split()), ())))

    @cached_property
    def _idioms(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for concept in self.graph.names:
            if ("|" in concept or "<" in concept) and plain_name(concept) != concept:
                found.setdefault(plain_name(concept), []).append(concept)
        return found

    def appraisals(self, concept: str) -> frozenset[str]:
        return frozenset(self.appraisers(concept))

    def appraisers(self, concept: str) -> dict[str, str]:
        """A situation's appraisals, each with the situation that says so. Of two rivals, the nearer stands."""
        found: dict[str, str] = {}
        for name in (concept, *self.graph.ancestors(concept)) if concept in self.situations else ():
            barred = {rival for pair in RIVAL_APPRAISALS if not pair.isdisjoint(found) for rival in pair}
            found = dict.fromkeys(self.situations.get(name, frozenset()) - barred, name) | found
        return found

    def _start(self) -> Ints:
        shipped = self.shipped
        self.overlay, self.graph, self.situations = self.layer, shipped.graph, shipped.situations
        self.user_figures, self.adjustments = {}, {}
        self.users_words, self.wildcards = frozenset(), Wildcards(())
        self._take_adjustments(shipped.fitted.adjustments)
        self.own, self.support, self.table = shipped.own, shipped.support, np.zeros_like(shipped.own)
        self.propagated = propagate(self.own, self.support, self._flows(), self.settings)
        return np.arange(len(self.own))

    def _lay_over(self, below: "Knowledge") -> Ints:
        layer, gone = self.layer, self.layer.removed_concepts
        self.overlay = layer.over(below.overlay)
        self.graph = below.graph.changed(layer.concepts(), layer.edges, layer.removed_edges, gone)
        self.situations = {**below.situations, **layer.situations}
        self.user_figures, self.adjustments = below.user_figures.copy(), below.adjustments.copy()
        for concept in gone:
            self.user_figures.pop(concept, None)
        words = layer.words()
        self.users_words = below.users_words if words <= below.users_words else below.users_words | words
        self.edited_words = words if layer.edited else frozenset()
        self.wildcards = Wildcards(chain(below.wildcards.words, words))
        size, index = len(self.graph.names), self.graph.index
        self.own, self.support = grown(below.own, size), grown(below.support, size, axis=1)
        self.table = grown(below.table, size)
        self._take_figures(below)
        self._take_adjustments(layer.adjustments)
        flows = self._flows()
        if layer.edited:
            self._let_edges_outrank(flows, below)
        ends = [end for edge in layer.removed_edges for end in edge[::2]]
        ends += [end for c in gone for e in below.graph.edges_from(c) + below.graph.edges_to(c) for end in e[:3:2]]
        changed = [index[name] for name in (*layer.concepts(), *ends, *gone) if name in index]
        self.propagated, rows = repropagate(below.propagated, changed, self.own, self.support, flows, self.settings)
        return rows

    def _take_figures(self, below: "Knowledge") -> None:
        by_concept: dict[str, list[Figure]] = {}
        for figure in self.layer.figures:
            by_concept.setdefault(figure.concept, []).append(figure)
        for concept, figures in by_concept.items():
            row = self.graph.index[concept]
            affect = below.affect(concept) if concept in below.graph else {}
            stated: set[str] = set()
            for figure in figures:
                # A polarity alone, on a concept with no emotions, leaves its emotions to propagation.
                blocks = range(len(BLOCKS)) if figure.whole or affect.keys() - {POLARITY} else {0}
                self.support[[*blocks, *map(block_of, figure.affect)], row] = self.settings.support[figure.layer]
                affect = _outrank(affect, figure, stated)
                stated |= set(figure.affect)
            self.own[row] = to_vector(affect)
            self.user_figures[concept] = [*self.user_figures.get(concept, ()), *figures]
            self.adjustments.pop(concept, None)

    def _take_adjustments(self, adjustments: Iterable[Adjustment]) -> None:
        for each in adjustments:
            if each.concept in self.graph and each.concept not in self.user_figures:
                self.adjustments[each.concept] = [*self.adjustments.get(each.concept, ()), each]

    def _flows(self) -> Flows:
        closed = self.shipped.closed[[self.graph.names[row] not in self.user_figures for row in self.shipped.closed]]
        return find_flows(self.graph, self.settings, self.support, self.situations, closed)

    def _let_edges_outrank(self, flows: Flows, below: "Knowledge") -> None:
        """Where an expert's edge says the opposite of what was held of its subject, it counts as much as a figure.

        `cake IsA poison` turns cake bad. `puppy IsA animal` contradicts nothing, and takes no joy away.
        """
        rows, support = self.graph.rows, self.settings.support
        for flow in np.flatnonzero(rows[flows.edge, 3] >= len(below.graph.sources)).tolist():
            edge, taker, giver = flows.edge[flow], flows.taker[flow], flows.giver[flow]
            effect = self.settings.rules[flows.rule[flow]].effect
            passed = self.table[giver, 0] * effect.scale * effect.polarity
            shipped = taker < len(below.table) and self.support[:, [taker, giver]].max() < support["edited"]
            if shipped and taker == rows[edge, 0] and abs(passed) >= CLEAR > self.table[taker, 0] * np.sign(passed):
                weight = flows.weight[flow] * support["edited"] / support["written"]
                flows.weight[flows.edge == edge] = 0  # nothing comes back along a symmetric edge
                flows.weight[flow] = weight

    def _finish(self, rows: Ints) -> None:
        """Turn what propagation left in these rows into their final affect."""
        written = self.settings.support["written"]
        table = self.propagated.affect[rows]
        settle(table, VALENCES, self.support[1, rows] < written, self.settings.floor)
        self.propagated.affect[rows] = table
        for affect, row in zip(table, rows.tolist(), strict=True):
            concept = self.graph.names[row]
            for adjustment in self.adjustments.get(concept, ()):
                # An adjustment was fitted to the shipped figure, so it fades as an edit nearby displaces that figure.
                share = self.propagated.own_share[:, row].min() if self.is_stated(concept) else 1
                for channel, value in adjustment.change.items():
                    affect[COLUMN[channel]] += value * share
            for block, columns in enumerate(BLOCKS if concept in self.user_figures else ()):
                if self.support[block, row] > written:
                    affect[columns] = self.own[row, columns]
            if concept in self.overlay.removed_concepts:
                affect[:] = 0
        table[:, 1:] = np.maximum(table[:, 1:], 0)
        table[np.abs(table) < 0.02] = 0
        self.table[rows] = np.clip(table, -1, 1, out=table)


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
        lean = LEAN * sum(VALENCES[channel] * value for channel, value in figure.affect.items())
        if lean and affect.get(POLARITY, 0) * np.sign(lean) < abs(lean) / 2:
            affect = _outrank(affect, figure._replace(affect={POLARITY: max(-1, min(1, lean))}), stated)
    return affect | figure.affect
