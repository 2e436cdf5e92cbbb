"""The texts grouped by the values of a column."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whyfeel.core.tablewords import table_words
from whyfeel.files.names import plain_name
from whyfeel.files.output.flat import COLUMNS
from whyfeel.report.privacy import Privacy
from whyfeel.saved.conditions import number
from whyfeel.saved.statistics import Profile
from whyfeel.saved.top.ranking import BLANK
from whyfeel.saved.top.ranking import Group as Members

MOST_GROUPS, LONGEST_VALUE, FEW = 20, 80, 30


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


def fed_back(columns: Sequence[str]) -> set[str]:
    """The columns that hold whyfeel's own earlier results. To compare results by those would prove nothing."""
    names = {column: column.removeprefix("input_") for column in columns}
    return {c for c, name in names.items() if name in COLUMNS} if "polarity_label" in names.values() else set()


def compare(members: Sequence[Members], column: str, privacy: Privacy) -> Comparison:
    """A group whose name would be masked goes by a number."""
    groups, names = [], dict[int, str]()
    for place, each in enumerate(members[:MOST_GROUPS], 1):
        name = each.name or BLANK
        name = f"{privacy.heading(column)} #{place}" if privacy.hides_value(name) else name[:LONGEST_VALUE]
        groups.append(Group(name, Profile.of(each.texts)))
        names |= {text.row: "" if name == BLANK else name for text in each.texts}
    if all(number(group.name) is not None or group.name == BLANK for group in groups):
        groups.sort(key=lambda group: (group.name == BLANK, number(group.name) or 0))
    else:
        groups.sort(key=lambda group: (group.name == BLANK, -group.profile.polarity.value))
    others = [text for each in members[MOST_GROUPS:] for text in each.texts]
    rest = Group(f"{len(members) - MOST_GROUPS:,} more", Profile.of(others)) if others else None
    return Comparison(privacy.heading(column), groups, rest, names)
