"""Reads a short answer as taking up its question, by rules/answers.yaml: to "Were you frightened?", "Very." is fear."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby
from pathlib import Path
from typing import NamedTuple

from whyfeel.analysis.compose.features import CLEAR_POLARITY, affect_features
from whyfeel.analysis.ground.grounder import THIS_TEXT, Grounded, Mention
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.affect import POLARITY, SET_ASIDE, Effect
from whyfeel.core.effectfile import EFFECT_KEYS, read_effect
from whyfeel.core.facts import Edge, fold
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import Step
from whyfeel.core.yamlfile import Node, read_yaml

SIGNS = {"if positive": 1, "if negative": -1}
ANYTHING, ECHO = "<something>", "<echo>"
BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}


class AnswerExample(NamedTuple):
    question: str
    text: str
    polarity: tuple[str, ...]
    line: int


class AnswerRule(NamedTuple):
    id: str
    asks: str
    """`whether`, `how much` or `what`."""
    about: tuple[str, ...]
    """The emotions of which the question must ask; any, if there are none."""
    says: frozenset[str]
    effects: Mapping[int, Effect]
    examples: tuple[AnswerExample, ...]


class Asking(NamedTuple):
    """How a turn that only asks for an account is known."""

    id: str
    questions: tuple[str, ...]
    invitations: tuple[str, ...]
    lead_ins: frozenset[str]
    unless: tuple[str, ...]

    def opening(self, sentence: Sentence) -> str:
        """The words by which the sentence asks; empty if it does something else too."""
        forms = [word.form for word in sentence.words if word.kind not in ("mark", "symbol")]
        said = " ".join(dropwhile(self.lead_ins.__contains__, forms)) + " "
        openings = self.invitations + (self.questions if "?" in sentence.ending else ())
        found = next((each for each in openings if said.startswith(f"{each} ")), "")
        heated = "!" in sentence.ending or any(f" {each} " in said[len(found) :] for each in self.unless)
        return "" if heated else found


@dataclass(frozen=True)
class Answers:
    longest: int
    openers: dict[str, str]
    meanings: tuple[tuple[re.Pattern[str], str], ...]
    fillers: frozenset[str]
    echoes: frozenset[tuple[str, str]]
    reasons: frozenset[str]
    exceptions: frozenset[str]
    rules: tuple[AnswerRule, ...]
    asking: Asking

    @classmethod
    def read(cls, rules: Path) -> "Answers":
        data = read_yaml(rules / "answers.yaml", "rules/answers.yaml").fields()
        openers = {word: kind for kind, node in data["questions"].fields().items() for word in node.split()}
        subjects, verbs = (data["echoes"].fields()[key].split() for key in ("subjects", "verbs"))
        return cls(
            data["longest"].read(int),
            openers,
            tuple(map(_meaning, data["meanings"].items)),
            frozenset(data["fillers"].split()),
            frozenset((subject, verb) for subject in subjects for verb in verbs),
            frozenset(data["reasons"].split()),
            frozenset(data["exceptions"].split()),
            tuple(map(_rule, data["rules"].items)),
            _asking(data["asking"]),
        )

    def meaning(self, question: str) -> str:
        """The question as it is meant; empty if it asks after no feeling, as an offer does not."""
        plain = fold(question)
        return next((meant for wording, meant in self.meanings if wording.search(plain)), question)

    def without_the_asked(self, turn: Grounded) -> Grounded:
        """Sets aside what a speaker only asks about: "When did your father die?" is no grief of the interviewer's."""
        cues = [self.asking.opening(sentence) for sentence in turn.sentences]
        mentions = [
            each._replace(steps=(*each.steps, Step(self.asking.id, cues[each.sentence], SET_ASIDE)))
            if cues[each.sentence] and _counts(each)
            else each
            for each in turn.mentions
        ]
        return turn._replace(mentions=mentions)

    def take_up(self, question: Grounded, answer: Grounded) -> Grounded:
        """The answer's evidence, with what its first sentence affirms or denies of the question."""
        at = next((at for at, each in enumerate(answer.sentences) if self._said(_spoken(each), self.fillers)), 0)
        if not answer.sentences or not (asked := _asked(question)):
            return answer
        sentence = question.sentences[asked[0].sentence]
        felt = {max(EMOTIONS, key=lambda name: each.affect.get(name, 0)) for each in asked}
        rules = [rule for rule in self.rules if not rule.about or felt <= set(rule.about)]
        kinds = [[rule for rule in rules if kind in rule.asks] for kind in self._kinds(sentence)]
        if not (found := self._rule_for(kinds, answer, at)):
            return answer
        rule, words = found
        places, cue = tuple(word.i for word in words), " ".join(word.plain for word in words)
        own = [
            each._replace(steps=(Step(rule.id, cue, SET_ASIDE),)) if _is_within(each, at, places) else each
            for each in answer.mentions
        ]
        taken = [self._taken(rule, each, sentence, places, cue)._replace(sentence=at) for each in asked]
        return answer._replace(mentions=sorted(taken + own, key=lambda each: (each.sentence, each.words)))

    def _kinds(self, question: Sentence) -> tuple[str, ...]:
        """What it asks, the likeliest first. "Did you have any trouble?" takes "no" as well as "the parking"."""
        first, second = ([word for word in question.words if word.kind == "word"] * 2 + question.words * 2)[:2]
        if first.form == "how" and (second.pos in ("a", "r") or second.tag == "VBN"):
            return ("how much",)
        kinds = [self.openers[word.form] for word in question.words if word.form in self.openers and word.dep != "mark"]
        if first.form not in self.openers and first.pos == "v":
            return ("whether", "what") if "any" in kinds else ("whether",)
        return ("what", "whether") if kinds[:1] == ["any"] else (*kinds, "whether")[:1]

    def _rule_for(
        self, kinds: Sequence[Sequence[AnswerRule]], answer: Grounded, at: int
    ) -> tuple[AnswerRule, list[Word]] | None:
        """The rule whose words make up the sentence, or open it before a comma or a reason. The longest wins."""
        sentence = answer.sentences[at]
        spoken = _spoken(sentence)
        for end in range(min(len(spoken), self.longest), 0, -1):
            after = spoken[end] if end < len(spoken) else None
            if after and after.i == spoken[end - 1].i + 1 and after.form not in self.reasons:
                continue
            for rules in kinds:
                rule = self._saying(rules, spoken[:end])
                if rule and not (after and rule.asks == "what" and after.form in self.exceptions):
                    return rule, spoken[:end]
        # A bare "the parking" is what was asked for. An answer that judges for itself is left to do so.
        rule = next((rule for rules in kinds for rule in rules if ANYTHING in rule.says), None)
        excepts = any(word.form in self.exceptions for word in spoken[1:])
        judges = any(_judges(each, answer.sentences[each.sentence]) for each in answer.mentions)
        denies = not excepts and any(frame.negators for frame in sentence.frames)
        names = "?" not in sentence.ending and any(word.plain[:1].isalpha() for word in spoken)
        return (rule, spoken) if rule and names and len(spoken) <= self.longest and not (judges or denies) else None

    def _saying(self, rules: Sequence[AnswerRule], words: Sequence[Word]) -> AnswerRule | None:
        """The words may be several sayings in a row, and then the last of their rules holds: "of course I was not"."""
        for fillers in (frozenset[str](), self.fillers):  # the "uh" of "uh-huh" is no filler
            said, start, found = self._said(words, fillers), 0, list[int]()
            while part := next(_parts(rules, said, start), None):
                start, found = part[0], [*found, part[1]]
            if found and start == len(said):
                return rules[max(found)]
        return None

    def _said(self, words: Sequence[Word], fillers: frozenset[str]) -> list[str]:
        said: list[str] = []
        for form, _ in groupby(word.form for word in words if word.form not in fillers):
            if said and (said[-1], form) in self.echoes:
                said[-1] = ECHO
            elif len(said) > 1 and (said[-2], form) in self.echoes:  # "I certainly am"
                said[-2] = ECHO
            else:
                said.append(form)
        return said

    def _taken(
        self, rule: AnswerRule, asked: Mention, question: Sentence, places: tuple[int, ...], cue: str
    ) -> Mention:
        polarity, frame = asked.affect.get(POLARITY, 0), question.frame_at[asked.head]
        said = " ".join(question.words[i].plain for i in asked.words)
        steps = [Step(rule.id, cue, rule.effects[1 if polarity > 0 else -1])]
        # "What did you not like?" and "like least" ask for the opposite. "Weren't you glad?" does not.
        if rule.asks == "what" and "negated" not in asked.marks and (frame.negated or _is_least(frame.words)):
            turned = Step(rule.id, "not", Effect(polarity=-1, emotions=0))
            steps = [turned, Step(rule.id, cue, rule.effects[-1 if polarity > 0 else 1])]
        link = Edge(cue, "Answers", f'"{said}"', 1.0, THIS_TEXT)
        marks = frozenset(("inferred", "negated", "settled"))
        return Mention(asked.concept, 0, places, places[0], asked.affect, "", (link,), tuple(steps), marks)


def _parts(rules: Sequence[AnswerRule], said: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    """Where each saying that starts here ends, the longest first, with the number of its rule."""
    for end in range(len(said), start, -1):
        yield from ((end, at) for at in reversed(range(len(rules))) if " ".join(said[start:end]) in rules[at].says)


def _spoken(sentence: Sentence) -> list[Word]:
    """Without a transcriber's "(pause)". An emoji counts where it stands alone."""
    found, depth = [], 0
    for word in sentence.words:
        depth = max(0, depth + BRACKETS.get(word.form, 0))
        if not depth and word.kind not in ("mark", "symbol"):
            found.append(word)
    return found or [word for word in sentence.words if word.kind == "symbol"]


def _asked(question: Grounded) -> list[Mention]:
    """What an answer affirms or denies. "Were you scared at the wedding?" takes the wedding for granted."""
    found = [each for each in question.mentions if "clear" in affect_features(each.affect) and _counts(each)]
    marked = [at for at, each in enumerate(question.sentences) if "?" in each.ending]
    at = max(marked or [each.sentence for each in found], default=None)
    if at is None:
        return []
    sentence = question.sentences[at]

    def is_granted(mention: Mention) -> bool:
        word = sentence.words[mention.head]
        return any(each.dep in ("pobj", "advcl") for each in (word, *sentence.above(word)))

    # A phrase that takes in the question's own opening, as "are you all right" does, is the asker's feeling.
    opening = {0, 1} if sentence.words[0].lemma in ("be", "do", "have") else {-1}
    found = [each for each in found if each.sentence == at and not opening <= set(each.words)]
    found = [each for each in found if not is_granted(each)] or found
    sides = {each.affect[POLARITY] > 0 for each in found if abs(each.affect.get(POLARITY, 0)) >= CLEAR_POLARITY}
    return found if len(sides) < 2 else []  # "happy or sad?"


def _judges(mention: Mention, sentence: Sentence) -> bool:
    """Clearly, or by even faint praise: "it was fine" names no fault."""
    word = sentence.words[mention.head]
    praises = word.pos == "a" and word.dep != "amod" and "positive" in affect_features(mention.affect)
    return praises or abs(mention.affect.get(POLARITY, 0)) >= CLEAR_POLARITY


def _is_least(words: list[Word]) -> bool:
    return any(word.form == "least" for word in words)


def _counts(mention: Mention) -> bool:
    return all(step.effect.scale for step in mention.steps)


def _is_within(mention: Mention, sentence: int, places: tuple[int, ...]) -> bool:
    return mention.sentence == sentence and set(mention.words) <= set(places)


def _asking(node: Node) -> Asking:
    keys = ("id", "why", "questions", "invitations", "lead-ins", "unless")
    rule = node.fields(keys, required=keys)
    questions, invitations, lead_ins, unless = (tuple(map(fold, rule[key].split())) for key in keys[2:])
    return Asking(rule["id"].text, questions, invitations, frozenset(lead_ins), unless)


def _meaning(node: Node) -> tuple[re.Pattern[str], str]:
    entry = node.fields(("why", "with", "means"), required=("why", "with"))
    wordings = "|".join(re.escape(fold(each)) for each in entry["with"].split(";"))
    return re.compile(rf"\b(?:{wordings})\b"), entry["means"].text if "means" in entry else ""


def _rule(node: Node) -> AnswerRule:
    keys = ("id", "why", "asked", "say", "then", "examples")
    rule = node.fields((*keys, "about"), required=keys)
    then = rule["then"].fields((*EFFECT_KEYS, *SIGNS))
    cases = {sign: then[key].fields(EFFECT_KEYS) if key in then else {} for key, sign in SIGNS.items()}
    examples = [(each.fields(("question", "text", "polarity")), each.line) for each in rule["examples"].items]
    return AnswerRule(
        rule["id"].text,
        rule["asked"].text,
        tuple(rule["about"].split()) if "about" in rule else (),
        frozenset(map(fold, rule["say"].split(";"))),
        {sign: read_effect(then | case) for sign, case in cases.items()},
        tuple(AnswerExample(e["question"].text, e["text"].text, tuple(e["polarity"].split()), n) for e, n in examples),
    )
