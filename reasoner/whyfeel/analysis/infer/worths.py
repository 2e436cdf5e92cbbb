"""What a thing is worth to whoever has it."""

from collections.abc import Iterator
from itertools import chain

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import lessons, predicates
from whyfeel.analysis.infer.findings import Grounds
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import LONGEST_CHAIN, Standing, Valuing
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Edge, term
from whyfeel.core.terminal import signed


def ways_to_worth(valuer: Valuing, word: Word) -> Iterator[Standing | None]:
    """The surest first: a user's figure, what the text says, then what the graph does."""
    scene = valuer.scene
    if word.pos == "v" and scene.frame(word).head is word:
        yield of_clause(valuer, scene.frame(word))
    noun, here = scene.referent(word), Grounds(words=(word,))
    names, somebody = scene.names(noun), scene.is_somebody(noun)
    yield from (felt(valuer, name, here) for name in names if name in scene.lexicon.knowledge.user_figures)
    descriptions = [each for each in scene.descriptions(noun) if each.head.dep == "relcl" or not scene.lean(noun)]
    yield from (_of_description(valuer, frame, noun) for frame in descriptions)
    yield from _told(valuer, noun, word)
    for part in (noun, *scene.below(noun, "compound")) if scene.lessons else ():
        yield lessons.worth_taught(valuer, part)
    listed = names and " " in names[0] and stated(valuer, names[0])  # "pay rise" needs no working out
    if not listed and (nested := valuer.change(predicates.of_word(scene, noun))):
        yield Standing.of(nested)
    for measure in scene.facts.own(names[0]).get("Measures", ())[:1] if names else ():
        parts = scene.objects(noun, scene.language.clauses.themes) + scene.below(noun, "compound", "amod")[::-1]
        for found in filter(None, map(valuer.worth, parts)):
            yield found._replace(grounds=Grounds((measure,), (word,)) + found.grounds)
    if (phrase := scene.mention_at.get(noun)) and len(phrase.words) > 1 and not listed:  # "threatening letters"
        words = scene.words_of(phrase)
        within = set(phrase.words) <= set(scene.sentence(noun).subtree(noun))
        if within and all(each.pos != "v" or each.dep == "amod" for each in words):
            yield felt(valuer, phrase.concept, Grounds(words=words), valuer.rules.clear["good"])
    plain = names and (own := stated(valuer, names[0])) and own.kind == "bad"  # a stupid headache is bad as a headache
    for adjective in scene.below(noun, "amod") if not (somebody or listed or plain) else ():
        mention = scene.mention_at.get(adjective)
        if mention and len(mention.words) == 1 and not predicates.of_word(scene, adjective):
            yield felt(valuer, mention.concept, Grounds(words=(word, adjective)), valuer.rules.strong)
    if scene.is_party(noun) and (tie := valuer.tie(word)) and tie.kind not in ("writer", "ally"):
        yield Standing("belonging" if tie.sign > 0 else "bad", here + tie.grounds, tie.derived)
    for name in names:
        if found_by_name := stated(valuer, name) if somebody else _of_kind(valuer, name):
            yield found_by_name._replace(grounds=here + found_by_name.grounds)
    if (whose := owner(scene, noun)) and noun.kind == "word" and valuer.tie(whose):
        yield Standing("assumed", here + Grounds((scene.belonging(noun, whose),)))


def owner(scene: Scene, noun: Word) -> Word | None:
    """The thatch on our roof is ours too."""
    things = (noun, *scene.objects(noun, scene.language.clauses.seats))
    return next(filter(None, map(scene.sentence(noun).owner, things)), None)


def felt(valuer: Valuing, concept: str, grounds: Grounds, least: float = 0) -> Standing | None:
    """By the concept's own polarity, if that is clear."""
    lexicon = valuer.scene.lexicon
    polarity = lexicon.affect(concept).get(POLARITY, 0) if concept in lexicon.knowledge.graph else 0
    kind = "good" if polarity > 0 else "bad"
    if abs(polarity) < (least or valuer.rules.clear[kind]):
        return None
    source = next((figure.source for figure in reversed(lexicon.knowledge.figures(concept))), "propagated")
    return Standing(
        kind, grounds + Grounds((Edge(concept, "HasPolarity", signed(polarity), round(abs(polarity), 2), source),))
    )


def is_slight(rules: InferenceRules, grounds: Grounds) -> bool:
    """Whether a worth rests on a word that is only faintly good or bad."""
    return any(edge.relation == "HasPolarity" and edge.weight < rules.slight for edge in grounds.links)


def of_clause(valuer: Valuing, frame: Frame) -> Standing | None:
    """What it is worth that a clause holds."""
    scene = valuer.scene
    if found := valuer.change(predicates.of_clause(scene, frame)) or valuer.expected(frame):
        return Standing.of(found)
    if frame.negators:
        return None
    if own := stated(valuer, f"{frame.head.lemma}/v"):
        return own._replace(grounds=Grounds(words=(frame.head,)) + own.grounds)
    mention = scene.mention_at.get(frame.head)
    return felt(valuer, mention.concept, Grounds(words=scene.words_of(mention))) if mention else None


def of_deed(valuer: Valuing, frame: Frame) -> Standing | None:
    """What somebody did to the writer, or to those the writer cares for."""
    others = filter(None, (frame.patient, frame.recipient, *(noun for _, noun in frame.places)))
    cared_for = any(_is_cared_for(valuer, word) for word in others)
    found = of_clause(valuer, frame) if cared_for and frame.modality != "possibility" else None
    return found._replace(derived=True) if found and found.kind in ("good", "bad") else None


def _is_cared_for(valuer: Valuing, word: Word) -> bool:
    """Strangers too, in what is said of people at large."""
    tie = valuer.tie(word)
    return tie.sign > 0 if tie else word.tag in ("NNS", "NNPS") and valuer.scene.is_somebody(word)


def of_attitude(valuer: Valuing, frame: Frame, noun: Word) -> Standing | None:
    """By what somebody feels for it: "the job I wanted"."""
    said = predicates.of_clause(valuer.scene, frame, attitude=True)
    if not said or not said.actor or valuer.scene.key(said.theme) != valuer.scene.key(noun):
        return None
    if frame.head.lemma in valuer.scene.language.clauses.endeavours:  # "the books I have been meaning to sell"
        return None
    tie = valuer.tie(said.actor) or (valuer.worth(said.actor) if frame.link != "relative" else None)  # "crops need it"
    sign = valuer.rules.attitudes.get(term(said.edge.object), 0) * (-1 if frame.negated else 1)
    grounds = Grounds((said.edge,), (*said.words, *said.negators))
    return Standing.signed(sign * tie.sign, grounds + Grounds(tie.grounds.links)) if tie and sign else None


def _of_description(valuer: Valuing, frame: Frame, noun: Word) -> Standing | None:
    if frame.actor is not noun:
        return of_attitude(valuer, frame, noun)
    wished = [valuer.scene.frame(verb) for verb in valuer.scene.below(frame.head, "xcomp")]
    frame = wished[0] if wished and wished[0].modality == "wish" else frame  # "that want to eat wood"
    found = valuer.change(predicates.of_clause(valuer.scene, frame))
    return Standing.of(found) if found else of_deed(valuer, frame)


def stated(valuer: Valuing, name: str) -> Standing | None:
    edges = valuer.scene.facts.own(name).get("HasWorth")
    return Standing(term(edges[0].object), Grounds((edges[0],))) if edges else None


def _of_kind(valuer: Valuing, name: str, seen: frozenset[str] = frozenset()) -> Standing | None:
    """What the graph makes a concept worth: by its own figure, its class, or what it does."""
    own, passes = felt(valuer, name, Grounds()), valuer.rules.passes_worth
    if found := stated(valuer, name) or (own if valuer.scene.lexicon.knowledge.is_stated(name) else None):
        return found
    inherited = valuer.scene.facts.inherited(name)
    facts = [fact for relation in ("HasWorth", *passes) for fact in inherited.get(relation, ())]
    for fact in sorted(facts, key=lambda fact: len(fact.links)):
        relation = fact.edge.relation
        if relation == "HasWorth":
            return Standing(fact.says, Grounds(fact.links))
        deeper = fact.edge.object not in seen and len(seen) < LONGEST_CHAIN
        further = seen | {name, *(each.edge.subject for each in facts)}
        if deeper and (found := _of_kind(valuer, fact.edge.object, further)) and found.sign:
            through = found.by(Grounds(fact.links), passes[relation])
            if not fact.edge.source.startswith("kb/"):
                return through
            if relation == "Prevents":  # a blind is made to keep out the light
                return Standing("useful", through.grounds)
            # Everybody lives among things that do some good or harm, and takes them for granted.
            if through.sign < 0 or relation != "Causes":
                return Standing("useful" if through.sign > 0 else "dangerous", through.grounds)
    return own if own and own.sign < 0 else None


def _of_statement(valuer: Valuing, frame: Frame) -> Standing | None:
    """What a kind of thing is worth by what it is said to do, or to be: "a hobrin is someone who cheats people"."""
    if frame.head.lemma not in valuer.scene.language.clauses.definitions:
        return of_clause(valuer, frame)
    said = [*frame.complements, *valuer.scene.below(frame.head, "xcomp", "dobj")]
    for adjective in (each for word in said for each in valuer.scene.below(word, "amod")):
        if valuer.scene.lean(adjective) < 0:  # "means poor health"
            return felt(valuer, valuer.scene.mention_at[adjective].concept, Grounds(words=(adjective,)))
    return next(filter(None, (valuer.worth(valuer.scene.whole(word)) for word in said if word.pos != "a")), None)


def _is_a_taste(scene: Scene, frame: Frame) -> bool:
    """ "I love figs" tells of figs in general, and "I tried sewing trousers" does not."""
    return frame.link in ("main", "joined", "loose") and frame.has_subject and not scene.below(frame.head, "xcomp")


def _is_earlier(scene: Scene, frame: Frame, noun: Word) -> bool:
    return scene.number[frame.head] < scene.number[noun]


def _told(valuer: Valuing, noun: Word, mention: Word) -> Iterator[Standing | None]:
    """From what other clauses of the text say of this kind of thing."""
    scene, here = valuer.scene, Grounds(words=(mention,))
    key, own = scene.key(noun), scene.frame(mention)
    if len(scene.grounded.sentences) == 1 and len(scene.sentence(noun).frames) == 1:
        return
    for edge, target, frame in scene.told.get(key, ()):
        if edge.relation == "HasProperty" and scene.lexicon.knows(noun.plain) and not _is_earlier(scene, frame, noun):
            continue  # "Enigma looks great, but it fails" judges one thing twice
        if frame is not own and (sign := valuer.rules.told_worth.get(edge.relation)):
            name = scene.lexicon.concept(target.form, target.lemma, target.pos, target.tag == "VBN") or ""
            found = valuer.worth(target) if target.pos != "a" else stated(valuer, name) or felt(valuer, name, Grounds())
            yield found.by(here + Grounds((edge,), premises=(frame,)), sign) if found else None
    unknown = not scene.lexicon.knows(noun.plain)
    doing = (f for f in scene.doing.get(key, ()) if f is not own and (unknown or _is_earlier(scene, f, mention)))
    liking = (each for each in scene.done_to.get(key, ()) if each is not own and (unknown or _is_a_taste(scene, each)))
    known = chain(((f, _of_statement(valuer, f)) for f in doing), ((f, of_attitude(valuer, f, noun)) for f in liking))
    for frame, found in known:
        if found:
            said = " ".join(word.plain for word in frame.words if word.kind != "mark")
            premise = Grounds((Edge(noun.plain, "IsKnownBy", f'"{said}"', 1.0, THIS_TEXT),), premises=(frame,))
            yield Standing.signed(found.sign, here + premise + found.grounds)
