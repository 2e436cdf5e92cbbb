"""One file that lets another workspace repeat a run."""

import json
import shutil
from pathlib import Path

import pytest

from whyfeel import Engine, WhyfeelError
from whyfeel.workspace import changes as c

RULE = """\
- id: hearsay-is-set-aside
  why: What our forms call "per caller" is not the writer's own view.
  when: {cue: per caller, reach: sentence}
  then: {scale: 0}
  examples: [{text: "Per caller, the room was awful.", polarity: neutral}]
  counterexamples: [{text: The room was awful., polarity: negative}]
"""
TEXTS = ["A zorblet, a frell and a blick.", "Per caller, it was awful.", "Our gimmer died.", "The result was positive."]


def results(folder, domain=None):
    return [result.to_dict() for result in Engine(folder, domain).analyze_many(TEXTS, proofs=True)]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    engine = Engine(folder / "workspace")
    engine.edits.undo(engine.edits.set("secret project", polarity=-1, reason="not for print").id)
    made = engine.edits.add("frell", "IsA", "poison")
    (folder / "emolex.txt").write_text("frell\tanger\t1\n" + "".join(f"zorb{n}\tfear\t1\n" for n in range(150)))
    engine.import_file(folder / "emolex.txt")
    engine.edits.undo(made.id)
    engine.import_file(Path(__file__).parent / "samples" / "farm.ttl")
    engine.edits.commit([c.Adjust("dog/n", {"joy": 0.1}, {"ours": 3})], kind="learn")
    engine.edits.add("zorblet", "Evokes", "fear", author="editor", reason="ours")
    engine.edits.set("positive", polarity=-0.6, domain="medicine")
    engine.rules.save("ours", RULE)
    engine.export(folder / "study.run")
    return folder


@pytest.fixture
def run_file(study, tmp_path):
    shutil.copy(study / "emolex.txt", tmp_path)
    return Path(shutil.copy(study / "study.run", tmp_path))


def test_another_workspace_reaches_the_same_hash_and_results(study, run_file, command, editing):
    assert not editing.import_file(run_file, dry_run=True).entry and not editing.workspace.exists()
    assert "Took in the run study.run: 6 entries, 1 rule file" in command("import", run_file).stdout
    for domain in (None, "medicine"):
        assert results(editing.workspace, domain) == results(study / "workspace", domain)
    assert editing.import_file(run_file).counts == {} and editing.rules.unrecorded() == []
    assert editing.check(quick=True).ok
    editing.edits.undo()
    assert editing.rules.files() == {}


def test_it_names_the_models_and_holds_neither_a_restricted_lexicon_nor_what_was_undone(study):
    run = json.loads(text := (study / "study.run").read_text())
    assert {"en_core_web_sm", "spacy"} <= run["models"].keys() and run["version"] == results(study / "workspace")[0][
        "version"
    ]
    (lexicon,) = (each for each in run["entries"] if each["entry"]["source"] == "emolex.txt")
    assert lexicon["chunks"] is None and len(lexicon["file"]["sha256"]) == 64
    assert "secret" not in text and "not for print" not in text


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("zorblet", "zorblat", "not as it was written"),
        ('"shipped": "', '"shipped": "0', "Install that release"),
        ('"ours.yaml": "', '"../ours.yaml": "', "name or size"),
        ('"ours.yaml": "', '"ours.yaml": " ', "does not reach the hash"),
        ('"whyfeel run": 1', '"whyfeel run": 2', "newer version"),
        ('"entries"', '"entrees"', "damaged"),
    ],
)
def test_a_run_that_was_altered_writes_nothing(run_file, editing, old, new, says):
    run_file.write_text(run_file.read_text().replace(old, new))
    with pytest.raises(WhyfeelError, match=says):
        editing.import_file(run_file)
    assert not editing.workspace.exists()


def test_the_lexicon_must_be_the_same_and_the_workspace_new(run_file, editing):
    run_file.with_name("emolex.txt").write_text("frell\tjoy\t1\n")
    with pytest.raises(WhyfeelError, match=r"needs emolex.txt.*SHA-256"):
        editing.import_file(run_file)
    editing.edits.set("blick", polarity=1)
    with pytest.raises(WhyfeelError, match="--workspace NEW"):
        editing.import_file(run_file)


def test_a_workspace_of_the_first_format_can_be_repeated(editing, tmp_path):
    (old,) = (Path(__file__).parents[1] / "workspace" / "samples").rglob("workspace.sqlite")
    Engine(shutil.copytree(old.parent, tmp_path / "old")).export(tmp_path / "old.run")
    editing.import_file(tmp_path / "old.run")
    assert results(editing.workspace) == results(tmp_path / "old")
