"""The arcs of a collection of documents."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from pydantic import BaseModel

from whyfeel.core.errors import WhyfeelError
from whyfeel.report.measures import views
from whyfeel.report.measures.arcs import trace
from whyfeel.report.measures.charts import overlay_of, sheet_of
from whyfeel.report.measures.passages import Passage, by_document
from whyfeel.report.measures.smoothing import Window
from whyfeel.report.measures.sources import are_scraps, as_one, saved_passages
from whyfeel.report.measures.ties import ties_in
from whyfeel.server.api.analysis import Explanation
from whyfeel.server.context import NamedCollection, TheEngine, queued

MOST_TIES, MOST_QUOTED, LONGEST_SHOWN = 15, 4, 1500

router = APIRouter(prefix="/collections", tags=["Collections"])


class Quoted(BaseModel):
    text: str
    caption: str
    row: int
    part: int
    """With the row, it names the sentence whose proof `/arcs/{row}/{part}` gives."""


class Toward(BaseModel):
    who: str
    whom: str
    emotions: dict[str, int]
    passages: list[Quoted]


class Drawn(BaseModel):
    documents: list[str]
    smoothing: str
    polarity: views.Plot[Quoted]
    emotions: list[views.Plot[Quoted]]
    people: list[views.Plot[Quoted]]
    ties: list[Toward]


@router.get("/{name}/arcs", dependencies=queued("downloads"))
def draw_arcs(
    request: Request,
    collection: NamedCollection,
    engine: TheEngine,
    document: Annotated[str | None, Query(max_length=1000, description="By default all, over each other.")] = None,
    window: Annotated[str | None, Query(max_length=20, description="Words, or a share such as 5%.")] = None,
) -> Drawn:
    """The charts of `whyfeel arc` as SVG paths, with the passages behind each peak."""
    smoothing, passages = Window.read(window), _passages(request, collection, engine)
    language = engine.collections.pipeline_for(collection).knowledge.language
    documents = by_document(as_one(passages, collection.name) if are_scraps(passages) else passages)
    if not documents or (document and document not in documents):
        raise WhyfeelError(f"{collection.name} has no document {f'called {document} ' * bool(document)}to draw.")
    chosen = [documents[document]] if document else list(documents.values())
    arcs = [trace(parts, smoothing) for parts in chosen]
    sheet, ties = (overlay_of(arcs), []) if arcs[1:] else (sheet_of(arcs[0]), ties_in(chosen[0], language))

    def quote(passage: Passage) -> Quoted:
        text, caption = passage.text[:LONGEST_SHOWN], views.caption(passage)
        return Quoted(text=text, caption=caption, row=passage.row, part=passage.columns["part"])

    plot = partial(views.plot, quote=quote)
    return Drawn(
        documents=list(documents),
        smoothing=sheet.smoothing,
        polarity=plot(sheet.polarity, views.WIDE),
        emotions=[plot(chart, views.SMALL) for chart in sheet.emotions],
        people=[plot(chart, views.HALF) for pair in sheet.people for chart in pair],
        ties=[
            Toward(who=who, whom=whom, emotions=dict(felt.most_common()), passages=[*map(quote, parts[:MOST_QUOTED])])
            for who, whom, felt, parts in ties[:MOST_TIES]
        ],
    )


@router.get("/{name}/arcs/{row}/{part}", dependencies=queued("downloads"))
def read_passage(request: Request, collection: NamedCollection, row: int, part: int, engine: TheEngine) -> Explanation:
    """The result and proof of a passage behind a peak, as it was read in its context."""
    for passage in _passages(request, collection, engine):
        if (passage.row, passage.columns["part"]) == (row, part) and passage.packed:
            situations = engine.edits.draft().knowledge.situations
            return Explanation.of(passage.result, engine.edits.revision, situations, passage.speaker)
    raise HTTPException(404, f"Row {row} of {collection.name} has no such passage now. Draw its arcs again.")


def _passages(request: Request, collection: NamedCollection, engine: TheEngine) -> list[Passage]:
    """The last collection's are kept: trying another window must not analyse a book again."""
    key = collection.version, engine.collections.pipeline_for(collection).assets.digest
    kept, passages = getattr(request.app.state, "arcs", (None, list[Passage]()))
    if kept != key:
        request.app.state.arcs = key, (passages := saved_passages(engine.collections, collection))
    return passages
