"""/sparql: the query operation of the SPARQL 1.1 protocol. A browser that brings no query gets the editor."""

import json
from email.message import Message
from urllib.parse import parse_qs

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse
from starlette.concurrency import run_in_threadpool

from whyfeel.knowledge.iris import BASE, NOTHING
from whyfeel.rdf.formats import GRAPH_TYPES, TABLE_TYPES
from whyfeel.rdf.spelling import absent_names
from whyfeel.server.context import TheEngine
from whyfeel.server.guard import STATIC

FORM, DIRECT, UPDATE = "application/x-www-form-urlencoded", "application/sparql-query", "application/sparql-update"
NO_UPDATES = "Updates are refused: change the knowledge through /api/edits."
MOST_PARAMETERS = 200
NOTES = "Whyfeel-Notes"
"""The standard's result formats have no place for a remark, so it goes in this header."""

router = APIRouter(tags=["SPARQL"])
_TEXT = {"schema": {"type": "string"}, "example": "SELECT ?o { c:knife wf:UsedFor ?o }"}
_GRAPHS = [
    {"name": name, "in": "query", "schema": {"type": "array", "items": {"type": "string"}}}
    for name in ("default-graph-uri", "named-graph-uri")
]
_FORM = {"schema": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}}
_ANSWERS: dict[str, object] = {
    "200": {
        "content": {kind: {} for kind in (*TABLE_TYPES.values(), *GRAPH_TYPES.values())},
        "headers": {NOTES: {"description": "The names that do not exist, in JSON.", "schema": {"type": "string"}}},
    }
}


@router.get(
    "/sparql",
    openapi_extra={
        "parameters": [{"name": "query", "in": "query", "required": True, **_TEXT}, *_GRAPHS],
        "responses": _ANSWERS,
    },
)
@router.get("/sparql/", include_in_schema=False)
async def query_by_get(request: Request, engine: TheEngine) -> Response:
    """Run a query. The Accept header chooses the format."""
    parameters = _parameters(request.scope["query_string"])
    if not parameters and "text/html" in request.headers.get("accept", ""):
        return FileResponse(STATIC / "index.html")
    return await _answer(request, engine, parameters)


@router.post(
    "/sparql",
    openapi_extra={
        "parameters": _GRAPHS,
        "requestBody": {
            "required": True,
            "content": {FORM: _FORM, DIRECT: {"schema": {"type": "string", "format": "binary"}}},
        },
        "responses": _ANSWERS,
    },
)
@router.post("/sparql/", include_in_schema=False)
async def query_by_post(request: Request, engine: TheEngine) -> Response:
    """Run a query that is the body, or the field `query` of a form."""
    header, address = Message(), request.scope["query_string"]
    header["content-type"] = request.headers.get("content-type", "")
    if (kind := header.get_content_type()) == UPDATE:
        raise HTTPException(400, NO_UPDATES)
    if kind not in (FORM, DIRECT) or header.get_content_charset("utf-8") not in ("utf-8", "utf8"):
        raise HTTPException(415, f"Send {DIRECT} or {FORM}, in UTF-8.")
    body = await request.body()
    parameters = _parameters(address + b"&" + body if kind == FORM else address)
    if kind == DIRECT:
        try:
            parameters.setdefault("query", []).append(body.decode())
        except UnicodeDecodeError:
            raise HTTPException(400, "The query is not UTF-8.") from None
    return await _answer(request, engine, parameters)


def _parameters(encoded: bytes) -> dict[str, list[str]]:
    try:
        return parse_qs(encoded.decode(), errors="strict", max_num_fields=MOST_PARAMETERS)
    except ValueError:
        raise HTTPException(400, f"Send up to {MOST_PARAMETERS} parameters, in UTF-8.") from None


def _graphs(iris: list[str]) -> list[str]:
    """Another site's graph is never fetched: here it is empty. The store refuses a file, or a mistyped collection."""
    return [NOTHING if iri.startswith(("http://", "https://")) and not iri.startswith(BASE) else iri for iri in iris]


async def _answer(request: Request, engine: TheEngine, parameters: dict[str, list[str]]) -> Response:
    if "update" in parameters:
        raise HTTPException(400, NO_UPDATES)
    if len(queries := parameters.get("query", [])) != 1:
        raise HTTPException(400, "Send exactly one query, as in /sparql?query=ASK%7B%7D.")
    async with request.app.state.queues["queries"].turn():
        answer = await run_in_threadpool(
            engine.store.answer,
            queries[0],
            accept=request.headers.get("accept", "*/*"),
            default_graphs=_graphs(parameters.get("default-graph-uri", [])),
            named_graphs=_graphs(parameters.get("named-graph-uri", [])),
            timeout=request.app.state.query_seconds,
        )
        notes = await run_in_threadpool(lambda: list(absent_names(engine.store, queries[0])))
    headers = {"Vary": "Accept"} | ({NOTES: json.dumps(notes)} if notes else {})
    return Response(answer.content, media_type=answer.media_type, headers=headers)
