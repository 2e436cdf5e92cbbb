"""A goal's words beside those of a clause that may tell its outcome."""

from typing import NamedTuple

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import Edge, term

Verdict = tuple[int, Word, Word]
"""Met or missed, with the word of the goal and the word of the outcome that show it."""
_DELIVERING = frozenset(("gain", "give", "contain"))


class Goal(NamedTuple):
    edge: Edge
    frame: Frame
    theme: Word
    words: list[Word]
    """Those that say what is wanted."""

    @property
    def kind(self) -> str:
        return term(self.edge.object)


class Outcome(NamedTuple):
    frame: Frame
    words: list[Word]
    negators: list[Word]
    adjacent: bool
    """Whether it is the very next clause."""


class Pair:
    def __init__(self, scene: Scene, goal: Goal, outcome: Outcome) -> None:
        self.scene, self.goal, self.outcome = scene, goal, outcome
        lists, frame = scene.language.clauses, outcome.frame
        self.verb = predicates.verb_of(scene, frame)
        self.refused = any(word.form in lists.negators | lists.lacks for word in goal.words) != goal.frame.negated
        self.denied = bool(outcome.negators)
        self.turn = -1 if self.refused != self.denied else 1
        """Whether the goal is met, if both speak of the same thing."""
        self.found = {self.key(word): word for word in outcome.words}
        asked, keys = self._terms(goal.words), {self.key(word) for word in goal.words}
        self.shared = [word for word in asked if self.key(word) in self.found]
        self.missing = [word for word in asked if word not in self.shared]
        measured = {word for each in scene.quantities(scene.sentence(frame.head)) for word in each.words}
        said = (word for word in self._terms(outcome.words) if word not in measured)
        self.extra = [
            word for word in said if self.key(word) not in keys and word.lemma not in scene.language.units.numbers
        ]
        self.repeats = self.verb != "be" and self.key(frame.head) in keys
        done = predicates.of_clause(scene, frame, measures=True)
        self.received = bool(done and term(done.edge.object) in _DELIVERING)
        self.delivers = self.received or self.repeats or self.verb in lists.deliveries | lists.handings
        bearers = filter(None, (frame.patient, frame.recipient))
        self.for_writer = any(map(scene.is_writer, bearers)) and self.verb not in lists.reports
        self.pleased = any(
            scene.lean(word) > 0
            for word in self.extra
            if word.pos in ("a", "r") or (word is frame.head and not self.delivers)
        )
        self.added = any(word.form in lists.additions for word in outcome.words)

    @property
    def bears_on_it(self) -> bool:
        return bool(self.delivers or self.shared or self.for_writer or self.same_subject)

    @property
    def same_subject(self) -> bool:
        """Whether both speak of one thing: "a fuse should be dry, and mine is wet"."""
        one, other = self.goal.frame.subject, self.outcome.frame.subject
        if not one or not other or (self.scene.is_somebody(one) and self.goal.kind != "standard"):
            return False
        return other.form in self.scene.language.clauses.stand_ins or self.key(one) == self.key(other)

    @property
    def same_seeker(self) -> bool:
        """Whether the outcome is told of whoever had the goal."""
        scene, one, other = self.scene, self.goal.frame.subject, self.outcome.frame.subject
        if not one or not other:
            return False
        if scene.is_writer(other):
            return True
        return (
            scene.referent(other) is scene.referent(one)
            or other.form == one.form
            or (other.tag == "PRP" and one.pos == "n" and other.form != "they")
        )

    @property
    def is_anothers(self) -> bool:
        """In "I ordered fish and my wife had the lamb", the lamb is not what came of the order."""
        scene, one, other = self.scene, self.goal.frame.subject, self.outcome.frame.subject
        if not one or not other or self.verb not in scene.language.clauses.takings or not scene.is_somebody(one):
            return False
        differ = scene.is_writer(one) != scene.is_writer(other) and other.form not in scene.language.clauses.stand_ins
        companion = scene.is_somebody(other) or (other.pos == "n" and scene.sentence(other).owner(other) is not None)
        return (differ or other.pos == "n") and companion and not self.shared

    def key(self, word: Word) -> str:
        if word.pos == "v":
            return self.scene.lexicon.lemma(word.plain, "v", True).removesuffix("e")
        return self.scene.key(word)

    def echo(self, word: Word) -> Word:
        return self.found[self.key(word)]

    def _terms(self, words: list[Word]) -> list[Word]:
        language, lists = self.scene.language, self.scene.language.clauses
        cue = self.goal.frame.head if self.goal.theme is not self.goal.frame.head else None
        return [
            word
            for word in words
            if (word.pos or word.tag == "UH")
            and (word.form not in language.function_words or self.scene.facts.choices(word.form))
            and word.form not in lists.stand_ins
            and word is not cue
            and not (word.pos == "v" and word.lemma in lists.deliveries)
        ]
