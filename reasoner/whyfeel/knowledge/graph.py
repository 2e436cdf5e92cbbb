"""Concepts and typed edges, held in arrays."""

from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csc_array

from whyfeel.core.affect import Floats, Ints
from whyfeel.core.facts import LOOSE_SOURCE, Edge
from whyfeel.core.ontology import RELATIONS

RELATION_NAMES = tuple(RELATIONS)
RELATION_CODE = {name: code for code, name in enumerate(RELATION_NAMES)}
KEPT_PARENTS = 15_000
Grouped = tuple[Sequence[int], Sequence[int]]
"""What `group_rows` gives, in Python's own arrays: one item of those is read several times faster than NumPy's."""


@dataclass(frozen=True)
class Graph:
    names: tuple[str, ...]
    """No list, since the garbage collector would visit each name at every full collection."""
    index: dict[str, int]
    sources: list[str]
    rows: Ints
    """One row an edge: subject, relation, object, source."""
    weights: Floats

    @classmethod
    def empty(cls) -> "Graph":
        return cls((), {}, [], np.zeros((0, 4), np.int32), np.zeros(0, np.float32))

    def changed(
        self,
        concepts: Iterable[str] = (),
        edges: Iterable[Edge] = (),
        removed: Iterable[tuple[str, str, str]] = (),
        isolated: Collection[str] = (),
    ) -> "Graph":
        """A new graph. Concepts keep their numbers, and an added edge replaces its twin."""
        index = self.index.copy()
        sources = {source: code for code, source in enumerate(self.sources)}
        for concept in concepts:
            index.setdefault(concept, len(index))
        added = {}
        for e in edges:
            ends = index.setdefault(e.subject, len(index)), index.setdefault(e.object, len(index))
            added[ends[0], RELATION_CODE[e.relation], ends[1]] = sources.setdefault(e.source, len(sources)), e.weight
        gone = [*added, *(key[::-1] for key in added if RELATIONS[RELATION_NAMES[key[1]]].symmetric)]
        for subject, relation, target in removed:
            if subject in index and target in index:
                gone.append((index[subject], RELATION_CODE[relation], index[target]))
                if RELATIONS[relation].symmetric:
                    gone.append(gone[-1][::-1])
        dropped = np.array(gone, np.int64).reshape(-1, 3)
        suspects = np.flatnonzero(np.isin(self.rows[:, 0], dropped[:, 0], kind="table"))
        twins = suspects[np.isin(_keys(self.rows[suspects]), _keys(dropped))]
        new = np.array([(*key, source) for key, (source, _) in added.items()], np.int32).reshape(-1, 4)
        rows = np.concatenate([np.delete(self.rows, twins, axis=0), new])
        weights = np.concatenate([np.delete(self.weights, twins), np.array([w for _, w in added.values()], np.float32)])
        if alone := [index[name] for name in isolated if name in index]:
            linked = ~(np.isin(rows[:, 0], alone) | np.isin(rows[:, 2], alone))
            rows, weights = rows[linked], weights[linked]
        return Graph(tuple(index), index, list(sources), rows, weights)

    def __contains__(self, concept: str) -> bool:
        return concept in self.index

    def edge(self, row: int) -> Edge:
        subject, relation, target, source = self.rows[row].tolist()
        weight = _rounded(self.weights.item(row))
        return Edge(self.names[subject], RELATION_NAMES[relation], self.names[target], weight, self.sources[source])

    def edges(self) -> Iterator[Edge]:
        return map(self.edge, range(len(self.rows)))

    def edges_from(self, concept: str, relations: Collection[str] = (), without: tuple[str, ...] = ()) -> list[Edge]:
        """In these `relations`, if any are named, and from no source that starts with one of `without`."""
        return self._edges(self._rows_at(concept, self._by_subject), relations, without)

    def edges_to(self, concept: str, relations: Collection[str] = (), without: tuple[str, ...] = ()) -> list[Edge]:
        return self._edges(self._rows_at(concept, self._by_object), relations, without)

    def edges_in(self, relation: str) -> list[Edge]:
        return list(map(self.edge, np.flatnonzero(self.rows[:, 1] == RELATION_CODE[relation]).tolist()))

    def objects_in(self, *relations: str) -> set[str]:
        """Every concept that an edge in one of these relations ends at."""
        wanted = np.isin(self.rows[:, 1], [RELATION_CODE[each] for each in relations], kind="table")
        return {self.names[at] for at in self.rows[wanted, 2].tolist()}

    def senses(self, concept: str) -> tuple[str, ...]:
        """A concept, then the other senses of the word if it is the usual one."""
        return (concept, *self.other_senses.get(concept, ()))

    def common_senses(self, concept: str) -> dict[str, Edge]:
        """The other senses that a word may have with no cue: those whose SenseOf edge has full weight."""
        others = self.other_senses.get(concept)
        return {sense: edge for sense, edge in others.items() if edge.weight == 1} if others else {}

    @cached_property
    def other_senses(self) -> dict[str, dict[str, Edge]]:
        """A word's usual sense → its others, each with its SenseOf edge."""
        found: dict[str, dict[str, Edge]] = {}
        for edge in self.edges_in("SenseOf"):
            found.setdefault(edge.object, {})[edge.subject] = edge
        return found

    def sources_from(self, concept: str) -> list[str]:
        """The source of each edge that starts at a concept."""
        return [self.sources[self.rows.item(row, 3)] for row in self._rows_at(concept, self._by_subject)]

    def parents(self, concept: str) -> tuple[Edge, ...]:
        """Its firm IsA edges. They are remembered, since most ways up soon join."""
        if (found := self._parents.get(concept)) is None:
            if len(self._parents) >= KEPT_PARENTS:
                self._parents.clear()
            found = self._parents[concept] = tuple(self._firm_edges(concept, ("IsA",)))
        return found

    def ancestors(self, concept: str, relations: Collection[str] = ("IsA",)) -> dict[str, Edge]:
        """Everything above a concept, nearest first, each with the last edge of the shortest way to it."""
        found: dict[str, Edge] = {}
        queue, by_kind = [concept], relations == ("IsA",)
        for name in queue:
            for edge in self.parents(name) if by_kind else self._firm_edges(name, relations):
                if edge.object not in found and edge.object != concept:
                    found[edge.object] = edge
                    queue.append(edge.object)
        return found

    def chain(self, concept: str, ancestor: str, relations: Collection[str] = ("IsA",)) -> list[Edge]:
        """The shortest way up from a concept to one of its ancestors; empty where there is none."""
        found, path = self.ancestors(concept, relations), []
        while ancestor in found:
            path.append(found[ancestor])
            ancestor = found[ancestor].subject
        return path[::-1]

    def _firm_edges(self, concept: str, relations: Collection[str]) -> list[Edge]:
        return self.edges_from(concept, relations, (LOOSE_SOURCE,))

    def _edges(self, rows: Sequence[int], relations: Collection[str], without: tuple[str, ...]) -> list[Edge]:
        found, codes = [], self._relation_codes
        for row in rows:
            if relations and RELATION_NAMES[codes[row]] not in relations:
                continue
            if not without or not self.sources[self.rows.item(row, 3)].startswith(without):
                found.append(self.edge(row))
        return found

    def _rows_at(self, concept: str, lookup: Grouped) -> Sequence[int]:
        order, starts = lookup
        at = self.index.get(concept)
        return () if at is None else order[starts[at] : starts[at + 1]]

    @cached_property
    def _parents(self) -> dict[str, tuple[Edge, ...]]:
        return {}

    @cached_property
    def _relation_codes(self) -> bytes:
        return self.rows[:, 1].astype(np.uint8).tobytes()

    @cached_property
    def _by_subject(self) -> Grouped:
        return self._grouped(0)

    @cached_property
    def _by_object(self) -> Grouped:
        return self._grouped(2)

    def _grouped(self, column: int) -> Grouped:
        order, starts = group_rows(self.rows[:, column], len(self.names))
        return array("i", order.astype(np.intc).tobytes()), array("i", starts.astype(np.intc).tobytes())


def group_rows(keys: Ints, size: int) -> tuple[Ints, Ints]:
    """`order, starts`, such that the rows with key k are `order[starts[k]:starts[k + 1]]`."""
    # Transposing a sparse matrix is a counting sort, several times quicker than argsort.
    grouped = csc_array((np.ones(len(keys), bool), keys, np.arange(len(keys) + 1)), (size, len(keys))).tocsr()
    return grouped.indices, grouped.indptr


@lru_cache(1024)
def _rounded(weight: float) -> float:
    """Rounding is slow, and few weights are distinct."""
    return round(weight, 3)


def _keys(rows: Ints) -> Ints:
    wide = rows.astype(np.int64)
    keys: Ints = (wide[:, 0] << 35) | (wide[:, 2] << 7) | wide[:, 1]
    return keys
