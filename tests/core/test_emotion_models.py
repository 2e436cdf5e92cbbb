"""Results as other models of emotion see them."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import WhyfeelError
from whyfeel.core.emotion_models import emotion_models
from whyfeel.core.ontology import DYADS, EMOTIONS

FURIOUS, SAD, HAPPY, AFRAID = "I am furious.", "I am so sad.", "I am so happy.", "I am terrified."


@pytest.mark.parametrize(
    ("model", "text", "leading", "sign"),
    [
        ("ekman", HAPPY, "happiness", 1),
        ("ekman", AFRAID, "fear", 1),
        ("hourglass", SAD, "introspection", -1),
        ("hourglass", FURIOUS, "temper", -1),
        ("hourglass-2012", FURIOUS, "sensitivity", 1),
        ("russell", HAPPY, "valence", 1),
        ("rasa", FURIOUS, "raudra", 1),
        ("rasa", SAD, "karuna", 1),
    ],
)
def test_a_plain_feeling_leads_on_its_own_dimension(engine, model, text, leading, sign):
    view = engine.analyze(text).view(model)
    assert max(view, key=lambda name: abs(view[name])) == leading
    assert view[leading] * sign > 0.3


def test_arousal_tells_fury_from_sadness(engine):
    furious, sad = (engine.analyze(text).view("russell") for text in (FURIOUS, SAD))
    assert furious["valence"] < 0 < furious["arousal"]
    assert sad["valence"] < 0 and sad["arousal"] < 0


def test_the_models_have_their_published_sizes():
    sizes = {name: len(model.dimensions) for name, model in emotion_models().items()}
    assert sizes == {"hourglass": 4, "hourglass-2012": 4, "ekman": 6, "russell": 2, "rasa": 9}


@given(st.fixed_dictionaries(dict.fromkeys((*EMOTIONS, *DYADS), st.floats(0, 1))))
def test_every_view_stays_in_its_range(degrees):
    for model in emotion_models().values():
        assert all(model.lowest <= value <= 1 for value in model.view(degrees).values())


def test_an_unknown_model_is_refused_with_the_choices(engine):
    with pytest.raises(WhyfeelError, match="ekman"):
        engine.analyze(HAPPY).view("eckman")


def test_the_commands_show_the_same_views(engine, run):
    expected = engine.analyze(FURIOUS).views(["russell", "ekman"])
    options = "--model", "Russell", "--model", "ekman"
    assert f"arousal {expected['russell']['arousal']:.2f}" in run("explain", FURIOUS, *options).stdout
    assert json.loads(run("analyze", "-", *options, stdin=FURIOUS).stdout)["models"] == expected
    table = run("analyze", "-", "--format", "csv", *options, stdin=f'{{"text": "{FURIOUS}"}}\n{{"text": ""}}\n').stdout
    furious, empty = csv.DictReader(io.StringIO(table))
    assert (float(furious["ekman_anger"]), empty["ekman_anger"]) == (expected["ekman"]["anger"], "")
