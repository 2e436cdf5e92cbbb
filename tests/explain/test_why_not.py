import json

import pytest

import whyfeel
from whyfeel.workspace.changes import SetFigure


def test_names_the_rule_that_removed_the_emotion(engine):
    answer = engine.why_not("I am not angry.", "anger")
    [lead] = answer.leads
    assert (answer.verdict, lead.evidence.words, lead.cuts[0].step.cue) == ("removed", "angry", "not")
    assert lead.cuts[0].before > lead.cuts[0].after
    assert answer.degree < answer.needed


def test_says_that_there_was_no_evidence_and_which_words_are_unknown(engine):
    answer = engine.why_not("The zqorbex is on the shelf.", "anger")
    assert (answer.verdict, answer.leads, answer.unknown_words) == ("no evidence", (), ("zqorbex",))


def test_an_intensity_needs_a_higher_degree(engine):
    assert engine.why_not("I am annoyed.", "anger").verdict == "present"
    answer = engine.why_not("I am annoyed.", " Rage")
    assert (answer.asked, answer.emotion, answer.verdict) == ("rage", "anger", "too weak")


def test_names_the_stronger_emotion_that_raised_the_threshold(editing, command):
    text, alone = "The table and the shelf.", editing.why_not("The box.", "fear").needed
    many = {"joy": 1, "trust": 0.8, "surprise": 0.8, "anticipation": 0.8, "sadness": 0.8}
    for step in range(1, 50):
        editing.edits.commit([SetFigure("table/n", many), SetFigure("shelf/n", {"fear": step / 50})])
        if (answer := editing.why_not(text, "fear")).degree >= alone:
            break
        assert answer.overshadowed_by is None
    degrees = editing.analyze(text).emotions
    assert answer.needed > answer.degree and answer.overshadowed_by == max(degrees, key=degrees.get)
    assert "overshadows it" in command("explain", text, "--why-not", "fear").stdout


def test_a_dyad_accounts_for_its_two_emotions(engine):
    answer = engine.why_not("I am sad and angry.", "envy")
    assert answer.verdict != "present"
    assert {part.emotion: part.verdict for part in answer.parts} == {"sadness": "present", "anger": "present"}


@pytest.mark.parametrize(
    ("text", "emotion", "words", "by"),
    [("We saw a killer whale.", "fear", "killer", "phrase"), ("I met Joy today.", "joy", "Joy", "name")],
)
def test_finds_words_that_never_became_evidence(engine, text, emotion, words, by):
    answer = engine.why_not(text, emotion)
    assert [(text[each.start : each.end], each.by) for each in answer.silenced] == [(words, by)]


def test_finds_what_an_edit_took_away(tmp_path):
    engine = whyfeel.Engine(tmp_path)
    engine.edits.commit([SetFigure("furious/a", {"polarity": 0.5})])
    answer = engine.why_not("I am furious.", "anger")
    assert (answer.verdict, [(each.concept, each.by) for each in answer.silenced]) == (
        "removed",
        [("furious/a", "edit")],
    )


@pytest.mark.parametrize("text", ["I am not angry but I am scared.", "What a lovely surprise!", "It is Tuesday."])
def test_agrees_with_the_result(engine, text):
    result = engine.analyze(text)
    names = [*result.emotions, *result.dyads]
    assert {name for name in names if engine.why_not(text, name).verdict == "present"} == set(result.labels)


def test_bad_input(engine):
    assert engine.why_not(" ", "joy").verdict == "not analysed"
    with pytest.raises(whyfeel.WhyfeelError, match="Did you mean anger"):
        engine.why_not("Hello.", "angre")
    with pytest.raises(TypeError, match="analyses text"):
        engine.why_not(None, "joy")


def test_command(run):
    shown = run("explain", "I am not angry. [bold]", "--why-not", "anger").stdout
    assert "[bold]" in shown and "no anger: the evidence for it was taken away" in shown and 'at "not"' in shown
    data = json.loads(run("explain", "I am not angry.", "--why-not", "outrage", "--format", "json").stdout)
    assert data["text"] == "I am not angry."
    assert {part["emotion"]: part["verdict"] for part in data["why_not"]["parts"]}["anger"] == "removed"
    refused = run("explain", "Hello.", "--why-not", "glee", check=False)
    assert refused.returncode and "no emotion called 'glee'" in refused.stderr
