"""What befalls an opponent, and how near a bad thing comes. The feeling of the words alone would mislead in both."""

from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.infer import worths
from whyfeel.analysis.infer.facts import ON_SUBJECT
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import term


def of_opponent(valuer: Valuing, frame: Frame) -> Finding | None:
    """A situation of good or bad fortune, or a good or bad place, that is an opponent's: "he was sent to prison"."""
    scene = valuer.scene
    patient = frame.patient and scene.is_somebody(frame.patient)
    bearer = frame.patient if patient else frame.subject
    if not bearer or not (tie := valuer.tie(bearer)) or tie.sign > 0:
        return None
    others = [word for word in (frame.patient, *(noun for _, noun in frame.places)) if word and word is not bearer]
    if any((theirs := valuer.tie(word)) and theirs.sign > 0 for word in others):
        return None  # what the burglar does to my door is my fortune
    tags, grounds = ["fortune", "derived", f"for the {tie.kind}"], tie.grounds + Grounds(words=(bearer,))
    for edge in scene.facts.own(f"{frame.head.lemma}/v").get(ON_SUBJECT, ()) if bearer is frame.actor else ():
        if frame.patient and (effect := valuer.rules.effects.get(term(edge.object))) and effect.people_only:
            return Finding.of(
                frame.head, -effect.way, tags, grounds + Grounds((edge,)), frame.negators
            )  # "won the case"
    for word in (frame.head, *frame.complements, *others):
        mention = scene.mention_at.get(word)
        undergone = (word is frame.head and (bearer is frame.patient or not scene.is_party(bearer))) or (
            word.pos == "a" and scene.lexicon.names_a_feeling(f"{word.form}/a")
        )
        if mention and (found := _fortune(valuer, mention, undergone)):
            words = tuple(scene.sentence(word).words[i] for i in mention.words)
            negators = [each for each in frame.negators if each not in words]
            return Finding.of(frame.head, -found[0], tags, grounds + found[1] + Grounds(words=words), negators)
    for preposition, noun in frame.places if not frame.patient or patient else ():
        arrives = preposition.form in scene.language.clauses.into | scene.language.clauses.toward
        if arrives and (worth := valuer.worth(noun)) and worth.kind in ("good", "bad"):
            return Finding.of(frame.head, -worth.sign, tags, grounds + worth.grounds, frame.negators)
    return None


def _fortune(valuer: Valuing, mention: Mention, undergone: bool) -> tuple[int, Grounds] | None:
    """What is `undergone` is a fortune by its own feeling. Anything else must be a situation of that kind."""
    polarity = mention.affect.get(POLARITY, 0)
    if abs(polarity) < CLEAR_POLARITY or mention.concept not in valuer.scene.lexicon.knowledge.graph:
        return None
    kinds = valuer.scene.facts.kinds(mention.concept)
    way = next((kinds[name] for name in kinds if name in valuer.rules.fortunes), () if undergone else None)
    felt = worths.felt(valuer, mention.concept, Grounds(way or ()), CLEAR_POLARITY)
    return (felt.sign, felt.grounds) if felt and way is not None else None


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
    places = scene.below(preposition, "pobj") or scene.objects(preposition, frozenset(("of", "from", "to")))
    if not places:
        return None
    # "To" and "from" say too little by themselves, as in "she gave it to me".
    aimed = (preposition.form not in ("to", "from") and (going or heading)) or head.form in lists.toward | lists.away
    for menace, ours in ((scene.whole(thing), places[0]), *[(places[0], thing)] * bool(aimed and not frame.patient)):
        tie = valuer.tie(ours)
        worth = valuer.worth(menace) if tie and tie.sign > 0 else None
        if not tie or not worth or worth.kind not in ("bad", "dangerous"):
            continue
        roams = scene.is_a(menace, "moving menace/n") is not None or scene.about(menace, "HasTie")
        if aimed or worth.grounds.premises or (roams and not still):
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
