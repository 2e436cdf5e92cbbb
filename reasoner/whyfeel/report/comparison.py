"""The texts grouped by the values of a column."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whyfeel.core.tablewords import table_words
from whyfeel.files.names import plain_name
from whyfeel.report.privacy import Privacy
from whyfeel.report.statistics import Profile
from whyfeel.report.texts import Text
from whyfeel.saved.conditions import number

MOST_GROUPS, LONGEST_VALUE, FEW = 20, 80, 30
BLANK = "(blank)"


class Group(NamedTuple):
    name: str
    profile: Profile


class Comparison(NamedTuple):
    column: str
    groups: list[Group]
    rest: Group | None
    """All the values beyond the commonest, together."""
    names: dict[int, str]
    """By row: its group's name, as it may be shown."""

    def extremes(self) -> tuple[Group, Group] | None:
        """The least and most positive groups, if they are large enough to judge and their intervals do not meet."""
        large = [group for group in self.groups if group.profile.size >= FEW and group.name != BLANK]
        large.sort(key=lambda group: group.profile.polarity.value)
        return (
            (large[0], large[-1])
            if large and large[0].profile.polarity.is_apart_from(large[-1].profile.polarity)
            else None
        )


def suits(column: str, values: Mapping[int, str]) -> bool:
    """Whether a column sorts texts into kinds, as ids, free text and measurements do not."""
    if not table_words().counters.isdisjoint(plain_name(column).split()):
        return False
    counts = Counter(value.casefold() for value in values.values() if value)
    common = [(value, count) for value, count in counts.most_common(MOST_GROUPS) if count > 1]
    measured = len(counts) > MOST_GROUPS and all(number(value) is not None for value in counts)
    short = all(len(value) <= LONGEST_VALUE and value[0] not in "[{" for value, _ in common)
    return len(common) > 1 and short and not measured and 3 * sum(count for _, count in common) >= len(values)


def compare(texts: Sequence[Text], column: str, values: Mapping[int, str], privacy: Privacy) -> Comparison:
    """Values that differ only in case are one. A group whose name would be masked goes by a number."""
    members: dict[str, list[Text]] = defaultdict(list)
    for text in texts:
        members[values[text.row].casefold()].append(text)
    keys = sorted(members, key=lambda key: (-len(members[key]), key))
    groups, names = [], dict[int, str]()
    for place, key in enumerate(keys[:MOST_GROUPS], 1):
        name = Counter(values[text.row] for text in members[key]).most_common(1)[0][0]
        if privacy.hides_value(name):
            name = f"{privacy.heading(column)} #{place}"
        groups.append(Group(name[:LONGEST_VALUE] or BLANK, Profile.of(members[key])))
        names |= {text.row: name[:LONGEST_VALUE] for text in members[key]}
    if all(number(group.name) is not None or group.name == BLANK for group in groups):
        groups.sort(key=lambda group: (group.name == BLANK, number(group.name) or 0))
    else:
        groups.sort(key=lambda group: (group.name == BLANK, -group.profile.polarity.value))
    others = [text for key in keys[MOST_GROUPS:] for text in members[key]]
    rest = Group(f"{len(keys) - MOST_GROUPS:,} more", Profile.of(others)) if others else None
    return Comparison(privacy.heading(column), groups, rest, names)
