"""The review queue: frequent words that the graph lacks, and the concepts that learning proposes."""

from functools import lru_cache, partial
from textwrap import shorten
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from whyfeel.learning.proposals import Proposal
from whyfeel.learning.unknown_words import Teachable, teachable_words
from whyfeel.saved import Collection
from whyfeel.server import tasks
from whyfeel.server.api.edits import HistoryEntry, Signed
from whyfeel.server.context import NamedCollection, TheEngine, TheJobs, queued
from whyfeel.server.errors import or_missing
from whyfeel.server.job_records import Job
from whyfeel.workspace.live import Live

Word = Annotated[str, Path(max_length=200, examples=["zorblet"])]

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
    """The commonest words of a collection that the graph lacks, and that teaching would reach."""
    decided = frozenset(term for each in engine.proposals.all() if each.status == "rejected" for term in each.terms)
    digest = engine.live.state().digest(engine.live.shipped.digest, collection.domain)
    return [
        UnknownWord(word=word, texts=texts, example=shorten(example, 400, placeholder="…"))
        for word, texts, example in _teachable(engine.live, collection, decided, digest)
    ]


@lru_cache(20)
def _teachable(live: Live, collection: Collection, decided: frozenset[str], digest: str) -> list[Teachable]:
    return teachable_words(live, collection, decided)


@router.post("/unknown-words/{word}/dismissal", status_code=204, dependencies=queued("edits"))
def dismiss_word(word: Word, engine: TheEngine) -> None:
    """Stop listing a word as unknown, and proposing it."""
    engine.proposals.dismiss(word)


@router.delete("/unknown-words/{word}/dismissal", status_code=204, dependencies=queued("edits"))
def restore_word(word: Word, engine: TheEngine) -> None:
    """List a dismissed word again."""
    engine.proposals.restore(word)


@router.post("/collections/{name}/proposals", status_code=202)
def find_proposals(collection: NamedCollection, jobs: TheJobs) -> Job:
    """Start a job that proposes concepts from a collection's texts, as `whyfeel learn --propose` does."""
    task = partial(tasks.propose, collection.name)
    return jobs.start_once(f"Looking for new terms in {collection.name}", task, large=collection.size > tasks.FEW_TEXTS)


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
