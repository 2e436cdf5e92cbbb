"""A piece of evidence while the rules are at work on it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from whyfeel.analysis.compose.features import OF_AFFECT, affect_features
from whyfeel.analysis.ground.grounder import Mention
from whyfeel.core.affect import Affect
from whyfeel.core.proof import Step, replay

_OF_AFFECT = frozenset(OF_AFFECT)


@dataclass(slots=True, eq=False)
class Piece:
    mention: Mention
    affect: Affect
    features: set[str]
    steps: list[Step] = field(default_factory=list)
    of_sentence: bool = False
    """Its sentence as a whole evoked it, as a question does curiosity. The mention's one word only gives it a place."""

    @property
    def sign(self) -> int:
        return ("positive" in self.features) - ("negative" in self.features)

    def without(self, rules: Collection[str]) -> Affect:
        """Its affect, had these rules not touched it."""
        if not self.steps or not any(step.rule in rules for step in self.steps):
            return self.affect
        return replay(self.mention.affect, self.steps, rules)

    def take(self, step: Step) -> None:
        self.steps.append(step)
        self.affect = step.effect.apply(self.affect)
        self.features -= _OF_AFFECT
        self.features |= affect_features(self.affect)
