"""Opens any input as a table, choosing the reader from its name and its first bytes."""

import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Literal

from whyfeel.core.errors import WhyfeelError
from whyfeel.files import delimited, documents, jsonfile
from whyfeel.files.archive import NOTES, POSTS, archive_parts, with_notes
from whyfeel.files.header import table_of
from whyfeel.files.input_stream import InputStream, Location, open_source
from whyfeel.files.limits import check_expansion
from whyfeel.files.rows import Cells, Row, Table, peek
from whyfeel.files.workbook import Workbook

InputFormat = Literal["csv", "json", "lines"]
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WEB_PAGE = re.compile(
    r"\s*(?:<(?:!doctype|\?xml|html|head|body|meta|table|style)\b|MIME-Version:|\{\\rtf)", re.IGNORECASE
)
"""Many systems export one of these under the name .xls or .doc."""


@contextmanager
def open_table(
    location: Location,
    *,
    expect: Collection[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    input_format: InputFormat | None = None,
) -> Iterator[Table]:
    """Open CSV, TSV, xlsx, JSON, JSON Lines, plain text, a folder or an X archive; gzipped or not.

    `expect` holds names that the header may have, in any case. They tell it from a title above it.
    """
    with ExitStack() as stack:
        if os.fspath(location) != "-" and (folder := Path(location)).is_dir():
            yield _folder(folder, encoding)
            return
        source = stack.enter_context(open_source(location, encoding))
        if source.head.startswith(ZIP):
            yield _zipped(source.name, _seekable(source, stack), expect, sheet)
            return
        table = _textual(source, expect, input_format or _format_of(source, expect))
        if source.size and POSTS.fullmatch(f"data/{(path := Path(location)).name}"):
            beside = archive_parts([f"data/{each.name}" for each in path.parent.glob("*.js")], NOTES)
            notes = (_file(path.parent, name.removeprefix("data/")) for name in beside)
            table.rows = with_notes(table.rows, chain.from_iterable(notes))
        table.fraction_read = lambda: source.fraction_read
        yield table


@contextmanager
def open_grid(
    location: Location, *, sheet: str | None = None, encoding: str | None = None
) -> Iterator[Iterator[Cells]]:
    """Every row of a CSV, TSV or xlsx file that is not blank, with no search for a header."""
    with ExitStack() as stack:
        source = stack.enter_context(open_source(location, encoding))
        if source.head.startswith(ZIP):
            book = Workbook(source.name, _seekable(source, stack))
            yield book.cells(book.choose(sheet, ())[0])
        else:
            yield delimited.read_delimited(source, delimited.find_dialect(source.preview, ()))


def _format_of(source: InputStream, expect: Collection[str]) -> InputFormat:
    if source.head.startswith(OLD_EXCEL):
        raise WhyfeelError(f"{source.name} is in an old Office format or has a password. Save it as xlsx or CSV.")
    if source.head.startswith((b"%PDF-", b"PAR1")):
        raise WhyfeelError(f"{source.name} is not a text file. Save it as CSV, xlsx, JSON or plain text.")
    if WEB_PAGE.match(source.preview):
        raise WhyfeelError(
            f"{source.name} is a web page, XML or RTF, whatever its name says. "
            "Open it in a spreadsheet or an editor, and save it as xlsx, CSV or plain text."
        )
    if source.suffix in (".csv", ".tsv", ".tab"):
        return "csv"
    if source.suffix in (".json", *jsonfile.LINE_SUFFIXES) or jsonfile.looks_like_json(source.preview):
        return "json"
    return "csv" if delimited.has_header(source.preview, expect) else "lines"


def _textual(source: InputStream, expect: Collection[str], input_format: InputFormat) -> Table:
    if input_format == "json":
        return _json_table(source.name, jsonfile.read_json(source, expect))
    if input_format == "lines":
        return Table(source.name, ["text"], documents.read_lines(source))
    dialect = delimited.find_dialect(source.preview, expect)
    return table_of(source.name, delimited.read_delimited(source, dialect), expect, dialect.separator)


def _json_table(name: str, rows: Iterator[Row]) -> Table:
    sample, rows = peek(rows)
    return Table(name, list(dict.fromkeys(key for row in sample for key in row.values)), rows, ragged=True)


def _seekable(source: InputStream, stack: ExitStack) -> IO[bytes]:
    if file := source.seekable():
        return file
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(source.binary(), copy)
    return copy


def _zipped(name: str, file: IO[bytes], expect: Collection[str], sheet: str | None) -> Table:
    archive = zipfile.ZipFile(file)
    if archive_parts(archive.namelist(), POSTS):
        return _archive(name, archive.namelist(), partial(_member, archive))
    if not any(member.startswith("xl/") for member in archive.namelist()):
        raise WhyfeelError(f"{name} is neither an xlsx workbook nor an X archive. Unzip it, or save it as xlsx or CSV.")
    book = Workbook(name, file)
    title, others = book.choose(sheet, expect)
    table = table_of(name, book.cells(title), expect)
    table.fraction_read = lambda: book.fraction_read
    if others:
        table.notes.append(f"Read the sheet {title}, and not {', '.join(others)}. Choose another with --sheet.")
    return table


def _member(archive: zipfile.ZipFile, name: str) -> Iterator[Row]:
    member = archive.getinfo(name)
    check_expansion(name, member.compress_size, member.file_size)
    with archive.open(member) as stream:
        yield from jsonfile.read_json(InputStream(name, stream, encoding="utf-8"), ())


def _file(folder: Path, name: str) -> Iterator[Row]:
    with open_source(folder / name, "utf-8") as source:
        yield from jsonfile.read_json(source, ())


def _archive(name: str, members: list[str], read: Callable[[str], Iterator[Row]]) -> Table:
    posts, notes = (chain.from_iterable(map(read, archive_parts(members, kind))) for kind in (POSTS, NOTES))
    return _json_table(name, with_notes(posts, notes))


def _folder(folder: Path, encoding: str | None) -> Table:
    names = documents.files_in(folder)
    if archive_parts(names, POSTS):
        return _archive(str(folder), names, partial(_file, folder))
    return documents.read_folder(folder, names, encoding)
