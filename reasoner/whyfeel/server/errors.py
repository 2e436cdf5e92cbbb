"""Every refusal as a status and `{"detail": "a sentence"}`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from whyfeel.core.errors import WhyfeelError
from whyfeel.rdf import errors as rdf
from whyfeel.server.plain_words import in_words
from whyfeel.workspace.validate import Conflict, Refused

STATUSES = {rdf.TooLong: 413, rdf.BadQuery: 400, rdf.NotAcceptable: 406, rdf.Busy: 429, Conflict: 409}
"""Any other `WhyfeelError` is 422."""
IN_A_BROWSER = {
    r"Choose --split (.*?)\. If each line.*": "Under More options, choose the rows of the document.",
    r" Choose another way with --split [^.]*\.": "",
    r"Choose one, as in --column .*": "Name one as the column of texts.",
    r"(Choose another|Name one) with --(column|sheet)\.": r"\1 as the \2.",
    r"give its --encoding": "name its encoding",
    r"add --replace": "ask to replace it",
    r" Make one with: whyfeel analyze .*": "",
    r"List them with find --copies only.*": "Choose “Copies” to list them or count them.",
    r"Say which with --date-order .*": "Choose the order of dates.",
    r"whyfeel top lists": "The table of issues lists",
    r"--about needs": "“About” needs",
}
"""The remedies that speak of the command line, reworded."""


class Refusal(BaseModel):
    detail: str


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    waiting = {"Retry-After": "1"} if status == 429 else {}
    return Response(json.dumps({"detail": detail}), status, {**waiting, **(headers or {})}, "application/json")


def reworded(message: object) -> str:
    text = in_words(str(message)) if isinstance(message, Refused | Conflict) else str(message)
    for pattern, words in IN_A_BROWSER.items():
        text = re.sub(pattern, words, text)
    return text


@contextmanager
def or_missing() -> Iterator[None]:
    """Round a look-up by name: its failure is a 404."""
    try:
        yield
    except WhyfeelError as error:
        raise HTTPException(404, in_words(reworded(error))) from None


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WhyfeelError)
    async def ours(_: Request, error: WhyfeelError) -> Response:
        return refusal(next((s for kind, s in STATUSES.items() if isinstance(error, kind)), 422), reworded(error))

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, error.detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return refusal(415, "Send JSON, with the header Content-Type: application/json.")
        return refusal(422, " ".join(map(_in_words, error.errors()[:5])))

    @app.exception_handler(OSError)
    async def disk(_: Request, error: OSError) -> Response:
        return refusal(507, f"The server could not read or write a file: {error.strerror}.")

    @app.exception_handler(ClientDisconnect)
    async def gone(_: Request, __: ClientDisconnect) -> Response:
        return refusal(400, "The request was cut short.")


def _in_words(fault: Mapping[str, Any]) -> str:
    place = ".".join(map(str, fault["loc"][1:])) if fault["type"] != "json_invalid" else ""
    return f"{place[:200] or 'The body'}: {fault['msg'].removeprefix('Value error, ')[:500]}."
