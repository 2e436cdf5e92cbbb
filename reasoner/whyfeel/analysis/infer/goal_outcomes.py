"""Whether a clause gives what a goal asked for, or something else in its place."""

from itertools import product
from typing import NamedTuple

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.quantities import Quantity, quantities
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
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


class _Pair:
    """A goal's words beside an outcome's."""

    def __init__(self, scene: Scene, goal: Goal, outcome: Frame) -> None:
        lists = scene.language.clauses
        self.got = [
            word for word in scene.sentence(outcome.head).clause(outcome) if scene.frame(word) is not goal.frame
        ]
        self.refused = any(w.form in lists.negators or w.form == "without" for w in goal.words) != goal.frame.negated
        self.denied = outcome.negated or any(word.form == "without" for word in self.got)
        self.turn = (-1 if self.refused else 1) * (-1 if self.denied else 1)
        self.found = {_key(scene, word): word for word in self.got}
        asked, keys = _terms(scene, goal.words), {_key(scene, word) for word in goal.words}
        self.shared = [word for word in asked if _key(scene, word) in self.found]
        self.missing = [word for word in asked if word not in self.shared]
        self.extra = [w for w in _terms(scene, self.got) if w.i >= outcome.head.i and _key(scene, w) not in keys]
        done = predicates.of_clause(scene, outcome, measures=True)
        self.repeats = outcome.head.lemma != "be" and _key(scene, outcome.head) in keys
        self.received = bool(done and term(done.edge.object) in _DELIVERING)
        self.delivers = self.received or self.repeats or predicates.verb_of(scene, outcome) in lists.deliveries
        bearers = filter(None, (outcome.patient, outcome.recipient))
        self.for_writer = any(map(scene.is_writer, bearers)) and outcome.head.lemma not in lists.reports


def compare(valuer: Valuing, goal: Goal, outcome: Frame) -> Verdict | None:
    scene = valuer.scene
    pair = _Pair(scene, goal, outcome)
    bears_on_it = pair.delivers or pair.shared or pair.for_writer
    found = (
        (bears_on_it and _by_amount(valuer, goal, outcome, pair))
        or _by_effect(valuer, goal, outcome)
        or _by_alternative(scene, goal, outcome, pair, bool(bears_on_it))
    )
    if found or not pair.delivers or outcome.link not in ("main", "joined", "loose"):
        echo = not pair.extra and outcome.head.lemma == "do" and outcome.has_subject and goal.theme.pos == "v"
        return found or ((pair.turn, goal.theme, outcome.head) if echo else None)
    nouns = [word for word in pair.extra if word.pos in ("a", "n") and word not in outcome.negators]
    if pair.shared and (pair.denied or pair.refused or not nouns):
        return pair.turn, pair.shared[-1], pair.found[_key(scene, pair.shared[-1])]
    stand_ins = scene.language.clauses.stand_ins
    shown = [w for w in pair.got if w.form in stand_ins and w.dep in ("dobj", "nsubjpass", "attr")]
    if pair.denied and (goal.theme.pos == "n" or pair.repeats):
        shown = outcome.negators or [outcome.head]
    return (pair.turn, goal.theme, shown[0]) if shown and not nouns else None


def _terms(scene: Scene, words: list[Word]) -> list[Word]:
    skipped, deliveries = scene.language.function_words, scene.language.clauses.deliveries
    return [w for w in words if w.pos and w.form not in skipped and not (w.pos == "v" and w.lemma in deliveries)]


def _key(scene: Scene, word: Word) -> str:
    return scene.lexicon.lemma(word.plain, "v", True).removesuffix("e") if word.pos == "v" else scene.key(word)


def _by_effect(valuer: Valuing, goal: Goal, outcome: Frame) -> Verdict | None:
    """ "We asked them to lower it and they raised it"."""
    scene, effects = valuer.scene, valuer.rules.effects
    wanted = predicates.of_clause(scene, scene.frame(goal.theme)) if goal.theme.pos == "v" else None
    done = predicates.of_clause(scene, outcome) if wanted else None
    if not wanted or not done or scene.key(scene.referent(wanted.theme)) != scene.key(scene.referent(done.theme)):
        return None
    ways = [
        effects[name].way * (-1) ** len(each.negators)
        for each in (wanted, done)
        if (name := term(each.edge.object)) in effects
    ]
    return (ways[0] * ways[1], wanted.head, done.head) if len(ways) == 2 else None


def _by_alternative(scene: Scene, goal: Goal, outcome: Frame, pair: _Pair, bears_on_it: bool) -> Verdict | None:
    if pair.denied or not (bears_on_it or outcome.parent is goal.frame):
        return None
    added = any(word.form in scene.language.clauses.additions or scene.lean(word) > 0 for word in pair.got)
    for one, other in product(pair.missing, pair.extra):
        loosely = bears_on_it and outcome.parent is goal.frame and not added and not pair.refused
        if _exclude_each_other(scene, one, other):
            return (1 if pair.refused else -1), one, other
        if loosely and (_are_sisters(scene, one, other) or _fill_one_slot(scene, goal, one, other)):
            return -1, one, other
    return None


def _exclude_each_other(scene: Scene, one: Word, other: Word) -> bool:
    """Two opposites, two colours, two days."""
    for kind in "avn":
        mine, theirs = (f"{word.lemma if word.pos == kind else word.plain}/{kind}" for word in (one, other))
        if scene.facts.poles(mine).get(theirs, (1,))[0] < 0:
            return True
    sets = [
        {e.object for e in scene.facts.choices(word.plain) + scene.facts.choices(word.lemma)} for word in (one, other)
    ]
    return bool(sets[0] & sets[1])


def _are_kin(scene: Scene, one: Word, other: Word) -> bool:
    """Whether one is a kind of the other."""
    return any(scene.is_a(a, name) is not None for a, b in ((one, other), (other, one)) for name in scene.names(b))


def _are_sisters(scene: Scene, one: Word, other: Word) -> bool:
    if one.pos != "n" or other.pos != "n" or "nsubj" in (one.dep, other.dep) or scene.frame(other).head.lemma == "be":
        return False
    if one.kind == other.kind == "name" or (one.tag == other.tag == "NNP" and one.dep == other.dep):
        return True
    near = [
        {kind for name in scene.names(word)[:1] for kind, way in scene.facts.kinds(name).items() if len(way) <= 2}
        for word in (one, other)
    ]
    concrete = scene.is_a(other, "physical entity/n") is not None
    return concrete and bool(near[0] & near[1]) and not _are_kin(scene, one, other)


def _fill_one_slot(scene: Scene, goal: Goal, one: Word, other: Word) -> bool:
    """Whether the grammar sets one in the other's place: "a blue sofa" and "a brown one"."""
    heads = [scene.sentence(word).words[word.head] for word in (one, other)]
    if one.dep in ("amod", "compound") and other.dep in ("amod", "compound") and one.pos == other.pos:
        return heads[1].form == "one" or scene.key(heads[0]) == scene.key(heads[1])
    outcome = scene.frame(other)
    handed = outcome.head.lemma in scene.language.clauses.handings and other is outcome.patient and other.pos == "n"
    takes = outcome.head.lemma in scene.language.clauses.takings
    for_us = not outcome.actor or (outcome.actor is goal.frame.subject or scene.is_writer(outcome.actor)) == takes
    named = any(scene.key(word) == scene.key(one) for word in scene.sentence(other).clause(outcome))
    return (
        handed
        and for_us
        and one is goal.theme
        and one.pos == "n"
        and not named
        and scene.is_a(other, "physical entity/n") is not None
        and not _are_kin(scene, one, other)
    )


def _by_amount(valuer: Valuing, goal: Goal, outcome: Frame, pair: _Pair) -> Verdict | None:
    scene, units = valuer.scene, valuer.scene.language.units
    sides = (
        [each for each in quantities(scene.sentence(frame.head), units) if each.words[0] in words]
        for frame, words in ((goal.frame, goal.words), (outcome, pair.got))
    )
    for asked, came in product(*sides):
        if came.dimension not in (asked.dimension, ""):
            continue
        unit = units.convert(1, asked.words[-1].lemma) if not came.dimension else None  # "three days, and took ten"
        value = came.value * (unit[0] if unit else 1)
        more = (value > asked.value) - (value < asked.value)
        met = (more * _more_is_better(valuer, goal, asked, outcome, pair) or -1) if more else 1
        return met, asked.words[0], came.words[0]
    return None


def _more_is_better(valuer: Valuing, goal: Goal, asked: Quantity, outcome: Frame, pair: _Pair) -> int:
    """0 where only the amount asked for will do."""
    scene, units, words = valuer.scene, valuer.scene.language.units, goal.words + pair.got
    verb = predicates.verb_of(scene, outcome)
    if term(goal.edge.object) == "ceiling" or any(w.form == "by" and w.i == asked.words[0].i - 1 for w in goal.words):
        return -1
    if verb in units.lasting:
        return 1
    worths = (valuer.worth(word) for word in words if word.pos == "n" and word not in asked.words)
    if sign := next((worth.sign for worth in worths if worth and worth.kind in ("good", "bad", "costly")), 0):
        return sign
    paid = verb == "pay" and (outcome.passive or bool(outcome.actor and not scene.is_writer(outcome.actor)))
    if asked.dimension in ("duration", "money") or verb in units.paying:
        return 1 if pair.received or paid else -1
    return 0 if any(word.lemma in units.labels for word in words) else 1
