"""Opens any input as a table, choosing the reader from its name and its first bytes."""

import os
import re
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal

from whyfeel.core.errors import WhyfeelError
from whyfeel.files import delimited, jsonfile
from whyfeel.files.archive import NOTES, POSTS, archive_parts, with_notes
from whyfeel.files.documents.blocks import Split
from whyfeel.files.documents.folders import files_in, read_folder
from whyfeel.files.documents.reader import DocumentReader
from whyfeel.files.fence import Fence
from whyfeel.files.header import table_of
from whyfeel.files.input_stream import OLD_OFFICE, PARQUET, ZIP, InputStream, Location, open_source
from whyfeel.files.limits import check_archive, check_expansion
from whyfeel.files.lines import read_lines
from whyfeel.files.parquet import read_parquet
from whyfeel.files.rows import Cells, Row, Table, peek
from whyfeel.files.workbook import Workbook, XlsOrOds, Xlsx

InputFormat = Literal["csv", "json", "lines"]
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
    documents: bool = False,
    split: Split | None = None,
) -> Iterator[Table]:
    """Open CSV, TSV, a workbook, Parquet, JSON, JSON Lines, plain text, a folder or an X archive; gzipped or not.

    `expect` holds names that the header may have, in any case. They tell it from a title above it.
    With `documents`, a book, a transcript or the like is a table of its parts.
    """
    with ExitStack() as stack:
        fence = stack.enter_context(Fence())
        reader = DocumentReader(split, fence)
        if os.fspath(location) != "-" and (folder := Path(location)).is_dir():
            yield _folder(folder, encoding, reader)
            return
        source = stack.enter_context(open_source(location, encoding))
        if source.head.startswith(PARQUET) and b"\0" in source.head:
            yield read_parquet(source.name, source.path(), fence)
            return
        if book := _workbook(source, stack, fence):
            yield _sheet(book, expect, sheet)
            return
        if documents and not input_format and (parts := reader.table(source, partial(_is_table, source, expect))):
            fence.close()  # beside its thread, a run could not fork its workers
            yield parts
            return
        if source.head.startswith(ZIP):
            yield _zipped(source.name, stack.enter_context(zipfile.ZipFile(source.path())))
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
    location: Location, *, expect: Collection[str] = (), sheet: str | None = None, encoding: str | None = None
) -> Iterator[Iterator[Cells]]:
    """Every row of a CSV or TSV file or a workbook that is not blank, with no search for a header."""
    with ExitStack() as stack:
        source = stack.enter_context(open_source(location, encoding))
        if book := _workbook(source, stack, stack.enter_context(Fence())):
            yield book.cells(book.choose(sheet, ())[0])
        else:
            yield delimited.read_delimited(source, delimited.find_dialect(source.preview, expect))


def _format_of(source: InputStream, expect: Collection[str]) -> InputFormat:
    if source.head.startswith(b"%PDF-"):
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
        return Table(source.name, ["text"], read_lines(source))
    dialect = delimited.find_dialect(source.preview, expect)
    return table_of(source.name, delimited.read_delimited(source, dialect), expect, dialect.separator)


def _json_table(name: str, rows: Iterator[Row]) -> Table:
    sample, rows = peek(rows)
    return Table(name, list(dict.fromkeys(key for row in sample for key in row.values)), rows, ragged=True)


def _is_table(source: InputStream, expect: Collection[str]) -> bool:
    """Whether a text file that is to be split holds records. Prose has commas too, so its header must have names."""
    found = _format_of(source, expect)
    return found == "json" or (found == "csv" and delimited.has_header(source.preview, expect, named=True))


def _workbook(source: InputStream, stack: ExitStack, fence: Fence) -> Workbook | None:
    if source.head.startswith(ZIP):
        with zipfile.ZipFile(source.path()) as archive:
            if any(member.startswith("xl/") for member in archive.namelist()):
                return Xlsx(source.name, stack.enter_context(source.path().open("rb")))
            if "content.xml" not in archive.namelist():
                return None
            check_archive(source.name, archive)
            if "mimetype" in archive.namelist() and b"spreadsheet" not in archive.read("mimetype"):
                return None
    elif not source.head.startswith(OLD_OFFICE):
        return None
    return XlsOrOds(source.name, source.path(), fence)


def _sheet(book: Workbook, expect: Collection[str], sheet: str | None) -> Table:
    title, others = book.choose(sheet, expect)
    table = table_of(book.name, book.cells(title), expect)
    table.fraction_read = lambda: book.fraction_read
    if others:
        table.notes.append(f"Read the sheet {title}, and not {', '.join(others)}. Choose another with --sheet.")
    return table


def _zipped(name: str, archive: zipfile.ZipFile) -> Table:
    if not archive_parts(archive.namelist(), POSTS):
        raise WhyfeelError(
            f"{name} is neither an xlsx or ods workbook, a docx, an EPUB, nor an archive from X or WhatsApp. "
            "Unzip it, or save it as one of those."
        )
    return _archive(name, archive.namelist(), partial(_member, archive))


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


def _folder(folder: Path, encoding: str | None, reader: DocumentReader) -> Table:
    names = files_in(folder)
    if archive_parts(names, POSTS):
        return _archive(str(folder), names, partial(_file, folder))
    return read_folder(folder, names, encoding, reader)
