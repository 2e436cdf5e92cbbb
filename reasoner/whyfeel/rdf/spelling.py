"""Why a query found nothing: to SPARQL, a misspelt name is no error."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from whyfeel.core.affect import CHANNELS
from whyfeel.knowledge.iris import PREFIXES
from whyfeel.knowledge.schema import schema_terms
from whyfeel.rdf.store import KnowledgeStore
from whyfeel.rdf.syntax import declared_prefixes, keywords, prefixed_names
from whyfeel.rdf.view import query_result

MOST_NAMES = 20


def absent_names(store: KnowledgeStore, query: str) -> Iterator[str]:
    """A sentence for each `wf:` or `c:` name in the query that the store does not have."""
    declared = declared_prefixes(query)
    ours = [prefix for prefix in ("wf", "c") if declared.get(prefix, PREFIXES[prefix]) == PREFIXES[prefix]]
    for name in prefixed_names(query, *ours)[:MOST_NAMES]:
        prefix, _, local = name.partition(":")
        if prefix == "wf" and local not in _terms():
            close = [term for term in _terms() if term.lower() == local.lower()]
            close = close or get_close_matches(local[:100], _terms(), 1, 0.75)
            yield f"The ontology has no {name:.100}." + (f" Did you mean wf:{close[0]}?" if close else "")
        elif prefix == "c" and not _is_held(store, name, "GRAPH" in keywords(query)):
            yield f"There is no concept {name:.100}. Names are base forms in lower case; or match rdfs:label."


def _is_held(store: KnowledgeStore, name: str, in_collections: bool) -> bool:
    """A saved text may mention a word that the graph lacks."""
    mentioned = f" UNION {{ GRAPH ?g {{ ?s ?p {name} }} }}" * in_collections
    return bool(query_result(store, f"ASK {{ {{ {name} ?p ?o }}{mentioned} }}"))


@cache
def _terms() -> list[str]:
    return sorted(
        {*schema_terms(), *(channel + figure for channel in CHANNELS for figure in ("Degree", "Contribution"))}
    )
