"""Finds a clause's predicate in the graph, with the thing that it acts on: "run out of" and the milk."""

from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.analysis.infer.facts import ATTITUDE, ON_OBJECT, ON_SUBJECT
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Word
from whyfeel.core.facts import Edge, term

LONGEST_SPREAD = 8
"""How many words a predicate may span, as "take ... away" does."""


class Predication(NamedTuple):
    edge: Edge
    """The predicate's effect, or the attitude that it expresses."""
    head: Word
    words: tuple[Word, ...]
    theme: Word
    """What it acts on: a noun, or the verb of a clause."""
    actor: Word | None
    negators: list[Word]


def of_clause(scene: Scene, frame: Frame, *, attitude: bool = False, measures: bool = False) -> Predication | None:
    head = frame.head
    if head.kind != "word" or not (frame.subject or frame.patient or head.pos == "v"):
        return None
    for name, words in _readings(scene, frame):
        facts = scene.facts.own(name)
        if not facts:
            continue
        ends = scene.below(words[-1], "pobj", "pcomp") if len(words) > 1 else []
        ends = ends or [noun for preposition, noun in frame.places if preposition is words[-1]]
        clause = next(iter(scene.below(head, "xcomp", "ccomp")), None)
        clause = scene.frame(clause).subject if clause and clause in words else clause  # "let the rain in"
        barred = [each for each in scene.objects(head, scene.language.clauses.hindrances) if each.pos == "v"]
        by_how_much = not (measures or attitude) and _is_measure(scene, frame.patient)
        patient = None if frame.patient in words or by_how_much else frame.patient
        ends += scene.below(head, "npadvmod") if attitude and not (patient or clause) else []
        theme = next(iter(ends + barred), patient or (clause if clause and clause.i > head.i else None))
        actor = frame.actor if words[0] is head else frame.subject  # "was infested with"
        if theme and (edges := facts.get(ATTITUDE if attitude else ON_OBJECT)):
            return Predication(_fitting(scene, edges, theme), head, words, theme, actor, frame.negators)
        leaves = theme and head.lemma in scene.language.clauses.departures and _is_writers(scene, theme)
        alone = (
            (not theme or frame.passive or leaves or head.lemma in scene.language.clauses.endurances)
            and not ends
            and not attitude
        )
        if alone and set(frame.complements) <= set(words) and frame.subject and (edges := facts.get(ON_SUBJECT)):
            return Predication(_fitting(scene, edges, frame.subject), head, words, frame.subject, None, frame.negators)
    return None


def of_word(scene: Scene, word: Word) -> Predication | None:
    """An effect that an adjective or a noun names: "prices are high", "fewer delays", "a drop in crime"."""
    if word.kind != "word":
        return None
    frame = scene.frame(word)
    if word.pos == "n":
        edges = scene.facts.own(f"{word.lemma}/n").get(ON_OBJECT)
        themes = edges and scene.objects(word, scene.language.clauses.themes) + scene.below(word, "compound")[-1:]
        if not edges or not themes:
            return None
        denied = word in (frame.subject, frame.patient, *frame.complements) and frame.head.lemma in ("be", "have")
        negators = frame.negators if denied else [each for each in frame.negators if each.head == word.i]
        return Predication(edges[0], word, (word,), themes[0], None, negators)
    for name in (f"{word.form}/a", f"{word.lemma}/a"):
        if (edges := scene.facts.own(name).get(ON_SUBJECT)) and (bearer := described(scene, word)):
            return Predication(edges[0], word, (word,), bearer, None, denying(scene, word))
    return None


def described(scene: Scene, word: Word) -> Word | None:
    """The noun that an adjective is said of."""
    sentence, frame = scene.sentence(word), scene.frame(word)
    first = sentence.first_conjunct(word)
    head = sentence.words[first.head]
    if first.dep == "amod":
        return head if head.pos == "n" else None
    if first is frame.head:  # "left me wet", "came back dirty", "is broken"
        return frame.subject if word.pos == "a" or (word.tag == "VBN" and not frame.actor) else None
    if first.dep in ("acomp", "oprd") or (first.dep == "attr" and word.pos == "a"):
        return frame.patient or frame.subject
    linked = head is frame.head and head.lemma in scene.language.clauses.links and not frame.patient
    states = word.pos == "a" or (head.lemma == "be" and not frame.complements and not word.children)
    return frame.subject if linked and states and first.dep in ("advmod", "prt", "prep", "dobj") else None


def denying(scene: Scene, adjective: Word) -> list[Word]:
    """The negators that bear on an adjective. In "did not eat the cold soup" there are none."""
    frame = scene.frame(adjective)
    if scene.sentence(adjective).first_conjunct(adjective).dep == "amod" and frame.head.lemma not in ("be", "have"):
        return [word for word in frame.negators if word.head == adjective.head]
    inherited = frame.parent.negators if frame.parent and frame.head is adjective and frame.completes_parent else []
    return frame.negators or inherited


def verb_of(scene: Scene, frame: Frame) -> str:
    """The parser may take the verb of a short sentence for a noun."""
    head = frame.head
    return head.lemma if head.pos == "v" else scene.lexicon.lemma(head.form, "v", True)


def _readings(scene: Scene, frame: Frame) -> Iterator[tuple[str, tuple[Word, ...]]]:
    """The longest first."""
    head, sentence = frame.head, scene.sentence(frame.head)
    helper = next((each for each in scene.below(head, *HELPERS)[::-1] if each.lemma in ("be", "get", "have")), None)
    verb = verb_of(scene, frame)
    for first, lemma in ((helper, helper.lemma if helper else ""), (head, verb)):
        for name in scene.facts.predicates.get(lemma, ()) if first else ():
            assert first
            if words := _spelt(name, first, sentence.words[first.i + 1 : first.i + LONGEST_SPREAD]):
                yield f"{' '.join(name)}/v", words
    # An unknown particle changes the sense: to cut in is not to cut.
    if head.pos != "a" and not scene.below(head, "prt"):
        yield f"{verb}/v", (head,)


def _fitting(scene: Scene, edges: list[Edge], theme: Word) -> Edge:
    """A verb may do one thing to people and another to things: prices fall, and so do tyrants."""
    if len(edges) == 1 or not edges[0].source.startswith("kb/"):
        return edges[0]
    somebody = scene.is_somebody(theme) or bool(scene.about(theme, "HasTie"))
    return next((edge for edge in edges if (term(edge.object) in scene.facts.on_people) == somebody), edges[0])


def _spelt(name: list[str], first: Word, following: list[Word]) -> tuple[Word, ...]:
    found, rest = [first], iter(following)
    for part in name[1:]:
        word = next((each for each in rest if part in (each.form, each.lemma)), None)
        if not word:
            return ()
        found.append(word)
    places = {word.i for word in found}
    bound = all(word.head in places or word.i - 1 in places or word.i == first.head for word in found[1:])
    return tuple(found) if bound else ()


def _is_writers(scene: Scene, word: Word) -> bool:
    return scene.is_writer(scene.sentence(word).owner(word) or word)


def _is_measure(scene: Scene, word: Word | None) -> bool:
    """In "prices rose ten percent" nothing is done to the percent."""
    return word is not None and (word.kind == "number" or word.lemma in scene.language.units.measures)
