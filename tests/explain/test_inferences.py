"""An inference's proof reads as plain English."""

import re

from rich.console import Console

from whyfeel.core.facts import Edge
from whyfeel.explain.inferences import worded
from whyfeel.explain.render import render_result


def rendered(result, everything=False):
    console = Console(width=10_000, color_system=None)
    with console.capture() as captured:
        console.print(render_result(result, everything=everything))
    return captured.get()


def test_each_step_is_a_sentence_and_the_words_replaced_take_one_line(engine):
    result = engine.analyze("My tumour shrank.")
    shown = rendered(result)
    assert '"shrink" means that there is less of something' in shown and "tumour is a bad thing" in shown
    assert 'counted in place of the usual reading of "tumour", "shrank"' in shown and "set aside" not in shown
    assert "set aside" in rendered(result, everything=True)


def test_somebody_is_dear_to_whoever_has_them(engine):
    shown = rendered(engine.analyze("Anna lost her mother."))
    assert "mother is dear to Anna" in shown and "dear to the writer" not in shown


def test_a_goal_is_quoted_beside_its_outcome(engine):
    shown = rendered(engine.analyze("I ordered a blue sofa and they sent a brown one."))
    assert '"they sent a brown one" does not agree with "a blue sofa"' in shown


def test_no_rules_example_shows_a_relation_by_its_name(engine):
    texts = [example.text for rule in engine.pipeline.assets.inference.rules for example in rule.examples]
    for result in engine.analyze_many(texts, proofs=True):
        lines = [line for line in rendered(result).splitlines() if re.search(r"\[(kb/inference|this text)", line)]
        jargon = r"\b(Makes|Undergoes|Expresses|Has[A-Z]|Should[A-Z]|Misses|Meets|OutOf)"
        assert not [line for line in lines if re.search(jargon, line) and "judged by" not in line]


def test_every_effect_has_its_words(engine):
    for effect in engine.pipeline.assets.inference.effects:
        assert not worded(Edge("zap/v", "Makes", f"{effect}/n", 1.0, "")).endswith(f"that {effect}")
