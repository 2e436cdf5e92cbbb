"""Names the intensity of an emotion after the words for it: "annoyed" is annoyance however much else is said."""

from dataclasses import dataclass

from whyfeel.core.facts import plain_name
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import Naming, Wording
from whyfeel.core.yamlfile import Node
from whyfeel.knowledge.graph import Graph


@dataclass(frozen=True)
class Intensities:
    basic: float
    intense: float
    own_words: float
    moves: dict[str, int]
    """Rule → 1 or -1."""
    reserved: dict[str, frozenset[str]]
    """Name → the only concepts that take it, as a reader sees them."""

    @classmethod
    def read(cls, node: Node, graph: Graph) -> "Intensities":
        data = node.fields()
        return cls(
            data["basic"].read(float),
            data["intense"].read(float),
            data["own words"].read(float),
            dict.fromkeys(data["raised by"].split(), 1) | dict.fromkeys(data["lowered by"].split(), -1),
            {name: _with_kinds(words.split(), graph) for name, words in data["reserved"].fields().items()},
        )

    def name(self, emotion: str, at: int, amount: float, wording: Wording) -> tuple[str, Naming]:
        """`amount` is what the piece gives. It stands for the strength where a rule made the emotion out of another."""
        strength = round(wording.affect.get(emotion) or amount, 3)
        level = (strength >= self.basic) + (strength >= self.intense)
        rule = next((rule for rule in wording.rules if rule in self.moves), None)
        moved = level + self.moves[rule] if rule else level
        own, name = (self._called(emotion, each, wording.concept) for each in (level, moved))
        return name, Naming(at, strength, own, rule if name != own else None)

    def _called(self, emotion: str, level: int, concept: str) -> str:
        name = EMOTIONS[emotion].mild if level < 1 else EMOTIONS[emotion].intense if level > 1 else emotion
        return emotion if name in self.reserved and plain_name(concept) not in self.reserved[name] else name


def _with_kinds(names: list[str], graph: Graph) -> frozenset[str]:
    found = dict.fromkeys(names)
    queue = [name for name in names if name in graph]
    for name in queue:
        kinds = [edge.subject for edge in graph.edges_to(name) if edge.relation == "IsA" and edge.subject not in found]
        found |= dict.fromkeys(kinds)
        queue += kinds
    return frozenset(map(plain_name, found))
