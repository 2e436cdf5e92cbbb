"""What every importer yields: the file's statements in its own words, each with its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeVar

from whyfeel.core.affect import POLARITY, Affect, number
from whyfeel.core.aliases import aliases, key
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.workspace.changes import Change
from whyfeel.workspace.live import Live
from whyfeel.workspace.statements import EDITABLE
from whyfeel.workspace.validate import unknown

LISTED = 0.6
"""The strength of an emotion or a polarity that a file names with no figure."""
T = TypeVar("T")
_EDITABLE = {key(name): name for name in EDITABLE}


class Rating(NamedTuple):
    """A term with no mark such as `/n` is rated in every part of speech. An empty affect declares it neutral."""

    line: int
    term: str
    affect: Affect


class Link(NamedTuple):
    """A `loose` link is one to doubt: it puts nothing in a class, and gives way to a shipped edge."""

    line: int
    subject: str
    relation: str
    object: str
    weight: float = 1.0
    loose: bool = False


class Stated(NamedTuple):
    """What `whyfeel edit add` or `remove` would be told. With no relation, it is about the concept itself."""

    line: int
    subject: str
    relation: str | None = None
    object: str | None = None
    weight: float | None = None
    situation: bool = False
    removes: bool = False
    inferred: bool = False


class Figures(NamedTuple):
    """What `whyfeel edit set` would be told."""

    line: int
    subject: str
    affect: Affect
    only: bool = False


class Identity(NamedTuple):
    """The name under which the file's statements speak of one of its IRIs."""

    line: int
    iri: str
    name: str


class Exact(NamedTuple):
    """From a file that whyfeel wrote, which names concepts just as the graph does."""

    line: int
    change: Change


class Fault(NamedTuple):
    line: int
    """0 where the format has no lines."""
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause


class Skipped(NamedTuple):
    """Something sound that whyfeel has no use for. These are counted by reason, and named where `what` is given."""

    reason: str
    what: str = ""
    line: int = 0


class Note(NamedTuple):
    text: str


Item = Exact | Rating | Link | Stated | Figures | Identity | Fault | Skipped | Note


class Format(NamedTuple):
    title: str
    recognises: Callable[[ImportFile], bool]
    read: Callable[[ImportFile], Iterable[Item]]


class OwnFormat(NamedTuple):
    """One that is read in the light of the workspace. It may bring edits, which outrank any import."""

    title: str
    recognises: Callable[[ImportFile], bool]
    read: Callable[[ImportFile, Live], Iterable[Item]]
    kind: Literal["edit", "import"]
    compared: bool = True
    """Whether it yields only what the workspace lacks, so that it may well yield nothing."""


def each_line(lines: Iterable[tuple[int, T]], read: Callable[[int, T], Iterable[Item]]) -> Iterator[Item]:
    """A line for which `read` raises ValueError is a fault, and nothing else comes of it."""
    for line, content in lines:
        try:
            yield from list(read(line, content))
        except ValueError as error:
            yield Fault(line, str(error)[:500])


def most_match(pattern: re.Pattern[str], lines: list[str]) -> bool:
    """Leaves room for a header, a preamble and bad lines."""
    return 2 * sum(bool(pattern.fullmatch(line[:2000])) for line in lines) >= max(len(lines), 1)


def figure(text: str, low: float, high: float) -> float:
    """A number as people type it, with a decimal comma or a per cent sign."""
    text = text.strip().lstrip("'").replace("–", "-")
    if text.endswith("%"):
        return number(text[:-1].replace(",", "."), 100 * low / high, 100) * high / 100
    return number(text.replace(",", "."), low, high)


def polarity(text: str) -> float:
    """A figure from −1 to 1, or a word such as "negative"."""
    sign = aliases().polarities.get(key(text))
    return round(figure(text, -1, 1), 4) if sign is None else sign * LISTED


def emotion(name: str) -> str:
    if key(name) not in aliases().emotions:
        fault = unknown("emotion", name, [*EMOTIONS, *DYADS]).partition(" Choose")[0]
        raise ValueError(fault if fault.endswith("?") else f"{fault} Use {', '.join(EMOTIONS)} or a dyad.")
    return aliases().emotions[key(name)]


def relation_called(name: str) -> tuple[str, bool] | None:
    """Our relation for any name that `edit` or kb/language/aliases.yaml has, and whether it runs the other way."""
    names = aliases()
    if key(name) in names.inverses:
        return names.inverses[key(name)], True
    ours = _EDITABLE.get(key(name)) or names.relations.get(key(name))
    return (ours, False) if ours else None


def triple(
    line: int, subject: str, relation: str, target: str, weight: float | None = None, *, removes: bool = False
) -> Stated | Figures:
    if not (found := relation_called(relation)):
        fault = unknown("relation", relation, EDITABLE).partition(" Choose")[0]
        raise ValueError(fault if fault.endswith("?") else f"{fault} Say which it means with --map NAME=RELATION.")
    if found[0] == POLARITY:
        return Figures(line, subject, {POLARITY: 0.0 if removes else polarity(target)})
    subject, target = (target, subject) if found[1] else (subject, target)
    return Stated(line, subject, found[0], target, weight, removes=removes)
