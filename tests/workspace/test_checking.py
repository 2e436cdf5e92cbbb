import json
import shutil
from dataclasses import replace

import pytest

from whyfeel import WhyfeelError
from whyfeel.core.facts import Edge, Figure, Overlay
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.graph import Graph
from whyfeel.workspace.changes import AddEdge
from whyfeel.workspace.checks import owl
from whyfeel.workspace.checks.shapes import violations
from whyfeel.workspace.checks.taxonomy import Taxonomy
from whyfeel.workspace.validate import Refused


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("add knife UsedFro cut", "Did you mean UsedFor?"),
        ("add dog Evokes angre", "Did you mean anger?"),
        ("add dog Evokes table", "no emotion called 'table'"),
        ("add dog IsA", "a subject, a relation and an object"),
        ("add dog", "exists already"),
        ("add _ Evokes joy", "1 to 200 characters"),
        ("add dog IsA pet --weight 1.5", "out of range"),
        ("add dog Evokes joy --weight 0", "out of range"),
        ("set dog --polarity 1.5", "between -1 and 1"),
        ("set dog --polarity nan", "out of range"),
        ("set dog --emotion fear=-0.5", "between 0 and 1"),
        ("set dog", "Say what to set"),
        ("add dog IsA dog", "cycle"),
        ("add animal IsA beagle", "cycle: beagle is a kind of animal (beagle IsA hound IsA"),
        ("add dog IsA tree", "dog cannot be both an animal (dog IsA"),
        ("add joy IsA hammer", "disjoint"),
        ("add hammer IsA lose_a_pet", "a situation"),
        ("add lose_a_pet IsA poison", "other situations only"),
        ("add lose_a_pet AppraisedAs good,bad", "both bad and good"),
        ("add dog AppraisedAs bad", "Only a situation"),
        ("add good/a Synonym bad/a", "cannot be both the opposite of"),
        ("remove beagle IsA animal", "hound"),
        ("remove zorblet", "no concept called 'zorblet'"),
    ],
)
def test_a_bad_edit_is_refused_in_plain_words_with_nothing_written(command, tmp_path, arguments, says):
    with pytest.raises(Refused, match=r"Nothing was written\.$") as refusal:
        command("edit", *(word.replace("_", " ") for word in arguments.split()))
    assert says in str(refusal.value)
    assert not (tmp_path / "workspace").exists()


def test_a_clash_is_found_below_the_edited_concept_and_in_other_domains(editing):
    editing.edits.add("zorb", "IsA", "dog", domain="farming")
    editing.edits.add("zorb", "IsA", "blorp")
    with pytest.raises(Refused, match="In the domain farming: zorb cannot be both an animal"):
        editing.edits.add("blorp", "IsA", "tree")


def test_an_undo_that_would_bring_back_a_fault_is_refused(editing):
    editing.edits.add("zorb", "PartOf", "blorp")
    editing.edits.remove("zorb", "PartOf", "blorp")
    editing.edits.add("blorp", "PartOf", "zorb")
    with pytest.raises(Refused, match="each be part of the other"):
        editing.edits.undo(2)


def test_without_the_changes_that_are_blamed_an_import_is_valid(editing):
    pairs = ["a b", "b c", "c a", "d dog/n", "d tree/n", "e dog/n", "f f"]
    changes = [AddEdge(pair.split()[0], "IsA", pair.split()[1]) for pair in pairs]
    assert {problem.position for problem in editing.edits.problems(changes, kind="import")} == {0, 1, 2, 3, 4, 6}
    assert editing.edits.problems([changes[5], AddEdge("e", "IsA", "tree/n", loose=True)], kind="import") == []


def test_check_passes_a_sound_workspace_and_fails_one_that_breaks_a_shape(editing, command):
    editing.edits.add("zorblet", "IsA", "poison")
    assert command("check", "--quick").exit_code == 0
    assert command("check", "--quick", "--strict").exit_code == 1
    editing.edits.commit([AddEdge("zorb", "Synonym", "blorp"), AddEdge("blorp", "Antonym", "zorb")], kind="import")
    done = command("check", "--quick", "--format", "json")
    [failed] = [each for each in json.loads(done.stdout)["checks"] if each["status"] == "failed"]
    assert (done.exit_code, failed["name"]) == (1, "SHACL shapes")
    assert "opposite of zorb" in failed["faults"][0]


def test_the_whole_check_finds_figures_out_of_range(engine):
    shipped = engine.pipeline.knowledge.shipped
    few = Graph.empty().changed(shipped.graph.names[:50])
    small = replace(shipped, graph=few, own=shipped.own[:50], support=shipped.support[:, :50], situations={})
    knowledge = Knowledge(replace(small, closed=shipped.closed[:0]))
    figure = Figure("zorb", {"polarity": -1.5, "fear": 2.0}, "import 1", "imported")
    found = violations(knowledge.with_overlay(Overlay(figures=(figure,))))
    assert sorted(message for _, message in found) == [
        "zorb has an emotion of strength 2.0, which is not between 0 and 1.",
        "zorb has the polarity -1.5, which is not between -1 and 1.",
    ]


def small_taxonomy():
    pairs = ["dog/n>animal/n", "pet/n>animal/n", "dog/n>pet/n", "zorb>dog/n", "zorb>plant life/n"]
    edges = [Edge(pair.split(">")[0], "IsA", pair.split(">")[1], 1, "edit 1") for pair in pairs]
    return Taxonomy(Graph.empty().changed(edges=edges), ())


@pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
def test_hermit_finds_the_class_that_nothing_can_belong_to():
    assert owl.reason(small_taxonomy()) == (5, ["Nothing can belong to the class zorb."])


def test_without_java_the_reasoner_says_that_it_did_not_run(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(owl.NotRun, match="Java was not found"):
        owl.reason(small_taxonomy())


def test_a_reason_has_a_limit_and_stays_on_one_line(editing):
    with pytest.raises(WhyfeelError, match="at most 2,000 characters"):
        editing.edits.set("dog", polarity=0, reason="x" * 2001)
    assert editing.edits.set("dog", polarity=0, reason="two\nlines \ud83d").reason == "two lines ?"


@pytest.mark.parametrize("word", ["sorry", "horrid", "eerie"])
def test_an_emotion_that_shares_a_few_letters_is_not_suggested(editing, tmp_path, word):
    with pytest.raises(Refused, match=rf"no emotion called '{word}'\. Choose from joy"):
        editing.edits.add("dog", "Evokes", word)
    (tmp_path / "terms.csv").write_text(f"term,emotion\nzorblet,{word}\nblorp,fear\n")
    assert f"'{word}'. Use joy, trust" in editing.import_file(tmp_path / "terms.csv").faults[0].cause
