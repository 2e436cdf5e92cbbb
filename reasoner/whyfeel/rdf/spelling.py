"""Why a query found nothing: to SPARQL, a misspelt name is no error."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING

from whyfeel.affect import CHANNELS
from whyfeel.rdf.iris import WF
from whyfeel.rdf.syntax import keywords, prefixed_names
from whyfeel.rdf.triples import schema_lines

if TYPE_CHECKING:
    from whyfeel.engine import Engine

MOST_NAMES = 20


def absent_names(engine: "Engine", query: str) -> Iterator[str]:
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
        elif prefix == "c" and not engine.sparql(f"ASK {{ {name} ?p ?o }}"):
            yield f"There is no concept {name}. Names are base forms in lower case; or match rdfs:label."


def _terms() -> list[str]:
    declared = re.findall(rf"<{re.escape(WF)}(\w+)>", "".join(schema_lines()))
    return sorted({*declared, *(channel + figure for channel in CHANNELS for figure in ("Degree", "Contribution"))})
