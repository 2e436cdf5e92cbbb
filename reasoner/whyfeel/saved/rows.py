"""How one analysed text is stored: its whole result, and beside it a brief that a search can read quickly."""

import json
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from whyfeel.core.facts import split_label, term
from whyfeel.core.release import FIRST
from whyfeel.core.result import Result
from whyfeel.files import Record

_RESULT = TypeAdapter(Result)


class Verdict(NamedTuple):
    term: str
    polarity: str
    labels: list[str]


class Brief(NamedTuple):
    row: int
    text: str
    columns: dict[str, Any]
    status: str
    polarity: str
    score: float
    ambiguous: bool
    labels: dict[str, float]
    terms: list[str]
    """Everything that the text speaks of."""
    verdicts: list[Verdict]
    """One for each aspect."""
    unknown: list[str]

    @classmethod
    def read(cls, row: int, text: str, columns: str, brief: str) -> "Brief":
        data = json.loads(brief)
        data["verdicts"] = [Verdict(*verdict) for verdict in data["verdicts"]]
        return cls(row, text, json.loads(columns), **data)


class Named(NamedTuple):
    start: int
    end: int
    term: str


def named_in(result: Result) -> Iterator[Named]:
    """The aspects, nouns and pieces of evidence of a text, each by the term that the graph has for it."""
    yield from (Named(aspect.start, aspect.end, term(aspect.concept)) for aspect in result.aspects)
    if result.proof:
        yield from (Named(noun.start, noun.end, noun.term) for noun in result.proof.nouns)
        yield from (Named(e.start, e.end, split_label(e.concept)[0]) for e in result.proof.evidence)


def pack(row: int, record: Record, result: Result) -> tuple[int, int, str, str | None, str, str, bytes]:
    """The values of a row of the `texts` table, after its collection."""
    degrees = result.emotions | result.dyads
    brief = {
        "status": result.status,
        "polarity": result.polarity.label,
        "score": result.polarity.score,
        "ambiguous": result.ambiguous,
        "labels": {label: degrees[label] for label in result.labels},
        "terms": list(dict.fromkeys(named.term for named in named_in(result))),
        "verdicts": [(term(aspect.concept), aspect.polarity.label, aspect.labels) for aspect in result.aspects],
        "unknown": [word.term for word in result.proof.unknown] if result.proof else [],
    }
    whole = zlib.compress(_RESULT.dump_json(result), 3)
    return row, record.line, record.text, record.error, json.dumps(record.columns), json.dumps(brief), whole


def unpack(whole: bytes) -> Result:
    return _RESULT.validate_python({"version": FIRST} | json.loads(zlib.decompress(whole)))
