"""Reading every rule as it was written, and keeping the workspace's own."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from textwrap import dedent
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from whyfeel.core.errors import DataError
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import Node, parse_yaml
from whyfeel.server.api.edits import Signed
from whyfeel.server.context import Asked, TheEngine, queued
from whyfeel.server.limits import LONGEST_RULE_FILE
from whyfeel.workspace.rulefiles import LARGEST, PLACE

FileName = Annotated[str, Path(max_length=90, examples=["our-rules.yaml"])]

router = APIRouter(prefix="/rules", tags=["Rules"])


class Rule(BaseModel):
    id: str
    why: str
    file: str
    source: str
    examples: list[Any]
    counterexamples: list[Any]


class Rules(BaseModel):
    rules: list[Rule]
    files: dict[str, str] = Field(description="The workspace's rule files: name → text.")
    fault: str | None = Field(description="What is wrong with one of them.")


class RuleText(Asked):
    text: str = Field(max_length=LONGEST_RULE_FILE)


class Known(Signed):
    was: str = Field("", max_length=LARGEST, description="The file as it was read; empty if new. If it differs, 409.")


class Revision(RuleText, Known):
    pass


class Fault(BaseModel):
    line: int
    message: str


class Checked(BaseModel):
    faults: list[Fault]
    notes: list[Fault]
    examples: int


class Saved(BaseModel):
    name: str


@router.get("")
def list_rules(engine: TheEngine) -> Rules:
    """The workspace's rules, then the shipped ones, each with its reason and examples."""
    files, own, fault = engine.rules.files(), [], None
    try:
        engine.live.current()
        own = [rule for name, text in files.items() for rule in _rules_in(text, PLACE + name)]
    except DataError as error:
        fault = str(error)
    return Rules(rules=own + _shipped(), files=files, fault=fault)


@router.post("/{name}/check", dependencies=queued("previews"))
def check_rules(name: FileName, typed: RuleText, engine: TheEngine) -> Checked:
    """Run the examples of a text as if it were this file. Nothing is written."""
    found, notes = engine.rules.review(name, typed.text)
    faults = [
        Fault(line=each.line, message=each.cause)
        if each.file.startswith(PLACE + name)
        else Fault(line=0, message=str(each))
        for each in found
    ]
    rules = [] if faults else _rules_in(typed.text, name)
    examples = sum(len(rule.examples) + len(rule.counterexamples) for rule in rules)
    return Checked(faults=faults, examples=examples, notes=[Fault(line=n.line, message=n.cause) for n in notes])


@router.put("/{name}", dependencies=queued("edits"))
def save_rules(name: FileName, revision: Revision, engine: TheEngine) -> Saved:
    """Save a rule file, if its examples pass. It becomes an entry of the history, which can be undone."""
    saved = engine.rules.save(name, revision.text, was=revision.was, author=revision.author, reason=revision.reason)
    return Saved(name=saved)


@router.post("/{name}/delete", status_code=204, dependencies=queued("edits"))
def delete_rules(name: FileName, known: Known, engine: TheEngine) -> None:
    """Delete a rule file, if it is still as it `was`."""
    engine.rules.delete(name, was=known.was, author=known.author, reason=known.reason)


@cache
def _shipped() -> list[Rule]:
    folder = data_folder("rules")
    running = parse_yaml((folder / "order.yaml").read_bytes(), "order.yaml").split()
    names = dict.fromkeys([*running, *sorted(path.stem for path in folder.glob("*.yaml"))])
    return [rule for name in names for rule in _rules_in((folder / f"{name}.yaml").read_text("utf-8"), name)]


def _rules_in(text: str, file: str) -> list[Rule]:
    lines = text.splitlines()
    return [
        Rule(
            id=node.value["id"].text,
            why=node.value["why"].text,
            file=file,
            source=_entry(lines[node.line - 1 :]),
            examples=_listed(node, "examples") + _listed(node, "example"),
            counterexamples=_listed(node, "counterexamples"),
        )
        for node in _with_reasons(parse_yaml(text.encode(errors="replace"), file))
    ]


def _with_reasons(node: Node) -> Iterator[Node]:
    """Rules of every kind have an id and a reason, wherever in their file they stand."""
    if isinstance(node.value, dict) and {"id", "why"} <= node.value.keys():
        yield node
    elif isinstance(node.value, dict | list):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _with_reasons(child)


def _entry(lines: list[str]) -> str:
    """The first line, and those indented under it."""
    margin = " " * (len(lines[0]) - len(lines[0].lstrip()) + 1)
    return dedent(
        "\n".join([lines[0], *takewhile(lambda line: f"{line}{margin}".startswith(margin), lines[1:])])
    ).strip()


def _listed(node: Node, key: str) -> list[Any]:
    return [item.plain() for item in node.value[key].items] if key in node.value else []
