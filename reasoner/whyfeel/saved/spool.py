"""Results wait in a temporary file while a run lasts, so the database is locked only for the moment of copying."""

import hashlib
import marshal
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import IO, Any

from whyfeel.batch.tally import Tally
from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.saved.rows import pack

Pair = tuple[Record, Result]


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._digest = file, hashlib.sha256()
        self.size, self.knowledge, self.tally = 0, "", Tally()
        self.columns: dict[str, None] = {}
        """Every column seen, since later rows of JSON may bring new ones."""

    @property
    def version(self) -> str:
        return self._digest.hexdigest()[:16]

    def add(self, record: Record, result: Result) -> None:
        if result.proof is None:
            raise ValueError("a collection keeps proofs, so analyse its texts with proofs=True")
        self.size, self.knowledge = self.size + 1, result.knowledge
        self.tally.add(record.line, result.status, result.error)
        self.columns.update(dict.fromkeys(record.columns))
        values = pack(self.size, record, result)
        self._digest.update(values[-3].encode() + values[-1])
        marshal.dump(values, self._file)

    def keep(self, pairs: Iterable[Pair], *, proofs: bool) -> Iterator[Pair]:
        """Add each pair as it passes on, with or without its proof, to something else such as an output file."""
        for record, result in pairs:
            self.add(record, result)
            yield record, result if proofs else replace(result, proof=None)

    def copy_into(self, db: sqlite3.Connection, collection: int) -> None:
        self._file.seek(0)
        rows: Iterator[Any] = ((collection, *marshal.load(self._file)) for _ in range(self.size))
        db.executemany("INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
