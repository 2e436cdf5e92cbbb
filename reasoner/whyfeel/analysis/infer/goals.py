"""What the text says was ordered, promised or hoped for, against what it says came of it."""

from collections.abc import Iterator

from whyfeel.analysis.compose.speech import is_a_speech_tag
from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.facts import ATTITUDE, Links
from whyfeel.analysis.infer.findings import Finding, Grounds, quoted
from whyfeel.analysis.infer.goal_outcomes import compare
from whyfeel.analysis.infer.goal_pairs import Goal, Outcome, Pair, Verdict
from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Sentence, Word
from whyfeel.core.facts import Edge, term

MOST_CLAUSES = 3
"""How many clauses after a goal may hold its outcome."""
LONGEST_SENTENCE = 40
FURTHEST_ERRAND = 6
"""How many words may stand between going somewhere and what for."""
_FINITE = frozenset(("VBD", "VBZ", "VBP", "MD"))
_PERSONAL = frozenset(("goal", "dread", "liking"))
"""These are somebody's. The other kinds hold whoever states them."""
_KINDS = _PERSONAL | {"promise", "ceiling", "claim", "deadline", "standard", "custom"}


def of_goals(valuer: Valuing) -> Iterator[Finding]:
    scene = valuer.scene
    sentences = [each for each in scene.grounded.sentences if len(each.words) <= LONGEST_SENTENCE]
    for sentence in sentences:
        for frame in sentence.frames if len(sentence.frames) > 1 or sentence is not sentences[-1] else ():
            if (stated := _stated(scene, frame)) and (found := _of_goal(valuer, frame, *stated)):
                yield found


def _of_goal(valuer: Valuing, frame: Frame, edge: Edge, theme: Word, cue: tuple[Word, ...]) -> Finding | None:
    scene, sentence = valuer.scene, valuer.scene.sentence(frame.head)
    own, *later = _parts(scene, sentence, frame.head.i)
    if opener := _concession(scene, frame):
        inside = sentence.subtree(frame.head)
        later = _parts(scene, sentence, inside[-1] + 1) if opener.i < 2 else [sentence.words[: opener.i]]
        own = [word for word in own if word.i <= inside[-1]]
    words = [word for word in own if word not in cue]
    if frame.link == "relative" and frame.parent:
        if theme.pos != "n" and frame.parent.complements:  # "all I wanted was a refund"
            theme = frame.parent.complements[0]
        elif frame.parent.subject is theme:  # "the blue sofa I ordered came in brown"
            later = [[word for word in own if word.i >= frame.parent.head.i]]
            words = [theme, *scene.below(theme, "amod", "compound", "nummod")]
        else:
            return None
    goal = Goal(edge, frame, theme, words)
    if not _names_a_goal(scene, goal):
        return None
    tie = valuer.tie(frame.subject) if frame.subject and goal.kind in _PERSONAL else None
    if not _is_sought(valuer, goal):
        return None
    for following in scene.grounded.sentences[scene.number[frame.head] + 1 :][:1]:
        later += _parts(scene, following, 0)
    for at, part in enumerate(later[:MOST_CLAUSES]):
        outcome = _outcome(scene, part, adjacent=not at) if part else None
        if outcome and goal.kind in ("standard", "claim") and _goes_on(goal, outcome):
            return None
        if outcome and (verdict := compare(valuer, pair := Pair(scene, goal, outcome))):
            sign = (tie.sign if tie else 1) * (-1 if goal.kind == "dread" else 1)
            return _finding(pair, verdict, sign, Grounds(tie.grounds.links if tie else ()))
    return None


def _goes_on(goal: Goal, outcome: Outcome) -> bool:
    """More of the same rule: "they should have boxed it and put a label on", "it must crawl and cannot exceed 30"."""
    modal = any(word.tag == "MD" for word in outcome.words) and not goal.is_past
    return modal or (goal.kind == "standard" and not outcome.frame.has_subject)


def _concession(scene: Scene, frame: Frame) -> Word | None:
    """The word that sets a past request against the rest of its sentence: "although I asked", "despite asking"."""
    lists, head = scene.language.clauses, frame.head
    if frame.time != "past" or head.lemma not in lists.purchases or head.dep not in ("advcl", "pcomp"):
        return None
    openers = [scene.sentence(head).words[head.head]] if head.dep == "pcomp" else scene.below(head, "mark", "advmod")
    return next((word for word in openers if word.form in lists.concessions), None)


def _finding(pair: Pair, verdict: Verdict, sign: int, tie: Grounds) -> Finding | None:
    scene, goal, outcome, (met, wanted, got) = pair.scene, pair.goal, pair.outcome, verdict
    asked = {word.lemma for word in goal.words}
    told = asked | scene.language.clauses.deliveries
    others = [word for word in outcome.words if word.lemma not in told and word is not got]
    marred = any(scene.lean(word) < 0 for word in others if word not in outcome.negators)
    if met > 0 and marred:
        return None  # what was ordered may come, and come broken
    better = _bettered(scene, goal, wanted, got) if met < 0 < min(sign, pair.turn) and not marred else None
    asking = sorted({*goal.frame.negators, *goal.words, *[goal.frame.head] * goal.frame.negated}, key=lambda w: w.i)
    link = Edge(_quoted(scene, outcome.words), "Meets" if met > 0 else "Misses", _quoted(scene, asking), 1.0, THIS_TEXT)
    echoes = [word for word in outcome.words if word.lemma in asked or (met < 0 and scene.lean(word) >= 0)]
    words = (got, *(word for word in echoes if word.dep != "cc" and word.kind != "mark"), *outcome.negators)
    inside = (scene.frame(word) for word in goal.words)
    premises = tuple(each for each in dict.fromkeys((goal.frame, *inside)) if each is not outcome.frame)
    grounds = Grounds((goal.edge, *pair.links, link, *(better or ())), words, premises) + tie
    tags = ["goal", "derived", *["bettered"] * bool(better)]
    return Finding.of(outcome.frame.head, 1 if better else met * sign, tags, grounds, [])


def _bettered(scene: Scene, goal: Goal, *told: Word) -> Links | None:
    """Why what came is better: a suite for a room, or a person where a machine was foreseen."""
    wanted, got = (scene.sentence(w).words[w.head] if w.dep in ("amod", "compound") else w for w in told)
    if goal.frame.head.lemma in scene.language.clauses.forecasts and scene.is_somebody(got) and scene.lean(got) >= 0:
        return scene.is_a(wanted, "automatic answer/n")
    return None if scene.is_a(wanted, "step up/n") else scene.is_a(got, "step up/n")


def _names_a_goal(scene: Scene, goal: Goal) -> bool:
    """Not a question that is asked, a surprise, or the "what I ordered" of a remark on something else."""
    frame, lists = goal.frame, scene.language.clauses
    if not any(word.kind != "mark" for word in goal.words) or goal.words[0].form in lists.enquiries:
        return False
    if goal.words[0].tag == "PRP" and any(word.form in lists.enquiries for word in goal.words[1:2]):
        return False  # "I asked them if"
    before = [word for word in frame.words if word.i < frame.head.i]
    if any(word.form in lists.routines or (word.form, word.dep) == ("that", "mark") for word in before):
        return False  # "I always tried to go first", "they agree that he needs a rest"
    if goal.theme.form == "you" or (frame.subject and frame.subject.form == "you" and goal.kind in _PERSONAL):
        return False  # "pulling for you" cheers the reader on, and "you need to join" is advice
    if goal.kind == "dread" and goal.theme.pos == "n" and scene.is_somebody(goal.theme):
        return False  # to worry about a friend is not to dread him
    if frame.head.lemma == "hope" and not goal.is_past and goal.theme.pos == "v":
        return False  # it is still open
    if frame.negated and frame.head.lemma in ("have", "need") and goal.theme.pos == "v":
        return False  # what one need not do is not forbidden
    if frame.head.dep in ("csubj", "csubjpass") and goal.words[-1].pos == "a":
        return False
    if any(word.form in lists.subordinators and word.dep == "mark" and frame.time != "past" for word in goal.words):
        return False
    if goal.kind in ("standard", "claim") and frame.link == "complement":
        return False
    if goal.edge.subject == "must/r" and frame.modality == "counterfactual":  # "he must have eaten" is a guess
        return False
    if is_a_speech_tag(scene.grounded.sentences, scene.number[frame.head], frame.head.i):
        return False  # "asked Kitty" asks her for nothing
    asks = goal.edge.subject == "ask/v" and goal.theme.pos == "n" and not scene.below(frame.head, "xcomp")
    unforeseen = frame.negated and frame.head.lemma in lists.forecasts
    return not unforeseen and not (asks and not scene.is_somebody(goal.theme))


def _quoted(scene: Scene, words: list[Word]) -> str:
    """Without the "and" that joins them on, or the "me" of "promised me"."""
    first, *rest = [word for word in words if word.kind != "mark"]
    idle = first.form in scene.language.clauses.joiners or (scene.is_writer(first) and first.dep in ("dative", "dobj"))
    return quoted(rest if idle and rest else [first, *rest])


def _is_sought(valuer: Valuing, goal: Goal) -> bool:
    """To expect the worst is not to want it, and a stranger's wish is nothing to the writer."""
    scene, subject = valuer.scene, goal.frame.subject
    personal = goal.kind in _PERSONAL and subject and goal.frame.head.lemma != "be"
    if personal and subject and subject.tag != "PRP" and not valuer.tie(subject):
        return False
    bidden = [word for word in goal.words[:1] if word.tag == "PRP" and (scene.is_writer(word) or word.form == "you")]
    hostile = any(scene.lean(word) < 0 for word in goal.words) and any(map(scene.is_writer, goal.words))
    if personal and subject and (bidden or hostile) and not scene.is_writer(subject) and not goal.frame.passive:
        return False  # "she asked me for my address", "he tried to rob me"
    marked = goal.frame.link == "adverbial" and any(w.tag == "WRB" or w.dep == "mark" for w in goal.frame.words)
    if marked and not _concession(scene, goal.frame):
        return False  # "while we waited for the bus"
    if goal.kind not in ("goal", "promise") or any(word.form in scene.language.clauses.lacks for word in goal.words):
        return True
    if goal.frame.head.lemma not in scene.language.clauses.forecasts:
        return True
    worth = valuer.worth(goal.theme)
    return not (worth and worth.sign < 0) and all(scene.lean(word) >= 0 for word in goal.words)


def _stated(scene: Scene, frame: Frame) -> tuple[Edge, Word, tuple[Word, ...]] | None:
    """The fact by which a clause states a goal, what is wanted, and the words that say so."""
    head, subject = frame.head, frame.subject
    hoped = frame.modality == "possibility" and (
        frame.time == "past" or head.tag == "VBN" or head.lemma in scene.language.clauses.wishes
    )
    if not (hoped or frame.modality in ("fact", "request", "counterfactual")) or frame.time == "future":
        return None
    for word in scene.below(head, *HELPERS, "advmod") if frame.has_subject else ():  # "it should last", "it usually is"
        for edge in scene.facts.own(f"{word.form}/r").get(ATTITUDE, ()):
            return edge, head, (word,)
    if frame.modality not in ("fact", "possibility"):
        return None
    if head.lemma == "be" and subject and subject.pos == "n":  # "my budget is 500"
        said = frame.complements or scene.below(head, "xcomp", "npadvmod") or [noun for _, noun in frame.places]
        if said and subject.lemma in _KINDS - {"custom", "standard", "liking"}:  # no edge leads from "goal" to itself
            return Edge(subject.lemma, ATTITUDE, f"{subject.lemma}/n", 1.0, THIS_TEXT), said[0], (head,)
        unowned = subject.lemma in scene.language.units.labels and not scene.sentence(head).owner(subject)
        for name in scene.names(subject) if said and not unowned else ():  # "my size is 9", but "the size is odd"
            for edge in scene.facts.own(name).get(ATTITUDE, ()):
                return edge, said[0], (head,)
    found = predicates.of_clause(scene, frame, attitude=True) or _errand(scene, frame) or _measure(scene, frame)
    if not found or term(found.edge.object) not in _KINDS:
        return None
    if head.dep in ("pcomp", "xcomp") and not _concession(scene, frame):
        return None
    wished = head.lemma == "wish" and frame.time == "past" and bool(scene.below(head, "ccomp"))
    bids = wished or any(scene.below(verb, "aux") and verb.tag == "VB" for verb in scene.below(head, "xcomp"))
    lists = scene.language.clauses
    tells = (
        head.lemma in lists.reports | lists.endeavours
        and found.edge.subject == f"{head.lemma}/v"
        and term(found.edge.object) == "goal"
    )
    pending = frame.time == "present" and frame.negated and term(found.edge.object) == "goal"
    forbids = found.theme.pos == "n" and any(word.head == found.theme.i for word in frame.negators)  # "I said no nuts"
    chosen = any(scene.facts.choices(word.form) for word in frame.words if word.i > head.i)
    bare = chosen and not scene.below(head, "ccomp")  # "I said left", "I told him the north gate"
    if ((forbids or (bare and subject and scene.is_writer(subject))) and head.lemma in lists.reports) or (
        hoped and term(found.edge.object) == "liking"
    ):
        return found.edge._replace(object="goal/n", source=THIS_TEXT), found.theme, found.words
    thing = subject and (subject.pos == "n" or subject.form == "it") and head.lemma in lists.needs
    if subject and thing and not scene.is_party(subject):
        return found.edge._replace(object="standard/n", source=THIS_TEXT), found.theme, found.words  # of a bolt
    if tells and not bids and scene.below(head, "ccomp") and frame.time == "past":  # "they told me it was oak"
        return found.edge._replace(object="claim/n", source=THIS_TEXT), scene.below(head, "ccomp")[0], found.words
    return None if (tells and not bids) or pending else (found.edge, found.theme, found.words)


def _errand(scene: Scene, frame: Frame) -> Predication | None:
    """ "We went to see the whales"."""
    went = frame.time == "past" and frame.head.lemma in scene.language.clauses.journeys
    for verb in scene.below(frame.head, "advcl") if went else ():
        if scene.frame(verb).modality == "purpose clause" and 1 < verb.i - frame.head.i <= FURTHEST_ERRAND:
            edge = Edge(f"{frame.head.lemma} to", ATTITUDE, "goal/n", 1.0, THIS_TEXT)
            return Predication(edge, frame.head, (frame.head,), verb, frame.actor, frame.negators)
    return None


def _measure(scene: Scene, frame: Frame) -> Predication | None:
    """ "I take a size 9", "we had a budget of 500", "I am vegan"."""
    ours = frame.head.lemma in scene.language.clauses.fittings and frame.subject and scene.is_writer(frame.subject)
    for noun in scene.below(frame.head, "dobj", "attr", "acomp") if ours else ():
        figure = any(word.tag == "CD" and word.i > noun.i for word in frame.words)
        if edges := scene.facts.own(f"{noun.lemma}/n" if figure else f"{noun.form}/a").get(ATTITUDE):
            return Predication(edges[0], frame.head, (frame.head,), noun, frame.actor, frame.negators)
    return None


def _parts(scene: Scene, sentence: Sentence, start: int) -> list[list[Word]]:
    """Cut at each "and" that a finite verb follows. The parser often hangs such a clause on the wrong word."""
    joiners, runs = scene.language.clauses.joiners, [list[Word]()]
    for word in sentence.words[start:]:
        if (word.form in joiners or word.tag in (",", ":")) and runs[-1] and runs[-1][-1].tag not in (",", "CC"):
            runs.append([])
        runs[-1].append(word)
    parts = runs[:1]
    for run in runs[1:]:
        if _verb(scene, run):
            parts.append(run)
        else:
            parts[-1] += run
    return parts


def _verb(scene: Scene, words: list[Word]) -> Word | None:
    came = [word for word in words if word.dep in ("conj", "ROOT") or word.lemma in scene.language.clauses.arrivals]
    finite = (word for word in words if word.tag in _FINITE or (word.tag == "VBN" and word in came))
    return next((word for word in finite if scene.frame(word).link != "relative"), None)


def _outcome(scene: Scene, words: list[Word], *, adjacent: bool) -> Outcome | None:
    lists, verb = scene.language.clauses, _verb(scene, words)
    if not verb or (frame := scene.frame(verb)).modality not in ("fact", "wish") or "?" in scene.sentence(verb).ending:
        return None
    if any(
        (word.form in lists.subordinators or (word.form, word.dep) == ("like", "mark")) and word.i < verb.i
        for word in words
    ):
        return None
    negators = [word for word in words if word.form in lists.negators | lists.lacks and word.dep != "intj"]
    dated = any(word.form in scene.language.units.orders["soonness"] for word in words) and verb.form in lists.futures
    if verb.form in lists.possibilities | lists.futures and not negators and not dated:
        return None
    again = predicates.of_clause(scene, frame, attitude=True)
    decided = frame.head.lemma in lists.choosings and frame.actor and not scene.is_writer(frame.actor)
    if again and term(again.edge.object) == "goal" and not decided:
        return None
    return Outcome(frame, words, negators, adjacent)
