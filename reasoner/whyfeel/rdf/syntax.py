"""Just enough of SPARQL's syntax to word an error, and to give variables their values. Oxigraph is the parser."""

import re
from collections.abc import Mapping
from itertools import pairwise

from whyfeel.rdf.errors import BadQuery, BadSyntax, UpdateRefused

UPDATES = {"INSERT", "DELETE", "LOAD", "CLEAR", "CREATE", "DROP", "COPY", "MOVE", "ADD", "WITH"}
_TOKENS = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|\'\'\'(?:[^'\\]++|\\.|'(?!''))*+(?:\'\'\')?'''
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|<[^<>"{}\s]*+>|\#[^\r\n]*+"""
    r"|[?$@]\w++|(?P<prefix>\w[\w-]*+|):(?:[\w:%-]|\\.)*+|(?P<word>\w++)|(?P<bracket>[{}()])",
    re.DOTALL,
)
_NAME = re.compile(r"\w+:[A-Za-z0-9_](?:\.*+(?:[A-Za-z0-9_-]|%[0-9A-F]{2}))*+(?![\w\\:])")
_ESCAPE = re.compile(r"\\(?:u|U0000)00([4-7][0-9A-Fa-f])")
_SENTENCE = re.compile(r"\b[A-Z][a-z]+(?: [\w*]+){2,}")
"""Oxigraph lists the tokens that it last tried, which misleads, and among them sometimes the real cause."""


def keywords(query: str) -> list[str]:
    """The bare words of a query, in capitals. They choose a message or a short cut; no refusal rests on them alone."""
    plain = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), query)
    return [token["word"].upper() for token in _TOKENS.finditer(plain) if token["word"]]


def prefixed_names(query: str, *prefixes: str) -> list[str]:
    """The names with these prefixes, such as `c:knife.v`, outside strings and comments."""
    starts = (token.start() for token in _TOKENS.finditer(query) if token["prefix"] in prefixes)
    return list(dict.fromkeys(name[0] for start in starts if (name := _NAME.match(query, start))))


def declared_prefixes(query: str) -> dict[str, str]:
    tokens = [token[0] for token in _TOKENS.finditer(query) if token[0][0] != "#"]
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return {prefix[:-1]: iri[1:-1] for word, prefix, iri in triples if word.upper() == "PREFIX"}


def with_values(query: str, terms: Mapping[str, str]) -> str:
    """VALUES at the start of the WHERE clause, where filters and aggregates see them; else at the query's end.

    Oxigraph's own substitution takes only the variables that a query selects.
    """
    if not terms:
        return query
    values = f" VALUES ({' '.join(terms)}) {{ ({' '.join(terms.values())}) }} "
    marks = [token for token in _TOKENS.finditer(query) if token["word"] or token["bracket"]]
    depth, in_template = 0, False
    for mark, following in pairwise(marks):
        if mark[0] == "{" and not depth:
            if not in_template and following[0].upper() != "SELECT":
                return query[: mark.end()] + values + query[mark.end() :]
            in_template = False
        in_template |= mark[0].upper() == "CONSTRUCT"
        depth += (mark[0] in ("{", "(")) - (mark[0] in ("}", ")"))
    return f"{query}\n{values}"


def syntax_error(query: str, error: SyntaxError, prefixes: Mapping[str, str]) -> BadQuery:
    words = [word for word in keywords(query) if word not in ("PREFIX", "BASE")]
    if words and words[0] in UPDATES:
        return UpdateRefused("Updates are refused: SPARQL only reads here. Change the knowledge with `whyfeel edit`.")
    if not (found := re.match(r"error at (\d+):(\d+): (.*)", str(error), re.DOTALL)):
        return BadSyntax(f"The query is not valid SPARQL: {error}")
    line, column = int(found[1]), int(found[2])
    if unknown := _undeclared(query, prefixes):
        line, column = (
            query.count("\n", 0, unknown.start()) + 1,
            unknown.start() - query.rfind("\n", 0, unknown.start()),
        )
        cause = f"the prefix {unknown['prefix']:.50}: is not declared. These need no declaring: {', '.join(prefixes)}"
    elif sentence := _SENTENCE.search(found[3]):
        cause = sentence[0][0].lower() + sentence[0][1:]
    else:
        cause = "something is missing or misspelt at or before this point"
    start = max(column - 60, 0)
    shown = query.split("\n")[line - 1][start : column + 40].replace("\t", " ").rstrip()
    pointer = " " * (column - 1 - start) + "^"
    return BadSyntax(f"Syntax error at line {line}, column {column}: {cause}.\n  {shown}\n  {pointer}")


def _undeclared(query: str, prefixes: Mapping[str, str]) -> re.Match[str] | None:
    known, last = {"_", *prefixes}, ""
    for token in _TOKENS.finditer(query):
        if token["prefix"] is not None and token["prefix"] not in known:
            if last.upper() != "PREFIX":
                return token
            known.add(token["prefix"])
        last = token[0]
    return None
