"""A file, a pipe or a member of an archive, opened as text."""

import codecs
import gzip
import io
import os
import re
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any

import chardet

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.limits import LONGEST_ROW, check_expansion

Location = str | os.PathLike[str]
"""A path, or `-` for standard input."""

HEAD, READ_AHEAD = 1 << 16, 1 << 24
"""Bytes that show a format, and those of a file that show its encoding."""
# Mac Roman is not among them, since the detector takes short Windows files for it. Tidying mends its apostrophes.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
ZIP, OLD_OFFICE, PARQUET = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1"
UNDECODED = re.compile("[\udc80-\udcff]")


class _Bytes(io.RawIOBase):
    """Bytes that were looked at already, then the rest of their stream."""

    def __init__(self, head: io.BytesIO, read: Callable[[int], bytes]) -> None:
        self._head, self._read = head, read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class InputStream:
    """One pass over an input. `head` and `preview` show its start without using it up."""

    def __init__(self, name: str, stream: IO[bytes], size: int | None = None, encoding: str | None = None) -> None:
        self.name, self.size, self._stream, self._encoding = name, size, stream, encoding
        self.suffix = Path(name.lower().removesuffix(".gz")).suffix
        self._packed = self._unpacked = 0
        self._copy: IO[bytes] | None = None
        self._read: Callable[[int], bytes] = self._read_packed
        ahead = self._read(HEAD)
        if ahead.startswith(b"\x1f\x8b"):
            self._gzip = gzip.GzipFile(fileobj=io.BufferedReader(_Bytes(io.BytesIO(ahead), self._read_packed)))
            self._read = self._read_unpacked
            ahead = self._read(HEAD)
        self.head, self._ahead = ahead, ahead + self._read(READ_AHEAD - HEAD) if size else ahead
        self._unread = io.BytesIO(self._ahead)

    def _read_packed(self, count: int) -> bytes:
        data = self._stream.read(count)
        self._packed += len(data)
        return data

    def _read_unpacked(self, count: int) -> bytes:
        data = self._gzip.read(count)
        self._unpacked += len(data)
        check_expansion(self.name, self._packed, self._unpacked)
        return data

    @property
    def fraction_read(self) -> float | None:
        if not self.size or not (taken := self._unpacked or self._packed):
            return None
        return self._packed / self.size * (1 - (len(self._ahead) - self._unread.tell()) / taken)

    @cached_property
    def encoding(self) -> str:
        if self._encoding:
            return self._encoding
        found = chardet.detect(self._ahead, max_bytes=READ_AHEAD, include_encodings=ENCODINGS, no_match_encoding=None)
        return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])

    @cached_property
    def preview(self) -> str:
        text = self.head.decode(self.encoding, "replace").lstrip("\ufeff")
        if len(re.findall("[\x00-\x08]", text)) > max(len(text) / 100, 8):
            raise WhyfeelError(f"{self.name} is not a text file. Save it as CSV, xlsx, JSON or plain text.")
        return text

    def binary(self) -> IO[bytes]:
        return io.BufferedReader(_Bytes(self._unread, self._read))

    def path(self) -> Path:
        """The input as a file to move about in: itself if it is a plain one, or else a copy kept until `close`."""
        if self.size and not self._unpacked:
            return Path(self.name)
        if not self._copy:
            self._copy = tempfile.NamedTemporaryFile()  # noqa: SIM115
            shutil.copyfileobj(self.binary(), self._copy)
            self._copy.flush()
        return Path(self._copy.name)

    def close(self) -> None:
        if self._copy:
            self._copy.close()

    def text(self) -> IO[str]:
        """Line ends are kept as they are, and bytes that do not decode become characters that `undecoded` finds."""
        encoding = "utf-8-sig" if self.encoding == "utf-8" else self.encoding
        return io.TextIOWrapper(self.binary(), encoding, "surrogateescape", newline="")

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines with their ends. One that is over the limit is cut just past it."""
        read = partial(self.text().readline, LONGEST_ROW + 1)
        for number, line in enumerate(iter(read, ""), 1):
            rest = line
            while len(rest) > LONGEST_ROW and not rest.endswith(("\n", "\r")):
                rest = read()
            yield number, line

    def undecoded(self, text: str) -> str | None:
        """What is wrong with the text, if some of its bytes did not decode."""
        if text.isascii() or not UNDECODED.search(text):
            return None
        return f"Some bytes are not valid {self.encoding}. Save the file as UTF-8, or give its --encoding."


def readable(text: str) -> str:
    """The text with U+FFFD for each byte that did not decode."""
    return UNDECODED.sub("\ufffd", text)


@contextmanager
def open_source(location: Location, encoding: str | None = None) -> Iterator[InputStream]:
    name = os.fspath(location)
    with ExitStack() as stack:
        if encoding:
            try:
                "".encode(encoding)  # Python also lists codecs that are not for text files, such as rot13 and idna
                codecs.getincrementaldecoder(encoding)("surrogateescape").decode(b"")
            except (LookupError, ValueError):
                raise WhyfeelError(f"There is no encoding called {encoding}. Try utf-8, utf-16 or cp1252.") from None
        if name == "-":
            name, stream, size = "standard input", sys.stdin.buffer, None
        elif not (path := Path(name)).exists():
            raise WhyfeelError(f"There is no file called {name}.")
        else:
            stream, size = stack.enter_context(path.open("rb")), path.stat().st_size if path.is_file() else None
        try:
            yield stack.enter_context(closing(InputStream(name, stream, size, encoding)))
        except (EOFError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, UnicodeDecodeError) as error:
            raise WhyfeelError(f"{name} is damaged or cut short: {error}.") from error
        except UnicodeError as error:
            if not encoding or isinstance(error, UnicodeEncodeError):
                raise
            raise WhyfeelError(f"{name} is not in {encoding}: {error}. Leave out --encoding.") from error
