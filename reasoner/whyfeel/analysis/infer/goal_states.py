"""The state that a goal asks for, against the state that the outcome tells of, in whatever words.

To lose weight is to be lighter and to put on kilos is to be heavier. A picnic needs it dry, and rain is wet.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from whyfeel.analysis.infer.facts import Links
from whyfeel.analysis.infer.goal_pairs import Pair, Verdict
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import HELPERS, Word
from whyfeel.core.facts import term

FURTHEST_PART = 4
"""How many words after its verb the rest of a phrase may stand: "knocked the shed down"."""
State = tuple[Word, str, Links]
"""A word, its concept, and the facts that lead from one to the other."""


def by_state(pair: Pair) -> Verdict | None:
    """Words that both sides use are the frame of the comparison, and no part of it."""
    asked, told = (list(_states(pair.scene, side.words)) for side in (pair.goal, pair.outcome))
    both = {name for _, name, _ in asked} & {name for _, name, _ in told}
    return _compared(pair, *([each for each in side if each[1] not in both] for side in (asked, told)))


def by_need(pair: Pair) -> Verdict | None:
    scene, goal = pair.scene, pair.goal
    named = [(goal.theme, goal.edge.subject), *(each[:2] for each in _states(scene, goal.words))]
    needed = [(word, e.object, (e,)) for word, name in named for e in scene.facts.own(name).get("Needs", ())]
    found = _compared(pair, needed, list(_states(scene, pair.outcome.words))) if needed else None
    # To be taken on is not enough, if it is as something else.
    other = pair.missing and any(word.pos == "n" and found and word.i > found[2].i for word in pair.extra)
    if found and found[0] > 0 and other and not pair.has_figure:
        found, pair.links = None, ()
    return found


def _compared(pair: Pair, wanted: Sequence[State], told: Sequence[State]) -> Verdict | None:
    """An opposite counts before a likeness."""
    found = [each for one, other in product(wanted, told) for each in _relations(pair, one, other)]
    if not found or not pair.outcome.adjacent:
        return None
    sign, want, got, pair.links = min(found, key=lambda each: each[0])
    return sign * pair.turn, want, got


def _relations(pair: Pair, wanted: State, told: State) -> Iterator[tuple[int, Word, Word, Links]]:
    poles = pair.scene.facts.poles
    for pole, (sign, links) in poles(wanted[1]).items():
        if sign > 0 and (found := poles(told[1]).get(pole)):
            turned = term(pole) in pair.scene.language.clauses.contests and _is_a_rivals(pair)
            yield -found[0] if turned else found[0], wanted[0], told[0], (*wanted[2], *links, *found[1])


def _is_a_rivals(pair: Pair) -> bool:
    """Where one wins, the other does not: "I voted for Smith, and Jones was elected"."""
    frame, scene = pair.outcome.frame, pair.scene
    subject = frame.subject
    if not subject or subject.tag == "PRP" or scene.is_writer(scene.sentence(subject).owner(subject) or subject):
        return False
    named = [subject, *scene.below(subject, "amod", "compound")]
    return not all(pair.key(word) in map(pair.key, pair.goal.words) for word in named)


def _states(scene: Scene, words: list[Word]) -> Iterator[State]:
    """Each word's concept. A verb's is the phrase that it starts, if the graph has one."""
    own, taken = scene.facts.own, set[Word]()
    for at, word in enumerate(words):
        dates = word.dep == "amod" and word.form in scene.language.clauses.datings  # "last week"
        if word in taken or word.dep in HELPERS or word.kind not in ("word", "group") or dates:
            continue
        names = [f"{word.form}/a"] if word.pos != "v" or word.tag in ("VBN", "VBG") else []
        names += [f"{word.lemma}/a"] if word.pos != "v" else []
        if word.pos == "v":
            after = words[at + 1 : at + 1 + FURTHEST_PART]
            phrases = ((each, f"{word.lemma} {form}/v") for each in after for form in (each.form, each.lemma))
            if phrase := next((each for each in phrases if scene.facts.has_poles(each[1])), None):
                taken.add(phrase[0])
                yield word, phrase[1], ()
                continue
            links = word.lemma in scene.language.clauses.links and scene.below(word, "acomp", "oprd")  # "stay dry"
            names += [] if links or scene.below(word, "prt") else [f"{word.lemma}/v"]
        elif word.pos == "n":
            names = [f"{word.lemma}/n", *names[:1] * (word.dep != "compound" and not word.children)]
        elif word.pos == "r":
            names += [f"{word.form}/r", f"{word.form.removesuffix('ly')}/a"]
        elif word.tag == "IN":
            names = [f"{word.form}/r"]
        elif word.pos != "a" and word.tag != "UH":
            continue
        for name in dict.fromkeys(names):
            if scene.facts.has_poles(name) or "Needs" in own(name):
                yield word, name, ()
