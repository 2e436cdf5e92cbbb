"""A goal's words beside those of a clause that may tell its outcome."""

from typing import NamedTuple

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Links
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import Edge, term

Verdict = tuple[int, Word, Word]
"""Met or missed, with the word of the goal and the word of the outcome that show it."""
LONGEST_PAIR = 24
"""Words."""
_DELIVERING = frozenset(("gain", "give", "contain"))
_MENDING = frozenset(("mend", "return", "favour"))


class Goal(NamedTuple):
    edge: Edge
    frame: Frame
    theme: Word
    words: list[Word]
    """Those that say what is wanted."""

    @property
    def kind(self) -> str:
        return term(self.edge.object)

    @property
    def is_an_errand(self) -> bool:
        return self.theme.dep == "advcl" and self.edge.source == THIS_TEXT

    @property
    def is_past(self) -> bool:
        """ "I'd hoped" and "having asked" are."""
        return self.frame.time == "past" or self.frame.head.tag == "VBN"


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
        refusals = [word for word in goal.words if word.form in lists.negators | lists.lacks and word.dep != "intj"]
        said = [word for word in goal.words if word.kind != "mark"]
        rid = (
            said[-1].form in lists.riddances
            and len(said) > 1
            and said[-2].pos == "n"
            and not any(word.tag == "TO" for word in said)
        )
        self.refused = bool(refusals) or goal.frame.negated or rid
        self.links: Links = ()
        """The facts of the graph on which the verdict rests."""
        self.denied = bool(outcome.negators)
        self.turn = -1 if self.refused != self.denied else 1
        """Whether the goal is met, if both speak of the same thing."""
        self.found = {self.key(word): word for word in outcome.words}
        asked, keys = self._terms(goal.words), {self.key(word) for word in goal.words}
        self.shared = [word for word in asked if self.key(word) in self.found]
        self.missing = [word for word in asked if word not in self.shared]
        measured = {word for each in scene.quantities(scene.sentence(frame.head)) for word in each.words}
        self.has_figure = any(word in measured and word.form != "one" for word in outcome.words)
        figures = {word for word in outcome.words if word in measured or word.lemma in scene.language.units.numbers}
        figures -= {word for word in figures if word.dep == "pobj" and scene.facts.choices(word.form)}  # "at noon"
        self.extra = [word for word in self._terms(outcome.words) if self.key(word) not in keys and word not in figures]
        self.repeats = self.verb != "be" and self.key(frame.head) in keys
        done = predicates.of_clause(scene, frame, measures=True)
        self.received = bool(done and term(done.edge.object) in _DELIVERING)
        self.delivers = self.received or self.repeats or self.verb in lists.deliveries | lists.handings
        self.delivers |= self.verb in lists.choosings
        bearers = filter(None, (frame.patient, frame.recipient))
        self.for_writer = any(map(scene.is_writer, bearers)) and self.verb not in lists.reports
        self.pleased = any(
            scene.lean(word) > 0
            for word in self.extra
            if word.pos in ("a", "r") or (word is frame.head and not self.delivers)
        )
        self.pleased |= bool(
            done
            and term(done.edge.object) in _MENDING
            and not self.denied
            and self.verb not in lists.deliveries | lists.handings
        )
        self.added = any(word.form in lists.additions for word in outcome.words)

    @property
    def names_writer(self) -> bool:
        return any(self.scene.is_writer(word) for word in self.goal.words[:1])

    @property
    def is_brief(self) -> bool:
        """Whether the two say little else. Among many words, one that differs or recurs shows nothing."""
        sentences = {self.scene.sentence(each.frame.head) for each in (self.goal, self.outcome)}
        return sum(word.kind != "mark" for each in sentences for word in each.words) <= LONGEST_PAIR

    @property
    def bears_on_it(self) -> bool:
        return bool(self.delivers or self.shared or self.for_writer or self.same_subject)

    @property
    def goes_on_from_it(self) -> bool:
        """Whether anything ties the outcome to the goal. "The clock struck nine" may follow any hope."""
        scene, frame = self.scene, self.outcome.frame
        joined = scene.sentence(frame.head) is scene.sentence(self.goal.frame.head)
        refers = any(word.tag in ("PRP", "PRP$", "EX") for word in self.outcome.words)
        return joined or refers or self.bears_on_it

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
        if not one or not other or not scene.is_somebody(one) or self.taken_by_another:
            return False
        if (frame := self.outcome.frame).time == "future" or (self.verb == "win" and not frame.patient):
            return False  # "he will have it tomorrow", "the visitors won"
        if self.goal.kind in ("promise", "claim") and scene.is_writer(other):
            return False  # it was made to the writer
        if self.verb not in scene.language.clauses.takings:
            theirs = self.goal.kind == "goal" and not scene.is_writer(one) and not self.names_writer
            return theirs and scene.is_writer(other)
        differ = scene.is_writer(one) != scene.is_writer(other) and other.form not in scene.language.clauses.stand_ins
        companion = scene.is_somebody(other) or (other.pos == "n" and scene.sentence(other).owner(other) is not None)
        return (differ or other.pos == "n") and companion and not self.shared

    @property
    def is_an_aside(self) -> bool:
        """ "I want this one, but I am curious" says how the writer is, which was not the goal."""
        scene, frame, theme = self.scene, self.outcome.frame, self.goal.theme
        if self.verb != "be" or frame.time != "present" or not frame.subject or self.shared:
            return False
        doer = scene.frame(theme).subject if theme.pos == "v" else None
        others = (doer and not scene.is_writer(doer)) or not (doer or self.goal.is_past or theme.pos == "v")
        bidden = self.goal.frame.head.lemma in scene.language.clauses.reports and scene.is_somebody(theme)
        return scene.is_writer(frame.subject) and bool(others or bidden)

    @property
    def taken_by_another(self) -> bool:
        """ "I was after the last seat, and a student got it"."""
        scene, frame, lists = self.scene, self.outcome.frame, self.scene.language.clauses
        sought, seeker = scene.frame(self.goal.theme), self.goal.frame.subject
        if self.repeats and sought.passive and sought.subject is seeker and frame.patient and not self.denied:
            new = frame.patient.pos == "n" and self.key(frame.patient) not in map(self.key, self.goal.words)
            return new and scene.is_somebody(frame.patient)  # "I hoped to be picked"
        if self.verb == "go" and frame.subject and frame.subject.form == "it" and not self.denied:  # "it went to Ann"
            asked = {self.key(word) for word in self.goal.words}
            takers = (noun for each, noun in frame.places if each.form == "to" and self.key(noun) not in asked)
            return any(scene.is_somebody(noun) and not scene.is_writer(noun) for noun in takers)
        mine = sought.patient and sought.patient.tag == "PRP" and scene.is_writer(sought.patient)
        if self.repeats and mine and frame.patient and not self.denied:  # "I hoped they would pick me"
            return scene.is_somebody(frame.patient) and not scene.is_writer(frame.patient)
        if not frame.actor or not frame.patient or self.verb not in lists.seizures or self.denied:
            return False
        same = frame.patient.form == "it" or (self.shared and not self.missing and self.verb != "have")
        other = frame.actor.pos == "n" and scene.is_somebody(frame.actor) and not self.same_seeker
        return bool(same and other and self.key(frame.actor) not in map(self.key, self.goal.words))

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
