"""Counts the issues of the texts that a search found, for all of them or for each group."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Literal

from whyfeel.core.ontology import EMOTIONS
from whyfeel.knowledge.base import VALENCES
from whyfeel.saved.about import SIGNS
from whyfeel.saved.briefs import Brief
from whyfeel.saved.conditions import cell_text, group_key
from whyfeel.saved.issues import Issues, Raised
from whyfeel.saved.statistics import Estimate, share
from whyfeel.saved.timeline import Timeline
from whyfeel.saved.top.chance import LEAST_TEXTS, Days, Rise, apart
from whyfeel.saved.top.typical import Candidate, Spot, Swaps, typical

BLANK, QUOTED = "(blank)", 3
KINDS = {"negative": "complaint", "positive": "praise", "neutral": "mention"}


@dataclass
class Group:
    name: str | None
    """None for all the texts."""
    texts: list[Brief]
    timeline: Timeline | None
    issues: list["Issue"] = field(default_factory=list)
    """The commonest first."""

    def days_of(self, texts: Sequence[Brief]) -> list[date]:
        days = self.timeline.days if self.timeline else {}
        return [days[text.row] for text in texts if text.row in days]

    @cached_property
    def days(self) -> Days:
        return Days(self.days_of(self.texts))

    @cached_property
    def halves(self) -> tuple[int, int]:
        return self.in_halves(self.texts)

    @cached_property
    def periods(self) -> Counter[int]:
        return self.in_periods(self.texts)

    def in_halves(self, texts: Sequence[Brief]) -> tuple[int, int]:
        days, middle = self.days_of(texts), self.days.halfway()
        later = sum(day >= middle for day in days) if middle else 0
        return len(days) - later, later

    def in_periods(self, texts: Sequence[Brief]) -> Counter[int]:
        places = self.timeline.places if self.timeline else {}
        return Counter(places[text.row] for text in texts if text.row in places)


@dataclass
class Issue:
    """In one group. `find --issue` gives these very texts."""

    name: str
    group: Group = field(repr=False)
    texts: list[Brief] = field(default_factory=list, repr=False)
    raised: list[Raised] = field(default_factory=list, repr=False)
    """What each of those texts says of it."""
    rise: Rise | None = None
    apart: Literal["more", "less"] | None = None
    elsewhere: float | None = None
    """Its share in the other groups."""

    @property
    def share(self) -> Estimate:
        return share(len(self.texts), len(self.group.texts))

    @cached_property
    def sides(self) -> Counter[str]:
        return Counter(each.side for each in self.raised)

    @property
    def side(self) -> str:
        """The commoner of complaint and praise."""
        return (
            max(("negative", "positive"), key=self.sides.__getitem__) if set(self.sides) != {"neutral"} else "neutral"
        )

    @property
    def kind(self) -> str:
        """A code is called a complaint or praise only where most of its texts are."""
        return KINDS[self.side] if 2 * self.sides[self.side] > len(self.texts) else "mixed"

    @cached_property
    def emotions(self) -> dict[str, int]:
        """Its texts by emotion, commonest first, without the emotions of the other side."""
        sign = 0 if self.kind == "mixed" else SIGNS[self.side]
        counts = Counter(label for text in self.texts for label in text.labels)
        return {name: n for name, n in counts.most_common() if name in EMOTIONS and sign * VALENCES[name] >= 0}

    @cached_property
    def includes(self) -> dict[str, int]:
        """The rarer issues that are counted under this one."""
        counts = Counter(each.line[0] for each in self.raised if not self.name.startswith(each.line[0]))
        return dict(counts.most_common())

    @property
    def change(self) -> tuple[float, float] | None:
        """Its share of the earlier half of the texts, and of the later."""
        (earlier, later), totals = self.group.in_halves(self.texts), self.group.halves
        return (earlier / totals[0], later / totals[1]) if all(totals) else None

    @property
    def periods(self) -> list[tuple[str, int, int]]:
        """Each period's label, with its texts that raise this and all its texts."""
        counts, periods = self.group.in_periods(self.texts), self.group.timeline.periods if self.group.timeline else []
        return [(periods[at].label, counts[at], total) for at, total in sorted(self.group.periods.items())]

    def quotations(self, swaps: Swaps) -> list[Spot]:
        """A text tells more where it raises the issue by its own name, and is strongly on its side."""
        sided = [
            Candidate(text, e.start, e.end, (e.strength + abs(text.score) + self.name.startswith(e.line[0])) / 2)
            for text, e in zip(self.texts, self.raised, strict=True)
            if e.side == self.side
        ]
        return typical(sided, self.side, swaps)

    def to_dict(self, swaps: Swaps) -> dict[str, Any]:
        estimate, rise, texts = self.share, self.rise, {text.row: text.text for text in self.texts}
        return {
            "group": self.group.name,
            "name": self.name,
            "texts": len(self.texts),
            "share": round(estimate.value, 4),
            "interval": [round(estimate.low, 4), round(estimate.high, 4)],
            "of": len(self.group.texts),
            "kind": self.kind,
            "complaints": self.sides["negative"],
            "praise": self.sides["positive"],
            "emotions": self.emotions,
            "includes": self.includes,
            "change": (change := self.change) and [round(each, 4) for each in change],
            "periods": [dict(zip(("period", "texts", "of"), each, strict=True)) for each in self.periods],
            "rise": rise
            and {n: round(v, 4) if isinstance(v, int | float) else str(v) for n, v in rise._asdict().items()},
            "apart": self.apart,
            "elsewhere": self.elsewhere and round(self.elsewhere, 4),
            "quotations": [each._asdict() | {"text": texts[each.row]} for each in self.quotations(swaps)[:QUOTED]],
        }


@dataclass
class Ranking:
    whole: Group
    groups: list[Group]
    """The largest first. Without a column to group by, only the whole."""
    issues: list[Issue]
    """The commonest first."""
    unplaced: list[Brief]
    """The negative texts with no complaint that has a name."""
    are_codes: bool

    @property
    def negative(self) -> int:
        return sum(text.polarity == "negative" for text in self.whole.texts)


def rank(
    texts: Sequence[Brief],
    issues: Issues,
    *,
    side: str | None = None,
    values: Mapping[int, Any] | None = None,
    timeline: Timeline | None = None,
) -> Ranking:
    """`values` are by row, those of the column to group by. Only texts that were understood are counted."""
    whole = Group(None, [text for text in texts if text.status == "ok"], timeline)
    groups = [whole] if values is None else list(grouped(whole, values))
    found = [issue for group in groups for issue in _count(group, issues, side)]
    found.sort(key=lambda issue: (-len(issue.texts), issue.name))
    tried, totals = sum(len(issue.texts) >= LEAST_TEXTS for issue in found), Counter[str]()
    for issue in found:
        issue.group.issues.append(issue)
        totals[issue.name] += len(issue.texts)
        if timeline and len(issue.texts) >= LEAST_TEXTS:
            issue.rise = issue.group.days.rise(issue.group.days_of(issue.texts), tried)
    compared = len(groups) * sum(total >= LEAST_TEXTS for total in totals.values())
    for issue in found if len(groups) > 1 else ():
        own = len(issue.texts), len(issue.group.texts)
        others = totals[issue.name] - own[0], len(whole.texts) - own[1]
        issue.apart, issue.elsewhere = apart(*own, *others, compared), others[0] / others[1]
    unplaced = [text for text in whole.texts if is_unplaced(text, issues)]
    return Ranking(whole, groups, found, unplaced, issues.are_codes)


def is_unplaced(text: Brief, issues: Issues) -> bool:
    placed = any(each.side == "negative" for each in issues.of(text.row)) or bool(text.codes)
    return text.polarity == "negative" and not placed


def grouped(whole: Group, values: Mapping[int, Any]) -> Iterator[Group]:
    """Values that `--where` takes for one are one, under their commonest spelling."""
    members: dict[str, list[Brief]] = defaultdict(list)
    for text in whole.texts:
        members[group_key(values[text.row])].append(text)
    for key in sorted(members, key=lambda key: (-len(members[key]), key)):
        name = Counter(cell_text(values[text.row]) for text in members[key]).most_common(1)[0][0]
        yield Group(name or BLANK, members[key], whole.timeline)


def _count(group: Group, issues: Issues, side: str | None) -> list[Issue]:
    found: dict[str, Issue] = {}
    for text in group.texts:
        for each in issues.of(text.row):
            if side in (None, each.side):
                issue = found.get(each.name) or found.setdefault(each.name, Issue(each.name, group))
                issue.texts.append(text)
                issue.raised.append(each)
    return list(found.values())
