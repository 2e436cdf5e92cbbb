"""The shapes in which X gives posts: an archive's entries, replies of API v1.1 and v2, and twarc's flattened lines.

`text` is cut short in a long post and in a repost, and each shape keeps the whole somewhere else. X is also renaming
"tweet" to "post" in its fields, and either name may come.
"""

import re
from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]
ARCHIVE_PREFIX = re.compile(r"\s*window\.YTD\.[\w.]+\s*=")
CUT_REPOST = re.compile(r"RT @\w+: .*…", re.DOTALL)
CUT_SHORT = "X cut this post short, and the rest of it is not in the file."
SIGNS = ("note_tweet", "note_post", "referenced_tweets", "referenced_posts", "extended_tweet", "retweeted_status")
"""Keys that only a post has."""


def field(value: Any, name: str) -> Any:
    """A field by its name with "post", or else by its older name with "tweet"."""
    return _object(value).get(name, _object(value).get(name.replace("post", "tweet")))


def posts_in(value: Any) -> list[Json] | None:
    """The posts that a value holds, each with its whole text; None for a value of any other shape."""
    if not isinstance(value, dict):
        return None
    if "text" in value or "full_text" in value:
        is_post = any(sign in value for sign in SIGNS) or {"truncated", "id_str"} <= value.keys()
        return [_whole(value, {}, {})] if is_post else None
    if value.keys() == {"tweet"} and isinstance(value["tweet"], dict):
        return [value["tweet"]]
    data = value.get("data")
    if data is None:
        return [] if "result_count" in _object(value.get("meta")) else None
    posts = data if isinstance(data, list) else [data]
    if not posts or not all(isinstance(post, dict) and {"id", "text"} <= post.keys() for post in posts):
        return None
    originals, users = (_by_id(field(value.get("includes"), name)) for name in ("posts", "users"))
    return [_whole(post, originals, users) for post in posts]


def reposted(post: Json) -> Json | None:
    """What a repost says of its original: its id at least."""
    references = _by_id(field(post, "referenced_posts")).values()
    found = (each for each in references if each.get("type") in ("retweeted", "reposted"))
    return next(found, _object(post.get("retweeted_status")) or None)


def replied(post: Json) -> str:
    """The id of the post that this one answers, as X's or Bluesky's API gives it; or nothing."""
    references = _by_id(field(post, "referenced_posts")).values()
    parent = _object(_object(_object(post.get("record")).get("reply")).get("parent"))
    found = (each["id"] for each in references if each.get("type") == "replied_to")
    return str(next(found, parent.get("uri") or ""))


def is_cut_short(post: Json) -> bool:
    """The part that is left often says the opposite of the whole."""
    text = post.get("full_text", post.get("text"))
    return isinstance(text, str) and (post.get("truncated") is True or bool(CUT_REPOST.fullmatch(text)))


def _whole(post: Json, originals: Mapping[str, Json], users: Mapping[str, Json]) -> Json:
    original = reposted(post) or {}
    source = originals.get(str(original.get("id")), original)
    source = source if _long_text(source) or source.get("text") else post
    text = _long_text(source) or source.get("text")
    whole = post | {key: text for key in ("text", "full_text") if key in post}
    if "truncated" in post or "truncated" in source:
        whole["truncated"] = source.get("truncated") is True and not _long_text(source)
    username = users.get(str(post.get("author_id")), {}).get("username")
    return whole | {"username": post.get("username", username)} if username else whole


def _long_text(post: Json) -> Any:
    note, extended = _object(field(post, "note_post")), _object(post.get("extended_tweet"))
    return note.get("text") or extended.get("full_text") or post.get("full_text")


def _by_id(values: Any) -> dict[str, Json]:
    return {str(each.get("id")): each for each in map(_object, values if isinstance(values, list) else ())}


def _object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}
