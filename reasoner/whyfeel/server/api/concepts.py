"""Finding a concept, and what is known of it."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from whyfeel.core import facts
from whyfeel.explain.account import account_for
from whyfeel.explain.search import search
from whyfeel.knowledge.classes import members
from whyfeel.knowledge.iris import ConceptIris
from whyfeel.server.context import TheEngine, queued
from whyfeel.server.errors import or_missing
from whyfeel.workspace.naming import Names
from whyfeel.workspace.validate import LONGEST_NAME

MOST_EDGES = 300
"""Each way. A class such as person has thousands of kinds."""

router = APIRouter(tags=["Concepts"], dependencies=queued("sentences"))


class NamedAffect(BaseModel):
    name: str
    affect: dict[str, float]


class Found(NamedAffect):
    wording: str = Field(description="The wording by which it was found, if not by its name.")


class Matches(BaseModel):
    concepts: list[Found]


class Edge(BaseModel):
    subject: str
    relation: str
    object: str
    weight: float
    source: str


class Ground(BaseModel):
    path: list[Edge]
    concept: str
    affect: dict[str, float]
    source: str
    fitted: bool


class Example(BaseModel):
    text: str
    counter: bool
    source: str


class Concept(NamedAffect):
    senses: list[str] = Field(description="Every part of speech of the same word.")
    situation: bool
    grounds: list[Ground] = Field(description="Where its affect came from.")
    phrasings: list[str]
    examples: list[Example] = Field(description="Sentences by which the recogniser knows a situation.")
    appraisals: list[str]
    appraised_by: dict[str, str] = Field(description="Appraisal → the situation that says so, which may be above it.")
    members: list[str] = Field(description=f"The nouns that a wording's “any …” matches; the nearest {MOST_EDGES}.")
    edges: list[Edge] = Field(description=f"From it, then to it; the heaviest {MOST_EDGES} of each.")
    degree: int = Field(description="How many edges it has in all.")
    neighbours: dict[str, dict[str, float]] = Field(description="The affect at the other end of each edge.")
    revision: int


@router.get("/concepts")
def search_concepts(
    engine: TheEngine,
    q: Annotated[str, Query(max_length=LONGEST_NAME, examples=["beag"])] = "",
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    situations: Annotated[bool, Query(description="Whether to find situations only.")] = False,
) -> Matches:
    """The concepts by this name in any inflection, then those that hold it, are worded so or are spelt like it."""
    pipeline = engine.pipeline
    found = search(q, pipeline, limit, situations=situations).items()
    return Matches(
        concepts=[Found(name=name, affect=pipeline.knowledge.affect(name), wording=text) for name, text in found]
    )


@router.get("/concept")
def read_concept(
    engine: TheEngine,
    name: Annotated[str, Query(max_length=2_000, description="A word, `dog/n`, or an IRI.", examples=["beagle"])],
) -> Concept:
    """A concept's affect, where that came from, and its edges."""
    state, pipeline = engine.live.current()
    knowledge, name = pipeline.knowledge, ConceptIris(pipeline.knowledge).name(name) or name
    senses = [name] if knowledge.has(name) else Names(knowledge).senses(name)
    name = max(senses, key=knowledge.is_stated, default=name)
    with or_missing():
        accounts = account_for(name, None, pipeline.lexicon, pipeline.builder.paths)
    account = next((each for each in accounts if each.concept == name), accounts[0])
    name = account.concept
    inward = sorted(knowledge.graph.edges_to(name), key=lambda edge: -edge.weight)
    edges = [*account.edges[:MOST_EDGES], *inward[:MOST_EDGES]]
    return Concept(
        name=name,
        affect=account.affect,
        senses=knowledge.with_other_senses(knowledge.senses(facts.headword(name))),
        situation=name in knowledge.situations,
        grounds=[
            Ground(path=list(map(_edge, g.path)), concept=g.concept, affect=g.affect, source=g.source, fitted=g.fitted)
            for g in account.grounds
        ],
        phrasings=list(account.phrasings),
        examples=[Example(text=each.text, counter=each.counter, source=each.source) for each in account.examples],
        appraisals=list(account.appraisals),
        appraised_by=knowledge.appraisers(name),
        members=members(facts.term(name), pipeline.lexicon, MOST_EDGES) if name.endswith("/n") else [],
        edges=list(map(_edge, edges)),
        degree=len(account.edges) + len(inward),
        neighbours={end: knowledge.affect(end) for edge in edges for end in (edge.subject, edge.object)},
        revision=state.revision,
    )


def _edge(edge: facts.Edge) -> Edge:
    return Edge(**edge._asdict())
