"""Why a query found nothing: to SPARQL, a misspelt name is no error."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from whyfeel.core.affect import CHANNELS
from whyfeel.knowledge.iris import WF
from whyfeel.knowledge.schema import schema_lines
from whyfeel.rdf.store import KnowledgeStore
from whyfeel.rdf.syntax import keywords, prefixed_names
from whyfeel.rdf.view import query_result

MOST_NAMES = 20


def absent_names(store: KnowledgeStore, query: str) -> Iterator[str]:
    """A sentence for each `wf:` or `c:` name in the query that the store does not have."""
    if "PREFIX" in keywords(query):  # the query may mean something else by them
        return
    terms = _terms()
    for name in prefixed_names(query, "wf", "c")[:MOST_NAMES]:
        prefix, _, local = name.partition(":")
        if prefix == "wf" and local not in terms:
            close = [term for term in terms if term.lower() == local.lower()] or get_close_matches(
                local, terms, 1, 0.75
            )
            guess = f" Did you mean wf:{close[0]}?" if close else ""
            yield f"The ontology has no {name}.{guess}"
        elif prefix == "c" and not query_result(store, f"ASK {{ {name} ?p ?o }}", None):
            yield f"There is no concept {name}. Names are base forms in lower case; or match rdfs:label."


def _terms() -> list[str]:
    declared = re.findall(rf"<{re.escape(WF)}(\w+)>", "".join(schema_lines()))
    return sorted({*declared, *(channel + figure for channel in CHANNELS for figure in ("Degree", "Contribution"))})
