"""The review queue: frequent words that the graph lacks, and the concepts that learning proposes."""

from functools import partial
from textwrap import shorten

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whyfeel.learning.proposals import Proposal
from whyfeel.server import tasks
from whyfeel.server.api.edits import HistoryEntry, Signed
from whyfeel.server.context import NamedCollection, TheEngine, TheJobs, queued
from whyfeel.server.errors import or_missing
from whyfeel.server.jobs import Job

MOST_WORDS, LOOKED_AT = 30, 1_000

router = APIRouter(tags=["Review"])


class UnknownWord(BaseModel):
    word: str
    texts: int
    example: str


class Acceptance(Signed):
    polarity: float | None = Field(None, ge=-1, le=1)
    emotion: str | None = Field(None, description="In place of those proposed; empty for none.")
    parent: str | None = Field(None, description="In place of the one suggested; empty for none.")
    without: list[str] = Field([], max_length=100, description="Terms to leave out.")


@router.get("/collections/{name}/unknown-words", dependencies=queued("collections"))
def unknown_words(collection: NamedCollection, engine: TheEngine) -> list[UnknownWord]:
    """The commonest words of a collection that the graph lacked, and still lacks."""
    lexicon = engine.collections.pipeline_for(collection).lexicon
    words = [each for each in collection.unknown_words(LOOKED_AT) if not lexicon.knows(each.word)][:MOST_WORDS]
    examples = collection.items(each.rows[0] for each in words)
    return [
        UnknownWord(word=word, texts=len(rows), example=shorten(item.record.text, 400, placeholder="…"))
        for (word, rows), item in zip(words, examples, strict=True)
    ]


@router.post("/collections/{name}/proposals", status_code=202)
def find_proposals(collection: NamedCollection, jobs: TheJobs) -> Job:
    """Start a job that proposes concepts from a collection's texts, as `whyfeel learn --propose` does."""
    task = partial(tasks.propose, collection.name)
    return jobs.start(f"Looking for new terms in {collection.name}", task, large=collection.size > tasks.FEW_TEXTS)


@router.get("/proposals")
def list_proposals(engine: TheEngine) -> list[Proposal]:
    """Those that wait for a decision."""
    return engine.proposals.pending()


@router.post("/proposals/{number}/accept", status_code=201, dependencies=queued("edits"))
def accept_proposal(number: int, asked: Acceptance, engine: TheEngine) -> HistoryEntry:
    """Make a proposal an edit, with any amendments."""
    with or_missing():
        engine.proposals.get(number)
    return HistoryEntry.model_validate(engine.proposals.accept(number, **asked.model_dump()))


@router.post("/proposals/{number}/reject", dependencies=queued("edits"))
def reject_proposal(number: int, engine: TheEngine) -> Proposal:
    """Its terms will not be proposed again."""
    with or_missing():
        engine.proposals.get(number)
    return engine.proposals.reject(number)
