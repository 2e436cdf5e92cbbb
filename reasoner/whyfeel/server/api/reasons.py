"""What a proof does not hold: why an emotion is absent, and how a word that is no evidence was read."""

from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from whyfeel.explain.absence import Verdict
from whyfeel.explain.words import read_words
from whyfeel.server.api.analysis import InATurn, OneText, ShortText
from whyfeel.server.context import TheEngine, queued

router = APIRouter(tags=["Analysis"], dependencies=queued("sentences"))


class Absent(InATurn):
    text: ShortText = Field(examples=["I am scared to death."])
    emotion: str = Field(description="An emotion, an intensity or a dyad.", examples=["sadness"])


class Cut(BaseModel):
    rule: str
    cue: str
    before: float
    after: float


class Lead(BaseModel):
    start: int
    end: int
    concept: str
    left: float = Field(description="How much of the emotion it adds in the end.")
    cuts: list[Cut] = Field(description="The rules that lessened it.")


class Silenced(BaseModel):
    start: int
    end: int
    concept: str
    amount: float
    by: str = Field(description="`phrase`: a longer match took the word; `name`: it was read as one; or `edit`.")
    phrase: str


class WhyNot(BaseModel):
    asked: str
    emotion: str
    verdict: Verdict
    degree: float
    needed: float = Field(description="The degree at which it would be reported.")
    overshadowed_by: str | None = Field(description="The stronger emotion that raised `needed`.")
    intensity: str | None = Field(None, description="What the emotion is called here, if it is present.")
    leads: list[Lead] = Field(description="The evidence that held it at some point, the strongest first.")
    silenced: list[Silenced] = Field(description="Words that would have given it, and never became evidence.")
    unknown_words: list[str]
    mapping: dict[str, Any] | None
    parts: list["WhyNot"] = Field(description="For a dyad, the same account of its two emotions.")


class Place(OneText):
    start: int = Field(ge=0, description="The offset of one of the word's characters.", examples=[17])


class Word(BaseModel):
    name: str = Field(description="The concept that an edit must name to reach it here, which the graph may lack.")
    within: str = Field(description="The phrase or situation that took the word, if any.")
    is_name: bool
    cues: list[str] = Field(description="The concepts beside it that could be made a cue to its sense.")


@router.post("/why-not")
def why_not(asked: Absent, engine: TheEngine) -> WhyNot:
    """Why a text does not carry an emotion or a dyad, as `whyfeel explain --why-not` says it."""
    return WhyNot.model_validate(engine.why_not(asked.placed(asked.text), asked.emotion).to_dict())


@router.post("/word")
def read_word(asked: Place, engine: TheEngine) -> Word:
    """How one word of a text was read: its part of speech and sense there."""
    for word in read_words(asked.text, engine.pipeline):
        if word.start <= asked.start < word.end:
            return Word(name=word.name, within=word.within, is_name=word.is_name, cues=word.cues)
    raise HTTPException(404, "No word was read at that place.")
