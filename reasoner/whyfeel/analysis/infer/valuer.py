"""Value for the writer = effect on the thing × worth of the thing to its holder × the writer's tie to the holder.

The three call each other, since a thing's worth may lie in what it does ("the drug that blocks what feeds a tumour"),
and a tie in what somebody did ("the man who mugged me").
"""

from collections.abc import Callable, Iterator

from whyfeel.analysis.infer import changes, expectations, ties, tools, worths
from whyfeel.analysis.infer.findings import Finding
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.infer.standing import LONGEST_CHAIN, Standing, Valuing
from whyfeel.analysis.parse.sentence import Frame, Word

Ways = Callable[[Valuing, Word], Iterator[Standing | None]]


class Valuer:
    """For one text."""

    def __init__(self, scene: Scene, rules: InferenceRules) -> None:
        self.scene, self.rules = scene, rules
        self._known: dict[tuple[Ways, Word], Standing | None] = {}
        self._depth = 0

    def change(self, said: Predication | None) -> Finding | None:
        if not said or self._depth >= LONGEST_CHAIN:
            return None
        self._depth += 1
        found = changes.of_predication(self, said)
        self._depth -= 1
        return found

    def worth(self, word: Word) -> Standing | None:
        return self._first(worths.ways_to_worth, word)

    def tie(self, word: Word) -> Standing | None:
        return self._first(ties.ways_to_tie, word)

    def expected(self, frame: Frame) -> Finding | None:
        """What a clause meets or misses, for effects such as "stopped working"."""
        properties = (expectations.of_property(self.scene, each) for each in frame.complements)
        found = expectations.of_purpose(self.scene, frame) or next(filter(None, properties), None)
        return found or (tools.at_work(self, frame) if frame.head.dep == "xcomp" else None)

    def _first(self, ways: Ways, word: Word) -> Standing | None:
        """The first way that gives an answer. A word that is being worked out has none, which ends any circle."""
        if (ways, word) not in self._known and self._depth < LONGEST_CHAIN:
            self._known[ways, word] = None
            self._depth += 1
            found = next(filter(None, ways(self, word)), None)
            self._depth -= 1
            self._known[ways, word] = found if found and found.sign else None
        return self._known.get((ways, word))
