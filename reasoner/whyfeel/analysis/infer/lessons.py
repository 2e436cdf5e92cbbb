"""Sentences that explain a word which the graph lacks. They teach, and report no feeling of their own.

The parser stumbles on strange words, so these are read in the order of their words rather than by their grammar.
"""

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer.facts import ON_OBJECT
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Standing, Valuing
from whyfeel.analysis.parse.sentence import Word
from whyfeel.core.facts import Edge, term


def worth_taught(valuer: Valuing, word: Word) -> Standing | None:
    """The effects that follow the word in its lesson, applied to the first good or bad thing after them."""
    scene, sign = valuer.scene, 1
    if not (taught := scene.lesson(word)):
        return None
    sentence, lists = scene.sentence(taught), scene.language.clauses
    rest = sentence.words[taught.i + 1 :]
    said = " ".join(each.plain for each in sentence.words if each.kind != "mark")
    grounds = Grounds((Edge(word.plain, "IsKnownBy", f'"{said}"', 1.0, THIS_TEXT),), (word,), tuple(sentence.frames))
    if taught.i and sentence.words[taught.i - 1].form in lists.lacks | lists.needs:
        return Standing.signed(1, grounds)  # "without it the engine seizes"
    if any(each.form in lists.obligations for each in rest):
        return None
    for at, each in enumerate(rest):
        if each.form in lists.negators:
            sign = -sign
        elif way := _way(valuer, each, rest[at + 1 :]):
            sign *= way
        elif found := _sign(valuer, each, acted_on=at > 0 and not scene.is_somebody(each)):
            return Standing.signed(sign * found, grounds)
    return None


def _way(valuer: Valuing, word: Word, after: list[Word]) -> int:
    """The effect of a word that may be a verb with an object. "Keeps wolves away" has its particle behind."""
    scene = valuer.scene
    verb = scene.lexicon.lemma(word.form, "v", True)
    names = [f"{verb} {each.form}/v" for each in after] + [f"{verb}/v"]
    edges = (edge for name in names for edge in scene.facts.own(name).get(ON_OBJECT, ()))
    effect = valuer.rules.effects.get(term(edge.object)) if (edge := next(edges, None)) else None
    if not effect or not any(each.pos for each in after):
        return 0
    return -1 if effect.absolute or effect.way < 0 else 1


def _sign(valuer: Valuing, word: Word, *, acted_on: bool) -> int:
    scene = valuer.scene
    mention = scene.mention_at.get(word)
    if mention and len(mention.words) == 1 and scene.lean(word):
        return scene.lean(word)
    worth = valuer.worth(word) if word.pos == "n" and scene.lexicon.knows(word.plain) else None
    if worth:
        return worth.sign if acted_on or worth.kind in ("good", "bad") else 0
    return 1 if acted_on and scene.is_a(word, "body part/n") is not None else 0


def of_presence(valuer: Valuing, word: Word) -> Finding | None:
    """ "There are gribs in our house": that a thing is there is news once the text has said what it is worth."""
    scene, frame = valuer.scene, valuer.scene.frame(word)
    there = frame.head.lemma == "be" and (
        word in frame.complements or (word is frame.subject and not frame.complements)
    )
    worth = valuer.worth(word) if there and scene.lesson(word) and not scene.sentence(word).owner(word) else None
    if not worth or worth.kind not in ("good", "bad"):
        return None
    tags = ["change", "contain", "up", "derived", worth.kind]
    return Finding.of(frame.head, worth.sign, tags, worth.grounds, frame.negators)


def with_its_lessons(scene: Scene, found: Finding) -> Finding:
    words = scene.frame(found.head).words if scene.lessons else ()
    frames = tuple(frame for word in words if (taught := scene.lesson(word)) for frame in scene.sentence(taught).frames)
    return Finding(found.head, found.sign, found.tags, found.grounds + Grounds(premises=frames)) if frames else found
