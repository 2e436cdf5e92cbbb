"""Gives the variants of a name, through one document, to one character."""

from dataclasses import replace

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.core.facts import Edge
from whyfeel.core.result import Feeling, Result
from whyfeel.knowledge.character_words import (
    IS_CHARACTER,
    character_concept,
    character_name,
    character_words,
    parts_of,
)
from whyfeel.knowledge.graph import Graph

MOST_RENAMINGS = 10


class Cast:
    """A character keeps the name by which it is first met, unless an edit gives it another."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._variants: dict[str, list[str]] = {}
        self._known: dict[str, tuple[str, tuple[Edge, ...]]] = {}

    def settle(self, result: Result) -> Result:
        found = {at: self._character(each.character) for at, each in enumerate(result.feelings) if each.character}
        feelings = tuple(map(self._renamed, result.feelings))
        if feelings == result.feelings:
            return result
        if not result.proof:
            return replace(result, feelings=feelings)
        ascriptions = tuple(
            replace(each, links=each.links + found[each.feeling][1]) if each.feeling in found else each
            for each in result.proof.ascriptions
        )
        return replace(result, feelings=feelings, proof=replace(result.proof, ascriptions=ascriptions))

    def _renamed(self, feeling: Feeling) -> Feeling:
        who, whom = (name and self._character(name)[0] for name in (feeling.character, feeling.toward))
        return replace(feeling, character=who, toward=None if whom == who else whom) if who or whom else feeling

    def _character(self, name: str) -> tuple[str, tuple[Edge, ...]]:
        if name not in self._known:
            fitting = [first for first, variants in self._variants.items() if all(_alike(name, v) for v in variants)]
            chosen = self._edit(name) or self._graph.edges_to(character_concept(name), (IS_CHARACTER,))
            first = fitting[0] if len(fitting) == 1 and not chosen else name
            self._variants.setdefault(first, []).append(name)
            links = [Edge(name, "IsAVariantOf", first, 1.0, THIS_TEXT)] * (first != name)
            while (edge := self._edit(first)) and len(links) < MOST_RENAMINGS:
                links.append(edge._replace(subject=first, object=(first := character_name(edge.object))))
            self._known[name] = first, tuple(links)
        return self._known[name]

    def _edit(self, name: str) -> Edge | None:
        edges = self._graph.edges_from(character_concept(name))
        return next((edge for edge in reversed(edges) if edge.relation == IS_CHARACTER), None)


def _alike(one: str, other: str) -> bool:
    """ "Scrooge", "Mr. Scrooge" and "Ebenezer Scrooge" are. "Mrs. Cratchit" and "Bob Cratchit" are not."""
    words = character_words()
    pronouns = {words.pronoun(one), words.pronoun(other)}
    mine, theirs = ([part for part in parts_of(name) if part not in words.honorifics] for name in (one, other))
    # A bare surname is seldom a woman's, where a title is needed to tell her from her husband.
    if {"she", "he"} <= pronouns or (pronouns == {"she", ""} and mine == theirs) or not (mine and theirs):
        return False
    titled = {"mrs", "miss"} <= {*parts_of(one), *parts_of(other)}
    return not titled and (set(mine) <= set(theirs) or set(theirs) <= set(mine))
