"""What every reader yields, and how column names are compared."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple, TypeVar

SAMPLE_ROWS, SAMPLE_CHARACTERS = 200, 2_000_000
TEXT_NAMES = frozenset(
    (
        *("text", "review", "comment", "comments", "feedback", "tweet", "post", "message", "body", "content"),
        *("sentence", "utterance", "verbatim", "response", "answer", "texts", "reviews", "tweets"),
        *("opinion", "complaint", "remarks", "posts", "messages", "sentences", "responses", "answers"),
    )
)
QUALIFIERS = frozenset(("full", "raw", "clean", "original", "free", "open", "customer", "user", "guest", "product"))


class Cells(NamedTuple):
    """A line of a grid, before any header gives its cells names."""

    line: int
    cells: list[str]
    error: str | None = None


class Row(NamedTuple):
    line: int
    """Where the row starts, from 1: a line of the file or a row of the sheet."""
    values: dict[str, Any]
    """Column name → value. A grid's values are strings as typed; JSON's keep their types."""
    error: str | None = None
    """Why the row could not be read whole. `values` then holds what could be."""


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

    def __iter__(self) -> Iterator[Row]:
        return self.rows

    def find(self, *names: str) -> str | None:
        """The column that has the first of these names, whatever its case, spaces or underscores."""
        for name in names:
            if name in self.columns:
                return name
            if found := [column for column in self.columns if plain_name(column) == plain_name(name)]:
                return found[0]
        return None


AnyRow = TypeVar("AnyRow", Cells, Row)


def peek(rows: Iterator[AnyRow]) -> tuple[list[AnyRow], Iterator[AnyRow]]:
    """The first rows, to judge the rest by, and then all the rows."""
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += len(repr(row))
        if len(sample) == SAMPLE_ROWS or size > SAMPLE_CHARACTERS:
            break
    return sample, chain(sample, rows)


def plain_name(name: str) -> str:
    """`Review_Text`, `reviewText` and ` review text ` are one name."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).casefold() or name.strip()


def is_named(name: str, expected: Collection[str]) -> bool:
    return len(name) < 1000 and plain_name(name) in map(plain_name, expected)


def names_text(name: str) -> bool:
    """Whether this reads as the name of a column of texts: `review`, `Review Text`, `full_text`."""
    words = plain_name(name).split() if len(name) < 60 else []
    return 0 < len(words) <= 3 and words[-1] in TEXT_NAMES and not name.rstrip().endswith((".", "!"))


def heads_text(name: str) -> bool:
    """Whether a cell that could be data is surely such a name, as "Great post" and "no comment" are not."""
    if not names_text(name):
        return False
    return " " not in name.strip() or name.istitle() or set(plain_name(name).split()) <= TEXT_NAMES | QUALIFIERS


def distinct_names(names: Iterable[str]) -> list[str]:
    """A name of its own for every column, so that none hides another."""
    taken: dict[str, None] = {}
    for position, given in enumerate(names, 1):
        name = given.strip() or f"column {position}"
        while name in taken:
            name = f"{name} (column {position})"
        taken[name] = None
    return list(taken)
