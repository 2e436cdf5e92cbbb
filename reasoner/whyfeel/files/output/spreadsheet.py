"""CSV, TSV and xlsx: the input's columns, then the result's. No cell can be taken for a formula."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import chain
from typing import IO, Any, NamedTuple

from whyfeel.core.emotion_models import emotion_model
from whyfeel.files.output.cells import inert
from whyfeel.files.output.flat import COLUMNS, Layout, Pairs, as_text, beside, flatten
from whyfeel.files.workbook import LAST_ROW

LATE_COLUMNS = "other_columns"
PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
"""One that a spreadsheet shows just as it was typed, which a long id or a leading zero is not."""
PLAIN_DATE = re.compile(r"(19[1-9]|2[0-9][0-9])[0-9]-[0-9]{2}-[0-9]{2}(T(?!00:00:00)[0-9]{2}:[0-9]{2}:[0-9]{2})?")
"""As a workbook's dates are read, so they go back as dates. A cell has no time zone, and no day before 1900."""
NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
LONGEST_CELL, CUT = 32_767, " [cut at Excel's limit for a cell]"


class Sheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Any]]
    wide: str
    """The column that holds sentences."""


def results_sheet(pairs: Pairs, layout: Layout) -> Sheet:
    rows = _rows(pairs, layout)
    header = next(rows)
    return Sheet("Results", header, rows, header[layout.columns.index(layout.text_column)])


def _rows(pairs: Pairs, layout: Layout) -> Iterator[list[Any]]:
    viewed = [f"{model}_{name}" for model in layout.models for name in emotion_model(model).dimensions]
    ours = [*COLUMNS, *["proof"] * layout.proofs, *viewed, *[LATE_COLUMNS] * layout.ragged]
    yield [*beside(layout.columns, ours), *ours]
    known = set(layout.columns)
    for record, result in pairs:
        given = record.columns | {layout.text_column: record.text}
        row = [as_text(given.get(name)) for name in layout.columns] + list(flatten(result).values())
        views = result.views(layout.models).values()
        row += [value if result.status == "ok" else None for view in views for value in view.values()]
        if layout.ragged:
            row.append(as_text({name: value for name, value in given.items() if name not in known} or None))
        yield row


def write_csv(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    write_delimited(results_sheet(pairs, layout), stream)


def write_tsv(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    write_delimited(results_sheet(pairs, layout), stream, "\t")


def write_xlsx(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    write_workbook([results_sheet(pairs, layout)], stream)


def write_delimited(sheet: Sheet, stream: IO[bytes], separator: str = ",") -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(stream, "backslashreplace"), delimiter=separator)
    for row in chain([sheet.header], sheet.rows):
        writer.writerow([value if type(value) in (int, float) else inert(as_text(value)) for value in row])


def write_workbook(sheets: Iterable[Sheet], stream: IO[bytes]) -> None:
    """Rows that one sheet cannot hold run on in another."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Any) -> Any:
        value = as_text(value) if isinstance(value, list | dict) else value
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        if PLAIN_NUMBER.fullmatch(value):
            return float(value) if "." in value else int(value)
        if PLAIN_DATE.fullmatch(value):
            with suppress(ValueError):  # the 31st of February stays as typed
                return datetime.fromisoformat(value) if "T" in value else date.fromisoformat(value)
        made = WriteOnlyCell(book.worksheets[-1], _fitted(NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", value)))
        made.data_type = "s"  # or one that starts with = would be stored as a formula
        return made

    def new_page(sheet: Sheet, number: int) -> Any:
        made = book.create_sheet(f"{sheet.name} {number}" if number > 1 else sheet.name)
        made.freeze_panes = "A2"
        for position, name in enumerate(sheet.header, 1):
            # A date and time that does not fit is shown as ####.
            width = 70 if name == sheet.wide else max(12 if name in COLUMNS else 20, len(name) + 2)
            made.column_dimensions[get_column_letter(position)].width = width
        made.append([cell(name) for name in sheet.header])
        return made

    book = Workbook(write_only=True)
    try:
        for sheet in sheets:
            page = new_page(sheet, 1)
            for number, row in enumerate(sheet.rows):
                if number and number % (LAST_ROW - 1) == 0:
                    page = new_page(sheet, number // (LAST_ROW - 1) + 1)
                page.append([cell(value) for value in row])
    except BaseException:
        for unfinished in book.worksheets:  # left open, each would complain as Python exits
            unfinished.close()
        raise
    book.save(stream)


def _fitted(text: str) -> str:
    """Excel counts a cell's length in UTF-16."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * (LONGEST_CELL - len(CUT))].decode("utf-16-le", "ignore") + CUT
