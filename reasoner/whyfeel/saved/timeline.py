"""Feeling over time, in periods that are short enough to show change and long enough to hold some texts."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from whyfeel.saved.briefs import Brief
from whyfeel.saved.dates import Dates
from whyfeel.saved.statistics import Profile

MOST_PERIODS, FEWEST_PERIODS, ENOUGH_TEXTS = 48, 4, 30


class Unit(NamedTuple):
    name: str
    start: Callable[[datetime], datetime]
    label: Callable[[datetime], str]


def _day(time: datetime) -> str:
    return f"{time.day} {time:%b %Y}"


UNITS = (
    Unit("hour", lambda t: datetime(t.year, t.month, t.day, t.hour), lambda t: f"{t.day} {t:%b %H}:00"),
    Unit("day", lambda t: datetime(t.year, t.month, t.day), _day),
    Unit("week", lambda t: datetime(t.year, t.month, t.day) - timedelta(t.weekday()), _day),
    Unit("month", lambda t: datetime(t.year, t.month, 1), lambda t: f"{t:%b %Y}"),
    Unit(
        "quarter", lambda t: datetime(t.year, t.month - (t.month - 1) % 3, 1), lambda t: f"Q{t.month // 3 + 1} {t.year}"
    ),
    Unit("year", lambda t: datetime(t.year, 1, 1), lambda t: str(t.year)),
)


class Period(NamedTuple):
    label: str
    place: float
    """From 0 for the first to 1 for the last, in step with time."""
    profile: Profile


class Timeline(NamedTuple):
    column: str
    unit: str
    span: str
    periods: list[Period]
    left_out: int
    places: dict[int, int]
    """By row, the place of its period."""
    days: dict[int, date]


def timeline(texts: Sequence[Brief], dates: Dates) -> Timeline | None:
    times = sorted(dates.times[text.row] for text in texts if text.row in dates.times)
    if not times:
        return None
    # A placeholder such as 1900-01-01 would squeeze every real date into one corner.
    lower, upper = times[len(times) // 4], times[3 * len(times) // 4]
    reach = 10 * (upper - lower) + timedelta(days=3650)
    times = [time for time in times if lower - time <= reach and time - upper <= reach]
    unit, groups = _unit(times), defaultdict(list)
    for text in texts:
        if (time := dates.times.get(text.row)) and times[0] <= time <= times[-1]:
            groups[unit.start(time)].append(text)
    first, length = min(groups), max(groups) - min(groups)
    periods = [
        Period(unit.label(start), (start - first) / length if length else 0.5, Profile.of(groups[start]))
        for start in sorted(groups)
    ]
    span = " to ".join(dict.fromkeys((_day(times[0]), _day(times[-1]))))
    places = {text.row: place for place, start in enumerate(sorted(groups)) for text in groups[start]}
    days = {row: dates.times[row].date() for row in places}
    return Timeline(dates.column, unit.name, span, periods, len(texts) - len(times), places, days)


def _unit(times: Sequence[datetime]) -> Unit:
    units = UNITS if any(time.hour for time in times) and times[-1] - times[0] < timedelta(days=3) else UNITS[1:]
    counts = [len(set(map(unit.start, set(times)))) for unit in units]
    for unit, count, coarser in zip(units, counts, counts[1:], strict=False):
        if count <= MOST_PERIODS and (len(times) >= ENOUGH_TEXTS * count or coarser < FEWEST_PERIODS):
            return unit
    return units[-1]
