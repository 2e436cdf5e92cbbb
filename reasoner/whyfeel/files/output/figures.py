"""A table of figures that are not results, such as arcs and rates: CSV, TSV, xlsx, JSON or JSON Lines."""

import codecs
import csv
import json
from collections.abc import Sequence
from typing import IO, Any

from whyfeel.files.output.cells import inert
from whyfeel.files.output.spreadsheet import NOT_XML

TABLE_FORMATS = ("csv", "tsv", "xlsx", "json", "jsonl")


def write_figures(rows: Sequence[dict[str, Any]], stream: IO[bytes], table_format: str) -> None:
    """Every row has the same keys."""
    text = codecs.getwriter("utf-8")(stream, "backslashreplace")
    grid = [list(rows[0]), *(list(row.values()) for row in rows)]
    if table_format == "xlsx":
        _write_workbook(grid, stream)
    elif table_format in ("csv", "tsv"):
        writer = csv.writer(text, delimiter="," if table_format == "csv" else "\t")
        writer.writerows([inert(value) if isinstance(value, str) else value for value in row] for row in grid)
    else:
        lines = [json.dumps(row, ensure_ascii=False) for row in rows]
        text.write("\n".join(lines) + "\n" if table_format == "jsonl" else "[\n" + ",\n".join(lines) + "\n]\n")


def _write_workbook(grid: list[list[Any]], stream: IO[bytes]) -> None:
    from openpyxl import Workbook

    book = Workbook()
    for row in grid:
        book.active.append([NOT_XML.sub("\ufffd", value) if isinstance(value, str) else value for value in row])
    for cell in (cell for row in book.active.iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.data_type = "s"  # or one that starts with = would be stored as a formula
    book.save(stream)
