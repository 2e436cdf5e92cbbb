"""The batches that a run has finished, kept so that it can be taken up again.

The file is JSON Lines: a heading that names the format, the release and the knowledge, then a list of results for each
batch. A batch is reused only under the same heading and for the same texts, so a stale journal costs time and no more.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pydantic import TypeAdapter, ValidationError

from whyfeel.core.release import VERSION
from whyfeel.core.result import Result

FORMAT = 1
RESULTS = TypeAdapter(list[Result])


class Journal:
    def __init__(self, file: IO[bytes], knowledge: str, proofs: bool) -> None:
        heading = {"format": FORMAT, "whyfeel": VERSION, "knowledge": knowledge, "proofs": proofs}
        line = json.dumps(heading).encode() + b"\n"
        self._file = file
        file.seek(0)
        if file.readline() != line:
            file.truncate(0)
            file.seek(0)
            file.write(line)

    def recall(self, texts: list[str]) -> list[Result] | None:
        """The next batch's results if they are for these texts. Otherwise the journal is cut here."""
        start = self._file.tell()
        line = self._file.readline()
        try:
            results = RESULTS.validate_json(line)
        except ValidationError:  # the end, or a line that was being written when the run stopped
            results = []
        if line.endswith(b"\n") and [result.text for result in results] == texts:
            return results
        self._file.seek(start)
        self._file.truncate()
        return None

    def add(self, results: list[Result]) -> None:
        self._file.write(RESULTS.dump_json(results) + b"\n")
        self._file.flush()


@contextmanager
def open_journal(path: Path, knowledge: str, proofs: bool) -> Iterator[Journal]:
    path.touch(0o600)
    with path.open("r+b") as file:
        yield Journal(file, knowledge, proofs)
