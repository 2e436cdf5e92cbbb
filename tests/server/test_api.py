"""The HTTP API, on a real server."""

import csv
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

import hypothesis
import psutil
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from serving import EXAMPLES

from whyfeel.server import limits, tasks, trial

REVIEWS = (EXAMPLES / "reviews.csv").read_bytes()


def rating(concept, polarity, **details):
    return {"statements": [{"action": "set", "concept": concept, "polarity": polarity}], **details}


def polarity(server, text):
    return server.post("/api/analyze", json={"texts": [text]}).json()["results"][0]["polarity"]["label"]


def test_analyze_gives_what_the_engine_gives(server, editing):
    texts = ["I am furious 😡", "", "Our old beagle died on Sunday.", *(f"Room {n} was lovely." for n in range(70))]
    for proofs in (False, True):
        answer = server.post("/api/analyze", json={"texts": texts, "proofs": proofs}).json()
        expected = [result.to_dict() for result in editing.analyze_many(texts, proofs=proofs)]
        assert answer == json.loads(json.dumps({"results": expected}))
    assert polarity(server, "This is wonderful \ud83d") == "positive"


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ('{"text": "a"}', 422, "texts: Field required"),
        ('{"texts": [1]}', 422, "texts.0"),
        ('{"texts": [NaN], "\\ud83d": 1}', 422, ""),
        ('{"texts": ', 422, "JSON"),
        pytest.param("[" * 100_000, 400, "body", id="deep"),
        pytest.param(json.dumps({"texts": ["a"] * (limits.MOST_TEXTS + 1)}), 422, "at most 1000", id="many"),
        pytest.param(json.dumps({"texts": ["a" * 150_000] * 2}), 413, "limit is 200,000", id="long"),
    ],
)
def test_a_bad_request_is_told_why(server, body, status, words):
    answer = server.post("/api/analyze", data=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == status and words in answer.json()["detail"]


def test_concepts_are_found_by_start_inflection_and_iri(server):
    def found(typed):
        return [each["name"] for each in server.get("/api/concepts", params={"q": typed}).json()["concepts"]]

    assert "beagle/n" in found("beag") and found("Beagles")[0] == "beagle/n" and "lose a pet" in found("a pet")
    for name in ("Beagles", "beagle/n", "http://whyfeel.example/concept/beagle"):
        concept = server.get("/api/concept", params={"name": name}).json()
        assert concept["name"] == "beagle/n" and "IsA" in {edge["relation"] for edge in concept["edges"]}
    missing = server.get("/api/concept", params={"name": "beaglle"})
    assert missing.status_code == 404 and "beagle" in missing.json()["detail"]


def test_an_edit_is_previewed_saved_listed_and_undone(server, editing):
    editing.collections.save("notes", ["The tea was nice.", "It was zorby."])
    effects = server.post("/api/edits/preview", json=rating("zorby", -0.8, text="It was zorby.")).json()
    assert effects["after"]["polarity"]["label"] == "negative" != effects["before"]["polarity"]["label"]
    assert [(each["collection"], each["row"]) for each in effects["saved"]["texts"]] == [("notes", 2)]
    assert editing.edits.history() == []
    assert server.post("/api/edits", json=rating("zorby", -0.8, author="editor", reason="jargon")).status_code == 201
    assert polarity(server, "It was zorby.") == "negative"
    assert server.post("/api/history/1/undo", json={}).status_code == 201
    undo, edit = server.get("/api/history").json()["entries"]
    assert (undo["undoes"], edit["author"], edit["reason"], edit["undone_by"]) == (1, "editor", "jargon", 2)
    assert polarity(server, "It was zorby.") == "neutral"
    assert server.post("/api/history/9/undo", json={}).status_code == 404


def test_why_not_is_answered_for_emotions_and_dyads(server):
    def asked(emotion):
        return server.post("/api/why-not", json={"text": "I am scared to death.", "emotion": emotion})

    assert [each["phrase"] for each in asked("sadness").json()["silenced"]] == ["scared to death"]
    assert {part["emotion"]: part["verdict"] for part in asked("despair").json()["parts"]}["fear"] == "present"
    assert "Did you mean sadness" in asked("sadnes").json()["detail"]


def test_messages_are_in_plain_words(server):
    def said(action, *words, **details):
        statement = {"action": action, **dict(zip(("subject", "relation", "object"), words, strict=False))}
        answer = server.post("/api/edits", json={"statements": [statement], **details}).json()
        return answer.get("detail") or answer["plainly"]["summary"]

    assert said("add", "margins are involved", "Evokes", "fear").startswith(
        "Add the situation “margins are involved”; set"
    )
    assert said("add", "gross/a", "Synonym", "zorby").endswith("add the fact: gross means the same as zorby")
    refusals = [
        said("add", "gross/a"),
        said("add", "animal", "IsA", "beagle"),
        said("remove", "lose a pet", "AppraisedAs", "bad"),
    ]
    refusals.append(said("remove", "gross/a", "Synonym", "zorby", since=0))
    assert all(
        "Nothing was written" in each and not re.search(r"/[nvar]\b|IsA|Appr|revision", each) for each in refusals
    )


def test_statements_land_all_or_none(server, editing):
    cycle = {"action": "add", "subject": "animal", "relation": "IsA", "object": "beagle"}
    answer = server.post("/api/edits", json={"statements": [*rating("tea", 1)["statements"], cycle]})
    assert answer.status_code == 422 and "cycle" in answer.json()["detail"] and editing.edits.history() == []


def test_of_several_edits_from_one_revision_just_one_lands(server, editing):
    def attempt(value):
        return server.post("/api/edits", json=rating("tea/n", value, since=0)).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(attempt, (0.2, 0.4, 0.6, 0.8))) == [201, 409, 409, 409]
    assert len(editing.edits.history()) == 1


def test_a_preview_of_many_texts_reads_the_likeliest_and_a_job_reads_all(server, editing, monkeypatch):
    monkeypatch.setattr(trial, "FEW_TEXTS", 3)
    editing.collections.save("notes", [*(f"Room {n} has a desk." for n in range(20)), "I saw a beagle."])
    edit = rating("dog/n", -1)
    edit["statements"].append({"action": "set", "concept": "hound/n", "polarity": -1})
    quick = server.post("/api/edits/preview", json=edit).json()["saved"]
    full = server.outcome(server.post("/api/edits/trial", json=edit))["outcome"]
    assert (quick["total"], quick["checked"], full["checked"]) == (21, 3, 21)
    assert quick["texts"] == full["texts"] and [each["row"] for each in full["texts"]] == [21]


def test_an_upload_is_saved_filtered_and_downloaded(server, editing):
    assert "Saved 40 texts" in server.outcome(server.upload("reviews", REVIEWS))["outcome"]["message"]
    angry = [item.row for item in editing.collections.get("reviews").items() if "anger" in item.result.labels]
    rows = server.get("/api/collections/reviews/rows", params={"emotion": "anger"}).json()["rows"]
    assert angry and sorted(row["row"] for row in rows) == angry
    table = server.get("/api/collections/reviews/results", params={"emotion": "anger"}).content.decode("utf-8-sig")
    assert sorted(int(row["row"]) for row in csv.DictReader(io.StringIO(table))) == angry
    report = server.get("/api/collections/reviews/report")
    assert "<h1" in report.text and "sandbox" in report.headers["Content-Security-Policy"]
    assert "ask to replace it" in server.outcome(server.upload("Reviews", b"text\nHello"))["error"]
    assert editing.collections.get("reviews").size == 40
    assert server.delete("/api/collections/reviews").status_code == 204
    assert server.get("/api/collections/reviews/rows").status_code == 404


def test_an_upload_stays_in_its_folder_and_leaves_nothing(server, editing):
    job = server.outcome(server.upload("notes", b"a,b\n1,2\n", "../notes.csv"))
    assert "a, b" in job["error"] and ".uploads" not in job["error"] and "--" not in job["error"]
    assert list(editing.workspace.uploads.iterdir()) == []


def test_large_uploads_run_apart_within_a_limit_and_can_be_cancelled(server, editing):
    large = b"text\n" + b"".join(b"The room %d was lovely.\n" % n for n in range(50_000))
    assert len(large) > tasks.FEW_BYTES
    before = set(psutil.Process().children())
    started = [server.upload(name, large) for name in ("one", "two")]
    assert server.upload("three", b"text\nHello").status_code == 429
    assert polarity(server, "It was lovely.") == "positive"
    assert len(server.get("/api/status").json()["jobs"]) == len(set(psutil.Process().children()) - before) == 2
    for each in started:
        server.delete(f"/api/jobs/{each.json()['id']}")
        assert server.outcome(each)["state"] == "cancelled"
    assert editing.collections.all() == [] and set(psutil.Process().children()) <= before


def test_every_rule_is_listed_and_a_broken_file_can_be_mended(server, editing):
    listed = {rule["id"]: rule for rule in server.get("/api/rules").json()["rules"]}
    for rule in editing.pipeline.book.rules:
        shown = listed[rule.id]
        assert (shown["why"], len(shown["examples"])) == (rule.why, len(rule.examples))
        assert shown["source"].count("- id:") == 1 and "counterexamples" in shown["source"]
    editing.workspace.rules.mkdir(parents=True)
    (editing.workspace.rules / "ours.yaml").write_text("- id: broken")
    assert "ours.yaml, line 1" in server.get("/api/rules").json()["fault"]
    assert server.post("/api/rules/ours/delete", json={"was": "something else"}).status_code == 409
    assert server.post("/api/rules/ours/delete", json={"was": "- id: broken"}).status_code == 204
    assert polarity(server, "It was lovely.") == "positive"


def test_no_generated_request_gives_a_500_or_an_undescribed_answer(server, editing):
    editing.collections.save("reviews", ["The kettle is lovely.", "The lid is awful."])
    schema = schemathesis.openapi.from_dict(server.get("/openapi.json").json())
    operations, statuses = [each.ok() for each in schema.get_all_operations()], set()
    checks = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
    assert {"/api/analyze", "/api/concepts", "/api/edits", "/api/history", "/sparql"} <= {o.path for o in operations}
    for operation in operations:

        @hypothesis.settings(max_examples=5, suppress_health_check=list(hypothesis.HealthCheck))
        @hypothesis.given(
            hypothesis.strategies.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)
        )
        def ask(case):
            answer = case.call_and_validate(base_url=server.url, checks=checks, timeout=300)
            statuses.add(answer.status_code)

        ask()
    assert {200, 404, 422} <= statuses
