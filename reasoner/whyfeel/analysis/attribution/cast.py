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
    """A character keeps the name by which it is first met, unless an edit gives it another.

    `in_parts` says that more of the document is to come, so that any short form of a name may yet be met.
    """

    def __init__(self, graph: Graph, *, in_parts: bool = False) -> None:
        self._graph, self._in_parts = graph, in_parts
        self._met: set[str | None] = set()
        self._variants: dict[str, list[str]] = {}
        self._known: dict[str, tuple[str, tuple[Edge, ...]]] = {}

    def settle(self, result: Result) -> Result:
        self._met.update(name for each in result.feelings for name in (each.character, each.toward))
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

    def _character(self, name: str, edits: int = 0) -> tuple[str, tuple[Edge, ...]]:
        """`edits` counts those that led to this name."""
        if name in self._known:
            return self._known[name]
        own = self._edit(name)
        first = name if own else self._first_form(name, given=edits > 0)
        self._variants.setdefault(first, []).append(name)
        self._known[name] = name, ()  # edits that lead round in a circle end here
        if first != name:
            link, (who, links) = _variant(name, first), self._known[first]
        elif own and edits < MOST_RENAMINGS:
            link = own._replace(subject=name, object=character_name(own.object))
            who, links = self._character(link.object, edits + 1)
        elif not edits and (short := self._edited_short_form(name)):
            link, (who, links) = _variant(name, short), self._character(short)
        else:
            return self._known[name]
        self._known[name] = who, (link, *links)
        return self._known[name]

    def _first_form(self, name: str, *, given: bool) -> str:
        """That of the one character whom the name fits. A name that an edit has `given` leads back to no edited one."""
        chosen = self._graph.edges_to(character_concept(name), (IS_CHARACTER,))
        fitting = {
            self._known[first][0]: first
            for first, variants in self._variants.items()
            if all(_alike(name, each) and not (chosen and _may_be_kin(name, each)) for each in variants)
            and not (given and (self._edit(first) or self._edited_short_form(first)))
        }
        return next(iter(fitting.values())) if len(fitting) == 1 else name

    def _edited_short_form(self, name: str) -> str | None:
        """Where Margaret is renamed Meg, so is Margaret Hale. Where she is renamed Margaret Vane, that is another."""
        short = next(iter(_proper_parts(name)), "").capitalize()
        if not (short and (self._in_parts or short in self._met) and _alike(name, short)) or short == name:
            return None
        edge = self._edit(short)
        return short if edge and not _alike(short, character_name(edge.object)) else None

    def _edit(self, name: str) -> Edge | None:
        edges = self._graph.edges_from(character_concept(name))
        return next((edge for edge in reversed(edges) if edge.relation == IS_CHARACTER), None)


def _variant(name: str, of: str) -> Edge:
    return Edge(name, "IsAVariantOf", of, 1.0, THIS_TEXT)


def _proper_parts(name: str) -> list[str]:
    return [part for part in parts_of(name) if part not in character_words().honorifics]


def _may_be_kin(full: str, other: str) -> bool:
    """As "Mr. Thorne" may be the father of "Tobias Thorne"."""
    mine, theirs = _proper_parts(full), _proper_parts(other)
    return theirs != parts_of(other) and len(mine) > len(theirs) and mine[0] != theirs[0]


def _alike(one: str, other: str) -> bool:
    """ "Scrooge", "Mr. Scrooge" and "Ebenezer Scrooge" are. "Mrs. Cratchit" and "Bob Cratchit" are not."""
    words = character_words()
    pronouns = {words.pronoun(one), words.pronoun(other)}
    mine, theirs = _proper_parts(one), _proper_parts(other)
    # A bare surname is seldom a woman's, where a title is needed to tell her from her husband.
    if {"she", "he"} <= pronouns or (pronouns == {"she", ""} and mine == theirs) or not (mine and theirs):
        return False
    titled = {"mrs", "miss"} <= {*parts_of(one), *parts_of(other)}
    return not titled and (set(mine) <= set(theirs) or set(theirs) <= set(mine))
