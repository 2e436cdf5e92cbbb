"""Choosing a file's columns, building a code from rows, and clearing the review queue."""

import io
import re

import openpyxl
from browsing import UNLABELLED, explain, press
from playwright.sync_api import expect
from serving import EXAMPLES

from whyfeel.workspace.changes import AddPhrasing, SetFigure

SURVEY = """Our survey
id,Best thing,Worst thing
1,The soup was lovely,The <b>lid</b> was awful
2,I like it a lot,It is so slow
"""


def test_the_first_rows_are_shown_and_several_columns_ticked(page, editing):
    page.goto("/collections")
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "s.csv", "mimeType": "text/csv", "buffer": SURVEY.encode()}
    )
    expect(page.get_by_role("row").nth(1)).to_have_text("31The soup was lovelyThe <b>lid</b> was awful")
    expect(page.get_by_role("main")).to_contain_text("The header of s.csv is on line 2")
    press(page, "Analyse and save")
    expect(page.get_by_role("alert")).to_contain_text("Tick the column")
    page.get_by_label("Best thing").check()
    page.get_by_label("Worst thing").check()
    press(page, "Analyse and save")
    page.get_by_role("link", name="Open it").click()
    expect(page.get_by_role("main")).to_contain_text("Row 2 (line 4 of the file)")
    assert editing.collections.get("s").item(2).record.text == "I like it a lot\n\nIt is so slow"


def test_first_rows_come_from_any_sheet_and_nothing_is_kept(server, editing):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for sheet, column in ((book.active, "review"), (book.create_sheet("Other"), "comment")):
        for row in (["id", column], [1, "The kettle is very good"]):
            sheet.append(row)
    book.save(stream)
    answer = server.post("/api/first-rows", params={"filename": "a.xlsx", "sheet": "Other"}, data=stream.getvalue())
    assert [(each["name"], each["chosen"]) for each in answer.json()["columns"]] == [("id", False), ("comment", True)]
    refused = server.post("/api/first-rows", params={"filename": "a.xlsx"}, data=stream.getvalue()[:300])
    assert refused.status_code == 422 and ".uploads" not in refused.text
    assert list(editing.workspace.uploads.iterdir()) == []


def test_a_code_is_built_from_ticked_rows_and_its_count_moves(page, server, editing):
    server.outcome(server.upload("reviews", (EXAMPLES / "reviews.csv").read_bytes()))
    rows = [
        each.row for each in editing.collections.get("reviews").items() if re.search("parcel|deliver", each.record.text)
    ]
    page.goto("/collections?name=reviews")
    for row in rows[:2]:
        if row > 25:  # a tick lasts through a turn of the page
            press(page, "Next ›")
        page.get_by_label(f"Tick row {row}", exact=True).check()
    page.get_by_label("Code", exact=True).fill("Shipping")
    press(page, "Give them this code")
    expect(page.get_by_role("heading", name="Is this “Shipping”?")).to_be_visible()
    assert page.evaluate(UNLABELLED) == []
    before = server.get("/api/collections/reviews/codes", params={"code": "shipping"}).json()
    row = next(each["row"] for each in before["doubts"] if not each["given"])
    press(page, f"Accept row {row}")
    expect(page.get_by_role("row").last).to_contain_text(re.compile(r"\+\d"))
    other = server.get("/api/collections/reviews/codes", params={"code": "shipping"}).json()["doubts"][0]["row"]
    press(page, f"Reject row {other}")
    expect(page.get_by_role("button", name=f"Reject row {other}", exact=True)).to_have_count(0)
    counted = server.get("/api/collections/reviews/codes").json()["counts"]["Shipping"]
    press(page, "Analyse the texts again")
    page.get_by_role("link", name="See the texts of").wait_for()
    coded = {each.row for each in editing.collections.get("reviews").items() if each.result.codes}
    assert len(coded) == counted and {*rows[:2], row} <= coded and other not in coded


def test_a_codebook_is_imported_edited_and_shown_in_a_proof(page):
    page.goto("/codes")
    page.get_by_label("Codebook file").set_input_files(EXAMPLES / "codebook.csv")
    press(page, "Import")
    press(page, "Wi-Fi")
    page.get_by_label("Another phrase").fill("hotspot")
    press(page, "Add the phrase")
    expect(page.get_by_role("main")).to_contain_text("“hotspot”")
    explain(page, "The hotspot was useless.")
    expect(page.get_by_role("main")).to_contain_text("Has the phrase “hotspot”")


def test_the_queue_lists_only_what_teaching_reaches_and_words_can_be_dismissed(page, server, editing):
    editing.edits.commit(
        [SetFigure("nothing much", {}, True), AddPhrasing("nothing much", "per snarfle")], kind="import"
    )
    said = ("Her hair is on fleek", "It is billed per snarfle", "The zorblet came")
    editing.collections.save("posts", [f"{text} {day}." for text in said for day in ("today", "again")])
    words = "/api/collections/posts/unknown-words"
    assert [each["word"] for each in server.get(words).json()] == ["zorblet"]
    page.goto("/collections")
    press(page, "Dismiss: zorblet")
    expect(page.get_by_role("button", name="Teach it: zorblet")).to_have_count(0)
    assert server.get(words).json() == []
    press(page, "Undo")
    expect(page.get_by_role("button", name="Teach it: zorblet")).to_be_visible()
