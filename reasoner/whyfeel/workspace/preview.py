"""What an entry would change, worked out without writing it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, islice
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import Affect
from whyfeel.core.differences import Differences
from whyfeel.workspace.changes import Change, SetFigure, concepts_of, fact_of
from whyfeel.workspace.fold import in_force
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.state import State

NOTICEABLE = 0.01
BATCH = 128


class Shift(NamedTuple):
    concept: str
    before: Affect | None
    """None for a concept that is new."""
    after: Affect | None
    """None for one that goes."""


@dataclass(frozen=True)
class Preview:
    entry: Entry
    changes: Sequence[Change]
    """Of the entry; for an undo, of the one that it takes away or brings back."""
    before: State = field(repr=False)
    after: State = field(repr=False)
    """`Collections.preview` takes this, to try it on a saved collection."""
    live: Live = field(repr=False)
    again: Callable[[], "Preview"] = field(repr=False)
    """The same proposal, against the workspace as it is by then."""

    @cached_property
    def concepts(self) -> list[Shift]:
        """Those that come, go or feel differently: first those that the changes name, then by how far they move."""
        old, new = (state.knowledge(self.live.shipped, self._domain) for state in (self.before, self.after))
        # Above the layer that the two sides share, concepts may be numbered differently, so those go by name.
        shared = next((each for each in (old, old.below) if each and each in (new, new.below)), old.shipped)
        size = len(shared.graph.names)
        rows = np.flatnonzero((old.table[:size] != new.table[:size]).any(axis=1))
        added = dict.fromkeys([*old.graph.names[size:], *new.graph.names[size:]])
        places = [np.array([each.graph.index.get(name, -1) for name in added], int) for each in (old, new)]
        moved = (old.table[places[0]] != new.table[places[1]]).any(axis=1) | (np.minimum(*places) < 0)
        named = {name: None for change in self.changes for name in concepts_of(change)}
        others = [*(old.graph.names[row] for row in rows), *(name for name, m in zip(added, moved, strict=True) if m)]
        shifts = (
            Shift(name, *(side.affect(name) if side.has(name) else None for side in (old, new)))
            for name in dict.fromkeys([*named, *others])
        )
        found = (shift for shift in shifts if _distance(shift) >= NOTICEABLE)
        return sorted(found, key=lambda shift: (shift.concept not in named, -_distance(shift), shift.concept))

    @cached_property
    def held_by(self) -> list[Entry]:
        """For an undo: the entries that say the same thing and outrank the one undone, so that some of it stays."""
        origin = self.before.origin(self.entry)
        if not self.entry.undoes or not origin.stands or origin.kind not in ("edit", "import"):
            return []
        ranked = in_force(self.before.standing, origin.domain)
        later = list(dropwhile(lambda each: each[0].id != origin.id, ranked))
        edits = [each for each in later if each[0].kind == "edit" and each[0].id != origin.id]
        undone = {fact_of(change): change for change in self.changes} if edits else {}
        return [entry for entry, changes in edits if any(_overlap(undone.get(fact_of(x)), x) for x in changes)]

    @cached_property
    def pipelines(self) -> list[Pipeline]:
        """Before and after."""
        return [self.live.pipeline_for(state, self._domain) for state in (self.before, self.after)]

    def results(self, texts: Iterable[str]) -> Differences:
        """Which of these texts would be read differently."""
        if isinstance(texts, str):
            raise TypeError("results takes a list of texts, not one text")
        old, new = self.pipelines
        differences, stream = Differences(), iter(texts)
        while batch := list(islice(stream, BATCH)):
            for pair in zip(old.analyze(batch, proofs=False), new.analyze(batch, proofs=False), strict=True):
                differences.note(*pair)
        return differences

    @property
    def _domain(self) -> str:
        return self.after.origin(self.entry).domain or self.live.domain


def _overlap(earlier: Change | None, later: Change) -> bool:
    if isinstance(earlier, SetFigure) and isinstance(later, SetFigure):
        return earlier.whole or later.whole or not earlier.affect.keys().isdisjoint(later.affect)
    return earlier is not None


def _distance(shift: Shift) -> float:
    _, before, after = shift
    if before is None or after is None:
        return float(before != after)
    return max((abs(before.get(channel, 0) - after.get(channel, 0)) for channel in before | after), default=0)
