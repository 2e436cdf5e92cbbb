"""What a query's process does. Oxigraph cannot cancel a query, so it runs where it can be killed."""

import io
from functools import lru_cache
from typing import Any, TypedDict

import pyoxigraph as ox

from whyfeel.knowledge.iris import BASE, KNOWLEDGE, NOTHING, PREFIXES
from whyfeel.rdf import guard
from whyfeel.rdf.errors import BadQuery, Damaged, GraphRefused, NotAcceptable, QueryStopped
from whyfeel.rdf.formats import inert_tsv, write_csv
from whyfeel.rdf.limits import LARGEST_ANSWER
from whyfeel.rdf.syntax import syntax_error, with_values

Graphs = dict[str, Any]


class Request(TypedDict):
    database: str
    query: str
    prefixes: dict[str, str]
    bindings: dict[str, str]
    """Variable → a term in N-Triples."""
    default_graphs: list[str]
    named_graphs: list[str]
    table_type: str
    """The media type for SELECT and ASK; empty where none is acceptable."""
    graph_type: str


class _Limited(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() + len(data) > LARGEST_ANSWER:
            raise QueryStopped(
                f"The query was stopped: its answer passed {LARGEST_ANSWER / 2**20:,.0f} MB. "
                "Add a LIMIT, or use `whyfeel export` for the whole graph."
            )
        return super().write(data)


@lru_cache(1)
def _open(database: str) -> ox.Store:
    try:
        return ox.Store.read_only(database)
    except (OSError, RuntimeError) as error:
        raise Damaged(str(error)) from error


def answer(request: Request) -> tuple[str, str, bytes]:
    """The kind of answer, its media type and its content."""
    store, query, prefixes = _open(request["database"]), request["query"], PREFIXES | request["prefixes"]
    output = _Limited()
    try:
        query = with_values(query, {str(ox.Variable(name)): _term(text) for name, text in request["bindings"].items()})
        guard.refuse_service(query, prefixes)
        result = store.query(query, base_iri=BASE, prefixes=prefixes, **_dataset(store, request, prefixes))
        if isinstance(result, ox.QueryTriples):
            if not (syntax := ox.RdfFormat.from_media_type(request["graph_type"])):
                raise NotAcceptable("CONSTRUCT and DESCRIBE answer in Turtle, N-Triples, RDF/XML or JSON-LD.")
            ox.serialize(result, output, syntax, prefixes=PREFIXES)
            return "graph", request["graph_type"], output.getvalue()
        if not (layout := ox.QueryResultsFormat.from_media_type(request["table_type"])):
            raise NotAcceptable("SELECT and ASK answer in JSON, XML, CSV or TSV.")
        if layout == ox.QueryResultsFormat.CSV and isinstance(result, ox.QuerySolutions):
            write_csv(result, output)
        else:
            result.serialize(output, layout)
        content = inert_tsv(output.getvalue()) if layout == ox.QueryResultsFormat.TSV else output.getvalue()
        return "boolean" if isinstance(result, ox.QueryBoolean) else "table", request["table_type"], content
    except SyntaxError as error:
        raise syntax_error(query, error, prefixes) from None
    except (OSError, RuntimeError, ValueError) as error:
        if str(error).startswith(("Corruption", "IO error")):
            raise Damaged(str(error)) from error
        raise BadQuery(f"The query could not be run: {error}") from None


def _dataset(store: ox.Store, request: Request, prefixes: dict[str, str]) -> Graphs:
    """As in the SPARQL protocol, graphs that come with the request outrank those in the query."""
    stated = guard.dataset_of(request["query"], prefixes)
    given = request["default_graphs"], request["named_graphs"]
    if not any(stated) and not any(given):
        return {}
    named = {graph.value: graph for graph in store.named_graphs()}
    merged = named | {KNOWLEDGE: ox.DefaultGraph()}
    default, chosen = ([iri for iri in iris if iri != NOTHING] for iris in (given if any(given) else stated))
    if unknown := [iri for iri in default if iri not in merged] + [iri for iri in chosen if iri not in named]:
        raise GraphRefused(
            f"The graph <{unknown[0]:.200}> is refused: a query may not read files or remote graphs. It may name "
            f"a saved collection, or <{KNOWLEDGE}> as a default graph." + "".join(f"\n  <{iri}>" for iri in named)
        )
    return {"default_graph": [merged[iri] for iri in set(default)], "named_graphs": [named[iri] for iri in set(chosen)]}


def _term(text: str) -> str:
    """Parsed and written again, so that nothing but one term can reach the query."""
    try:
        return str(next(ox.parse(f"_:s <{KNOWLEDGE}> {text} .", ox.RdfFormat.TURTLE)).object)
    except SyntaxError:
        raise BadQuery(f"A variable cannot be bound to {text:.200}, which is no IRI or literal.") from None
