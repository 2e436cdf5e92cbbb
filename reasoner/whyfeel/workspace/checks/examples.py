"""Runs the examples and counterexamples that rules carry."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from whyfeel.analysis.compose.rule import Example, Rule
from whyfeel.core.errors import DataError

if TYPE_CHECKING:
    from whyfeel.analysis.pipeline import Pipeline


def check_examples(pipeline: "Pipeline", rules: Iterable[Rule]) -> Iterator[DataError]:
    """An example must reach its result with the rule in its proof, and a counterexample without it."""
    for rule in rules:
        for wanted, examples in ((True, rule.examples), (False, rule.counterexamples)):
            if not examples:
                yield DataError(rule.file, rule.line, f"{rule.id} needs an example and a counterexample")
            for example in examples:
                for fault in _faults(pipeline, rule, example, wanted):
                    yield DataError(rule.file, example.line, f"{rule.id}: in {example.text!r}, {fault}")


def _faults(pipeline: "Pipeline", rule: Rule, example: Example, wanted: bool) -> Iterator[str]:
    result, above, below = pipeline.analyze([example.text, example.above, example.below], proofs=True)
    evidence = result.proof.evidence if result.proof else ()
    if any(step.rule == rule.id for each in evidence for step in each.steps) != wanted:
        yield "the rule does not apply" if wanted else "the rule applies, and should not"
    if example.polarity and result.polarity.label not in example.polarity:
        yield f"the polarity is {result.polarity.label}, not {' or '.join(example.polarity)}"
    yield from (f"there is no {name}" for name in example.has if name not in result.labels)
    yield from (f"there is {name}, and should be none" for name in example.lacks if name in result.labels)
    if example.above and result.polarity.score <= above.polarity.score:
        yield f"the polarity is not above that of {example.above!r}"
    if example.below and result.polarity.score >= below.polarity.score:
        yield f"the polarity is not below that of {example.below!r}"
