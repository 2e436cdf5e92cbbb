"""What a service must offer, and the HTTP manners that both need: retries, rate limits and discretion."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from whyfeel.core.errors import WhyfeelError

TIMEOUT = 30
LONGEST_WAIT = 20 * 60
"""Longer than either service's window for searches. A longer wait means a daily or monthly allowance."""
MOST_WAITS = 5
Cursor = dict[str, str]


@dataclass(frozen=True, slots=True)
class Post:
    id: str
    text: str
    author: str
    """The account's lasting identifier."""
    handle: str
    date: datetime
    language: str
    likes: int
    reposts: int
    replies: int
    is_repost: bool = False
    reply_to: str | None = None
    """The `id` of the post that it answers."""


class Search(NamedTuple):
    query: str
    since: datetime | None = None
    until: datetime | None = None


class Page(NamedTuple):
    posts: list[Post]
    following: Cursor | None
    """What to ask for next; None after the last page."""


class CursorRefused(Exception):
    """The service no longer takes the cursor that it gave."""


class Service(Protocol):
    name: str

    def page(self, search: Search, cursor: Cursor, size: int, *, handles: bool) -> Page:
        """Matching posts, the newest first. Without `handles`, a post's handle may be its author's identifier.

        An empty cursor asks for the first page, and one with only `until` for the first before that time.
        """


class Reply(NamedTuple):
    status: int
    body: dict[str, Any]


def stamp(moment: datetime, timespec: str = "seconds") -> str:
    return moment.astimezone(UTC).isoformat(timespec=timespec).replace("+00:00", "Z")


def moment(text: str) -> datetime:
    """An ISO 8601 date or time; UTC unless it says otherwise."""
    read = datetime.fromisoformat(text)
    return read.astimezone(UTC) if read.tzinfo else read.replace(tzinfo=UTC)


def credential(variable: str, what: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise WhyfeelError(f"Set the environment variable {variable} to {what}.")
    if not (value.isascii() and value.isprintable()):
        raise WhyfeelError(f"{variable} holds a line break or another character that cannot be part of {what}.")
    return value


def address(variable: str, default: str) -> str:
    url = os.environ.get(variable, "").strip().rstrip("/") or default
    try:
        parts = urlsplit(url)
        local = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "::1", "localhost")
        fit = (parts.scheme == "https" or local) and "@" not in parts.netloc
    except ValueError:
        fit = False
    if not fit:
        raise WhyfeelError(f"{variable} must be an address such as {default}: credentials are sent only over HTTPS.")
    return url


class Client:
    """Sends requests to one address and never follows a redirect, so credentials go nowhere else."""

    def __init__(self, title: str, base: str, limit_header: str, say: Callable[[str], None]) -> None:
        self.title, self.secrets = title, set[str]()
        self._base, self._limit_header, self._say = base, limit_header, say
        self._spent_until = 0.0
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "whyfeel"
        retry = Retry(
            total=4,
            backoff_factor=1,
            status_forcelist=(500, 502, 503, 504),
            allowed_methods=None,
            raise_on_status=False,
            respect_retry_after_header=False,
        )
        self._session.mount(base, HTTPAdapter(max_retries=retry))

    def send(self, method: str, path: str, token: str | None = None, **options: Any) -> Reply:
        """Waits out rate limits. Any other refusal comes back for the service to explain."""

        def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
            # As `auth` and not as a header, which an entry in ~/.netrc would replace.
            if token:
                request.headers["Authorization"] = f"Bearer {token}"
            return request

        self.secrets |= {token} if token else set()
        for refusals in range(MOST_WAITS):
            self._wait()
            try:
                response = self._session.request(
                    method, self._base + path, auth=sign, timeout=TIMEOUT, allow_redirects=False, **options
                )
            except requests.RequestException as error:
                raise WhyfeelError(
                    f"The connection to {self.title} at {self._base} failed ({type(error).__name__}). "
                    "Check the network and run the command again."
                ) from None
            reply = self._read(response)
            limited = reply.status == 429 and reply.body.get("title") != "UsageCapExceeded"
            if limited or response.headers.get(f"{self._limit_header}-remaining") == "0":
                self._spent_until = time.time() + self._pause(response, refusals)
            if not limited:
                break
        return reply

    def refusal(self, reply: Reply, remedy: str = "") -> WhyfeelError:
        """The service's own words, without any credential that it echoed."""
        errors = reply.body.get("errors")
        parts = [*(errors if isinstance(errors, list) else []), reply.body]
        said = (part.get(key) for part in parts if isinstance(part, dict) for key in ("message", "detail", "title"))
        words = str(next(filter(None, said), None) or reply.body.get("error") or "no reason given")
        for secret in self.secrets:
            words = words.replace(secret, "[credential]")
        words = "".join(c if c.isprintable() else " " for c in words[:300]).rstrip(".")
        return WhyfeelError(f"{self.title} refused the request (HTTP {reply.status}): {words}. {remedy}".strip())

    def _read(self, response: requests.Response) -> Reply:
        try:
            body = response.json()
        except ValueError:
            body = None
        if response.status_code == 200 and not isinstance(body, dict):
            raise WhyfeelError(f"The reply from {self._base} is not {self.title}'s JSON. Is a proxy in the way?")
        return Reply(response.status_code, body if isinstance(body, dict) else {})

    def _pause(self, response: requests.Response, refusals: int) -> float:
        after, reset = (response.headers.get(name, "") for name in ("retry-after", f"{self._limit_header}-reset"))
        if after.isdecimal():
            return int(after)
        if reset.isdecimal():
            # A time in Unix seconds. If this machine's clock is ahead it seems past, so the wait grows regardless.
            return float(max(int(reset) - time.time() + 1, 4**refusals))
        return float(60 * 2**refusals)

    def _wait(self) -> None:
        seconds = self._spent_until - time.time()
        if seconds > LONGEST_WAIT:
            raise WhyfeelError(
                f"{self.title} allows no more requests for {seconds / 3600:.1f} hours. Run the command again then."
            )
        if seconds > 0:
            self._say(f"{self.title}'s rate limit is reached; waiting {seconds:.0f} s.")
            time.sleep(seconds)
