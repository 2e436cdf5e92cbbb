"""What a thing should be, do and keep to: wanted properties, purposes and places."""

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import term

NEAR_ENOUGH = 2
"""How many facts may lead from a thing to what it is said to be doing well."""
_BEARERS = ("nsubj", "dobj", "poss")
_WANTS = {"ShouldBe": 1, "ShouldNotBe": -1, "Leaves": 1, "UsedFor": 1, "ShouldNot": -1, "IsNaturally": 1}


def of_property(scene: Scene, adjective: Word) -> Finding | None:
    """ "The soup was cold"."""
    names = qualities(scene, adjective)
    if not names or not (thing := predicates.described(scene, adjective)):
        return None
    in_passing = scene.sentence(adjective).first_conjunct(adjective).dep == "amod"
    named = in_passing and any(name.startswith(f"{adjective.form} ") for name in scene.names(thing))
    if named or (in_passing and (thing.dep != "dobj" or scene.frame(thing).negated)):
        return None  # it mostly says which kind is meant: "dry wine"
    # Before its noun, so does a property that a thing should not have: "frozen pizza".
    wanted = ["ShouldBe"] if in_passing else ["IsNaturally", "ShouldBe", "ShouldNotBe"]
    if adjective.kind == "group" and (scene.is_party(thing) or scene.is_a(thing, "body part/n") is not None):
        return None  # toast may be too black, and nobody is
    wholes = scene.objects(thing, frozenset(("of", "on"))) if scene.is_a(thing, "mere part/n") is not None else []
    if found := _meets(scene, names, [fact for each in (thing, *wholes) for fact in scene.about(each, *wanted)]):
        tags, grounds = ["property", *["in passing"] * in_passing], found[1] + with_premises(scene, thing)
        return _unless_natural(Finding.of(adjective, found[0], tags, grounds, predicates.denying(scene, adjective)))
    return None


def of_result(scene: Scene, word: Word, names: list[str]) -> Finding | None:
    """The state that a tool leaves things in: "the dryer left them wet", "the fan warmed the room".

    `names` are the word's `qualities`.
    """
    frame, sentence = scene.frame(word), scene.sentence(word)
    done = word.pos == "v" and word is frame.head and frame.patient and not frame.passive
    happens = word.pos == "v" and word is frame.head and not frame.patient  # "the ice melted in the cooler"
    made = word.dep == "amod" and frame.patient and word.head == frame.patient.i and frame.head.lemma != "have"
    last = word is frame.words[-1] or sentence.words[word.i + 1].kind == "mark"
    if done or made:
        tools = [frame.actor] if frame.actor and not (made and scene.lean(frame.head) < 0) else []
        tools = [] if made and frame.head.lemma not in scene.language.clauses.outputs else tools
    elif happens:
        tools = [noun for _, noun in frame.places]
    elif (thing := predicates.described(scene, word)) or (last and (word.pos != "v" or word.tag == "VBN")):
        tools = [each for each in sentence.words if each.may_be_a_noun and each not in (thing, word)]
        tools = [each for each in tools if scene.frame(each).modality == frame.modality]  # "bring a coat, it's cold"
        if thing and thing.form == "it" and any(each.form == "than" for each in sentence.words[word.i :]):
            return None
        tools = [] if word.dep == "amod" else tools + [each for each in frame.words[-2:-1] if not thing]
    else:
        return None
    of_somebody = word.kind == "group" and any(scene.is_party(each) for each in frame.words if each.dep in _BEARERS)
    for tool in () if of_somebody else (each for each in tools if each.dep not in ("compound", "poss")):
        if found := _meets(scene, names, scene.about(tool, "Leaves")):
            negators = frame.negators if done or happens else predicates.denying(scene, word)
            return Finding.of(word, found[0], ["purpose"], found[1] + Grounds(words=(tool,)), negators)
    return None


def qualities(scene: Scene, word: Word) -> list[str]:
    """Too much of any quality is another rule's."""
    forms = (word.plain, word.plain) if word.kind == "group" else (word.form, word.lemma)  # "black" may be a colour
    if word.kind not in ("word", "group") or not (known := scene.facts.qualities(*forms, word.pos == "v")):
        return []
    excess = any(each.form in scene.language.clauses.excesses for each in scene.below(word, "advmod"))
    return [] if excess else list(known)


def of_purpose(scene: Scene, frame: Frame) -> Finding | None:
    """ "The kettle won't boil", and "the roof leaks"."""
    if not (thing := frame.subject) or frame.head.kind != "word" or frame.head.pos == "a" or frame.passive:
        return None
    if frame.head.dep == "appos" or not (facts := scene.about(thing, "IsNaturally", "UsedFor", "ShouldNot")):
        return None
    if frame.head.i == thing.i + 2 and frame.head.tag == "VB" and frame.parent and frame.parent.head.lemma == "have":
        return None  # whoever has a form to fill does the filling
    verb = predicates.verb_of(scene, frame)
    particles = [
        word for word in scene.below(frame.head, "prt", "advmod", "ccomp", "prep", "acomp", "oprd") if word.pos != "v"
    ]
    names = [f"{verb} {each.form}/v" for each in particles if each.form == "off" or not scene.below(each, "pobj")]
    uses = [fact for fact in facts if fact.edge.relation == "UsedFor"]  # a roof may leak, but a spy leaks something
    names += [f"{verb} {frame.patient.lemma}/v"] if frame.patient else []  # a bucket should hold water, and a coat not
    acts = frame.patient and not scene.is_writer(frame.patient)
    found = _meets(scene, names, facts) or _meets(scene, [f"{verb}/v"], uses if acts else facts)
    if not found or (found[0] > 0 and not frame.negated and len(found[1].links) > NEAR_ENOUGH):
        return None  # that a freezer "turns" something is not the turning that appliances are for
    if frame.negated and found[0] < 0 and len(found[1].links) > NEAR_ENOUGH + 1:
        return None  # that packaging does not rot is no praise, though things in general should not
    phrasal = predicates.of_clause(scene, frame)
    if phrasal and len(phrasal.words) > 1 and phrasal.theme is thing and not _meets(scene, names, facts):
        ends = term(phrasal.edge.object) not in ("start", "more", "return")
        if ends == (found[0] > 0):
            return None  # to burn out is not to burn, nor to break out to break
    opposed = found[1].links[-1].relation == "Opposes"
    if opposed and any(fact.edge.relation == "IsNaturally" and fact.says == verb for fact in facts):
        return None  # a car is for accelerating, and may also stop
    own = Grounds(words=tuple(each for each in particles if each.tag == "RP" or each.form == "inside"))
    grounds = found[1] + own + with_premises(scene, thing)
    return _unless_natural(Finding.of(frame.head, found[0], ["purpose"], grounds, frame.negators))


def _unless_natural(found: Finding) -> Finding | None:
    """Ice is hard, but nobody complains of ice that is not."""
    natural = any(edge.relation == "IsNaturally" for edge in found.grounds.links)
    return None if natural and found.sign < 0 else found


def _meets(scene: Scene, names: list[str], facts: list[Fact]) -> tuple[int, Grounds] | None:
    """Whether what is said agrees with the nearest fact that bears on it."""
    # A towel dries, though it is also for soaking, which is the opposite.
    named = [fact for fact in facts if fact.edge.object in names and len(fact.links) == len(facts[0].links)]
    for fact in (*named, *facts):
        for name in names:
            pole = scene.facts.poles(name).get(fact.edge.object)
            if pole and (pole[0] > 0 or fact.edge.relation != "IsNaturally"):
                return pole[0] * _WANTS[fact.edge.relation], Grounds(fact.links + pole[1])
    return None


def with_premises(scene: Scene, thing: Word) -> Grounds:
    frames = tuple(frame for _, _, frames in scene.kinds_told(thing) for frame in frames)
    uses = (told.frame for told in scene.told.get(scene.key(thing), ()) if told.edge.relation == "UsedFor")
    return Grounds(words=(thing,), premises=(*frames, *(each for each in uses if each is not scene.frame(thing))))
