"""A workspace: a folder with one SQLite database and the user's rule files."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from whyfeel.core.errors import WhyfeelError
from whyfeel.workspace.schema import FORMAT, TABLES

PATIENCE = 300
"""Seconds that a writer waits for another to finish."""
OVERWRITES = 0x77687966
"""The `application_id` of a database whose free pages hold nothing that was deleted."""
OWN_NAMES = ("workspace.sqlite", "rules", ".uploads", ".jobs", "pseudonym.key", ".lock", ".new-")
"""How the names of whyfeel's own files begin."""


def is_rule_file(name: str) -> bool:
    """Whether a file of this name, straight in the folder of rules, would be read."""
    is_plain = name == Path(name).name and "\\" not in name and name.isprintable()
    return is_plain and name.lower().endswith((".yaml", ".yml")) and name[0] != "."


class Altered(Exception):
    """A record fails its checksum."""


class Workspace:
    """Holds no connection, so threads and processes can share it. Nothing is made on disk until the first write."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        chosen = folder or os.environ.get("WHYFEEL_WORKSPACE") or user_data_path("whyfeel")
        self.folder = Path(chosen).expanduser().absolute()
        self.database = self.folder / "workspace.sqlite"
        self.rules, self.uploads = self.folder / "rules", self.folder / ".uploads"
        self._private = False

    def __fspath__(self) -> str:
        return str(self.folder)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One unchanging view of the database, which blocks no writer. Before the first write its tables are empty."""
        with self._explained(), closing(self._reader() if self.exists() else _with_tables(":memory:")) as db:
            db.execute("PRAGMA query_only = ON")
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that lands whole or not at all. Other writers wait for it, so keep it short."""
        with self._explained():
            if not self.exists():
                self._create()
            with closing(self._connect()) as db:  # closing rolls back whatever was not committed
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA secure_delete = ON")  # some builds of SQLite leave deleted texts in free pages
                _clear_free_pages(db)
                db.execute("BEGIN IMMEDIATE")
                for statement in (*TABLES, f"PRAGMA user_version = {FORMAT}"):
                    db.execute(statement)
                yield db
                db.execute("COMMIT")

    def empty_journal(self) -> None:
        """SQLite's journal holds old pages. If somebody is still reading those, it goes with the last connection."""
        with self._explained(), closing(self._connect()) as db:
            db.execute("PRAGMA busy_timeout = 1000")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def make_folder(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    @contextmanager
    def locked(self) -> Iterator[Path]:
        """For one process at a time, a scratch folder from which to move finished files into the workspace."""
        from filelock import FileLock

        try:
            self.make_folder()
            with FileLock(self.folder / ".lock"), tempfile.TemporaryDirectory(prefix=".new-", dir=self.folder) as path:
                yield Path(path)
            self._make_private()
        except OSError as error:
            raise self._unusable(error.strerror or error, _REMEDIES[sqlite3.SQLITE_CANTOPEN]) from error

    def exists(self) -> bool:
        if self.folder.is_file():
            raise WhyfeelError(f"A workspace is a folder, but {self.folder} is a file. Name a folder.")
        if not self._private and self.folder.is_dir():
            self._make_private()
        return self.database.exists()

    def _make_private(self) -> None:
        """A folder that holds other things too, such as a project's, keeps its mode, and so do they."""
        self._private = True
        with suppress(OSError):  # it is another user's, or on a disk that is read-only or has no modes
            held = list(self.folder.iterdir())
            own = [path for path in held if path.name.startswith(OWN_NAMES)]
            for path in [self.folder, *own] if own == held else own:
                with suppress(FileNotFoundError):
                    if (mode := path.stat().st_mode) & 0o077:
                        path.chmod(mode & 0o700)

    def _reader(self) -> sqlite3.Connection:
        """SQLite makes helper files beside a database. Where it cannot, as on a full disk, nobody can be writing."""
        try:
            return self._connect()
        except sqlite3.OperationalError:
            pending = Path(f"{self.database}-wal")
            if pending.exists() and pending.stat().st_size:
                raise
            return self._connect("immutable=1")

    def _connect(self, mode: str = "mode=rw") -> sqlite3.Connection:
        address = f"{self.database.as_uri()}?{mode}"
        db = sqlite3.connect(address, PATIENCE, isolation_level=None, uri=True, check_same_thread=False)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise WhyfeelError(
                    f"The workspace {self.folder} was written by a newer version of whyfeel (format {version}; this "
                    f"version reads format {FORMAT}). Upgrade whyfeel to open it. Nothing was changed."
                )
            if version < 1:
                raise self.damaged("it has no format version")
        except BaseException:
            db.close()
            raise
        return db

    def _create(self) -> None:
        """Made aside and moved into place, so that nobody ever sees half a database."""
        with self.locked() as scratch:
            if not self.exists():
                with closing(_with_tables(new := scratch / self.database.name)) as db:
                    db.execute("PRAGMA journal_mode = WAL")
                    db.execute(f"PRAGMA application_id = {OVERWRITES}")
                new.chmod(0o600)  # which SQLite passes on to its helper files
                new.replace(self.database)

    def damaged(self, cause: object) -> WhyfeelError:
        return WhyfeelError(
            f"The workspace database {self.database} is damaged ({cause}), and was left as it is. "
            "Restore it from a backup, or name another folder with --workspace."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Altered as error:
            raise self.damaged(error) from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self.damaged(error) from error
            if code not in _REMEDIES:
                raise
            raise self._unusable(error, _REMEDIES[code]) from error

    def _unusable(self, cause: object, remedy: str) -> WhyfeelError:
        return WhyfeelError(
            f"The workspace {self.folder} could not be used ({cause}). Nothing in it was changed. {remedy}"
        )


_REMEDIES = {
    sqlite3.SQLITE_FULL: "The disk is full: free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk may be full: free some space and try again.",
    sqlite3.SQLITE_BUSY: "Another process is writing to it: try again when that has finished.",
    sqlite3.SQLITE_READONLY: "Make it writable, or name another folder with --workspace.",
    sqlite3.SQLITE_CANTOPEN: "Check that you may read and write it, and that the disk is not full.",
}


def _clear_free_pages(db: sqlite3.Connection) -> None:
    """Once, for a database from release 0.1. With no room for the copy that this takes, a later write tries again."""
    if db.execute("PRAGMA application_id").fetchone() != (OVERWRITES,):
        with suppress(sqlite3.DatabaseError):
            db.execute("VACUUM")
            db.execute(f"PRAGMA application_id = {OVERWRITES}")


def _with_tables(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.executescript(";".join(["BEGIN", *TABLES, f"PRAGMA user_version = {FORMAT}", "COMMIT"]))
    return db
