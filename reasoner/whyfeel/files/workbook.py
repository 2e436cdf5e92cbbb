"""Excel workbooks, read a row at a time. A cell gives the text that was typed in it; a formula gives its last value."""

import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from datetime import date, datetime, time
from itertools import islice
from typing import IO, Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.header import TITLE_ROWS, find_header, width
from whyfeel.files.limits import LARGEST_WORKBOOK, check_expansion
from whyfeel.files.names import asks, is_named, names_text
from whyfeel.files.rows import Cells

LAST_ROW = 1_048_576
ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-Fa-f])_")


class Workbook:
    def __init__(self, name: str, file: IO[bytes]) -> None:
        from openpyxl import load_workbook

        self.name = name
        members = zipfile.ZipFile(file).infolist()
        unpacked = sum(member.file_size for member in members)
        check_expansion(name, sum(member.compress_size for member in members), unpacked)
        if unpacked > LARGEST_WORKBOOK:
            raise WhyfeelError(f"{name} unpacks to over {LARGEST_WORKBOOK:,} bytes, the limit. Save it as CSV.")
        try:
            with _quietly():
                book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        except Exception as error:  # openpyxl lets through whatever its parsers raise
            raise self._damaged(error) from error
        self._sheets: dict[str, Any] = {sheet.title: sheet for sheet in book.worksheets}
        self._heights: dict[str, int | None] = {title: sheet.max_row for title, sheet in self._sheets.items()}
        self.fraction_read: float | None = None

    def _damaged(self, error: Exception) -> WhyfeelError:
        return WhyfeelError(f"{self.name} cannot be read as an xlsx workbook ({error}). Save it again, or as CSV.")

    def choose(self, wanted: str | None, expect: Collection[str]) -> tuple[str, list[str]]:
        """The sheet to read, by default the first with an expected column, and the other sheets that hold anything."""
        if wanted:
            for title in self._sheets:
                if title.casefold() == wanted.casefold():
                    return title, []
            raise WhyfeelError(f"{self.name} has no sheet called {wanted}. Found: {', '.join(self._sheets)}.")
        shown = [title for title, sheet in self._sheets.items() if sheet.sheet_state == "visible"]
        if not shown:
            raise WhyfeelError(f"{self.name} has no visible sheet. Name one with --sheet.")
        tops = {title: top for title in shown if (top := list(islice(self.cells(title), TITLE_ROWS)))}
        best = max(tops, key=lambda t: (len(tops[t]) > 1, _is_wanted(tops[t], expect)), default=shown[0])
        return best, [title for title in tops if title != best]

    def cells(self, title: str) -> Iterator[Cells]:
        sheet = self._sheets[title]
        sheet.reset_dimensions()  # the stated ones are often wrong
        try:
            for number, row in enumerate(_quiet_rows(islice(sheet.iter_rows(), LAST_ROW)), 1):
                self.fraction_read = number / height if (height := self._heights[title]) else None
                cells = [_typed(cell) for cell in row]
                if used := width(cells):
                    yield Cells(number, cells[:used])
        except Exception as error:
            raise self._damaged(error) from error


def _is_wanted(top: list[Cells], expect: Collection[str]) -> bool:
    header = [] if (at := find_header(top, expect)) is None else top[at].cells
    return any(is_named(cell, expect) if expect else names_text(cell) or asks(cell) for cell in header)


def _quietly() -> AbstractContextManager[object]:
    """openpyxl warns about styles and extensions, which are not read."""
    return warnings.catch_warnings(action="ignore", category=UserWarning)


def _quiet_rows(rows: Iterator[Any]) -> Iterator[Any]:
    """The filter is lifted whenever the caller's code runs."""
    while True:
        with _quietly():
            row = next(rows, None)
        if row is None:
            return
        yield row


def _typed(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return str(value)
