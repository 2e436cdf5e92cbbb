"""Recent search of the X API v2, with an app's bearer token."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any
from xml.sax.saxutils import unescape

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.collect.service import Client, Cursor, Page, Post, Search, address, credential, moment, stamp

FIELDS = {
    "tweet.fields": "author_id,created_at,lang,note_tweet,public_metrics,referenced_tweets",
    "expansions": "author_id,referenced_tweets.id",
}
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

    def page(self, search: Search, cursor: Cursor, size: int) -> Page:
        asked = {"query": search.query, "max_results": min(max(size, 10), 100), **FIELDS, **_period(search), **cursor}
        reply = self._client.send("GET", "/2/tweets/search/recent", self._token, params=asked)
        if reply.status != 200 or not reply.body.keys() & {"meta", "data"}:
            raise self._client.refusal(reply, REMEDIES.get(reply.status, ""))
        included = reply.body.get("includes", {})
        originals = {post["id"]: post for post in included.get("tweets", ())}
        handles = {user["id"]: user["username"] for user in included.get("users", ())}
        token = reply.body.get("meta", {}).get("next_token")
        posts = [_post(post, originals, handles) for post in reply.body.get("data", ())]
        return Page(posts, {"next_token": token} if token else None)


def _period(search: Search) -> dict[str, str]:
    now, period = datetime.now(UTC), {}
    if search.until and search.until < now - OLDEST:
        raise WhyfeelError("X's recent search reaches back seven days, and --until is earlier than that.")
    if search.since and search.since > now - OLDEST:
        period["start_time"] = stamp(min(search.since, now - NEWEST))
    if search.until and search.until < now - NEWEST:
        period["end_time"] = stamp(search.until)
    return period


def _post(post: dict[str, Any], originals: dict[str, dict[str, Any]], handles: dict[str, str]) -> Post:
    reposted = next((each["id"] for each in post.get("referenced_tweets", ()) if each["type"] == "retweeted"), "")
    # `text` is cut short both in a repost and in a post of over 280 characters.
    whole = originals.get(reposted, post)
    counts, author = post.get("public_metrics", {}), post.get("author_id", "")
    return Post(
        id=(post.get("edit_history_tweet_ids") or [post["id"]])[0],  # every edit of a post has a new id
        text=unescape(whole.get("note_tweet", whole)["text"]),
        author=author,
        handle=handles.get(author, author),
        date=moment(post["created_at"]),
        language=post.get("lang", ""),
        likes=counts.get("like_count", 0),
        reposts=counts.get("retweet_count", 0),
        replies=counts.get("reply_count", 0),
        is_repost=bool(reposted),
    )
