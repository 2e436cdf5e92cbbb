"""Texts with no table round them: the lines of a file, and the documents of a folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.input_stream import InputStream, open_source, readable
from whyfeel.files.limits import LONGEST_ROW, ROW_TOO_LONG
from whyfeel.files.rows import Row, Table

DOCUMENTS = tuple(suffix + packed for suffix in (".txt", ".text", ".md") for packed in ("", ".gz"))


def read_lines(source: InputStream) -> Iterator[Row]:
    for number, line in source.lines():
        if line.strip():
            yield _row(source, number, line.rstrip("\r\n"))


def _row(source: InputStream, number: int, text: str) -> Row:
    if len(text) > LONGEST_ROW:
        return Row(number, {"text": ""}, ROW_TOO_LONG)
    return Row(number, {"text": readable(text)}, source.undecoded(text))


def files_in(folder: Path) -> list[str]:
    """Every file below a folder, in one order on every system. Hidden files are left out."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(path.as_posix() for path in found if not any(part.startswith(".") for part in path.parts))


def read_folder(folder: Path, names: list[str], encoding: str | None) -> Table:
    documents = [name for name in names if name.lower().endswith(DOCUMENTS)]
    if not documents:
        raise WhyfeelError(f"The folder {folder} has no .txt or .md documents. To read a table, name its file.")
    rows = (_document(folder, name, number, encoding) for number, name in enumerate(documents, 1))
    table = Table(str(folder), ["file", "text"], rows)
    if others := [name for name in names if not name.lower().endswith(DOCUMENTS)]:
        table.notes.append(f"Left out {len(others):,} of the files, such as {others[0]}: only .txt and .md are read.")
    return table


def _document(folder: Path, name: str, number: int, encoding: str | None) -> Row:
    file = {"file": os.fsencode(name).decode("utf-8", "replace")}
    try:
        with open_source(folder / name, encoding) as source:
            row = _row(source, number, source.preview and source.text().read(LONGEST_ROW + 1))
    except (OSError, WhyfeelError) as error:
        row = Row(number, {"text": ""}, str(error))
    return row._replace(values=file | row.values)
