"""Amounts against everyday norms: a battery should last hours, and a coffee should not take them."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.quantities import Quantity, norm
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import Edge, term

LIMITS = ("AtLeast", "AtMost")
AT_LEAST = frozenset(("ShouldLast", "AtLeast"))
WELL_INSIDE = 3
"""So many times on the right side of its norm, a duration is worth a remark."""
NEAR_ENOUGH = 1.3
"""A time or a price that is off by less than this factor is no cause for complaint."""
OTHER_SENSE = 30
"""Further inside than this, it is likelier that the norm is of another sense of the word."""
FAR_OUTSIDE = 400
"""And so it is where a thing takes this many times too long."""
DAY = 86400
_ENDINGS = frozenset(("harm", "stop", "remove", "lose"))

Norms = Iterator[tuple[Fact, Word]]


class _Measured(NamedTuple):
    fact: Fact
    thing: Word
    value: float
    limit: float

    @property
    def margin(self) -> float:
        """How many times on the right side of the limit the amount is."""
        low, high = (self.limit, self.value) if self.fact.edge.relation in AT_LEAST else (self.value, self.limit)
        return high / low if low > 0 else OTHER_SENSE + 1 if high >= low else 0


def of_amount(scene: Scene, quantity: Quantity) -> Finding | None:
    last, frame = quantity.words[-1], scene.frame(quantity.words[-1])
    if not _is_an_extent(scene, quantity):
        return None
    quantity = quantity._replace(dimension=_dimension(scene, frame, quantity))
    bearing: list[_Measured] = []
    for fact, thing in chain(_special_norms(scene, frame, quantity), _plain_norms(scene, frame, quantity)):
        if (not bearing or _is_one_range(fact, bearing[0].fact)) and (found := _measure(scene, quantity, fact, thing)):
            bearing.append(found)
    if not bearing:
        return None
    worst = min(bearing, key=lambda each: each.margin)
    # "It didn't last a week" is as short as "it lasted a week"; "it hasn't come in a week" is as long.
    if frame.negated and (worst.margin >= 1 or frame.time == "future"):
        return None
    if 1 / NEAR_ENOUGH < worst.margin < 1 and quantity.dimension in ("duration", "money"):
        return None
    fact, thing, value, limit = worst
    counted = quantity.dimension == "item" or (quantity.dimension == "people" and quantity.value <= 1)
    if (counted and worst.margin >= 1) or (fact.edge.relation == "ShouldTake" and worst.margin < 1 / FAR_OUTSIDE):
        return None
    if _is_another_measure(scene, frame, quantity, worst):
        return None
    side = "IsBelow" if value < limit else "IsAbove" if value > limit else "Equals"
    links = (*fact.links, Edge(quantity.said, side, term(fact.edge.object), 1.0, THIS_TEXT))
    tags = ["amount", *({quantity.dimension} & {"duration", "money"})]
    usual = fact.edge.relation == "ShouldTake" and frame.head.tag in ("VBZ", "VBP")  # "dumplings take eight minutes"
    tags += ["good"] * (WELL_INSIDE <= worst.margin <= OTHER_SENSE and fact.edge.relation not in LIMITS and not usual)
    tags += ["ample"] * (worst.margin >= WELL_INSIDE)
    tags += ["costly"] * (fact.edge.relation == "AtMost")
    premises = tuple(each for _, _, frames in scene.kinds_told(thing) for each in frames)
    grounds = Grounds(links, (thing, last, *quantity.words, *frame.negators), premises)
    return Finding.of(frame.head, -1 if worst.margin < 1 else 1, tags, grounds, [])


def _is_another_measure(scene: Scene, frame: Frame, quantity: Quantity, found: _Measured) -> bool:
    """Whether the figure stands near the thing, and measures something else than its norm does."""
    lists, relation, thing = scene.language.units, found.fact.edge.relation, found.thing
    verb = predicates.verb_of(scene, frame)
    if quantity.dimension == "length" and quantity.qualifier:  # a wreck may lie any distance from the beach
        return thing is not frame.subject and not (frame.subject and scene.is_a(frame.subject, "lodging/n"))
    if quantity.dimension == "people" and quantity.counted:
        # "100 teachers" is no teacher's class, "70 in the classes" no one class, and "me and 3 friends" no audience.
        return thing is quantity.counted or thing.tag == "NNS" or quantity.counted.dep == "conj"
    if quantity.dimension == "item":
        return thing is quantity.counted and thing.tag == "NN" and quantity.value > 1  # "his 1960 interview"
    if quantity.words[-1].i < thing.i == quantity.words[-1].head and (
        found.margin >= 1 or quantity.words[0].form == "all"
    ):
        return True  # "a ten-minute wait" and "the all-day menu" say which kind is meant
    if relation == "ShouldTake" and verb in scene.language.clauses.needs and frame.time != "past":
        return True  # "the stew needs an hour" is a recipe
    if relation == "ShouldLast":
        return frame.passive and verb in lists.lasting  # "tables are held for an hour"
    # What a bench should take is the time to deliver one.
    delivery = relation == "ShouldTake" and found.limit > DAY and scene.is_a(thing, "artifact/n") is not None
    seat = thing.dep == "pobj" and scene.sentence(thing).words[thing.head].form in scene.language.clauses.seats
    return delivery and (seat or verb not in lists.taking or found.margin > FAR_OUTSIDE)


def _is_an_extent(scene: Scene, quantity: Quantity) -> bool:
    """Not a date, an age, or the "a week" of "twice a week"."""
    first, last = quantity.words[0], quantity.words[-1]
    after = scene.sentence(last).words[last.i + 1 : last.i + 2]
    follows_a_noun = first.i > 0 and scene.sentence(first).words[first.i - 1].pos == "n"
    loose = last.dep not in ("dobj", "pobj", "attr") and last.head != last.i - 2
    is_rate = first.form == "a" and (loose or (follows_a_noun and last.dep != "dobj"))
    priced = len(quantity.words) == 3 and quantity.words[1].form == "a" and first.tag == "CD"  # "ninety an hour"
    is_rate |= priced and scene.language.units.numbers.get(first.form, 1) >= 1
    dated = any(word.form in scene.language.units.no_extent for word in after)
    return not (
        is_rate or dated or last.pos == "a" or last.dep == "amod" or (first.form == "a" and last.dep == "compound")
    )


def _dimension(scene: Scene, frame: Frame, quantity: Quantity) -> str:
    """A bare number may count people, occasions or things, or be a price."""
    units, counted = scene.language.units, quantity.counted
    if quantity.dimension:
        return quantity.dimension
    if counted:
        return units.counts.get(counted.lemma) or ("people" if scene.is_somebody(counted) else "item")
    return "money" if predicates.verb_of(scene, frame) in units.paying else ""


def _measure(scene: Scene, quantity: Quantity, fact: Fact, thing: Word) -> _Measured | None:
    """The amount in the norm's terms, if they are of one kind."""
    limit = norm(fact.says, scene.language.units)
    if not limit or limit.qualifier != quantity.qualifier:
        return None
    implied = not quantity.dimension and limit.dimension == "temperature" and thing.lemma in scene.language.units.gauges
    if limit.dimension != quantity.dimension and not implied:
        return None
    if limit.dimension == "item" and thing is not quantity.counted:
        return None
    value = scene.language.units.celsius(quantity.value) if implied else quantity.value
    if limit.per:
        if not quantity.per or (limit.per < DAY) != (quantity.per < DAY):  # an hour's pay is no 24th of a day's
            return None
        value *= limit.per / quantity.per
    return _Measured(fact, thing, value, limit.value)


def _is_one_range(one: Fact, other: Fact) -> bool:
    return {one.edge.relation, other.edge.relation} == set(LIMITS) and one.edge.subject == other.edge.subject


def _special_norms(scene: Scene, frame: Frame, quantity: Quantity) -> Norms:
    """A norm such as "55 hours a week" or "35 people" says so much that any word of the clause may bring it."""
    counts = quantity.dimension in scene.language.units.counts.values()
    if not (counts or quantity.per or quantity.qualifier):
        return
    words = [*filter(None, (quantity.counted, frame.subject)), *scene.sentence(frame.head).clause(frame)]
    words = [word for word in words if word.dep != "compound"]  # "car bombings kill 22" says nothing of a car
    if quantity.dimension == "item":
        words = [word for word in words if word is quantity.counted or word.i < quantity.words[0].i]
    for word in sorted(words, key=lambda each: each.pos != "n"):
        if word.pos == "v":
            inherited = scene.facts.inherited(f"{word.lemma}/v")
            facts = [fact for relation in LIMITS for fact in inherited.get(relation, ())]
        else:
            facts = scene.about(word, *LIMITS) if word.may_be_a_noun and word not in quantity.words else []
        for fact in facts:
            if (limit := norm(fact.says, scene.language.units)) and (counts or limit.per or limit.qualifier):
                yield fact, word


def _plain_norms(scene: Scene, frame: Frame, quantity: Quantity) -> Norms:
    """The norms that the amount may be measured against, the likeliest first."""
    last, lists, sentence = quantity.words[-1], scene.language.units, scene.sentence(frame.head)
    above = sentence.words[last.head]
    measured = [above] if last.dep in ("compound", "nmod", "amod", "nummod", "npadvmod") and above.pos == "n" else []
    measured += scene.objects(last, frozenset(("of", "for")))
    if above.form in ("of", "at") and sentence.words[above.head].pos == "n":
        measured.append(sentence.words[above.head])
    frames = [frame, *(each for each in sentence.frames if each.parent is frame and each.completes_parent)]
    roles = [word for each in frames for word in (each.subject, each.patient) if word]
    roles += [noun for each, noun in frame.places if each.form in lists.settings]
    roles += scene.objects(last, lists.settings)
    roles = [scene.whole(word) for word in roles if word not in quantity.words and not scene.is_writer(word)]
    states = predicates.verb_of(scene, frame) in lists.measuring or frame.head.pos != "v"
    if quantity.dimension == "duration":
        yield from _of_duration(scene, frames, quantity, measured, roles)
    if not quantity.counted:  # "three rooms" says nothing of a room
        yield from _about(scene, [*map(scene.whole, measured), *roles * states], *LIMITS)
        verb = scene.facts.inherited(f"{predicates.verb_of(scene, frame)}/v")
        yield from ((fact, frame.head) for relation in LIMITS for fact in verb.get(relation, ()))


def _of_duration(
    scene: Scene, frames: list[Frame], quantity: Quantity, measured: list[Word], roles: list[Word]
) -> Norms:
    frame, last, lists = frames[0], quantity.words[-1], scene.language.units
    verb, said = predicates.verb_of(scene, frame), predicates.of_clause(scene, frame)
    marked = scene.sentence(last).words[last.head].form if last.dep == "pobj" else ""
    by_writer = not frame.actor or scene.is_writer(frame.actor) or not (frame.has_subject or frame.parent)
    discarded = frame.patient and not frame.passive and by_writer  # "I deleted it after a week"
    broke = said and not discarded and term(said.edge.object) in _ENDINGS and marked in lists.until
    if marked == "after" and verb == "be" and any(word.pos == "a" for word in frame.complements) and not broke:
        return  # "after an hour it was still hot" says when, and not how long it took
    if verb in lists.lasting or broke:
        if frame.patient and frame.patient in roles:  # "holds its charge"
            held = scene.facts.inherited(f"{frame.patient.lemma}/n").get("ShouldLast", ())
            yield from ((fact, frame.patient) for fact in held)
        if quantity.words[0].form != "all":  # "it lasts all day" is praise
            yield from _about(scene, roles[:1], "ShouldLast")
    spent = verb in lists.taking | lists.measuring or not scene.objects(last, frozenset(["of"]))
    yield from _about(scene, measured if spent else [], "ShouldTake")  # "I missed a week of lectures"
    if not any(word.form == "the" for word in scene.below(last, "det")):  # "the last three minutes of the game"
        yield from _about(scene, scene.objects(last, frozenset(["of"])), "ShouldLast")
    verbs = [(each.head, scene.facts.inherited(f"{predicates.verb_of(scene, each)}/v")) for each in frames[::-1]]
    if frame.head.tag == "VBN" and frame.link != "main" and not frame.has_subject and not frame.passive:
        return
    by_itself = roles and roles[0] is frame.subject and (verb in lists.taking | lists.lasting or marked in lists.until)
    impersonal = (
        verb in lists.taking and frame.subject and frame.subject.form in scene.language.clauses.stand_ins
    )  # "it took an hour to get our food"
    if (by_itself and not broke) or impersonal or verbs[-1][1].get("ShouldTake"):
        yield from _about(scene, roles[:1] if by_itself and verb not in lists.taking else roles, "ShouldTake")
        yield from ((fact, word) for word, facts in verbs for fact in facts.get("ShouldTake", ()))
    elif verb in lists.taking and frame.subject and scene.is_writer(frame.subject):  # "I was on hold for an hour"
        yield from _about(scene, [word for word in roles if scene.frame(word) is frame], "ShouldTake")
    yield from ((fact, frame.head) for fact in verbs[-1][1].get("ShouldLast", ()))


def _about(scene: Scene, things: list[Word], *relations: str) -> Norms:
    return ((fact, thing) for thing in things for fact in scene.about(thing, *relations))
