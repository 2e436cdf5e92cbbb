"""The append-only log. No row is ever changed: an undo is an entry that names the one it cancels."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal

from whyfeel.workspace.changes import Change, ReadFile, from_data, to_data
from whyfeel.workspace.store import Altered

Kind = Literal["edit", "import", "learn", "rules", "undo"]
CHUNK, COMPRESSED_FROM = 5000, 100
"""In changes."""
_COLUMNS = "id, kind, time, author, reason, source, domain, summary, was, size, undoes, digest, rests_on"


@dataclass(frozen=True, slots=True)
class Entry:
    id: int = 0
    kind: Kind = "edit"
    time: str = ""
    author: str = ""
    reason: str = ""
    source: str = ""
    """The file that was imported or learned from."""
    domain: str = ""
    summary: str = ""
    was: str = ""
    """What the entry replaced, in words."""
    size: int = 0
    """The number of its changes."""
    undoes: int | None = None
    digest: str = ""
    rests_on: str = "[]"
    """The shipped facts that an edit refers to, in JSON, to tell when a newer graph lacks one."""
    undone_by: int | None = None

    @property
    def stands(self) -> bool:
        return self.kind != "undo" and self.undone_by is None

    @property
    def credit(self) -> str:
        """How proofs cite the entry: `edit 3 by editor: it is our top complaint`."""
        source, domain = f" of {self.source}" * bool(self.source), f" for {self.domain}" * bool(self.domain)
        return f"{self.kind} {self.id}{source} by {self.author}{domain}" + f": {self.reason}" * bool(self.reason)


class Packed(Sequence[Change]):
    """An entry's changes as they are stored: JSON arrays, compressed where long. They are decoded only when read."""

    def __init__(self, chunks: Sequence[str | bytes], size: int) -> None:
        self.chunks, self._size = chunks, size

    @classmethod
    def of(cls, changes: Sequence[Change]) -> "Packed":
        encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=float).encode
        chunks: list[str | bytes] = []
        # Such an entry is made again on other machines and must have the same digest, but builds of zlib differ.
        exact = bool(changes) and isinstance(first := changes[0], ReadFile) and first.restricted
        for start in range(0, len(changes), CHUNK):
            text = encode([to_data(change) for change in changes[start : start + CHUNK]])
            chunks.append(zlib.compress(text.encode(), 1) if len(changes) >= COMPRESSED_FROM and not exact else text)
        return cls(chunks, len(changes))

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Change]:
        for chunk in self.chunks:
            yield from map(from_data, json.loads(zlib.decompress(chunk) if isinstance(chunk, bytes) else chunk))

    def __getitem__(self, at: Any) -> Any:
        return next(iter(self)) if at == 0 and self else list(self)[at]

    def digest(self, entry: Entry) -> str:
        digest = hashlib.sha256(f"{entry.credit}\n{entry.undoes}".encode())
        for chunk in self.chunks:
            digest.update(chunk if isinstance(chunk, bytes) else chunk.encode())
        return digest.hexdigest()[:32]


def head(db: sqlite3.Connection) -> tuple[int, str]:
    """The latest entry's id, which is the log's revision, and its digest."""
    latest: tuple[int, str] | None = db.execute("SELECT id, digest FROM entries ORDER BY id DESC LIMIT 1").fetchone()
    return latest or (0, "")


def with_cancellations(entries: Iterable[Entry]) -> list[Entry]:
    """Oldest first, each with its `undone_by`. An undo that was itself undone cancels nothing."""
    marked: list[Entry] = []
    undone: dict[int, int] = {}
    for entry in sorted(entries, key=lambda entry: -entry.id):
        by = undone.get(entry.id)
        marked.append(entry if by == entry.undone_by else replace(entry, undone_by=by))
        if entry.undoes and not by:
            undone[entry.undoes] = entry.id
    return marked[::-1]


def read_entries(db: sqlite3.Connection) -> list[Entry]:
    return with_cancellations(Entry(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM entries"))


def read_changes(db: sqlite3.Connection, entry: Entry) -> Packed:
    rows = db.execute("SELECT json FROM changes WHERE entry = ? ORDER BY position", (entry.id,))
    changes = Packed([chunk for (chunk,) in rows], entry.size)
    if changes.digest(entry) != entry.digest:
        raise Altered(f"entry {entry.id} is not as it was written")
    return changes


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def sealed(entry: Entry, changes: Packed, revision: int) -> Entry:
    """The entry as it would be written after this revision: with its id, time, size and digest."""
    entry = replace(entry, id=revision + 1, time=now(), size=len(changes))
    return replace(entry, digest=changes.digest(entry))


def append(db: sqlite3.Connection, entry: Entry, changes: Packed) -> None:
    """Write an entry that has been validated and sealed."""
    row = astuple(entry)[:-1]
    db.execute(f"INSERT INTO entries ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
    db.executemany("INSERT INTO changes VALUES (?, ?, ?)", ((entry.id, *each) for each in enumerate(changes.chunks)))
