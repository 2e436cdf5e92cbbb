"""What the graph says of a concept or of anything that it is a kind of, as inference asks for it."""

from collections import defaultdict
from typing import NamedTuple

from whyfeel.analysis.ground.senses import SenseChooser
from whyfeel.core.facts import LOOSE_SOURCE, Edge, term
from whyfeel.core.memo import remembered
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon

Links = tuple[Edge, ...]
ON_OBJECT, ON_SUBJECT, ATTITUDE = "Makes", "Undergoes", "Expresses"
INHERITED = frozenset(("less", "stop", "remove", "harm", "prevent"))
_COMPILED = (LOOSE_SOURCE, "WordNet")
"""Their edges hold of some sense of a word, sometimes. Inference follows WordNet's IsA, and nothing else of theirs."""


class Fact(NamedTuple):
    edge: Edge
    links: Links
    """The way up to the class that the edge is said of, then the edge."""

    @property
    def says(self) -> str:
        return term(self.edge.object)


class Facts:
    def __init__(self, lexicon: Lexicon, senses: SenseChooser, on_people: frozenset[str]) -> None:
        """`on_people` are the effects that act on people alone."""
        self.senses, self.on_people = senses, on_people
        self.lexicon, self._graph = lexicon, lexicon.knowledge.graph
        self.own = remembered(self._own, REMEMBERED)
        self.inherited = remembered(self._inherited, REMEMBERED)
        self.effects = remembered(self._effects, REMEMBERED)
        self.kinds = remembered(self._kinds, REMEMBERED)
        self.poles = remembered(self._poles, REMEMBERED)
        self.predicates: dict[str, list[list[str]]] = defaultdict(list)
        """A verb → the words of each predicate that starts with it, the longest first."""
        names = {edge.subject for name in (ON_OBJECT, ON_SUBJECT, ATTITUDE) for edge in self._graph.edges_in(name)}
        for words in sorted((term(name).split() for name in sorted(names) if " " in name), key=len, reverse=True):
            self.predicates[words[0]].append(words)

    def _own(self, concept: str) -> dict[str, list[Edge]]:
        """Relation → edges. An expert's come first."""
        found: dict[str, list[Edge]] = {}
        for edge in reversed(self._graph.edges_from(concept)):
            if not edge.source.startswith(_COMPILED):
                found.setdefault(edge.relation, []).append(edge)
        return found

    def _kinds(self, concept: str) -> dict[str, Links]:
        """The concept and everything above it, nearest first, each with the way there."""
        found: dict[str, Links] = {concept: ()}
        for name, edge in self._graph.ancestors(concept).items():
            found[name] = (*found[edge.subject], edge)
        return found

    def _inherited(self, concept: str) -> dict[str, list[Fact]]:
        """Relation → facts, the nearest first."""
        found: dict[str, list[Fact]] = {}
        for name, way in self.kinds(concept).items():
            for relation, edges in self.own(name).items():
                if relation != "IsA":
                    found.setdefault(relation, []).extend(Fact(edge, (*way, edge)) for edge in edges)
        return found

    def reaches(self, fact: Fact) -> bool:
        """Whether an inherited fact is to be trusted. What is written of "period" is not meant of all WordNet's."""
        compiled = any(edge.source == "WordNet" for edge in fact.links)
        return not compiled or fact.edge.relation == "HasTie" or "physical entity/n" in self.kinds(fact.edge.subject)

    def _effects(self, verb: str) -> dict[str, list[Edge]]:
        """A predicate's own facts. A verb with none takes the effects of the one that it is a way of doing."""
        own = self.own(verb)
        if not own.keys().isdisjoint((ON_OBJECT, ON_SUBJECT, ATTITUDE)):
            return own
        parents = (name for name, way in self.kinds(verb).items() if len(way) == 1)
        edges = (edge for name in parents for edge in self.own(name).get(ON_OBJECT, ()))
        return {
            ON_OBJECT: [edge._replace(subject=verb, source=f"as a way to {term(edge.subject)}")]
            for edge in edges
            if term(edge.object) in INHERITED
        }

    def choices(self, word: str) -> list[Edge]:
        """The sets of alternatives that a word is one of: colours, sizes, days."""
        return self.own(f"{word}/n").get("IsChoiceOf", [])

    def _poles(self, concept: str) -> dict[str, tuple[int, Links]]:
        """What an adjective or a verb counts as (1), and what that is the opposite of (−1)."""
        found: dict[str, tuple[int, Links]] = {concept: (1, ())}
        found |= {edge.object: (1, (edge,)) for edge in self.own(concept).get("CountsAs", ())}
        for pole, (_, links) in list(found.items()):
            for edge in (*self._graph.edges_from(pole), *self._graph.edges_to(pole)):
                if edge.relation == "Opposes":
                    found.setdefault(edge.object if edge.subject == pole else edge.subject, (-1, (*links, edge)))
        return found
