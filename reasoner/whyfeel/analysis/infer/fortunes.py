"""What befalls an opponent. The feeling of the words alone would mislead."""

from collections.abc import Iterator

from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.infer import worths
from whyfeel.analysis.infer.facts import ATTITUDE, ON_OBJECT, ON_SUBJECT
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Standing, Valuing
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import term


def of_opponent(valuer: Valuing, frame: Frame) -> Finding | None:
    """Good or bad fortune that is an opponent's: "he was sent to prison"."""
    scene = valuer.scene
    person = frame.patient and scene.is_somebody(frame.patient) and valuer.tie(frame.patient)
    bearer = frame.patient if person else frame.subject
    if not bearer or scene.is_writer(bearer) or not (tie := valuer.tie(bearer)):
        return None
    if frame.link == "relative" and (frame.head in tie.grounds.words or frame.negated):
        return None  # "whom she despised" says why he is no friend, and nothing has befallen him
    judges = scene.facts.own(f"{frame.head.lemma}/v").get(ATTITUDE) or frame.negated
    if person and judges and frame.actor and scene.is_writer(frame.actor):
        return None  # nothing befalls a liar when the writer despises him
    if tie.sign > 0:
        return _of_thwarted_ally(valuer, frame, tie)
    others = [word for word in (frame.patient, *(noun for _, noun in frame.places)) if word and word is not bearer]
    tags, grounds = ["fortune", "derived", f"for the {tie.kind}"], tie.grounds + Grounds(words=(bearer,))
    fails = frame.negated and frame.head.lemma in scene.language.clauses.attainments
    if bearer is frame.actor and (fails or _is_thwarted(scene, frame)):
        return Finding.of(
            frame.head, -1, tags, grounds + Grounds(words=tuple(scene.sentence(bearer).clause(frame))), frame.negators
        )
    if any(_is_ours(valuer, word) for word in others):
        return None  # what the burglar does to my door is my fortune
    does = scene.facts.own(f"{frame.head.lemma}/v").get(ON_OBJECT, ()) if bearer is frame.actor else ()
    if frame.patient and any(term(edge.object) in ("harm", "punish") for edge in does[:1]):
        return None  # what a gunman does to others has not befallen him
    for sign, found in _fortunes(valuer, frame, bearer, others, tie):
        negators = [each for each in frame.negators if each not in found.words]
        return Finding.of(frame.head, -sign, tags, grounds + found, negators)
    return None


def for_its_owner(valuer: Valuing, found: Finding) -> Finding:
    """That a thing is not as it should be is good news where it is an opponent's."""
    scene, thing = valuer.scene, valuer.scene.frame(found.head).subject
    if found.tags.isdisjoint(("property", "purpose", "amount")) or not thing or not _is_owned(scene, thing):
        return found
    if not (tie := valuer.tie(thing)) or tie.sign > 0:
        return found
    tags = ["fortune", "derived", f"for the {tie.kind}"]
    return Finding.of(found.head, -found.sign, tags, found.grounds + tie.grounds, [])


def _is_owned(scene: Scene, thing: Word) -> bool:
    """Whether it is on a side only because its owner is."""
    return not scene.about(thing, "HasTie") and scene.sentence(thing).owner(thing) is not None


def _is_ours(valuer: Valuing, word: Word) -> bool:
    return bool((tie := valuer.tie(word)) and tie.sign > 0)


def _is_thwarted(scene: Scene, frame: Frame) -> bool:
    """Whether the subject could not do what it set out to."""
    lists = scene.language.clauses
    cues = lists.abilities | lists.denials if frame.negated else frozenset()
    tried = any(word.lemma in cues or word.form in cues for word in (*scene.below(frame.head, "aux"), *frame.negators))
    return (tried and frame.head.lemma not in lists.states) and not frame.complements


def _of_thwarted_ally(valuer: Valuing, frame: Frame, tie: Standing) -> Finding | None:
    scene = valuer.scene
    if (
        tie.kind != "ally"
        or not scene.below(frame.head, "aux")
        or frame.link == "complement"
        or (frame.patient and not _is_ours(valuer, frame.patient))
        or not _is_thwarted(scene, frame)
    ):
        return None
    if any(scene.lean(word) for word in frame.words if word.i >= frame.head.i and word not in frame.negators):
        return None
    return Finding.of(frame.head, 1, ["purpose"], tie.grounds, frame.negators)


def _fortunes(
    valuer: Valuing, frame: Frame, bearer: Word, others: list[Word], tie: Standing
) -> Iterator[tuple[int, Grounds]]:
    """How the clause's bearer fares, by its verb, by its situation, or by where it ends up."""
    scene, lists = valuer.scene, valuer.scene.language.clauses
    acts = bearer is frame.actor
    for edge in scene.facts.own(f"{frame.head.lemma}/v").get(ON_SUBJECT, ()) if acts and frame.patient else ():
        if (effect := valuer.rules.effects.get(term(edge.object))) and effect.people_only:
            yield effect.way, Grounds((edge,))  # "won the case"
    has = acts and frame.head.lemma in lists.takings
    described = [each for word in others for each in scene.below(word, "amod")] if has else []
    for word in (frame.head, *frame.complements, *described, *others):
        mention = scene.mention_at.get(word)
        if not mention or (not acts and frame.actor and bearer.i in mention.words):
            continue  # "we beat our rivals" is already told from our side
        if word is frame.head and (
            word.lemma == bearer.lemma or not set(tie.grounds.words).isdisjoint(scene.words_of(mention))
        ):
            continue  # what makes somebody a crook is not also their fate
        befalls = (
            word is frame.head
            and word.pos != "n"
            and (
                not acts or _is_owned(scene, bearer) or not scene.is_party(bearer) or _is_a_setback(mention, frame, tie)
            )
        )
        verdict = word in frame.complements and _is_owned(scene, bearer)  # "their launch was a disaster"
        feeling = word.pos == "a" and scene.lexicon.names_a_feeling(f"{word.form}/a")
        undergone = befalls or verdict or feeling or word in described
        if found := _fortune(valuer, mention, undergone):
            yield found[0], found[1] + Grounds(words=scene.words_of(mention))
    for preposition, noun in frame.places if not frame.patient or not acts else ():
        arrives = preposition.form in lists.into | lists.toward
        if arrives and (worth := valuer.worth(noun)) and worth.kind in ("good", "bad"):
            yield worth.sign, worth.grounds


def _is_a_setback(mention: Mention, frame: Frame, tie: Standing) -> bool:
    """What somebody does that is sad rather than wicked happens to them: they miss the train, or forget their lines."""
    feel = mention.affect.get
    sad = feel("sadness", 0) > max(feel("anger", 0), feel("disgust", 0), feel("fear", 0))
    return sad and (tie.kind == "opponent" or not frame.patient)


def _fortune(valuer: Valuing, mention: Mention, undergone: bool) -> tuple[int, Grounds] | None:
    """What is `undergone` is a fortune by its own feeling. Anything else must be a situation of that kind."""
    polarity = mention.affect.get(POLARITY, 0)
    if abs(polarity) < CLEAR_POLARITY or mention.concept not in valuer.scene.lexicon.knowledge.graph:
        return None
    kinds = valuer.scene.facts.kinds(mention.concept)
    way = next((kinds[name] for name in kinds if name in valuer.rules.fortunes), () if undergone else None)
    felt = worths.felt(valuer, mention.concept, Grounds(way or ()), CLEAR_POLARITY)
    return (felt.sign, felt.grounds) if felt and way is not None else None
