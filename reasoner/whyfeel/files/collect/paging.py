"""Pages through a search and writes each post once.

Posts reach the disk before the bookmark moves. A run that dies between the two asks for that page again, and the ids
already in the file keep its posts from being written twice.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.folders import cache_folder
from whyfeel.files.collect.pseudonyms import Pseudonyms
from whyfeel.files.collect.service import Cursor, CursorRefused, Page, Post, Search, Service, moment, stamp

VERSION = 1
MOST_IDLE_PAGES = 50


@dataclass
class Bookmark:
    search: str = ""
    """A digest of the service, the search and the pseudonyms' key."""
    cursor: Cursor = field(default_factory=dict)
    newest: str = ""
    """The time of the newest post seen."""
    oldest: str = ""
    """The time of the oldest post before the cursor."""
    covered: str = ""
    """Every post up to this time is in the file."""
    begun_with: int | None = None
    """How many posts the file held when a run that has not ended began."""
    version: int = VERSION


class Collected(NamedTuple):
    added: int
    total: int
    more: bool
    """Whether the limit stopped the run before the results ended."""


class Collector:
    """With `pseudonyms` of None, authors are written as they are."""

    def __init__(self, service: Service, search: Search, pseudonyms: Pseudonyms | None) -> None:
        if not search.query.strip():
            raise WhyfeelError("The query is empty.")
        if search.since and search.until and search.since >= search.until:
            raise WhyfeelError("--since must be earlier than --until.")
        self._service, self._search, self._pseudonyms = service, search, pseudonyms

    def lines(self, limit: int) -> Iterator[bytes]:
        """JSON Lines, a page at a time, with nothing kept for resuming."""
        return self._pages(Bookmark(), set(), limit)

    def into(self, path: Path, limit: int, progress: Callable[[int], None] = lambda count: None) -> Collected:
        """Add up to `limit` posts to a file, going on from where the last run on it stopped."""
        cache_folder().mkdir(parents=True, exist_ok=True)
        lock = cache_folder() / f"collect-{hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]}.lock"
        try:
            with FileLock(lock, timeout=0):
                return self._extend(path, limit, progress)
        except Timeout:
            raise WhyfeelError(f"Another run is collecting into {path}. Wait for it to end.") from None

    def _extend(self, path: Path, limit: int, progress: Callable[[int], None]) -> Collected:
        if not path.parent.is_dir():
            raise WhyfeelError(f"There is no folder called {path.parent}.")
        bookmark, seen = self._open(path)
        before = len(seen)
        if bookmark.begun_with is None:
            bookmark.begun_with = before
        for lines in self._pages(bookmark, seen, bookmark.begun_with + limit):
            if not _bookmark_path(path).exists() or not path.exists() or not path.stat().st_size:
                _keep(Bookmark(bookmark.search, begun_with=0), path)
            with path.open("ab") as file:
                file.write(lines)
                file.flush()
                os.fsync(file.fileno())
            _keep(bookmark, path)
            progress(len(seen))
        bookmark.begun_with = None
        _keep(bookmark, path)
        return Collected(len(seen) - before, len(seen), bookmark.newest != bookmark.covered or bool(bookmark.cursor))

    def _pages(self, bookmark: Bookmark, seen: set[str], goal: int) -> Iterator[bytes]:
        """Moves the bookmark past each page before handing over its new posts."""
        search, idle = self._search, 0
        if bookmark.covered:
            search = search._replace(since=max(filter(None, (search.since, moment(bookmark.covered)))))
        while len(seen) < goal:
            try:
                posts, following = self._page(search, bookmark, goal - len(seen))
                records = {record["id"]: record for record in map(self._record, posts)}
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                raise WhyfeelError(
                    f"The reply from {self._service.name} is not in the documented form ({type(error).__name__})."
                ) from None
            new = [record for key, record in records.items() if key not in seen]
            taken = new[: goal - len(seen)]
            seen.update(record["id"] for record in taken)
            bookmark.newest = max([bookmark.newest, *(stamp(post.date) for post in posts)])
            ended = len(taken) == len(new) and following in (None, bookmark.cursor)
            if ended:
                bookmark.cursor, bookmark.oldest, bookmark.covered = {}, "", bookmark.newest
            elif len(taken) == len(new) and following:
                bookmark.cursor = following
                bookmark.oldest = min((stamp(post.date) for post in posts), default=bookmark.oldest)
            yield "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in taken).encode("utf-8", "replace")
            if ended:
                return
            idle = 0 if taken else idle + 1
            if idle == MOST_IDLE_PAGES:
                raise WhyfeelError(f"{idle} pages in a row held no new post. Run the command again to go further.")

    def _page(self, search: Search, bookmark: Bookmark, size: int) -> Page:
        """A cursor may expire, but a time does not: the search then starts again from the oldest post's second."""
        try:
            return self._service.page(search, bookmark.cursor, size, handles=not self._pseudonyms)
        except CursorRefused:
            until = bookmark.oldest and stamp(moment(bookmark.oldest) + timedelta(seconds=1))
            bookmark.cursor = {"until": until} if until else {}
            return self._service.page(search, bookmark.cursor, size, handles=not self._pseudonyms)

    def _record(self, post: Post) -> dict[str, Any]:
        if self._pseudonyms:
            post = self._pseudonyms.hide(post, self._search.query)
        record = asdict(post) | {"author": post.handle, "date": stamp(post.date), "service": self._service.name}
        del record["handle"]
        return record

    def _open(self, path: Path) -> tuple[Bookmark, set[str]]:
        described = json.dumps([self._service.name, *self._search], default=stamp)
        digest = self._pseudonyms.digest(described) if self._pseudonyms else described
        if not path.exists() or not path.stat().st_size:
            return Bookmark(digest), set()
        try:
            bookmark = Bookmark(**json.loads(_bookmark_path(path).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            raise WhyfeelError(
                f"{path} exists, but {_bookmark_path(path).name} is not beside it or cannot be read, "
                "so it cannot be continued. Name a new file."
            ) from None
        if (bookmark.search, bookmark.version) != (digest, VERSION):
            raise WhyfeelError(
                f"{path} was collected with another service, query, period, workspace or choice of --keep-authors. "
                "Repeat the first command, or name a new file."
            )
        return bookmark, _ids_in(path)


def _ids_in(path: Path) -> set[str]:
    """Also mends the last line, if a run died while writing it."""
    seen = set()
    with path.open("r+b") as file:
        for number, line in enumerate(iter(file.readline, b""), 1):
            try:
                seen |= {json.loads(line)["id"]} if line.strip() else set()
            except (ValueError, KeyError, TypeError):
                if line.endswith(b"\n"):
                    raise WhyfeelError(f"{path}, line {number}: this is not a post. Mend or remove it.") from None
                file.truncate(file.tell() - len(line))
            else:
                if not line.endswith(b"\n"):
                    file.write(b"\n")
    return seen


def _bookmark_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.resume")


def _keep(bookmark: Bookmark, path: Path) -> None:
    unfinished = path.with_name(f".{path.name}.resume.new")
    unfinished.write_text(json.dumps(asdict(bookmark)), encoding="utf-8")
    unfinished.replace(_bookmark_path(path))
