"""Finds the header of a grid, under any title, and names the cells below it.

A row is a header only on evidence, and only if all above it is plainly a title. In doubt it is data.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.limits import MOST_COLUMNS
from whyfeel.files.names import asks, heads_text, is_figure, is_label, is_named, is_usual_name
from whyfeel.files.rows import Cells, Row, Table, distinct_names, peek
from whyfeel.files.surveys import read_questions

TITLE_ROWS, SHORT_TITLE_ROWS, MOST_TITLE_PARTS = 20, 4, 3


def width(cells: Sequence[str]) -> int:
    """The number of cells up to the last that holds something."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell.strip()), 0)


def all_words(row: Cells) -> bool:
    return not any(map(is_figure, row.cells))


def find_header(sample: Sequence[Cells], expect: Collection[str]) -> int | None:
    """The index of the header, or None where the grid starts with its data."""
    counts = Counter(width(row.cells) for row in sample)
    usual = max(counts, key=lambda each: (counts[each], each), default=0)
    found = [
        at
        for at, row in enumerate(sample[:TITLE_ROWS])
        if _under_a_title(sample[:at], row, usual, expect) and _is_header(row, sample[at + 1 :], usual, expect)
    ]
    # A title may pass for a header too ("Customer reviews"), and then the header is the lower one.
    return found[-1] if found else None


def named_header(sample: Sequence[Cells], expect: Collection[str]) -> int | None:
    """The index of the header, if it holds an expected name or one that columns usually have."""
    at = find_header(sample, expect)
    return at if at is not None and _has_name(sample[at], expect) else None


def _has_name(row: Cells, expect: Collection[str]) -> bool:
    several = width(row.cells) > 1
    return any(is_named(cell, expect) or heads_text(cell) or (several and is_usual_name(cell)) for cell in row.cells)


def _under_a_title(above: Sequence[Cells], row: Cells, usual: int, expect: Collection[str]) -> bool:
    """A title is narrower than the table, or a blank line parts it from a header that has a name."""
    if not above:
        return True
    last, size = above[-1], width(row.cells)
    parted = row.line > last.line + 1 + "".join(last.cells).count("\n") and _has_name(row, expect)
    if size < 2:  # here any line could be a text, so nothing less than a sure name will do
        sure = parted or is_named(row.cells[0], expect or ["text"])
        headed = asks(above[0].cells[0]) or (len(above) > 1 and heads_text(above[0].cells[0]))
        return sure and usual == 1 and len(above) < SHORT_TITLE_ROWS and not headed
    # In "Reviews, May 2025" the comma is the title's own, unless the table's commas have spaces too.
    padded = row.cells[1].startswith(" ") or width(last.cells) == size > MOST_TITLE_PARTS
    sizes = [width(each.cells) - sum(not padded and cell[:1] == " " for cell in each.cells[1:]) for each in above]
    if max(sizes) < min(size, max(usual, 2)):
        return True
    wide = [each for each, cells in zip(above, sizes, strict=True) if cells >= size]
    return parted and not any(_has_name(each, expect) or any(map(asks, each.cells)) for each in wide)


def _is_header(row: Cells, below: Sequence[Cells], usual: int, expect: Collection[str]) -> bool:
    cells = [cell.strip() for cell in row.cells[: width(row.cells)]]
    if any(is_named(cell, [*expect, "text"]) for cell in cells) and not (expect and is_figure(cells[-1])):
        return True
    if len(cells) < 2:
        questions = sum(asks(each.cells[0]) for each in below)
        return any(heads_text(cell) or (usual == 1 and asks(cell) and 3 * questions <= len(below)) for cell in cells)
    others = [each.cells for each in read_questions(cells, list(below))[1] if each.cells != row.cells]
    columns = [
        (cell, [each[at].strip() for each in others if at < len(each) and each[at].strip()])
        for at, cell in enumerate(cells)
        if cell
    ]
    named = any(heads_text(cell) and cell not in values for cell, values in columns)
    if not (named or all_words(row)):
        return False
    if any(_heads_figures(cell, values) for cell, values in columns):
        return True
    if named:  # "Feedback" may be a category, beside a sentence
        return not any(cell.endswith((".", "!")) and " " in cell and not asks(cell) for cell in cells)
    if any(cell in values for cell, values in columns):  # as "negative" does, in a column of labels
        return False
    return any(is_usual_name(cell) or asks(cell) for cell in cells) or all(is_label(cell) for cell, _ in columns)


def _heads_figures(cell: str, values: Sequence[str]) -> bool:
    return bool(values) and not any(map(str.isdigit, cell)) and all(any(map(str.isdigit, v[:40])) for v in values)


def table_of(name: str, grid: Iterator[Cells], expect: Collection[str], separator: str | None = None) -> Table:
    """In a file with a `separator`, a cell past the header's last means that the row was split wrongly."""
    sample, grid = peek(grid)
    if not sample:
        return Table(name, [], iter(()))
    at = find_header(sample, expect)
    header, body = ([], sample) if at is None else (sample[at].cells, sample[at + 1 :])
    questions, body = read_questions(header, body) if header else ([], body)
    widest = max((width(row.cells) for row in body), default=0)
    count = max(width(header), min(widest, len(header)) if separator and header else widest, 1)
    if count > MOST_COLUMNS:
        raise WhyfeelError(f"{name} has {count:,} columns; the limit is {MOST_COLUMNS:,}.")
    columns = distinct_names((header + [""] * count)[:count])
    table = Table(
        name, columns, (_row(cells, columns, separator) for cells in islice(grid, len(sample) - len(body), None))
    )
    table.questions = {column: question for column, question in zip(columns, questions, strict=False) if question}
    if at is None:
        table.notes.append(f"{name} seems to have no header, so its first line was read as a record.")
    else:
        table.header_line = sample[at].line
        if at:
            table.notes.append(f"The header of {name} is on line {table.header_line}; what is above it was left out.")
        if (last := len(sample) - len(body) - 1) > at:
            table.notes.append(f"The header of {name} runs to line {sample[last].line}, as a survey's does.")
    return table


def _row(row: Cells, columns: list[str], separator: str | None) -> Row:
    cells, error, count = row.cells, row.error, len(columns)
    if (found := width(cells)) > count:
        remedy = f"Put quotes round a text that contains {separator!r}." if separator else "Name every column."
        error = error or f"The row has {found} cells, but the header has {count}. {remedy}"
        cells = [*cells[: count - 1], (separator or " ").join(cells[count - 1 : found])]
    return Row(row.line, dict(zip(columns, chain(cells, [""] * count), strict=False)), error)
