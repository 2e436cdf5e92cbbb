"""What a search found, as a file: in any format that `analyze` writes, or as readable text."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Literal

from rich.console import Console

from whyfeel.files.output.flat import Layout, beside
from whyfeel.files.output.formats import Format, write_results
from whyfeel.saved.render import reasons, render_match
from whyfeel.saved.search import Found
from whyfeel.saved.spool import Pair


def write_found(
    found: Found, stream: IO[bytes], kind: Format | Literal["text"], *, limit: int | None = None, proofs: bool = False
) -> None:
    """Each text gains the columns `row` and `reasons`."""
    if kind == "text":
        console = Console(highlight=False, markup=False, emoji=False, width=10_000, color_system=None)
        for match in found.matches(limit=limit):
            with console.capture() as capture:
                console.print(render_match(match, proofs=proofs))
            stream.write(capture.get().encode("utf-8", "backslashreplace"))
        return stream.flush()
    collection, ours = found.collection, ("row", "reasons")
    names = dict(zip(collection.columns, beside(collection.columns, ours), strict=True))

    def pairs() -> Iterator[Pair]:
        for match in found.matches(limit=limit):
            row, record, result = match.item
            theirs = {names[name]: value for name, value in record.columns.items()}
            columns = {"row": row, **theirs, "reasons": "; ".join(reasons(match))}
            yield replace(record, columns=columns), result if proofs else replace(result, proof=None)

    layout = Layout(("row", *names.values(), "reasons"), names[collection.text_column], proofs=proofs)
    write_results(pairs(), stream, kind, layout)
