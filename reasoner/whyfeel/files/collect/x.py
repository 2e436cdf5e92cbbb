"""Recent search of the X API v2, with an app's bearer token."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any
from xml.sax.saxutils import unescape

from whyfeel.core.errors import WhyfeelError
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
from whyfeel.files.posts import field, posts_in, replied, reposted

# X's guides have the first names and its OpenAPI description the second, which are tried if those are refused.
FIELDS = (
    {
        "tweet.fields": "author_id,created_at,lang,note_tweet,public_metrics,referenced_tweets",
        "expansions": "referenced_tweets.id",
    },
    {"post.fields": "author_id,created_at,lang,note_post,public_metrics", "expansions": "referenced_posts"},
)
ABOUT_FIELDS = re.compile(r"\.fields|expansions")
# X refuses a time over seven days old or under ten seconds old. The margins cover a wait for the rate limit.
OLDEST, NEWEST = timedelta(days=7, minutes=-30), timedelta(seconds=30)
REMEDIES = {
    400: "Check the query against X's search syntax.",
    401: "Check X_BEARER_TOKEN.",
    402: "The developer account needs credit.",
    403: "The app's access level must include recent search.",
    429: "The account's allowance is spent; run the command again when it is renewed.",
}


class X:
    name = "x"

    def __init__(self, say: Callable[[str], None]) -> None:
        self._token = credential("X_BEARER_TOKEN", "your X app's bearer token").removeprefix("Bearer ")
        self._client = Client("X", address("X_API_URL", "https://api.x.com"), "x-rate-limit", say)
        self._fields = list(FIELDS)

    def page(self, search: Search, cursor: Cursor, size: int, *, handles: bool) -> Page:
        if "until" in cursor:
            search = search._replace(until=moment(cursor["until"]))
            if moment(cursor["until"]) < datetime.now(UTC) - OLDEST:
                return Page([], None)
        paging = {"next_token": cursor["next_token"]} if "next_token" in cursor else {}
        asked = {"query": search.query, "max_results": min(max(size, 10), 100), **_period(search), **paging}
        reply = self._search(asked, handles)
        if reply.status == 400 and paging:
            raise CursorRefused
        if reply.status != 200 or not reply.body.keys() & {"meta", "data"}:
            raise self._client.refusal(reply, REMEDIES.get(reply.status, ""))
        posts = posts_in(reply.body) if reply.body.get("data") else []
        if posts is None:
            raise ValueError("the posts have no text")
        token = reply.body.get("meta", {}).get("next_token")
        return Page(list(map(_post, posts)), cursor | {"next_token": token} if token else None)

    def _search(self, asked: dict[str, Any], handles: bool) -> Reply:
        """X charges for each author that it describes, and a pseudonym needs only the id that the post has."""
        while True:
            fields = self._fields[0] | {"expansions": "author_id," * handles + self._fields[0]["expansions"]}
            reply = self._client.send("GET", "/2/tweets/search/recent", self._token, params=asked | fields)
            if reply.status != 400 or len(self._fields) == 1 or not ABOUT_FIELDS.search(str(reply.body)):
                return reply
            del self._fields[0]


def _period(search: Search) -> dict[str, str]:
    now, period = datetime.now(UTC), {}
    if search.until and search.until < now - OLDEST:
        raise WhyfeelError("X's recent search reaches back seven days, and --until is earlier than that.")
    if search.since and search.since > now - OLDEST:
        period["start_time"] = stamp(min(search.since, now - NEWEST))
    if search.until and search.until < now - NEWEST:
        period["end_time"] = stamp(search.until)
    return period


def _post(post: dict[str, Any]) -> Post:
    counts, author = post.get("public_metrics", {}), post.get("author_id", "")
    return Post(
        id=(field(post, "edit_history_post_ids") or [post["id"]])[0],  # every edit of a post has a new id
        text=unescape(post["text"]),
        author=author,
        handle=post.get("username", author),
        date=moment(post["created_at"]),
        language=post.get("lang", ""),
        likes=counts.get("like_count", 0),
        reposts=field(counts, "repost_count") or 0,
        replies=counts.get("reply_count", 0),
        is_repost=reposted(post) is not None,
        reply_to=replied(post) or None,
    )
