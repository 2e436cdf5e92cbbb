"""Stands before every route and decides who may ask, and how much.

A server on loopback can still be reached by any page that its user's browser opens: directly, which the Origin header
betrays, or through a name that is made to point at this machine, which the Host header betrays.
"""

import asyncio
import hashlib
import re
import secrets
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from starlette.datastructures import MutableHeaders, QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whyfeel.core.errors import WhyfeelError
from whyfeel.server import limits
from whyfeel.server.errors import refusal

STATIC = Path(__file__).with_name("static")
LOOPBACK_NAMES = frozenset(("localhost", "127.0.0.1", "::1"))
SIGN_IN, SIGN_OUT = "/sign-in", "/sign-out"
UPLOADS = ("/api/collections", "/api/first-rows")
SIGNED_IN = "whyfeel.signed_in"
"""The key of a request's scope that says whether a browser's pass let it in."""
MOST_PASSES = 10_000
PUBLIC = frozenset((SIGN_IN, SIGN_OUT, "/static/sign-in.js", "/static/base.css", "/static/icon.svg"))
"""What the page that asks for the token needs."""
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?")


@dataclass(frozen=True)
class Access:
    names: frozenset[str] = LOOPBACK_NAMES
    """Those that a Host header may give, besides the address at which the request arrived."""
    token: str | None = None

    @classmethod
    def of(
        cls, host: str, address: str, token: str | None, names: Sequence[str], *, no_token: bool = False
    ) -> "Access":
        """For a server asked to listen on `host`, which is `address`. Unless it is given a token, it makes one."""
        if token is not None and not re.fullmatch(rf"[!-~]{{{limits.SHORTEST_TOKEN},}}", token):
            raise WhyfeelError(f"A token has at least {limits.SHORTEST_TOKEN} ASCII characters, and no spaces.")
        if bad := [name for name in names if not _name_in(name)]:
            raise WhyfeelError(f"--allow-host takes a name such as whyfeel.example.org, not {bad[0]!r}.")
        known = {*LOOPBACK_NAMES, *map(_name_in, names), host.lower()}
        if exposed := not ip_address(address).is_loopback:
            known.add(socket.gethostname().lower())
        if no_token and (exposed or names or token):
            raise WhyfeelError("--no-token is for loopback alone, with no --allow-host, --token or WHYFEEL_TOKEN.")
        return cls(frozenset(known - {""}), None if no_token else token or secrets.token_urlsafe(24))


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access
        # A cookie goes to every port of a host, so it holds a pass that ends with this process or on signing out.
        self._passes: dict[bytes, None] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = HTTPConnection(scope)
        largest = limits.LARGEST_UPLOAD if scope["path"] in UPLOADS else limits.LARGEST_BODY
        receive = _limited(receive, largest)
        answer = self._foreign(request) or self._link(request) or self._unsigned(request)
        answer = answer or _too_large(request, largest)
        if not answer and scope["path"] == SIGN_IN and scope.get("method") == "POST":
            answer = await self._form(Request(scope, receive))
        elif not answer and scope["path"] == SIGN_OUT and scope.get("method") == "POST":
            answer = self._sign_out(request)
        await (answer or self._app)(scope, receive, send_with_headers)

    def _foreign(self, request: HTTPConnection) -> Response | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if _name_in(host) not in (*self._access.names, request.scope["server"][0]):
            return refusal(403, "This server does not answer to that name. To add one, start it with --allow-host.")
        elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        asks_for_work = request.scope["path"].startswith("/api") or "query" in request.query_params
        followed_link = request.headers.get("sec-fetch-dest") == "document" and not asks_for_work
        if origin not in (None, f"http://{host}", f"https://{host}") or (elsewhere and not followed_link):
            return refusal(403, "Requests from other sites are refused.")
        return None

    def _unsigned(self, request: HTTPConnection) -> Response | None:
        if not (token := self._access.token) or request.scope["path"] in PUBLIC:
            return None
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and _same(offered.strip(), token):
            return None
        if _digest(request.cookies.get(_cookie(request), "")) in self._passes:
            request.scope[SIGNED_IN] = True
            return None
        challenge = {"WWW-Authenticate": "Bearer"}
        if "text/html" in request.headers.get("accept", ""):
            return FileResponse(STATIC / "sign-in.html", 401, challenge)
        return refusal(401, "This server needs its token: sign in, or send Authorization: Bearer TOKEN.", challenge)

    def _link(self, request: HTTPConnection) -> Response | None:
        """The link that `serve` prints. Its redirect takes the token out of the address bar."""
        offered = request.query_params.get("token") if request.scope["path"] == "/" else None
        return None if offered is None else self._sign_in(request, offered)

    async def _form(self, request: Request) -> Response:
        try:
            return self._sign_in(request, QueryParams(await request.body()).get("token", ""))
        except HTTPException as error:
            return refusal(error.status_code, error.detail)

    def _sign_in(self, request: HTTPConnection, offered: str) -> Response:
        if self._access.token and not _same(offered.strip(), self._access.token):
            return RedirectResponse("/#wrong-token", 303)
        answer, new = RedirectResponse("/#", 303), secrets.token_urlsafe(24)
        self._passes[_digest(new)] = None
        if len(self._passes) > MOST_PASSES:
            del self._passes[next(iter(self._passes))]
        secure = (
            request.headers.get("origin", "").startswith("https:")
            or request.headers.get("x-forwarded-proto") == "https"
        )
        # Lax, so that a link to a page works from anywhere. `_foreign` refuses all else that another site asks.
        answer.set_cookie(_cookie(request), new, httponly=True, samesite="lax", secure=secure)
        return answer

    def _sign_out(self, request: HTTPConnection) -> Response:
        self._passes.pop(_digest(request.cookies.get(_cookie(request), "")), None)
        answer = Response(status_code=204)
        answer.delete_cookie(_cookie(request), httponly=True)
        return answer


def _name_in(host: str) -> str:
    """`[::1]:8000` → `::1`. Empty for what is no host."""
    found = _HOST.fullmatch(host.lower())
    return found[1] or found[2] if found else ""


def _cookie(request: HTTPConnection) -> str:
    return f"whyfeel-{request.scope['server'][1]}"


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _same(offered: str, secret: str) -> bool:
    return secrets.compare_digest(_digest(offered), _digest(secret))


def _over(largest: int) -> str:
    return f"The request is over the limit of {largest // 2**20} MB. For large files, use `whyfeel analyze`."


def _too_large(request: HTTPConnection, largest: int) -> Response | None:
    if len(request.scope["path"]) + len(request.scope["query_string"]) > limits.LONGEST_ADDRESS:
        return refusal(414, f"The address is over the limit of {limits.LONGEST_ADDRESS:,} bytes. Use POST.")
    return refusal(413, _over(largest)) if int(request.headers.get("content-length", 0)) > largest else None


def _limited(receive: Receive, largest: int) -> Receive:
    """For a body that did not declare its length, or that stops coming."""
    size, ended = 0, False

    async def counted() -> Message:
        nonlocal size, ended
        try:
            message = await asyncio.wait_for(receive(), None if ended else limits.SILENCE)
        except TimeoutError:
            raise HTTPException(408, f"Nothing arrived for {limits.SILENCE} seconds.") from None
        size, ended = size + len(message.get("body", b"")), not message.get("more_body")
        if size > largest:
            raise HTTPException(413, _over(largest))
        return message

    return counted
