"""Rewrites XML with no document type, so that the parser after it has no entity to expand and nothing to fetch."""

from collections.abc import Iterator
from typing import NoReturn
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from whyfeel.core.errors import DataError
from whyfeel.exchange.importers.import_file import ImportFile

DEEPEST = 200
LONGEST_ENTITY = 2_000
GROWTH, ALLOWANCE = 20, 2**20
"""Entities may swell a file to GROWTH times its size, plus ALLOWANCE characters."""
PIECE = 16 * 1024


def plain_xml(source: ImportFile) -> Iterator[tuple[int, bytes]]:
    """Pieces of plain UTF-8 XML, each with the line that it came from."""
    rewriter = _Rewriter(source.name)
    for piece in source.pieces(PIECE):
        yield from rewriter.feed(piece)
    yield from rewriter.feed(b"")


class _Rewriter:
    def __init__(self, file: str) -> None:
        self._file, self._depth, self._room = file, 0, ALLOWANCE
        self._written: list[tuple[int, bytes]] = []
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._write(escape(text))
        parser.EntityDeclHandler = self._entity
        parser.SkippedEntityHandler = lambda name, _: self._refuse(f"the entity &{name}; is not declared in this file")

    def feed(self, piece: bytes) -> list[tuple[int, bytes]]:
        self._room += GROWTH * len(piece)
        try:
            self._parser.Parse(piece, not piece)
        except expat.ExpatError as error:
            self._refuse(f"this is not valid XML: {expat.ErrorString(error.code)}")
        except (LookupError, ValueError) as error:
            self._refuse(f"its encoding cannot be read ({error}); save it as UTF-8")
        written, self._written = self._written, []
        return written

    def _refuse(self, cause: str) -> NoReturn:
        raise DataError(self._file, self._parser.CurrentLineNumber, cause) from None

    def _write(self, text: str) -> None:
        self._room -= len(text)
        if self._room < 0:
            self._refuse(f"its entities swell the file to over {GROWTH} times its size; write their values out")
        self._written.append((self._parser.CurrentLineNumber, text.encode()))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            self._refuse(f"elements are nested more than {DEEPEST} deep")
        self._write(f"<{name}{''.join(f' {key}={quoteattr(value)}' for key, value in attributes.items())}>")

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._write(f"</{name}>")

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        # Ontology editors declare an entity for each namespace, and need no other kind.
        if value is None:
            self._refuse(f"the entity {name} stands for another file or address, which an import never reads")
        if is_parameter or "&" in value.replace("&amp;", "") or len(value) > LONGEST_ENTITY:
            self._refuse(
                f"the entity {name} must be plain text of {LONGEST_ENTITY:,} characters at most, with no other in it"
            )
