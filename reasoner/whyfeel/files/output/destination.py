"""Where results go. A file appears whole or not at all, and never in place of the input."""

import gzip
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, NamedTuple, cast

from filelock import FileLock, Timeout

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.archive import NOTES, POSTS
from whyfeel.files.documents.folders import is_document
from whyfeel.files.input_stream import Location


class Destination(NamedTuple):
    stream: IO[bytes]
    journal: Path | None = None
    """Where a run may note its progress. It is kept until the output is whole."""


@contextmanager
def open_destination(path: Path | None, source: Location) -> Iterator[Destination]:
    """`path` is None for standard output."""
    refuse_input(path, source)
    if path is None:
        yield Destination(sys.stdout.buffer)
    elif path.is_dir():
        raise WhyfeelError(f"{path} is a folder. Name a file for the results, such as {path / 'results.csv'}.")
    elif path.exists() and not path.is_file():  # a device or a pipe, which renaming would destroy
        with path.open("wb") as stream:
            yield Destination(stream)
    elif not path.resolve().parent.is_dir():
        raise WhyfeelError(f"There is no folder {path.parent} to write {path.name} in. Make it first.")
    elif path.exists() and not os.access(path, os.W_OK):
        raise WhyfeelError(f"{path} is read-only. Name another file for the results.")
    else:
        with _whole_file(path.resolve()) as destination:
            yield destination


def refuse_input(path: Path | None, source: Location) -> None:
    with suppress(OSError):  # an output that does not exist yet is not the input
        written = path.stat() if path else os.fstat(sys.stdout.fileno())
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        same = stat.S_ISREG(written.st_mode) and os.path.samestat(written, read)
        if path and stat.S_ISDIR(read.st_mode) and path.resolve().is_relative_to(Path(source).resolve()):
            whole = path.resolve().as_posix()
            same = is_document(path.name) or bool(POSTS.fullmatch(whole) or NOTES.fullmatch(whole))
        if same:
            raise WhyfeelError(f"{path or 'The output'} is the input. Name another file for the results.")


def unfinished_folder(path: Path) -> Path:
    return path.with_name(f".{path.name}.unfinished")


@contextmanager
def _whole_file(path: Path) -> Iterator[Destination]:
    folder = unfinished_folder(path)
    folder.mkdir(0o700, exist_ok=True)
    if folder.is_symlink():
        raise WhyfeelError(f"{folder} is a link, so it is not from an earlier run. Remove it, or name another file.")
    unfinished, journal, lock = folder / "output", folder / "journal.jsonl", FileLock(folder / "lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise WhyfeelError(f"Another run is writing {path}. Wait for it, or name another file.") from None
    try:
        with unfinished.open("wb") as file:
            packed = path.suffix.lower() == ".gz"
            with gzip.GzipFile("", "wb", 6, file, mtime=0) if packed else nullcontext(file) as stream:
                yield Destination(cast(IO[bytes], stream), journal)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
        journal.unlink(missing_ok=True)
    finally:
        unfinished.unlink(missing_ok=True)
        lock.release()
        if not journal.exists():
            shutil.rmtree(folder, ignore_errors=True)
