"""`Engine.store`: SPARQL over the knowledge, the log and the saved collections, as they are at each call."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from threading import Lock
from typing import TypeVar

from whyfeel.rdf.contents import Contents
from whyfeel.rdf.errors import BadQuery, Damaged, TooLong
from whyfeel.rdf.formats import GRAPH_TYPES, TABLE_TYPES, best_type
from whyfeel.rdf.limits import LONGEST_QUERY, MEGABYTES, SECONDS
from whyfeel.rdf.snapshots import Snapshot, Snapshots
from whyfeel.rdf.syntax import keywords
from whyfeel.rdf.texts import collection_graphs
from whyfeel.rdf.worker import Request
from whyfeel.rdf.workers import Answer, Workers
from whyfeel.workspace.live import Live
from whyfeel.workspace.state import State

T = TypeVar("T")


class KnowledgeStore:
    """Threads may share one."""

    def __init__(self, live: Live) -> None:
        self._live, self._graphs = live, partial(collection_graphs, live.workspace)
        self._snapshots, self._workers = Snapshots(live.shipped, live.workspace), Workers()
        self._lock = Lock()
        self._held: tuple[State, Snapshot] | None = None

    def answer(
        self,
        query: str,
        *,
        accept: str = "*/*",
        default_graphs: Sequence[str] = (),
        named_graphs: Sequence[str] = (),
        timeout: float = SECONDS,
        megabytes: float = MEGABYTES,
        prefixes: Mapping[str, str] | None = None,
        bindings: Mapping[str, str] | None = None,
    ) -> Answer:
        """A query's answer as bytes, in the best format that the HTTP header `accept` allows.

        The graphs are the protocol's `default-graph-uri` and `named-graph-uri`. `bindings` give variables their
        values, written as in Turtle. Raises the errors of `whyfeel.rdf.errors`.
        """
        if len(query) > LONGEST_QUERY:
            raise TooLong(f"The query is over the limit of {LONGEST_QUERY:,} characters.")
        if not 0 < timeout <= 86_400 or not megabytes > 0:
            raise BadQuery("The limits of time and memory must be above 0, and the time at most a day.")
        table_type, graph_type = best_type(TABLE_TYPES, accept), best_type(GRAPH_TYPES, accept)

        def ask(snapshot: Snapshot) -> Answer:
            request = Request(
                database=str(snapshot.database),
                query=query.removeprefix("\ufeff").encode(errors="replace").decode(),
                prefixes=dict(prefixes or {}),
                bindings=dict(bindings or {}),
                default_graphs=list(default_graphs),
                named_graphs=list(named_graphs),
                table_type=table_type,
                graph_type=graph_type,
            )
            return self._workers.ask(request, timeout, megabytes)

        # Loading a large collection takes a while, and most queries need none.
        every_graph = bool(default_graphs or named_graphs) or any(
            "GRAPH" in word or "FROM" in word for word in keywords(query)
        )
        return self.read(ask, every_graph=every_graph)

    def read(self, reader: Callable[[Snapshot], T], *, every_graph: bool = False) -> T:
        """Call `reader` on the current store, which is rebuilt if it turns out to be damaged."""
        snapshot = None
        try:
            return reader(snapshot := self._current(every_graph))
        except Damaged as damage:
            if not snapshot or not self._snapshots.was_forgotten(snapshot):
                with self._lock:
                    self._held = None
                    self._workers.close()
                    self._snapshots.discard(damage)
            return reader(self._current(every_graph))

    def close(self) -> None:
        """End the query processes and any query that is running. They also end with the engine, or with the program."""
        self._workers.close()

    def _current(self, every_graph: bool) -> Snapshot:
        if snapshot := self._still_current(every_graph):
            return snapshot
        with self._lock:
            if not (snapshot := self._still_current(every_graph)):
                state, pipeline = self._live.current()
                contents = Contents(pipeline.knowledge, state, self._live.domain)
                snapshot = self._snapshots.current(contents, self._graphs(), every_graph=every_graph)
                self._held = state, snapshot
            return snapshot

    def _still_current(self, every_graph: bool) -> Snapshot | None:
        held = self._held
        if not held or held[0].head != self._live.state().head or not held[1].database.exists():
            return None
        if every_graph and held[1].fingerprints.graphs != {iri: each.version for iri, each in self._graphs().items()}:
            return None
        return held[1]
