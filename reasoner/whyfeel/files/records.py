"""A table's rows as texts to analyse, each with the columns that came with it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from whyfeel.core.blanks import is_blank
from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Split
from whyfeel.files.documents.cells import split_table
from whyfeel.files.documents.reader import DocumentReader
from whyfeel.files.fence import Fence
from whyfeel.files.input_stream import Location
from whyfeel.files.names import is_named
from whyfeel.files.rows import Place, Row, Table, peek
from whyfeel.files.tables import InputFormat, open_table
from whyfeel.files.text_column import text_columns, value_at

Columns = str | Sequence[str] | None
"""The column of texts; or several, to be read as one text; or None, where only one can be meant."""
KINDS = {bool: "true or false", int: "a number", float: "a number", list: "a list", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Record:
    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    """The row's other columns, unchanged."""
    line: int = 0
    """Where the row starts in its file, from 1."""
    error: str | None = None
    question: str = ""
    """What the text answers, where it comes from one column of a survey."""
    place: Place | None = None
    """Where it stands and what came before it, if it is a part of a document."""

    @property
    def status(self) -> Literal["ok", "empty", "error"]:
        return "error" if self.error else "empty" if is_blank(self.text) else "ok"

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

    def __init__(self, table: Table, column: Columns = None) -> None:
        sample, self._rows = peek(table.rows)
        self.table = table
        self._parts = text_columns(table, sample, _listed(column))
        self.text_column = " + ".join(self._parts)
        """Where several columns make the text, it has a name of its own and they stay among the others."""
        self.question = table.questions.get(self.text_column, "")
        self.columns = [name for name in table.columns if name != self.text_column]
        """The names of the other columns."""
        self._read, self._ended = 0, False

    def estimated_total(self) -> int | None:
        """How many records there are, to judge by the share of the input that those read so far took."""
        if self.table.size is not None:
            return self.table.size
        fraction = 1.0 if self._ended else self.table.fraction_read()
        return round(self._read / min(fraction, 1.0)) if fraction and self._read else None

    def __iter__(self) -> Iterator[Record]:
        for line, values, error, place in self._rows:
            self._read += 1
            names = [name if name in values else _stand_in(name, values) for name in self._parts]
            parts = [Record.of(_mended(value_at(values, name)), error=error) for name in names]
            if len(parts) == 1:
                others = {name: value for name, value in values.items() if name != names[0]}
                yield replace(parts[0], columns=others, line=line, question=self.question, place=place)
            else:
                text = "\n\n".join(part.text for part in parts if not is_blank(part.text))
                yield Record(text, values, line, next((part.error for part in parts if part.error), None))
        self._ended = True


@contextmanager
def open_records(
    location: Location,
    column: Columns = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    input_format: InputFormat | None = None,
    split: Split | None = None,
) -> Iterator[Records]:
    """Open a file, a folder or `-` for standard input. Without `column`, only one column may be plausible.

    `split` gives a record for each sentence, paragraph, chapter or turn.
    """
    if split not in (None, *get_args(Split)):
        raise WhyfeelError(f"A document is split by {', '.join(get_args(Split))}; not by {split}.")
    with open_table(
        location,
        expect=_listed(column),
        sheet=sheet,
        encoding=encoding,
        input_format=input_format,
        documents=True,
        split=split,
    ) as table:
        records = Records(table, column)
        yield split_records(records, split) if split and not table.parts else records


def split_records(whole: Records, split: Split) -> Records:
    rows = (Row(each.line, each.columns | {whole.text_column: each.text}, each.error) for each in whole)
    parts = Records(split_table(whole.table, whole.text_column, rows, DocumentReader(split, Fence())), "text")
    parts.question = whole.question
    return parts


def _listed(column: Columns) -> list[str]:
    return [name for name in ([column] if isinstance(column, str) else column or ()) if name]


def _stand_in(column: str, values: dict[str, Any]) -> str:
    """JSON records may differ in the case of a key, and only the long ones among posts have `full_text`."""
    names = ("full_text", "text") if column in ("full_text", "text") else (column,)
    return next((name for name in values if is_named(name, names)), column)


def _mended(value: Any) -> Any:
    """UTF-8 that some program on the way read as another encoding: "isnâ€™t"."""
    if not isinstance(value, str) or value.isascii():
        return value
    from ftfy import fix_encoding

    return fix_encoding(value)
