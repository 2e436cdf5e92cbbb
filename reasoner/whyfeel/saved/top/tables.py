"""The report as two tables: its counts, and the rows that they count, from which a pivot table makes them again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from whyfeel.core.ontology import EMOTIONS
from whyfeel.files.output.flat import Layout, beside
from whyfeel.files.output.spreadsheet import Sheet
from whyfeel.saved.briefs import Brief
from whyfeel.saved.census import Census
from whyfeel.saved.statistics import SIDES, share
from whyfeel.saved.subjects import Subject, subjects

MARKS = (*SIDES, *EMOTIONS)
ALL = "all texts"
Line = tuple[Brief, str, str, str, set[str]]
"""A text, the kind and name of something in it, its words for that, and the polarities and emotions given to it."""


class Tables:
    def __init__(self, census: Census, briefs: Sequence[Brief], layout: Layout) -> None:
        self._census, self._layout = census, layout
        self._texts = [brief for brief in briefs if brief.status == "ok"]

    def summary(self) -> Sheet:
        sizes, marks = Counter[tuple[str, str]](), Counter[tuple[str, str, str]]()
        for _, kind, name, _, given in self._lines():
            sizes[kind, name] += 1
            marks.update((kind, name, mark) for mark in given)
        order = ("text", "issue", "aspect", "other aspect")
        rows = (
            [*key, size, *(round(end, 4) for end in share(size, len(self._texts))), *(marks[*key, m] for m in MARKS)]
            for key, size in sorted(sizes.items(), key=lambda each: (order.index(each[0][0]), -each[1], each[0]))
        )
        return Sheet("Summary", ["kind", "name", "texts", "share", "share_low", "share_high", *MARKS], rows, "name")

    def tidy(self) -> Sheet:
        ours, layout = ["row", "kind", "name", "words", "texts", *MARKS], self._layout
        theirs = beside(layout.columns, ours)

        def rows() -> Iterator[list[Any]]:
            for brief, kind, name, words, given in self._lines():
                columns = brief.columns | {layout.text_column: brief.text}
                marks = (int(mark in given) for mark in MARKS)
                yield [brief.row, kind, name, words, 1, *marks, *map(columns.get, layout.columns)]

        return Sheet("Tidy", [*ours, *theirs], rows(), theirs[layout.columns.index(layout.text_column)])

    @cached_property
    def _subjects(self) -> dict[int, list[Subject]]:
        by_row: dict[int, list[Subject]] = {}
        for subject in subjects(self._texts, self._census.vocabulary):
            for brief in subject.texts:
                by_row.setdefault(brief.row, []).append(subject)
        return by_row

    def _lines(self) -> Iterator[Line]:
        for brief in self._texts:
            yield brief, "text", ALL, "", {brief.polarity, *brief.labels}
            for each in self._census.issues.of(brief.row):
                yield brief, "issue", each.name, brief.text[each.start : each.end], {each.side, *brief.labels}
            left = list(brief.verdicts)
            for subject in self._subjects.get(brief.row, ()):
                verdicts, sides, labels = subject.about.stance(brief)
                left = [each for each in left if each not in verdicts]
                yield (
                    brief,
                    "aspect",
                    subject.name,
                    ", ".join(brief.text[v.start : v.end] for v in verdicts),
                    sides | labels,
                )
            others: dict[str, Line] = {}
            for verdict in left:
                words = brief.text[verdict.start : verdict.end]
                line = others.setdefault(verdict.term, (brief, "other aspect", verdict.term, words, set()))
                line[-1].update((verdict.polarity, *verdict.labels))
            yield from others.values()
