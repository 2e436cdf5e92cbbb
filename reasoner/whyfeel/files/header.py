"""Finds the header of a grid, under any title, and names the cells below it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.limits import MOST_COLUMNS
from whyfeel.files.rows import TEXT_NAMES, Cells, Row, Table, distinct_names, heads_text, is_named, peek, plain_name

TITLE_ROWS, SHORT_TITLE_ROWS = 20, 4
FIGURE = re.compile(r"[-+]?\d[\d.,:/ TZ+-]*")


def width(cells: Sequence[str]) -> int:
    """The number of cells up to the last that holds something."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell.strip()), 0)


def usual_width(rows: Iterable[Cells]) -> int:
    counts = Counter(width(row.cells) for row in rows)
    return max(counts, key=lambda each: (counts[each], each), default=0)


def named_header(sample: Sequence[Cells], expect: Collection[str]) -> int | None:
    """The index of the row that holds an expected name or, if none is expected, the name of a column of texts."""
    named = [
        index
        for index, row in enumerate(sample[:TITLE_ROWS])
        if any(is_named(cell, expect) if expect else heads_text(cell) for cell in row.cells)
        and not any(FIGURE.fullmatch(cell.strip()) for cell in row.cells[: 0 if index == 0 else None])
        and (index == 0 or _filled(row) >= max(map(_filled, sample[:index])))
    ]

    def likeness(index: int) -> tuple[int, bool, bool, int]:
        """A title may hold the name too ("Customer reviews"), but it is narrower than the header, or wordier."""
        row = sample[index]
        alone = plain_name("".join(row.cells)) if _filled(row) == 1 and index < SHORT_TITLE_ROWS else ""
        return _filled(row), alone == "text", alone in TEXT_NAMES, -index

    return max(named, key=likeness, default=None)


def _filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def find_header(sample: Sequence[Cells], expect: Collection[str]) -> int | None:
    """The index of the header, or None where the grid starts with its data."""
    usual = usual_width(sample)
    counts = Counter(map(_filled, sample))
    full = max(counts, key=lambda each: (counts[each], each))
    first = next((i for i, row in enumerate(sample[:TITLE_ROWS]) if _filled(row) >= max(full - 1, min(full, 2))), 0)
    named = named_header(sample, expect)
    if named is not None and (named >= first or _filled(sample[named]) > 1):
        # Under a whole header, a cell that says "no comment" is data.
        whole = _filled(sample[first]) == _filled(sample[named]) > 2 and all_words(sample[first])
        return first if whole and first < named and not expect else named
    if usual == 1:
        return None
    first = next((i for i, row in enumerate(sample[:TITLE_ROWS]) if i >= first and width(row.cells) >= usual), first)
    return first if all_words(sample[first]) else None


def all_words(row: Cells) -> bool:
    return not any(FIGURE.fullmatch(cell.strip()) for cell in row.cells)


def table_of(name: str, grid: Iterator[Cells], expect: Collection[str], separator: str | None = None) -> Table:
    """In a file with a `separator`, a cell past the header's last means that the row was split wrongly."""
    sample, grid = peek(grid)
    if not sample:
        return Table(name, [], iter(()))
    at = find_header(sample, expect)
    header, body = ([], sample) if at is None else (sample[at].cells, sample[at + 1 :])
    widest = max((width(row.cells) for row in body), default=0)
    count = max(width(header), min(widest, len(header)) if separator and header else widest, 1)
    if count > MOST_COLUMNS:
        raise WhyfeelError(f"{name} has {count:,} columns; the limit is {MOST_COLUMNS:,}.")
    columns = distinct_names((header + [""] * count)[:count])
    table = Table(
        name, columns, (_row(cells, columns, separator) for cells in islice(grid, len(sample) - len(body), None))
    )
    if at is None:
        table.notes.append(f"{name} seems to have no header, so its first line was read as a record.")
    else:
        table.header_line = sample[at].line
        if at:
            table.notes.append(f"The header of {name} is on line {table.header_line}; what is above it was left out.")
    return table


def _row(row: Cells, columns: list[str], separator: str | None) -> Row:
    cells, error, count = row.cells, row.error, len(columns)
    if (found := width(cells)) > count:
        remedy = f"Put quotes round a text that contains {separator!r}." if separator else "Name every column."
        error = error or f"The row has {found} cells, but the header has {count}. {remedy}"
        cells = [*cells[: count - 1], (separator or " ").join(cells[count - 1 : found])]
    return Row(row.line, dict(zip(columns, chain(cells, [""] * count), strict=False)), error)
