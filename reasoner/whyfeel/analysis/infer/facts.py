"""What the graph says of a concept or of anything that it is a kind of, as inference asks for it."""

from functools import cached_property
from typing import NamedTuple

from whyfeel.analysis.ground.senses import SenseChooser
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.core.facts import LOOSE_SOURCE, Edge, term
from whyfeel.core.memo import remembered
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon

Links = tuple[Edge, ...]
ON_OBJECT, ON_SUBJECT, ATTITUDE = "Makes", "Undergoes", "Expresses"
_COMPILED = (LOOSE_SOURCE, "WordNet")
"""Their edges hold of some sense of a word, sometimes. Inference follows WordNet's IsA, and nothing else of theirs."""
LINEAGES = 4_000
"""Concepts whose kinds and inherited facts are remembered. Each takes ten times the room of a word's lemma."""


class Fact(NamedTuple):
    edge: Edge
    links: Links
    """The way up to the class that the edge is said of, then the edge."""

    @property
    def says(self) -> str:
        return term(self.edge.object)


class Facts:
    def __init__(self, lexicon: Lexicon, senses: SenseChooser, rules: InferenceRules) -> None:
        self.senses, self._rules = senses, rules
        self.on_people = frozenset(name for name, effect in rules.effects.items() if effect.people_only)
        self.lexicon, self._graph = lexicon, lexicon.knowledge.graph
        self.own = remembered(self._own, REMEMBERED)
        self.inherited = remembered(self._inherited, LINEAGES)
        self.kinds = remembered(self._kinds, LINEAGES)
        self.poles = remembered(self._poles, REMEMBERED)
        self._handed_down = remembered(self._handed_down_by, LINEAGES)
        self.qualities = remembered(self._qualities, REMEMBERED)
        self.predicates: dict[str, dict[str, list[list[str]]]] = {}
        """A verb → a second word → the words of each predicate that starts with the two."""
        names = {edge.subject for name in (ON_OBJECT, ON_SUBJECT, ATTITUDE) for edge in self._graph.edges_in(name)}
        self.first_words = frozenset(term(name).partition(" ")[0] for name in names)
        """Of every concept that has an effect or expresses an attitude. Most words of a text start none."""
        for words in (term(name).split() for name in names if " " in name):
            self.predicates.setdefault(words[0], {}).setdefault(words[1], []).append(words)

    def predicates_among(self, verb: str, present: set[str]) -> list[list[str]]:
        """The verb's predicates of which every word is present, the longest first."""
        by_second = self.predicates[verb]
        found = [words for second in present & by_second.keys() for words in by_second[second]]
        return found and sorted(filter(present.issuperset, found), key=lambda words: (-len(words), words))

    def _own(self, concept: str) -> dict[str, list[Edge]]:
        """Relation → edges. An expert's come first."""
        found: dict[str, list[Edge]] = {}
        for edge in reversed(self._graph.edges_from(concept, without=_COMPILED)):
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
            near, far = self._handed_down(name)
            for edge in far if near and any(step.source == "WordNet" for step in way) else near:
                found.setdefault(edge.relation, []).append(Fact(edge, (*way, edge)))
        return found

    def _handed_down_by(self, concept: str) -> tuple[Links, Links]:
        """The edges that hold of its written kinds, and those that hold of WordNet's too."""
        edges = tuple(edge for relation, edges in self.own(concept).items() if relation != "IsA" for edge in edges)
        return edges, tuple(filter(self._reaches_far, edges))

    def _reaches_far(self, edge: Edge) -> bool:
        """What is written of "period" is not meant of all its kinds."""
        if term(edge.subject) in self._rules.sound_classes or not edge.source.startswith("kb/"):
            return True
        expectation = edge.relation not in ("HasTie", "HasWorth", *self._rules.passes_worth)
        return (expectation or term(edge.object) == "belonging") and "physical entity/n" in self.kinds(edge.subject)

    def is_a_quality(self, adjective: str) -> bool:
        """Whether some fact speaks of one of its `poles`."""
        return adjective in self._spoken_of

    @cached_property
    def _spoken_of(self) -> set[str]:
        named = self._graph.objects_in("ShouldBe", "ShouldNotBe", "IsNaturally", "Leaves")
        opposites = [(edge.subject, edge.object) for edge in self._graph.edges_in("Opposes")]
        poles = named.union(*(pair for pair in opposites if not named.isdisjoint(pair)))
        stand_ins = (edge for edge in self._graph.edges_in("CountsAs") if not edge.source.startswith(_COMPILED))
        return poles | {edge.subject for edge in stand_ins if edge.object in poles}

    @cached_property
    def _with_stand_ins(self) -> set[str]:
        return self._graph.objects_in("CountsAs")

    def _qualities(self, form: str, lemma: str, is_verb: bool) -> tuple[str, ...]:
        """The adjectives that a word may be, of those that some fact speaks of."""
        names = [f"{form}/a", f"{lemma}/a", f"{self.lexicon.lemma(form, 'a', True)}/a", *[f"{lemma}/v"] * is_verb]
        return tuple(filter(self.is_a_quality, dict.fromkeys(names)))

    def has_poles(self, concept: str) -> bool:
        return concept in self._with_stand_ins or len(self.poles(concept)) > 1

    def is_listed(self, noun: str, kind: str) -> bool:
        """Whether a class names the noun itself."""
        return any(edge.object == kind for edge in self.own(f"{noun}/n").get("IsA", ()))

    def choices(self, word: str) -> list[Edge]:
        """The sets of alternatives that a word is one of: colours, sizes, days."""
        return self.own(f"{word}/n").get("IsChoiceOf", [])

    def _poles(self, concept: str) -> dict[str, tuple[int, Links]]:
        """What an adjective or a verb counts as (1), and what that is the opposite of (−1)."""
        found: dict[str, tuple[int, Links]] = {concept: (1, ())}
        found |= {edge.object: (1, (edge,)) for edge in self.own(concept).get("CountsAs", ())}
        for pole, (_, links) in list(found.items()):
            for edge in (*self._graph.edges_from(pole, ("Opposes",)), *self._graph.edges_to(pole, ("Opposes",))):
                found.setdefault(edge.object if edge.subject == pole else edge.subject, (-1, (*links, edge)))
        return found
