"""What users stored under the name of a situation that has since been merged follows it."""

import pytest

from whyfeel.exchange.names import LABEL, Names
from whyfeel.knowledge.iris import CONCEPT
from whyfeel.workspace import changes as c

OLD, NEW = "come through an operation", "operation succeeds"
RULE = f"""
- id: zorp-is-a-recovery
  why: It is what the ward says.
  when: {{cue: zorp, reach: itself}}
  then: {{evoke: {OLD}}}
  examples: [{{text: Zorp., polarity: positive}}]
  counterexamples: [{{text: Hello.}}]
"""


def fear(engine):
    return engine.pipeline.knowledge.affect(NEW).get("fear")


def test_no_old_name_is_in_use(engine):
    shipped = engine.pipeline.knowledge.shipped
    assert shipped.merged[OLD] == NEW
    assert shipped.merged.keys().isdisjoint(shipped.graph.names)


def test_a_stored_edit_follows(editing, monkeypatch):
    monkeypatch.setattr("whyfeel.workspace.editor.rests_on", lambda *_: f'[["concept", "{OLD}"]]')  # as it once shipped
    editing.edits.commit([c.SetFigure(OLD, {"fear": 0.9}), c.AddPhrasing(OLD, "zorp", True)])
    assert fear(editing) == pytest.approx(0.9) and not editing.edits.lapsed()
    assert [each.concept for each in editing.analyze("We zorp.").proof.evidence] == [NEW]


def test_the_old_name_may_be_typed(editing):
    assert editing.edits.draft().add(OLD, "Evokes", "fear") == [c.SetFigure(NEW, {"fear": 0.8})]


def test_an_edits_file_follows(editing, tmp_path):
    change = f"set figure: {{concept: {OLD}, affect: {{fear: 0.9}}}}"
    (tmp_path / "edits.yaml").write_text(f"whyfeel edits: 1\nedits:\n- changes:\n  - {change}\n")
    assert c.SetFigure(NEW, {"fear": 0.9}) in editing.import_file(tmp_path / "edits.yaml").changes
    assert not editing.import_file(tmp_path / "edits.yaml").changes


def test_the_names_in_an_owl_export_follow(editing):

    iri, knowledge = CONCEPT + OLD.replace(" ", "_"), editing.pipeline.knowledge
    assert Names(knowledge, [(iri, LABEL, OLD)], ())[iri] == Names(knowledge, (), ())[iri] == NEW


def test_a_rule_file_follows(editing, tmp_path):
    (tmp_path / "workspace" / "rules").mkdir(parents=True)
    (tmp_path / "workspace" / "rules" / "ward.yaml").write_text(RULE)
    assert NEW in [each.concept for each in editing.analyze("We had a zorp.").proof.evidence]
