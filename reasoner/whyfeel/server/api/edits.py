"""Changing the knowledge, trying a change first, the history and undo."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from whyfeel.engine import Engine
from whyfeel.server import limits
from whyfeel.server.api.analysis import Described, ShortText
from whyfeel.server.context import Asked, TheEngine, TheJobs, queued
from whyfeel.server.errors import or_missing
from whyfeel.server.jobs import Job
from whyfeel.server.trial import Trial, full_trial, quick_trial
from whyfeel.workspace.changes import Change
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.statements import Drafter

MOST_SHIFTS = 30

router = APIRouter(tags=["Edits"])


class Statement(Asked):
    exact: list[str] = Field(
        [], max_length=2, description="Those of its names that mean one concept, and not every sense of a word."
    )


class Add(Statement):
    """As `whyfeel edit add`."""

    action: Literal["add"]
    subject: str
    relation: str | None = None
    object: str | None = None
    weight: float | None = None
    situation: bool = False

    def changes(self, draft: Drafter) -> list[Change]:
        return draft.add(self.subject, self.relation, self.object, weight=self.weight, situation=self.situation)


class Remove(Statement):
    """As `whyfeel edit remove`."""

    action: Literal["remove"]
    subject: str
    relation: str | None = None
    object: str | None = None

    def changes(self, draft: Drafter) -> list[Change]:
        return draft.remove(self.subject, self.relation, self.object)


class Set(Statement):
    """As `whyfeel edit set`."""

    action: Literal["set"]
    concept: str
    polarity: float | None = None
    emotions: dict[str, float] = Field({}, max_length=100)
    only: bool = False

    def changes(self, draft: Drafter) -> list[Change]:
        return draft.set(self.concept, polarity=self.polarity, emotions=self.emotions, only=self.only)


class Signed(Asked):
    author: str | None = None
    reason: str = ""


class Undo(Signed):
    since: int | None = Field(
        None, ge=0, description="The revision that the author saw. If the same facts have changed since, 409."
    )


class Edit(Undo):
    statements: list[Annotated[Add | Remove | Set, Field(discriminator="action")]] = Field(
        min_length=1,
        max_length=limits.MOST_STATEMENTS,
        examples=[[{"action": "add", "subject": "zorblet", "relation": "IsA", "object": "poison"}]],
    )

    def proposed(self, engine: Engine) -> Preview:
        def write(draft: Drafter) -> Sequence[Change]:
            return [change for each in self.statements for change in each.changes(draft.exactly(each.exact))]

        return engine.edits.propose(write, author=self.author, reason=self.reason, since=self.since)


class TriedEdit(Edit):
    text: ShortText | None = Field(None, description="A text to read before and after.")


class HistoryEntry(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int
    kind: Literal["edit", "import", "learn", "rules", "undo"]
    time: str
    author: str
    reason: str
    source: str
    domain: str
    summary: str
    was: str
    size: int
    undoes: int | None
    undone_by: int | None
    lapsed: list[str] = Field([], description="Why it no longer applies in full.")


class History(BaseModel):
    revision: int
    entries: list[HistoryEntry]


class Shift(BaseModel):
    concept: str
    before: dict[str, float] | None
    after: dict[str, float] | None


class Effects(BaseModel):
    summary: str
    shifted: int = Field(description="How many concepts would change.")
    concepts: list[Shift]
    before: Described | None
    after: Described | None
    saved: Trial = Field(description="The saved texts that would be read differently, among those `checked`.")


@router.post("/edits", status_code=201, dependencies=queued("edits"))
def save_edit(edit: Edit, engine: TheEngine) -> HistoryEntry:
    """Save the statements as one entry of the history, all or none."""
    return HistoryEntry.model_validate(engine.edits.accept(edit.proposed(engine)).entry)


@router.post("/edits/preview", dependencies=queued("previews"))
def preview_edit(edit: TriedEdit, engine: TheEngine) -> Effects:
    """What an edit would change. It refuses what saving would refuse, and writes nothing."""
    preview, before, after = edit.proposed(engine), None, None
    if edit.text:
        pipelines = (engine.live.pipeline_for(state, engine.live.domain) for state in (preview.before, preview.after))
        before, after = (pipeline.analyze([edit.text], proofs=False)[0].to_dict() for pipeline in pipelines)
    return Effects(
        summary=preview.entry.summary,
        shifted=len(preview.concepts),
        concepts=[Shift(**shift._asdict()) for shift in preview.concepts[:MOST_SHIFTS]],
        before=before,
        after=after,
        saved=quick_trial(engine, preview),
    )


@router.post("/edits/trial", status_code=202, dependencies=queued("previews"))
def try_edit_everywhere(edit: Edit, engine: TheEngine, jobs: TheJobs) -> Job:
    """Start a job that tries an edit on every saved text. Its outcome is like a preview's `saved`."""
    return jobs.start("Trying an edit", partial(full_trial, edit.proposed(engine).after), large=True)


@router.get("/history")
def read_history(
    engine: TheEngine,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=1_000)] = 100,
) -> History:
    """Edits, imports, learning runs, changes to rule files and undos, the latest first."""
    entries, lapsed = engine.edits.history(), engine.edits.lapsed()
    listed = [HistoryEntry.model_validate(entry) for entry in entries[::-1][offset:][:limit]]
    for entry in listed:
        entry.lapsed = lapsed.get(entry.id, [])
    return History(revision=len(entries), entries=listed)


@router.post("/history/{entry}/undo", status_code=201, dependencies=queued("edits"))
def undo(entry: int, asked: Undo, engine: TheEngine) -> HistoryEntry:
    """Cancel an entry. To undo an undo brings its entry back."""
    if not 0 < entry <= engine.edits.revision:
        with or_missing():
            engine.edits.changes(entry)
    return HistoryEntry.model_validate(
        engine.edits.undo(entry, author=asked.author, reason=asked.reason, since=asked.since)
    )
