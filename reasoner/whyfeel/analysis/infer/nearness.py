"""How near a bad thing comes to the writer, and whether it goes for good."""

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Word


def of_nearness(valuer: Valuing, preposition: Word) -> Finding | None:
    """A bad thing and the writer come together or part: "the fire is moving toward our street"."""
    scene = valuer.scene
    lists, frame = scene.language.clauses, scene.frame(preposition)
    head = scene.sentence(preposition).words[preposition.head]
    still = frame.head.lemma in ("be", "have")
    going = preposition.form in lists.away or (preposition.form in lists.out_of and not still)
    heading = preposition.form in lists.toward or head.form in lists.toward
    thing = frame.patient or next((each for each in frame.complements if each.pos == "n"), frame.subject)
    if not (going or heading or preposition.form in lists.into) or not thing or thing.i > preposition.i:
        return None
    if head.pos == "n" and (head is not thing or preposition.form in lists.themes - lists.into):
        return None
    changed = valuer.change(predicates.of_clause(scene, frame))
    if changed and "down" in changed.tags and not (going or heading):
        return None  # "it has ended in our valley"
    places = scene.below(preposition, "pobj") or scene.objects(preposition, frozenset(("of", "from", "to")))
    if not places or (going and scene.facts.is_a_quality(f"{places[0].form}/a")):  # "out of the oven cold"
        return None
    if places[0].lemma in lists.minds and preposition.form in lists.out_of:
        return None
    # "To" and "from" say too little by themselves, as in "she gave it to me".
    vague = preposition.form in ("to", "from") or (preposition.form in lists.out_of and frame.patient)
    aimed = (not vague and (going or heading)) or head.form in lists.toward | lists.away
    for menace, ours in ((scene.whole(thing), places[0]), *[(places[0], thing)] * bool(aimed and not frame.patient)):
        tie = valuer.tie(ours)
        worth = valuer.worth(menace) if tie and tie.sign > 0 else None
        if not tie or not worth or worth.kind not in ("bad", "dangerous"):
            continue
        roams = scene.is_a(menace, "moving menace/n") is not None or scene.about(menace, "HasTie")
        only_felt = all(edge.relation == "HasPolarity" for edge in worth.grounds.links)  # "the hell out of me"
        if (aimed and not only_felt) or worth.grounds.premises or (roams and not still):
            grounds = worth.grounds + tie.grounds + Grounds(words=(preposition, places[0], *[head] * (head.pos == "r")))
            tags = ["nearness", "bad", *["derived"] * (worth.derived or going)]
            return Finding.of(frame.head, 1 if going else -1, tags, grounds, frame.negators)
    return None


def of_disposal(valuer: Valuing, preposition: Word) -> Finding | None:
    """What goes into the sea or down the drain is gone, for good or ill."""
    scene, frame = valuer.scene, valuer.scene.frame(preposition)
    thing, places = frame.patient or frame.subject, scene.below(preposition, "pobj")
    if preposition.form not in ("into", "down") or not thing or not places or preposition.head != frame.head.i:
        return None
    way = scene.is_a(places[0], "place of no return/n")
    worth = valuer.worth(thing) if way is not None else None
    if way is None or not worth or not worth.grounds.premises:
        return None
    grounds = worth.grounds + Grounds(way, (preposition, places[0]))
    tags = ["change", "remove", "down", "derived", worth.kind]
    return Finding.of(frame.head, -worth.sign, tags, grounds, frame.negators)
