"""What the SPARQL store should hold, with a fingerprint of each part, so that only those that differ are written."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import EDIT, WF, XSD
from whyfeel.knowledge.ntriples import TYPE, boolean, integer, string
from whyfeel.rdf.ontologies import ONTOLOGIES, marked_lines, ontology_lines
from whyfeel.rdf.triples import Triples, source_lines
from whyfeel.workspace.changes import Change, concepts_of
from whyfeel.workspace.fold import parts
from whyfeel.workspace.kept import Kept
from whyfeel.workspace.log import Entry
from whyfeel.workspace.state import State

Hashes = NDArray[np.uint64]


class NamedGraph(NamedTuple):
    version: str
    """Changes whenever the triples do."""
    lines: Callable[[Knowledge], Iterable[str]]


@dataclass(frozen=True)
class Fingerprints:
    shipped: Hashes
    """One for each shipped concept, in the graph's order."""
    added: Mapping[str, int]
    """By IRI, for the workspace's own concepts, its log entries and its ontologies."""
    graphs: Mapping[str, str] = field(default_factory=dict)


class Contents:
    """The default graph, for one state of the workspace."""

    def __init__(self, knowledge: Knowledge, state: State, domain: str = "") -> None:
        self.knowledge = knowledge
        self._triples = triples = Triples(knowledge)
        self._names, self._removed = knowledge.graph.names, knowledge.overlay.removed_concepts
        size, hashes = len(knowledge.shipped.graph.names), _concept_hashes(triples)
        self._added = {triples.iris.iri(self._names[row]): row for row in range(size, len(self._names))}
        changes = {entry.id: changes for entry, changes in state.standing if entry.kind == "edit"}
        self._entries = {
            f"{EDIT}{entry.id}": "".join(entry_lines(entry, changes.get(entry.id, ()), triples))
            for entry in state.entries
        }
        self._remarks, theirs = defaultdict[int, list[str]](list), list[str]()
        for line in marked_lines(ontology_lines(Kept.of(state, domain), knowledge)):
            name = triples.iris.name(iri := line.partition(" ")[0][1:-1])
            if name is None:
                theirs.append(line)
            elif name in knowledge.graph and triples.iris.iri(name) == iri:  # it is replaced along with its concept
                self._remarks[knowledge.graph.index[name]].append(line)
        for row, lines in self._remarks.items():
            hashes[row] ^= np.uint64(_hash("".join(lines)))
        # In one piece, since a blank node keeps its identity only within one load.
        self._entries |= {ONTOLOGIES: "".join(theirs)} if theirs else {}
        added = {iri: int(hashes[row]) for iri, row in self._added.items()}
        self.fingerprints = Fingerprints(hashes[:size], added | {iri: _hash(t) for iri, t in self._entries.items()})

    def difference(self, held: Fingerprints) -> tuple[list[str], Iterator[str]]:
        """From a store that has `held`: the IRIs whose triples must go, and the lines to put in their place."""
        now = self.fingerprints
        rows = np.flatnonzero(held.shipped != now.shipped).tolist()
        stale = [self._triples.iris.iri(self._names[row]) for row in rows]
        stale += [iri for iri, value in held.added.items() if now.added.get(iri) != value]
        return stale, self._lines(rows, [iri for iri, value in now.added.items() if held.added.get(iri) != value])

    def distance(self, held: Fingerprints) -> int:
        now = self.fingerprints
        return np.count_nonzero(held.shipped != now.shipped).item() + len(held.added.items() ^ now.added.items())

    def _lines(self, rows: list[int], iris: list[str]) -> Iterator[str]:
        for row in (*rows, *(self._added[iri] for iri in iris if iri in self._added)):
            if self._names[row] not in self._removed:
                yield from self._triples.concept_lines(self._names[row])
                yield from self._remarks.get(row, ())
        yield from (self._entries[iri] for iri in iris if iri in self._entries)


def entry_lines(entry: Entry, changes: Sequence[Change], triples: Triples) -> Iterator[str]:
    node = f"<{EDIT}{entry.id}>"
    yield from source_lines(entry.credit)
    yield f"{node} {TYPE} <{WF}Entry> .\n"
    yield f"{node} <{WF}number> {integer(entry.id)} .\n"
    yield f'{node} <{WF}time> "{entry.time}"^^<{XSD}dateTime> .\n'
    yield f"{node} <{WF}stands> {boolean(entry.stands)} .\n"
    for told in (entry, *(part for part, _ in parts((entry, changes)) if part is not entry)):
        for name in ("kind", "author", "reason", "summary", "was", "domain"):
            if text := getattr(told, name):
                yield f"{node} <{WF}{name}> {string(text)} .\n"
    if entry.undoes:
        yield f"{node} <{WF}undoes> <{EDIT}{entry.undoes}> .\n"
    for concept in sorted({concept for change in changes for concept in concepts_of(change)}):
        yield f"{node} <{WF}touches> <{triples.iris.iri(concept)}> .\n"


def _concept_hashes(triples: Triples) -> Hashes:
    """For each concept, a sum of hashes of whatever a workspace can change in `Triples.concept_lines`."""
    knowledge = triples.knowledge
    graph, overlay, size = knowledge.graph, knowledge.overlay, len(knowledge.shipped.graph.names)
    own_names = [_hash(f"{name} {triples.iris.iri(name)}") for name in graph.names[size:]]
    names = np.concatenate([np.arange(1, size + 1, dtype=np.uint64), np.array(own_names, np.uint64)])
    subjects, relations, targets, sources = graph.rows.T
    edges = _mix(names[subjects], relations, names[targets])
    cited = np.array(list(map(_hash, graph.sources)), np.uint64)[sources]
    hashes = _mix(names)
    np.add.at(hashes, subjects, _mix(edges, cited, _thousandths(graph.weights)))
    np.add.at(hashes, triples.carriers[0], _mix(edges[triples.carriers[1]]))
    rows, columns = np.nonzero(knowledge.table)
    np.add.at(hashes, rows, _mix(columns + 1, _thousandths(knowledge.table[rows, columns])))
    facts: list[tuple[object, ...]] = [*overlay.figures, *overlay.phrasings, *overlay.removed_phrasings]
    facts += [(name, sorted(appraisals)) for name, appraisals in overlay.situations.items()]
    facts += [*overlay.examples, *overlay.codes.items()]
    facts += [(name, "removed") for name in overlay.removed_concepts]
    facts += [(name, list(triples.figures(name))) for name in {each.concept for each in overlay.adjustments}]
    known = [(graph.index[name], _hash(repr(fact))) for fact in facts if (name := str(fact[0])) in graph]
    np.add.at(hashes, [row for row, _ in known], np.array([value for _, value in known], np.uint64))
    return hashes


def _thousandths(values: NDArray[np.floating]) -> NDArray[np.int64]:
    return np.rint(values.astype(np.float64) * 1000).astype(np.int64)


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def _mix(*columns: NDArray[np.integer]) -> Hashes:
    """One well-stirred hash for each row of the columns, by SplitMix64's steps."""
    mixed = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        mixed += column.astype(np.uint64) + np.uint64(0x9E3779B97F4A7C15)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return mixed
