"""What the graph says of a word for attribution: the lists that hold it, what it implies, and its topic."""

from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np

from whyfeel.core.affect import Ints
from whyfeel.core.facts import LOOSE_SOURCE, Edge, headword, term
from whyfeel.core.memo import remembered
from whyfeel.knowledge.graph import RELATION_CODE, Graph, group_rows
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon

TOPIC, BROAD, WHOLE, VAGUE, KIND = "topic", "broad class", "whole thing", "vague noun", "kind adjective"
WORDNET = "WordNet"
NO_LISTS: frozenset[str] = frozenset()


class Standing(NamedTuple):
    topic: str
    """Empty for a concept under no topic."""
    links: tuple[Edge, ...]


def _upward_rows(graph: Graph) -> tuple[Ints, Ints]:
    """The edges that lead toward a topic, grouped by subject. WordNet's PartOf would make a hand part of a gadget."""
    relation, source = graph.rows[:, 1], graph.rows[:, 3]
    loose = np.array([name.startswith(LOOSE_SOURCE) for name in graph.sources])[source]
    stated = np.array([name != WORDNET for name in graph.sources])[source]
    wanted = (relation == RELATION_CODE["IsA"]) | (stated & (relation == RELATION_CODE["PartOf"]))
    rows = np.flatnonzero(wanted & ~loose)
    order, starts = group_rows(graph.rows[rows, 0], len(graph.names))
    return rows[order], starts


class Catalogue:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self._graph = lexicon, lexicon.knowledge.graph
        lists: dict[str, set[str]] = defaultdict(set)
        for edge in self._graph.edges_in("Lists"):
            lists[edge.object].add(term(edge.subject))
        self._lists = {concept: frozenset(names) for concept, names in lists.items()}
        listed = (edge for edge in self._graph.edges_in("Lists") if not edge.source.startswith("kb/"))
        self.users_topics = [edge.object for edge in listed if term(edge.subject) == TOPIC]
        self.implied = {edge.object: edge for edge in self._graph.edges_in("JudgedBy")}
        """A judging word's concept → the edge from what it judges."""
        self._upward, self._starts = _upward_rows(self._graph)
        self.standing = remembered(self._standing, REMEMBERED)
        self.concept = remembered(self._concept, REMEMBERED)
        self._parents = remembered(self._parents_of, REMEMBERED)

    def lists(self, concept: str) -> frozenset[str]:
        return self._lists.get(concept, NO_LISTS)

    def same_things(self, concept: str) -> list[str]:
        """A noun with the other words for the very same thing, or nothing if there are none.

        WordNet's synonyms are too free ("delay" and "wait"), so one counts only if it is also written to be a kind.
        """
        found = [concept] if concept.endswith("/n") else []
        for name in found:
            edges = [*self._graph.edges_from(name), *self._graph.edges_to(name)]
            written = [edge for edge in edges if edge.source != WORDNET and not edge.source.startswith(LOOSE_SOURCE)]
            kinds = {frozenset(edge[:3:2]) for edge in written if edge.relation == "IsA"}
            for edge in edges:
                if edge.relation == "Synonym" and (edge in written or frozenset(edge[:3:2]) in kinds):
                    found += [end for end in edge[:3:2] if end not in found]
        return sorted(found) if len(found) > 1 else []

    def _concept(self, forms: tuple[str, ...], lemma: str) -> str:
        """The longest ending of a compound that is under a topic or in a list, or else the longest that is known."""
        endings = (forms[-1], lemma) if self.lexicon.is_listed(forms[-1]) else (lemma, forms[-1])
        names = (" ".join((*forms[first:-1], f"{ending}/n")) for first in range(len(forms)) for ending in endings)
        known = [name for name in names if name in self._graph]
        placed = (name for name in known if self.standing(name).topic or self.lists(name))
        return next(placed, known[0] if known else f"{lemma}/n")

    def _parents_of(self, concept: str) -> list[Edge]:
        """A user's edges come first, then those of kb/, then WordNet's, whose first sense is often not a reviewer's."""
        at = self._graph.index.get(concept)
        rows = () if at is None else self._upward[self._starts[at] : self._starts[at + 1]].tolist()
        edges = map(self._graph.edge, rows)
        return sorted(edges, key=lambda edge: (edge.source == WORDNET, edge.source.startswith("kb/")))

    def _standing(self, concept: str) -> Standing:
        """The nearest topic above any common sense of a word. A way passes from WordNet to kb/ only at a broad class.

        Otherwise every kind of doctor or box would be under the topic that the word itself has in a review.
        """
        ways: dict[str, tuple[Edge, ...]] = {concept: ()}
        ways |= {sense: (edge,) for sense, edge in self._graph.common_senses(concept).items()}
        queue = deque(ways)
        while queue:
            name = queue.popleft()
            way, lists = ways[name], self.lists(name)
            adrift = bool(way) and way[-1].source == WORDNET and BROAD not in lists
            if TOPIC in lists and not adrift:
                return Standing(headword(name), way)
            for edge in self._parents(name):
                if edge.object not in ways and not (adrift and edge.source.startswith("kb/")):
                    ways[edge.object] = (*way, edge)
                    queue.append(edge.object)
        return Standing("", ())
