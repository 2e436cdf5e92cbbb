"""Whether a chain is what its sentence is about. One that explains little mostly rests on a misparse or an idiom."""

from collections.abc import Sequence
from itertools import pairwise

from whyfeel.analysis.compose.utmost import unsurpassed
from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import worths
from whyfeel.analysis.infer.findings import Finding
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import HELPERS, Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED

SHORT_SENTENCE, LONG_SENTENCE, LONG_TEXT, SHORTEST_HEADLINE = 9, 12, 20, 4
FURTHEST_CLASS = 2
"""Steps up WordNet's kinds."""
MOST_UNEXPLAINED = 3
"""Nouns, verbs and adjectives."""
_NO_LESSONS = frozenset(("BelongsTo", "IsAbove", "IsBelow", "Equals"))
_NOT_IN_HEADLINES = frozenset(("DT", "PRP", "PRP$", "MD", "EX", "VBD"))


def is_far_fetched(scene: Scene, rules: InferenceRules, finding: Finding) -> bool:
    tags, sentence = finding.tags, scene.sentence(finding.head)
    if not tags.isdisjoint(("goal", "implied")) or _is_taught(scene, finding):
        return False
    pairs = (f"{finding.head.lemma} {word.lemma}" for word in finding.grounds.words)
    if _is_a_headline(sentence) or _is_imagined(scene, finding) or scene.language.clauses.sayings.intersection(pairs):
        return True
    left, words, frame = _unexplained(scene, finding), finding.grounds.words, scene.frame(finding.head)
    guessed = any(scene.referent(word) is not word for word in words)
    if guessed and len(left) > (0 if len(scene.number) > LONG_TEXT else MOST_UNEXPLAINED):
        return True  # among many nouns, the one that a pronoun stands for is a guess
    owners = filter(None, (sentence.owner(word) for word in words if word.dep == "pobj" and "place" in tags))
    if "property" in tags or any(map(scene.is_writer, owners)):
        return False  # a thing and its fault seldom meet by chance
    weak = _is_weak(rules, finding)
    if "change" not in tags or not tags.isdisjoint(("for the opponent", "for the wrongdoer")):
        return len(left) > (1 if weak else MOST_UNEXPLAINED)
    # What is left of its own clause may well be the rest of an idiom.
    own = sum(word is not frame.actor and word in sentence.clause(frame) for word in left)
    most = 1 if len(sentence.words) > LONG_SENTENCE else MOST_UNEXPLAINED - weak
    return own > 1 - weak + ("ours" in tags) or len(left) > most


def _is_weak(rules: InferenceRules, finding: Finding) -> bool:
    """Whether a worth is a guess: by an adjective ("lost a happy afternoon"), a faint word, an owner or a far class."""
    links = finding.grounds.links
    described = any(edge.relation == "HasPolarity" and edge.subject.endswith("/a") for edge in links)
    far = sum(edge.source == "WordNet" for edge in links) > FURTHEST_CLASS
    return described or far or "assumed" in finding.tags or worths.is_slight(rules, finding.grounds)


def is_partial(scene: Scene, finding: Finding) -> bool:
    """Whether much of the sentence lies outside the inference, and may change what it comes to."""
    whole = not finding.tags.isdisjoint(("goal", "implied")) or _is_taught(scene, finding)
    return not whole and len(_unexplained(scene, finding)) > MOST_UNEXPLAINED


def _is_taught(scene: Scene, finding: Finding) -> bool:
    """Whether it uses what another sentence said of a thing."""
    premises, links = finding.grounds.premises, finding.grounds.links
    told = premises and any(edge.source == THIS_TEXT and edge.relation not in _NO_LESSONS for edge in links)
    return bool(told) and any(scene.number[each.head] != scene.number[finding.head] for each in premises)


def _is_a_headline(sentence: Sentence) -> bool:
    """With no articles or helpers to go by, the parser takes its nouns for verbs: "Ice stops trolleys cold"."""
    words = sentence.words
    if sentence.ending or len(words) < SHORTEST_HEADLINE or words[0].marks.isdisjoint((CAPITALISED, "capitals")):
        return False
    return not any(word.tag in _NOT_IN_HEADLINES or word.dep in HELPERS or word.lemma == "be" for word in words)


def _is_imagined(scene: Scene, finding: Finding) -> bool:
    """ "Alarms rang in my head"."""
    lists, places = scene.language.clauses, scene.frame(finding.head).places
    within = any(each.form in lists.enclosings and noun.lemma in lists.minds for each, noun in places)
    return within and not finding.tags.isdisjoint(("purpose", "place", "nearness"))


def is_the_utmost(scene: Scene, finding: Finding) -> bool:
    """ "It has never drained so fast" and "you won't find a fairer price" deny only that there is more."""
    frame, lists = scene.frame(finding.head), scene.language.clauses
    if not finding.tags.isdisjoint(("goal", "implied")):
        return False
    if finding.head.i in unsurpassed(scene.sentence(frame.head), scene.lexicon):
        return True
    if "denied" not in finding.tags:
        return False
    words = scene.sentence(frame.head).words
    first = min((word.i for word in frame.negators), default=0)
    ever = any(word.form in ("never", "since", "ever") for word in words)
    for word, after in pairwise(words[first:]):
        if ever and (
            (word.form in lists.pointings and after.pos in ("a", "r")) or (word.form, after.form) == ("like", "this")
        ):
            return True
    return False


def is_the_whole_point(scene: Scene, finding: Finding) -> bool:
    """A short sentence that only says that a thing is as it should be leaves nothing to guess at."""
    sentence = scene.sentence(finding.head)
    clauses = sum(each.link != "complement" and each.head.dep != "acl" for each in sentence.frames)  # "kept it cold"
    short = clauses == 1 and len(scene.number) <= (LONG_SENTENCE if "purpose" in finding.tags else SHORT_SENTENCE)
    usual = not finding.tags.isdisjoint(("property", "purpose", "amount", "place"))
    praised = any(scene.lean(word) > 0 for word in sentence.words if word.pos in ("a", "r"))
    spare = 2 if "purpose" in finding.tags else 1  # in "the heater blows hot air", only "heater" and "hot" are needed
    return bool(finding.grounds.premises) or (
        short and usual and not praised and len(_unexplained(scene, finding)) <= spare
    )


def _unexplained(scene: Scene, finding: Finding) -> list[Word]:
    """What only describes a word of the chain, or dates it, changes nothing."""
    words = scene.sentence(finding.head).words
    explained = {*finding.grounds.words, *(word for each in finding.grounds.premises for word in each.words)}
    left = (word for word in words if word.pos in ("n", "v", "a") and word.kind != "group" and word not in explained)
    idle = HELPERS | {"compound", "npadvmod"}
    return [word for word in left if word.dep not in idle and _described_by(word, words) not in explained]


def _described_by(word: Word, words: Sequence[Word]) -> Word | None:
    """The noun of "a faint hope", or of "the hope of winning"."""
    head = words[word.head]
    return head if word.dep == "amod" else words[head.head] if (word.dep, head.form) == ("pcomp", "of") else None
