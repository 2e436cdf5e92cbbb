"""Where a thing is at home, and where it is a mishap."""

from collections.abc import Iterator
from dataclasses import replace

from whyfeel.analysis.infer.expectations import with_premises
from whyfeel.analysis.infer.facts import Fact, Links
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.facts import term

LONGEST_REMARK = 11
"""Words. Only a sentence this short is about nothing but where a thing is."""


def of_place(valuer: Valuing, preposition: Word) -> Finding | None:
    """ "A hair in my soup", and "the train came off the rails"."""
    scene = valuer.scene
    lists, frame = scene.language.clauses, scene.frame(preposition)
    issues = frame.head.lemma in lists.issuings and preposition.form in lists.out_of | lists.away
    inside = preposition.form in lists.into or (preposition.form in lists.amid and _is_a_remark(scene, frame))
    inside |= preposition.form == "at" and any(
        scene.site(each) is not each for each in scene.below(preposition, "pobj")
    )
    if not (inside or issues or preposition.form in lists.out_of):
        return None
    places = scene.below(preposition, "pobj") or scene.objects(preposition, frozenset(["of"]))
    if not places or (frame.head.lemma in lists.uses and not frame.passive and frame.patient):
        return None
    if preposition.form == "on" and places[0].tag == "NN" and not places[0].children:
        return None  # "on fire", "on time"
    place, remark = scene.site(places[0]), _is_a_remark(scene, frame)
    for thing in map(scene.whole, _placed(scene, preposition)):
        relations = ("BelongsIn", "KeptIn", "OutOfPlaceIn") if inside or issues else ("KeptIn",)
        facts = scene.about(thing, *relations)
        if not (remark and preposition.form in lists.enclosings):
            facts = [fact for fact in facts if term(fact.edge.subject) not in valuer.rules.broad_classes]
        if found := _nearest(scene, facts, place):
            relation, links = found
            at_home = relation == "BelongsIn" or (relation == "KeptIn" and inside)
            grounds = Grounds(links, (preposition, place)) + with_premises(scene, thing)
            return _finding(scene, thing, place, at_home, grounds, frame.negators)
        if remark and (way := _astray(scene, thing, preposition, place)):
            return _finding(scene, thing, place, False, Grounds(way, (preposition, place)), frame.negators)
    return None


def of_contents(valuer: Valuing, said: Predication) -> Finding | None:
    """ "The salad contained glass"."""
    if not (place := said.actor) or term(said.edge.object) != "contain":
        return None
    scene, broad, thing = valuer.scene, valuer.rules.broad_classes, valuer.scene.whole(said.theme)
    if any(each.tag == "NNP" for each in scene.below(thing, "compound")):
        return None  # "a Super Bowl ring"
    facts = [fact for fact in scene.about(thing, "BelongsIn", "OutOfPlaceIn") if term(fact.edge.subject) not in broad]
    if not (found := _nearest(scene, facts, place)) or (found[0] == "BelongsIn" and said.negators):
        return None
    grounds = Grounds((said.edge, *found[1]), (*said.words, thing, place))
    return replace(_finding(scene, thing, place, found[0] == "BelongsIn", grounds, said.negators), head=said.head)


def _finding(scene: Scene, thing: Word, place: Word, at_home: bool, grounds: Grounds, negators: list[Word]) -> Finding:
    """With what is wrong with its being there. Danger comes before dirt."""
    kinds = (thing, "cause for alarm", "dangerous"), (thing, "fouling thing", "dirty"), (place, "pure thing", "dirty")
    faults = (([tag], way) for word, kind, tag in kinds if not at_home and (way := scene.is_a(word, f"{kind}/n")))
    tags, why = next(faults, ([], ()))
    return Finding.of(thing, 1 if at_home else -1, ["place", *tags], grounds + Grounds(why), negators)


def _nearest(scene: Scene, facts: list[Fact], place: Word) -> tuple[str, Links] | None:
    """The fact that is said most exactly of both the thing and the place. Of two as exact, the kinder."""
    ways = ((fact, scene.is_a(place, fact.edge.object)) for fact in facts)
    found = [(fact.edge.relation, fact.links + way) for fact, way in ways if way is not None]
    return min(found, key=lambda each: (len(each[1]), each[0] == "OutOfPlaceIn"), default=None)


def _astray(scene: Scene, thing: Word, preposition: Word, place: Word) -> Links | None:
    """Nothing that spills belongs "all over" anything, and nothing that runs on wheels "on its side"."""
    before = scene.sentence(preposition).words[preposition.i - 1]
    if (before.form, preposition.form) == ("all", "over") and not scene.is_time(place):
        return scene.is_a(thing, "spilling stuff/n")
    own = any(word.form == "its" for word in scene.below(place, "poss"))
    return scene.is_a(thing, "upright thing/n") if own and place.form in scene.language.clauses.flanks else None


def _is_a_remark(scene: Scene, frame: Frame) -> bool:
    """Whether the sentence says only that something is, or was found, somewhere."""
    sentence = scene.sentence(frame.head)
    brief = len(sentence.words) <= LONGEST_REMARK and len(sentence.frames) == 1
    return brief and frame.head.lemma in scene.language.clauses.whereabouts


def _placed(scene: Scene, preposition: Word) -> Iterator[Word]:
    """What a preposition may say the place of. The parser often hangs it on the wrong word."""
    frame, head = scene.frame(preposition), scene.sentence(preposition).words[preposition.head]
    if head.pos == "n":
        yield head
    things = [frame.patient] if frame.patient else [*frame.complements, frame.subject]
    yield from (thing for thing in things if thing and thing is not head and thing.i < preposition.i)
