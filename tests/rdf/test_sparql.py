import csv
import io
import json
import re
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pyoxigraph as ox
import pytest
import rdflib
from hypothesis import example, given
from hypothesis import strategies as st
from rdflib import Namespace
from rdflib.query import Result

import whyfeel
from whyfeel.files import open_records
from whyfeel.knowledge.iris import escape, unescape
from whyfeel.rdf import errors
from whyfeel.workspace.cached_stores import stores_folder, workspace_key
from whyfeel.workspace.changes import AddEdge, AddPhrasing, RemoveConcept, RemoveEdge, SetFigure, SetSituation

ROOT = Path(__file__).resolve().parents[2]
C, WF = Namespace("http://whyfeel.example/concept/"), Namespace("http://whyfeel.example/ontology#")
USES = "SELECT ?o { c:knife wf:UsedFor ?o }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a wf:IsA ?b . ?c wf:IsA ?d . ?e wf:IsA ?f }"
DOCUMENTED = re.findall(r"```sparql\n(.*?)```", (ROOT / "docs" / "sparql.md").read_text("utf-8"), re.DOTALL)


def column(engine, query, **bindings):
    return [row[0].toPython() for row in engine.sparql(query, bindings)]


@pytest.fixture
def mine(tmp_path):
    return whyfeel.Engine(tmp_path / "workspace")


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """A workspace with an edit and a collection."""
    engine = whyfeel.Engine(tmp_path_factory.mktemp("used"))
    engine.edits.commit([AddEdge("zorblet/n", "IsA", "poison/n")], author="editor", reason="Our solvent.")
    with open_records(ROOT / "examples" / "reviews.csv") as records:
        engine.collections.save("reviews", records)
    return engine


@pytest.fixture
def server():
    """The address of a server of this test's own, and the requests that reach it."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}/sparql", requests
        httpd.shutdown()


def test_the_four_kinds_of_query(engine):
    uses = {edge.object for edge in engine.pipeline.knowledge.graph.edges_from("knife/n") if edge.relation == "UsedFor"}
    assert len(column(engine, USES)) == len(uses) > 0
    assert engine.sparql("ASK { c:beagle wf:IsA+ c:animal }").askAnswer is True
    assert engine.sparql("ASK { c:animal wf:IsA c:beagle }").askAnswer is False
    assert (C.beagle, WF.IsA, C.dog) in engine.sparql("DESCRIBE c:beagle").graph
    built = engine.sparql("CONSTRUCT { ?e wf:against ?o } { ?e wf:opposite ?o }").graph
    assert (WF.joy, WF.against, WF.sadness) in built


def test_affect_is_the_engines(engine):
    affect = engine.pipeline.knowledge.affect("grief/n")
    assert float(engine.graph.value(C.grief, WF.sadnessStrength)) == affect["sadness"]
    assert float(engine.graph.value(C.grief, WF.polarity)) == affect["polarity"]


def test_every_edge_has_a_licence(engine):
    counted = "SELECT (COUNT(DISTINCT ?e) AS ?n) { ?s dcterms:license [] . ?e wf:source ?s ; a wf:Edge }"
    assert column(engine, counted) == [len(engine.pipeline.knowledge.graph.rows)]


def test_the_docs_hold_ten_queries():
    assert len(DOCUMENTED) == 10


@pytest.mark.parametrize("number", range(1, 11))
def test_a_documented_query_finds_something(used, number):
    result = used.sparql(DOCUMENTED[number - 1])
    assert len(result) > 0
    assert all(any(row[name] is not None for row in result) for name in result.vars or ())


@pytest.mark.parametrize(
    ("accept", "media_type", "name"),
    [
        ("", "application/sparql-results+json", "json"),
        ("application/json", "application/json", "json"),
        ("text/csv;q=0.2, application/sparql-results+xml", "application/sparql-results+xml", "xml"),
        ("TEXT/CSV", "text/csv", "csv"),
        ("text/tab-separated-values", "text/tab-separated-values", "tsv"),
    ],
)
def test_result_formats(engine, accept, media_type, name):
    answer = engine.store.answer(USES, accept=accept)
    assert answer.media_type == media_type
    assert [str(row[0]) for row in Result.parse(io.BytesIO(answer.content), format=name)] == column(engine, USES)


@pytest.mark.parametrize(
    "media_type", ["text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json"]
)
def test_graph_formats(engine, media_type):
    answer = engine.store.answer("DESCRIBE c:knife", accept=media_type)
    assert set(rdflib.Graph().parse(data=answer.content, format=media_type)) == set(
        engine.graph.triples((C.knife, None, None))
    )


@pytest.mark.parametrize(("query", "accept"), [(USES, "text/turtle"), ("DESCRIBE c:dog", "text/csv"), (USES, "what")])
def test_a_format_that_does_not_fit(engine, query, accept):
    with pytest.raises(errors.NotAcceptable):
        engine.store.answer(query, accept=accept)


def test_text_is_no_formula(engine):
    query = 'SELECT ?a ?b { BIND ("=1+1" AS ?a) BIND (-0.5 AS ?b) }'
    assert list(csv.reader(engine.store.answer(query, accept="text/csv").content.decode().splitlines()))[1] == [
        "'=1+1",
        "-0.5",
    ]
    assert engine.store.answer(query, accept="text/tab-separated-values").content.endswith(b'"\\u003D1+1"\t-0.5\n')


@pytest.mark.parametrize(
    ("query", "size"),
    [
        ("SELECT ?c { ?c rdfs:label ?word ; wf:partOfSpeech 'noun' }", 1),
        ("# {\nSELECT ?p (EXISTS { c:dog a [] } AS ?e) WHERE { c:dog ?p ?o FILTER (?o = ?word) }", 1),
        ("CONSTRUCT { c:dog wf:name ?word } { FILTER (?word = 'dog') }", 1),
        ("CONSTRUCT WHERE { c:dog ?p ?word }", 1),
        ("SELECT * { SELECT ?word { VALUES ?word { 'dog' 'cat' } } }", 1),
        ("SELECT ?p { c:cat ?p ?word }", 0),
    ],
)
def test_bindings(engine, query, size):
    assert len(engine.sparql(query, {"word": "dog"})) == size


@given(st.text())
@example('" } SELECT \\u0022 \\')
def test_a_binding_stays_a_value(engine, text):
    assert column(engine, "SELECT ?x { FILTER (BOUND(?x)) }", x=text) == [text]


@given(st.text(min_size=1))
def test_any_name_has_an_iri_that_gives_it_back(name):
    assert unescape(escape(name)) == name
    assert re.fullmatch(r"[\w%~-]+", escape(name), re.ASCII)


@pytest.mark.parametrize(
    "update",
    ["INSERT DATA { c:a wf:IsA c:b }", "PREFIX x: <x:> delete where { ?s ?p ?o }", "# hi\nDROP ALL", "LOAD <URL>"],
)
def test_updates_are_refused(engine, server, update):
    with pytest.raises(errors.UpdateRefused):
        engine.sparql(update.replace("URL", server[0]))
    assert not server[1]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { FILTER EXISTS { sErViCe SILENT <URL> {} } }",
        r"ASK { \u0053ERVICE <URL> { ?s ?p ?o } }",
        r"ASK { SERV\U00000049CE <URL> { ?s ?p ?o } }",
        "PREFIX : <URL> ASK { SERVICE:{ ?s ?p ?o } }",
        "SELECT * { BIND (<URL> AS ?x) FILTER (1<2)SERVICE?x{ FILTER (2>1) } }",
        "SELECT * FROM <URL> { ?s ?p ?o }",
        "SELECT * FROM NAMED <URL> { GRAPH ?g { ?s ?p ?o } }",
    ],
)
def test_no_query_reaches_a_server(engine, server, query):
    with pytest.raises(errors.BadQuery) as refusal:
        engine.graph.query(query.replace("URL", server[0]))
    assert not server[1]
    if query.startswith("SELECT * { SERVICE"):
        assert refusal.type is errors.ServiceRefused


def test_service_is_also_a_word(engine):
    assert column(engine, 'SELECT ?service { c:service rdfs:label ?service, "service" } # SERVICE') == ["service"]


def test_no_query_reads_a_file(engine, tmp_path):
    (file := tmp_path / "private.ttl").write_text("<x:a> <x:b> <x:c> .")
    with pytest.raises(errors.GraphRefused):
        engine.sparql(f"SELECT * FROM <{file.as_uri()}> {{ ?s ?p ?o }}")
    for option in ("default_graphs", "named_graphs"):
        with pytest.raises(errors.GraphRefused):
            engine.store.answer("ASK {}", **{option: [file.as_uri()]})


def test_a_syntax_error_shows_its_place(engine):
    with pytest.raises(errors.BadSyntax, match=r"line 2, column \d+.*\n +\?s \?p \}.*\n +\^"):
        engine.sparql("SELECT * {\n  ?s ?p }")
    with pytest.raises(errors.BadSyntax, match="column 7: the prefix foaf: is not declared"):
        engine.sparql("ASK { foaf:a ?p ?o }")


@pytest.mark.parametrize(
    "query", ["", "\ud800", "ASK " + "{" * 40_000 + "}" * 40_000, "ASK {}" + " " * 100_000], ids=range(4)
)
def test_a_hostile_query_is_an_error_and_the_next_works(engine, query):
    with pytest.raises((errors.BadQuery, errors.QueryStopped)):
        engine.sparql(query, timeout=5)
    assert engine.sparql("ASK {}")


def test_a_runaway_query_is_stopped(engine):
    with pytest.raises(errors.QueryStopped, match=r"time limit of 0\.3 s"):
        engine.sparql(ENDLESS, timeout=0.3)


def test_a_slow_query_stalls_no_other(mine):
    expected = column(mine, USES)
    with ThreadPoolExecutor(3) as pool:
        slow = pool.submit(mine.sparql, ENDLESS, timeout=300)
        assert list(pool.map(lambda _: column(mine, USES), range(20))) == [expected] * 20
        assert not slow.done()
        while not wait([slow], 0.1).done:
            mine.store.close()
    assert isinstance(slow.exception(), errors.QueryStopped)


def test_a_greedy_query_is_stopped(engine):
    with pytest.raises(errors.QueryStopped, match="memory limit of 150 MB"):
        engine.sparql("SELECT * { ?a wf:IsA ?b . ?c wf:IsA ?d } ORDER BY ?a ?c", megabytes=150)


def test_the_graph_is_for_reading(engine):
    assert isinstance(engine.graph, rdflib.Graph)
    for write in (
        lambda g: g.add((C.a, WF.IsA, C.b)),
        lambda g: g.remove((C.dog, None, None)),
        lambda g: g.update("DROP ALL"),
    ):
        with pytest.raises(whyfeel.WhyfeelError, match="only for reading"):
            write(engine.graph)


def test_edits_show_at_once_and_in_their_workspace_alone(mine, engine):
    graph, reason = mine.graph, 'It "bit" me. > } \\'
    assert (C.beagle, WF.IsA, C.hound) in graph
    changes = [SetFigure("dog/n", {"fear": 0.9}), RemoveEdge("beagle/n", "IsA", "hound/n")]
    whyfeel.Engine(mine.workspace).edits.commit(changes, author="editor", reason=reason)
    assert (C.beagle, WF.IsA, C.hound) not in graph
    assert float(graph.value(C.beagle, WF.fearStrength)) == mine.pipeline.knowledge.affect("beagle/n")["fear"]
    assert column(mine, "SELECT ?r { [] wf:about c:dog ; wf:channel wf:fear ; wf:source/wf:reason ?r }") == [reason]
    assert (C.beagle, WF.IsA, C.hound) in engine.graph


def test_the_store_after_edits_and_an_undo_matches_a_fresh_export(mine, tmp_path):
    steps = [
        [
            AddEdge("zorblet/n", "IsA", "dog/n", 0.5),
            AddPhrasing("dog/n", "woofer"),
            SetFigure("dog/n", {"polarity": -0.7}),
        ],
        [
            RemoveConcept("beagle/n"),
            SetSituation("walk the dog", ("good",)),
            AddEdge("walk the dog", "Causes", "dog/n"),
        ],
    ]
    for step in (*steps, None):
        mine.edits.commit(step) if step else mine.edits.undo(1)
        mine.export(tmp_path / "dog.nt", topic="dog")
        fresh = rdflib.Graph().parse(tmp_path / "dog.nt")
        for node in set(fresh.subjects(WF.subject | WF.about)) | set(fresh.objects(None, WF.subject)):
            assert set(mine.graph.predicate_objects(node)) == set(fresh.predicate_objects(node))
    assert not mine.sparql(
        "ASK { VALUES ?gone { c:zorblet c:beagle } { ?gone ?p [] } UNION { [] wf:subject|wf:about|wf:IsA ?gone } }"
    )


@pytest.mark.parametrize("damaged", [".npz", ".sst", "CURRENT"])
def test_a_damaged_store_is_rebuilt(engine, tmp_path, monkeypatch, caplog, damaged):
    def copy(old, new):
        Path(new).write_bytes(b"damaged") if old.endswith(damaged) else Path(new).symlink_to(old)

    shipped = engine.store.read(lambda snapshot: snapshot.folder)
    ignored = shutil.ignore_patterns("reader-*")
    shutil.copytree(shipped, tmp_path / "cache" / "sparql" / shipped.name, copy_function=copy, ignore=ignored)
    monkeypatch.setenv("WHYFEEL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("whyfeel.rdf.triples.Triples.concepts", lambda self: ["knife/n"])  # for a quick rebuild
    assert sorted(column(whyfeel.Engine(), USES)) == sorted(column(engine, USES))
    assert "damaged" in caplog.text


def test_a_collection_is_a_named_graph(used):
    saved = [item.result for item in used.collections.get("reviews").items()]
    assert column(used, "SELECT ?t FROM collection:reviews { [] wf:row ?n ; wf:text ?t } ORDER BY ?n") == [
        r.text for r in saved
    ]
    angry = "SELECT ?t { GRAPH collection:reviews { [] wf:shows wf:anger ; wf:text ?t } }"
    assert set(column(used, angry)) == {result.text for result in saved if "anger" in result.labels} != set()
    assert not used.sparql("ASK { [] a wf:Text }")
    both = "ASK { [] wf:evidence/wf:concept/wf:polarity [] }"
    graphs = ["http://whyfeel.example/collection/reviews", "http://whyfeel.example/knowledge"]
    assert used.sparql(both, default_graphs=graphs) and not used.sparql(both, default_graphs=graphs[:1])


def test_collections_come_change_and_go(mine):
    texts = "SELECT ?t { GRAPH collection:my%20notes { [] wf:text ?t } }"
    assert column(mine, texts) == []
    mine.collections.save("my notes", ['I "love" it\n😀'])
    assert column(mine, texts) == ['I "love" it\n😀']
    mine.collections.save("my notes", ["I hate it."], replace=True)
    assert column(mine, texts) == ["I hate it."]
    mine.collections.delete("my notes")
    assert column(mine, texts) == column(mine, "SELECT ?g { GRAPH ?g {} }") == []


@pytest.mark.parametrize("replaced", [True, False])
def test_texts_that_have_gone_leave_the_cache_even_while_it_is_open(mine, replaced):
    def cached():
        stores = [ox.Store.read_only(str(path)) for path in stores_folder().glob(f"*-{key}-*/database")]
        return [store for store in stores if store.query('ASK { GRAPH ?g { ?s ?p "I hate quokkas." } }')]

    texts, key = "SELECT ?t { GRAPH ?g { [] wf:text ?t } }", workspace_key(mine.workspace)
    mine.collections.save("notes", ["I hate quokkas."])
    assert column(mine, texts) == ["I hate quokkas."] and cached()
    other = whyfeel.Engine(mine.workspace).collections
    other.save("notes", ["I love it."], replace=True) if replaced else other.delete("notes")
    assert not list(stores_folder().glob(f"*-{key}-*"))
    assert column(mine, texts) == ["I love it."] * replaced and not cached()


def test_the_command(run, tmp_path):
    table = run("sparql", "-", stdin="SELECT ?o ?word { c:beagle wf:IsA ?o . ?o rdfs:label ?word }").stdout
    assert re.search(r"^o +word\n.*^c:dog +dog$", table, re.MULTILINE | re.DOTALL)
    (tmp_path / "ask.rq").write_text('ASK { c:dog rdfs:label "dog" }', "utf-8-sig")
    assert json.loads(run("sparql", "ask.rq", "--format", "json").stdout)["boolean"] is True
    refused = run("sparql", "DROP ALL", check=False)
    assert (refused.returncode, refused.stdout) == (1, "") and "Updates are refused" in refused.stderr


def test_an_empty_table_comes_with_the_names_that_do_not_exist(command):
    query = 'SELECT ?x { ?x wf:isA c:poisons. ?x wf:UsedFor c:cut.v ; wf:angerDegree ?d ; rdfs:label "wf:nothing" }'
    notes = [line for line in command("sparql", query).stderr.splitlines() if "Building" not in line]
    assert len(notes) == 2
    assert notes[0] == "The ontology has no wf:isA. Did you mean wf:IsA?"
    assert notes[1].startswith("There is no concept c:poisons. ")
    assert command("sparql", "ASK { c:dog wf:IsA c:knife }").stderr == ""
    assert (
        "Did you mean wf:IsA?"
        in command("sparql", "PREFIX x: <urn:x:> ASK { x:a wf:isA ?o }", "--format", "csv").stderr
    )
    assert command("sparql", "PREFIX wf: <urn:x:> ASK { ?s wf:isA ?o }").stderr == ""
