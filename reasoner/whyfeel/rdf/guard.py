"""Refuses what a query may not do: change the store, call another server, or name a graph that is not here."""

import re
from collections.abc import Mapping

import pyoxigraph as ox

from whyfeel.rdf.errors import BadQuery, BadSyntax, ServiceRefused, UpdateRefused

UPDATES = {"INSERT", "DELETE", "LOAD", "CLEAR", "CREATE", "DROP", "COPY", "MOVE", "ADD", "WITH"}
_TOKENS = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|\'\'\'(?:[^'\\]++|\\.|'(?!''))*+(?:\'\'\')?'''
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|<[^<>"{}\s]*+>|\#[^\r\n]*+"""
    r"|[?$@]\w++|\w*+:(?:[\w:%-]|\\.)*+|(\w++)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u|U0000)00([4-7][0-9A-Fa-f])")
_SERVICE = re.compile(
    "".join(rf"({letter}|\\u0*(?:{ord(letter):x}|{ord(letter.upper()):x}))" for letter in "service"), re.IGNORECASE
)


def keywords(query: str) -> list[str]:
    """The bare words of a query, in capitals. They choose a message or a short cut; no refusal rests on them alone."""
    plain = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), query)
    return [word.upper() for word in _TOKENS.findall(plain) if word]


def refuse_service(query: str, prefixes: Mapping[str, str]) -> None:
    """Oxigraph has no switch for SERVICE, so its own parser is asked whether the query uses that keyword.

    The word is misspelt wherever it occurs. That leaves a string, IRI, variable or comment valid, and breaks only the
    keyword. No second parser, which might read the query otherwise, has a say.
    """

    def misspell(text: str) -> str:
        return _SERVICE.sub(lambda word: f"{''.join(word.groups()[:3])}q{''.join(word.groups()[4:])}", text)

    if (misspelt := misspell(query)) != query:
        try:
            ox.Store().query(misspelt, prefixes={misspell(name): iri for name, iri in prefixes.items()})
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


def syntax_error(query: str, error: SyntaxError, prefixes: Mapping[str, str]) -> BadQuery:
    words = [word for word in keywords(query) if word not in ("PREFIX", "BASE")]
    if words and words[0] in UPDATES:
        return UpdateRefused("Updates are refused: SPARQL only reads here. Change the knowledge with `whyfeel edit`.")
    if not (found := re.match(r"error at (\d+):(\d+): (.*)", str(error), re.DOTALL)):
        return BadSyntax(f"The query is not valid SPARQL: {error}")
    line, column, cause = int(found[1]), int(found[2]), found[3]
    if "Prefix not found" in cause:
        cause = f"a prefix is not declared. These need no declaring: {', '.join(prefixes)}"
    elif len(cause) > 120 or "[" in cause:
        cause = "something is missing or misspelt at or before this point"
    start = max(column - 60, 0)
    shown = query.split("\n")[line - 1][start : column + 40].replace("\t", " ").rstrip()
    pointer = " " * (column - 1 - start) + "^"
    return BadSyntax(f"Syntax error at line {line}, column {column}: {cause}.\n  {shown}\n  {pointer}")
