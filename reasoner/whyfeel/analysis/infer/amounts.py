"""Amounts against everyday norms: a battery should last hours, and a coffee should not take them."""

from collections.abc import Iterator

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.quantities import Quantity, norm
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import Edge, term

AT_LEAST = frozenset(("ShouldLast", "AtLeast"))
WELL_INSIDE = 3
"""So many times on the right side of its norm, a duration is worth a remark."""
OTHER_SENSE = 30
"""Further inside than this, it is likelier that the norm is of another sense of the word."""
_ENDINGS = frozenset(("harm", "stop", "remove", "lose"))


def of_amount(scene: Scene, quantity: Quantity) -> Finding | None:
    last, units = quantity.words[-1], scene.language.units
    if not quantity.dimension and predicates.verb_of(scene, scene.frame(last)) in units.paying and last.dep != "nummod":
        quantity = quantity._replace(dimension="money")
    frame, after = scene.frame(last), scene.sentence(last).words[last.i + 1 : last.i + 2]
    is_rate = quantity.words[0].form == "a" and last.dep not in ("dobj", "pobj", "attr") and last.head != last.i - 2
    if is_rate or last.pos == "a" or last.dep == "amod" or (after and after[0].form in units.no_extent):
        return None
    bearing: list[tuple[Fact, Word, float]] = []
    for fact, thing in _norms(scene, frame, quantity):
        limit = norm(fact.says, units)
        if limit and limit[1] == quantity.dimension and (not bearing or _is_one_range(fact, bearing[0][0])):
            bearing.append((fact, thing, limit[0]))
    for fact, thing, limit_value in sorted(bearing, key=lambda each: not _is_past(quantity, each[0], each[2])):
        missed = _is_past(quantity, fact, limit_value)
        ratio = quantity.value / limit_value if limit_value else 1
        margin = ratio if fact.edge.relation in AT_LEAST else 1 / ratio if ratio else 0
        ample = WELL_INSIDE <= margin <= OTHER_SENSE
        side = "IsBelow" if quantity.value < limit_value else "IsAbove" if quantity.value > limit_value else "Equals"
        links = (*fact.links, Edge(quantity.said, side, term(fact.edge.object), 1.0, THIS_TEXT))
        tags = ["amount", *({quantity.dimension} & {"duration", "money"}), *["good"] * (ample and not missed)]
        premises = tuple(each for _, _, frames in scene.kinds_told(thing) for each in frames)
        grounds = Grounds(links, (thing, *quantity.words), premises)
        # "It didn't last a week" is as short as "it lasted a week"; "it hasn't come in a week" is as long.
        if frame.negated and not missed:
            return None
        finding = Finding.of(frame.head, -1 if missed else 1, tags, grounds + Grounds(words=tuple(frame.negators)), [])
        return finding
    return None


def _is_one_range(one: Fact, other: Fact) -> bool:
    ends = {one.edge.relation, other.edge.relation} == {"AtLeast", "AtMost"}
    return ends and one.edge.subject == other.edge.subject


def _is_past(quantity: Quantity, fact: Fact, limit: float) -> bool:
    return quantity.value < limit if fact.edge.relation in AT_LEAST else quantity.value > limit


def _norms(scene: Scene, frame: Frame, quantity: Quantity) -> Iterator[tuple[Fact, Word]]:
    """The norms that the amount may be measured against, the likeliest first."""
    last, lists = quantity.words[-1], scene.language.units
    sentence = scene.sentence(last)
    above = sentence.words[last.head]
    measured = [above] if last.dep in ("compound", "nmod", "amod", "nummod", "npadvmod") and above.pos == "n" else []
    measured += scene.objects(last, frozenset(("of", "for")))
    if above.form in ("of", "at") and sentence.words[above.head].pos == "n":
        measured.append(sentence.words[above.head])
    frames = [frame, *(each for each in sentence.frames if each.parent is frame and each.completes_parent)]
    roles = [word for each in frames for word in (each.subject, each.patient) if word]
    roles += [noun for each, noun in frame.places if each.form in ("for", "on", "to", "in")]
    roles = [word for word in roles if word not in quantity.words and not scene.is_writer(word)]
    verb = predicates.verb_of(scene, frame)
    if quantity.dimension != "duration":
        counted = not quantity.dimension and last.dep == "nummod"  # "three rooms" says nothing of a room
        states = verb in lists.measuring or frame.head.pos != "v"
        for thing in [] if counted else measured + roles * states:
            yield from ((fact, thing) for fact in scene.about(thing, "AtLeast", "AtMost"))
        return
    said = predicates.of_clause(scene, frame)
    marked = above.form if last.dep == "pobj" else ""
    broke = said and term(said.edge.object) in _ENDINGS and marked in lists.until
    if verb in lists.lasting or broke:
        yield from ((fact, thing) for thing in roles[:1] for fact in scene.about(thing, "ShouldLast"))
    for thing in measured:
        yield from ((fact, thing) for fact in scene.about(thing, "ShouldTake"))
    verbs = [(each.head, scene.facts.inherited(f"{predicates.verb_of(scene, each)}/v")) for each in frames[::-1]]
    waited = [(fact, word) for word, facts in verbs for fact in facts.get("ShouldTake", ())]
    by_itself = roles and roles[0] is frame.subject and (verb in lists.taking | lists.lasting or marked in lists.until)
    impersonal = (
        verb in lists.taking and frame.subject and frame.subject.form == "it"
    )  # "it took an hour to get our food"
    if (by_itself and not broke) or impersonal or verbs[-1][1].get("ShouldTake"):
        yield from [(fact, thing) for thing in roles for fact in scene.about(thing, "ShouldTake")] + waited
    if verb in lists.measuring:
        yield from ((fact, thing) for thing in roles for fact in scene.about(thing, "AtLeast", "AtMost"))
    yield from ((fact, frame.head) for fact in verbs[-1][1].get("ShouldLast", ()))
