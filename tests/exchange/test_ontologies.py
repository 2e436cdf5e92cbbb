"""A user's ontology on its way in, through queries, and out again."""

import json
import shutil
from pathlib import Path

import owlready2
import pytest
import rdflib
from rdflib import OWL, RDF, RDFS, SKOS, URIRef
from rdflib.compare import isomorphic

from whyfeel import Engine, WhyfeelError
from whyfeel.workspace import changes as c

FARM = Path(__file__).parent / "samples" / "farm.ttl"
HERS, WF = rdflib.Namespace("http://example.org/farm#"), rdflib.Namespace("http://whyfeel.example/ontology#")
C = rdflib.Namespace("http://whyfeel.example/concept/")
PREFIXES = "".join(FARM.read_text("utf-8").splitlines(True)[:6])
VECTORS = """
:Midge a owl:Class ; rdfs:label "zorb midge" ; rdfs:subClassOf :Insect, [a owl:Restriction ; owl:onProperty :spreads ; owl:someValuesFrom :Zorbitis] .
:Zorbitis a owl:Class ; rdfs:subClassOf :Murrain . :Murrain a owl:Class . :Insect a owl:Class . :spreads a owl:ObjectProperty .
:Carrier a owl:Class ; rdfs:label "plague vector" ; wf:polarity -0.8 ; wf:fearStrength 0.8 ; owl:equivalentClass [a owl:Class ;
    owl:intersectionOf (:Insect [a owl:Restriction ; owl:onProperty :spreads ; owl:someValuesFrom :Murrain])] .
"""  # noqa: E501
needs_java = pytest.mark.skipif(not shutil.which("java"), reason="needs Java")


@pytest.fixture
def turtle(tmp_path):
    def write(text, name="own.ttl"):
        (tmp_path / name).write_text(PREFIXES + text, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def farm(editing):
    editing.import_file(FARM)
    return editing


def exported(engine, path, topic):
    engine.export(path, topic=topic)
    return rdflib.Graph().parse(path, format="xml")


def test_situations_and_properties_take_effect(editing):
    done = editing.import_file(FARM)
    assert (done.faults, done.skipped) == ([], {})
    told = list(map(str, done.changes))
    assert 'add the phrasing "lose <livestock>" to lose livestock' in told
    assert "set the situation lose livestock: bad" in told and not [each for each in told if "977" in each]
    assert {"add dicyclanil/n Prevents flystrike/n", "add drench/v Prevents scours/n"} <= set(told)
    lost, worried = editing.analyze_many(["Two of our gimmers died.", "A dog chased the stirks."], proofs=True)
    assert "lose livestock" in [each.concept for each in lost.proof.evidence] and "sadness" in lost.labels
    assert "anger" in worried.labels


def test_all_her_statements_come_back_and_her_classes_are_classes(farm, tmp_path):
    hers, out = rdflib.Graph().parse(FARM), exported(farm, tmp_path / "out.owl", "farm.ttl")
    header = URIRef("http://example.org/farm"), RDF.type, OWL.Ontology
    assert [t for t in hers if rdflib.BNode not in map(type, t) and t not in out] == [header]
    assert isomorphic(hers.cbd(HERS.Blackgrass), out.cbd(HERS.Blackgrass).remove((None, WF.denotes, None)))
    assert (HERS.Gimmer, WF.denotes, C.gimmer) in out
    with (tmp_path / "out.owl").open("rb") as file:
        (world := owlready2.World()).get_ontology("http://whyfeel.example/owl-export").load(fileobj=file)
    assert world[str(HERS.Livestock)] in world[str(HERS.Gimmer)].is_a
    world.save(str(tmp_path / "saved.owl"))
    again = farm.import_file(tmp_path / "saved.owl")
    assert (again.counts, again.faults, again.skipped) == ({}, [], {})


def test_the_export_follows_later_edits(farm, tmp_path):
    farm.edits.remove("gimmer", "IsA", "livestock")
    farm.edits.add("zorblet", "IsA", "stirk")
    farm.edits.set("livestock disease", polarity=-0.9)
    out = exported(farm, tmp_path / "out.owl", "livestock")
    zorblet = out.value(predicate=WF.denotes, object=C.zorblet)
    assert {(zorblet, RDFS.subClassOf, HERS.Stirk), (zorblet, RDF.type, OWL.Class)} <= set(out)
    assert (HERS.Gimmer, RDFS.subClassOf, None) not in out and float(out.value(HERS.Disease, WF.polarity)) == -0.9


def test_her_classes_can_be_changed_in_the_export(farm, tmp_path):
    out = exported(farm, file := tmp_path / "out.owl", "farm.ttl")
    out.remove((HERS.Orf, RDFS.subClassOf, None)).remove((HERS.Livestock, SKOS.definition, None))
    new = """:Zorbitis a owl:Class ; rdfs:label "zorbitis"@en, "zorbite"@fr ; skos:definition "A murrain." ;
        rdfs:subClassOf :Disease, [a owl:Restriction ; owl:onProperty :causes ; owl:someValuesFrom :CropFailure] .
        :Drench :treats :Flystrike ."""
    out.parse(data=PREFIXES + new).serialize(file, "xml")
    done = farm.import_file(file)
    assert (done.faults, done.skipped) == ([], {})
    assert sorted(map(str, done.changes)) == [
        "add drench/v Prevents flystrike/n",
        "add the concept zorbitis",
        "add zorbitis Causes crop failure/n",
        "add zorbitis IsA livestock disease/n",
        "remove orf/n IsA livestock disease/n",
    ]
    later = exported(farm, tmp_path / "later.owl", "livestock disease")
    assert str(later.value(HERS.Zorbitis, SKOS.definition)) == "A murrain."
    assert not later.value(HERS.Livestock, SKOS.definition) and not later.value(HERS.Orf, RDFS.subClassOf)
    assert farm.import_file(file).counts == {}
    farm.export(tmp_path / "edits.yaml")
    assert Engine(tmp_path / "other").import_file(tmp_path / "edits.yaml", dry_run=True).faults == []


def test_a_graph_export_takes_her_ontology_along(farm, tmp_path):
    farm.export(file := tmp_path / "out.ttl", topic="farm.ttl")
    assert farm.import_file(file).counts == {}
    (other := Engine(tmp_path / "other")).import_file(file)
    out = exported(other, tmp_path / "out.owl", "livestock")
    assert (HERS.Disease, OWL.disjointWith, HERS.Livestock) in out and (HERS.Tup, WF.denotes, C.tup) in out


def test_her_statements_can_be_queried_until_they_are_undone(farm, turtle):
    farm.import_file(turtle('c:dog skos:definition "Ours work sheep." .'))
    query = f"""PREFIX : <{HERS}> ASK {{
        :Bluetongue rdfs:label "fièvre catarrhale"@fr ; skos:exactMatch <http://aims.fao.org/aos/agrovoc/c_977> ;
            wf:denotes/wf:fearStrength ?fear .
        :Disease owl:disjointWith [ skos:definition "Farm animals"@en ] . :Drench :treats :Scours .
        :Blackgrass rdfs:subClassOf [ owl:onProperty :causes ] . c:dog skos:definition ?ours }}"""
    assert farm.sparql(query)
    farm.edits.undo()
    farm.edits.undo()
    assert not farm.sparql("ASK { { ?s wf:denotes|skos:definition|owl:someValuesFrom ?o } }")
    links = {str(row.to) for row in farm.sparql("SELECT ?to { c:dog skos:closeMatch ?to }")}
    assert links == {"http://wordnet-rdf.princeton.edu/pwn30/02084071-n", "http://conceptnet.io/c/en/dog"}


@pytest.mark.parametrize(
    ("said", "options"),
    [
        (":Zorbex :wardsOff :Murrain .", {"relations": {"wards off": "Prevents"}}),
        (":Zorbex :wardsOff :Murrain . :wardsOff rdfs:subPropertyOf wf:Prevents .", {}),
        (":Zorbex :wardsOff :Murrain . wf:Prevents owl:equivalentProperty :wardsOff .", {}),
        (":Murrain :yieldsTo :Zorbex . :yieldsTo owl:inverseOf :p . :p rdfs:subPropertyOf wf:Prevents .", {}),
        (
            ":Zorbex rdfs:subClassOf [owl:onProperty :causes ; owl:someValuesFrom :Murrain] .",
            {"relations": {"causes": "prevents"}},
        ),
    ],
)
def test_a_property_can_be_mapped_onto_a_relation(engine, turtle, said, options):
    done = engine.import_file(turtle(said), dry_run=True, **options)
    assert done.changes == [c.AddEdge("zorbex/n", "Prevents", "murrain/n")]


def test_a_later_mapping_reaches_earlier_statements_and_inference_uses_them(editing, command, turtle):
    text = "We ran out of zorbex."
    told = command("import", turtle(":Zorbex :wardsOff :Cancer .")).stderr
    assert "does not use them: wards Off (1)" in told and "--map" in told
    with pytest.raises(WhyfeelError, match="no property called 'wardsof'"):
        command("import", turtle(":Zorbex :wardsOff :Cancer ."), "--map", "wardsOf=Prevents")
    editing.import_file(turtle(":wardsOff rdfs:subPropertyOf wf:Prevents .", "bridge.ttl"))
    result = editing.analyze(text)
    assert result.polarity.label == "negative" and "bridge.ttl" in json.dumps(result.proof.to_dict())


def test_what_is_left_out_is_named_with_its_reason(command, turtle):
    said = """<http://example.org/farm> owl:imports <http://example.org/other> .
        :Zorblet rdfs:subClassOf :Poison, <http://purl.obolibrary.org/obo/CHEBI_27026>, :Old ; wf:fearStrenght 0.5 .
        :Old owl:deprecated true . :Not wf:polarity -0.5 . wf:IsA rdfs:comment "Mine now." ."""
    told = command("import", turtle(said), "--dry-run").stderr
    for words in ("never reads (<http://example.org/other>)", "CHEBI_27026>)", "use them (Old)", "gives it (not)"):
        assert words in told
    assert (
        "Mine now." in told and "line 8: There is no property called 'fearStrenght'. Did you mean fearStrength?" in told
    )


@needs_java
def test_what_hermit_infers_is_an_edge_that_proofs_cite(editing, turtle, tmp_path):
    done = editing.import_file(turtle(VECTORS))
    assert [each for each in done.changes if getattr(each, "inferred", False)] == [
        c.AddEdge("zorb midge/n", "IsA", "plague vector/n", inferred=True)
    ]
    result = editing.analyze("There are zorb midges here.")
    assert "fear" in result.labels and "HermiT, import 1 of own.ttl" in json.dumps(result.proof.to_dict())
    assert (HERS.Midge, RDFS.subClassOf, HERS.Carrier) not in exported(editing, tmp_path / "out.owl", "own.ttl")


@needs_java
def test_a_class_that_nothing_can_be_in_is_named(engine, turtle):
    done = engine.import_file(turtle(VECTORS + ":Midge owl:disjointWith :Carrier ."), dry_run=True)
    assert [fault.cause for fault in done.faults] == [
        f"HermiT finds that nothing can belong to the class <{HERS.Midge}>"
    ]


def test_without_java_the_stated_part_of_a_definition_still_counts(engine, turtle, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = engine.import_file(turtle(VECTORS), dry_run=True)
    assert c.AddEdge("plague vector/n", "IsA", "insect/n") in done.changes and "Java was not found" in done.notes[0]


def test_mfoem_goes_in_and_out_unchanged(editing, data, tmp_path):
    def named(graph):
        classes = {each for each in graph.subjects(RDF.type, OWL.Class) if isinstance(each, URIRef) and each not in WF}
        told = {t for p in (RDFS.label, RDFS.subClassOf) for t in graph.triples((None, p, None)) if t[0] in classes}
        return classes, {
            (s, p, str(o), getattr(o, "language", None)) for s, p, o in told if type(o) is not rdflib.BNode
        }

    editing.import_file(source := data / "standards" / "MFOEM.owl")
    theirs = named(rdflib.Graph().parse(source, format="xml"))
    assert len(theirs[0]) > 600 and named(exported(editing, tmp_path / "out.owl", "MFOEM.owl")) == theirs
    assert editing.import_file(tmp_path / "out.owl").counts == {}


def test_a_property_that_xml_cannot_name_is_named_and_spoils_no_export(editing, turtle, tmp_path):
    odd = f'<urn:p:123> "x" ; <{RDF}li> "y" ; <urn:p:1a> "z" ; a <urn:k:9>'
    editing.import_file(turtle(f':Zorb rdfs:subClassOf :Poison ; rdfs:comment "a\\u0001b\\r\\nc" ; {odd} .'))
    notes = editing.export(tmp_path / "out.owl", topic="own.ttl").notes
    assert f"cannot name <{RDF}li>, <urn:p:123>, so" in notes[0]
    assert (HERS.Zorb, RDF.type, URIRef("urn:k:9")) in rdflib.Graph().parse(tmp_path / "out.owl", format="xml")
    assert editing.import_file(tmp_path / "out.owl").counts == {}


@needs_java
def test_a_class_that_is_defined_in_the_export_is_classified(farm, tmp_path):
    threat = """:Threat a owl:Class ; rdfs:label "crop threat" ;
        owl:equivalentClass [a owl:Restriction ; owl:onProperty :causes ; owl:someValuesFrom :CropFailure] ."""
    exported(farm, file := tmp_path / "out.owl", "farm.ttl").parse(data=PREFIXES + threat).serialize(file, "xml")
    assert c.AddEdge("blackgrass/n", "IsA", "crop threat", inferred=True) in farm.import_file(file).changes
