"""What an effect on a thing comes to for the writer: "my tumour shrank", "our rival lost the contract"."""

from collections.abc import Iterator

from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.predicates import Predication
from whyfeel.analysis.infer.rulefile import EffectKind
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Standing, Valuing
from whyfeel.analysis.parse.sentence import Word
from whyfeel.core.facts import term

_ALSO = {"dangerous": ["bad"], "assumed": ["belonging"]}


def of_predication(valuer: Valuing, said: Predication) -> Finding | None:
    scene, name = valuer.scene, term(said.edge.object)
    if not (effect := valuer.rules.effects.get(name)) or not _is_meant(scene, name, effect, said):
        return None
    theme = scene.whole(said.theme)
    tie, tags = None, {"change", name, "up" if effect.way > 0 else "down"}
    if effect.holder == "place":
        reaches_writer = any(map(scene.is_writer, scene.sentence(theme).clause(scene.frame(theme))))
        worth = valuer.worth(said.actor) if said.actor and reaches_writer else None
    elif effect.on_people and scene.is_party(theme):
        worth, tie = Standing("good", Grounds()), valuer.tie(theme)
        tags.add("person")
    else:
        worth = None if effect.people_only else _to_its_tool(valuer, said.actor, theme) or valuer.worth(theme)
        if (not worth or worth.kind == "assumed") and not effect.people_only:
            worth = _presumed(scene, said, theme) or worth
        # What the text says is good or bad is so for the writer, whoever has it.
        if worth and not worth.grounds.premises and (holder := _holder(scene, effect, said, theme)):
            tie = valuer.tie(holder)
    if not worth:
        return None
    tags.update([worth.kind], _ALSO.get(worth.kind, ()), _circumstances(valuer, effect, said, theme, worth, tie))
    sign = effect.way * (1 if effect.absolute else worth.sign)
    # The happiness of "her hopes of happiness" goes with the hopes.
    parts = scene.objects(theme, frozenset(("of", "for"))) + scene.below(theme, "amod", "compound")
    alike = tuple(word for word in parts if scene.lean(word) == worth.sign)
    grounds = Grounds((said.edge,), (*said.words, said.theme, *alike)) + worth.grounds
    if tie and tie.sign < 0:
        sign, grounds = -sign, grounds + tie.grounds
        tags |= {f"for the {tie.kind}", "derived"}
    elif effect.holder == "subject" and _goes_to_another(scene, said, worth):
        sign = -sign
        tags |= {"for the opponent", "derived"}
    elif tie:
        grounds += Grounds(tie.grounds.links)
    return Finding.of(said.head, sign, tags, grounds, said.negators)


def _circumstances(
    valuer: Valuing, effect: EffectKind, said: Predication, theme: Word, worth: Standing, tie: Standing | None
) -> Iterator[str]:
    scene, actor = valuer.scene, said.actor
    eater = valuer.worth(actor) if actor and term(said.edge.object) == "consume" else None
    unfelt_thing = worth.kind == "bad" and theme.pos == "n" and not any(map(scene.lean, worth.grounds.words))
    unfelt_fate = (
        effect.on_people and tie and tie.kind == "dear" and scene.is_party(theme) and not scene.lean(said.head)
    )
    owner = scene.sentence(theme).owner(theme)
    compared = said.head.tag == "JJR" and scene.frame(said.head).head.lemma in scene.language.clauses.deliveries
    by_writer = actor and scene.is_writer(actor)
    holds = {
        "derived": worth.derived or (eater and eater.sign < 0),
        "by the writer": by_writer,
        "by another": actor and not by_writer and effect.holder in ("owner", "recipient") and scene.is_somebody(actor),
        "moving": said.head.lemma in scene.language.clauses.motions,
        "in passing": said.head.dep == "amod" and not compared,
        "ours": (tie and tie.sign > 0)
        or (effect.holder == "subject" and scene.is_party(theme))
        or (owner and (theirs := valuer.tie(owner)) and theirs.sign > 0),
        "unfelt": unfelt_thing or (unfelt_fate and not by_writer),
    }
    return (tag for tag in holds if holds[tag])


def _is_meant(scene: Scene, name: str, effect: EffectKind, said: Predication) -> bool:
    """What falls onto the floor does not grow less, nor has what is lower than something else."""
    frame, inner = scene.frame(said.head), scene.frame(said.theme)
    if said.theme.pos == "v" and inner.head is said.theme:
        follows = said.theme.i - said.words[-1].i <= 2 or said.theme.dep == "pcomp"
        return (effect.on_clauses and follows) or bool(
            inner.subject and inner.subject.tag == "WP"
        )  # "blocks what feeds it"
    if said.head.dep == "amod":
        following = scene.sentence(said.head).words[min(said.head.i + 1, said.theme.i)]
        if following is not said.theme and not any(" " in each for each in scene.names(said.theme)):
            return scene.is_a(following, "body part/n") is None  # "low back pain"
    moves = any(each.form in scene.language.clauses.paths and each not in said.words for each, _ in frame.places)
    compares = said.head.pos == "a" and any(word.form == "than" for word in frame.words)
    return not (name in ("more", "less") and ((moves and not frame.patient) or compares))


def _presumed(scene: Scene, said: Predication, theme: Word) -> Standing | None:
    """Only what is wanted is said to dwindle, and only what is not to flare up."""
    edges = scene.facts.own(said.edge.subject).get("Presumes") if theme.pos == "n" else None
    return Standing(term(edges[0].object), Grounds((edges[0],), (theme,))) if edges else None


def _to_its_tool(valuer: Valuing, tool: Word | None, theme: Word) -> Standing | None:
    """Rain is a bad thing to an umbrella, whatever it is to a farmer."""
    for fact in valuer.scene.about(tool, "Prevents", "Feeds") if tool else ():
        if (way := valuer.scene.is_a(theme, fact.edge.object)) is not None:
            sign, own = valuer.rules.passes_worth[fact.edge.relation], valuer.worth(theme)
            if sign < 0 or not own or own.sign > 0:
                return Standing.signed(sign, Grounds(fact.links + way))
    return None


def _holder(scene: Scene, effect: EffectKind, said: Predication, theme: Word) -> Word | None:
    frame = scene.frame(said.head)
    places = {preposition.form: noun for preposition, noun in frame.places}
    if effect.holder == "subject":
        return (frame.recipient or said.actor) if frame.passive else said.actor
    if effect.holder == "recipient" and (recipient := frame.recipient or places.get("to")):
        return recipient
    return scene.sentence(theme).owner(theme) or (places.get("from") if effect.way < 0 else None)


def _goes_to_another(scene: Scene, said: Predication, worth: Standing) -> bool:
    """Whether somebody else has what the writer was after."""
    sought = any(edge.relation == "Expresses" and term(edge.object) == "goal" for edge in worth.grounds.links)
    other = said.actor and scene.is_somebody(said.actor) and not scene.is_writer(said.actor)
    return bool(sought and other and not scene.frame(said.head).recipient)
