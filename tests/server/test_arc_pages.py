"""In real Chromium, a peak opens its passages and their proofs."""

import re
from pathlib import Path

from playwright.sync_api import expect

STORY = Path(__file__).parents[2] / "examples" / "ferry.txt"


def test_on_the_page(browser, command, tmp_path):
    command("arc", STORY, "-o", tmp_path / "arc.html")
    with browser.new_context() as context:
        (tab := context.new_page()).goto((tmp_path / "arc.html").as_uri())
        expect(tab.get_by_role("complementary")).to_have_count(0)
        tab.get_by_role("link", name=re.compile("^fear, .*Chapter 2")).first.click()
        (panel := tab.get_by_role("complementary")).get_by_text("I am terrified").first.click()
        expect(panel.locator("[open] .proof")).to_contain_text("fear")
        panel.get_by_role("link", name="Close").click()
        expect(panel).to_have_count(0)


def test_in_the_workbench(page):
    page.goto("/collections")
    page.get_by_label("File", exact=True).set_input_files(STORY)
    page.get_by_role("button", name="Analyse and save").click()
    expect(page.get_by_role("alert")).to_contain_text("choose the rows of the document")
    page.get_by_label("Rows of a document").select_option("sentence")
    page.get_by_role("button", name="Analyse and save").click()
    page.get_by_role("link", name="Open it").click()
    page.get_by_role("link", name="Arcs").click()
    page.get_by_label("Smoothing window").fill("90")
    page.get_by_role("button", name="Draw").click()
    expect(page.get_by_text("a window of 90 words")).to_be_visible()
    page.get_by_role("button", name=re.compile("^fear: .*Chapter 2")).first.click()
    page.locator(".peak li", has_text="I am terrified").get_by_role("link", name="See why").click()
    expect(page.get_by_role("main")).to_contain_text("terrified")
    assert "collection=ferry" in page.url


def test_a_sentence_of_a_longer_row_keeps_its_context_in_the_proof(page, server):
    talk = "ANN: Were you frightened?\nBOB: Very. It was Monday.\nANN: And then?\nBOB: We took the bus.\n"
    server.outcome(server.upload("talk", talk, "talk.txt"))
    page.goto("/collections?name=talk&view=arcs")
    page.get_by_role("button", name=re.compile("^fear: ")).first.click()
    page.locator(".peak li", has_text="Very.").get_by_role("link", name="See why").click()
    expect(page.get_by_role("group", name="Verdict")).to_contain_text("fear")
    expect(page.get_by_role("main")).to_contain_text("frightened")
    assert server.get("/api/collections/talk/arcs/2/99").status_code == 404


def test_documents_open_with_their_arcs_and_reviews_with_their_issues(page, server, editing):
    server.outcome(server.upload("talk", "ANN: Were you angry?\nBOB: Very.\nANN: Then?\nBOB: We left.\n", "talk.txt"))
    editing.collections.save("shop", ["The soup was cold.", "The staff were rude."])
    page.goto("/collections?name=talk")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Who feels what, and when", "Situations and codes"])
    page.goto("/collections?name=shop")
    expect(page.get_by_role("heading", level=2)).to_have_text(["What people complain of and praise"])


def test_a_row_keeps_its_question_through_an_edit(page, server, editing):
    server.outcome(server.upload("talk", "ANN: Were you sad?\nBOB: Very.\nANN: Then?\nBOB: We left.\n", "talk.txt"))
    edit = {"statements": [{"action": "add", "subject": "sad/a", "relation": "Evokes", "object": "anger"}]}
    asked = {"text": "Very.", "question": "Were you sad?"}
    preview = server.post("/api/edits/preview", json=edit | asked).json()
    assert "anger" in preview["after"]["labels"] and [each["row"] for each in preview["saved"]["texts"]] == [2]
    assert server.post("/api/why-not", json=asked | {"emotion": "sadness"}).json()["verdict"] == "present"
    page.goto("/?collection=talk&row=2")
    expect(verdict := page.get_by_role("group", name="Verdict")).to_contain_text("sadness")
    server.post("/api/edits", json=edit)
    expect(verdict).to_contain_text("anger")
    expect(page.get_by_role("main")).to_contain_text("In answer to “Were you sad?”")
    page.get_by_label("Text to explain").fill("Yes.")
    page.get_by_role("button", name="Explain", exact=True).click()
    expect(page.get_by_role("main")).not_to_contain_text("In answer to")
