"""Runs the examples and counterexamples that rules carry, with the rule and again with it taken away."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace

from whyfeel.analysis.attribution.attributor import Attributor
from whyfeel.analysis.attribution.routefile import FILE as ROUTE_FILE
from whyfeel.analysis.attribution.routefile import SECTIONS, Route
from whyfeel.analysis.compose.interpreter import Interpreter
from whyfeel.analysis.compose.rule import Example, Rule
from whyfeel.analysis.infer.rulefile import InferenceRule
from whyfeel.analysis.pipeline import Parsed, Pipeline
from whyfeel.core.context import Context, InContext
from whyfeel.core.errors import DataError
from whyfeel.core.result import Result

UNSHOWN = "every example comes out as stated without the rule, so none shows what it does"


class Ablation(Pipeline):
    """A pipeline from which one rule can be taken. Its copies share every other stage, and parse a text once."""

    def __init__(self, pipeline: Pipeline) -> None:
        vars(self).update(vars(pipeline))
        self._original = pipeline  # its remembered methods work only while it lives
        self._parsed: dict[str, Parsed] = {}

    def parse(self, texts: Sequence[str]) -> list[Parsed]:
        if new := [text for text in dict.fromkeys(texts) if text not in self._parsed]:
            self._parsed.update(zip(new, super().parse(new), strict=True))
        return [self._parsed[text] for text in texts]

    def without(self, rule: Rule | Route | InferenceRule) -> "Ablation":
        other = copy(self)
        if isinstance(rule, Route):
            routes = self.assets.routes
            kept = {name: tuple(each for each in getattr(routes, name) if each is not rule) for name in SECTIONS}
            routes = replace(routes, aspects=kept["aspects"], experiencers=kept["experiencers"], causes=kept["causes"])
            other.attributor = Attributor(routes, self.book, self.lexicon, self.mapper)
        elif isinstance(rule, InferenceRule):
            other.reasoner = self.reasoner.without(rule)
        else:
            other.book = replace(self.book, rules=tuple(each for each in self.book.rules if each.id != rule.id))
            other.interpreter = Interpreter(other.book, self.lexicon)
        return other

    def without_recogniser(self) -> "Ablation":
        other = copy(self)
        other.recogniser = None
        return other


def check_examples(pipeline: Ablation, rules: Iterable[Rule]) -> Iterator[DataError]:
    """An example must reach its result with the rule in its proof, and a counterexample without it."""
    for rule in rules:
        for wanted, examples in ((True, rule.examples), (False, rule.counterexamples)):
            if not examples:
                yield DataError(rule.file, rule.line, f"{rule.id} needs an example and a counterexample")
            for example in examples:
                if not example.text.strip():
                    blank = "an example" if wanted else "a counterexample"
                    yield DataError(rule.file, example.line, f"{rule.id}: {blank} is blank, so it shows nothing")
                    continue
                for fault in _faults(pipeline, example, rule.id, wanted):
                    yield DataError(rule.file, example.line, f"{rule.id}: in {example.text!r}, {fault}")


def unshown(pipeline: Ablation, rules: Iterable[Rule | InferenceRule]) -> Iterator[DataError]:
    """The rules that could be deleted with no example the worse for it.

    The recogniser often reaches a rule's result by another way, so the rule may also be shown where it is off.
    """
    for rule in rules:
        both = (pipeline.without_recogniser(), pipeline)
        trials = ((each, each.without(rule), example) for each in both for example in rule.examples)
        if rule.examples and not any(any(_faults(less, e)) and not any(_faults(whole, e)) for whole, less, e in trials):
            yield DataError(rule.file, rule.line, f"{rule.id}: {UNSHOWN}")


def check_inference(pipeline: Ablation) -> Iterator[DataError]:
    """A rule by which nothing follows leaves no step in a proof, so only taking it away shows it."""
    for rule in pipeline.assets.inference.rules:
        if not rule.examples:
            yield DataError(rule.file, rule.line, f"{rule.id} needs an example")
        for example in rule.examples:
            reader = pipeline if rule.situation else pipeline.without_recogniser()  # which reads what inference leaves
            for fault in _faults(reader, example, rule.id, wanted=bool(rule.situation)):
                yield DataError(rule.file, example.line, f"{rule.id}: in {example.text!r}, {fault}")
    yield from unshown(pipeline, pipeline.assets.inference.rules)


def check_routes(pipeline: Ablation) -> Iterator[DataError]:
    """A rule of attribution must be the one that finds what its example gives, and no other may in its absence."""
    for section in SECTIONS:
        for route in getattr(pipeline.assets.routes, section):
            text, gives, line = route.example
            if (route.id, gives) not in _attributed(pipeline, text, section):
                yield DataError(f"rules/{ROUTE_FILE}", line, f"{route.id}: in {text!r}, it does not find {gives!r}")
            elif gives in [
                found for _, found in _attributed(pipeline.without(route).without_recogniser(), text, section)
            ]:
                yield DataError(f"rules/{ROUTE_FILE}", line, f"{route.id}: {UNSHOWN}")


def _attributed(pipeline: Ablation, text: str, section: str) -> list[tuple[str | None, str | None]]:
    """What each rule of one section found."""
    [result] = pipeline.analyze([text], proofs=True)
    if not result.proof:
        return []
    if section == "aspects":
        return [(each.rule, result.aspects[each.aspect].term) for each in result.proof.judgements]
    felt = [(each, result.feelings[each.feeling]) for each in result.proof.ascriptions]
    if section == "experiencers":
        return [(each.experiencer_rule, feeling.experiencer) for each, feeling in felt]
    return [(each.cause_rule, text[cause.start : cause.end]) for each, feeling in felt if (cause := feeling.cause)]


def _faults(pipeline: Ablation, example: Example, rule: str = "", wanted: bool = False) -> Iterator[str]:
    """With a `rule`, it must be in the proof if it is `wanted`, and otherwise must not."""
    result, above, below = pipeline.analyze(example.texts, proofs=bool(rule))
    evidence = result.proof.evidence if result.proof else ()
    if any(step.rule == rule for each in evidence for step in each.steps) != wanted:
        yield "the rule does not apply" if wanted else "the rule applies, and should not"
    if example.polarity and result.polarity.label not in example.polarity:
        yield f"the polarity is {result.polarity.label}, not {' or '.join(example.polarity)}"
    yield from (f"there is no {name}" for name in example.has if name not in result.labels)
    yield from (f"there is {name}, and should be none" for name in example.lacks if name in result.labels)
    name = example.compare
    if example.above and _figure(result, name) <= _figure(above, name):
        yield f"the {name or 'polarity'} is not above that of {example.above!r}"
    if example.below and _figure(result, name) >= _figure(below, name):
        yield f"the {name or 'polarity'} is not below that of {example.below!r}"


def _figure(result: Result, emotion: str) -> float:
    return (result.emotions | result.dyads).get(emotion, 0.0) if emotion else result.polarity.score


def check_answers(pipeline: Ablation) -> Iterator[DataError]:
    """A rule for short answers must give each example its polarity, and one must come out otherwise without it."""
    answers = pipeline.assets.answers
    for rule in answers.rules:
        other = copy(pipeline)
        kept = replace(answers, rules=tuple(each for each in answers.rules if each is not rule))
        other.assets = replace(pipeline.assets, answers=kept)
        texts = [InContext.of(each.text, Context(each.question)) for each in rule.examples]
        with_it, without = (each.analyze(texts, proofs=False) for each in (pipeline, other))
        for example, result in zip(rule.examples, with_it, strict=True):
            if result.polarity.label not in example.polarity:
                fault = f"{rule.id}: in {example.text!r}, the polarity is {result.polarity.label}"
                yield DataError("rules/answers.yaml", example.line, fault)
        if all(result.polarity.label in each.polarity for each, result in zip(rule.examples, without, strict=True)):
            yield DataError("rules/answers.yaml", rule.examples[0].line, f"{rule.id}: {UNSHOWN}")
