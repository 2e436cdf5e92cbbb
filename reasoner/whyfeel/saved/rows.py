"""How one analysed text is stored: its whole result, and beside it a brief that a search can read quickly."""

import json
import zlib

from pydantic import TypeAdapter

from whyfeel.core.release import FIRST
from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.saved.briefs import abridged

_RESULT = TypeAdapter(Result)


def pack(row: int, record: Record, result: Result) -> tuple[int, int, str, str | None, str, str, bytes]:
    """The values of a row of the `texts` table, after its collection."""
    brief, whole = json.dumps(abridged(result)), zlib.compress(_RESULT.dump_json(result), 3)
    return row, record.line, record.text, record.error, json.dumps(record.columns), brief, whole


def unpack(whole: bytes) -> Result:
    return _RESULT.validate_python({"version": FIRST} | json.loads(zlib.decompress(whole)))
