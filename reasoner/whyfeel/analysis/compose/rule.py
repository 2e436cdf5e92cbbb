"""A rule as the interpreter sees it."""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from whyfeel.core.affect import Effect
from whyfeel.core.proof import Step


class Test(NamedTuple):
    """Features that must all be there, and features that must not."""

    required: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()

    def passes(self, features: AbstractSet[str]) -> bool:
        return self.required <= features and self.barred.isdisjoint(features)


class Example(NamedTuple):
    text: str
    line: int
    polarity: tuple[str, ...] = ()
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    above: str = ""
    below: str = ""
    compare: str = ""
    """The emotion whose degree `above` and `below` compare, in place of the polarity."""

    @property
    def texts(self) -> list[str]:
        return [self.text, self.above, self.below]


@dataclass(frozen=True)
class Rule:
    id: str
    why: str
    file: str
    line: int
    cues: tuple[str, ...]
    unless: tuple[str, ...]
    role: frozenset[str]
    position: str
    followed_by: frozenset[str]
    clause: Test | None
    sentence: Test
    reach: str
    first_only: bool
    target: Test
    beside: Test | None
    within: str
    missing: Test | None
    effects: Mapping[int, Effect]
    """By the sign of the target's polarity: 1, -1 or 0."""
    mark: frozenset[str]
    cue_is: str
    """`silent`, `target` or empty: what becomes of evidence in the cue's own words."""
    evoke: str
    fixed: bool
    examples: tuple[Example, ...]
    counterexamples: tuple[Example, ...]

    def step(self, cue: str, sign: int) -> Step:
        """What it does to a target of this sign."""
        return Step(self.id, cue, self.effects[sign]) if cue else self._uncued[sign]

    @cached_property
    def _uncued(self) -> dict[int, Step]:
        """Most steps have no cue, and are the same for every piece."""
        return {sign: Step(self.id, "", effect) for sign, effect in self.effects.items()}
