"""The ways in which any tool fails, whatever it is for."""

from dataclasses import replace

from whyfeel.analysis.infer import expectations, predicates
from whyfeel.analysis.infer.facts import Fact
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Word
from whyfeel.core.facts import term

_LET = ("dobj", "nsubj")


def of_tool(valuer: Valuing, frame: Frame) -> Finding | None:
    things = (word for word in (frame.subject, frame.actor) if word)
    if not frame.negated and not valuer.scene.told and not any(map(valuer.scene.names, things)):
        return None
    stated = expectations.of_purpose(valuer.scene, frame)
    lists = valuer.scene.language.clauses
    limited = (w.form in lists.limiters or (w.form in lists.excesses and w.head > w.i) for w in frame.words)
    if stated and stated.sign > 0 and any(limited):
        return None  # "it reaches only the hallway", "it flew too high"
    if frame.negated:
        return stated or _admits(valuer, frame) or at_work(valuer, frame) or _of_no_use(valuer, frame)
    on_writer = frame.patient and valuer.scene.is_writer(frame.patient)
    if hurt := _hurts_its_user(valuer, frame):
        return hurt
    if stated and not on_writer:
        return _with_its_occasion(valuer.scene, frame, stated)
    ways = (_admits, _does_only, _on_its_target, _botched)
    return _misdirected(valuer, frame) or stated or next(filter(None, (way(valuer, frame) for way in ways)), None)


def _with_its_occasion(scene: Scene, frame: Frame, found: Finding) -> Finding:
    """That the airbag opened "in the crash" is no complaint of the airbag. That it did so "by itself" is."""
    lists = scene.language.clauses
    if found.sign < 0:
        return found
    if unbidden := [noun for each, noun in frame.places if each.form == "by" and noun.form in lists.unbidden]:
        return Finding.of(found.head, -1, ["purpose"], found.grounds + Grounds(words=tuple(unbidden)), [])
    nouns = tuple(noun for each, noun in frame.places if each.form in lists.occasions)
    nouns += (frame.patient,) if frame.patient and frame.patient.pos == "n" else ()
    inner = (each for each in scene.sentence(frame.head).frames if each.parent is frame)
    whens = tuple(each for each in inner if each.words[0].form == "when" and frame.time == "past")
    return replace(found, grounds=found.grounds + Grounds(words=nouns, premises=whens))


def _admits(valuer: Valuing, frame: Frame) -> Finding | None:
    """What is there to hold things lets them go: "the filter lets grounds into the cup"."""
    scene, tool = valuer.scene, frame.actor
    if not tool or frame.head.lemma not in scene.language.clauses.admissions:
        return None
    let = [each for each in scene.sentence(tool).words[frame.head.i + 1 : frame.head.i + 5] if each.dep in _LET]
    way = scene.is_a(tool, "restraining thing/n")
    if way is None or not let or scene.is_somebody(let[0]):
        return None
    worth = valuer.worth(let[0])
    if worth and worth.kind in ("good", "useful") and not _target(scene, scene.about(tool, "Prevents"), let[0]):
        return None  # a net may let the air through
    return Finding.of(frame.head, -1, ["purpose"], Grounds(way, (tool, let[0])), frame.negators)


def _hurts_its_user(valuer: Valuing, frame: Frame) -> Finding | None:
    """Nothing that is made for use should do it: "the razor takes off skin", "the strap cuts my shoulder"."""
    scene, said = valuer.scene, predicates.of_clause(valuer.scene, frame)
    thing, part = frame.actor, frame.patient
    hurts = scene.facts.kinds(f"{frame.head.lemma}/v").get("hurting verb/n") if part else None
    if said and said.theme is part and term(said.edge.object) in ("remove", "harm"):
        hurts = (said.edge,)
    if not thing or not part or not hurts or (way := scene.is_a(part, "flesh and bone/n")) is None:
        return None
    if scene.is_party(thing) or scene.is_a(thing, "artifact/n") is None:
        return None
    return Finding.of(frame.head, -1, ["purpose"], Grounds((*hurts, *way), (thing, part)), [])


def _does_only(valuer: Valuing, frame: Frame) -> Finding | None:
    """To say that a tool "only" does something that it is not for is to say that it does not do its job."""
    scene, tool, lists = valuer.scene, frame.actor, valuer.scene.language.clauses
    only = [word for word in scene.below(frame.head, "advmod") if word.form == "only" and word.i < frame.head.i]
    verb = predicates.verb_of(scene, frame) if only else ""
    if not only or not tool or verb in (lists.states | scene.language.units.measuring) - lists.outputs:
        return None
    grounds = None if any(scene.lean(word) > 0 for word in frame.words) else _as_a_tool(scene, tool)
    return Finding.of(frame.head, -1, ["purpose"], grounds + Grounds(words=tuple(only)), []) if grounds else None


def _on_its_target(valuer: Valuing, frame: Frame) -> Finding | None:
    """Whatever it does to what it is made against counts as dealing with it, short of leaving it or adding to it."""
    scene, tool = valuer.scene, frame.actor
    if not tool or not frame.patient or scene.is_party(tool):
        return None
    spares, facts = frame.head.lemma in scene.language.clauses.sparings, scene.about(tool, "Prevents")
    things = [frame.patient, *(noun for each, noun in frame.places if spares and each.form == "with")] if facts else []
    grounds = next(filter(None, (_target(scene, facts, scene.whole(each)) for each in things)), None)
    if not grounds or (valuer.change(predicates.of_clause(scene, frame)) and len(things) == 1):
        return None
    return Finding.of(frame.head, -1 if spares else 1, ["purpose"], grounds + Grounds(words=(tool, frame.patient)), [])


def _botched(valuer: Valuing, frame: Frame) -> Finding | None:
    """ "The stapler chews the pages"."""
    scene, verb = valuer.scene, f"{predicates.verb_of(valuer.scene, frame)}/v"
    way = scene.facts.kinds(verb).get("botching verb/n") if frame.patient and frame.actor else None
    grounds = _as_a_tool(scene, frame.actor) if way and frame.actor else None
    worth = valuer.worth(frame.patient) if grounds and frame.patient else None
    particles = [word for word in scene.below(frame.head, "prt") if word.form != "up"]
    if not way or not grounds or not frame.patient or (worth and worth.sign < 0) or particles:
        return None
    return Finding.of(frame.head, -1, ["purpose"], grounds + Grounds(way, (frame.patient,)), [])


def at_work(valuer: Valuing, frame: Frame) -> Finding | None:
    """What a tool does is wanted unless known not to be, so "it won't budge" and "it gave me nothing" complain."""
    scene, tool = valuer.scene, frame.actor
    # "It did nothing for the pain", "it had no effect".
    idle = frame.negated and frame.patient and frame.patient.form in scene.language.clauses.results
    idle = idle and frame.head.lemma in ("do", "have", "make") and not scene.descriptions(frame.patient or frame.head)
    if not tool or frame.head.pos != "v" or not (idle or _is_harmless(valuer, frame)):
        return None
    if (frame.link != "complement" and not frame.has_subject) or (frame.head.lemma == "do" and not frame.patient):
        return None  # the subject, or what it does not do, is only understood
    if frame.head.tag in ("VB", "VBN") and frame.link == "main" and not scene.below(frame.head, *HELPERS):
        return None  # "no phones allowed"
    if frame.negated and any(word.form == "once" for word in frame.words):
        return None  # "it hasn't slipped once"
    refuses = frame.negated and any(word.form == "will" for word in scene.below(frame.head, *HELPERS))
    grounds = _as_a_tool(scene, tool, "UsedFor", "ShouldNot") if refuses else _as_a_tool(scene, tool)
    said = predicates.of_clause(scene, frame)
    if not grounds or (said and said.theme is not tool and valuer.change(said)):
        return None
    grounds += Grounds(words=tuple(noun for _, noun in frame.places if idle))
    return Finding.of(frame.head, 1, ["purpose"], grounds, frame.negators)


def _of_no_use(valuer: Valuing, frame: Frame) -> Finding | None:
    """ "With these glasses I can't read"."""
    scene, lists = valuer.scene, valuer.scene.language.clauses
    if not any(word.form in lists.abilities for word in scene.below(frame.head, *HELPERS)):
        return None
    for preposition, noun in frame.places if _is_harmless(valuer, frame) else ():
        if preposition.form in lists.instruments and (grounds := _as_a_tool(scene, noun)):
            return Finding.of(frame.head, 1, ["purpose"], grounds, frame.negators)
    return None


def _is_harmless(valuer: Valuing, frame: Frame) -> bool:
    scene = valuer.scene
    lists, verb = scene.language.clauses, predicates.verb_of(scene, frame)
    none = frame.patient and any(word is frame.patient or word.head == frame.patient.i for word in frame.negators)
    if verb in lists.links | lists.states and not (none and verb in lists.outputs):
        return False
    said = [word for word in frame.words if word.i >= frame.head.i and word not in frame.negators]
    stated = scene.facts.own(f"{verb}/v").get("HasWorth", ())
    worth = valuer.worth(frame.patient) if frame.patient else None
    unwanted = any(term(edge.object) in ("bad", "costly") for edge in stated) or (worth and worth.sign < 0)
    return not unwanted and not scene.below(frame.head, "xcomp", "ccomp") and not any(map(scene.lean, said))


def _as_a_tool(scene: Scene, word: Word, *relations: str) -> Grounds | None:
    if scene.is_party(word):
        return None
    way = scene.is_a(word, "working thing/n")
    if way and any(term(edge.object) in scene.language.clauses.arms for edge in way):
        return None
    facts = scene.about(word, "Leaves", "Prevents", *relations) if way is None else []
    fact = min(facts, key=lambda each: each.edge.relation == "ShouldNot", default=None)
    # That it should not rust shows that it is a made thing, and has no other bearing.
    links = way if not fact else fact.links[:-1] or fact.links if fact.edge.relation == "ShouldNot" else fact.links
    return None if links is None else Grounds(links, (word,))


def _misdirected(valuer: Valuing, frame: Frame) -> Finding | None:
    """It stops what it should have spared: "the lock kept me out", "the weedkiller finished off the roses"."""
    scene, tool = valuer.scene, frame.actor
    facts = scene.about(tool, "Prevents", "Harms") if tool and tool.pos == "n" else []
    said = predicates.of_clause(scene, frame) if facts else None
    if (
        not said
        or not tool
        or said.theme is tool
        or scene.is_party(tool)
        or not (own := valuer.worth(tool))
        or own.sign < 0
    ):
        return None
    stops = term(said.edge.object) in ("prevent", "stop", "harm") or said.head.lemma in scene.language.clauses.catchings
    worth = valuer.worth(said.theme)
    spared = scene.is_writer(said.theme) or (worth and worth.kind in ("belonging", "assumed"))
    guarded = frame.patient is not None and said.theme is not frame.patient  # "out of the shed"
    if not stops or not spared or guarded or said.theme.pos == "v" or _target(scene, facts, said.theme):
        return None
    grounds = Grounds((*facts[0].links, said.edge), (tool, said.theme, *said.words))
    return Finding.of(frame.head, -1, ["purpose"], grounds, [])


def in_vain(valuer: Valuing, marker: Word) -> Finding | None:
    """What it should have kept away came all the same: "we put up the net and still had mosquitoes"."""
    scene, frame = valuer.scene, valuer.scene.frame(marker)
    changed = valuer.change(predicates.of_clause(scene, frame))
    if frame.negated or (changed and changed.sign > 0):
        return None
    for tool in (word for word in scene.sentence(marker).words if word.pos == "n" and word is not frame.subject):
        facts = scene.about(tool, "Prevents")
        for word in frame.words if facts else ():
            if word is not tool and word.dep != "compound" and (grounds := _target(scene, facts, word)):
                return Finding.of(frame.head, -1, ["purpose"], grounds + Grounds(words=(tool, word, marker)), [])
    return None


def of_breach(scene: Scene, preposition: Word) -> Finding | None:
    """Nothing should get past a thing that is there to seal: "the river came over the dam"."""
    frame, lists = scene.frame(preposition), scene.language.clauses
    moves = frame.head.lemma in lists.passings and preposition.form == "through"
    moves |= frame.head.lemma in lists.issuings or frame.head.lemma in lists.showings
    for barrier in scene.below(preposition, "pobj") if moves else ():
        if (way := scene.is_a(barrier, "sealing thing/n")) is not None and frame.subject:
            shown = frame.head.lemma in lists.showings
            passes = (not shown or frame.head.lemma == "get") and not scene.is_somebody(frame.subject)
            if passes or (shown and preposition.form == "through"):
                return Finding.of(frame.head, -1, ["purpose"], Grounds(way, (preposition, barrier)), frame.negators)
    return None


def _target(scene: Scene, facts: list[Fact], word: Word) -> Grounds | None:
    for fact in facts:
        way = () if word.lemma == fact.says else scene.is_a(word, fact.edge.object) if word.pos == "n" else None
        if way is not None:
            return Grounds(fact.links + way)
    return None
