"""CSV and its relatives. The separator is the one under which the file has a header and even rows."""

import io
import re
from collections import deque
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from whyfeel.core.host import own_csv
from whyfeel.files.header import TITLE_ROWS, all_words, find_header, named_header, width
from whyfeel.files.input_stream import InputStream, readable
from whyfeel.files.limits import LONGEST_ROW, ROW_TOO_LONG
from whyfeel.files.rows import SAMPLE_ROWS, Cells

SEPARATORS = "\t,;|"
ONE_COLUMN = "\x1f"
"""Stands as the separator of a file that has none."""
NOT_DATA = re.compile(r"(sep=.|```[a-z]*)?\s*")
"""A blank line, Excel's hint, or the fence round text that was copied from a page."""
LINES_ON_REREADING = 100
"""In one record. Without a bound, a file with a stray quote on every line would be read once for each."""

csv = own_csv(2 * LONGEST_ROW)


class Dialect(NamedTuple):
    separator: str
    padded: bool = False
    """Whether a space follows each separator."""
    columns: int = 1


def find_dialect(preview: str, expect: Collection[str]) -> Dialect:
    def sample(separator: str) -> list[Cells]:
        lines = enumerate(io.StringIO(preview, newline=""), 1)
        return list(islice(_records(lines, Dialect(separator)), SAMPLE_ROWS))

    whole = sample(ONE_COLUMN)
    lone_name = find_header(whole, expect)
    best, best_score = Dialect(ONE_COLUMN), (False, 0.0, 0)
    for separator in (each for each in SEPARATORS if each in preview):
        if not (rows := sample(separator)):
            continue
        at = find_header(rows, expect)
        header, body = rows[at or 0].cells, rows[(at or 0) + 1 :]
        if len(header) < 2:
            continue
        named = at is not None and at == named_header(rows, expect)
        even = sum(width(row.cells) <= len(header) <= len(row.cells) + named for row in body) / len(body) if body else 1
        padded = separator != "\t" and any(header[1:]) and all(cell.startswith(" ") for cell in header[1:] if cell)
        # In prose a space follows the comma, so only a header that is surely one makes such commas separators.
        under_name = lone_name is not None and whole[lone_name].line < rows[at or 0].line
        over_name = lone_name is not None and whole[lone_name].line > rows[at or 0].line
        if padded and (not named or over_name or (under_name and even < 1)):
            continue
        # Under the name of a column, commas among words are prose too, even with no space after them.
        if under_name and not named and separator == "," and len(header) < 4 and any(map(all_words, body)):
            continue
        if (named or even >= 0.7) and (score := (named, even, len(header))) > best_score:
            best, best_score = Dialect(separator, padded, len(header)), score
    return best


def has_header(preview: str, expect: Collection[str], *, named: bool = False) -> bool:
    """Whether input of no stated format opens with the names of columns. Unless `named`, even rows will do."""
    lines = enumerate(io.StringIO(preview, newline=""), 1)
    dialect = find_dialect(preview, expect)
    rows = list(islice(_records(lines, dialect), TITLE_ROWS))
    at = named_header(rows, expect)
    if dialect.separator == ONE_COLUMN:
        return at == 0 and (bool(expect) or len(rows[0].cells[0].split()) == 1)
    return at is not None or (len(rows) > 1 and not named)


def read_delimited(source: InputStream, dialect: Dialect) -> Iterator[Cells]:
    for row in _records(source.lines(), dialect):
        fault = source.undecoded("".join(row.cells))
        yield Cells(row.line, [readable(cell) for cell in row.cells], fault) if fault else row


def _records(lines: Iterator[tuple[int, str]], dialect: Dialect) -> Iterator[Cells]:
    """A stray quote costs one line at most: the lines that it swallowed are read again."""
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        size = 0
        while size <= LONGEST_ROW and (numbered := again.popleft() if again else next(lines, None)):
            taken.append(numbered)
            size += len(numbered[1])
            yield numbered[1]
            if again and len(taken) == LINES_ON_REREADING:
                return

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=dialect.separator, skipinitialspace=dialect.padded, strict=True))
        except StopIteration:
            return
        except csv.Error:
            cells = None
        number, line = taken[0]
        if len(line) > LONGEST_ROW:
            again.extendleft(reversed(taken[1:]))
            yield Cells(number, [""], ROW_TOO_LONG)
        elif cells is None or _unquoted_tabs(taken, dialect):
            again.extendleft(reversed(taken[1:]))
            yield _line_alone(number, line.rstrip("\r\n"), dialect)
        elif not NOT_DATA.fullmatch(line) and (width(cells) or dialect.separator == ONE_COLUMN):
            yield Cells(number, cells)


def _unquoted_tabs(taken: list[tuple[int, str]], dialect: Dialect) -> bool:
    """Most TSV is written without quoting, so lines that each make a whole row are not one quoted record."""
    several = dialect.separator == "\t" and len(taken) > 1 and dialect.columns > 1
    return several and all(line.count("\t") == dialect.columns - 1 for _, line in taken if line.strip())


def _line_alone(number: int, line: str, dialect: Dialect) -> Cells:
    """A line whose quotes are not CSV's: they are part of its text."""
    cells = line.split(dialect.separator)
    if len(cells) == dialect.columns and (dialect.separator in ("\t", ONE_COLUMN) or line.count('"') % 2 == 0):
        return Cells(number, cells)
    cells = next(csv.reader([line], delimiter=dialect.separator, skipinitialspace=dialect.padded))
    if len(cells) == dialect.columns and line.count('"') % 2 == 0:
        return Cells(number, cells)
    return Cells(number, cells, 'A quote is not closed. Inside a quoted text, write each " twice.')
