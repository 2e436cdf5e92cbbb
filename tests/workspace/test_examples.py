"""Examples and counterexamples are edits like any other."""

import pytest

import whyfeel
from whyfeel.workspace import changes as c

SENTENCE = "The night shift left the kiln door open again."


def held(engine):
    return [each[:3] for each in engine.pipeline.knowledge.overlay.examples]


def test_they_are_added_removed_and_undone(editing, command):
    command("edit", "add", "hassle", "Example", SENTENCE)
    command("edit", "add", "plain", "counterexample", SENTENCE)
    assert held(editing) == [("hassle", SENTENCE, False), ("plain", SENTENCE, True)]
    assert SENTENCE in " ".join(command("why", "hassle").stdout.split())
    command("edit", "remove", "hassle", "Example", SENTENCE.lower())
    assert held(editing) == [("plain", SENTENCE, True)]
    editing.edits.undo()
    assert len(held(editing)) == 2


def test_they_move_to_another_workspace(editing, tmp_path):
    editing.edits.add("hassle", "Counterexample", SENTENCE, domain="pottery")
    editing.export(tmp_path / "edits.yaml")
    other = whyfeel.Engine(tmp_path / "other")
    other.import_file(tmp_path / "edits.yaml")
    assert (held(other), held(whyfeel.Engine(other.workspace, "pottery"))) == ([], [("hassle", SENTENCE, True)])


def test_they_are_in_the_graph(editing, tmp_path):
    editing.edits.add("being delayed", "Example", SENTENCE)
    assert editing.sparql(f'ASK {{ c:being_delayed wf:example "{SENTENCE}" }}')
    editing.export(tmp_path / "a.ttl", topic="being delayed")
    changes = whyfeel.Engine(tmp_path / "other").import_file(tmp_path / "a.ttl", dry_run=True).changes
    assert c.AddExample("being delayed", SENTENCE) in changes


@pytest.mark.parametrize(
    ("subject", "sentence", "message"),
    [
        ("dog", SENTENCE, "Only a situation"),
        ("no such thing as this", SENTENCE, "no concept"),
        ("hassle", "I rang. Nobody came.", "one sentence"),
        ("hassle", "...", "no words"),
        ("hassle", "word " * 300, "at most"),
    ],
    ids=["word", "unknown", "two sentences", "empty", "long"],
)
def test_a_bad_one_is_refused(editing, subject, sentence, message):
    with pytest.raises(whyfeel.Refused, match=message):
        editing.edits.add(subject, "Example", sentence)


def test_a_shipped_one_is_overruled_and_not_removed(editing):
    with pytest.raises(whyfeel.Refused, match="Counterexample"):
        editing.edits.remove("misfortune", "Example", "just my luck")
