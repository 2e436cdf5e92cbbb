"""The RDF reader on files that nobody has vouched for."""

import gzip
import json
import socket

import pytest

from whyfeel import WhyfeelError
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.safe_rdf import read_statements

RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:x="urn:x:">'
XML = RDF + '\n<rdf:Description rdf:about="urn:x:a">\n<x:p>{}</x:p>\n</rdf:Description></rdf:RDF>'
SAME_TRIPLE = {
    "turtle": '\ufeff# a note\n@prefix x: <urn:x:> .\nx:a x:p "café & co" .'.encode(),
    "n-triples": '<urn:x:a> <urn:x:p> "café & co" .\r\n'.encode(),
    "xml": XML.format("café &amp; co").encode(),
    "xml in latin-1": ('<?xml version="1.0" encoding="ISO-8859-1"?>' + XML.format("café &amp; co")).encode("latin-1"),
    "xml in utf-16": XML.format("café &amp; co").encode("utf-16"),
    "xml with entities": ('<!DOCTYPE rdf:RDF [<!ENTITY e "café">]>' + XML.format("&e; &amp; co")).encode(),
    "json-ld": json.dumps({"@context": {"x": "urn:x:"}, "@id": "x:a", "x:p": "café & co"}).encode(),
}


def read_triples(path):
    return list(read_statements(ImportFile(path)))


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.owl"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def address():
    """The address of a listener of our own, which nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/x"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("syntax", SAME_TRIPLE)
def test_the_syntax_is_known_by_its_content(file, syntax, pack):
    (triple,) = read_triples(file(pack(SAME_TRIPLE[syntax])))
    assert [term.value for term in triple[1:]] == ["urn:x:a", "urn:x:p", "café & co"]


def test_triples_and_errors_know_their_lines(file):
    turtle = "@prefix x: <urn:x:> .\nx:a x:p 1 ;\n\n  x:q 2 .\n"
    assert [each.line for each in read_statements(ImportFile(file(turtle)))] == [2, 4]
    assert [each.line for each in read_statements(ImportFile(file(XML.format("b"))))] == [3]
    with pytest.raises(WhyfeelError, match="line 5: this is not valid Turtle"):
        read_triples(file(turtle + "y:a x:p 3 ."))
    with pytest.raises(WhyfeelError, match="line 3: this is not valid XML"):
        read_triples(file(XML.format("a < b")))


def test_nothing_is_fetched_or_read(file, address):
    other = file('{"@context": {"p": "urn:x:p"}}', "other.json").as_uri()
    for place in (address, other):
        for content in (
            f'<!DOCTYPE r [<!ENTITY e SYSTEM "{place}">]>' + XML.format("&e;"),
            f'<!DOCTYPE r [<!ENTITY % e SYSTEM "{place}"> %e;]>' + XML.format("b"),
            json.dumps({"@context": place, "@id": "urn:x:a", "p": 1}),
            json.dumps({"@context": {"@version": 1.1, "@import": place}, "@id": "urn:x:a", "p": 1}),
        ):
            with pytest.raises(WhyfeelError, match="never reads"):
                read_triples(file(content))
        assert len(read_triples(file(f'<!DOCTYPE r SYSTEM "{place}">' + XML.format("b")))) == 1


def test_what_would_make_owlready_fetch_or_run_is_dropped(file, address):
    module = "http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl#python_module"
    turtle = f'<urn:o> <http://www.w3.org/2002/07/owl#imports> <{address}> ; <{module}> "this" ; <urn:p> 1 .'
    assert [triple.predicate.value for triple in read_triples(file(turtle))] == ["urn:p"]


NESTED = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
TOO_MUCH = {
    "nested entities": (f"<!DOCTYPE r [{NESTED}]>" + XML.format("&e10;"), "no other in it"),
    "repeated entity": (f'<!DOCTYPE r [<!ENTITY e "{"a" * 1999}">]>' + XML.format("&e;" * 99_999), "swell"),
    "deep xml": (RDF + "<x:a><x:p>" * 9999, "nested more than"),
    "deep json": ('{"@id": "urn:a", "urn:p": ' + '{"urn:p":' * 99_999, "nested more than"),
    "deep quoting": ("<urn:a> <urn:p> " + "<<( <urn:a> <urn:p> " * 99_999, "nested more than"),
    "long prefix": (f"@prefix x: <urn:{'x' * 99_999}> . x:a x:p x:b .", "an IRI has over"),
    "cut short": (gzip.compress(SAME_TRIPLE["xml"])[:-20], "cut short"),
    "functional syntax": ("Prefix(:=<urn:x:>)\nOntology(<urn:x>)", "Save it as one of those"),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_refusals_name_their_cause(file, case):
    content, message = TOO_MUCH[case]
    with pytest.raises(WhyfeelError, match=message):
        read_triples(file(content))


def test_entities_hidden_in_a_comment_are_not_expanded(file):
    assert len(read_triples(file(f"<!DOCTYPE r [<!-- {NESTED} -->]>" + XML.format("b")))) == 1
