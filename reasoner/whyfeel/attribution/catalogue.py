"""What the graph says of a word for attribution: the lists that hold it, what it implies, and its topic."""

from collections import defaultdict, deque
from typing import NamedTuple

from whyfeel.knowledge.facts import LOOSE_SOURCE, Edge, term
from whyfeel.knowledge.graph import RELATION_CODE
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon
from whyfeel.memo import remembered

TOPIC, BROAD, WHOLE, VAGUE, KIND = "topic", "broad class", "whole thing", "vague noun", "kind adjective"
WORDNET = "WordNet"
UPWARD = ("IsA", "PartOf")
NO_LISTS: frozenset[str] = frozenset()


class Standing(NamedTuple):
    topic: str
    """Empty for a concept under no topic."""
    links: tuple[Edge, ...]


class Catalogue:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self._graph = lexicon, lexicon.knowledge.graph
        lists: dict[str, set[str]] = defaultdict(set)
        for edge in self._edges("Lists"):
            lists[edge.object].add(term(edge.subject))
        self._lists = {concept: frozenset(names) for concept, names in lists.items()}
        self.implied = {edge.object: edge for edge in self._edges("JudgedBy")}
        """A judging word's concept → the edge from what it judges."""
        self.standing = remembered(self._standing, REMEMBERED)
        self._parents = remembered(self._parents_of, REMEMBERED)

    def lists(self, concept: str) -> frozenset[str]:
        return self._lists.get(concept, NO_LISTS)

    def _edges(self, relation: str) -> list[Edge]:
        rows = (self._graph.rows[:, 1] == RELATION_CODE[relation]).nonzero()[0]
        return [self._graph.edge(row) for row in rows.tolist()]

    def _parents_of(self, concept: str) -> list[Edge]:
        """A user's edges come first, then those of kb/, then WordNet's, whose first sense is often not a reviewer's."""
        edges = [e for e in self._graph.edges_from(concept) if e.relation in UPWARD and e.source != LOOSE_SOURCE]
        edges = [edge for edge in edges if edge.source != WORDNET or edge.relation == "IsA"]
        return sorted(edges, key=lambda edge: (edge.source == WORDNET, edge.source.startswith("kb/")))

    def _standing(self, concept: str) -> Standing:
        """WordNet and kb/ may mean different things by a word, so a way passes between them only at a broad class.

        Otherwise a virus, which is an agent, would be part of customer service.
        """
        ways: dict[str, tuple[Edge, ...]] = {concept: ()}
        queue = deque([concept])
        while queue:
            name = queue.popleft()
            way = ways[name]
            adrift = bool(way) and way[-1].source == WORDNET and BROAD not in self.lists(name)
            if TOPIC in self.lists(name) and not adrift:
                return Standing(term(name), way)
            for edge in self._parents(name):
                if edge.object not in ways and not (adrift and edge.source.startswith("kb/")):
                    ways[edge.object] = (*way, edge)
                    queue.append(edge.object)
        return Standing("", ())
