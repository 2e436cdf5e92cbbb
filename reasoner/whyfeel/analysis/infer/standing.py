"""A thing's worth, or the writer's tie to somebody, and the three questions that inference asks of them."""

from typing import NamedTuple, Protocol

from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.parse.sentence import Frame, Word

SIGNS = {
    **dict.fromkeys(("good", "useful", "belonging", "assumed", "writer", "dear", "ally"), 1),
    **dict.fromkeys(("bad", "dangerous", "costly", "opponent", "wrongdoer"), -1),
}
LONGEST_CHAIN = 40
"""Steps. Only a text that is built to be deep comes near it."""


class Standing(NamedTuple):
    kind: str
    grounds: Grounds
    derived: bool = False
    """Whether it was worked out, so that the word alone does not show it."""

    @classmethod
    def signed(cls, sign: float, grounds: Grounds) -> "Standing":
        return cls("good" if sign > 0 else "bad", grounds, True)

    @classmethod
    def of(cls, found: Finding) -> "Standing":
        """The worth of what brings this about. What keeps up an everyday thing is as much taken for granted."""
        everyday = found.sign > 0 and found.tags.isdisjoint(("good", "bad", "person", "costly"))
        return cls("useful", found.grounds) if everyday else cls.signed(found.sign, found.grounds)

    @property
    def sign(self) -> int:
        return SIGNS.get(self.kind, 0)

    def by(self, grounds: Grounds, sign: int = 1) -> "Standing":
        """The worth of something that has this effect on this thing."""
        kind = self.kind if sign > 0 else "bad" if self.sign > 0 else "good"
        return Standing(kind, grounds + self.grounds, True)


class Valuing(Protocol):
    """Each question may lead to the others, so they meet here. `valuer.Valuer` answers them."""

    scene: Scene
    rules: InferenceRules

    def change(self, said: Predication | None) -> Finding | None: ...
    def worth(self, word: Word) -> Standing | None: ...
    def tie(self, word: Word) -> Standing | None: ...
    def expected(self, frame: Frame) -> Finding | None: ...
