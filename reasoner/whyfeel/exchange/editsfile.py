"""The edits that stand, as YAML that people can read and another workspace can import."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import cache
from typing import IO, Any

import yaml
from pydantic import TypeAdapter, ValidationError

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.core.yamlfile import Node, parse_yaml
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Exact, Fault, Item, OwnFormat, Skipped
from whyfeel.workspace import changes as c
from whyfeel.workspace.fold import Logged, parts
from whyfeel.workspace.live import Live, domain_name
from whyfeel.workspace.state import State
from whyfeel.workspace.wording import one_line

MARK, VERSION, MOST_BYTES = "whyfeel edits", 1, 16 * 2**20
KINDS: dict[str, type[c.Change]] = {
    "add edge": c.AddEdge,
    "remove edge": c.RemoveEdge,
    "set figure": c.SetFigure,
    "add phrasing": c.AddPhrasing,
    "remove phrasing": c.RemovePhrasing,
    "add example": c.AddExample,
    "remove example": c.RemoveExample,
    "add concept": c.AddConcept,
    "add code": c.AddCode,
    "remove concept": c.RemoveConcept,
    "set situation": c.SetSituation,
    "keep statement": c.KeepStatement,
    "drop statement": c.DropStatement,
    "identify": c.Identify,
}
_NAMES = {kind: name for name, kind in KINDS.items()}
_MARKED = re.compile(rf"^\W*{MARK}\W? *:", re.MULTILINE)


def standing_edits(state: State) -> list[Logged]:
    """Oldest first, in every domain. Imports and learned figures are no edits."""
    return [part for logged in state.standing if logged[0].kind == "edit" for part in parts(logged)]


def write_edits(stream: IO[bytes], edits: Sequence[Logged]) -> None:
    told = [
        {name: text for name in ("author", "time", "reason", "domain") if (text := getattr(entry, name))}
        | {"changes": list(map(_written, changes))}
        for entry, changes in edits
    ]
    stream.write(b"# Bring these into another workspace with: whyfeel import FILE\n")
    style: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "default_flow_style": None, "width": 120}
    stream.write(yaml.safe_dump({MARK: VERSION, "edits": told}, **style).encode())


def _written(change: c.Change) -> dict[str, Any]:
    stated = {each.name: value for each in fields(change) if (value := getattr(change, each.name)) != each.default}
    return {_NAMES[type(change)]: {name: list(v) if isinstance(v, tuple) else v for name, v in stated.items()}}


def read_edits(source: ImportFile, live: Live) -> Iterator[Item]:
    """Each edit's changes follow a `Credit`, so that one entry keeps every author, reason and domain."""
    document = parse_yaml(source.read(MOST_BYTES), source.name)
    top = document.fields(required=[MARK])
    if top[MARK].text != str(VERSION):
        raise top[MARK].error(f"this version of whyfeel reads edits files of version {VERSION} only; upgrade it")
    merged = live.shipped.knowledge.shipped.merged
    held = Counter(
        _identity(c.Credit(entry.author, entry.reason, entry.domain), [c.following(each, merged) for each in changes])
        for entry, changes in standing_edits(live.state())
    )
    for node in document.fields((MARK, "edits"), required=["edits"])["edits"].items:
        try:
            credit, changes = _read_edit(node, live.domain)
        except DataError as error:
            yield Fault(error.line, f"{error.cause}; the edit at line {node.line} was left out")
            continue
        changes = [Exact(each.line, c.following(each.change, merged)) for each in changes]
        if held[identity := _identity(credit, [each.change for each in changes])]:
            held[identity] -= 1
            yield Skipped("an edit that this workspace has already")
        else:
            yield from (Exact(node.line, credit), *changes)


def _identity(credit: c.Credit, changes: Sequence[c.Change]) -> str:
    return repr((credit, list(map(str, changes))))


def _read_edit(node: Node, domain: str) -> tuple[c.Credit, list[Exact]]:
    edit = node.fields(("author", "time", "reason", "domain", "changes"), required=["changes"])
    author, reason, own_domain = (
        _one_line(key, edit[key]) if key in edit else "" for key in ("author", "reason", "domain")
    )
    if not (changes := [Exact(each.line, _read_change(each)) for each in edit["changes"].items]):
        raise node.error("there are no changes here")
    return c.Credit(author or "unknown", reason, domain_name(own_domain) or domain), changes


def _one_line(key: str, node: Node) -> str:
    text = node.text
    try:
        return one_line(f"The {key}", text)
    except WhyfeelError as error:
        raise node.error(str(error).partition(". ")[0]) from None


def _read_change(node: Node) -> c.Change:
    if len(stated := node.fields(KINDS)) != 1:
        raise node.error("write one change after each dash")
    ((name, body),) = stated.items()
    body.fields(KINDS[name].__match_args__)
    try:
        return _adapter(name).validate_python(body.plain())
    except ValidationError as error:
        fault = error.errors()[0]
        raise body.error(f"{' '.join(map(str, fault['loc'])):.100}: {fault['msg'].lower()}") from None


@cache
def _adapter(name: str) -> TypeAdapter[c.Change]:
    return TypeAdapter(KINDS[name])


FORMAT = OwnFormat("a file of edits", lambda source: bool(_MARKED.search(source.head)), read_edits, "edit")
