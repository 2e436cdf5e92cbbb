"""The codebook: its codes, teaching one by a collection's rows, and the rows that it is unsure of."""

from functools import lru_cache
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.identities import PERSONAL
from whyfeel.knowledge.codebook import codebook
from whyfeel.learning.coding import CodedTexts, Sorting, evenly
from whyfeel.saved import Collection
from whyfeel.server.api.edits import HistoryEntry, Signed
from whyfeel.server.api.uploads import FILE_BODY, FileName, received
from whyfeel.server.context import NamedCollection, TheEngine, queued
from whyfeel.server.errors import or_missing
from whyfeel.workspace.codes import existing_code
from whyfeel.workspace.uploads import Upload

MOST_COUNTED, MOST_DOUBTS, MOST_ROWS, LONGEST_SHOWN = 1_500, 8, 500, 600
Rows = Annotated[list[int], Field(max_length=MOST_ROWS)]

router = APIRouter(tags=["Codes"])


class Sentence(BaseModel):
    text: str
    source: str


class Code(BaseModel):
    name: str
    concept: str
    parents: list[str] = Field(description="The nearest first.")
    examples: list[Sentence]
    counterexamples: list[Sentence]
    phrases: list[Sentence]


class Teaching(Signed):
    code: str = Field(description="It is made if it is new.", examples=["Late delivery"])
    parent: str = ""
    accept: Rows = Field([], description="Rows that become examples.", examples=[[1, 2]])
    reject: Rows = Field([], description="Rows that become counterexamples.")


class Doubt(BaseModel):
    row: int
    text: str
    degree: float
    given: bool = Field(description="Whether it has the code at present.")


class Counts(BaseModel):
    counted: int = Field(description="Texts. Of a large collection, a sample.")
    size: int
    counts: dict[str, int] = Field(description="Of those counted, by code. A parent has its children's texts too.")
    uncoded: int
    doubtful: int
    doubts: list[Doubt]


class Imported(BaseModel):
    entry: HistoryEntry
    notes: list[str]


@router.get("/codes")
def list_codes(engine: TheEngine) -> list[Code]:
    """The codes, with all that defines each."""
    codes = codebook(engine.pipeline.knowledge)
    return [
        Code(
            name=code.name,
            concept=concept,
            parents=[codes[each].name for each in code.above],
            **{
                kind: [Sentence(text=each.text, source=each.source) for each in getattr(code, kind)]
                for kind in ("examples", "counterexamples", "phrases")
            },
        )
        for concept, code in codes.items()
    ]


@router.post("/codebook", status_code=201, dependencies=queued("uploads"), openapi_extra=FILE_BODY)
async def import_codebook(
    request: Request,
    engine: TheEngine,
    filename: FileName = "codebook.csv",
    author: Annotated[str | None, Query(max_length=200)] = None,
) -> Imported:
    """Import the codebook that is the body, as one entry."""
    upload = Upload(engine.workspace)
    try:
        file = await received(request, upload, filename)
        done = await run_in_threadpool(engine.import_file, file, format="codebook", author=author)
    except WhyfeelError as error:
        raise WhyfeelError(upload.unplaced(error)) from None
    finally:
        upload.remove()
    notes = list(map(upload.unplaced, [*done.notes, *done.faults[:20]]))
    return Imported(entry=HistoryEntry.model_validate(done.entry), notes=notes)


@router.post("/collections/{name}/codes", status_code=201, dependencies=queued("edits"))
def teach_code(collection: NamedCollection, asked: Teaching, engine: TheEngine) -> HistoryEntry:
    """Make a code from rows, or add rows to one, as one edit. Handles, addresses and numbers are left out of them."""
    if collection.domain != engine.live.domain:
        remedy = f"with --domain {collection.domain}" if collection.domain else "with no --domain"
        raise WhyfeelError(f"{collection.name} is of another domain than this workbench. Start the server {remedy}.")
    accepted, rejected = _texts(collection, asked.accept), _texts(collection, asked.reject)
    proposal = engine.edits.propose(
        lambda draft: draft.code(asked.code, accepted, rejected, parent=asked.parent),
        author=asked.author,
        reason=asked.reason or f"from rows of {collection.name}",
    )
    return HistoryEntry.model_validate(engine.edits.accept(proposal).entry)


@router.get("/collections/{name}/codes", dependencies=queued("previews"))
def count_codes(
    collection: NamedCollection,
    engine: TheEngine,
    code: Annotated[str | None, Query(max_length=200, description="List this one's doubtful rows.")] = None,
) -> Counts:
    """How many texts have each code by the knowledge as it is now, whether or not the collection is up to date."""
    pipeline = engine.collections.pipeline_for(collection)
    with or_missing():
        concept = existing_code(pipeline.knowledge, code) if code else ""
    sample = _sample(collection)
    sorting = sample.sorted_by(pipeline)
    counts, doubts = sorting.counts(), sorting.doubts(concept)
    return Counts(
        counted=len(sample.rows),
        size=collection.size,
        counts={name: counts[each] for each, name in pipeline.knowledge.overlay.codes.items()},
        uncoded=len(sample.rows) - sum(map(bool, sorting.given)),
        doubtful=len(doubts),
        doubts=[
            Doubt(row=sample.rows[at], text=sorting.texts[at][:LONGEST_SHOWN], degree=degree, given=given)
            for at, degree, given in doubts[:MOST_DOUBTS]
        ],
    )


def _texts(collection: Collection, rows: list[int]) -> list[str]:
    texts = (PERSONAL.sub("", item.record.text) for item in collection.items(rows))
    if not (worded := [text for text in texts if any(map(str.isalpha, text))]) and rows:
        raise WhyfeelError("These rows have no words to learn from. Tick some that do.")
    return worded


class _Sample:
    """Its texts are parsed and encoded once, so that counts follow each edit at little cost."""

    def __init__(self, collection: Collection) -> None:
        self.rows, self._collection = evenly(range(1, collection.size + 1), MOST_COUNTED), collection
        self._lock, self._texts = Lock(), list[CodedTexts]()

    def sorted_by(self, pipeline: Pipeline) -> Sorting:
        if not pipeline.coder:
            return Sorting([], [], [])
        with self._lock:
            if not (self._texts and self._texts[0].serves(pipeline)):
                self._texts = [CodedTexts(pipeline, [item.record.text for item in self._collection.items(self.rows)])]
            return self._texts[0].sorted_by(pipeline)


def _sample(collection: Collection) -> _Sample:
    return _latest(collection, collection.workspace.folder)


@lru_cache(1)
def _latest(collection: Collection, _: object) -> _Sample:
    return _Sample(collection)
