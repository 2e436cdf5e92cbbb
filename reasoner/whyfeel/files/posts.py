"""The shapes in which X exports posts: an account's archive, and pages or streams from API v2."""

import re
from typing import Any

ARCHIVE_PREFIX = re.compile(r"\s*window\.YTD\.[\w.]+\s*=")
ARCHIVE_MEMBER = re.compile(r"(?:.*/)?data/tweets?(?:-part(\d+))?\.js")


def archive_parts(names: list[str]) -> list[str]:
    """Of the files in an archive, those that hold its posts, in order."""
    parts = [(int(match[1] or 0), name) for name in names if (match := ARCHIVE_MEMBER.fullmatch(name))]
    return [name for _, name in sorted(parts)]


def posts_in(value: Any) -> list[Any] | None:
    """The posts of an archive entry or an API reply; None for a value of any other shape."""
    if not isinstance(value, dict) or "text" in value:
        return [_post(value, {})] if isinstance(value, dict) and "note_tweet" in value else None
    if value.keys() == {"tweet"} and isinstance(value["tweet"], dict):
        return [value["tweet"]]
    data = value.get("data")
    if data is None:
        return [] if "result_count" in _object(value.get("meta")) else None
    posts = data if isinstance(data, list) else [data]
    if not posts or not all(isinstance(post, dict) and {"id", "text"} <= post.keys() for post in posts):
        return None
    users = _object(value.get("includes")).get("users")
    names = {str(u.get("id")): u.get("username") for u in map(_object, users if isinstance(users, list) else ())}
    return [_post(post, names) for post in posts]


def _post(post: dict[str, Any], usernames: dict[str, Any]) -> dict[str, Any]:
    """A long post's `text` is cut short, and the whole of it is in `note_tweet`."""
    whole = post | {"text": _object(post.get("note_tweet")).get("text", post["text"])}
    username = usernames.get(str(post.get("author_id")))
    return whole | {"username": post.get("username", username)} if username else whole


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
