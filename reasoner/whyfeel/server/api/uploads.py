"""Takes in a file, and shows its first rows so that its columns can be chosen before it is analysed."""

import re
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Split
from whyfeel.files.output.flat import as_text
from whyfeel.files.rows import peek
from whyfeel.files.tables import open_table
from whyfeel.files.text_column import text_columns, value_at
from whyfeel.server.context import TheEngine, queued
from whyfeel.server.errors import reworded
from whyfeel.workspace.uploads import Upload

ROWS, COLUMNS, LONGEST_CELL = 5, 300, 160
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
FileName = Annotated[str, Query(max_length=255, description="Its ending tells the format.")]
Encoding = Annotated[str | None, Query(pattern=r"^[\w -]{0,40}$")]

router = APIRouter(tags=["Collections"])


class Column(BaseModel):
    name: str
    question: str = Field(description="What a survey asked for it.")
    values: list[str]
    chosen: bool = Field(description="Whether it would be taken for the text, were none named.")


class FirstRows(BaseModel):
    lines: list[int] = Field(description="Where each row starts in the file.")
    columns: list[Column]
    notes: list[str]


async def received(request: Request, upload: Upload, filename: str) -> Path:
    file = upload.folder / (re.sub(r"[^\w .-]", "_", filename)[-60:].strip(". ") or "upload")
    with file.open("wb") as stream:
        async for chunk in request.stream():
            await run_in_threadpool(stream.write, chunk)
    return file


@router.post("/first-rows", dependencies=queued("uploads"), openapi_extra=FILE_BODY)
async def read_first_rows(
    request: Request,
    engine: TheEngine,
    filename: FileName = "upload",
    sheet: Annotated[str | None, Query(max_length=200)] = None,
    encoding: Encoding = None,
    split: Split | None = None,
) -> FirstRows:
    """The columns and first rows of the file that is the body, as an upload would read them. Nothing is kept."""
    upload = Upload(engine.workspace)
    try:
        file = await received(request, upload, filename)
        found = await run_in_threadpool(_first_rows, file, sheet or None, encoding or None, split)
    except WhyfeelError as error:
        raise WhyfeelError(upload.unplaced(error)) from None
    finally:
        upload.remove()
    return found.model_copy(update={"notes": list(map(upload.unplaced, found.notes))})


def _first_rows(file: Path, sheet: str | None, encoding: str | None, split: Split | None) -> FirstRows:
    with open_table(file, sheet=sheet, encoding=encoding, documents=True, split=split) as table:
        (sample, _), notes = peek(table.rows), list(map(reworded, table.notes))
        try:
            chosen = text_columns(table, sample, ())
        except WhyfeelError:  # which is for her to settle
            chosen = []
    rows, nested = sample[:ROWS], [f"{name}.text" for name in table.columns if table.ragged]
    held = (name for name in nested if any(value_at(row.values, name) for row in sample))
    columns = [
        Column(
            name=name,
            question=_cut(table.questions.get(name)),
            values=[_cut(value_at(row.values, name)) for row in rows],
            chosen=name in chosen,
        )
        for name in islice(dict.fromkeys([*table.columns[:COLUMNS], *chosen, *held]), 2 * COLUMNS)
    ]
    notes += [f"Only the first {COLUMNS} columns are shown."] * (len(table.columns) > COLUMNS)
    return FirstRows(lines=[row.line for row in rows], columns=columns, notes=notes)


def _cut(value: Any) -> str:
    text = " ".join(as_text(value)[: 2 * LONGEST_CELL].encode(errors="replace").decode().split())
    return text[:LONGEST_CELL] + "…" * (len(text) > LONGEST_CELL)
