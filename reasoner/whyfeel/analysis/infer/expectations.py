"""What a thing should be, do and keep to: wanted properties, purposes and places."""

from collections.abc import Iterator

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.parse.sentence import Frame, Word

_WANTS = {"ShouldBe": 1, "ShouldNotBe": -1, "Leaves": 1, "UsedFor": 1, "ShouldNot": -1}


def of_property(scene: Scene, adjective: Word) -> Finding | None:
    """ "The soup was cold"."""
    names = _qualities(scene, adjective)
    if not names or not (thing := predicates.described(scene, adjective)):
        return None
    in_passing = scene.sentence(adjective).first_conjunct(adjective).dep == "amod"
    named = in_passing and any(name.startswith(f"{adjective.form} ") for name in scene.names(thing))
    if named or (in_passing and thing.dep != "dobj"):
        return None  # it mostly says which kind is meant: "dry wine"
    # Before its noun, so does a property that a thing should not have: "frozen pizza".
    wanted = ["ShouldBe", *["ShouldNotBe"] * (not in_passing)]
    wholes = scene.objects(thing, frozenset(("of", "on"))) if scene.is_a(thing, "mere part/n") is not None else []
    if found := _meets(scene, names, [fact for each in (thing, *wholes) for fact in scene.about(each, *wanted)]):
        tags, grounds = ["property", *["in passing"] * in_passing], found[1] + _with_premises(scene, thing)
        return Finding.of(adjective, found[0], tags, grounds, predicates.denying(scene, adjective))
    return None


def of_result(scene: Scene, word: Word) -> Finding | None:
    """The state that a tool leaves things in: "the dryer left them wet", "the fan warmed the room"."""
    frame, sentence = scene.frame(word), scene.sentence(word)
    if not (names := _qualities(scene, word)):
        return None
    done = word.pos == "v" and word is frame.head and frame.patient and not frame.passive
    happens = word.pos == "v" and word is frame.head and not frame.patient  # "the ice melted in the cooler"
    made = word.dep == "amod" and frame.patient and word.head == frame.patient.i and frame.head.lemma != "have"
    last = word is frame.words[-1] or sentence.words[word.i + 1].kind == "mark"
    if done or made:
        tools = [frame.actor] if frame.actor and not (made and scene.lean(frame.head) < 0) else []
        tools = [] if made and frame.head.lemma not in scene.language.clauses.outputs else tools
    elif happens:
        tools = [noun for _, noun in frame.places]
    elif (thing := predicates.described(scene, word)) or (last and word.pos != "v"):
        tools = [each for each in sentence.words if each.may_be_a_noun and each not in (thing, word)]
        tools = [] if word.dep == "amod" else tools + [each for each in frame.words[-2:-1] if not thing]
    else:
        return None
    for tool in tools:
        if found := _meets(scene, names, scene.about(tool, "Leaves")):
            negators = frame.negators if done or happens else predicates.denying(scene, word)
            return Finding.of(word, found[0], ["purpose"], found[1] + Grounds(words=(tool,)), negators)
    return None


def _qualities(scene: Scene, word: Word) -> list[str]:
    """Too much of any quality is another rule's."""
    if word.kind != "word" or not (known := scene.facts.qualities(word.form, word.lemma, word.pos == "v")):
        return []
    excess = any(each.form in scene.language.clauses.excesses for each in scene.below(word, "advmod"))
    return [] if excess else list(known)


def of_purpose(scene: Scene, frame: Frame) -> Finding | None:
    """ "The kettle won't boil", and "the roof leaks"."""
    if not (thing := frame.subject) or frame.head.kind != "word" or frame.head.pos == "a" or frame.passive:
        return None
    if not (facts := scene.about(thing, "ShouldNot", "UsedFor")):
        return None
    verb = predicates.verb_of(scene, frame)
    particles = [
        word for word in scene.below(frame.head, "prt", "advmod", "ccomp", "prep", "acomp", "oprd") if word.pos != "v"
    ]
    names = [f"{verb} {each.form}/v" for each in particles if not scene.below(each, "pobj")]
    uses = [fact for fact in facts if fact.edge.relation == "UsedFor"]  # a roof may leak, but a spy leaks something
    found = _meets(scene, names, facts) or _meets(scene, [f"{verb}/v"], uses if frame.patient else facts)
    if not found:
        return None
    own = Grounds(words=tuple(each for each in particles if each.tag == "RP"))
    return Finding.of(frame.head, found[0], ["purpose"], found[1] + own + _with_premises(scene, thing), frame.negators)


def of_place(scene: Scene, preposition: Word) -> Finding | None:
    """ "A hair in my soup", and "the train came off the rails"."""
    lists, frame = scene.language.clauses, scene.frame(preposition)
    issues = frame.head.lemma in lists.issuings and preposition.form in lists.out_of | lists.away
    inside = preposition.form in lists.into or (preposition.form == "at" and _is_a_part(scene, preposition))
    if not (inside or issues or preposition.form in lists.out_of):
        return None
    places = scene.below(preposition, "pobj") or scene.objects(preposition, frozenset(["of"]))
    places = [scene.site(each) for each in places]
    for thing in map(scene.whole, _placed(scene, preposition)) if places else ():
        for fact in scene.about(thing, "BelongsIn", "OutOfPlaceIn", "KeptIn"):
            way = scene.is_a(places[0], fact.edge.object)
            usual = fact.edge.relation != "OutOfPlaceIn"
            if way is not None and (inside or issues or fact.edge.relation == "KeptIn"):
                at_home = usual and (inside or fact.edge.relation == "BelongsIn")
                grounds = Grounds(fact.links + way, (preposition, places[0])) + _with_premises(scene, thing)
                return Finding.of(thing, 1 if at_home else -1, ["place"], grounds, frame.negators)
    return None


def of_contents(scene: Scene, place: Word, thing: Word, said: Predication) -> Finding | None:
    """ "The salad contained glass"."""
    for fact in scene.about(thing, "OutOfPlaceIn"):
        if (way := scene.is_a(place, fact.edge.object)) is not None:
            grounds = Grounds((said.edge, *fact.links, *way), (*said.words, thing, place))
            return Finding.of(said.head, -1, ["place"], grounds, said.negators)
    return None


def _is_a_part(scene: Scene, preposition: Word) -> bool:
    return any(scene.site(each) is not each for each in scene.below(preposition, "pobj"))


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
