"""What release 0.1 stored opens whole. The samples are its own files: never write them again with a later release.

What must be found is read from the sample by plain SQL, so that no code of ours stands on both sides of a test.
"""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest
import yaml

import whyfeel
from whyfeel.explain.render import render_result
from whyfeel.workspace.changes import Credit

SAMPLES = Path(__file__).parent / "samples" / "format-1"


def stored(query):
    with closing(sqlite3.connect(f"{(SAMPLES / 'workspace/workspace.sqlite').as_uri()}?immutable=1", uri=True)) as db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(query)]


def lost(old, new, at=""):
    """Where `new` lacks or alters something of `old`. A later release may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key, "lost"), f"{at}/{key}")]
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [place for n, pair in enumerate(zip(old, new, strict=True)) for place in lost(*pair, f"{at}/{n}")]
    return [] if old == new else [f"{at}: {old!r} became {new!r}"]


@pytest.fixture(params=["as found", "after a write"])
def old(request, tmp_path):
    """A write is what upgrades a workspace, so everything is looked for before and after one."""
    shutil.copytree(SAMPLES / "workspace", tmp_path / "workspace")
    if request.param == "after a write":
        edits = whyfeel.Engine(tmp_path / "workspace").edits
        edits.undo(edits.set("quuxle", polarity=0.5).id)
    return whyfeel.Engine(tmp_path / "workspace")


def test_every_entry_is_there_with_every_change(old):
    entries = stored("SELECT * FROM entries ORDER BY id")
    assert len(entries) == 14 and lost(entries, list(map(asdict, old.edits.history()[:14]))) == []
    assert [len(old.edits.changes(entry["id"])) for entry in entries] == [entry["size"] for entry in entries]
    assert [entry.id for entry in old.edits.history()[:14] if not entry.stands] == [7, 8]
    assert old.edits.lapsed() == {}


def assert_the_edits_hold(engine):
    medicine = whyfeel.Engine(engine.workspace.folder, "medicine")
    assert engine.analyze("There is zorblet in it.").polarity.label == "negative"
    assert "anger" in engine.analyze("The firmware push is on Monday.").labels
    assert "miss the shuttle" in [each.concept for each in engine.analyze("I missed the shuttle.").proof.evidence]
    assert medicine.analyze("It was positive.").polarity.score < 0 < engine.analyze("It was positive.").polarity.score
    assert "disgust" not in medicine.analyze("It is gross.").labels
    graph = engine.pipeline.knowledge.graph
    assert ("UsedFor", "cut/v") not in [edge[1:3] for edge in graph.edges_from("knife/n")]
    assert ("PartOf", "claim/n") in [edge[1:3] for edge in graph.edges_from("adjuster/n")]


def test_the_edits_imports_and_learning_still_take_effect(old):
    assert_the_edits_hold(old)
    assert "fear" not in old.analyze("We have a dog.").labels  # that edit was undone
    assert "anger" in old.analyze("There is coil whine.").labels
    assert "menu ripple" in [each.concept for each in old.analyze("It has a wavy menu.").proof.evidence]
    forum = whyfeel.Engine(old.workspace.folder, "forum")
    assert forum.pipeline.knowledge.overlay.adjustments and forum.analyze("I am furious.").polarity.label == "negative"


def test_every_rule_runs_and_meets_its_examples(old):
    written = yaml.safe_load((SAMPLES / "workspace/rules/brochure.yaml").read_bytes())
    running = [rule.id for rule in old.pipeline.book.rules if rule.file.endswith("brochure.yaml")]
    assert len(written) == 3 and running == [rule["id"] for rule in written]
    assert old.check(quick=True).faults == []


def test_every_proposal_is_there(old):
    rows = stored("SELECT * FROM proposals ORDER BY id")
    found = {proposal.id: proposal for proposal in old.proposals.all()}
    assert len(rows) == 3 == len(found)
    for row in rows:
        proposal = {key: value for key, value in json.loads(row["json"]).items() if key not in ("id", "status")}
        assert lost(proposal, found[row["id"]].to_dict()) == []
        assert (found[row["id"]].status == "rejected") == bool(row["rejected"])


def test_every_saved_text_has_its_columns_result_and_proof(old):
    rows, items = stored("SELECT * FROM texts ORDER BY row"), list(old.collections.get("reviews").items())
    assert len(rows) == 40
    for row, item in zip(rows, items, strict=True):
        assert (item.record.text, item.record.columns) == (row["text"], json.loads(row["columns"]))
        result = json.loads(zlib.decompress(row["result"]))
        assert result["proof"] and lost(result, asdict(item.result)) == []
        assert render_result(item.result)


def test_the_edits_file_imports_whole(editing):
    written = yaml.safe_load((SAMPLES / "edits.yaml").read_bytes())["edits"]
    done = editing.import_file(SAMPLES / "edits.yaml")
    assert (done.faults, done.skipped) == ([], {})
    credits = [change for change in done.changes if isinstance(change, Credit)]
    assert credits == [Credit(each["author"], each.get("reason", ""), each.get("domain", "")) for each in written]
    assert len(done.changes) - len(credits) == sum(len(each["changes"]) for each in written) == 17
    assert_the_edits_hold(editing)


def test_the_owl_export_gives_just_what_was_changed_in_it(editing, tmp_path):
    untouched = editing.import_file(SAMPLES / "dogs.owl")
    assert (untouched.changes, untouched.faults, untouched.skipped) == ([], [], {})
    strength = '<wf:fearStrength rdf:datatype="http://www.w3.org/2001/XMLSchema#decimal">0.8</wf:fearStrength>'
    beagle = f'<rdf:Description rdf:about="http://whyfeel.example/concept/beagle">{strength}</rdf:Description>'
    exported = (SAMPLES / "dogs.owl").read_text("utf-8")
    (tmp_path / "dogs.owl").write_text(exported.replace("</rdf:RDF>", f"{beagle}</rdf:RDF>"), "utf-8")
    assert list(map(str, editing.import_file(tmp_path / "dogs.owl").changes)) == ["set beagle/n: fear 0.8"]
