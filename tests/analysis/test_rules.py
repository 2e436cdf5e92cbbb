"""Every shipped rule's examples, and what the author of a faulty rule file is told."""

import pytest

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml
from whyfeel.workspace.checks.examples import Ablation, check_examples, check_inference, unshown

FOLDER = data_folder("rules")
FILES = read_yaml(FOLDER / "order.yaml").split()
IDS = [node.fields()["id"].text for name in FILES for node in read_yaml(FOLDER / f"{name}.yaml").items]
RULE = """\
- id: allegedly-doubts
  why: The writer does not vouch for it.
  when:
    cue: quoth
    reach: rest of clause
    target: positive
  then:
    scale: 0.1
  examples: [{text: Quoth the room was lovely., below: The room was lovely.}]
  counterexamples: [{text: The room was lovely., polarity: positive}]
"""


@pytest.mark.parametrize("name", IDS)
def test_a_rule_meets_its_examples_and_one_fails_without_it(engine, name):
    [rule] = [rule for rule in engine.pipeline.book.rules if rule.id == name]
    pipeline = Ablation(engine.pipeline)
    assert list(map(str, [*check_examples(pipeline, [rule]), *unshown(pipeline, [rule])])) == []


def test_each_rule_of_inference_meets_its_examples_and_one_fails_without_it(engine):
    assert list(map(str, check_inference(Ablation(engine.pipeline)))) == []


def test_a_users_rule_that_no_example_needs_gets_a_note_and_is_kept(editing, command):
    idle = RULE.replace("below: The room was lovely.", 'polarity: "neutral, positive"')
    assert editing.rules.review("doubt", RULE) == ([], [])
    editing.rules.save("doubt", idle)
    done = command("check", "--quick")
    assert done.exit_code == 0 and "note: workspace/rules/doubt.yaml, line 1: allegedly-doubts" in done.stdout


def test_every_rule_file_is_run():
    read_elsewhere = {
        "order",
        "acts",
        "answers",
        "codes",
        "recogniser",
        "retired",
        "assertions",
        "attribution",
        "implications",
        "inference",
        "mapping",
        "paths",
        "propagation",
    }
    assert {path.stem for path in FOLDER.glob("*.yaml")} == {*FILES, *read_elsewhere}


def test_a_new_rule_is_yaml_alone(editing):
    before = editing.analyze("Quoth the soup was delicious.")
    editing.rules.save("doubt", RULE)
    after = editing.analyze("Quoth the soup was delicious.")
    assert "allegedly-doubts" in [step.rule for each in after.proof.evidence for step in each.steps]
    assert after.polarity.score < before.polarity.score and after.knowledge != before.knowledge


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("target:", "tagret:", 6, "unknown key 'tagret'; the keys allowed here are cue, role"),
        ("target: positive", "target: postive", 6, "'postive' is not a feature or a mark; choose from positive"),
        ("rest of clause", "the rest", 5, "'the rest' is not a reach; choose from modified"),
        ("    reach: rest of clause\n", "", 3, "a cue needs a `reach`"),
        ("    cue: quoth\n", "", 4, "'reach' needs a `cue`"),
        ("cue: quoth", "cue:", 4, "'cue' is empty"),
        ("cue: quoth", "cue: '!?'", 1, "has no words"),
        ("scale: 0.1", "scale: little", 8, "'little' is not a number"),
        ("scale: 0.1", "scale: 50", 8, "50 is outside 0 to 5"),
        ("scale: 0.1", "scale: nan", 8, "outside 0 to 5"),
        ("scale: 0.1", "turn: {joy: glee 0.5}", 8, "'glee' is not an emotion"),
        ("scale: 0.1", "like: nothing-so-called", 8, "no earlier rule has the id"),
        ("scale: 0.1", "evoke: zorblet", 8, "no concept called 'zorblet'"),
        ("scale: 0.1", "mark: positive", 8, "is a feature already"),
        ("scale: 0.1", "scale: 0.1\n    scale: 0.2", 9, "already stands on line 8"),
        ("    scale: 0.1", "\tscale: 0.1", 8, "not valid YAML"),
        ("allegedly-doubts", "negation", 1, "already used in rules/negation.yaml, line"),
        ("  why: The writer does not vouch for it.\n", "", 1, "'why' is missing"),
        ("polarity: positive", "polarity: good", 10, "'good' is not a polarity"),
        ("polarity: positive", "polarity: negative", 10, "the polarity is positive, not negative"),
        ("polarity: positive", "has: fear", 10, "there is no fear"),
        ("below:", "above:", 9, "the polarity is not above"),
        ("{text: The room", "{text: Quoth the room", 10, "the rule applies, and should not"),
        ("below:", "compare: joy, above:", 9, "the joy is not above"),
        ("target: positive", "clause: positive", 6, "choose from past, by the writer"),
        ("cue: quoth", "cue: forsooth", 9, "the rule does not apply"),
        ("[{text: The room was lovely., polarity: positive}]", "[]", 1, "needs an example and a counterexample"),
    ],
)
def test_a_faulty_rule_file_gets_file_line_and_cause(engine, old, new, line, cause):
    assert old in RULE
    fault, *_ = engine.rules.faults("doubt", RULE.replace(old, new))
    assert fault.file.endswith("rules/doubt.yaml")
    assert str(fault).startswith(f"{fault.file}, line {line}: ") and cause in fault.cause
