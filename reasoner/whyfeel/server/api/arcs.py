"""The arcs of a collection of documents."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from whyfeel.core.errors import WhyfeelError
from whyfeel.report.measures import views
from whyfeel.report.measures.arcs import trace
from whyfeel.report.measures.charts import overlay_of, sheet_of
from whyfeel.report.measures.passages import Passage, by_document
from whyfeel.report.measures.smoothing import Window
from whyfeel.report.measures.sources import are_scraps, as_one, saved_passages
from whyfeel.report.measures.ties import ties_in
from whyfeel.server.context import NamedCollection, TheEngine, queued

MOST_TIES, MOST_QUOTED, LONGEST_SHOWN = 15, 4, 1500

router = APIRouter(prefix="/collections", tags=["Collections"])


class Quoted(BaseModel):
    text: str
    caption: str
    row: int
    whole_row: bool
    """Whether that row is just this sentence, so that its saved proof is the sentence's."""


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
    library, smoothing = engine.collections, Window.read(window)
    pipeline = library.pipeline_for(collection)
    key, (kept, passages) = (collection.version, pipeline.assets.digest), getattr(request.app.state, "arcs", (None, []))
    if kept != key:  # trying another window must not analyse a book again
        passages = [replace(passage, packed=b"") for passage in saved_passages(library, collection)]
        request.app.state.arcs = key, passages
    documents = by_document(as_one(passages, collection.name) if are_scraps(passages) else passages)
    if not documents or (document and document not in documents):
        raise WhyfeelError(f"{collection.name} has no document {f'called {document} ' * bool(document)}to draw.")
    chosen = [documents[document]] if document else list(documents.values())
    arcs = [trace(parts, smoothing) for parts in chosen]
    sheet, ties = (
        (overlay_of(arcs), []) if arcs[1:] else (sheet_of(arcs[0]), ties_in(chosen[0], pipeline.knowledge.language))
    )

    def quote(passage: Passage) -> Quoted:
        whole = collection.item(passage.row).record.text == passage.text
        return Quoted(
            text=passage.text[:LONGEST_SHOWN], caption=views.caption(passage), row=passage.row, whole_row=whole
        )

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
