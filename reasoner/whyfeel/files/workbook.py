"""Workbooks. A cell gives the text that was typed in it; a formula gives its last value."""

import re
import warnings
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from datetime import date, datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.fence import Fence
from whyfeel.files.header import TITLE_ROWS, find_header, width
from whyfeel.files.limits import check_archive, check_expansion
from whyfeel.files.names import asks, is_named, names_text
from whyfeel.files.rows import Cells

LAST_ROW = 1_048_576
ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-Fa-f])_")


class Workbook(ABC):
    name: str
    titles: dict[str, bool]
    """Of its sheets, and whether each is visible."""
    fraction_read: float | None = None

    @abstractmethod
    def cells(self, title: str) -> Iterator[Cells]: ...

    def choose(self, wanted: str | None, expect: Collection[str]) -> tuple[str, list[str]]:
        """The sheet to read, by default the first with an expected column, and the other sheets that hold anything."""
        if wanted:
            for title in self.titles:
                if title.casefold() == wanted.casefold():
                    return title, []
            raise WhyfeelError(f"{self.name} has no sheet called {wanted}. Found: {', '.join(self.titles)}.")
        shown = [title for title, visible in self.titles.items() if visible]
        if not shown:
            raise WhyfeelError(f"{self.name} has no visible sheet. Name one with --sheet.")
        tops = {title: top for title in shown if (top := list(islice(self.cells(title), TITLE_ROWS)))}
        best = max(tops, key=lambda t: (len(tops[t]) > 1, _is_wanted(tops[t], expect)), default=shown[0])
        return best, [title for title in tops if title != best]


class Xlsx(Workbook):
    """Read a row at a time."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        from openpyxl import load_workbook

        self.name = name
        check_archive(name, zipfile.ZipFile(file))
        try:
            with _quietly():
                book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        except Exception as error:  # openpyxl lets through whatever its parsers raise
            raise self._damaged(error) from error
        self._sheets: dict[str, Any] = {sheet.title: sheet for sheet in book.worksheets}
        self._heights: dict[str, int | None] = {title: sheet.max_row for title, sheet in self._sheets.items()}
        self.titles = {title: sheet.sheet_state == "visible" for title, sheet in self._sheets.items()}

    def _damaged(self, error: Exception) -> WhyfeelError:
        return WhyfeelError(f"{self.name} cannot be read as an xlsx workbook ({error}). Save it again, or as CSV.")

    def cells(self, title: str) -> Iterator[Cells]:
        sheet = self._sheets[title]
        sheet.reset_dimensions()  # the stated ones are often wrong
        try:
            for number, row in enumerate(_quiet_rows(islice(sheet.iter_rows(), LAST_ROW)), 1):
                self.fraction_read = number / height if (height := self._heights[title]) else None
                cells = [_typed(cell.value, cell.number_format) for cell in row]
                if used := width(cells):
                    yield Cells(number, cells[:used])
        except Exception as error:
            raise self._damaged(error) from error


class XlsOrOds(Workbook):
    """Their library holds a whole sheet, so it runs behind the fence."""

    def __init__(self, name: str, path: Path, fence: Fence) -> None:
        self.name, self._path, self._fence = name, path, fence
        [self.titles] = fence.run(name, self.KIND, _titles, path)

    KIND = "an xls or ods workbook: it may be too large, have a password or be another old Office format"

    def cells(self, title: str) -> Iterator[Cells]:
        packed, unpacked = self._path.stat().st_size, 0
        for fraction, rows in self._fence.run(self.name, self.KIND, _sheet, self._path, title):
            self.fraction_read = fraction
            check_expansion(self.name, packed, unpacked := unpacked + sum(len(c) + 1 for r in rows for c in r.cells))
            yield from rows


def _opened(path: Path) -> Any:
    from python_calamine import CalamineWorkbook

    with path.open("rb") as file:  # by its content, whatever its name
        return CalamineWorkbook.from_filelike(file)


def _titles(path: Path) -> Iterator[dict[str, bool]]:
    from python_calamine import SheetVisibleEnum

    yield {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in _opened(path).sheets_metadata}


def _sheet(path: Path, title: str) -> Iterator[tuple[float, list[Cells]]]:
    sheet = _opened(path).get_sheet_by_name(title)
    rows = enumerate(sheet.iter_rows() if sheet.height else (), 1)
    while batch := [(number, [_typed(value) for value in row]) for number, row in islice(rows, 256)]:
        found = [Cells(number, cells[:used]) for number, cells in batch if (used := width(cells))]
        yield batch[-1][0] / (sheet.total_height + 1), found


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


def _typed(value: Any, number_format: str | None = None) -> str:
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
        return str(int(value)).zfill(len(number_format) if number_format and set(number_format) == {"0"} else 0)
    return str(value)
