"""An account's archive from X. It holds a long post cut short, and the whole of it in a file of notes.

No id joins the two, so a note is found by its opening words and, among notes that open alike, by its time.
"""

import html
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from dateutil.parser import isoparse

from whyfeel.files.rows import Row
from whyfeel.files.text_column import value_at

POSTS = re.compile(r"(?:.*/)?data/(?:tweet|post)s?(?:-part(\d+))?\.js")
NOTES = re.compile(r"(?:.*/)?data/note[-_](?:tweet|post)s?(?:-part(\d+))?\.js")
CUT = re.compile(r"…\s*(?:https://t\.co/\w+\s*)*$")
NOT_COMPARED = re.compile(r"https?://\S+|@\w+|\W")
"""A post shortens its links, and a reply opens with handles that its note lacks."""
OPENING = 30


def archive_parts(names: list[str], kind: re.Pattern[str]) -> list[str]:
    """Of the files in an archive, those of one kind, in order."""
    parts = [(int(match[1] or 0), name) for name in names if (match := kind.fullmatch(name))]
    return [name for _, name in sorted(parts)]


def with_notes(posts: Iterable[Row], notes: Iterable[Row]) -> Iterator[Row]:
    by_opening: dict[str, list[tuple[str, Any]]] = {}
    for note in notes:
        entry = next(iter(note.values.values()), None)
        if isinstance(entry, dict) and isinstance(text := value_at(entry, "core.text"), str):
            by_opening.setdefault(_letters(text)[:OPENING], []).append((text, entry.get("createdAt")))
    for post in posts:
        text = post.values.get("full_text")
        if by_opening and isinstance(text, str) and CUT.search(text):
            start, time = _letters(text), post.values.get("created_at")
            found = [note for note in by_opening.get(start[:OPENING], ()) if _letters(note[0]).startswith(start)]
            if found:
                whole, _ = min(found, key=lambda note: _seconds_apart(time, note[1]))
                post = Row(post.line, post.values | {"full_text": whole})
        yield post


def _letters(text: str) -> str:
    return NOT_COMPARED.sub("", html.unescape(text))


def _seconds_apart(posted: Any, noted: Any) -> float:
    with suppress(TypeError, ValueError, AttributeError, OverflowError):
        return abs(parsedate_to_datetime(posted).timestamp() - isoparse(noted).timestamp())
    return float("inf")
