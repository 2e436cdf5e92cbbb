"""`explain`, `why` and `fuzzy-rules`, as a reader meets them."""

import json
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread

from whyfeel import WhyfeelError
from whyfeel.analysis.mapping.fuzzy import RULES
from whyfeel.core.facts import plain_name
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.release import VERSION

BEAGLE = "Our old beagle died on Sunday."


def test_explain_tells_the_way_from_the_words_to_the_emotion(command):
    text, headline, *tree = command("explain", BEAGLE).stdout.splitlines()
    assert text == BEAGLE
    assert headline.startswith("sadness 0.") and "(negative)" in headline
    for part in ('"beagle died" → lose a pet', "dog IsA pet", "IsA bereavement", "WordNet", "fuzzy rules' gain"):
        assert part in "\n".join(tree)
    assert "http" not in "".join(tree)


def test_explain_shows_corrections_and_rules(command):
    shown = command("explain", "The room was not goooood.").stdout
    assert '"goooood" read as "good"' in shown
    assert 'rule negation at "not"' in shown


def test_explain_as_json_is_the_result(command, engine):
    assert json.loads(command("explain", BEAGLE, "--format", "json").stdout) == engine.analyze(BEAGLE).to_dict()


@pytest.mark.parametrize(("text", "says"), [(" ", "empty"), ("Das Zimmer war nicht sauber.", "reads English")])
def test_explain_says_why_there_is_no_result(command, text, says):
    assert says in command("explain", text).stdout


def test_a_text_can_neither_style_nor_steer_the_terminal(command):
    shown = command("explain", "[bold]awful[/bold] \x1b[2J").stdout
    assert "[bold]awful[/bold]" in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("text", "name"), [("It takes ages.", "take forever"), ("He let us down.", "let someone down")]
)
def test_an_idiom_is_shown_in_plain_words_which_why_and_edit_accept(command, editing, text, name):
    shown = command("explain", text).stdout
    assert f"→ {name}:" in shown and not set("|<>") & set(shown)
    assert "polarity −" in command("why", name).stdout
    command("edit", "set", name, "--polarity", "0.8")
    assert editing.analyze(text).polarity.label == "positive"


def test_every_shipped_name_has_plain_words_and_symbols_keep_theirs(engine):
    knowledge = engine.pipeline.knowledge
    symbols = knowledge.shipped.symbols
    patterns = [name for name in knowledge.graph.names if set("|<") & set(name) and name not in symbols]
    assert patterns and [name for name in patterns if set("|<>") & set(plain_name(name))] == []
    assert [symbol for symbol in symbols if plain_name(symbol) != symbol] == []


def test_the_wheel_as_svg_names_the_emotions_and_is_the_same_each_time(command, engine, tmp_path):
    for name in ("one.svg", "two.svg"):
        command("explain", "I love you, but I am scared.", "--wheel", tmp_path / name)
    assert (tmp_path / "one.svg").read_bytes() == (tmp_path / "two.svg").read_bytes()
    captions = {text.text for text in ElementTree.parse(tmp_path / "one.svg").iterfind(".//{*}text")}
    fear = engine.analyze("I love you, but I am scared.").emotions["fear"]
    assert captions >= {*EMOTIONS, *list(DYADS)[:8], f"{fear:.2f}"}


def test_the_wheel_as_png_fills_the_petal_of_the_emotion(command, tmp_path):
    def ink_above_and_below(text):
        command("explain", text, "--wheel", tmp_path / "wheel.PNG")
        ink = 1 - imread(tmp_path / "wheel.PNG")[..., :3]
        return ink[: len(ink) * 46 // 100].sum(), ink[len(ink) * 46 // 100 :].sum()

    joyful, sad = ink_above_and_below("I am so happy!"), ink_above_and_below("I am so sad!")
    assert joyful[0] > sad[0] and sad[1] > joyful[1]


def test_a_wheel_of_another_kind_is_refused(command, tmp_path):
    with pytest.raises(WhyfeelError, match=r"\.svg or \.png"):
        command("explain", BEAGLE, "--wheel", tmp_path / "wheel.gif")
    assert not (tmp_path / "wheel.gif").exists()


def test_why_names_paths_and_sources(command):
    shown = command("why", "Neurotoxins", "--emotion", "fear").stdout
    assert shown.startswith("neurotoxin (noun): ")
    assert "neurotoxin IsA " in shown and "[WordNet; kb/" in shown


def test_why_gives_the_corpus_and_count_of_a_fitted_figure(command, engine):
    fitted = max(engine.pipeline.knowledge.shipped.fitted.adjustments, key=lambda each: sum(each.counts.values()))
    shown = command("why", fitted.concept).stdout
    assert "adjusted by fitting" in shown
    assert all(f"{corpus} ×{count:,}" in shown for corpus, count in fitted.counts.items())


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("why", "beagel"), "The nearest: .*beagle"),
        (("why", "dog", "--emotion", "glee"), "Choose from .*joy"),
        (("fuzzy-rules", "glee"), "Choose from joy"),
    ],
)
def test_an_unknown_name_gets_the_known_ones(command, arguments, says):
    with pytest.raises(WhyfeelError, match=says):
        command(*arguments)


def test_the_fuzzy_rules_are_printed_in_words(command):
    lines = command("fuzzy-rules", "fear").stdout.splitlines()
    assert len(set(lines)) == len(RULES)
    assert lines[0].startswith("if fear evidence is faint and lead is behind and polarity is negative")


def test_version(command):
    assert command("--version").stdout == f"whyfeel {VERSION}\n"


@pytest.mark.parametrize(
    ("typed", "base"), [("ripped off", "rip off"), ("Heart attacks", "heart attack"), ("took forever", "take forever")]
)
def test_why_takes_a_phrase_in_any_inflection(engine, typed, base):
    found = {each.concept for each in engine.why(typed)}
    assert found and found <= {each.concept for each in engine.why(base)}


def test_an_emotion_is_named_in_any_case(command):
    assert (
        command("why", "funeral", "--emotion", "Sadness").stdout
        == command("why", "funeral", "--emotion", "sadness").stdout
    )
    assert command("fuzzy-rules", "Fear").stdout == command("fuzzy-rules", "fear").stdout


def test_a_rule_that_changed_nothing_is_shown_only_with_all(command, editing):
    editing.edits.set("zorb", polarity=-0.8)
    editing.workspace.rules.mkdir(parents=True)
    (editing.workspace.rules / "ours.yaml").write_text(
        """\
- id: drills-frighten-less
  why: A drill is not the real thing.
  when: {cue: in the drill, reach: sentence}
  then: {keep: fear 0.5}
  examples: [{text: I was terrified in the drill., has: fear}]
  counterexamples: [{text: I was terrified., has: fear}]
"""
    )
    assert "drills-frighten-less" in command("explain", "I was terrified in the drill.").stdout
    assert "drills-frighten-less" not in command("explain", "A zorb in the drill.").stdout.split("\n├── ")[1]
    assert "drills-frighten-less" in command("explain", "A zorb in the drill.", "--all").stdout.split("\n├── ")[1]
