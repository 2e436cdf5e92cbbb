"""What a text complains of or praises: a code where the results have codes, and else a situation.

A situation that may be about anything ("think poorly of something", "a higher cost") is an issue only together with the
thing that it judges. One that too few texts raise joins its sisters under their parent. Names are settled on the whole
collection, so no filter changes them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import dropwhile, takewhile
from math import sqrt
from pathlib import PurePosixPath
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import VAGUE, WHOLE, Catalogue
from whyfeel.core.facts import plain_name
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml
from whyfeel.saved.briefs import Brief, Reading
from whyfeel.saved.subjects import Vocabulary

LEAST_READING, LEAST_VERDICT, AGAINST_THE_TONE = 0.25, 0.3, 0.5
"""With less polarity than this, one is mostly a misreading. A verdict that its text's tone contradicts needs more."""
FROM_CLUSTERS = "from clusters"
"""The parent of the codes that were made from clusters. They are no codebook, and so stand beside the situations."""
OTHER = " (other)"
"""Marks a parent some of whose kinds have rows of their own."""


class Raised(NamedTuple):
    """One issue of one text."""

    name: str
    side: str
    """`negative` for a complaint and `positive` for praise. A code may also be `neutral`."""
    start: int
    end: int
    strength: float
    line: tuple[str, ...]
    """Its most exact name, and then each that is wider."""


class Wording(NamedTuple):
    """kb/language/issues.yaml explains each."""

    general_files: frozenset[str]
    general: frozenset[str]
    telling: frozenset[str]
    verdicts: dict[str, str]
    better: dict[str, str]
    outcomes: dict[str, str]
    norms: dict[str, str]


@cache
def wording() -> Wording:
    parts = read_yaml(data_folder("kb") / "language" / "issues.yaml", "kb/language/issues.yaml").fields()
    files, general, telling = (frozenset(parts[name].split()) for name in ("general files", "general", "telling"))
    return Wording(
        files, general, telling, *(parts[name].plain() for name in ("verdicts", "better", "outcomes", "norms"))
    )


class Issues:
    def __init__(self, briefs: Iterable[Brief], vocabulary: Vocabulary, copies: Iterable[int]) -> None:
        reader, raised, codes = _Reader(vocabulary), dict[int, list[Raised]](), dict[int, list[Raised]]()
        size, self.are_codes = 0, False
        for brief in briefs:
            size += 1
            if brief.codes:
                codes[brief.row] = list(_codes(brief))
                self.are_codes |= any(FROM_CLUSTERS not in (code.code, *code.parents) for code in brief.codes)
            if not self.are_codes and (found := reader.situations(brief)):
                raised[brief.row] = found
        raised, uncounted = {} if self.are_codes else raised, set(copies)
        counted = (each for row, found in raised.items() if row not in uncounted for each in found)
        names = _levels(Counter(each.line for each in counted), enough=round(sqrt(size) / 6))
        self._raised = {
            row: _once_each(
                [*codes.get(row, ()), *(e._replace(name=names.get(e.line, e.name)) for e in raised.get(row, ()))]
            )
            for row in raised | codes
        }
        self.names = Counter(each.name for found in self._raised.values() for each in found)

    def of(self, row: int) -> Sequence[Raised]:
        return self._raised.get(row, ())

    def named(self, name: str) -> dict[int, list[Raised]]:
        """By row: the issue of just this name; or if there is none, those that are kinds of it or lie within it."""
        name = " ".join(name.split()).casefold()
        exact = {each for each in self.names if each.casefold() == name}
        return {
            row: kept
            for row, found in self._raised.items()
            if (kept := [e for e in found if (e.name in exact if exact else name in map(str.casefold, e.line))])
        }


def _codes(brief: Brief) -> Iterator[Raised]:
    """A text counts for its codes' parents too."""
    for each in brief.codes:
        line = tuple(name for name in (each.code, *each.parents) if name != FROM_CLUSTERS)
        yield from (Raised(name, each.polarity, each.start, each.end, each.degree, line) for name in line)


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._words = vocabulary, wording()
        self._catalogue: Catalogue = vocabulary.catalogue
        self._knowledge = self._catalogue.lexicon.knowledge
        self._line, self._thing_line = cache(self._situation_line), cache(self._line_of_thing)

    def situations(self, brief: Brief) -> list[Raised]:
        """A text that says how the service was poor need not be counted for poor service as well."""
        found = list(self._all(brief))
        wider = {name for each in found for name in each.line[1:]}
        return [each for each in found if each.name not in wider]

    def _all(self, brief: Brief) -> Iterator[Raised]:
        """What says most comes first, and the rest adds only what it leaves out."""
        readings = [each for each in brief.readings if each.concept in self._knowledge.situations]
        held = [each for each in readings if each.score * each.usual > 0 and abs(each.score) >= LEAST_READING]
        told: set[tuple[str, str]] = set()
        for reading in sorted(held, key=lambda each: not self._line(each.concept)):
            side = "positive" if reading.score > 0 else "negative"
            # An inference may have set aside a situation that says the same in better words.
            same = (e for e in readings if not e.score and e.usual * reading.usual > 0 and _overlap(e, reading))
            line = next(filter(None, (self._line(each.concept) for each in (reading, *same))), ())
            if line := line or self._with_its_thing(reading, side, told):
                covered = () if line[0] in self._words.telling else reading.things
                told.update((self._vocabulary.name(thing), side) for thing in covered)
                yield Raised(line[0], side, reading.start, reading.end, abs(reading.score), line)
        for verdict in brief.verdicts:
            least = AGAINST_THE_TONE if verdict.score * brief.score < 0 else LEAST_VERDICT
            fresh = abs(verdict.score) >= least and (self._vocabulary.name(verdict.term), verdict.polarity) not in told
            if fresh and (line := self._thing_line(verdict.term, verdict.polarity, "")):
                yield Raised(line[0], verdict.polarity, verdict.start, verdict.end, abs(verdict.score), line)

    def _with_its_thing(self, reading: Reading, side: str, told: set[tuple[str, str]]) -> tuple[str, ...]:
        pattern = self._words.outcomes.get(reading.concept, "")
        if reading.norm and side == "negative":
            pattern = self._words.norms[reading.norm[1]].replace("{object}", reading.norm[2])
        things = [*reading.things, *reading.norm[:1]] if pattern else []
        fresh = (thing for thing in things if (self._vocabulary.name(thing), side) not in told)
        lines = (self._thing_line(thing, side, pattern) for thing in fresh)
        return next(filter(None, lines), ())

    def _line_of_thing(self, thing: str, side: str, pattern: str) -> tuple[str, ...]:
        """`soup is cold`, `poor soup`, `poor food`. There is none for the thing under review as a whole."""
        known = f"{thing}/n" in self._knowledge.graph and not thing[0].isdigit()
        if not known or not self._catalogue.lists(f"{thing}/n").isdisjoint((VAGUE, WHOLE)):
            return ()
        name, topic = self._vocabulary.name(thing), self._vocabulary.topic(thing)
        name = topic if name.endswith(f" {topic}") else name  # customer service is service
        names = [pattern.replace("{thing}", name)] if pattern else []
        names += [self._words.verdicts[side].replace("{thing}", each) for each in (name, topic) if each]
        return tuple(dict.fromkeys(self._words.better.get(each, each) for each in names))

    def _situation_line(self, concept: str) -> tuple[str, ...]:
        """It and its ancestors, as far as they say what happened."""
        line = [concept]
        while len(line) < 20 and (above := self._parent(line[-1])):
            line.append(above)
        if not self._words.general.isdisjoint(line):
            return ()
        return tuple(
            map(plain_name, takewhile(lambda each: not self._is_general(each), dropwhile(self._is_general, line)))
        )

    def _parent(self, concept: str) -> str:
        return next((edge.object for edge in self._knowledge.graph.edges_from(concept) if edge.relation == "IsA"), "")

    def _is_general(self, concept: str) -> bool:
        figure = self._knowledge.shipped.figures.get(concept)
        sources = [figure.source] if figure else self._knowledge.graph.sources_from(concept)
        files = {PurePosixPath(source).stem for source in sources if source.startswith("kb/")}
        return concept not in self._words.telling and not files.isdisjoint(self._words.general_files)


def _overlap(one: Reading, other: Reading) -> bool:
    return one.start < other.end and other.start < one.end


def _levels(counts: Counter[tuple[str, ...]], enough: int) -> dict[tuple[str, ...], str]:
    """The name that each line is counted under: the first with enough texts, or else the widest that it shares."""
    at = dict.fromkeys(counts, 0)
    for height in range(max(map(len, counts), default=0), 1, -1):
        sizes = Counter[str]()
        for line, place in at.items():
            sizes[line[place]] += counts[line]
        at |= {line: p + 1 for line, p in at.items() if len(line) - p == height and sizes[line[p]] < enough}
    members: dict[str, set[str]] = defaultdict(set)
    for line, place in at.items():
        members[line[place]].add(line[0])
    at = {line: place if len(members[line[place]]) > 1 else 0 for line, place in at.items()}
    parents = {name for line, place in at.items() for name in line[place + 1 :]}
    return {line: line[place] + OTHER * (line[place] in parents) for line, place in at.items()}


def _once_each(found: Iterable[Raised]) -> list[Raised]:
    """A complaint outweighs praise under the same name."""
    strongest: dict[str, Raised] = {}
    for each in sorted(found, key=lambda each: (each.side != "negative", -each.strength)):
        strongest.setdefault(each.name, each)
    return list(strongest.values())
