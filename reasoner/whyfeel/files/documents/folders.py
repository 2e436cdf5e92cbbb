"""The documents of a folder: a row for each, or for each of their parts."""

import os
from collections.abc import Iterator
from pathlib import Path

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Document
from whyfeel.files.documents.reader import SUFFIXES, DocumentReader
from whyfeel.files.documents.splitting import COLUMNS
from whyfeel.files.input_stream import open_source
from whyfeel.files.rows import Row, Table

PLACES = (*COLUMNS, "time", "page")


def is_document(name: str) -> bool:
    return name.lower().removesuffix(".gz").endswith(SUFFIXES)


def files_in(folder: Path) -> list[str]:
    """Every file below a folder, in one order on every system. Hidden files and Word's lock files are left out."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(path.as_posix() for path in found if not any(part.startswith((".", "~$")) for part in path.parts))


def read_folder(folder: Path, names: list[str], encoding: str | None, reader: DocumentReader) -> Table:
    documents, others = list[str](), list[str]()
    for name in names:
        (documents if is_document(name) else others).append(name)
    if not documents:
        raise WhyfeelError(f"The folder {folder} has no documents ({', '.join(SUFFIXES)}). For a table, name its file.")
    done = 0

    def rows() -> Iterator[Row]:
        nonlocal done
        for number, name in enumerate(documents, 1):
            yield from _rows(folder / name, os.fsencode(name).decode("utf-8", "replace"), number, encoding, reader)
            done = number

    table = Table(
        str(folder), [*PLACES, "text"] if reader.split else ["file", "text"], rows(), parts=bool(reader.split)
    )
    table.fraction_read = lambda: (done + 1) / len(documents)
    if others:
        table.notes.append(f"Left out {len(others):,} of the files, such as {others[0]}: only documents are read.")
    return table


def _rows(path: Path, name: str, number: int, encoding: str | None, reader: DocumentReader) -> Iterator[Row]:
    naming = {"document" if reader.split else "file": name}
    try:
        with open_source(path, encoding) as source:
            document: Document = reader.recognised(source) or reader.read(source)
    except (OSError, WhyfeelError) as error:
        yield Row(number, naming | {"text": ""}, str(error))
        return
    document.name = name
    if reader.split and (rows := list(reader.rows(document, PLACES))):
        yield from rows
    else:
        text = document.typed or "\n\n".join(block.text for block in document.blocks if block.text)
        yield Row(number, naming | {"text": text})
