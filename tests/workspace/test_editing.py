import json
import pickle
import random
import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from whyfeel import Engine, WhyfeelError
from whyfeel.core.facts import Edge, Figure, Overlay
from whyfeel.core.host import no_collection
from whyfeel.knowledge import base
from whyfeel.knowledge.propagation import propagate
from whyfeel.workspace import layers
from whyfeel.workspace.changes import AddEdge, SetFigure
from whyfeel.workspace.validate import Conflict

TEXTS = ["I saw a beagle.", "There was zorblet in it.", "The room was clean.", "Our old beagle died on Sunday."]


def results(engine):
    return [result.to_dict() for result in engine.analyze_many(TEXTS, proofs=True)]


def proof(engine, text):
    return json.dumps(engine.analyze(text).to_dict()["proof"])


def affect(engine, concept):
    return engine.why(concept)[0].affect


def test_from_a_wrong_result_to_a_right_one_and_back_on_the_command_line(run, command):
    text = "The firmware push is on Monday."
    before = command("explain", text, "--format", "json").stdout
    assert "anger" not in json.loads(before)["labels"]
    saved = run("edit", "add", "firmware push", "Evokes", "anger", "--author", "éditor", "--reason", "top complaint")
    assert "Saved as entry 1" in saved.stdout
    assert "anger" in json.loads(command("explain", text, "--format", "json").stdout)["labels"]
    assert "edit 1 by éditor: top complaint" in command("explain", text).stdout
    assert "undo edit 1" in command("undo").stdout
    assert command("explain", text, "--format", "json").stdout == before
    edit, undo = json.loads(command("history", "--format", "json").stdout)
    assert (edit["author"], edit["stands"], edit["undone_by"], undo["undoes"]) == ("éditor", False, 2, 1)
    assert "undone by 2" in command("history").stdout
    assert "    - set firmware push" in command("history", 1).stdout


def test_set_and_remove_on_the_command_line(command, editing):
    command("edit", "set", "queue/n", "--polarity", "-0.7", "--emotion", "anger=0.5", "--only")
    assert affect(editing, "queue/n") == {"polarity": -0.7, "anger": 0.5}
    command("edit", "remove", "queue/n", "Evokes", "anger")
    assert affect(editing, "queue/n") == {"polarity": -0.7}
    assert editing.edits.history()[1].was == "queue/n: polarity -0.7, anger 0.5"
    with pytest.raises(WhyfeelError, match="NAME=STRENGTH"):
        command("edit", "set", "queue", "--emotion", "anger")


def test_an_edit_reaches_related_concepts_in_an_engine_that_is_running(editing):
    other = Engine(editing.workspace)
    assert "fear" not in other.analyze("I saw a beagle.").labels
    editing.edits.add("dog", "Evokes", "fear", author="editor", reason="for postal workers")
    assert "fear" in other.analyze("I saw a beagle.").labels
    assert "edit 1 by editor: for postal workers" in proof(other, "I saw a beagle.")


def test_a_new_concept_takes_its_class_s_affect(editing):
    editing.edits.add("zorblet", "IsA", "poison")
    assert affect(editing, "zorblet")["fear"] > 0.2
    assert (
        editing.analyze("There were Zórblets in it.").polarity == editing.analyze("There were zorblets in it.").polarity
    )


def test_a_polarity_silences_the_emotions_of_the_other_sign(editing):
    editing.edits.set("poison/n", polarity=0.6)
    editing.edits.set("neurotoxin", polarity=0)
    assert affect(editing, "poison/n") == {"polarity": 0.6}
    assert affect(editing, "neurotoxin") == {}
    assert [ground.source[:6] for ground in editing.why("poison/n")[0].grounds] == ["edit 1"]


def test_an_edge_outranks_only_the_shipped_figure_that_it_contradicts(editing):
    puppy, poison = affect(editing, "puppy"), affect(editing, "poison/n")
    editing.edits.add("puppy", "IsA", "animal")
    editing.edits.add("cake", "Synonym", "poison")
    assert affect(editing, "cake/n")["polarity"] < -0.3
    assert affect(editing, "puppy") == pytest.approx(puppy, abs=0.02)
    assert affect(editing, "poison/n") == pytest.approx(poison, abs=0.02)


def test_an_edit_outranks_an_import_that_came_later(editing):
    editing.edits.set("queue/n", polarity=0.5)
    editing.edits.commit([SetFigure("queue/n", {"polarity": -0.9}), AddEdge("zorb", "IsA", "poison/n")], kind="import")
    editing.edits.remove("zorb", "IsA", "poison")
    assert affect(editing, "queue/n")["polarity"] == 0.5
    assert affect(editing, "zorb") == {}
    assert not editing.pipeline.knowledge.overlay.edges


WORDINGS = {
    "Café Noir": ["two cafe noirs", "a CAFÉ NOIR"],
    "glorp": ["he glorped it", "it is glorping", "#glorp"],
    "sighed": ["he sighs"],
    "cracked widgets": ["a cracked widget"],
    "recieve": ["I recieve it"],
    "u wot": ["u wot mate"],
    "Karen": ["She is a Karen"],
    "France": ["we went to France"],
    "covid-19": ["I got COVID-19"],
    "5G": ["the 5g is on"],
    "C++": ["I use c++ now"],
    "node.js": ["we use Node.js here"],
    "🦆": ["a 🦆"],
    "#fail": ["it is a #fail"],
    "ghosting": ["he ghosted me"],
    "killing it": ["she is killing it"],
}


def test_an_edit_matches_however_it_is_written_and_its_words_are_not_corrected(editing):
    assert editing.analyze("I recieve it").corrections
    draft = editing.edits.draft()
    editing.edits.commit(c for name in WORDINGS for c in draft.set(name, emotions={"anticipation": 0.9}))
    assert [text for texts in WORDINGS.values() for text in texts if "edit 1" not in proof(editing, text)] == []
    assert not editing.analyze("I recieve it").corrections


@pytest.mark.parametrize(("slot", "words"), [("<action>", "will go"), ("<quality>", "is big"), ("<doing>", "is going")])
def test_a_phrasing_may_have_any_slot_that_a_rule_may(editing, slot, words):
    editing.edits.add("miss the zorb", "IsA", "setback")
    editing.edits.add("miss the zorb", "SaidAs", f"bus {slot}")
    assert "miss the zorb" in [each.concept for each in editing.analyze(f"The bus {words}.").proof.evidence]


def test_a_situation_follows_the_grammar_and_can_be_reworded_and_appraised(editing):
    def found(text):
        return "miss the zorbcar" in [each.concept for each in editing.analyze(text).proof.evidence]

    editing.edits.add("miss the zorbcar", "IsA", "setback")
    editing.edits.add("miss the zorbcar", "SaidAs", "zorbcar leave without me")
    editing.edits.add("miss the zorbcar", "AppraisedAs", "self")
    assert found("I missed my evening zorbcar.")
    assert found("The zorbcar left without us.")
    assert "self" in editing.why("miss the zorbcar")[0].appraisals
    editing.edits.remove("miss the zorbcar", "SaidAs", "zorbcar leave without me")
    editing.edits.remove("miss the zorbcar", "AppraisedAs", "self")
    assert not found("The zorbcar left without us.")
    assert "self" not in editing.why("miss the zorbcar")[0].appraisals


def test_removing_a_shipped_edge_or_concept(editing):
    assert "lose a pet" in proof(editing, "Our hamster died.")
    editing.edits.remove("Hamsters", "isa", "pet")
    assert "lose a pet" not in proof(editing, "Our hamster died.")
    editing.edits.remove("awful")
    assert "awful" not in [each.words for each in editing.analyze("It is awful.").proof.evidence]


def test_an_edit_can_be_limited_to_a_domain(editing, command):
    text = "The result was positive."
    before = editing.analyze(text)
    command("edit", "set", "positive", "--polarity", "-0.8", "--domain", "Medicine")
    assert editing.analyze(text) == before
    assert Engine(editing.workspace, domain="medicine").analyze(text).polarity.label == "negative"
    assert "(negative)" in command("explain", text, "--domain", "medicine").stdout
    assert "The workspace has: medicine" in command("explain", text, "--domain", "medicin").stderr


def test_a_dry_run_shows_concepts_and_results_and_writes_nothing(command, tmp_path):
    (file := tmp_path / "texts.csv").write_text("id,review\n1,The lift is on the left.\n2,I saw a beagle.\n")
    shown = command("edit", "add", "dog/n", "Evokes", "fear", "--dry-run", "--all", "--texts", file).stdout
    assert "  beagle/n: " in shown
    assert "1 of 2 texts would change" in shown
    assert "row 2: I saw a beagle." in shown
    with pytest.raises(WhyfeelError, match="both --dry-run and --texts"):
        command("edit", "add", "dog", "Evokes", "fear", "--texts", file)
    assert not (tmp_path / "workspace").exists()


def test_a_preview_is_what_then_happens(editing):
    preview = editing.edits.propose(lambda draft: draft.add("zorblet", "IsA", "poison"))
    assert editing.edits.revision == 0
    editing.edits.accept(preview)
    assert preview.concepts == [("zorblet/n", None, affect(editing, "zorblet"))]
    assert [(shift.concept, shift.after) for shift in editing.edits.preview_undo().concepts] == [("zorblet/n", None)]


def test_undo_restores_results_exactly(editing):
    edits, stages = editing.edits, [results(editing)]
    for edit in (("dog", "Evokes", "fear"), ("zorblet", "IsA", "poison"), ("clean", "Evokes", "disgust")):
        edits.add(*edit)
        stages.append(results(editing))
    edits.undo(2)
    assert results(editing)[1]["emotions"] == stages[0][1]["emotions"]
    with pytest.raises(WhyfeelError, match="already undone by entry 4"):
        edits.undo(2)
    edits.undo(4)
    while stages:
        assert results(editing) == stages.pop()
        if stages:
            edits.undo()
    with pytest.raises(WhyfeelError, match="nothing to undo"):
        edits.undo()
    with pytest.raises(WhyfeelError, match="no entry 99"):
        edits.undo(99)


def test_an_edit_from_a_stale_view_conflicts_only_on_the_same_facts(editing):
    edits, seen = editing.edits, editing.edits.revision
    edits.set("queue", polarity=-0.5, author="first editor")
    edits.remove("hamster")
    with pytest.raises(Conflict, match="edit 1 by first editor"):
        edits.set("queue", polarity=0.5, since=seen)
    with pytest.raises(Conflict, match="remove the concept hamster"):
        edits.add("hamster", "IsA", "pet", since=seen)
    with pytest.raises(Conflict):
        edits.undo(since=seen)
    assert edits.set("lift", polarity=0.1, since=seen).id == 3


def test_a_proposal_is_judged_again_if_another_entry_came_first(editing):
    late = editing.edits.propose(lambda draft: draft.add("zorb", "IsA", "blorp"))
    editing.edits.add("blorp", "IsA", "zorb")
    with pytest.raises(WhyfeelError, match="cycle"):
        editing.edits.accept(late)


def test_threads_analyse_while_others_edit(editing):
    def analyse(_):
        return [(r.knowledge, r.polarity.score) for _ in range(15) for r in editing.analyze_many(["A zorp."] * 2)]

    with ThreadPoolExecutor(6) as pool:
        edits = [pool.submit(editing.edits.set, "zorp", polarity=n / 5) for n in range(1, 4)]
        seen = {pair for pairs in pool.map(analyse, range(3)) for pair in pairs}
    assert sorted(edit.result().id for edit in edits) == [1, 2, 3]
    assert len(seen) == len(dict(seen)), "one state of the knowledge gave two answers"


def test_outdated_knowledge_is_freed_without_waiting_for_the_garbage_collector(editing, monkeypatch):
    monkeypatch.setattr("whyfeel.core.host._claimed", True)
    with no_collection():
        held = []
        for step in range(4):
            editing.edits.set("zorp", polarity=step / 4)
            editing.analyze("The zorp was lovely, but our beagle hated it.")
            held.append(weakref.ref(editing.pipeline.knowledge))
        assert [each() is None for each in held] == [True, True, False, False]


def test_a_pickled_engine_keeps_its_edits_with_or_without_the_workspace(editing):
    engine = Engine(editing.workspace, domain="post")
    engine.edits.add("dog", "Evokes", "fear")
    expected, pickled = results(engine), pickle.dumps(engine)
    here = pickle.loads(pickled)
    assert results(here) == expected
    engine.edits.undo()
    assert results(here) == results(engine) != expected
    shutil.rmtree(engine.workspace)
    elsewhere = pickle.loads(pickled)
    assert results(elsewhere) == expected
    with pytest.raises(WhyfeelError, match="can analyse but not edit"):
        elsewhere.edits.set("cat", polarity=1)


def test_a_large_import_is_folded_once_and_then_read_from_the_cache(editing, monkeypatch, tmp_path):
    monkeypatch.setenv("WHYFEEL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(layers, "WORTH_CACHING", 200)
    editing.edits.commit([SetFigure(f"zorb{n}x", {"fear": 0.8}) for n in range(200)], kind="import")
    expected = editing.analyze("It is zorb7x.")
    assert "fear" in expected.labels
    monkeypatch.setitem(layers._recent, "imports", {})
    monkeypatch.setattr(layers, "fold_log", None)
    assert Engine(editing.workspace).analyze("It is zorb7x.") == expected


@pytest.mark.parametrize("seed", range(2))
def test_propagating_round_a_change_equals_propagating_everything(engine, monkeypatch, seed):
    shipped, chance = engine.pipeline.knowledge, random.Random(seed)
    edges = [shipped.graph.edge(chance.randrange(len(shipped.graph.rows))) for _ in range(90)]
    names = [*(edge.object for edge in edges), "good/a", "the", "zorb"]
    overlay = Overlay(
        edges=tuple(Edge(chance.choice(names), e.relation, e.subject, 1.0, "edit 1") for e in edges[:30]),
        removed_edges=frozenset(edge[:3] for edge in edges[30:60]),
        figures=tuple(Figure(name, {"fear": 0.8}, "edit 1", "edited") for name in names[70:]),
        removed_concepts=frozenset(edge.subject for edge in edges[60:70]),
        situations={names[0]: frozenset()},
        edited=True,
    )
    local = shipped.with_overlay(overlay)
    monkeypatch.setattr(base, "repropagate", lambda _, __, own, *rest: (propagate(own, *rest), np.arange(len(own))))
    whole = shipped.with_overlay(overlay)
    assert (whole.table[: len(shipped.table)] != shipped.table).any(axis=1).sum() > 100
    np.testing.assert_allclose(local.table, whole.table, atol=1e-6)
    np.testing.assert_allclose(local.propagated.shares, whole.propagated.shares, atol=1e-6)


def test_a_phrase_that_reads_as_an_event_follows_the_grammar(command, editing):
    command("edit", "add", "cull the flock", "Evokes", "grief")
    assert "cull the flock" in proof(editing, "We culled our whole flock.")


@pytest.mark.parametrize(
    ("word", "figures", "text"),
    [
        ("lousy", {"only": True}, "The room was bad."),
        ("colic", {"only": True}, "The food is unhealthy."),
        ("sick", {"polarity": 0.7}, "My mother is ill."),
        ("wicked", {"polarity": 0.7}, "That man is evil."),
        ("killer", {"polarity": 0.7}, "They killed him."),
    ],
)
def test_an_edit_leaves_the_written_figures_of_synonyms_and_related_forms_alone(editing, word, figures, text):
    before = editing.analyze(text)
    editing.edits.set(word, **figures)
    after = editing.analyze(text)
    assert after.polarity.label == "negative"
    assert after.labels == before.labels


def test_an_experts_own_synonym_outranks_a_written_figure(editing):
    editing.edits.add("sick/a", "Synonym", "excellent")
    assert editing.analyze("That track is sick.").polarity.label == "positive"
    assert editing.why("sick/a")[0].affect["polarity"] > 0
    assert editing.analyze("My mother is ill.").polarity.label == "negative"
