"""A table's rows as texts to analyse, each with the columns that came with it."""

import math
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.input_stream import Location
from whyfeel.files.rows import Row, Table, is_named, names_text, peek
from whyfeel.files.tables import InputFormat, open_table

PROSE_WORDS, PROSE_LEAD = 3, 2.5
"""A column is plainly the text if its values average this many words, and this many times any other column's."""
KINDS = {bool: "true or false", int: "a number", float: "a number", list: "a list", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Record:
    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    """The row's other columns, unchanged."""
    line: int = 0
    """Where the row starts in its file, from 1."""
    error: str | None = None

    @property
    def status(self) -> Literal["ok", "empty", "error"]:
        return "error" if self.error else "ok" if self.text.strip() else "empty"

    @classmethod
    def of(cls, value: Any, columns: dict[str, Any] | None = None, line: int = 0, error: str | None = None) -> "Record":
        """A record for any value: a missing one is empty, and one that is not text is an error."""
        if value is None or (isinstance(value, float) and math.isnan(value)):
            value = ""
        elif not isinstance(value, str):
            error = error or f"The value is {KINDS.get(type(value), type(value).__name__)}, not text."
            value = str(value)
        if not value.isascii():  # half of an emoji, as a post that was cut short has
            value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return cls(str(value), columns or {}, line, error)


class Records:
    """The records of one input, to be read once."""

    def __init__(self, table: Table, column: str | None = None) -> None:
        sample, self._rows = peek(table.rows)
        self.table = table
        self.text_column = _text_column(table, sample, column)
        self.columns = [name for name in table.columns if name != self.text_column]
        """The names of the other columns."""
        self._read, self._ended = 0, False

    def estimated_total(self) -> int | None:
        """How many records there are, to judge by the share of the input that those read so far took."""
        fraction = 1.0 if self._ended else self.table.fraction_read()
        return round(self._read / min(fraction, 1.0)) if fraction and self._read else None

    def __iter__(self) -> Iterator[Record]:
        for line, values, error in self._rows:
            self._read += 1
            column = self.text_column if self.text_column in values else self._stand_in(values)
            others = {name: value for name, value in values.items() if name != column}
            yield Record.of(_value(values, column), others, line, error)
        self._ended = True

    def _stand_in(self, values: dict[str, Any]) -> str:
        """JSON records may differ in the case of a key, and only the long ones among posts have `full_text`."""
        names = (self.text_column, "text") if self.text_column == "full_text" else (self.text_column,)
        return next((name for name in values if is_named(name, names)), self.text_column)


@contextmanager
def open_records(
    location: Location,
    column: str | None = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    input_format: InputFormat | None = None,
) -> Iterator[Records]:
    """Open a file, a folder or `-` for standard input. Without `column`, the text's column has to be obvious."""
    expect = [column] if column else []
    with open_table(location, expect=expect, sheet=sheet, encoding=encoding, input_format=input_format) as table:
        yield Records(table, column)


def _value(values: dict[str, Any], column: str) -> Any:
    """`record.text` reaches into a JSON object."""
    if column in values:
        return values[column]
    value: Any = values
    for key in column.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text_column(table: Table, sample: Sequence[Row], wanted: str | None) -> str:
    if not table.columns:
        if sample and all(row.error for row in sample):
            raise WhyfeelError(f"{table.name}, line {sample[0].line}: {sample[0].error}")
        return wanted or "text"
    if wanted and (found := table.find(wanted)):
        return found
    if wanted and any(_value(row.values, wanted) is not None for row in sample):
        return wanted
    words = {name: _mean_words(sample, name) for name in table.columns}
    if not wanted and (found := _nested(table, sample, words) or _obvious(table, words)):
        if len(table.columns) > 1 and found != table.find("text"):
            table.notes.append(f"Took the texts from the column {found}. Choose another with --column.")
        return found
    cause = f"has no column called {wanted}" if wanted else "has no column that is plainly the text"
    likeliest = shlex.quote(max(words, key=lambda name: words[name]))
    listed = ", ".join(name[:60] for name in table.columns[:100])
    raise WhyfeelError(f"{table.name} {cause}. Found: {listed}. Choose one, as in --column {likeliest[:200]}.")


def _nested(table: Table, sample: Sequence[Row], words: dict[str, float]) -> str | None:
    """`record.text`, where that is the only text that JSON records name."""
    if not table.ragged or any(words[name] for name in table.columns if names_text(name)):
        return None
    inner = [f"{name}.text" for name in table.columns]
    found = [name for name in inner if any(isinstance(_value(row.values, name), str) for row in sample)]
    return found[0] if len(found) == 1 else None


def _obvious(table: Table, words: dict[str, float]) -> str | None:
    if found := table.find("full_text", "text"):
        return found
    named = [name for name in table.columns if names_text(name)]
    candidates = [name for name in named if words[name]] or table.columns
    if len(candidates) == 1:
        return candidates[0]
    first, second = sorted(candidates, key=lambda name: -words[name])[:2]
    if words[first] >= max(PROSE_WORDS, PROSE_LEAD * words[second]):
        return first
    return named[0] if len(named) == 1 else None


def _mean_words(sample: Sequence[Row], column: str) -> float:
    texts = [value[:1000] for row in sample if isinstance(value := row.values.get(column), str) and value.strip()]
    return fmean([sum(any(map(str.isalpha, word)) for word in text.split()) for text in texts] or [0])
