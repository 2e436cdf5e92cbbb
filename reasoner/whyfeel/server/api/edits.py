"""Changing the knowledge, trying a change first, the history and undo."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, ConfigDict, Field, computed_field

from whyfeel.engine import Engine
from whyfeel.explain.history import describe_held
from whyfeel.explain.tries import try_on
from whyfeel.server import limits
from whyfeel.server.api.analysis import Described, InATurn, ShortText
from whyfeel.server.context import Asked, TheEngine, TheJobs, queued
from whyfeel.server.errors import or_missing
from whyfeel.server.job_records import Job
from whyfeel.server.plain_words import in_words, told
from whyfeel.server.trial import Trial, full_trial, quick_trial
from whyfeel.workspace.changes import Change
from whyfeel.workspace.lessons import Lesson
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.rulefiles import changed_lines
from whyfeel.workspace.statements import Drafter

MOST_SHIFTS, MOST_CHANGES = 30, 200

Number = Annotated[int, Path(description="The entry's id in the history.", examples=[1])]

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
    code: bool = False

    def changes(self, draft: Drafter) -> list[Change]:
        words = self.subject, self.relation, self.object
        return draft.add(*words, weight=self.weight, situation=self.situation, code=self.code)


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


class Sentences(Asked):
    sentences: str = Field(description="As one would say them.", examples=["The locusts ate the barley."])
    fact: bool = Field(False, description="Whether they state facts, such as “A drench prevents worms.”")
    widen: dict[str, str] = Field({}, max_length=100, description="Word → class.", examples=[{"barley": "crop"}])
    keep: list[str] = Field([], max_length=100, description="Words that must be there.")
    ignore: list[str] = Field([], max_length=100, description="Words that need not be.")

    def lesson(self) -> Lesson:
        return Lesson(**self.model_dump(exclude={"action", "exact"}))


class Teach(Statement, Sentences):
    """As `whyfeel edit teach`."""

    action: Literal["teach"]
    feeling: str | None = Field(None, description="An emotion or a dyad; or good, bad or neutral.")
    weight: float | None = Field(None, description="The feeling's strength, up to 1.")
    kind: str | None = Field(None, description="The situation that they are a kind of, or `plain`.")
    name: str | None = Field(None, description="A name for the situation, or the concept that they say.")
    alike: bool = Field(False, description="Whether to find what says the same in other words, too.")

    def changes(self, draft: Drafter) -> list[Change]:
        return self.lesson().changes(draft)


class Signed(Asked):
    author: str | None = Field(None, description="By default the name of whoever runs the server.")
    reason: str = Field("", description="Shown in the history and in proofs.", examples=["our solvent"])


class Undo(Signed):
    since: int | None = Field(
        None, ge=0, description="The revision that the author saw. If the same facts have changed since, 409."
    )


class Edit(Undo):
    statements: list[Annotated[Add | Remove | Set | Teach, Field(discriminator="action")]] = Field(
        min_length=1,
        max_length=limits.MOST_STATEMENTS,
        examples=[[{"action": "add", "subject": "zorblet", "relation": "IsA", "object": "poison"}]],
    )

    def proposed(self, engine: Engine) -> Preview:
        def write(draft: Drafter) -> Sequence[Change]:
            return [change for each in self.statements for change in each.changes(draft.exactly(each.exact))]

        return engine.edits.propose(write, author=self.author, reason=self.reason, since=self.since)


class Tries(InATurn):
    text: ShortText | None = Field(None, description="A text to read before and after.", examples=["It was zorblet."])
    tries: list[str] = Field([], max_length=limits.MOST_TRIES, description="More sentences to read so.")


class TriedEdit(Edit, Tries):
    pass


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
    notes: list[str] = Field([], description="In the answer to an undo: what later entries keep in force.")

    @computed_field(description="`summary` and `was`, in plain words.")  # type: ignore[prop-decorator]
    @property
    def plainly(self) -> dict[str, str]:
        return {"summary": told(self.summary), "was": in_words(self.was)}


class Changes(BaseModel):
    changes: list[str] = Field(description=f"The first {MOST_CHANGES}.")
    lines: list[str] = Field(description="For a rule file, the lines that changed, as a diff.")


class History(BaseModel):
    revision: int
    entries: list[HistoryEntry]


class Shift(BaseModel):
    concept: str
    before: dict[str, float] | None
    after: dict[str, float] | None


class Tried(BaseModel):
    before: Described
    after: Described
    note: str = Field(description="Where the labels stay as they were, it says so, and why.")


class Effects(BaseModel):
    summary: str
    shifted: int = Field(description="How many concepts would change.")
    concepts: list[Shift]
    before: Described | None
    after: Described | None
    note: str = Field(description="Where the text's labels stay as they were, it says so, and why.")
    tries: list[Tried]
    notes: list[str] = Field(description="For an undo: what later entries keep in force.")
    saved: Trial = Field(description="The saved texts that would be read differently, among those `checked`.")


@router.post("/edits", status_code=201, dependencies=queued("edits"))
def save_edit(edit: Edit, engine: TheEngine) -> HistoryEntry:
    """Save the statements as one entry of the history, all or none."""
    return HistoryEntry.model_validate(engine.edits.accept(edit.proposed(engine)).entry)


@router.post("/edits/preview", dependencies=queued("previews"))
def preview_edit(edit: TriedEdit, engine: TheEngine) -> Effects:
    """What an edit would change. It refuses what saving would refuse, and writes nothing."""
    return _effects(edit.proposed(engine), edit, engine)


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


@router.get("/history/{entry}")
def read_changes(entry: Number, engine: TheEngine) -> Changes:
    """What one entry changed."""
    with or_missing():
        changes = list(islice(engine.edits.changes(entry), MOST_CHANGES))
    lines = [line for change in changes for line in changed_lines(change)]
    return Changes(changes=[told(str(change)) for change in changes], lines=lines)


@router.post("/history/{entry}/undo/preview", dependencies=queued("previews"))
def preview_undo(entry: Number, asked: Tries, engine: TheEngine) -> Effects:
    """What an undo would change, and what later entries would keep. Nothing is written."""
    _refuse_missing(entry, engine)
    return _effects(engine.edits.preview_undo(entry), asked, engine)


@router.post("/history/{entry}/undo", status_code=201, dependencies=queued("edits"))
def undo(entry: Number, asked: Undo, engine: TheEngine) -> HistoryEntry:
    """Cancel an entry. To undo an undo brings its entry back."""
    _refuse_missing(entry, engine)
    done = engine.edits.accept(
        engine.edits.preview_undo(entry, author=asked.author, reason=asked.reason, since=asked.since)
    )
    return HistoryEntry.model_validate(done.entry).model_copy(update={"notes": _held(done)})


def _refuse_missing(entry: int, engine: Engine) -> None:
    if not 0 < entry <= engine.edits.revision:
        with or_missing():
            engine.edits.changes(entry)


def _held(preview: Preview) -> list[str]:
    return list(map(in_words, describe_held(preview)))


def _effects(preview: Preview, asked: Tries, engine: Engine) -> Effects:
    tries = [
        Tried(before=replace(before, proof=None).to_dict(), after=replace(after, proof=None).to_dict(), note=note)
        for before, after, note in try_on(
            [*filter(None, [asked.text and asked.placed(asked.text)]), *asked.tries], preview
        )
    ]
    shown = tries.pop(0) if asked.text else None
    return Effects(
        summary=preview.entry.summary,
        shifted=len(preview.concepts),
        concepts=[Shift(**shift._asdict()) for shift in preview.concepts[:MOST_SHIFTS]],
        before=shown.before if shown else None,
        after=shown.after if shown else None,
        note=shown.note if shown else "",
        tries=tries,
        notes=_held(preview),
        saved=quick_trial(engine, preview),
    )
