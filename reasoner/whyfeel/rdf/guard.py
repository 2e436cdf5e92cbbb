"""Finds what a query may not do: call another server, or name a graph that is not here. An update does not parse."""

import re
from collections.abc import Mapping

import pyoxigraph as ox

from whyfeel.knowledge.iris import BASE
from whyfeel.rdf.errors import ServiceRefused
from whyfeel.rdf.syntax import keywords, syntax_error

_SERVICE = re.compile(
    "".join(rf"({letter}|\\u0*(?:{ord(letter):x}|{ord(letter.upper()):x}))" for letter in "service"), re.IGNORECASE
)


def refuse_service(query: str, prefixes: Mapping[str, str]) -> None:
    """Oxigraph has no switch for SERVICE, so its own parser is asked whether the query uses that keyword.

    The word is misspelt wherever it occurs. That leaves a string, IRI, variable or comment valid, and breaks only the
    keyword. No second parser, which might read the query otherwise, has a say.
    """

    def misspell(text: str) -> str:
        return _SERVICE.sub(lambda word: f"{''.join(word.groups()[:3])}q{''.join(word.groups()[4:])}", text)

    if (misspelt := misspell(query)) != query:
        try:
            ox.Store().query(misspelt, base_iri=BASE, prefixes={misspell(name): iri for name, iri in prefixes.items()})
        except SyntaxError as error:
            if "SERVICE" in keywords(query):
                raise ServiceRefused("SERVICE is refused: a query may not call another server.") from None
            raise syntax_error(query, error, prefixes) from None


def dataset_of(query: str, prefixes: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The graphs in a query's FROM and FROM NAMED. Oxigraph never fetches one; it would treat it as empty."""
    if "FROM" not in keywords(query):
        return [], []
    from rdflib.plugins.sparql import prepareQuery

    try:
        clauses = prepareQuery(query, initNs=prefixes).algebra.datasetClause or ()
    except Exception:  # rdflib raises Exception itself; Oxigraph then reports the fault, with its position
        return [], []
    return [str(c.default) for c in clauses if c.default], [str(c.named) for c in clauses if c.named]
