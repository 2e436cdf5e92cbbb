import re
from pathlib import Path

import networkx as nx
import owlready2
import pytest
import rdflib

import whyfeel
from whyfeel.workspace import changes as c

CONCEPT = "http://whyfeel.example/concept/"
C, WF = rdflib.Namespace(CONCEPT), rdflib.Namespace("http://whyfeel.example/ontology#")
EVERY_KIND = [
    c.AddEdge("zorblet/n", "IsA", "poison/n", 0.5),
    c.RemoveEdge("beagle/n", "IsA", "hound/n"),
    c.SetFigure("dog/n", {"polarity": -0.5, "fear": 0.8}),
    c.SetFigure("no", {}, whole=True),
    c.SetSituation("miss the tram", ("bad", "self")),
    c.AddPhrasing("miss the tram", "miss tram", True),
    c.AddPhrasing("dog/n", "1.50"),
    c.RemovePhrasing("dog/n", "1.50"),
    c.AddConcept("null"),
    c.RemoveConcept("poodle/n"),
]


@pytest.fixture
def mine(tmp_path):
    return whyfeel.Engine(tmp_path / "mine")


@pytest.fixture
def theirs(tmp_path):
    return whyfeel.Engine(tmp_path / "theirs")


class Editor:
    """owlready2, on an exported file."""

    def __init__(self, engine, path, topic="dog"):
        engine.export(path, topic=topic)
        self.path, self.world = path, owlready2.World()
        with path.open("rb") as file:
            self.ontology = self.world.get_ontology("http://whyfeel.example/owl-export").load(fileobj=file)
        self.wf = self.world.get_namespace(str(WF))

    def __getitem__(self, name):
        return self.world[CONCEPT + name]

    def saved(self, syntax="rdfxml"):
        self.ontology.save(str(self.path), syntax)
        return self.path


def test_the_rdf_formats_hold_one_graph(engine, tmp_path):
    graphs = []
    for name in ("a.ttl", "a.rdf", "a.jsonld", "a.nt"):
        assert engine.export(tmp_path / name, topic="Hound").size > 5
        graphs.append(rdflib.Graph().parse(tmp_path / name))
    named = [{triple for triple in graph if rdflib.BNode not in map(type, triple)} for graph in graphs]
    assert all(each == named[0] for each in named) and len(set(map(len, graphs))) == 1
    edge = rdflib.URIRef("http://whyfeel.example/edge/beagle/IsA/hound")
    assert {(C.beagle, WF.IsA, C.hound), (C.dog, rdflib.RDF.type, WF.Concept)} <= set(graphs[0])
    assert graphs[0].value(graphs[0].value(edge, WF.source), rdflib.DCTERMS.license)
    assert (C.knife, None, None) not in graphs[0]


def test_graphml(mine, tmp_path):
    mine.edits.commit(
        [c.AddEdge("zorblet/n", "IsA", "dog/n", 0.5), c.SetFigure("dog/n", {"fear": 0.8})], reason="<b>\x01"
    )
    mine.export(tmp_path / "a.graphml.gz", topic="dog")
    graph = nx.read_graphml(tmp_path / "a.graphml.gz", force_multigraph=True)
    assert graph.nodes["dog/n"]["fear"] == 0.8
    (edge,) = graph["zorblet/n"]["dog/n"].values()
    assert (edge["relation"], edge["weight"]) == ("IsA", 0.5) and "<b>" in edge["origin"]


@pytest.mark.parametrize(
    ("name", "topic", "message"),
    [("a.docx", None, "ends in .ttl"), ("a.ttl", "deliveryy", "Did you mean delivery"), ("a.yaml", "dog", "--topic")],
)
def test_a_bad_request_leaves_the_file(engine, tmp_path, name, topic, message):
    (tmp_path / name).write_text("kept")
    with pytest.raises(whyfeel.WhyfeelError, match=message):
        engine.export(tmp_path / name, topic=topic)
    assert (tmp_path / name).read_text() == "kept"


def test_edits_move_to_another_workspace(mine, theirs, tmp_path):
    file, untouched = tmp_path / "edits.yaml", theirs.analyze("The zorblet spilt.")
    mine.edits.commit(EVERY_KIND, author="editor", reason="No: it's «ours»\n#1")
    mine.edits.commit([c.SetFigure("positive/a", {"polarity": -0.6})], author="doctor", domain="medicine")
    mine.edits.undo(mine.edits.commit([c.SetFigure("cat/n", {"anger": 1})]).id)
    assert mine.export(file).size == 2
    done = theirs.import_file(file)
    assert (done.faults, len(theirs.edits.history())) == ([], 1)
    assert [change for change in done.changes if not isinstance(change, c.Credit)][:-1] == EVERY_KIND
    for domain in (None, "medicine"):
        here, there = (whyfeel.Engine(each.workspace, domain).pipeline.knowledge for each in (mine, theirs))
        assert here.graph.names == there.graph.names and (here.table == there.table).all()
        assert (there.affect("positive/a")["polarity"] < 0) == bool(domain)
    assert theirs.sparql("ASK { [] wf:about c:dog ; wf:source/wf:author 'editor' }")
    assert "by editor: No: it's «ours»" in theirs.pipeline.knowledge.figures("dog/n")[-1].source

    theirs.export(tmp_path / "back.yaml")
    assert theirs.import_file(file).entry is mine.import_file(tmp_path / "back.yaml").entry is None
    theirs.edits.undo()
    assert theirs.analyze("The zorblet spilt.") == untouched


def test_the_documented_edits_file(theirs, tmp_path):
    page = (Path(__file__).resolve().parents[2] / "docs" / "export.md").read_text("utf-8")
    text = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "edits.txt").write_text(text, encoding, newline="\r\n")
        done = theirs.import_file(tmp_path / "edits.txt", dry_run=True)
        assert (done.counts, done.faults) == ({"edges": 1, "figures": 1}, [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("add edge: {subject: a, relation: IsAn, object: b}", "Did you mean IsA"),
        ("add edge: {subject: a, relation: IsA}", "object: field required"),
        ("add edge: {subject: a, relation: IsA, object: b, wieght: 1}", "unknown key 'wieght'"),
        ("set figure: {concept: a, affect: {fear: much}}", "valid number"),
        ("set figure: {concept: a, affect: {fear: nan}}", "out of range"),
        ("set mapper: {}", "unknown key"),
        ("add concept", "key: value"),
    ],
)
def test_a_bad_edit_is_reported_by_line(theirs, tmp_path, change, cause):
    good = "- changes:\n  - add concept: {concept: zorblet}\n"
    (tmp_path / "edits.yaml").write_text(f"whyfeel edits: 1\nedits:\n{good}- changes:\n  - {change}\n")
    done = theirs.import_file(tmp_path / "edits.yaml", dry_run=True)
    ((line, message),) = done.faults
    assert line == 6 and cause in message and sum(done.counts.values()) == 1


def test_a_newer_edits_file(theirs, tmp_path):
    (tmp_path / "edits.yaml").write_text("whyfeel edits: 2\nnovelty: 1\n")
    with pytest.raises(whyfeel.WhyfeelError, match="upgrade"):
        theirs.import_file(tmp_path / "edits.yaml")


@pytest.mark.parametrize("topic", ["delivery", "emoticons"])
def test_owl_that_is_only_saved_again_changes_nothing(mine, tmp_path, topic):
    done = mine.import_file(Editor(mine, tmp_path / "a.owl", topic).saved())
    assert (done.changes, done.faults, done.skipped, mine.edits.history()) == ([], [], {}, [])


@pytest.mark.parametrize("syntax", ["rdfxml", "ntriples", "turtle"])
def test_owl_yields_just_the_editors_changes(mine, tmp_path, syntax):
    mine.edits.commit([c.SetFigure("pug/n", {"joy": 0.5, "trust": 0.5}), c.AddPhrasing("pug/n", "pugster")])
    editor = Editor(mine, tmp_path / "a.owl")
    editor["beagle"].IsA.remove(editor["hound"])
    editor["beagle"].fearStrength = [0.8]
    editor["beagle"].label.append("Snoopy dog")
    editor["pug"].Evokes.remove(editor.wf.joy)
    editor["pug"].trustStrength.append(0.25)
    editor["pug"].phrasing = []
    editor.wf.Concept("zorb_hound", namespace=editor.ontology, IsA=[editor["dog"]], Evokes=[editor.wf.anger])
    editor.wf.Situation("x1", namespace=editor.ontology, label=["Lose the lead"], appraisal=[editor.wf.bad])
    owlready2.destroy_entity(editor["poodle"])
    file = editor.saved("rdfxml" if syntax == "turtle" else syntax)
    if syntax == "turtle":
        rdflib.Graph().parse(file, format="xml").serialize(file, "turtle")
    mine.edits.commit([c.SetFigure("dog/n", {"polarity": -0.9})])  # meanwhile, and not to be reverted

    done = mine.import_file(file)
    assert (done.faults, done.skipped, done.entry.kind) == ([], {}, "edit")
    assert sorted(map(str, done.changes)) == [
        "add the concept lose the lead",
        "add the concept zorb hound",
        'add the phrasing "snoopy dog" to beagle/n',
        "add zorb hound IsA dog/n",
        "remove beagle/n IsA hound/n",
        "remove the concept poodle/n",
        'remove the phrasing "pugster" from pug/n',
        "set beagle/n: fear 0.8",
        "set pug/n: joy 0, trust 0.25",
        "set the situation lose the lead: bad",
        "set zorb hound: anger 0.8",
    ]
    assert "anger" in mine.analyze("There was a zorb hound.").labels
    assert mine.import_file(file).changes == []


def test_what_cannot_be_applied_is_reported(mine, tmp_path):
    editor = Editor(mine, tmp_path / "a.owl")
    editor["beagle"].polarity = [7.0]
    editor["pug"].polarity = [0.77]
    editor["dog"].IsA.append(editor["beagle"])
    editor.wf.UsedFor.comment = ["What it is for."]
    done = mine.import_file(editor.saved())
    assert done.changes == [c.SetFigure("pug/n", {"polarity": 0.77})]
    causes = " ".join(fault.cause for fault in done.faults)
    assert "polarity of beagle/n" in causes and "cycle" in causes and sum(done.skipped.values()) == 1


@pytest.mark.parametrize("damage", ["", r"\1AAAA\2"])
def test_owl_without_its_baseline_is_refused(mine, tmp_path, damage):
    mine.export(file := tmp_path / "a.owl", topic="dog")
    file.write_text(re.sub(r"(<baseline [^>]*>)[^<]*(</baseline>)", damage, file.read_text("utf-8")), "utf-8")
    with pytest.raises(whyfeel.WhyfeelError, match="Export again"):
        mine.import_file(file)


def test_a_graph_brings_what_the_workspace_lacks(mine, theirs, tmp_path):
    mine.edits.commit([c.AddEdge("zorblet/n", "IsA", "beagle/n", 0.5), c.SetFigure("zorblet/n", {"fear": 0.9})])
    for name in ("a.ttl", "a.jsonld", "a.rdf"):
        mine.export(tmp_path / name, topic="beagle")
        again = mine.import_file(tmp_path / name)
        assert (again.changes, again.faults, again.skipped) == ([], [], {})
    assert c.AddEdge("zorblet/n", "IsA", "beagle/n", 0.5) in theirs.import_file(tmp_path / "a.ttl").changes
    assert theirs.pipeline.knowledge.affect("zorblet/n") == mine.pipeline.knowledge.affect("zorblet/n")


def test_symbols_keep_their_names(mine, tmp_path):
    mine.export(tmp_path / "a.ttl", topic="emoji")
    assert mine.import_file(tmp_path / "a.ttl").changes == []


def test_the_command(run):
    done = run("export", "-", "--topic", "beagle")
    assert (C.beagle, WF.IsA, C.dog) in rdflib.Graph().parse(data=done.stdout, format="turtle")
    assert "Wrote 0 edits" in run("export", "mine.txt", "--edits").stderr
    assert "nothing new" in run("import", "mine.txt").stdout
