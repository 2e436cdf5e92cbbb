"""Saved collections: uploading, questioning and downloading them."""

import codecs
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from whyfeel import saved
from whyfeel.files.documents.blocks import Split
from whyfeel.files.output.formats import Table
from whyfeel.saved.dates import DateOrder
from whyfeel.saved.export import write_found
from whyfeel.saved.library import stale_note
from whyfeel.saved.render import why_about
from whyfeel.saved.search import Copies
from whyfeel.saved.top.typical import Swaps
from whyfeel.server import tasks
from whyfeel.server.api.analysis import Explanation
from whyfeel.server.api.uploads import FILE_BODY, Encoding, FileName, received
from whyfeel.server.context import NamedCollection, TheEngine, TheJobs, queued
from whyfeel.server.errors import or_missing, reworded
from whyfeel.server.job_records import Job
from whyfeel.workspace.uploads import Upload

Words = Annotated[str | None, Query(max_length=200)]
Format = Literal["csv", "xlsx", "jsonl"]
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
}
REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
LONGEST_SHOWN = 600
PACKED = (b"PK", b"\x1f\x8b", b"%P", b"PA", b"\xd0\xcf")
"""How zip, gzip, PDF, Parquet and xls files begin. Their size says little of the work in them."""

router = APIRouter(prefix="/collections", tags=["Collections"])


class Summary(BaseModel):
    name: str
    file: str
    size: int
    domain: str
    analysed: str
    current: bool
    other_columns: list[str]


class Row(BaseModel):
    row: int
    line: int | None
    """In the file that was analysed."""
    text: str
    status: str
    polarity: str
    score: float
    labels: list[str]
    ambiguous: bool
    aspects: list[tuple[str, str]]
    about: list[str]
    grounds: list[str]
    """The issue that it was found by, or the row that it copies."""


class Rows(BaseModel):
    found: int
    rows: list[Row]
    notes: list[str]


def _query(
    emotion: Words = None,
    about: Words = None,
    polarity: Literal["negative", "neutral", "positive"] | None = None,
    ambiguous: bool | None = None,
    containing: Words = None,
    issue: Words = None,
    side: Annotated[
        Literal["negative", "positive"] | None, Query(description="Only complaints, or only praise.")
    ] = None,
    where: Annotated[list[str] | None, Query(max_length=20, description="A test of a column: stars<=2.")] = None,
    since: date | None = None,
    until: date | None = None,
    copies: Copies | None = None,
    date_column: Words = None,
    date_order: DateOrder | None = None,
) -> saved.Query:
    return saved.Query(
        labels=[emotion] if emotion else [],
        about=about or None,
        polarity=polarity,
        ambiguous=ambiguous,
        containing=containing,
        issue=issue or None,
        side=side,
        where=where or (),
        since=since,
        until=until,
        copies=copies,
        date_column=date_column or None,
        date_order=date_order,
    )


Filters = Annotated[saved.Query, Depends(_query)]
RowNumbers = Annotated[list[int] | None, Query(max_length=500)]


def _swaps(quote: RowNumbers = None, skip_quote: RowNumbers = None) -> Swaps:
    return Swaps(quote or (), skip_quote or ())


def _found(engine: TheEngine, collection: NamedCollection, query: Filters) -> saved.Found:
    return engine.collections.find(collection.name, query)


Swapped = Annotated[Swaps, Depends(_swaps)]
Filtered = Annotated[saved.Found, Depends(_found)]


@router.get("")
def list_collections(engine: TheEngine) -> list[Summary]:
    """The saved collections. One that is not `current` was analysed before the latest change to the knowledge."""
    library = engine.collections
    return [
        Summary(**c.to_dict(), file=Path(c.source).name, current=library.is_current(c), other_columns=c.other_columns)
        for c in library.all()
    ]


@router.post("", status_code=202, dependencies=queued("uploads"), openapi_extra=FILE_BODY)
async def upload(
    request: Request,
    engine: TheEngine,
    jobs: TheJobs,
    name: Annotated[str, Query(max_length=80)],
    filename: FileName = "upload",
    column: Annotated[list[str] | None, Query(max_length=100, description="Repeat it to read several as one.")] = None,
    sheet: Words = None,
    encoding: Encoding = None,
    split: Split | None = None,
    replace: bool = False,
) -> Job:
    """Start a job that analyses and saves the file that is the body: any that `whyfeel analyze` reads."""
    jobs.refuse_if_full()
    with ExitStack() as stack:
        stack.callback((kept := Upload(engine.workspace)).remove)
        try:
            file = await received(request, kept, filename)
        except ClientDisconnect:
            jobs.fail(f"Sending {filename}", "The file did not arrive whole, so nothing was saved. Upload it again.")
            raise
        with file.open("rb") as stream:
            large = file.stat().st_size > tasks.FEW_BYTES or stream.read(2) in PACKED
        reading = {"column": column or None, "sheet": sheet or None, "encoding": encoding or None, "split": split}
        task = partial(tasks.save, file, name, reading, replace)
        job = jobs.start(f"Analysing {file.name}", task, large=large, finish=kept.remove)
        stack.pop_all()  # the job removes the file now
        return job


@router.delete("/{name}", status_code=204, dependencies=queued("collections"))
def delete_collection(collection: NamedCollection, engine: TheEngine) -> None:
    """This cannot be undone."""
    engine.collections.delete(collection.name)


@router.post("/{name}/update", status_code=202)
def update_collection(collection: NamedCollection, jobs: TheJobs) -> Job:
    """Start a job that analyses the texts again with today's knowledge."""
    task = partial(tasks.update, collection.name)
    return jobs.start_once(f"Updating {collection.name}", task, large=collection.size > tasks.FEW_TEXTS)


@router.get("/{name}/rows", dependencies=queued("collections"))
def find_rows(
    found: Filtered, offset: Annotated[int, Query(ge=0)] = 0, limit: Annotated[int, Query(ge=1, le=200)] = 25
) -> Rows:
    """The texts that pass every filter, the strongest first, as `whyfeel find` gives them."""
    notes = [reworded(note) for note in found.notes if note != stale_note(found.collection)]
    return Rows(found=len(found.rows), rows=[_row(each, found) for each in found.matches(offset, limit)], notes=notes)


@router.get("/{name}/rows/{row}", dependencies=queued("collections"))
def read_row(collection: NamedCollection, row: int, engine: TheEngine) -> Explanation:
    """One text's result and proof, as they were saved."""
    with or_missing():
        item, situations = collection.item(row), engine.edits.draft().knowledge.situations
        return Explanation.of(item.result, engine.edits.revision, situations, item.context.speaker)


@router.get(
    "/{name}/results",
    dependencies=queued("downloads"),
    response_class=StreamingResponse,
    responses={200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}},
)
def download_results(found: Filtered, query: Filters, format: Format = "csv", table: Table = "results") -> Response:
    """The texts that pass every filter, as a file. JSON Lines holds their proofs too."""
    with ExitStack() as stack:
        file = stack.enter_context(tempfile.TemporaryFile())
        file.write(codecs.BOM_UTF8 if format == "csv" else b"")  # without it, Excel takes the file for Windows-1252
        write_found(
            found, file, format, proofs=format == "jsonl", table=table, count_copies=query.copies in ("keep", "only")
        )
        file.seek(0)
        stack.pop_all()

    def chunks() -> Iterator[bytes]:
        with file:
            yield from iter(partial(file.read, 2**18), b"")

    headers = _attachment(f"{found.collection.name}-{table}.{format}")
    return StreamingResponse(chunks(), media_type=MEDIA_TYPES[format], headers=headers)


@router.get(
    "/{name}/report",
    dependencies=queued("downloads"),
    response_class=Response,
    responses={200: {"content": {"text/html": {}}}},
)
def download_report(
    collection: NamedCollection,
    engine: TheEngine,
    query: Filters,
    swaps: Swapped,
    by: Annotated[list[str] | None, Query(max_length=20, description="A column to compare by.")] = None,
    download: bool = False,
) -> Response:
    """The page that `whyfeel report` writes. It shows the values of those columns alone that are named here."""
    from whyfeel.report.build import build_report

    report = build_report(engine.collections, collection.name, query, by=by or (), swaps=swaps)
    page = report.html.encode("utf-8", "replace")
    headers = _attachment(f"{collection.name}-report.html") if download else {}
    return HTMLResponse(page, headers=headers | {"Content-Security-Policy": REPORT_POLICY})


def _attachment(name: str) -> dict[str, Any]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}


def _row(match: saved.Match, found: saved.Found) -> Row:
    """The emotions that it was found by come first, even where only a verdict in it has them."""
    result = match.item.result
    return Row(
        row=match.item.row,
        line=match.item.record.line or None,
        text=result.text[:LONGEST_SHOWN] + "…" * (len(result.text) > LONGEST_SHOWN),
        status=result.status,
        polarity=result.polarity.label,
        score=result.polarity.score,
        labels=list(dict.fromkeys([*found.labels, *result.labels])),
        ambiguous=result.ambiguous,
        aspects=list(dict.fromkeys((aspect.term, aspect.polarity.label) for aspect in result.aspects)),
        about=why_about(match),
        grounds=found.grounds(match.item),
    )
