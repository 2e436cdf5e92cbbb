"""A file to import, gzipped or not, read as a stream."""

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BufferedIOBase
from pathlib import Path

from whyfeel.errors import WhyfeelError

GZIP = b"\x1f\x8b"
HEAD_BYTES = 64 * 1024
MOST_BYTES = 512 * 2**20


@dataclass(frozen=True)
class Source:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def is_gzipped(self) -> bool:
        if not self.path.is_file():
            raise WhyfeelError(f"There is no file called {self.path}.")
        with self.path.open("rb") as file:
            return file.read(len(GZIP)) == GZIP

    @cached_property
    def head(self) -> str:
        """Enough of the start to recognise a format by its ASCII marks, whatever the encoding."""
        start = next(self.pieces(HEAD_BYTES, by_line=False), b"")
        return start.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"").decode("latin-1")

    def pieces(self, size: int, *, by_line: bool = True, most: float = MOST_BYTES) -> Iterator[bytes]:
        """The content, in pieces of `size` bytes at most. `by_line` also ends a piece where a line ends."""
        file: BufferedIOBase = gzip.GzipFile(self.path) if self.is_gzipped else self.path.open("rb")
        read, total = file.readline if by_line else file.read, 0
        with file:
            try:
                while piece := read(size):
                    total += len(piece)
                    if total > most:
                        raise WhyfeelError(f"{self.name} holds over {most / 2**20:,.0f} MB. Import it in parts.")
                    yield piece
            except (EOFError, zlib.error, gzip.BadGzipFile) as error:
                raise WhyfeelError(f"{self.name} is cut short or damaged ({error}). Download it again.") from None

    def read(self, most: int) -> bytes:
        return b"".join(self.pieces(2**20, by_line=False, most=most))
