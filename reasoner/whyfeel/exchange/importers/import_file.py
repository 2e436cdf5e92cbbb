"""A file to import. Recognising and reading it take several passes, each a stream."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.files.input_stream import open_source, readable

MOST_BYTES = 512 * 2**20
LONGEST_LINE = 1_000_000


@dataclass(frozen=True)
class ImportFile:
    path: Path
    ratings: tuple[float, float] | None = None
    """The worst and the best rating that the file could give, where the user has said."""
    sheet: str | None = None
    encoding: str | None = None
    mapped: Mapping[str, str] = field(default_factory=dict)
    """The `key` of one of the file's properties → the relation that the user takes it for."""

    def refuse_unmapped(self, names: Collection[str]) -> None:
        """`names` are the keys of the properties or relations that the file has."""
        if absent := [name for name in self.mapped if name not in names]:
            raise WhyfeelError(f"{self.name} has no property called {absent[0]!r:.100} to map. Nothing was written.")

    @cached_property
    def checksum(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @property
    def name(self) -> str:
        return readable(self.path.name)

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def head(self) -> str:
        """Enough of the start to recognise a format by its ASCII marks, whatever the encoding."""
        if self.path.exists() and not self.path.is_file():
            raise WhyfeelError(f"{self.path} is a folder or a pipe. Name one file.")
        with open_source(self.path) as source:
            start = source.head.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"")
        return start.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def first_lines(self) -> list[str]:
        """The first lines of `head` that are neither blank nor a `# comment`."""
        return [line for line in map(str.strip, self.head.split("\n")) if line and not line.startswith("# ")][:200]

    def pieces(self, size: int, most: int = MOST_BYTES) -> Iterator[bytes]:
        with open_source(self.path) as source:
            for count, piece in enumerate(iter(partial(source.binary().read, size), b"")):
                self._bound(count * size, most)
                yield piece

    def read(self, most: int) -> bytes:
        return b"".join(self.pieces(2**20, most))

    def lines(self, most: int = MOST_BYTES) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, with its number. A byte that does not decode becomes U+FFFD."""
        return ((number, line.lstrip()) for number, line in self._indented(most))

    def rows(self) -> Iterator[tuple[int, str]]:
        """Lines of cells parted by tabs. An empty first cell keeps its place, unless its whole column is empty."""
        first = islice(self._indented(MOST_BYTES), 200)
        margin = min((len(line) - len(line.lstrip("\t")) for _, line in first), default=0)
        return ((number, line.removeprefix("\t" * margin).lstrip(" ")) for number, line in self._indented(MOST_BYTES))

    def _indented(self, most: int) -> Iterator[tuple[int, str]]:
        with open_source(self.path, self.encoding) as source:
            total = 0
            for number, line in source.lines():
                if len(line) > LONGEST_LINE:
                    raise DataError(self.name, number, f"this line has over {LONGEST_LINE:,} characters")
                self._bound(total := total + len(line), most)
                if line := line.rstrip():
                    yield number, line if line.isascii() else readable(line).lstrip("\ufeff")

    def _bound(self, size: int, most: int) -> None:
        if size > most:
            raise WhyfeelError(f"{self.name} holds over {most / 2**20:,.0f} MB. Import it in parts.")
