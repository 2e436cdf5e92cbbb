"""Whether a clause gives what a goal asked for, or something else in its place."""

from itertools import product

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.goal_amounts import by_amount, by_order
from whyfeel.analysis.infer.goal_pairs import Pair, Verdict
from whyfeel.analysis.infer.goal_states import by_need, by_state
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import SUBJECTS, Word
from whyfeel.core.facts import term

LONGEST_CLAUSE = 11
"""Words. In a longer clause, one word that differs or recurs says too little."""
_MODIFIERS = ("amod", "compound", "poss")


def compare(valuer: Valuing, pair: Pair) -> Verdict | None:
    """What is only said, or usual, is held against figures and plain opposites. What is sought is held against all."""
    kind, subject = pair.goal.kind, pair.outcome.frame.subject
    if pair.is_anothers or (kind == "claim" and pair.verb in pair.scene.language.clauses.reports):
        return None
    if len(pair.outcome.words) > 2 * LONGEST_CLAUSE or (pair.is_an_aside and pair.pleased):
        return None
    if kind != "liking" and (found := by_order(pair) or by_amount(valuer, pair)):
        return found
    ahead = not pair.denied and any(word.form in pair.scene.language.clauses.futures for word in pair.outcome.words)
    if ahead or max(len(pair.goal.words), len(pair.outcome.words)) > LONGEST_CLAUSE:
        return None
    if kind in ("deadline", "custom") or (kind == "standard" and not pair.same_subject):
        return None
    if kind == "claim":
        about_it = subject and subject.form in pair.scene.language.clauses.stand_ins and pair.outcome.adjacent
        if about_it:
            return _by_alternative(pair) or _by_ellipsis(pair) or _by_description(pair)
        return (_by_alternative(pair) or _by_description(pair)) if pair.is_brief and pair.verb == "be" else None
    if kind == "liking":
        found = by_need(pair) or by_state(pair) or (_by_alternative(pair) if pair.delivers else None)
        return found or (_by_description(pair) if pair.is_brief and subject not in pair.extra else None)
    if pair.is_an_aside or (
        pair.goal.frame.head.lemma in pair.scene.language.clauses.intentions and not pair.goal.is_past
    ):
        return by_state(pair) if pair.goal.is_past else None
    if not pair.is_brief:
        return _by_alternative(pair) or _by_answer(pair)
    if not pair.goes_on_from_it:
        return by_need(pair) or by_state(pair) or _by_alternative(pair)
    if found := _by_answer(pair):
        return found
    if pair.taken_by_another:
        return -1, pair.goal.theme, pair.outcome.frame.head
    if found := _by_effect(valuer, pair) or _by_alternative(pair) or by_state(pair) or _by_ellipsis(pair):
        return found
    if kind == "standard" and not pair.outcome.adjacent:
        return None
    if pair.goal.theme.form in pair.scene.language.clauses.unspecified:
        return _by_denial(pair)
    if pair.outcome.frame.subject in pair.outcome.negators and (found := by_need(pair)):
        return found  # that nobody looked is just what somebody in hiding needs
    ways = (_by_denial, _by_slot, by_need, _by_marker, _by_stand_in, _by_echo, _by_contrast, _by_silence, _by_mishap)
    return next(filter(None, (way(pair) for way in ways)), None)


def _by_answer(pair: Pair) -> Verdict | None:
    """ "And that is what came", "and she said no"."""
    outcome, lists = pair.outcome, pair.scene.language.clauses
    said = [word for word in outcome.words if word.kind != "mark"]
    if not outcome.adjacent or pair.refused:
        return None
    subject = outcome.frame.subject
    if pair.verb == "be" and subject and subject.form == "that" and any(word.form == "what" for word in said):
        return pair.turn, pair.goal.theme, subject
    direct = pair.verb in lists.reports and said[-1].i == outcome.frame.head.i + 1
    if direct and said[-1].form in lists.consents | lists.negators:
        return (-1 if said[-1].form in lists.negators else pair.turn), pair.goal.theme, said[-1]
    return None


def _by_description(pair: Pair) -> Verdict | None:
    """ "The advert said unfurnished, and the flat is unfurnished"."""
    said = [word for word in pair.shared if pair.echo(word) in pair.outcome.frame.complements]
    return (pair.turn, said[0], pair.echo(said[0])) if said and not pair.missing and pair.outcome.adjacent else None


def _by_effect(valuer: Valuing, pair: Pair) -> Verdict | None:
    """ "We asked them to lower it and they raised it", and "it should spin, and has stopped spinning"."""
    scene, effects, theme = valuer.scene, valuer.rules.effects, pair.goal.theme
    done = predicates.of_clause(scene, pair.outcome.frame)
    if not done or term(done.edge.object) not in effects:
        return None
    way = effects[term(done.edge.object)].way * (-1) ** len(done.negators)
    wanted = predicates.of_clause(scene, scene.frame(theme)) if theme.pos == "v" else None
    if wanted and not wanted.actor and scene.is_somebody(wanted.theme):
        return None  # to pass and to fail are alike only as ways of coming to an end
    another = done.theme.form == "one" and scene.below(done.theme, "amod")
    if wanted and term(wanted.edge.object) in effects and _are_one(pair, wanted.theme, done.theme) and not another:
        refusals = len({*wanted.negators, *pair.goal.frame.negators})
        return way * effects[term(wanted.edge.object)].way * (-1) ** refusals, wanted.head, done.head
    ends = way < 0 and not pair.denied and not wanted and pair.verb not in scene.language.clauses.arrivals
    ends &= not any(word.form == done.theme.form for word in pair.goal.words if word.tag == "PRP")
    for word in pair.goal.words if ends and not by_state(pair) else ():
        if word.pos in ("n", "v") and _are_one(pair, word, done.theme) and term(done.edge.object) != "consume":
            return (1 if pair.refused else -1), word, done.head
    grows = term(done.edge.object) in ("more", "return", "keep") and not pair.denied
    return (-1, theme, done.head) if grows and pair.refused and _are_one(pair, theme, done.theme) else None


def _are_one(pair: Pair, wanted: Word, done: Word) -> bool:
    scene = pair.scene
    stands_in = done.form in scene.language.clauses.stand_ins and wanted.pos == "n" and pair.outcome.adjacent
    return stands_in or pair.key(scene.referent(wanted)) == pair.key(scene.referent(done))


def _by_alternative(pair: Pair) -> Verdict | None:
    if pair.denied and not any(word.dep == "intj" for word in pair.extra):
        return None
    missing = [word for word in pair.goal.words if word in pair.missing or pair.key(word) not in pair.found]
    for one, other in product(missing, pair.extra) if pair.bears_on_it or pair.outcome.adjacent else ():
        in_its_place = one.pos != "n" or other.pos != "n" or _may_replace(pair, other)
        if in_its_place and _exclude_each_other(pair.scene, one, other):
            return (1 if pair.refused else -1), one, other
    return None


def _may_replace(pair: Pair, noun: Word) -> bool:
    """Not what came with it, nor a new subject: "and the salad was fresh"."""
    scene, words = pair.scene, pair.scene.sentence(noun).words
    noun = words[noun.head] if noun.dep == "compound" else noun
    beside = words[noun.head].form == "with" and all(word.form != "with" for word in pair.goal.words)
    new = noun.dep in SUBJECTS and not pair.repeats and pair.verb not in scene.language.clauses.arrivals
    return not (beside or new or pair.added or pair.pleased)


def _exclude_each_other(scene: Scene, one: Word, other: Word) -> bool:
    """Two opposites, two colours, two days."""
    for kind in "av":
        mine, theirs = (f"{word.lemma if word.pos == kind else word.plain}/{kind}" for word in (one, other))
        opposites = {pole for pole, (sign, _) in scene.facts.poles(mine).items() if sign < 0}
        if any(sign > 0 and pole in opposites for pole, (sign, _) in scene.facts.poles(theirs).items()):
            return True
    sets = [{e.object for name in _spellings(scene, w) for e in scene.facts.choices(name)} for w in (one, other)]
    return bool(sets[0] & sets[1]) and not other.plain.startswith(one.plain)


def _spellings(scene: Scene, word: Word) -> list[str]:
    """ "Well done" is a choice that is also written with a hyphen."""
    after = [each for each in scene.sentence(word).words[word.i + 1 : word.i + 3] if each.form != "-"]
    return [word.plain, word.lemma, *(f"{word.plain}-{each.plain}" for each in after[:1])]


def _by_denial(pair: Pair) -> Verdict | None:
    """ "And it never came", "and this one doesn't"; or what was refused is there."""
    lists, outcome = pair.scene.language.clauses, pair.outcome
    if pair.shared and (pair.denied or pair.refused) and (outcome.adjacent or pair.same_subject):
        return pair.turn, pair.shared[-1], pair.echo(pair.shared[-1])
    if not outcome.adjacent or pair.pleased:
        return None
    there = [word for word in outcome.words if word.form in lists.stand_ins and word.dep in ("dobj", "pobj")]
    if pair.refused and there and (pair.delivers or there[0].form == "one"):
        return pair.turn, pair.goal.theme, there[0]
    ordered = pair.goal.frame.head.lemma in lists.purchases and pair.goal.theme.pos == "n"
    if (pair.refused and not pair.denied) or (
        ordered and pair.same_seeker and pair.verb not in lists.takings | lists.handings | {"do"}
    ):
        return None
    bare = not any(word.pos in ("n", "a") and word not in outcome.negators for word in pair.extra)
    harmless = not any(pair.scene.lean(word) for word in pair.extra if word not in outcome.negators)
    answers = pair.delivers or pair.verb == "do" or outcome.frame.subject in outcome.negators
    return (pair.turn, pair.goal.theme, outcome.negators[0]) if pair.denied and answers and bare and harmless else None


def _by_slot(pair: Pair) -> Verdict | None:
    if not (pair.outcome.adjacent and pair.bears_on_it) or pair.denied or pair.refused:
        return None
    if pair.verb in pair.scene.language.clauses.purchases or (pair.goal.is_an_errand and not pair.repeats):
        return None
    for one, other in product(pair.missing, pair.extra):
        if _may_replace(pair, other) and _fill_one_slot(pair, one, other) and not _are_kin(pair.scene, one, other):
            return -1, one, other
    return None


def _are_kin(scene: Scene, one: Word, other: Word) -> bool:
    """Whether one is a kind of the other, or a form of it, as sunny is of sun."""
    if one.form == other.form:
        return one.plain == other.plain  # a girl and a boy have one form, so that neither is scored apart
    if other.plain.startswith(one.lemma) or one.plain.startswith(other.lemma):
        return True
    return any(scene.is_a(a, name) is not None for a, b in ((one, other), (other, one)) for name in scene.names(b))


def _fill_one_slot(pair: Pair, one: Word, other: Word) -> bool:
    """Whether the grammar sets one in the other's place: "a blue sofa" and "a brown one"."""
    scene, lists, outcome = pair.scene, pair.scene.language.clauses, pair.outcome.frame
    above = [scene.sentence(word).words[word.head] for word in (one, other)]
    if one.dep in _MODIFIERS and other.dep in _MODIFIERS:
        return above[1].form in lists.stand_ins or scene.key(above[0]) == scene.key(above[1])
    if one.dep in _MODIFIERS and other in outcome.complements and outcome.subject:  # "brass hinges"; "they are plastic"
        chosen = all(scene.facts.choices(word.plain) for word in (one, other))
        return chosen and scene.key(above[0]) == scene.key(scene.referent(outcome.subject))
    if one.pos != "n" or other.pos != "n" or one.dep == "compound" or scene.is_time(one) != scene.is_time(other):
        return False
    if one.dep in SUBJECTS and other.dep in SUBJECTS:  # "I wanted Spain to win, and France won"
        return pair.repeats
    if all(word.kind == "name" or word.tag == "NNP" for word in (one, other)):
        return True
    if one.dep == other.dep == "pobj" and (one is not pair.goal.theme or pair.goal.kind == "standard"):
        held = scene.is_a(one, "substance/n") is not None  # a pond is one way of being in water
        return not held and (
            above[0].form == above[1].form or (pair.same_subject and {w.form for w in above} <= lists.into)
        )
    if one.dep == other.dep == "attr":  # "I wanted to be a pilot and became a clerk"
        return bool(outcome.subject and scene.is_somebody(outcome.subject)) and scene.is_somebody(other)
    wanted = one is pair.goal.theme or one is scene.frame(pair.goal.theme).patient
    if not wanted or other not in (outcome.patient, *outcome.complements, outcome.subject) or pair.shared:
        return False
    if pair.repeats or (pair.verb in lists.arrivals and not outcome.patient):
        return _are_sisters(scene, one, other) or (pair.repeats and other is outcome.patient)
    ours = not outcome.actor or pair.same_seeker
    for_us = not outcome.actor or ours == (pair.verb in lists.takings)
    handed = pair.verb in lists.handings and for_us and not scene.facts.is_listed(other.lemma, "stand-in thing/n")
    return (handed and other is outcome.patient) or _are_sisters(scene, one, other)


def _are_sisters(scene: Scene, one: Word, other: Word) -> bool:
    near = [
        {kind for name in scene.names(word)[:1] for kind, way in scene.facts.kinds(name).items() if len(way) <= 2}
        for word in (one, other)
    ]
    return scene.is_a(other, "physical entity/n") is not None and bool(near[0] & near[1]) and other.dep != "attr"


def _by_marker(pair: Pair) -> Verdict | None:
    """ "Instead", "someone else"."""
    markers = (word for word in pair.outcome.words if word.form in pair.scene.language.clauses.substitutes)
    heeded = (
        pair.outcome.adjacent
        and pair.outcome.frame.time == "past"
        and not (pair.denied or pair.refused or pair.pleased)
    )
    return next(((-1, pair.goal.theme, word) for word in markers if heeded), None)


def _by_ellipsis(pair: Pair) -> Verdict | None:
    """ "And it is", "and they didn't", "and they agreed"; but "and my brother was" is somebody else's luck."""
    outcome, lists = pair.outcome, pair.scene.language.clauses
    said = [word for word in outcome.words if word.kind != "mark" and word not in outcome.negators]
    last = said[-1]
    asked = {pair.key(word) for word in pair.goal.words}
    bare = last.lemma in ("be", "do", "have") and last is outcome.frame.head
    consents = pair.verb in lists.consents and all(word.pos != "n" or word.i < outcome.frame.head.i for word in said)
    consents &= all(w.pos != "v" or w.i <= outcome.frame.head.i or pair.key(w) in asked for w in said)
    unnamed = not any(word.pos == "n" for word in pair.goal.words)  # "we wanted to sell, and the house sold"
    same = not pair.extra or (
        unnamed and pair.extra == [outcome.frame.subject] and not pair.scene.is_party(pair.extra[0])
    )
    again = pair.repeats and same and not any(word.form in lists.substitutes for word in said)
    again &= not (pair.has_figure and pair.missing)
    ours = pair.verb in lists.deliveries and last.dep == "pobj" and pair.scene.is_writer(last) and not pair.extra
    if not outcome.adjacent or not (bare or consents or again or ours):
        return None
    seeker, subject = pair.goal.frame.subject, outcome.frame.subject
    for_oneself = seeker and pair.goal.theme.pos == "v" and pair.scene.frame(pair.goal.theme).subject is seeker
    other = bare and for_oneself and subject and subject.pos == "n" and pair.scene.is_somebody(subject)
    return -1 if other and not pair.same_seeker else pair.turn, pair.goal.theme, outcome.frame.head


def _by_stand_in(pair: Pair) -> Verdict | None:
    """ "And we saw them twice", "and there was one in the room", "and found one waiting"."""
    scene, lists, frame = pair.scene, pair.scene.language.clauses, pair.outcome.frame
    had = frame.patient if pair.repeats else next(iter(frame.complements), None) if pair.verb == "be" else None
    word = had or next((each for each in pair.outcome.words if each.form == "one" and each.dep in SUBJECTS), None)
    if not word or word.form not in lists.stand_ins or scene.below(word, "amod", "det", "prep"):
        return None
    otherwise = any(each.dep in ("oprd", "acomp", "advcl", "ccomp") and each.tag != "VBG" for each in pair.extra)
    things = all(each.pos == "n" or each.dep in _MODIFIERS for each in pair.missing)
    return (pair.turn, pair.goal.theme, word) if things and not otherwise else None


def _by_echo(pair: Pair) -> Verdict | None:
    """What was wanted is named again, or stood in for: "and I got one"."""
    outcome, lists = pair.outcome, pair.scene.language.clauses
    more = any(word.pos in ("a", "n") and word.i > outcome.frame.head.i for word in pair.extra)
    shown = [w for w in outcome.words if w.form in lists.stand_ins and w.dep in ("dobj", "nsubjpass", "attr")]
    if any(word.pos == "r" or word.dep == "pobj" for word in pair.missing) and pair.has_figure:
        return None  # "to sell quickly" is not met by a sale after two years
    whole = not any(word.pos != "v" for word in pair.missing) or (not more and len(pair.missing) <= len(pair.shared))
    # In "I ordered soup and the soup was orange", the soup is only what is spoken of.
    told = any(pair.echo(word).dep not in SUBJECTS for word in pair.shared) or not pair.extra
    if pair.shared and whole and told and (pair.delivers or pair.same_subject or outcome.adjacent):
        return pair.turn, pair.shared[-1], pair.echo(pair.shared[-1])
    plain = [word for word in shown if not pair.scene.below(word, "amod", "prep")]
    handed = pair.verb in lists.handings | lists.takings
    return (pair.turn, pair.goal.theme, plain[0]) if plain and handed and not more else None


def _by_contrast(pair: Pair) -> Verdict | None:
    """ "We had planned a picnic, but the road was closed": whatever follows stood in the way."""
    lists, frame = pair.scene.language.clauses, pair.goal.frame
    strove = frame.head.lemma in lists.strivings and frame.time == "past" and not pair.refused
    opposed = [word for word in pair.outcome.words[:2] if word.form in lists.reversals]
    felt = any(map(pair.scene.lean, pair.extra))
    return (
        (-1, pair.goal.theme, pair.outcome.frame.head)
        if strove and opposed and pair.outcome.adjacent and not felt
        else None
    )


def _by_silence(pair: Pair) -> Verdict | None:
    """Whoever got what they longed for says so. "I hoped for a puppy and found socks" tells of something else."""
    scene, goal, outcome, lists = pair.scene, pair.goal, pair.outcome, pair.scene.language.clauses
    named_so = goal.frame.head.lemma == "be" and goal.kind == "goal"  # "the plan was"
    longed = (goal.frame.head.lemma in lists.longings or named_so) and goal.is_past and not goal.is_an_errand
    longed &= outcome.frame.has_subject or bool(outcome.frame.patient or outcome.frame.places)  # "and cried"
    if not (longed and outcome.adjacent and pair.missing) or pair.refused or pair.denied or pair.pleased or pair.added:
        return None
    subject = outcome.frame.subject
    describes_it = pair.verb == "be" and subject and any(word.pos == "a" for word in outcome.frame.complements)
    if describes_it and subject and subject.form in lists.stand_ins and any(word.pos == "a" for word in pair.missing):
        describes_it = False  # "I wanted it plain, and it is spotted"
    described = any(word.pos == "a" for word in pair.shared) and not any(word.pos == "a" for word in pair.missing)
    if pair.verb == "be" and (pair.has_figure or not outcome.frame.has_subject):
        return None  # "I wanted lunch and it was $16"
    if goal.theme.pos == "v" and {goal.theme.lemma, pair.verb} <= lists.arrivals - lists.takings:
        return None  # to turn up is to come
    if any(word.tag == "CD" and pair.key(word) in pair.found for word in goal.words):
        return None  # "a table for six, and they laid six places"
    if any(word.tag in ("JJR", "RBR") for word in pair.missing):
        return None  # there are many ways of being warmer
    if described or (pair.has_figure and any(word.pos in ("a", "r") for word in pair.missing)):
        return None
    own_doing = pair.same_seeker and not (outcome.frame.passive or pair.delivers or outcome.frame.time == "present")
    own_doing = own_doing and goal.theme.pos != "v" and goal.frame.head.lemma not in lists.hopes
    own_doing |= pair.verb in lists.purchases
    objects = [word for word in outcome.words if word.dep == "dobj"]
    got_one = any(word.form == "one" or scene.facts.is_listed(word.lemma, "stand-in thing/n") for word in objects)
    if (
        describes_it
        or own_doing
        or got_one
        or (pair.verb in lists.steps_toward and not (subject and subject.form == "it"))
    ):
        return None
    others = [word for word in pair.extra if word.i >= outcome.frame.head.i or pair.verb in lists.arrivals]
    if pair.verb == "be" and all(word.pos == "r" for word in others):
        return None  # "and he is still there"
    named = any(_are_kin(scene, one, other) for one, other in product(pair.missing, others))
    # Something of the goal that recurs is its frame; what was wanted in it is the last thing left unsaid.
    return (-1, pair.missing[-1], others[-1]) if others and not named and pair.missing[-1].i > _echoed(pair) else None


def _by_mishap(pair: Pair) -> Verdict | None:
    """ "I was counting on a lift, and he forgot me": the hope is no comfort once something bad has come of it."""
    scene, goal, outcome = pair.scene, pair.goal, pair.outcome
    hoped = goal.frame.head.lemma in scene.language.clauses.hopes and goal.is_past and outcome.adjacent
    if not hoped or pair.refused or any(scene.lean(word) < 0 for word in goal.words):
        return None
    return (-1, goal.theme, outcome.frame.head) if scene.lean(outcome.frame.head) < 0 else None


def _echoed(pair: Pair) -> int:
    """Where the goal's last word that recurs stands, unless it is a noun whose description does not."""
    described = {word.head for word in pair.missing if word.dep in _MODIFIERS}
    return max((word.i for word in pair.shared if word.i not in described), default=-1)
