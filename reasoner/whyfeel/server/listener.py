"""Takes the port, warms the engine and serves until Ctrl-C."""

import mimetypes
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.core.host import keep_loaded
from whyfeel.engine import Engine
from whyfeel.server.app import make_app
from whyfeel.server.guard import Access

SWITCH_SECONDS = 0.0005
"""A short request gives up Python's lock many times, and waits this long for it whenever another thread is busy."""


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise WhyfeelError(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or every answer waits 40 ms for its second half
    return listener


def server_for(app: ASGIApp) -> uvicorn.Server:
    """It keeps no log of requests, whose addresses hold users' words."""
    return uvicorn.Server(
        uvicorn.Config(
            app,
            http="h11",
            ws="none",
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
    )


def run(engine: Engine, listener: socket.socket, access: Access, *, show_token: bool) -> None:
    try:
        engine.analyze("The first visitor should not wait for the parser, sooo it is loadde now.")
    except DataError as error:
        print(f"{error}. Mend it on the Rules page.", file=sys.stderr)
    server = server_for(make_app(engine, access))
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise, and browsers then refuse it
    keep_loaded()
    sys.setswitchinterval(SWITCH_SECONDS)
    print(*_greeting(engine, listener, access, show_token), sep="\n", file=sys.stderr, flush=True)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _greeting(engine: Engine, listener: socket.socket, access: Access, show_token: bool) -> list[str]:
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if ip_address(host).is_unspecified else f"[{host}]" if ":" in host else host
    link = f"http://{name}:{port}/" + f"?token={access.token}" * show_token
    lines = [f"The workbench is at {link} (Ctrl-C stops it).", f"Workspace: {engine.workspace.folder}"]
    if show_token:
        lines += [f"Token: {access.token}", "The link signs you in. Programs send Authorization: Bearer TOKEN."]
    elif not access.token:
        lines.append("There is no token, so every user of this machine can read and edit the workspace.")
    if not ip_address(host).is_loopback:
        lines.append("Traffic is not encrypted. Outside a network that you trust, put an HTTPS proxy in front.")
    return lines
