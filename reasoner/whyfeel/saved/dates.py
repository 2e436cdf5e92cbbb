"""The time of each text, from a column of dates as people write them.

Whether 03/04/2025 is in March or April is settled by the whole column, or else by the user; it is never guessed.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple

from dateutil import parser

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.files.names import plain_name
from whyfeel.saved.briefs import Brief
from whyfeel.saved.collection import Collection

DateOrder = Literal["dmy", "mdy"]
NAMES = table_words().dates
OF_WRITING = table_words().of_writing.union(NAMES)
NUMERIC = re.compile(r"(?<![\d/.:-])(\d{1,2})([/.-])(\d{1,2})\2(?:\d{4}|\d\d)(?!\d)")
UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")
COMPACT = re.compile(r"(?:19|20)\d{6}")
SERIAL, SERIAL_ZERO = re.compile(r"[2-6]\d{4}(?:\.\d+)?"), datetime(1899, 12, 30)
SAMPLE, LONGEST = 50, 60


class AmbiguousDates(WhyfeelError):
    def __init__(self, column: str, example: str) -> None:
        self.column = column
        self.question = f"In the column {column}, {example} may have the day first or the month first."
        super().__init__(f"{self.question} Say which with --date-order dmy or --date-order mdy.")


class Dates(NamedTuple):
    column: str
    times: dict[int, datetime]
    """By row, as written, without any time zone. A text whose date is missing or cannot be read has none."""


def read_dates(
    collection: Collection,
    briefs: Sequence[Brief],
    column: str | None = None,
    order: DateOrder | None = None,
    eligible: Callable[[str], bool] = lambda column: True,
) -> Dates | None:
    """From the column that is named, or else from the first `eligible` one that holds dates, if any does."""
    for name in (
        [collection.column(column)] if column else sorted(filter(eligible, collection.other_columns), key=_rank)
    ):
        values = {brief.row: text for brief in briefs if (text := _text(brief.columns.get(name)))}
        if column or _rank(name) == 0:  # under "time", five digits are as likely a duration
            values = {row: _unserialised(text) for row, text in values.items()}
        numbers = bool(column) or _rank(name) < len(NAMES)  # elsewhere a long number is an id
        sample = list(values.values())[:: len(values) // SAMPLE + 1]
        if column or 2 * sum(_time(text, False, numbers) is not None for text in sample) > len(sample):
            distinct = dict.fromkeys(values.values())
            day_first = (order or _order(name, distinct)) == "dmy"
            read = {text: _time(text, day_first, numbers) for text in distinct}
            if times := {row: time for row, text in values.items() if (time := read[text])}:
                return Dates(name, times)
    if column:
        raise WhyfeelError(f"The column {column} holds no dates. They are written as in 2025-01-31 or 31 Jan 2025.")
    return None


def says_when_written(column: str) -> bool:
    """True of "created_at", and not of "date of birth" or of any name that leaves a doubt."""
    return _rank(column) < len(NAMES) and OF_WRITING.issuperset(plain_name(column).split())


def _rank(column: str) -> int:
    words = plain_name(column).split()
    return next((rank for rank, name in enumerate(NAMES) if name in words), len(NAMES))


def _text(value: Any) -> str:
    return "" if value is None else str(value).strip()


def _unserialised(text: str) -> str:
    """A spreadsheet's date that has lost its format is a count of days."""
    return (SERIAL_ZERO + timedelta(float(text))).isoformat() if SERIAL.fullmatch(text) else text


def _order(column: str, values: Iterable[str]) -> DateOrder:
    numeric = [match for text in values if (match := NUMERIC.search(text))]
    day_first = any(12 < int(match[1]) <= 31 or match[2] == "." for match in numeric)
    month_first = any(12 < int(match[3]) <= 31 for match in numeric)
    unclear = next((m[0] for m in numeric if int(m[1]) != int(m[3]) and max(int(m[1]), int(m[3])) <= 12), None)
    if unclear and day_first == month_first:
        raise AmbiguousDates(column, unclear)
    return "dmy" if day_first else "mdy"


def _time(text: str, day_first: bool, numbers: bool) -> datetime | None:
    if len(text) > LONGEST:
        return None
    if text.replace(".", "", 1).isdigit() and not (numbers and COMPACT.fullmatch(text)):
        seconds = UNIX_TIME.fullmatch(text) if numbers else None
        return datetime.fromtimestamp(int(seconds[1]), UTC).replace(tzinfo=None) if seconds else None
    with suppress(ValueError):
        return datetime.fromisoformat(text).replace(tzinfo=None)
    if not (NUMERIC.search(text) or re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)|[A-Za-z]{3}", text)):
        return None
    with suppress(ValueError, OverflowError):
        # dateutil fills in what is missing, so a whole date is one that two defaults agree on.
        first, second = (
            parser.parse(text, default=default, dayfirst=day_first and bool(NUMERIC.search(text)), ignoretz=True)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
        return first if first == second else None
    return None
