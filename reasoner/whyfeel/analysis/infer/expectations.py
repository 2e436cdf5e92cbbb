"""What a thing should be, do and keep to: wanted properties, purposes and places."""

from collections.abc import Iterator

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word

_WANTS = {"ShouldBe": 1, "ShouldNotBe": -1, "Leaves": 1, "UsedFor": 1, "ShouldNot": -1}


def of_property(scene: Scene, adjective: Word) -> Finding | None:
    """ "The soup was cold", and "the dryer left them wet"."""
    if adjective.kind != "word" or not (thing := predicates.described(scene, adjective)):
        return None
    first = scene.sentence(adjective).first_conjunct(adjective)
    in_passing = first.dep == "amod"
    if in_passing and (
        thing.dep != "dobj" or any(name.startswith(f"{adjective.form} ") for name in scene.names(thing))
    ):
        return None  # it mostly says which kind is meant: "dry wine"
    if any(each.form in scene.language.clauses.excesses for each in scene.below(adjective, "advmod")):
        return None  # too much of anything is another rule's
    names = [f"{adjective.form}/a", f"{adjective.lemma}/a"]
    negators, tags = predicates.denying(scene, adjective), ["in passing"] * in_passing
    if not in_passing:
        others = (each for each in scene.sentence(adjective).words if each.pos == "n" and each is not thing)
        for tool in others:
            if found := _meets(scene, names, scene.about(tool, "Leaves")):
                return Finding.of(adjective, found[0], ["purpose"], found[1] + Grounds(words=(tool,)), negators)
    # Before its noun, a property that a thing should not have mostly says which kind is meant: "frozen pizza".
    wanted = ["ShouldBe", *["ShouldNotBe"] * (not in_passing)]
    wholes = scene.objects(thing, frozenset(("of", "on"))) if scene.is_a(thing, "mere part/n") is not None else []
    if found := _meets(scene, names, [fact for each in (thing, *wholes) for fact in scene.about(each, *wanted)]):
        return Finding.of(adjective, found[0], ["property", *tags], found[1] + _with_premises(scene, thing), negators)
    return None


def of_purpose(scene: Scene, frame: Frame) -> Finding | None:
    """ "The kettle won't boil", and "the roof leaks"."""
    if not (thing := frame.subject) or frame.head.kind != "word" or frame.head.pos == "a":
        return None
    if not (facts := scene.about(thing, "ShouldNot", "UsedFor")):
        return None
    verb, particles = predicates.verb_of(scene, frame), scene.below(frame.head, "prt", "advmod")
    names = [*(f"{verb} {each.form}/v" for each in particles), f"{verb}/v"]
    if frame.passive or frame.patient:  # it is not the roof that leaks in "the roof was leaked on"
        facts = [fact for fact in facts if fact.edge.relation == "UsedFor" and not frame.passive]
    found = _meets(scene, names, facts)
    balks = any(each.form == "will" for each in scene.below(frame.head, "aux")) and frame.negated and not frame.passive
    if not found and balks and facts and not scene.is_somebody(thing) and scene.lean(frame.head) >= 0:
        found = (
            (1, Grounds()) if verb not in scene.language.clauses.links | {"have", "need"} else None
        )  # "it won't budge"
    if found:
        own = Grounds(words=tuple(each for each in particles if each.dep == "prt"))
        return Finding.of(
            frame.head, found[0], ["purpose"], found[1] + own + _with_premises(scene, thing), frame.negators
        )
    return None


def of_place(scene: Scene, preposition: Word) -> Finding | None:
    """ "A hair in my soup", and "the train came off the rails"."""
    lists, frame = scene.language.clauses, scene.frame(preposition)
    inside = preposition.form in lists.into
    if not inside and preposition.form not in lists.out_of:
        return None
    places = scene.below(preposition, "pobj") or scene.objects(preposition, frozenset(["of"]))
    for thing in map(scene.whole, _placed(scene, preposition)) if places else ():
        for fact in scene.about(thing, "BelongsIn", "OutOfPlaceIn", "KeptIn"):
            way = scene.is_a(places[0], fact.edge.object)
            usual = fact.edge.relation != "OutOfPlaceIn"
            if way is not None and (inside or fact.edge.relation == "KeptIn"):
                grounds = Grounds(fact.links + way, (preposition, places[0])) + _with_premises(scene, thing)
                return Finding.of(thing, 1 if usual and inside else -1, ["place"], grounds, frame.negators)
    return None


def of_contents(scene: Scene, place: Word, thing: Word, said: predicates.Predication) -> Finding | None:
    """ "The salad contained glass"."""
    for fact in scene.about(thing, "OutOfPlaceIn"):
        if (way := scene.is_a(place, fact.edge.object)) is not None:
            grounds = Grounds((said.edge, *fact.links, *way), (*said.words, thing, place))
            return Finding.of(said.head, -1, ["place"], grounds, said.negators)
    return None


def _placed(scene: Scene, preposition: Word) -> Iterator[Word]:
    """What a preposition may say the place of. The parser often hangs it on the wrong word."""
    frame, head = scene.frame(preposition), scene.sentence(preposition).words[preposition.head]
    if head.pos == "n":
        yield head
    things = [frame.patient] if frame.patient else [*frame.complements, frame.subject]
    yield from (thing for thing in things if thing and thing is not head and thing.i < preposition.i)


def _meets(scene: Scene, names: list[str], facts: list[Fact]) -> tuple[int, Grounds] | None:
    """Whether what is said agrees with the nearest fact that bears on it."""
    for fact in facts:
        for name in names:
            if pole := scene.facts.poles(name).get(fact.edge.object):
                return pole[0] * _WANTS[fact.edge.relation], Grounds(fact.links + pole[1])
    return None


def _with_premises(scene: Scene, thing: Word) -> Grounds:
    frames = tuple(frame for _, _, frames in scene.kinds_told(thing) for frame in frames)
    uses = (told.frame for told in scene.told.get(scene.key(thing), ()) if told.edge.relation == "UsedFor")
    return Grounds(words=(thing,), premises=(*frames, *(each for each in uses if each is not scene.frame(thing))))
