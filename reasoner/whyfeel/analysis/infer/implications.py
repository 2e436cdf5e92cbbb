"""Verdicts that are implied and not stated: "I won't be back", "we had to ask twice". See rules/implications.yaml."""

from collections.abc import Iterator

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.findings import Finding, Grounds, quoted
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.signs import FILE, Sign
from whyfeel.analysis.infer.standing import Valuing
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Word
from whyfeel.core.facts import Edge

PROVIDER = "provider of service/n"
NEAR = 3
"""How many words after a cue its amount may start."""
REACH = 4
"""And how many its praise or blame."""
SHORT_WAIT = 1800
"""Seconds."""
LONGEST_SENTENCE = 32
"""Words. A longer one has more to say than one turn of phrase implies."""


def of_sentence(valuer: Valuing, number: int) -> Iterator[Finding]:
    scene, signs = valuer.scene, valuer.rules.signs
    sentence, matcher = scene.grounded.sentences[number], scene.grounded.matchers[number]
    cues = matcher.find(signs.cues) if len(sentence.words) <= LONGEST_SENTENCE else []
    if not cues:
        return
    beside: dict[tuple[Sign, str], list[tuple[int, ...]]] = {}
    for match in matcher.find(signs.contexts):
        beside.setdefault(match.value, []).append(match.words)
    found: set[str] = set()
    for sign, places, _ in sorted(cues, key=lambda match: -len(match.words)):
        if sign.rule in found or (sign, "unless") in beside or (sign.needs_company and (sign, "with") not in beside):
            continue
        head, words = sentence.top(places), [sentence.words[i] for i in places]
        negators = [word for word in _negators(scene, scene.frame(head)) if word not in words]
        if sign.when.holds(frozenset(_tags(valuer, sign, words, head, negators))):
            found.add(sign.rule)
            helpers = [word for word in scene.below(scene.frame(head).head, "aux") if negators]
            said = sentence.words[min(word.i for word in (*words, *negators, *helpers)) : max(places) + 1]
            link = Edge(quoted(said), "Implies", sign.implies, 1.0, FILE)
            tags = frozenset((sign.rule, "implied", "derived"))
            yield Finding(head, sign.way, tags, Grounds((link,), (head, *words, *negators)))


def _negators(scene: Scene, frame: Frame) -> list[Word]:
    """With those of "I don't think that…" and "no plans to…"."""
    start = frame.subject.i - 1 if frame.subject and frame.has_subject else 0  # "like it or not, I'll be back"
    parent, found = frame.parent, [word for word in frame.negators if word.i > start or word.dep == "det"]
    if parent and frame.completes_parent and parent.head.lemma in scene.language.clauses.stances:
        doubts = [parent.head] if parent.head.lemma == "doubt" else []
        found += [*_negators(scene, parent), *doubts]
    return list(dict.fromkeys(found))


def _tags(valuer: Valuing, sign: Sign, words: list[Word], head: Word, negators: list[Word]) -> Iterator[str]:
    """Those of `signs.TAGS` that hold. The dearest is looked into only if the sign asks for it."""
    scene, lists = valuer.scene, valuer.scene.language.clauses
    sentence, frame, outer = scene.sentence(head), scene.frame(head), scene.frame(head)
    while outer.parent and outer.completes_parent:
        if outer.has_subject and outer.parent.head.lemma not in lists.stances:
            break
        outer = outer.parent
    helpers = {word.form for each in (frame, outer) for word in scene.below(each.head, *HELPERS)}
    leans = {scene.lean(word) for word in sentence.words if word not in words and word not in negators}
    after = [word for word in sentence.words[words[-1].i + 1 :] if word.kind != "mark" and word in frame.words]
    amounts = [each for each in scene.quantities(sentence) if 0 < each.words[0].i - words[-1].i <= NEAR]
    own = next(filter(None, map(scene.lean, reversed(words))), 0)
    ahead = next(filter(None, map(scene.lean, sentence.words[words[-1].i + 1 :][:REACH])), 0)
    holds = {
        "of praise": own > 0,
        "of blame": own < 0,
        "before praise": ahead > 0,
        "before blame": ahead < 0,
        "denied": len(negators) % 2,
        "would": "would" in helpers,
        "main": outer.link in ("main", "joined", "loose") and not outer.speaker,
        "asked": "?" in sentence.ending,
        "last": not any(word.pos for word in after),
        "verb": head is frame.head and head.pos == "v",
        "predicate": words[-1] in frame.complements,
        "before a price": any(each.dimension == "money" for each in amounts),
        "before minutes": any(each.dimension == "duration" and each.value <= SHORT_WAIT for each in amounts),
        "after a mishap": sign.when.asks("after a mishap") and _follows_a_mishap(valuer, words[0]),
        "praised": 1 in leans,
        "blamed": -1 in leans,
        "trade": sign.when.asks("trade") and any(_is_of_trade(scene, word) for word in sentence.words),
    }
    yield from (frame.modality, frame.time, _doer(scene, frame.subject), *(tag for tag in holds if holds[tag]))


def _follows_a_mishap(valuer: Valuing, cue: Word) -> bool:
    """Whether a remark comes just after bad news. "The rash is gone" is none."""
    scene = valuer.scene
    for word in filter(scene.lean, scene.before(cue)):
        frame = scene.frame(word)
        denied = any(each.form in scene.language.clauses.negators for each in frame.words)  # "no more leaks"
        found = valuer.change(predicates.of_clause(scene, frame)) or valuer.expected(frame)
        return found.sign < 0 if found else scene.lean(word) < 0 and not denied
    return False


def _doer(scene: Scene, subject: Word | None) -> str:
    if not subject:
        return "by nobody"
    if scene.is_writer(subject):
        return "by the writer"
    if subject.form == "you":
        return "by the reader"
    if subject.form == "they" or scene.is_a(subject, PROVIDER) is not None:
        return "by the provider"
    return "by another" if scene.is_somebody(subject) or subject in scene.frame(subject).negators else "by a thing"


def _is_of_trade(scene: Scene, word: Word) -> bool:
    if word.form in scene.language.clauses.venues:
        return True
    return (
        word.pos == "n"
        and word.tag != "NNP"
        and any(scene.is_a(word, kind) is not None for kind in (PROVIDER, "served fare/n"))
    )
