"""/sparql against the W3C's protocol tests and two real clients."""

import json
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from io import BytesIO
from urllib.parse import quote

import pytest
from rdflib import RDF, Graph, Namespace
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from rdflib.query import Result
from serving import serving
from SPARQLWrapper import JSON, POST, POSTDIRECTLY, URLENCODED, SPARQLWrapper

import whyfeel
from whyfeel.server.work_queues import QUEUES

C, WF = Namespace("http://whyfeel.example/concept/"), Namespace("http://whyfeel.example/ontology#")
MF = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
HT, CNT = Namespace("http://www.w3.org/2011/http#"), Namespace("http://www.w3.org/2011/content#")
PARENTS = "SELECT ?o { c:beagle wf:IsA ?o }"


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    engine = whyfeel.Engine(tmp_path_factory.mktemp("protocol"))
    for number in "123":
        engine.collections.save(f"data{number}", ["A document."])
    with serving(engine) as client:
        yield client


def in_our_graphs(text):
    """The W3C's tests need three graphs, each of which gives something a type. Three collections stand in for them."""
    for number in "123":
        theirs, ours = f"http://kasei.us/2009/09/sparql/data/data{number}.rdf", f"collection/data{number}"
        ours = f"http://whyfeel.example/{ours}"
        for encode in (str, lambda iri: quote(iri, safe="")):
            text = text.replace(encode(f"<{theirs}> a"), encode(f"<{ours}/1> a")).replace(encode(theirs), encode(ours))
    return text


def test_the_w3c_protocol_tests(endpoint, data):
    manifest, passed, exempt = Graph().parse(data / "standards" / "sparql-protocol" / "manifest.ttl"), [], []
    for test in manifest.subjects(RDF.type, MF.ProtocolTest):
        name = test.partition("#")[2]
        request = next(manifest.items(manifest.value(manifest.value(test, MF.action), HT.requests)))
        body, expected = manifest.value(request, HT.body), manifest.value(request, HT.resp)
        headers = manifest.items(manifest.value(request, HT.headers) or RDF.nil)
        answer = endpoint.request(
            str(manifest.value(request, HT.methodName)),
            in_our_graphs(str(manifest.value(request, HT.absolutePath))),
            headers={str(manifest.value(h, HT.fieldName)): str(manifest.value(h, HT.fieldValue)) for h in headers},
            data=body
            and in_our_graphs(str(manifest.value(body, CNT.chars))).encode(manifest.value(body, CNT.characterEncoding)),
        )
        if name.startswith("update_"):
            assert answer.status_code == 400 and "Updates are refused" in answer.text, name
            exempt.append(name)
            continue
        statuses = [status[-3:] for status in manifest.objects(expected, MF.expectedStatus)]
        assert f"{answer.status_code // 100}xx" in statuses, (name, answer.text)
        kind, wanted = answer.headers["Content-Type"].partition(";")[0], manifest.value(expected, MF.expectedFormat)
        if str(wanted) == "RDF":
            assert len(Graph().parse(data=answer.content, format=kind)) == ("construct" in name)
        elif wanted:
            result = Result.parse(BytesIO(answer.content), content_type=kind)
            assert result.type == {"boolean": "ASK", "tabular": "SELECT"}[str(wanted)], name
            assert (
                boolean := manifest.value(expected, MF.expectedBoolean)
            ) is None or result.askAnswer == boolean.value
        passed.append(name)
    assert (len(passed), len(exempt)) == (27, 7)


def test_the_dataset_of_a_request_limits_the_query(endpoint):
    def holds(graph):
        return endpoint.get("/sparql", params={"query": "ASK { ?s ?p ?o }", "default-graph-uri": graph})

    assert holds("http://whyfeel.example/collection/data1").json()["boolean"] is True
    assert holds(f"{endpoint.url}/not-a-graph").json()["boolean"] is False
    assert holds("http://whyfeel.example/collection/mistyped").status_code == 400


@pytest.mark.parametrize(
    ("query", "accept", "kind"),
    [
        (PARENTS, "*/*", "application/sparql-results+json"),
        (PARENTS, "text/csv;q=0.5, application/sparql-results+xml", "application/sparql-results+xml"),
        (PARENTS, "text/csv", "text/csv"),
        ("DESCRIBE c:beagle", "*/*", "text/turtle"),
        ("DESCRIBE c:beagle", "application/ld+json", "application/ld+json"),
    ],
)
def test_content_is_negotiated(endpoint, query, accept, kind):
    answer = endpoint.get("/sparql", params={"query": query}, headers={"Accept": accept})
    assert answer.headers["Content-Type"].startswith(kind) and "hound" in answer.text


def test_refusals_have_their_statuses(endpoint):
    assert endpoint.get("/sparql", params={"query": PARENTS}, headers={"Accept": "image/png"}).status_code == 406
    assert endpoint.post("/sparql", data={"query": "#" * 100_001}).status_code == 413
    assert endpoint.post("/sparql", data={"query": "CLEAR ALL"}).status_code == 400
    assert endpoint.get("/sparql?query=%FF").status_code == 400
    service = endpoint.post("/sparql", data={"query": f"ASK {{ SERVICE <{endpoint.url}/sparql> {{ <a> ?p ?o }} }}"})
    assert service.status_code == 400 and "SERVICE is refused" in service.text


def test_sparqlwrapper_and_rdflib_work(endpoint):
    for method, encoding in (("GET", URLENCODED), (POST, URLENCODED), (POST, POSTDIRECTLY)):
        client = SPARQLWrapper(f"{endpoint.url}/sparql", returnFormat=JSON)
        client.setMethod(method)
        client.setRequestMethod(encoding)
        client.setQuery(PARENTS)
        assert str(C.hound) in [row["o"]["value"] for row in client.queryAndConvert()["results"]["bindings"]]
    client = SPARQLWrapper(f"{endpoint.url}/sparql")
    client.setQuery("DESCRIBE c:beagle")
    assert (C.beagle, WF.IsA, C.hound) in client.queryAndConvert()
    for method in ("GET", "POST", "POST_FORM"):
        graph = Graph(SPARQLStore(f"{endpoint.url}/sparql", method=method))
        assert C.hound in graph.objects(C.beagle, WF.IsA) and (C.hound,) in graph.query(PARENTS)


def test_a_slow_query_is_stopped_and_holds_up_nobody(editing, monkeypatch):
    monkeypatch.setitem(QUEUES, "queries", (1, 0))
    slow = {"query": "SELECT (COUNT(*) AS ?n) { ?a wf:IsA ?b . ?c wf:UsedFor ?d . ?e wf:Causes ?f }"}
    editing.analyze("Warm."), editing.sparql("ASK {}")
    with serving(editing, query_seconds=2) as server, ThreadPoolExecutor(2) as pool:
        asked = [pool.submit(server.post, "/sparql", data=slow) for _ in range(2)]
        (turned_away,), (running,) = wait(asked, return_when=FIRST_COMPLETED)
        assert turned_away.result().status_code == 429
        assert server.post("/api/analyze", json={"texts": ["Lovely."]}).ok and not running.done()
        assert running.result().status_code == 422 and "time limit" in running.result().text
        assert server.post("/sparql", data={"query": "ASK {}"}).json()["boolean"]


def test_a_misspelt_name_is_explained_in_a_header(endpoint):
    answer = endpoint.get("/sparql", params={"query": "SELECT ?o { c:beagle wf:isA ?o }"})
    assert json.loads(answer.headers["Whyfeel-Notes"]) == ["The ontology has no wf:isA. Did you mean wf:IsA?"]
    assert "Whyfeel-Notes" not in endpoint.get("/sparql", params={"query": PARENTS}).headers
