"""A job's progress and outcome last through a reload, another page, a dropped connection and a restart."""

import shutil
import socket
import time
from threading import Event

import pytest
from browsing import press
from playwright.sync_api import expect
from serving import EXAMPLES, serving

import whyfeel
from whyfeel.server import tasks

REVIEWS = (EXAMPLES / "reviews.csv").read_bytes()


@pytest.fixture
def gate(monkeypatch):
    """Holds each save and update at its twenty-first text until it is set."""
    opened = Event()

    def held(task):
        def run(*given):
            while not opened.wait(0.05):
                given[-1](21, 40)
            return task(*given)

        return run

    for name in ("save", "update"):
        monkeypatch.setattr(tasks, name, held(getattr(tasks, name)))
    yield opened
    opened.set()


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def test_outcomes_outlast_the_server_until_they_are_seen(editing):
    with serving(editing) as server:
        done = server.outcome(server.upload("reviews", REVIEWS))
        failed = server.outcome(server.upload("notes", b"a,b\nMy secret is out,So is mine now\n"))
        server.post(f"/api/jobs/{done['id']}/seen")
    assert "secret" in failed["error"]
    assert not any(b"secret" in path.read_bytes() for path in editing.workspace.folder.rglob("*") if path.is_file())
    with serving(editing) as server:
        assert server.get(f"/api/jobs/{done['id']}").json() == done | {"seen": True}
        [unseen] = server.get("/api/status").json()["ended"]
        assert unseen["id"] == failed["id"] and "several columns" in unseen["error"]


def test_a_job_that_a_stop_or_a_crash_cut_short_says_so(editing, gate, tmp_path):
    with serving(editing) as server:
        path = f"/api/jobs/{server.upload('reviews', REVIEWS).json()['id']}"
        until(lambda: server.get(path).json()["done"])
        with serving(editing) as other:  # which must not take it for dead
            assert other.get("/api/jobs").json() == []
        shutil.copytree(editing.workspace.folder, tmp_path / "as a crash would leave it")
    for engine in (editing, whyfeel.Engine(tmp_path / "as a crash would leave it")):
        with serving(engine) as server:
            job = server.get(path).json()
            assert (job["state"], job["done"]) == ("failed", 21) and "server stopped" in job["error"]


def test_an_upload_that_is_cut_off_is_reported(server):
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(b"POST /api/collections?name=a HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\ntext")
        time.sleep(0.3)
    [job] = until(lambda: server.get("/api/status").json()["ended"])
    assert "did not arrive whole" in job["error"]


def test_a_failed_upload_is_reported_on_another_page(page, gate, editing):
    editing.collections.save("reviews", ["Fine."])
    page.goto("/collections")
    page.get_by_label("File", exact=True).set_input_files(EXAMPLES / "reviews.csv")
    press(page, "Analyse and save")
    expect(page.get_by_role("main")).to_contain_text("21 of about 40 texts")
    page.get_by_role("link", name="History").click()
    expect(page.locator("#jobs")).to_contain_text("21 of about 40 texts")
    gate.set()
    expect(page.get_by_role("alert")).to_contain_text("There is already a collection called reviews")
    page.reload()
    press(page, "Dismiss: Analysing reviews.csv")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_update_goes_on_through_a_dropped_connection_a_reload_and_a_second_click(page, server, gate, editing):
    editing.collections.save("notes", ["The zorblet came."])
    editing.edits.set("zorblet", polarity=-0.8)
    page.goto("/collections?name=notes")
    press(page, "Analyse them again")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.locator("#jobs")).to_contain_text("Updating notes")
    press(page, "Analyse them again")
    expect(page.get_by_role("main").get_by_role("progressbar")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    gate.set()
    page.context.set_offline(False)
    expect(page.get_by_role("main")).to_contain_text("1 of 1 text changed")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(server.get("/api/jobs").json()) == 1
