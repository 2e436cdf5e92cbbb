"""Whatever `edit` can say, a sheet and an RDF file can say, with the same result."""

from pathlib import Path

import pytest

from whyfeel import Engine
from whyfeel.rdf.triples import Triples

SAMPLES = Path(__file__).parent / "samples"
TRIPLES = """\
subject,relation,object,weight,situation,remove
miss the zorb,SaidAs,zorb leave|depart without me,,,
miss the zorb,is a,setback,,yes,
miss the zorb,appraised as,bad,,,
miss the zorb,Example,"The last ferry sailed too early.",,,
miss the zorb,Counterexample,The ferry waited.,,,
zorblet,IsA,poison,0.5,,
cancelled zorbings,Evokes,rage,,,
zorbex,treats,cancer,,,
zorbex,AtMost,4 hours,,,
jaguar (zorb),CuedBy,garage,,,
frell,,,,,
beagle,IsA,hound,,,yes
poodle,,,,,yes
"""
TERMS = """\
term,situation,parent,phrasing,appraisal,emotion,prevents,at most,cued by,remove,example,counterexample
miss the zorb,yes,setback.,zorb leave|depart without me,bad,,,,,,The last ferry sailed too early.,The ferry waited.
cancelled zorbings,,,,,anger 1,,,,
zorbex,,,,,,cancer,4 hours,,
jaguar (zorb),,,,,,,,garage,
poodle,,,,,,,,,yes
"""
TURTLE = """\
:Miss a wf:Situation ; rdfs:label "miss the zorb" ; rdfs:subClassOf c:setback ; wf:appraisal wf:bad ;
    wf:phrasing "zorb leave|depart without me" ; wf:example "The last ferry sailed too early." ;
    wf:counterexample "The ferry waited." .
:Zorblet rdfs:subClassOf c:poison .
[] owl:annotatedSource :Zorblet ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget c:poison ; wf:weight 0.5 .
:CancelledZorbings wf:Evokes wf:rage .
:Zorbex :treats c:cancer ; wf:AtMost "4 hours" .
:Car rdfs:label "jaguar (zorb)" ; wf:CuedBy c:garage .
:Frell a owl:Class .
[] a owl:NegativePropertyAssertion ; owl:sourceIndividual c:beagle ; owl:assertionProperty wf:IsA ;
    owl:targetIndividual c:hound .
c:poodle owl:deprecated true .
"""
PREFIXES = "".join((SAMPLES / "farm.ttl").read_text("utf-8").splitlines(True)[:6])
NAMES = [
    "miss the zorb",
    "cancelled zorbings",
    "zorbex/n",
    "jaguar (zorb)/n",
    "poodle/n",
    "zorblet/n",
    "frell",
    "beagle/n",
]
TEXTS = [
    "The zorb departed without us.",
    "I missed my evening zorb.",
    "The last ferry sailed too early.",
    "Another cancelled zorbing.",
    "We ran out of zorbex.",
]


def told(engine, names):
    triples = Triples(knowledge := engine.pipeline.knowledge)
    lines = [knowledge.has(name) and sorted(triples.concept_lines(name, provenance=False)) for name in names]
    weights = [sorted(edge[:4] for edge in knowledge.graph.edges_from(name)) for name in names]
    return lines, weights, [(result.polarity, result.emotions) for result in engine.analyze_many(TEXTS)]


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    edits = (engine := Engine(tmp_path_factory.mktemp("edited"))).edits
    edits.add("miss the zorb", "IsA", "setback", situation=True)
    edits.add("miss the zorb", "SaidAs", "zorb leave|depart without me")
    edits.add("miss the zorb", "AppraisedAs", "bad")
    edits.add("miss the zorb", "Example", "The last ferry sailed too early.")
    edits.add("miss the zorb", "Counterexample", "The ferry waited.")
    edits.add("zorblet", "IsA", "poison", weight=0.5)
    edits.add("cancelled zorbings", "Evokes", "rage")
    edits.add("zorbex", "Prevents", "cancer")
    edits.add("zorbex", "AtMost", "4 hours")
    edits.add("jaguar (zorb)", "CuedBy", "garage")
    edits.add("frell")
    edits.remove("beagle", "IsA", "hound")
    edits.remove("poodle")
    return engine


@pytest.mark.parametrize(
    ("name", "content", "size"),
    [("triples.csv", TRIPLES, 8), ("terms.csv", TERMS, 5), ("own.ttl", PREFIXES + TURTLE, 8)],
    ids=["triples", "terms", "turtle"],
)
def test_a_file_gives_what_the_edits_give(edited, editing, tmp_path, name, content, size):
    (tmp_path / name).write_text(content)
    done = editing.import_file(tmp_path / name)
    assert (done.faults, done.skipped) == ([], {})
    assert told(editing, NAMES[:size]) == told(edited, NAMES[:size])
    assert [result.text for result in editing.analyze_many(TEXTS) if result.polarity.label != "negative"] == []


def test_a_situation_from_a_sheet_follows_the_grammar(editing):
    assert editing.import_file(SAMPLES / "situations.csv").faults == []
    cut, failed = editing.analyze_many(["The dairy cut the milk price.", "Our cattle failed the test."])
    assert (cut.dominant.emotion, failed.dominant.emotion) == ("anger", "fear")


def test_only_makes_a_word_neutral_and_inflections_keep_their_own_figures(editing, tmp_path):
    (tmp_path / "a.csv").write_text("term,polarity,only\nawful,,yes\nabandons,-0.2,\nabandon,-0.9,\n")
    assert editing.import_file(tmp_path / "a.csv").faults == []
    affect = editing.pipeline.knowledge.affect
    assert (affect("awful/a"), affect("abandons")["polarity"], affect("abandon/v")["polarity"]) == ({}, -0.2, -0.9)


def test_a_situation_is_a_kind_of_situations_only(engine, tmp_path):
    (tmp_path / "a.csv").write_text("term,situation,parent\nmiss the zorb,yes,knife\nzorb,perhaps,\n")
    causes = dict(engine.import_file(tmp_path / "a.csv", dry_run=True).faults)
    assert "knife/n is not one" in causes[2] and "yes or no" in causes[3]
