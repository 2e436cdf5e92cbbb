"""What every reader yields, and how column names are compared."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from whyfeel.files.names import plain_name

SAMPLE_ROWS, SAMPLE_CHARACTERS = 200, 2_000_000


class Cells(NamedTuple):
    """A line of a grid, before any header gives its cells names."""

    line: int
    cells: list[str]
    error: str | None = None


class Place(NamedTuple):
    """Where a part stands in its document, and what it is to be read after."""

    document: str
    part: int
    """From 1 in each document."""
    speaker: str = ""
    before: str = ""
    """The text of the part before."""
    passage: str = ""
    """A sentence's paragraph, which it starts in at `start`. Any other part is its own passage."""
    start: int = 0
    turn_before: str = ""
    """In a conversation, the whole of the turn before this part's, and who spoke it."""
    speaker_before: str = ""


class Row(NamedTuple):
    line: int
    """Where the row starts, from 1: a line of the file or a row of the sheet."""
    values: dict[str, Any]
    """Column name → value. A grid's values are strings as typed; JSON's keep their types."""
    error: str | None = None
    """Why the row could not be read whole. `values` then holds what could be."""
    place: Place | None = None


@dataclass
class Table:
    """Rows under named columns, to be read once."""

    name: str
    columns: list[str]
    rows: Iterator[Row]
    header_line: int | None = None
    ragged: bool = False
    """Whether later rows may bring columns that the first ones lack, as in JSON."""
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed, in sentences for the user."""
    fraction_read: Callable[[], float | None] = lambda: None
    questions: dict[str, str] = field(default_factory=dict)
    """Column name → what a survey asked for it."""
    size: int | None = None
    """The number of rows, where that is known at the start."""
    parts: bool = False
    """Whether its rows are the parts of documents."""

    def __iter__(self) -> Iterator[Row]:
        return self.rows

    def find(self, *names: str) -> str | None:
        """The column that has the first of these names, whatever its case, spaces or underscores.

        A survey's column also goes by its question.
        """
        for name in names:
            if name in self.columns:
                return name
            if found := [column for column in self.columns if plain_name(column) == plain_name(name)]:
                return found[0]
            if found := [column for column, asked in self.questions.items() if plain_name(asked) == plain_name(name)]:
                return found[0]
        return None


AnyRow = TypeVar("AnyRow", Cells, Row)


def peek(rows: Iterator[AnyRow]) -> tuple[list[AnyRow], Iterator[AnyRow]]:
    """The first rows, to judge the rest by, and then all the rows."""
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += len(repr(row[:3]))
        if len(sample) == SAMPLE_ROWS or size > SAMPLE_CHARACTERS:
            break
    return sample, chain(sample, rows)


def distinct_names(names: Iterable[str]) -> list[str]:
    """A name of its own for every column, so that none hides another."""
    taken: dict[str, None] = {}
    for position, given in enumerate(names, 1):
        name = given.strip() or f"column {position}"
        while name in taken:
            name = f"{name} (column {position})"
        taken[name] = None
    return list(taken)
