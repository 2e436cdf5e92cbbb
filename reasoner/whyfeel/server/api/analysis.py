"""Texts in, results out."""

import json
from collections.abc import Container
from dataclasses import fields
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, BeforeValidator, Field, create_model
from starlette.concurrency import run_in_threadpool

from whyfeel.core.context import Context, InContext
from whyfeel.core.result import Result
from whyfeel.explain.inferences import is_inferred, replacements, worded
from whyfeel.explain.render import ALL, STATUS, WORTH_SHOWING, describe_inheritance, describe_steps, strength
from whyfeel.explain.working import sums
from whyfeel.files import Record
from whyfeel.server import limits
from whyfeel.server.context import Asked, TheEngine

SHORT = 2_000
"""Characters. A request for more waits in the queue for batches."""
TOGETHER = 32
"""Texts parsed at a time. The parser serves one caller at once, so others get their turn in between."""

router = APIRouter(tags=["Analysis"])


def _whole(text: Any) -> Any:
    """A post that was cut short may end in half of an emoji."""
    return Record.of(text).text if isinstance(text, str) else text


_FIELDS: dict[str, Any] = {each.name: (each.type, ...) for each in fields(Result)} | {"proof": (dict[str, Any], None)}
Described: Any = create_model("Result", **_FIELDS)
AnyText = Annotated[str, Field(max_length=limits.MOST_CHARACTERS), BeforeValidator(_whole)]
ShortText = Annotated[str, Field(max_length=limits.LONGEST_EXPLAINED), BeforeValidator(_whole)]


class Texts(Asked):
    texts: list[AnyText] = Field(max_length=limits.MOST_TEXTS, examples=[["Our old beagle died on Sunday."]])
    proofs: bool = False


class InATurn(Asked):
    question: ShortText | None = Field(None, description="What the text answers.", examples=[None])
    speaker: ShortText | None = Field(None, description="Whose turn it is, in a conversation.", examples=[None])

    def placed(self, text: str) -> str:
        return InContext.of(text, Context(self.question or "", self.speaker or ""))


class OneText(InATurn):
    text: ShortText = Field(examples=["The room was not clean."])


class Results(BaseModel):
    results: list[Described]


class Weighed(BaseModel):
    strength: float
    faint: bool
    steps: list[str]
    situation: bool
    inferred: bool = Field(description="Whether its first step is the rule that concluded it from its links.")
    links: list[str] = Field(description="Each link as a sentence; empty where its relation reads well enough.")
    replaced_by: int | None = Field(description="The place of the inference that set it aside, if one did.")
    inherited: str = Field(description="How the concept's figures follow from its grounds, if they differ.")


class Worked(BaseModel):
    figure: str
    line: str
    details: list[str]


class Explanation(BaseModel):
    result: Described
    revision: int
    note: str = Field(description="Why there is no result, if there is none.")
    evidence: list[Weighed] = Field(description="For each piece of the proof's evidence: its weight, and its steps.")
    sums: list[Worked] = Field(description="The arithmetic from the evidence to each figure.")
    speaker: str | None = Field(description="Whose turn it is, for a saved text of a conversation.")

    @classmethod
    def of(cls, result: Result, revision: int, situations: Container[str], speaker: str = "") -> "Explanation":
        pieces = result.proof.evidence if result.proof else ()
        replaced = replacements(pieces)
        weighed = [
            Weighed(
                strength=strength(e),
                faint=strength(e) < WORTH_SHOWING,
                steps=describe_steps(e),
                situation=e.concept in situations,
                inferred=is_inferred(e),
                links=[worded(edge) for edge in e.links],
                replaced_by=replaced.get(at),
                inherited=str(describe_inheritance(e.affect, e.grounds, ALL) or ""),
            )
            for at, e in enumerate(pieces)
        ]
        note = result.error or STATUS.get(result.status, "")
        worked = [Worked(**each._asdict()) for each in sums(result, everything=True)]
        return cls(
            result=result.to_dict(),
            revision=revision,
            note=note,
            evidence=weighed,
            sums=worked,
            speaker=speaker or None,
        )


@router.post("/analyze", response_model=Results)
async def analyze(asked: Texts, request: Request, engine: TheEngine) -> Response:
    """One result for each text, in order, all from one state of the knowledge."""
    if (size := sum(map(len, asked.texts))) > limits.MOST_CHARACTERS:
        raise HTTPException(413, f"The texts have {size:,} characters; the limit is {limits.MOST_CHARACTERS:,}.")

    def answer() -> str:
        pipeline, texts = engine.pipeline, asked.texts
        batches = (
            pipeline.analyze(texts[at : at + TOGETHER], proofs=asked.proofs) for at in range(0, len(texts), TOGETHER)
        )
        return json.dumps({"results": [result.to_dict() for batch in batches for result in batch]})

    async with _turn(request, size + 20 * len(asked.texts)):
        return Response(await run_in_threadpool(answer), media_type="application/json")


@router.post("/explain")
async def explain(asked: OneText, request: Request, engine: TheEngine) -> Explanation:
    """One text's result with its proof, and the revision to give as `since` in an edit that corrects it."""

    def answer() -> Explanation:
        state, pipeline = engine.live.current()
        return Explanation.of(
            pipeline.analyze([asked.placed(asked.text)], proofs=True)[0], state.revision, pipeline.knowledge.situations
        )

    async with _turn(request, len(asked.text)):
        return await run_in_threadpool(answer)


def _turn(request: Request, size: int) -> Any:
    return request.app.state.queues["sentences" if size <= SHORT else "batches"].turn()
