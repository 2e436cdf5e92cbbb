"""The append-only log. No row is ever changed: an undo is an entry that names the one it cancels."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from whyfeel.workspace.changes import Change, from_data, to_data

Kind = Literal["edit", "import", "learn", "undo"]
_COLUMNS = "id, kind, time, author, reason, source, domain, summary, was, size, undoes, digest"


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
    undone_by: int | None = None

    @property
    def stands(self) -> bool:
        return self.kind != "undo" and self.undone_by is None

    @property
    def credit(self) -> str:
        """How proofs cite the entry: `edit 3 by ann: it is our top complaint`."""
        source, domain = f" of {self.source}" * bool(self.source), f" for {self.domain}" * bool(self.domain)
        return f"{self.kind} {self.id}{source} by {self.author}{domain}" + f": {self.reason}" * bool(self.reason)


def head(db: sqlite3.Connection) -> tuple[int, str]:
    """The latest entry's id, which is the log's revision, and its digest."""
    latest: tuple[int, str] | None = db.execute("SELECT id, digest FROM entries ORDER BY id DESC LIMIT 1").fetchone()
    return latest or (0, "")


def read_entries(db: sqlite3.Connection) -> list[Entry]:
    """Oldest first. An undo that was itself undone cancels nothing."""
    entries: list[Entry] = []
    undone: dict[int, int] = {}
    for row in db.execute(f"SELECT {_COLUMNS} FROM entries ORDER BY id DESC"):
        entries.append(entry := replace(Entry(*row), undone_by=undone.get(row[0])))
        if entry.undoes and not entry.undone_by:
            undone[entry.undoes] = entry.id
    return entries[::-1]


def read_changes(db: sqlite3.Connection, entry: int) -> list[Change]:
    rows = db.execute("SELECT json FROM changes WHERE entry = ? ORDER BY position", (entry,))
    return [from_data(json.loads(text)) for (text,) in rows]


def append(db: sqlite3.Connection, entry: Entry, changes: Sequence[Change]) -> Entry:
    """Write an entry that has been validated, giving it its id, time and digest."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    entry = replace(entry, id=head(db)[0] + 1, time=now, size=len(changes))
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=float).encode
    texts = [encode(to_data(change)) for change in changes]
    digest = hashlib.sha256(f"{entry.credit}\n{entry.undoes}".encode())
    for text in texts:
        digest.update(text.encode())
    entry = replace(entry, digest=digest.hexdigest()[:32])
    row = astuple(entry)[:-1]
    db.execute(f"INSERT INTO entries ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
    db.executemany("INSERT INTO changes VALUES (?, ?, ?)", ((entry.id, at, text) for at, text in enumerate(texts)))
    return entry
