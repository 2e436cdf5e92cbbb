"""Accuracy may not drop unnoticed. `python tests/accuracy/test_accuracy.py` moves the figures to what is measured now.

The sentences are model-written and model-labelled, come from no suite, and are not to be fitted or tuned on. They are
too few and too easy to say how good whyfeel is: docs/accuracy.md does that.
"""

import json
import tempfile
from pathlib import Path

import whyfeel
from whyfeel.workspace.changes import SetFigure

SENTENCES, FIGURES = Path(__file__).with_name("sentences.csv"), Path(__file__).with_name("figures.json")
SLACK = 0.01
"""About four sentences, so that a sound change to the knowledge need not move the figures."""


def measured(engine):
    scores = engine.evaluate(SENTENCES).scores
    return {
        "polarity": scores["polarity"].figure,
        "labels": scores["labels"].figure,
        "plain left neutral": scores["polarity"].parts["neutral"].figure,
    }


def drops(engine):
    now, committed = measured(engine), json.loads(FIGURES.read_text("utf-8"))
    return {name: (committed[name], figure) for name, figure in now.items() if figure < committed[name] - SLACK}


def test_accuracy_has_not_dropped(engine):
    assert drops(engine) == {}, "if the loss is meant, run python tests/accuracy/test_accuracy.py"


def test_damaged_knowledge_shows_as_a_drop(editing):
    everyday = ("room/n", "take/v", "open/v", "go/v", "come/v", "get/v", "make/v", "keep/v", "put/v", "use/v")
    editing.edits.commit([SetFigure(name, {"polarity": -0.9, "anger": 0.9}) for name in everyday])
    assert "polarity" in drops(editing)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as no_edits:
        FIGURES.write_text(json.dumps(measured(whyfeel.Engine(no_edits)), indent=2) + "\n", "utf-8")
    print(FIGURES.read_text("utf-8"), end="")
