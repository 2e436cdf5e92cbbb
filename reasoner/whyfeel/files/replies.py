"""Which post a row is, and which one it replies to, by the names that X, Reddit and spreadsheets use."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from whyfeel.files.names import plain_name
from whyfeel.files.posts import field

_OWN = ("id str", "id", "uri", "tweet id", "comment id", "message id", "post id")
_PARENT = (
    "in reply to status id str",
    "in reply to status id",
    "in reply to tweet id",
    "in reply to id",
    "in reply to",
    "reply to",
    "reply to id",
    "reply to message id",
    "parent id",
    "parent comment id",
)
_ABOVE = ("question", "question text", "parent text", "parent comment", "post text", "post")
_NOT_THE_ID = re.compile(r"\At[13]_|\.0\Z")
"""Reddit's prefix for the kind of post, and what pandas adds to a column of numbers that has gaps."""


class Thread(NamedTuple):
    """What a row's columns say of its place in a conversation. Any of it may be empty."""

    own: str
    parent: str
    """The ids of the row and of the post that it replies to."""
    above: str
    """The question or the post that it answers, where the row holds that too."""
    title: str
    speaker: str


def thread_of(columns: Mapping[str, Any]) -> Thread:
    own, parent, above, title, speaker = (
        next((str(columns[name]) for name in names if columns[name]), "") for names in _columns(tuple(columns))
    )
    references = field(columns, "referenced_posts") if "id" in columns else None
    replies = (
        each
        for each in (references if isinstance(references, list) else ())
        if isinstance(each, dict) and each.get("type") == "replied_to"
    )
    parent = parent or str(next(replies, {}).get("id", ""))
    return Thread(_NOT_THE_ID.sub("", own), _NOT_THE_ID.sub("", parent), above, title, speaker)


@lru_cache(64)
def _columns(names: tuple[str, ...]) -> list[list[str]]:
    spelt = {plain_name(name): name for name in reversed(names)}
    return [[spelt[each] for each in kind if each in spelt] for kind in (_OWN, _PARENT, _ABOVE, ["title"], ["speaker"])]
