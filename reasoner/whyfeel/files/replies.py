"""Which post a row is, and which one it replies to, by the names that X, Reddit and spreadsheets use."""

import re
from collections.abc import Mapping
from typing import Any

from whyfeel.files.posts import field

_OWN = ("id_str", "id", "uri", "tweet_id", "post_id", "comment_id")
_PARENT = (
    "in_reply_to_status_id_str",
    "in_reply_to_status_id",
    "in_reply_to_id",
    "in_reply_to",
    "reply_to",
    "parent_id",
)
_REDDIT_KIND = re.compile(r"\At[13]_")


def replied_to(columns: Mapping[str, Any]) -> tuple[str, str]:
    """The row's own id and its parent's. Either may be empty."""
    references = field(columns, "referenced_posts") if "id" in columns else None
    replies = (
        each
        for each in (references if isinstance(references, list) else ())
        if isinstance(each, dict) and each.get("type") == "replied_to"
    )
    own = next((columns[name] for name in _OWN if columns.get(name)), "")
    parent = next((columns[name] for name in _PARENT if columns.get(name)), None) or next(replies, {}).get("id", "")
    return _REDDIT_KIND.sub("", str(own)), _REDDIT_KIND.sub("", str(parent))
