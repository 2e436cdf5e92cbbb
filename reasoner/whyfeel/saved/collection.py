"""One saved collection, and the ways to read it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from sys import intern
from typing import Any, NamedTuple

from whyfeel.batch.tally import ERRORS_SHOWN, Tally
from whyfeel.core.context import Context
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.files.rows import Table
from whyfeel.saved.briefs import SHAPE, Brief
from whyfeel.saved.rows import unpack
from whyfeel.workspace.store import Workspace

FIELDS = "id, name, source, text_column, columns, domain, knowledge, saved, analysed, size, version"
_ITEM = "SELECT row, line, text, error, columns, result FROM texts WHERE collection = ?"


class Item(NamedTuple):
    row: int
    """Its place in the input, from 1."""
    record: Record
    result: Result
    """Always with its proof."""

    @property
    def context(self) -> Context:
        """As much of it as bears on the figures when the text is read again alone."""
        columns = self.record.columns
        return Context(self.record.question, str(columns.get("speaker") or "") if "part" in columns else "")


class UnknownWord(NamedTuple):
    word: str
    rows: list[int]


@dataclass(frozen=True)
class Collection:
    """As it was when it was looked up. Reading it after an update or a deletion is an error, never a mixture."""

    workspace: Workspace = field(repr=False, compare=False)
    id: int
    name: str
    source: str
    """Where the input was, so that no later output takes its place."""
    text_column: str
    columns: tuple[str, ...]
    """The input's, in their order, with the text's among them."""
    domain: str
    knowledge: str
    saved: str
    analysed: str
    size: int
    version: str
    """A digest of every text and result."""

    @classmethod
    def read(cls, workspace: Workspace, row: tuple[Any, ...]) -> "Collection":
        values = dict(zip(FIELDS.split(", "), row, strict=True))
        values["columns"] = tuple(json.loads(values["columns"]))
        return cls(workspace, **values)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in FIELDS.split(", ") if name != "id"}

    @property
    def other_columns(self) -> list[str]:
        return [name for name in self.columns if name != self.text_column]

    def column(self, name: str) -> str:
        """A column's name as the input spells it."""
        if found := Table(self.name, list(self.columns), iter(())).find(name):
            return found
        raise WhyfeelError(f"{self.name} has no column called {name}. Found: {', '.join(self.columns[:100])}.")

    def value(self, brief: Brief, column: str) -> Any:
        return brief.text if column == self.text_column else brief.columns.get(column)

    def items(self, rows: Iterable[int] | None = None) -> Iterator[Item]:
        """Every text in its order, or else these rows in theirs."""
        with self._reading() as db:
            if rows is None:
                yield from map(_item, db.execute(f"{_ITEM} ORDER BY row", (self.id,)))
            for row in rows or ():
                if not 1 <= row <= self.size:
                    raise WhyfeelError(f"{self.name} has no row {row}: it has {self.size:,}.")
                yield _item(db.execute(f"{_ITEM} AND row = ?", (self.id, row)).fetchone())

    def item(self, row: int) -> Item:
        (item,) = self.items([row])
        return item

    def briefs(self) -> Iterator[Brief]:
        """Every text without its proof, which is many times quicker."""
        with self._reading() as db:
            query = "SELECT row, text, columns, brief FROM texts WHERE collection = ? ORDER BY row"
            for row, text, columns, brief in db.execute(query, (self.id,)):
                theirs = {intern(name): value for name, value in json.loads(columns).items()}
                if (data := json.loads(brief)).get("shape") == SHAPE:
                    yield Brief.read(row, text, theirs, data)
                else:
                    yield Brief.of(
                        row, theirs, _item(db.execute(f"{_ITEM} AND row = ?", (self.id, row)).fetchone()).result
                    )

    def tally(self) -> Tally:
        """How many of its texts are ok, empty, not understood or in error; `summary()` says it in a sentence."""
        tally = Tally()
        with self._reading() as db:
            query = "SELECT row, line, json_extract(brief, '$.status') FROM texts WHERE collection = ? ORDER BY row"
            rows = db.execute(query, (self.id,)).fetchall()
        for row, line, status in rows:
            shown = status == "error" and len(tally.first_errors) < ERRORS_SHOWN
            tally.add(line, status, self.item(row).result.error if shown else None)
        return tally

    def unknown_words(self, most: int = 30, least: int = 2) -> list[UnknownWord]:
        """The commonest words that the graph lacks, among those in `least` texts or more."""
        texts: dict[str, list[int]] = {}
        for brief in self.briefs():
            for word in brief.unknown:
                texts.setdefault(word, []).append(brief.row)
        common = sorted((word for word in texts if len(texts[word]) >= least), key=lambda w: (-len(texts[w]), w))
        return [UnknownWord(word, texts[word]) for word in common[:most]]

    def dismissed(self) -> dict[int, int]:
        """By row, the number of the dismissed cluster that it was in."""
        with self._reading() as db:
            if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'dismissed'").fetchone():
                return {}
            return dict(db.execute("SELECT row, cluster FROM dismissed WHERE collection = ?", (self.id,)))

    def check_unchanged(self, db: sqlite3.Connection) -> None:
        now = db.execute("SELECT version FROM collections WHERE id = ?", (self.id,)).fetchone()
        if now != (self.version,):
            raise WhyfeelError(f"The collection {self.name} was changed or deleted meanwhile. Try again.")

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self.workspace.reading() as db:
            self.check_unchanged(db)
            yield db


def _item(values: tuple[Any, ...]) -> Item:
    row, line, text, error, columns, result = values
    whole = unpack(result)
    return Item(row, Record(text, json.loads(columns), line, error, whole.question or ""), whole)
