"""IsA cycles, and clashes between the kinds of ontology/kinds.ttl. It is quick enough to run before every edit."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, connected_components

from whyfeel.core.affect import Bools, Ints
from whyfeel.core.facts import LOOSE_SOURCE, term
from whyfeel.core.ontology import KINDS, LICENCES
from whyfeel.knowledge.graph import RELATION_CODE, Graph

Fact = tuple[str, ...]
"""As `workspace.changes.fact_of` gives."""
MOST_EXPLAINED = 20
A_SITUATION = "a situation"


class Taxonomy:
    def __init__(self, graph: Graph, situations: Collection[str]) -> None:
        self.graph, self.situations, self._size = graph, situations, len(graph.names)
        rows = graph.rows[graph.rows[:, 1] == RELATION_CODE["IsA"]]
        loose = np.array([source.startswith(LOOSE_SOURCE) for source in graph.sources], bool)[rows[:, 3]]
        written = np.array([source.startswith("kb/") for source in graph.sources], bool)[rows[:, 3]]
        compiled = np.array([source in LICENCES for source in graph.sources], bool)[rows[:, 3]]
        self._users: Ints = rows[~(loose | written | compiled)][:, [0, 2]]
        self.edges: Ints = rows[~loose][:, [0, 2]]
        """Child and parent, of the edges that put a concept in a kind."""

    @cached_property
    def kinds(self) -> dict[str, Bools]:
        """Which concepts are of each kind, by how the kind reads."""
        return {kind: reached(self.edges[:, ::-1], roots, self._size) for kind, roots in self.roots.items()}

    @cached_property
    def roots(self) -> dict[str, Ints]:
        named = {kind.reads: kind.roots for kind in KINDS.values()} | {A_SITUATION: tuple(self.situations)}
        index = self.graph.index
        return {kind: np.array([index[name] for name in names if name in index], int) for kind, names in named.items()}

    @cached_property
    def clashing(self) -> Bools:
        return np.asarray(np.sum(list(self.kinds.values()), axis=0, dtype=np.int8) > 1)

    @cached_property
    def cyclic(self) -> set[tuple[str, str]]:
        """The workspace's edges that lie on a cycle."""
        _, part = connected_components(_matrix(self.edges, self._size), connection="strong")
        inside = self._users[part[self._users[:, 0]] == part[self._users[:, 1]]]
        return {(self.graph.names[child], self.graph.names[parent]) for child, parent in inside.tolist()}

    def faults_since(self, before: "Taxonomy") -> dict[Fact, str]:
        """The facts that are to blame for each cycle or clash that `before` lacks, with the reason."""
        found: dict[Fact, str] = {}
        for child, parent in sorted(self.cyclic and self.cyclic - before.cyclic):
            way = self._way(self.edges, parent, [self.graph.index[child]]) if len(found) < MOST_EXPLAINED else ""
            cause = f"{term(parent)} is a kind of {term(child)}{way}"
            found["edge", child, "IsA", parent] = f"{term(child)} IsA {term(parent)} would make a cycle: {cause}."
        return self._clashes_since(before) | found if self.clashing.any() else found

    def describe_clash(self, row: int) -> str:
        name, kinds = self.graph.names[row], [kind for kind, members in self.kinds.items() if members[row]]
        first, second = (kind + self._way(self.edges, name, self.roots[kind]) for kind in kinds[:2])
        return f"{term(name)} cannot be both {first} and {second}: these classes are disjoint."

    def _clashes_since(self, before: "Taxonomy") -> dict[Fact, str]:
        names = self.graph.names
        earlier = np.array([before.graph.index.get(name, -1) for name in names])
        new = np.flatnonzero(self.clashing & ~np.append(before.clashing, False)[earlier])
        above = reached(self.edges, new, self._size)
        blamed: dict[Fact, int] = {}
        for kind, members in self.kinds.items():
            joins = above & members & ~np.append(before.kinds[kind], False)[earlier]
            for child, parent in self._users[joins[self._users[:, 0]] & members[self._users[:, 1]]].tolist():
                blamed["edge", names[child], "IsA", names[parent]] = child
            if kind == A_SITUATION:
                blamed |= {("situation", names[row]): row for row in self.roots[kind].tolist() if joins[row]}
        if len(new) and not blamed:  # a shipped edge has come back
            blamed["concept", names[new[0]]] = new[0]
        found: dict[Fact, str] = {}
        for fact, row in blamed.items():
            if len(found) >= MOST_EXPLAINED:
                found[fact] = f"With this, {term(names[row])} or a kind of it is in two disjoint classes."
                continue
            below = [row] if row in new else new[reached(self.edges[:, ::-1], np.array([row]), self._size)[new]]
            found[fact] = self.describe_clash(below[0])
        return found

    def _way(self, edges: Ints, start: str, ends: Collection[int]) -> str:
        """` (dog IsA pet IsA animal)`: the shortest way up to one of `ends`."""
        order, came_from = breadth_first_order(_matrix(edges, self._size), self.graph.index[start])
        way = [order[np.isin(order, list(ends))][0]]
        while came_from[way[-1]] >= 0:
            way.append(came_from[way[-1]])
        words = [term(self.graph.names[row]) for row in reversed(way)]
        words = words if len(words) < 12 else [*words[:5], "…", *words[-5:]]
        return f" ({' IsA '.join(words)})" if len(words) > 1 else ""


def reached(edges: Ints, starts: Ints, size: int) -> Bools:
    """The starts, and whatever the edges lead to from them."""
    entrances = np.stack([np.full(len(starts), size), starts], axis=1)
    found = np.zeros(size + 1, bool)
    found[
        breadth_first_order(_matrix(np.concatenate([edges, entrances]), size + 1), size, return_predecessors=False)
    ] = 1
    return found[:size]


def _matrix(edges: Ints, size: int) -> csr_array:
    return csr_array((np.ones(len(edges)), edges.T.astype(np.int32)), shape=(size, size))
