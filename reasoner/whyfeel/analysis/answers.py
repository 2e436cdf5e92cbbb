"""Reads a short answer as taking up its question, by rules/answers.yaml: to "Were you frightened?", "Very." is fear."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from whyfeel.analysis.compose.features import CLEAR_POLARITY, affect_features
from whyfeel.analysis.ground.grounder import THIS_TEXT, Grounded, Mention
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.affect import POLARITY, SET_ASIDE, Effect
from whyfeel.core.effectfile import EFFECT_KEYS, read_effect
from whyfeel.core.facts import Edge, fold
from whyfeel.core.proof import Step
from whyfeel.core.yamlfile import Node, read_yaml

SIGNS = {"if positive": 1, "if negative": -1}
ANYTHING = "<something>"


class AnswerExample(NamedTuple):
    question: str
    text: str
    polarity: tuple[str, ...]
    line: int


class AnswerRule(NamedTuple):
    id: str
    asks: str
    """`whether`, `how much` or `what`."""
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
    fillers: frozenset[str]
    rules: tuple[AnswerRule, ...]
    asking: Asking

    @classmethod
    def read(cls, rules: Path) -> "Answers":
        data = read_yaml(rules / "answers.yaml", "rules/answers.yaml").fields()
        openers = {word: kind for kind, node in data["questions"].fields().items() for word in node.split()}
        fillers = frozenset(data["fillers"].split())
        asking = _asking(data["asking"])
        return cls(data["longest"].read(int), openers, fillers, tuple(map(_rule, data["rules"].items)), asking)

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
        if not question.sentences or not answer.sentences:
            return answer
        last = len(question.sentences) - 1
        asked = [
            each
            for each in question.mentions
            if each.sentence == last and "clear" in affect_features(each.affect) and _counts(each)
        ]
        found = self._rule_for(self._kind(question.sentences[last]), answer) if asked else None
        if not found:
            return answer
        rule, words = found
        places, cue = tuple(word.i for word in words), " ".join(word.plain for word in words)
        own = [
            each._replace(steps=(Step(rule.id, cue, SET_ASIDE),)) if _is_within(each, places) else each
            for each in answer.mentions
        ]
        taken = [self._taken(rule, each, question.sentences[last], places, cue) for each in asked]
        return answer._replace(mentions=sorted(taken + own, key=lambda each: (each.sentence, each.words)))

    def _kind(self, question: Sentence) -> str:
        first, second = ([word for word in question.words if word.kind == "word"] * 2 + question.words * 2)[:2]
        kinds = (self.openers[word.form] for word in question.words if word.form in self.openers and word.dep != "mark")
        graded = first.form == "how" and (second.pos in ("a", "r") or second.tag == "VBN")
        return (
            "how much"
            if graded
            else "whether"
            if first.form not in self.openers and first.pos == "v"
            else next(kinds, "whether")
        )

    def _rule_for(self, kind: str, answer: Grounded) -> tuple[AnswerRule, list[Word]] | None:
        """The rule whose words make up the first sentence, or open it before a comma. The longest wins."""
        sentence = answer.sentences[0]
        spoken = [word for word in sentence.words if word.kind not in ("mark", "symbol")]
        rules = [rule for rule in self.rules if kind in rule.asks]
        ends = [at for at, word in enumerate(spoken, 1) if word is spoken[-1] or spoken[at].i > word.i + 1]
        for end in (each for each in reversed(ends) if each <= self.longest):
            said = " ".join(word.form for word in spoken[:end] if word.form not in self.fillers)
            if rule := next((rule for rule in rules if said in rule.says), None):
                return rule, spoken[:end]
        # A bare "the parking" is what was asked for. An answer that judges for itself is left to do so.
        judges = any(abs(each.affect.get(POLARITY, 0)) >= CLEAR_POLARITY for each in answer.mentions)
        denies = any(frame.negators for frame in sentence.frames)
        rule = next((rule for rule in rules if ANYTHING in rule.says), None)
        return (rule, spoken) if rule and spoken and len(spoken) <= self.longest and not (judges or denies) else None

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


def _is_least(words: list[Word]) -> bool:
    return any(word.form == "least" for word in words)


def _counts(mention: Mention) -> bool:
    return all(step.effect.scale for step in mention.steps)


def _is_within(mention: Mention, places: tuple[int, ...]) -> bool:
    return mention.sentence == 0 and set(mention.words) <= set(places)


def _asking(node: Node) -> Asking:
    keys = ("id", "why", "questions", "invitations", "lead-ins", "unless")
    rule = node.fields(keys, required=keys)
    questions, invitations, lead_ins, unless = (tuple(map(fold, rule[key].split())) for key in keys[2:])
    return Asking(rule["id"].text, questions, invitations, frozenset(lead_ins), unless)


def _rule(node: Node) -> AnswerRule:
    keys = ("id", "why", "asked", "say", "then", "examples")
    rule = node.fields(keys, required=keys)
    then = rule["then"].fields((*EFFECT_KEYS, *SIGNS))
    cases = {sign: then[key].fields(EFFECT_KEYS) if key in then else {} for key, sign in SIGNS.items()}
    examples = [(each.fields(("question", "text", "polarity")), each.line) for each in rule["examples"].items]
    return AnswerRule(
        rule["id"].text,
        rule["asked"].text,
        frozenset(map(fold, rule["say"].split(";"))),
        {sign: read_effect(then | case) for sign, case in cases.items()},
        tuple(AnswerExample(e["question"].text, e["text"].text, tuple(e["polarity"].split()), n) for e, n in examples),
    )
