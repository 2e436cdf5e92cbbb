"""What the text says was ordered, promised or hoped for, against what it says came of it."""

from collections.abc import Iterator

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.quantities import Quantity, quantities
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import Edge, term

MOST_CLAUSES = 3
"""How many clauses after a goal may hold its outcome."""
_DELIVERING = frozenset(("gain", "give", "contain"))
_Verdict = tuple[int, Word, Word]
"""Met or missed, with the word of the goal and the word of the outcome that show it."""


def of_goals(valuer: Valuing) -> Iterator[Finding]:
    scene = valuer.scene
    frames = [each for sentence in scene.grounded.sentences for each in sorted(sentence.frames, key=lambda f: f.head.i)]
    for at, frame in enumerate(frames if len(frames) > 1 else ()):
        said = predicates.of_clause(scene, frame, attitude=True)
        if not said or term(said.edge.object) not in ("goal", "promise", "dread") or frame.modality != "fact":
            continue
        tie = valuer.tie(frame.subject) if frame.subject and term(said.edge.object) != "promise" else None
        if (
            (frame.subject and not tie and term(said.edge.object) != "promise")
            or frame.time == "future"
            or (frame.time == "present" and said.theme.pos == "v")
        ):
            continue
        later = [
            each
            for each in frames[at + 1 : at + 3 + MOST_CLAUSES]
            if not (_is_within(each, frame) or each.completes_parent)
        ]
        if frame.link == "relative" and frame.parent:  # "the blue sofa I ordered came in brown"
            later = [frame.parent] if frame.parent.subject is said.theme else []
        for outcome in later[:MOST_CLAUSES]:
            near = scene.number[outcome.head] - scene.number[frame.head] <= 1
            if near and outcome.modality == "fact" and (verdict := _compare(valuer, said, frame, outcome)):
                met, wanted, got = verdict
                sign = met * (tie.sign if tie else 1) * (-1 if term(said.edge.object) == "dread" else 1)
                link = Edge(got.plain, "Meets" if met > 0 else "Misses", wanted.plain, 1.0, THIS_TEXT)
                # What was ordered may come, and come broken.
                if met > 0 and any(scene.lean(word) < 0 for word in outcome.words if word is not got):
                    break
                words = (got, *outcome.negators, *scene.below(got, "amod", "compound"))
                premises = tuple(each for each in frames[at : at + 3] if each is frame or _is_within(each, frame))
                grounds = Grounds((said.edge, link), words, premises) + Grounds(tie.grounds.links if tie else ())
                yield Finding.of(outcome.head, sign, ["goal", "derived"], grounds, [])
                break


def _is_within(frame: Frame, outer: Frame) -> bool:
    while frame.parent and frame.completes_parent:
        if (frame := frame.parent) is outer:
            return True
    return False


def _compare(valuer: Valuing, said: predicates.Predication, goal: Frame, outcome: Frame) -> _Verdict | None:
    scene, lists = valuer.scene, valuer.scene.language.clauses
    wanted = [w for w in scene.sentence(goal.head).clause(goal) if w.i > goal.head.i and w not in said.words]
    wanted += [said.theme, *scene.below(said.theme, "amod", "compound", "nummod")] if goal.link == "relative" else []
    got = [w for w in scene.sentence(outcome.head).clause(outcome) if scene.frame(w) is not goal]
    refused = any(word.form in lists.negators or word.form == "without" for word in wanted) != goal.negated
    denied = outcome.negated or any(word.form == "without" for word in got)
    turn = (-1 if refused else 1) * (-1 if denied else 1)
    done = predicates.of_clause(scene, outcome)
    delivers = predicates.verb_of(scene, outcome) in lists.deliveries or (
        done and term(done.edge.object) in _DELIVERING
    )
    asked, came = _terms(scene, wanted), _terms(scene, [w for w in got if w.i >= outcome.head.i])
    keys, asked_keys = ({_key(scene, word) for word in words} for words in (got, asked))
    shared = [word for word in asked if _key(scene, word) in keys]
    if (delivers or shared) and (found := _amounts(valuer, goal, wanted, outcome, got)):
        return found
    added = any(word.form in lists.additions or scene.lean(word) > 0 for word in got)
    missing = [word for word in asked if word not in shared]
    extra = [word for word in came if _key(scene, word) not in asked_keys]
    same_subject = outcome.subject and (
        outcome.subject is goal.subject or outcome.subject.tag == "PRP" or _key(scene, outcome.subject) in asked_keys
    )
    for one in missing if (delivers and (same_subject or outcome.patient)) or shared else ():
        for other in extra:
            rivals = _are_alternatives(scene, one, other) or (not added and _fill_one_slot(scene, said, one, other))
            if rivals and not denied and not (refused and one.pos == "n"):
                return (1 if refused else -1), one, other
    if not (delivers or _key(scene, outcome.head) in asked_keys):
        echo = not came and outcome.head.lemma == "do" and outcome.has_subject and said.theme.pos == "v"
        return (turn, said.theme, outcome.head) if echo else None
    stand_in = next((w for w in got if w.form in lists.stand_ins and w.dep in ("dobj", "nsubjpass", "attr")), None)
    if shared and (denied or refused or not [word for word in extra if word.pos in ("a", "n")]):
        return turn, shared[-1], next(word for word in got if _key(scene, word) == _key(scene, shared[-1]))
    if denied and not extra and said.theme.pos == "n":
        return turn, said.theme, outcome.negators[0] if outcome.negators else outcome.head
    if stand_in and not extra:
        return turn, said.theme, stand_in
    return None


def _terms(scene: Scene, words: list[Word]) -> list[Word]:
    skipped, deliveries = scene.language.function_words, scene.language.clauses.deliveries
    return [w for w in words if w.pos and w.form not in skipped and not (w.pos == "v" and w.lemma in deliveries)]


def _key(scene: Scene, word: Word) -> str:
    return scene.lexicon.lemma(word.plain, "v", True) if word.pos == "v" else scene.key(word)


def _are_alternatives(scene: Scene, one: Word, other: Word) -> bool:
    """Whether to have one is not to have the other: two colours, two days, two opposites."""
    facts = scene.facts
    for kind in "avn":
        mine, theirs = (f"{word.lemma if word.pos == kind else word.plain}/{kind}" for word in (one, other))
        if facts.poles(mine).get(theirs, (1,))[0] < 0:
            return True
    choices = [{edge.object for edge in facts.choices(word.plain) + facts.choices(word.lemma)} for word in (one, other)]
    if choices[0] & choices[1]:
        return True
    if one.pos != "n" or other.pos != "n" or "nsubj" in (one.dep, other.dep) or scene.frame(other).head.lemma == "be":
        return False
    near = [
        {k for name in scene.names(w)[:1] for k, way in facts.kinds(name).items() if len(way) <= 2}
        for w in (one, other)
    ]
    related = any(name in near[1 - at] for at, word in enumerate((one, other)) for name in scene.names(word))
    return not related and bool(near[0] & near[1])


def _fill_one_slot(scene: Scene, said: predicates.Predication, one: Word, other: Word) -> bool:
    """Whether the grammar sets one in the other's place: "a blue sofa" and "a brown one", "to Rome" and "to Leeds"."""
    heads = [scene.sentence(word).words[word.head] for word in (one, other)]
    if one.dep in ("amod", "compound") and other.dep in ("amod", "compound") and one.pos == other.pos:
        return heads[1].form == "one" or scene.key(heads[0]) == scene.key(heads[1])
    if one.dep == other.dep == "pobj" and one is not said.theme:
        return heads[0].form == heads[1].form and one.tag == other.tag == "NNP"
    outcome = scene.frame(other)
    handed = outcome.head.lemma in scene.language.clauses.handings and other is outcome.patient and other.pos == "n"
    for_us = not outcome.actor or scene.is_writer(outcome.actor) == (outcome.head.lemma in ("get", "receive"))
    same = any(scene.is_a(a, name) is not None for a, b in ((one, other), (other, one)) for name in scene.names(b))
    qualified = any(scene.key(word) == scene.key(one) for word in scene.sentence(other).clause(outcome))
    return handed and for_us and one is said.theme and one.pos == "n" and not same and not qualified


def _amounts(valuer: Valuing, goal: Frame, wanted: list[Word], outcome: Frame, got: list[Word]) -> _Verdict | None:
    scene = valuer.scene

    def among(words: list[Word], frame: Frame) -> list[Quantity]:
        return [each for each in quantities(scene.sentence(frame.head), scene.language.units) if each.words[0] in words]

    pairs = ((a, b) for a in among(wanted, goal) for b in among(got, outcome))
    for asked, came in (each for each in pairs if each[0].dimension == each[1].dimension or not each[1].dimension):
        value = came.value
        if asked.dimension and not came.dimension:  # "promised three days and took ten"
            unit = scene.language.units.convert(1, asked.words[-1].lemma)
            value *= unit[0] if unit else 1
        if value == asked.value:
            return 1, asked.words[0], came.words[0]
        more = 1 if value > asked.value else -1
        return more * _more_is_better(valuer, asked, wanted + got, outcome) or -1, asked.words[0], came.words[0]
    return None


def _more_is_better(valuer: Valuing, asked: Quantity, words: list[Word], outcome: Frame) -> int:
    """0 where only the amount asked for will do."""
    scene, units = valuer.scene, valuer.scene.language.units
    if predicates.verb_of(scene, outcome) in units.lasting:
        return 1
    worths = (valuer.worth(word) for word in words if word.pos == "n" and word not in asked.words)
    if sign := next((worth.sign for worth in worths if worth and worth.kind in ("good", "bad", "costly")), 0):
        return sign
    received = (said := predicates.of_clause(scene, outcome, measures=True)) and term(said.edge.object) in _DELIVERING
    paid = outcome.head.lemma == "pay" and (outcome.passive or (outcome.actor and not scene.is_writer(outcome.actor)))
    if asked.dimension in ("duration", "money"):
        return 1 if received or paid else -1
    return 0 if any(word.lemma in units.labels for word in words) else 1
