"""Bluesky's `app.bsky.feed.searchPosts`, signed in with an app password, since paging needs an account."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from whyfeel.files.collect.service import (
    Client,
    Cursor,
    CursorRefused,
    Page,
    Post,
    Reply,
    Search,
    address,
    credential,
    moment,
    stamp,
)
from whyfeel.files.posts import replied


class Bluesky:
    name = "bluesky"

    def __init__(self, say: Callable[[str], None]) -> None:
        self._account = {
            "identifier": credential("BLUESKY_HANDLE", "your Bluesky handle").removeprefix("@"),
            "password": credential("BLUESKY_APP_PASSWORD", "an app password from Bluesky's settings"),
        }
        self._client = Client("Bluesky", address("BLUESKY_URL", "https://bsky.social"), "ratelimit", say)
        self._client.secrets.add(self._account["password"])
        self._tokens: dict[str, str] = {}
        self._answered = False

    def page(self, search: Search, cursor: Cursor, size: int, *, handles: bool) -> Page:
        period = {name: stamp(at) for name, at in (("since", search.since), ("until", search.until)) if at}
        asked = {"q": search.query, "sort": "latest", "limit": 100, **period, **cursor}
        if not self._tokens:
            self._sign_in()
        reply = self._search(asked)
        if reply.body.get("error") == "ExpiredToken":
            self._renew()
            reply = self._search(asked)
        # A 403 for a cursor of this run is more likely about the account, and a later run tries the cursor again.
        if "cursor" in cursor and (reply.status == 400 or (reply.status == 403 and not self._answered)):
            raise CursorRefused
        if reply.status != 200:
            raise self._client.refusal(reply)
        self._answered = True
        posts = [_post(post) for post in reply.body["posts"]]
        if following := reply.body.get("cursor"):
            return Page(posts, cursor | {"cursor": following})
        if not posts:
            return Page(posts, None)
        # A cursor may give out before the results do, so search again from the oldest post. `until` is exclusive.
        until = stamp(min(post.date for post in posts) + timedelta(milliseconds=1), "milliseconds")
        return Page(posts, {"until": until} if until != cursor.get("until") else None)

    def _search(self, asked: dict[str, Any]) -> Reply:
        return self._client.send("GET", "/xrpc/app.bsky.feed.searchPosts", self._tokens["accessJwt"], params=asked)

    def _sign_in(self) -> None:
        reply = self._client.send("POST", "/xrpc/com.atproto.server.createSession", json=self._account)
        if reply.status != 200:
            raise self._client.refusal(reply, "Check BLUESKY_HANDLE and BLUESKY_APP_PASSWORD.")
        self._tokens = reply.body

    def _renew(self) -> None:
        reply = self._client.send("POST", "/xrpc/com.atproto.server.refreshSession", self._tokens["refreshJwt"])
        if reply.status == 200:
            self._tokens = reply.body
        else:
            self._sign_in()


def _post(post: dict[str, Any]) -> Post:
    record, date = post["record"], moment(post["indexedAt"])
    # The author's app sets `createdAt` to anything. Bluesky sorts by the earlier of the two times.
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        date = min(date, moment(record["createdAt"]))
    return Post(
        id=post["uri"],
        text=record.get("text", ""),
        author=post["author"]["did"],
        handle=post["author"]["handle"],
        date=date,
        language=next(iter(record.get("langs") or ()), ""),
        likes=post.get("likeCount", 0),
        reposts=post.get("repostCount", 0),
        replies=post.get("replyCount", 0),
        reply_to=replied(post) or None,
    )
