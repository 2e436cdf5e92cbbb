"""`--split` on a table. With a column of speakers its rows are turns; otherwise each row's text is a document."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Block, Document
from whyfeel.files.documents.reader import DocumentReader
from whyfeel.files.documents.splitting import COLUMNS
from whyfeel.files.rows import Row, Table


def split_table(table: Table, text_column: str, rows: Iterable[Row], reader: DocumentReader) -> Table:
    """`rows` have their text under `text_column`. A user's column with the name of a place gets a prefix."""
    speaker, named = table.find("speaker"), table.find("document", "conversation", "conversation id", "file")
    naming = named or (None if speaker else table.find("id"))
    if speaker and reader.split == "chapter":
        raise WhyfeelError(f"The rows of {table.name} are turns, which have no chapters. Use --split turn.")

    def kept(values: Iterable[str]) -> dict[str, str]:
        others = (name for name in values if name not in (text_column, speaker) and not name == naming == "document")
        return {name: f"input_{name}" if name in (*COLUMNS, "text") else name for name in others}

    def own(row: Row) -> dict[str, Any]:
        return {new: row.values[name] for name, new in kept(row.values).items()}

    def name_of(numbered: tuple[int, Row]) -> str:
        number, row = numbered
        given = row.values.get(naming) if naming else None
        return str(given) if given not in (None, "") else table.name.rpartition("/")[2] if speaker else f"row {number}"

    def parts() -> Iterator[Row]:
        for name, group in groupby(enumerate(rows, 1), name_of):
            sources = [row for _, row in group]
            blocks = [block._replace(line=at) for at, row in enumerate(sources, 1) for block in _blocks(row)]
            talk = any(block.opens_turn for block in blocks)
            for part in reader.rows(Document(name, blocks, "talk" if talk else "prose"), COLUMNS):
                source, text = sources[part.line - 1], part.values.pop("text")
                yield Row(source.line, part.values | own(source) | {"text": text}, source.error, part.place)

    def _blocks(row: Row) -> list[Block]:
        text = row.values[text_column]
        if speaker and (who := str(row.values.get(speaker) or "")):
            paragraphs = re.split(r"\n\s*\n", text.strip())
            return [Block(each, speaker=who, opens_turn=not at) for at, each in enumerate(paragraphs)]
        blocks = [] if row.error else reader.plain("", text).blocks
        return blocks if any(not block.level for block in blocks) else [Block(text)]

    columns = [*COLUMNS, *kept(table.columns).values(), "text"]
    return Table(table.name, columns, parts(), None, table.ragged, table.notes, table.fraction_read, parts=True)
