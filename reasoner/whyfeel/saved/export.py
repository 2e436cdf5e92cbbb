"""What a search or a run gave, as a file: in any format that `analyze` writes, or as readable text."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import IO, Literal

from rich.console import Console

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.files.output.flat import Layout, beside
from whyfeel.files.output.formats import Format, Table, write_results
from whyfeel.files.output.spreadsheet import Sheet, results_sheet, write_delimited, write_workbook
from whyfeel.saved.briefs import Brief
from whyfeel.saved.census import Census
from whyfeel.saved.render import reasons, render_match
from whyfeel.saved.search import Found
from whyfeel.saved.spool import Pair
from whyfeel.saved.top.tables import Tables

MOST_SUMMARISED = 200_000
"""Texts of a run. Their briefs are held in memory, which the rest of a run never grows in."""
TOO_MANY = f"Only up to {MOST_SUMMARISED:,} texts are summarised in one run. Save them, and use whyfeel find --table."


def needs_tables(kind: str, table: Table) -> bool:
    """A workbook has every table. Any other file holds one."""
    if table != "results" and kind not in ("csv", "tsv", "xlsx"):
        raise WhyfeelError(f"The {table} table is for csv, tsv and xlsx, and not for {kind}.")
    return kind == "xlsx" or table != "results"


def write_found(
    found: Found,
    stream: IO[bytes],
    kind: Format | Literal["text"],
    *,
    limit: int | None = None,
    proofs: bool = False,
    table: Table = "results",
    count_copies: bool = False,
) -> None:
    """Each text gains the columns `row`, `reasons` and `line`. The other tables count a copy only if asked to."""
    tabled = needs_tables(kind, table)
    if kind == "text":
        console = Console(highlight=False, markup=False, emoji=False, width=10_000, color_system=None)
        for match in found.matches(limit=limit):
            with console.capture() as capture:
                console.print(render_match(match, found, proofs=proofs))
            stream.write(capture.get().encode("utf-8", "backslashreplace"))
        return stream.flush()
    collection, ours = found.collection, ("row", "reasons", "line")
    names = dict(zip(collection.columns, beside(collection.columns, ours), strict=True))

    def pairs() -> Iterator[Pair]:
        for match in found.matches(limit=limit):
            row, record, result = match.item
            theirs = {names[name]: value for name, value in record.columns.items()}
            columns = {"row": row, **theirs, "reasons": "; ".join(reasons(match, found)), "line": record.line or None}
            yield replace(record, columns=columns), result if proofs else replace(result, proof=None)

    def tables() -> Tables:
        rows, briefs = set(found.rows[:limit]), found.briefs()
        rows -= set() if count_copies else found.census.copies.keys()
        chosen = [brief for brief in briefs if brief.row in rows]
        return Tables(found.census, chosen, Layout(collection.columns, collection.text_column))

    layout = Layout(("row", *names.values(), "reasons", "line"), names[collection.text_column], proofs=proofs)
    if tabled:
        return _write_tables(pairs(), tables, stream, kind, layout, table)
    write_results(pairs(), stream, kind, layout)


def write_run(
    pairs: Iterable[Pair],
    stream: IO[bytes],
    kind: Format,
    layout: Layout,
    table: Table,
    pipeline: Callable[[], Pipeline],
) -> None:
    """For a run that `needs_tables`. Its results come with proofs, which are written only if the layout asks."""
    briefs: list[Brief] = []

    def noted() -> Iterator[Pair]:
        for row, (record, result) in enumerate(pairs, 1):
            if row <= MOST_SUMMARISED + 1:
                briefs.append(Brief.of(row, record.columns, result))
            elif kind != "xlsx":
                break
            yield record, result if layout.proofs else replace(result, proof=None)

    def tables() -> Tables | None:
        for _ in passing:
            pass
        if len(briefs) > MOST_SUMMARISED:
            return None
        census = Census(lambda: briefs, layout.columns, pipeline)
        return Tables(census, [brief for brief in briefs if brief.row not in census.copies], layout)

    _write_tables(passing := noted(), tables, stream, kind, layout, table)


def _write_tables(
    pairs: Iterable[Pair],
    tables: Callable[[], Tables | None],
    stream: IO[bytes],
    kind: str,
    layout: Layout,
    table: Table,
) -> None:
    def sheets() -> Iterator[Sheet]:
        yield results_sheet(pairs, layout)
        made = tables()
        yield from (made.summary(), made.tidy()) if made else [Sheet("Summary", ["note"], [[TOO_MANY]], "note")]

    if kind == "xlsx":
        write_workbook(sheets(), stream)
    elif made := tables():
        write_delimited(made.summary() if table == "summary" else made.tidy(), stream, "\t" if kind == "tsv" else ",")
    else:
        raise WhyfeelError(TOO_MANY)
    stream.flush()
