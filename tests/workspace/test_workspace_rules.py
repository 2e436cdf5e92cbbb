import pytest

from whyfeel import WhyfeelError
from whyfeel.core.errors import DataError
from whyfeel.workspace.validate import Conflict, Refused

RULE = """\
- id: hearsay-is-set-aside
  why: What our forms call "per caller" is not the writer's own view.
  when: {cue: per caller, reach: sentence}
  then: {scale: 0}
  examples: [{text: "Per caller, the room was awful.", polarity: neutral}]
  counterexamples: [{text: The room was awful., polarity: negative}]
"""
TEXT = "Per caller, the food was terrible."


def test_a_rule_file_put_in_the_workspace_takes_effect_and_check_runs_its_examples(editing, command):
    assert editing.analyze(TEXT).polarity.label == "negative"
    editing.workspace.rules.mkdir(parents=True)
    (file := editing.workspace.rules / "ours.yaml").write_bytes(RULE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert editing.analyze(TEXT).polarity.label == "neutral"
    checked = command("check", "--quick").stdout
    assert f"ok       workspace rules: 1 rules, 2 examples, in {editing.workspace.rules}" in checked
    file.write_text(RULE.replace("polarity: neutral", "polarity: positive"))
    done = command("check", "--quick")
    assert done.exit_code == 1
    assert "workspace/rules/ours.yaml, line 5: hearsay-is-set-aside" in done.stdout


def test_a_broken_rule_file_is_named_and_does_not_stop_editing(editing):
    editing.workspace.rules.mkdir(parents=True)
    (editing.workspace.rules / "ours.yaml").write_text(RULE.replace("scale", "scael"))
    with pytest.raises(DataError, match=r"ours.yaml, line 4: unknown key 'scael'"):
        editing.analyze(TEXT)
    assert "scael" in editing.check(quick=True).faults[0]
    editing.edits.set("zorb", polarity=1)
    editing.edits.undo()


def test_a_rule_is_saved_only_if_its_examples_pass_and_nobody_else_changed_it(editing):
    rules = editing.rules
    with pytest.raises(Refused, match="the polarity is negative, not neutral"):
        rules.save("ours", RULE.replace("scale: 0", "scale: 2"))
    assert rules.files() == {}
    assert rules.save("ours", RULE) == "ours.yaml"
    assert editing.analyze(TEXT).polarity.label == "neutral"
    rules.save("ours", newer := f"# Ours.\n{RULE}", was=RULE)
    for was in ("", RULE):
        with pytest.raises(Conflict):
            rules.save("ours", RULE, was=was)
    assert rules.files() == {"ours.yaml": newer}
    rules.delete("ours", was=newer)
    assert editing.analyze(TEXT).polarity.label == "negative"


@pytest.mark.parametrize("name", ["../ours", "a/b.yaml", ".hidden", "", "ours.py", "ours\n"])
def test_a_rule_file_s_name_is_a_plain_name(editing, name):
    with pytest.raises(WhyfeelError, match="name has up to 80"):
        editing.rules.save(name, RULE)


def test_a_concept_that_a_rule_evokes_cannot_be_undone(editing):
    editing.edits.set("hearsay alarm", polarity=-0.9)
    editing.rules.save("ours", RULE.replace("scale: 0", "evoke: hearsay alarm").replace("neutral", "negative"))
    with pytest.raises(Refused, match="A rule needs"):
        editing.edits.undo(1)


def test_every_change_to_a_rule_file_is_an_entry_that_can_be_undone(editing):
    rules, edits, shipped = editing.rules, editing.edits, editing.analyze(TEXT)
    rules.save("ours", RULE, author="editor", reason="our forms")
    first = editing.analyze(TEXT)
    rules.save("ours", newer := f"# Ours, café.\n{RULE}", was=RULE)
    rules.save("ours", newer, was=newer)
    rules.delete("ours")
    assert [entry.summary.split()[0] for entry in edits.history()] == ["add", "change", "delete"]
    assert edits.history()[0].credit == "rules 1 by editor: our forms"
    edits.undo()
    assert rules.files() == {"ours.yaml": newer}
    with pytest.raises(Refused, match="Undo the later entry first"):
        edits.undo(1)
    edits.undo()
    assert editing.analyze(TEXT) == first
    last = edits.undo()
    assert editing.analyze(TEXT) == shipped and rules.files() == {}
    edits.undo(last.id)
    assert editing.analyze(TEXT) == first and rules.unrecorded() == []


def test_a_file_that_was_changed_in_place_is_never_lost_and_can_be_recorded(editing, command, tmp_path):
    (tmp_path / "ours.yaml").write_text(RULE)
    assert "Saved as entry 1: add the rule file ours.yaml" in command("rules", "save", tmp_path / "ours.yaml").stdout
    (file := editing.workspace.rules / "ours.yaml").write_text(f"# Ours.\n{RULE}")
    assert f"whyfeel rules save {file}" in command("history").stderr
    assert "not in the history" in command("rules", "list").stdout
    with pytest.raises(Refused, match="changed in place"):
        command("undo")
    command("rules", "save", file)
    assert "+# Ours." in command("history", 2).stdout
    command("undo")
    assert file.read_text() == RULE
    file.write_bytes(other := RULE.encode("utf-16"))
    command("rules", "delete", "ours")
    command("undo")
    assert file.read_bytes() == other


def test_the_api_signs_and_undoes_a_rule_file(editing, server):
    assert server.put("/api/rules/ours", json={"text": RULE, "author": "editor"}).status_code == 200
    (entry,) = server.get("/api/history").json()["entries"]
    assert (entry["kind"], entry["author"]) == ("rules", "editor")
    assert server.post("/api/history/1/undo", json={}).status_code == 201
    assert editing.rules.files() == {}


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (b"then: ", b"then: !<%ed%a0%80> ", "stands for no character"),
        (b"forms", b"caf\xe9 forms", "line 2: this is not plain text"),
        (b"when: ", b"when:\xc2\xa0", r"when:\\xa0"),
        (b"cue: per caller", b"cue: ''", "line 3: 'cue' is empty"),
        (b"cue: per caller", b"cue: '!'", "has no words"),
        (b"cue: per caller", b"cue: " + b"a|b|c|d " * 7 + b"word " * 3000, "words at most"),
        (b"id: hearsay-is-set-aside", b"id:", "'id' is empty"),
        (b"{scale: 0}", b"[" * 5000, "line 4: .*nest"),
        (b"{scale: 0}", b"{scale: nan}", "outside"),
        (b"Per caller", b"x" * 1_000_000, "at most 1,000,000 bytes"),
    ],
    ids=range(10),
)
def test_a_malformed_rule_file_gets_its_line_and_cause(editing, old, new, says):
    editing.workspace.rules.mkdir(parents=True)
    (editing.workspace.rules / "ours.yaml").write_bytes(RULE.encode().replace(old, new))
    with pytest.raises(DataError, match=says):
        editing.analyze(TEXT)
