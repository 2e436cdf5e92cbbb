"""What the text says was ordered, promised or hoped for, against what it says came of it."""

from collections.abc import Iterator

from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import ATTITUDE
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.goal_outcomes import Goal, compare
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import Frame
from whyfeel.core.facts import Edge, term

MOST_CLAUSES = 3
"""How many clauses after a goal may hold its outcome."""
_SOUGHT = {"goal": 1, "promise": 1, "ceiling": 1, "dread": -1}


def of_goals(valuer: Valuing) -> Iterator[Finding]:
    scene = valuer.scene
    frames = [each for sentence in scene.grounded.sentences for each in sorted(sentence.frames, key=lambda f: f.head.i)]
    for at, frame in enumerate(frames if len(frames) > 1 else ()):
        if not (goal := _goal(valuer, frame)):
            continue
        nearby = frames[at + 1 : at + 3 + MOST_CLAUSES]
        inside = [each for each in nearby if each.head in goal.words]
        later = [each for each in nearby if each not in inside and not each.completes_parent]
        if frame.link == "relative" and frame.parent:  # "the blue sofa I ordered came in brown"
            later = [frame.parent] if frame.parent.subject is goal.theme else []
        for outcome in later[:MOST_CLAUSES]:
            near = scene.number[outcome.head] - scene.number[frame.head] <= 1
            if not near or outcome.modality != "fact" or not (verdict := compare(valuer, goal, outcome)):
                continue
            met, wanted, got = verdict
            # What was ordered may come, and come broken.
            if met < 0 or all(
                scene.lean(word) >= 0 for word in scene.sentence(got).words[outcome.head.i :] if word is not got
            ):
                tie = valuer.tie(frame.subject) if frame.subject and term(goal.edge.object) != "promise" else None
                link = Edge(got.plain, "Meets" if met > 0 else "Misses", wanted.plain, 1.0, THIS_TEXT)
                words = (got, *outcome.negators, *scene.below(got, "amod", "compound"))
                grounds = Grounds((goal.edge, link, *(tie.grounds.links if tie else ())), words, (frame, *inside))
                sign = met * (tie.sign if tie else 1) * _SOUGHT[term(goal.edge.object)]
                yield Finding.of(outcome.head, sign, ["goal", "derived"], grounds, [])
            break


def _goal(valuer: Valuing, frame: Frame) -> Goal | None:
    scene, subject = valuer.scene, frame.subject
    if frame.modality != "fact" or frame.time == "future":
        return None
    if frame.head.lemma == "be" and subject and frame.complements and subject.pos == "n":  # "my budget is 500"
        for edge in scene.facts.own(f"{subject.lemma}/n").get(ATTITUDE, ()):
            return Goal(edge, frame, frame.complements[0], [w for w in frame.words if w.i > frame.head.i])
    said = predicates.of_clause(scene, frame, attitude=True) or _errand(scene, frame)
    if not said or term(said.edge.object) not in _SOUGHT or (frame.time == "present" and said.theme.pos == "v"):
        return None
    if subject and term(said.edge.object) != "promise" and not valuer.tie(subject):
        return None
    words = [w for w in scene.sentence(frame.head).clause(frame) if w.i > frame.head.i and w not in said.words]
    if frame.link == "relative":
        words += [said.theme, *scene.below(said.theme, "amod", "compound", "nummod")]
    if any(scene.lean(word) < 0 for word in words if word.pos == "a") and term(said.edge.object) != "dread":
        return None  # to expect the worst is not to want it
    return Goal(said.edge, frame, said.theme, words)


def _errand(scene: Scene, frame: Frame) -> predicates.Predication | None:
    """ "We went to see the whales"."""
    for verb in scene.below(frame.head, "advcl") if frame.time == "past" else ():
        if scene.frame(verb).modality == "purpose clause" and verb.i == frame.head.i + 2:
            edge = Edge(f"{frame.head.lemma} to", ATTITUDE, "goal/n", 1.0, THIS_TEXT)
            return predicates.Predication(edge, frame.head, (frame.head,), verb, frame.actor, frame.negators)
    return None
