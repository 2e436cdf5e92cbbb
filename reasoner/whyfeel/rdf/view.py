"""The store as rdflib sees it: results, and a graph that is always current and cannot be written to."""

import io
from collections.abc import Mapping
from itertools import repeat
from typing import Any, NoReturn

import pyoxigraph as ox
from oxrdflib import OxigraphStore
from rdflib import XSD, Graph, Literal, URIRef
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID
from rdflib.query import Result
from rdflib.term import Identifier, Node

from whyfeel.core.errors import WhyfeelError
from whyfeel.knowledge.iris import PREFIXES
from whyfeel.rdf.formats import GRAPH_TYPES, TABLE_TYPES
from whyfeel.rdf.snapshots import Snapshot
from whyfeel.rdf.store import KnowledgeStore


def query_result(
    store: KnowledgeStore, query: str, bindings: Mapping[str, Any] | None = None, **options: Any
) -> Result:
    """`bindings` are rdflib terms or plain Python values; `options` are those of `KnowledgeStore.answer`."""
    terms = {str(name): (v if isinstance(v, Identifier) else Literal(v)).n3() for name, v in (bindings or {}).items()}
    answer = store.answer(query, accept=f"{TABLE_TYPES['json']}, {GRAPH_TYPES['ntriples']}", bindings=terms, **options)
    if answer.kind != "graph":
        return Result.parse(io.BytesIO(answer.content), format="json")
    result = Result("CONSTRUCT")
    result.graph = _with_prefixes(Graph(bind_namespaces="none")).parse(data=answer.content, format="nt")
    return result


def live_graph(store: KnowledgeStore) -> Graph:
    return _with_prefixes(Graph(_LiveStore(store), DATASET_DEFAULT_GRAPH_ID, bind_namespaces="none"))


def _with_prefixes(graph: Graph) -> Graph:
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, URIRef(namespace))
    return graph


def _plain(term: Node) -> Node:
    """rdflib tells "dog" from "dog"^^xsd:string, which oxrdflib gives, and its users write the first."""
    return Literal(str(term)) if isinstance(term, Literal) and term.datatype == XSD.string else term


class _LiveStore(OxigraphStore):
    def __init__(self, store: KnowledgeStore) -> None:
        super().__init__()
        self._source = store
        self._opened: tuple[Snapshot, ox.Store] | None = None

    @property
    def _inner(self) -> ox.Store:
        return self._source.read(self._open)[1]

    def _open(self, snapshot: Snapshot) -> tuple[Snapshot, ox.Store]:
        opened = self._opened
        if not opened or opened[0] is not snapshot:
            opened = self._opened = snapshot, snapshot.open()
        return opened

    def triples(self, triple_pattern: Any, context: Graph | None = None) -> Any:
        matches = super().triples(triple_pattern, context)
        # Holding the snapshot keeps its files on disk, should an edit come while the caller is still iterating.
        return (((s, p, _plain(o)), graphs) for ((s, p, o), graphs), _ in zip(matches, repeat(self._opened)))

    def __len__(self, context: Graph | None = None) -> int:
        (row,) = self._source.answer("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }", accept="text/csv").content.split()[1:]
        return int(row)

    def query(self, query: Any, initNs: Mapping[str, Any], initBindings: Any, queryGraph: str, **_: object) -> Result:
        """Under the same refusals and limits as any other query."""
        if not isinstance(query, str):
            raise WhyfeelError("Give the query as text, not prepared: Oxigraph runs it, and parses it itself.")
        return query_result(self._source, query, initBindings, prefixes={k: str(v) for k, v in initNs.items()})

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise WhyfeelError("This graph is only for reading. Change the knowledge through `engine.edits`.")

    add = addN = remove = update = add_graph = remove_graph = _refuse
