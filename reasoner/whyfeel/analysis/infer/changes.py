"""What an effect on a thing comes to for the writer: "my tumour shrank", "our rival lost the contract"."""

from collections.abc import Iterator

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import figures, predicates, worths
from whyfeel.analysis.infer.facts import ON_SUBJECT
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.rulefile import EffectKind
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.infer.standing import Standing, Valuing
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Word
from whyfeel.core.facts import Edge, term

_ALSO = {"dangerous": ["bad"], "assumed": ["belonging"]}


def of_predication(valuer: Valuing, said: Predication) -> Finding | None:
    scene = valuer.scene
    name, theme = _effect_of(valuer, said), scene.whole(said.theme)
    if figures.is_cut_off(scene, said):
        return None
    if not (effect := valuer.rules.effects.get(name)) or not _is_meant(scene, name, effect, said):
        return None
    worth, tie = _stake(valuer, effect, said, theme)
    if not worth or figures.is_another_sense(scene, said, theme, worth):
        return None
    if figures.is_a_namesake(scene, theme, worth) and not (tie and tie.sign < 0):
        return None
    if name in ("contain", "mend") and figures.is_only_introduced(scene, theme, worth):
        return None
    stranger = theme.pos == "v" and said.actor and scene.is_somebody(said.actor) and not valuer.tie(said.actor)
    if stranger and worth.kind == "useful":
        return None  # "she stopped walking"
    tags = {"change", name, "up" if effect.way > 0 else "down", worth.kind, *_ALSO.get(worth.kind, ())}
    tags.update(_circumstances(valuer, effect, said, theme, worth, tie))
    sign = effect.way * (1 if effect.absolute else worth.sign)
    # The happiness of "her hopes of happiness" goes with the hopes.
    parts = scene.objects(theme, frozenset(("of", "for"))) + scene.below(theme, "amod", "compound")
    alike = tuple(word for word in parts if scene.lean(word) == worth.sign)
    deeds = (each for each in scene.descriptions(theme) if each.actor is theme and each.words[0].form == "that")
    alike += tuple(word for each in deeds if worth.sign < 0 for word in each.words)  # "the bug that wipes my files"
    grounds = _definition(scene, said.head) + Grounds((said.edge,), (*said.words, said.theme, *alike)) + worth.grounds
    if tie and tie.sign < 0:
        sign, grounds = -sign, grounds + tie.grounds
        tags |= {f"for the {tie.kind}", "derived"}
    elif effect.holder == "subject" and _goes_to_another(scene, said, worth):
        sign = -sign
        tags |= {"for the opponent", "derived"}
    elif tie:
        grounds += tie.grounds if tie.derived else Grounds(tie.grounds.links)
    return Finding.of(said.head, sign, tags, grounds, said.negators)


def of_cessation(valuer: Valuing, frame: Frame) -> Finding | None:
    """ "No longer". Of what is not known to be bad, people say it when they miss it."""
    scene, lists = valuer.scene, valuer.scene.language.clauses
    if not frame.negated:
        return None
    cues = [word for word in frame.words if word.form in lists.cessations]
    cues = [cue for cue in cues if cue.pos != "a" and scene.sentence(cue).words[cue.i - 1].form != "much"]
    cues = [cue for cue in cues if cue.form != "more" or scene.sentence(cue).words[cue.i - 1].form == "any"]
    verb = predicates.verb_of(scene, frame)
    if not cues or verb in lists.states or frame.complements or valuer.change(predicates.of_clause(scene, frame)):
        return None
    if verb == "be" and not (frame.subject and scene.is_party(frame.subject)):
        return None  # that something is no longer on a shoe may be good or bad
    roles = [word for word in (frame.patient, *(noun for _, noun in frame.places)) if word]
    worth = worths.stated(valuer, f"{verb}/v")
    if not worth:
        subject = [frame.subject] if frame.subject and not scene.is_writer(frame.subject) else []
        ours = any((tie := valuer.tie(word)) and tie.sign > 0 for word in roles * len(subject) + subject)
        unwanted = any((each := valuer.worth(word)) and each.sign < 0 for word in roles + subject)
        if not ours or unwanted or scene.lean(frame.head):
            return None
        worth = Standing("useful", Grounds())
    edges = scene.facts.own("no longer/r").get(ON_SUBJECT, ())
    grounds = Grounds(tuple(edges), (*cues, *frame.negators)) + worth.grounds
    tags = [
        "change",
        "stop",
        "down",
        worth.kind,
        *["by the writer"] * bool(frame.actor and scene.is_writer(frame.actor)),
    ]
    return Finding.of(frame.head, -worth.sign, tags, grounds, []) if edges and worth.sign else None


def of_defined(valuer: Valuing, word: Word) -> Finding | None:
    """A word that the text has defined is as good or bad as its meaning."""
    scene = valuer.scene
    if not (meaning := scene.meaning(word)):
        return None
    frame = scene.frame(word)
    if word not in (frame.head, *frame.complements) or not scene.lean(meaning):
        return None
    bearer = frame.patient or frame.subject
    tie = valuer.tie(bearer) if bearer else None
    sign, grounds = scene.lean(meaning) * (tie.sign if tie else 1), _definition(scene, word)
    tags = ["change", "start", "up", "derived", "good" if sign > 0 else "bad"]
    return Finding.of(word, sign, tags, grounds + Grounds(words=(bearer,) if bearer else ()), frame.negators)


def _definition(scene: Scene, word: Word) -> Grounds:
    if not (meaning := scene.meaning(word)):
        return Grounds()
    edge = Edge(word.plain, "CountsAs", meaning.plain, 1.0, THIS_TEXT)
    return Grounds((edge,), premises=tuple(scene.sentence(meaning).frames))


def _effect_of(valuer: Valuing, said: Predication) -> str:
    """A tool that catches what it is made against removes it, and whoever swallows a bad thing has it."""
    scene, name, actor = valuer.scene, term(said.edge.object), said.actor
    if (
        name == "gain"
        and actor
        and scene.frame(said.head).has_subject
        and not scene.is_somebody(actor)
        and (worth := _to_its_tool(valuer, actor, said.theme))
    ):
        return "remove" if worth.sign < 0 else name
    if said.head.lemma == "spare" and actor and not scene.is_party(actor) and not scene.frame(said.head).recipient:
        return "keep"  # a storm spares a roof, though it spares us a repair
    if name == "consume" and actor and scene.is_party(actor) and (worth := valuer.worth(scene.whole(said.theme))):
        return "gain" if worth.sign < 0 and (worth.grounds.premises or not scene.is_a(said.theme, "animal/n")) else name
    return name


def _stake(
    valuer: Valuing, effect: EffectKind, said: Predication, theme: Word
) -> tuple[Standing | None, Standing | None]:
    """The worth of what is affected, and the tie to whoever has it."""
    scene = valuer.scene
    if effect.holder == "place":
        reaches_writer = any(map(scene.is_writer, scene.sentence(theme).clause(scene.frame(theme))))
        return valuer.worth(said.actor) if said.actor and reaches_writer else None, None
    if effect.on_people and scene.is_party(theme):
        tie = valuer.tie(theme)
        return None if effect.opponents_only and not (tie and tie.sign < 0) else Standing("good", Grounds()), tie
    if effect.people_only:
        return None, None
    worth = _to_its_tool(valuer, said.actor, theme) or valuer.worth(theme)
    if not worth or worth.kind == "assumed" or worths.is_slight(valuer.rules, worth.grounds):
        worth = _presumed(scene, said, theme) or worth
    holder = _holder(scene, effect, said, theme) if worth else None
    tie = valuer.tie(holder) if holder else None
    if worth and tie and tie.sign < 0 and scene.is_party(theme):  # a rival's player is a good thing to the rival
        worth = worth._replace(kind="belonging")
    # What the text says is good or bad is so for the writer, unless an opponent has it.
    return worth, None if worth and worth.grounds.premises and effect.holder == "owner" else tie


def _circumstances(
    valuer: Valuing, effect: EffectKind, said: Predication, theme: Word, worth: Standing, tie: Standing | None
) -> Iterator[str]:
    scene, actor, lists = valuer.scene, said.actor, valuer.scene.language.clauses
    frame = scene.frame(said.head)
    simple = frame.time == "present" and [each.lemma for each in scene.below(frame.head, *HELPERS)] == ["be"]
    by_writer = actor and scene.is_writer(actor) and (theme.pos != "v" or said.theme is scene.frame(said.head).head)
    by_writer = by_writer or (frame.link == "main" and not frame.subject and frame.head.tag == "VBD")  # a diary's style
    by_somebody_else = actor and scene.is_somebody(actor) and not scene.is_writer(actor)
    by_somebody = actor and scene.is_somebody(actor) and effect.holder in ("owner", "recipient") and theme.pos != "v"
    person = effect.on_people and scene.is_party(theme)
    is_an_object = worth.kind in ("belonging", "assumed") and scene.is_a(theme, "physical entity/n") is not None
    stated = not any(edge.relation in ("HasPolarity", "HasTie") for edge in worth.grounds.links)
    unfelt_thing = worth.kind == "bad" and theme.pos == "n" and stated and not any(map(scene.lean, worth.grounds.words))
    unfelt_thing &= not (term(said.edge.object) == "contain" and by_somebody_else)  # "Gwen has a stammer"
    sides = (tie, *(valuer.tie(word) for word in _owners(scene, said, theme)))
    holds = {
        "person": person,
        "anybody": _is_anybody(scene, theme, worth, tie),
        "derived": worth.derived
        or (person and tie and tie.derived)
        or scene.meaning(said.head)
        or _is_a_foes_doing(valuer, said, tie if person else None),
        "by the writer": by_writer,
        "by another": by_somebody and not by_writer and term(said.edge.subject) not in lists.renunciations,
        "moving": said.head.lemma in lists.motions or (said.head.lemma in lists.falls and is_an_object),
        "general": (simple and frame.passive and scene.is_bare(theme)) or figures.is_a_routine(scene, said),
        "lore": figures.is_lore(scene, said),
        "in passing": _is_in_passing(scene, said),
        "ours": any(each and each.sign > 0 for each in sides) or (effect.holder == "subject" and scene.is_party(theme)),
        "unfelt": unfelt_thing or (person and not by_writer and _is_an_unfelt_fate(scene, effect, said, tie)),
    }
    return (tag for tag in holds if holds[tag])


def _is_anybody(scene: Scene, theme: Word, worth: Standing, tie: Standing | None) -> bool:
    dear = any(edge.relation == "HasTie" for each in (worth, tie) if each for edge in each.grounds.links)
    named = theme.tag not in ("NN", "NNS", "NNPS") or not scene.is_bare(theme)
    return dear and not named and worth.sign > 0 and (not tie or tie.sign > 0) and scene.is_somebody(theme)


def _owners(scene: Scene, said: Predication, theme: Word) -> Iterator[Word]:
    """The milk of "our ewes give less milk" is ours too."""
    yield from filter(None, (worths.owner(scene, theme), said.head.tag == "JJR" and scene.frame(said.head).actor))


def _is_a_foes_doing(valuer: Valuing, said: Predication, victim: Standing | None) -> bool:
    """A pest eats something, or an opponent gets the better of one of ours."""
    if not said.actor:
        return False
    if term(said.edge.object) == "consume":
        eater = valuer.worth(said.actor)  # a mouse has no worth, since it may be a device, but one that eats is not
        return eater.sign < 0 if eater else valuer.scene.is_a(said.actor, "creeping pest/n") is not None
    foe = valuer.tie(said.actor) if victim and victim.sign > 0 and not valuer.scene.lean(said.head) else None
    return bool(foe and foe.sign < 0)


def _is_an_unfelt_fate(scene: Scene, effect: EffectKind, said: Predication, tie: Standing | None) -> bool:
    """Whether the words leave it unsaid, or outweigh it: "my best friend was banned"."""
    near = tie and (tie.kind == "dear" or (tie.kind == "ally" and effect.way < 0))
    outweighed = any(scene.lean(word) * effect.way < 0 for word in (said.theme, *scene.below(said.theme, "amod")))
    anybody = any(each.form in scene.language.clauses.indefinites for each in scene.below(said.theme, "det"))
    return bool(near) and not anybody and (outweighed or not scene.lean(said.head))


def _is_in_passing(scene: Scene, said: Predication) -> bool:
    """ "A campaign for peace" is not yet more of it, but "we have fewer delays" tells of a change."""
    frame, lists = scene.frame(said.head), scene.language.clauses
    if said.head.pos == "n":
        return " " in said.edge.subject or (said.theme.dep == "compound" and said.head.lemma.endswith("er"))
    had = said.theme is frame.patient or said.theme in frame.complements
    compared = said.head.tag == "JJR" and had and frame.head.lemma in lists.takings | lists.outputs | lists.definitions
    return said.head.dep == "amod" and not compared


def _is_meant(scene: Scene, name: str, effect: EffectKind, said: Predication) -> bool:
    """What falls onto the floor does not grow less, nor has what is lower than something else."""
    frame, inner, lists = scene.frame(said.head), scene.frame(said.theme), scene.language.clauses
    words = scene.sentence(said.head).words
    compares = said.head.pos != "v" or (said.head.lemma == "be" and said.words[-1].tag == "JJR")
    than = [at for at, word in enumerate(words) if word.form == "than"] if compares else []
    if than and lists.former_times.isdisjoint(word.lemma for word in words[than[0] :]):
        return False
    elided = said.theme.i == 0 and said.theme.lemma in lists.wishes and words[1].tag == "PRP"  # "hope I helped"
    if elided or figures.is_a_figure(scene, said):
        return False
    if said.theme is frame.head and said.head is not frame.head:  # "it crashes less"; "I love it more" needs no help
        return effect.way < 0 or not scene.lean(said.theme)
    if said.theme.pos == "v" and inner.head is said.theme:
        follows = said.theme.i - said.words[-1].i <= 2 or said.theme.dep == "pcomp"
        free_relative = inner.subject and inner.subject.tag == "WP"  # "blocks what feeds it"
        return bool((effect.on_clauses and follows) or free_relative)
    if said.head.dep == "amod":
        following = words[min(said.head.i + 1, said.theme.i)]
        if following is not said.theme and not any(" " in each for each in scene.names(said.theme)):
            return scene.is_a(following, "body part/n") is None  # "low back pain"
    if (name == "help" and frame.recipient) or (name == "withhold" and frame.actor and scene.lean(said.theme) < 0):
        return False  # "save us the misery", "he denies the fraud"
    general = said.actor and (said.actor.form == "you" or (said.actor.tag == "NNS" and not said.actor.children))
    if general and said.negators and frame.time == "present" and effect.holder == "subject":
        return False  # "fish don't have eyelids"
    if name == "lose" and said.head.lemma in lists.issuings and said.actor and not scene.is_party(said.actor):
        return False  # "water comes out of the tap"
    lessened = name == "less" and frame.patient is said.theme and not scene.lean(said.theme)
    if lessened and scene.is_a(said.theme, "flesh and bone/n") is not None:
        return False  # "they drained my knee"
    moves = any(each.form in lists.paths and each not in said.words for each, _ in frame.places)
    return not (name in ("more", "less") and moves and not frame.patient and said.head.pos == "v")


def _presumed(scene: Scene, said: Predication, theme: Word) -> Standing | None:
    """Only what is wanted is said to dwindle, and only what is not to flare up."""
    edges = scene.facts.own(said.edge.subject).get("Presumes") if theme.pos == "n" else None
    return Standing(term(edges[0].object), Grounds((edges[0],), (theme,))) if edges else None


def _to_its_tool(valuer: Valuing, tool: Word | None, theme: Word) -> Standing | None:
    """Rain is a bad thing to an umbrella, whatever it is to a farmer."""
    for fact in valuer.scene.about(tool, "Prevents", "Feeds", "Harms") if tool else ():
        if (way := valuer.scene.is_a(theme, fact.edge.object)) is not None:
            sign, own = valuer.rules.passes_worth[fact.edge.relation], valuer.worth(theme)
            if fact.edge.relation == "Harms" and not (own and own.sign < 0):
                continue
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
    return bool(sought and other and not worth.grounds.premises and not scene.frame(said.head).recipient)
