"""How the sentences of a lesson are read, before anything is taught."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whyfeel.knowledge.classes import classes_of, members
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.server.api.edits import Sentences
from whyfeel.server.context import TheEngine, queued
from whyfeel.workspace.sentences import ReadWord

MOST_CLASSES, MOST_MEMBERS = 8, 40

router = APIRouter(tags=["Edits"])


class Class(BaseModel):
    name: str
    members: list[str] = Field(description=f"The nearest {MOST_MEMBERS}.")
    more: bool


class Word(BaseModel):
    text: str
    base: str = Field(description="Its name in `widen`, `keep` and `ignore`.")
    role: str
    key: str = Field(description="What stands for it in the wording; empty if it is left out.")
    known: bool
    classes: list[Class] = Field(description="Those that it can be widened to, the nearest first.")


class Reading(BaseModel):
    wording: str
    words: list[Word]


class Fact(BaseModel):
    subject: str
    relation: str
    object: str


class Read(BaseModel):
    readings: list[Reading] = Field(description="One for each sentence, unless they state facts.")
    facts: list[Fact]


@router.post("/edits/reading", dependencies=queued("sentences"))
def read_lesson(asked: Sentences, engine: TheEngine) -> Read:
    """How a `teach` statement's sentences would be read, and the classes that their words can be widened to."""
    lesson, draft = asked.lesson(), engine.edits.draft()
    lexicon = Lexicon(draft.knowledge)
    readings = [
        Reading(wording=each.wording, words=[_word(word, lexicon) for word in each.words])
        for each in lesson.readings(draft)
    ]
    return Read(readings=readings, facts=[Fact(**each._asdict()) for each in lesson.facts(draft)])


def _word(word: ReadWord, lexicon: Lexicon) -> Word:
    names = classes_of(word.noun, lexicon)[:MOST_CLASSES] if word.noun else []
    chosen = [word.key[1:-1]] if word.noun and word.key.startswith("<") else []
    listed = {name: members(name, lexicon, MOST_MEMBERS + 1) for name in (*names, *chosen)}
    classes = [
        Class(name=name, members=held[:MOST_MEMBERS], more=len(held) > MOST_MEMBERS) for name, held in listed.items()
    ]
    return Word(text=word.text, base=word.base, role=word.role, key=word.key, known=word.known, classes=classes)
