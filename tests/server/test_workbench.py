"""The pages, in real Chromium. Controls are found by their labels and roles, as a screen reader finds them."""

import re

import pytest
from browsing import UNLABELLED, explain, press, save
from calculator import checked_sums
from playwright.sync_api import expect
from serving import EXAMPLES, serving

from whyfeel.files import Record
from whyfeel.server.guard import Access

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_the_loop_from_a_wrong_emotion_to_the_new_result(page, editing):
    editing.collections.save("notes", ["The tea was nice.", "Their bass is disgusting."])
    verdict = explain(page, "The drop in this track is disgusting.")
    expect(verdict).to_contain_text("disgust")
    press(page.get_by_role("toolbar"), re.compile("^disgusting"))
    panel = page.get_by_role("dialog")
    expect(panel).to_contain_text(re.compile("The facts behind it.*disgusting.* carries"))
    press(panel, re.compile("Correct this: disgusting"))
    press(panel, "Good")
    panel.get_by_label("joy", exact=True).fill("0.9")
    expect(panel.get_by_role("region", name="Preview")).to_contain_text(
        re.compile("After saving.*joy.*1 of 2 saved texts would change.*Their bass.*negative → positive")
    )
    assert editing.edits.history() == [] == page.evaluate(UNLABELLED)
    page.get_by_label("Your name").fill("editor")
    save(page, "praise among producers")
    expect(verdict).to_contain_text(re.compile("positive.*joy"))
    expect(verdict).not_to_contain_text("disgust")
    expect(page.get_by_role("main")).to_contain_text("edit 1 by editor: praise among producers")
    press(page, "Undo")
    expect(verdict).to_contain_text("disgust")


def test_the_sums_on_the_page_give_the_figures_of_the_verdict(page, editing):
    text = "I am so proud of my son, but not happy about the awful fees!"
    explain(page, text)
    page.get_by_text("From the evidence to the figures").click()
    sums, result = checked_sums(page.get_by_role("main").inner_text()), editing.analyze(text)
    figures = {name: (result.emotions | result.dyads)[name] for name in result.labels}
    assert len(figures) > 1
    for name, figure in (figures | {"polarity": result.polarity.score}).items():
        assert sums[name] == float(f"{figure:.2f}")


def test_an_unknown_word_is_taught_from_the_keyboard_alone(page):
    page.goto("/")
    expect(page.get_by_label("Text to explain")).to_be_focused()
    page.keyboard.type("It was so zorby.\n")
    word = page.get_by_role("toolbar").get_by_role("button", name="zorby")

    def tab_to(control):
        expect(control).to_be_enabled()
        for _ in range(30):
            page.keyboard.press("Tab")
            if control.evaluate("each => each === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {control}")

    tab_to(page.get_by_role("toolbar").locator("[tabindex='0']"))
    for key in ("ArrowLeft",) * 6 + ("ArrowRight",) * 3:
        page.keyboard.press(key)
    expect(word).to_be_focused()
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("button", name="Give it a feeling"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("slider", name="anger"))
    page.keyboard.press("End")
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    tab_to(page.get_by_label("Reason"))
    page.keyboard.type("jargon\n")
    expect(page.get_by_role("group", name="Verdict")).to_contain_text(re.compile("negative.*anger"))


def test_explain_shows_each_part_and_any_step_can_be_corrected(page, editing):
    explain(page, "🎉 Our old beagle died. The room was not wonderful. A knife is used for cutting.")
    main, panel = page.get_by_role("main"), page.get_by_role("dialog")
    expect(page.get_by_role("group", name="wheel")).to_contain_text(re.compile("sadness.*remorse"))
    expect(main).to_contain_text(re.compile("What is being judged.*room.*What the text asserts.*knife is used to cut"))
    assert page.locator(".fact").count() == page.locator(".fact > button.correct").count() > 8
    press(page.get_by_role("toolbar"), re.compile(r"\bnot\b"))
    expect(panel.get_by_role("link", name="Negation")).to_be_visible()
    page.keyboard.press("Escape")
    press(main, "Correct this: knife is used to cut")
    press(panel, re.compile("^Add"))
    expect(panel.get_by_label("Other concept")).to_have_value("cut")
    page.keyboard.press("Escape")
    expect(main).to_contain_text("The wording “(any pet) die")
    press(page.get_by_role("group", name="wheel"), re.compile("^sadness"))
    press(panel, re.compile("Correct this: beagle died"))
    press(panel, re.compile("Correct this: beagle is a kind of"))
    panel.get_by_label("It is not true").check()
    save(page)
    assert editing.edits.history()[0].summary.startswith("remove beagle/n IsA")
    expect(main).not_to_contain_text("The wording “(any pet) die")


def test_concepts_are_searched_walked_and_changed(page, editing):
    page.goto("/concepts")
    page.get_by_label("Search concepts").fill("beag")
    page.get_by_role("option", name=re.compile("^beagle ")).click()
    page.get_by_role("group", name="linked to beagle").get_by_role("link", name=re.compile("^hound,")).click()
    expect(page.get_by_role("heading", name="hound", exact=True)).to_be_visible()
    press(page, "Add a fact")
    other = page.get_by_label("Other concept")
    other.fill("beagle")
    expect(page.get_by_role("alert")).to_contain_text("cycle")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    page.get_by_label("Relation").select_option("causes")
    other.fill("nuisan")
    page.get_by_role("option", name=re.compile(r"^nuisance \(")).click()
    save(page)
    assert editing.edits.history()[0].summary == "add hound/n Causes nuisance/n"
    press(page, "Add a wording")
    page.get_by_label("A sentence or two").fill("zorb dog")
    save(page)
    expect(page.get_by_role("main")).to_contain_text("“zorb dog”")
    press(page, "Remove")
    save(page)
    assert not editing.pipeline.knowledge.has("hound/n")


def test_a_file_is_uploaded_filtered_opened_and_downloaded(page, editing):
    page.goto("/collections")
    page.get_by_label("File", exact=True).set_input_files(EXAMPLES / "reviews.csv")
    press(page, "Analyse and save")
    expect(page.get_by_role("progressbar").first).to_be_visible()
    page.get_by_role("link", name="Open it").click()
    results = [item.result for item in editing.collections.get("reviews").items()]
    found = page.get_by_role("main").get_by_role("status")
    page.get_by_label("Ambiguity").select_option("clear only")
    page.get_by_label("Emotion").select_option("anger")
    expect(found).to_have_text(f"{sum('anger' in r.labels and not r.ambiguous for r in results)} texts")
    page.get_by_label("Ambiguity").select_option("Any")
    page.get_by_label("About").fill("delivery")
    expect(page.get_by_role("main")).to_contain_text('about "parcel"')
    for link, words in (("CSV", "three weeks late"), ("Download the report", "<h1")):
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        assert words in download.value.path().read_text("utf-8")
    page.get_by_role("link", name="See why: row 4", exact=True).click()
    expect(page.get_by_role("main")).to_contain_text(re.compile("Row 4 of reviews.*Why.*furious"))
    page.go_back()
    expect(page.get_by_label("About")).to_have_value("delivery")
    editing.edits.set("furious", polarity=1, only=True)
    press(page, "Analyse them again")
    expect(page.get_by_role("heading", name=re.compile(r"[1-9] of 40 texts changed"))).to_be_visible()


def test_the_review_queue_offers_unknown_words_and_proposals(page, editing):
    days = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    editing.collections.save("forum", [f"I hate the awful zorblet on {day}." for day in days] + ["A quimzle."] * 2)
    page.goto("/collections")
    press(page, "Teach it: quimzle")
    press(page, "Good")
    save(page)
    expect(page.get_by_role("button", name="Teach it: quimzle")).to_be_hidden()
    press(page, "Find proposals")
    press(page, "Review: zorblet")
    press(page, "Accept")
    expect(page.get_by_text("None is waiting.")).to_be_visible()
    assert editing.analyze("What a zorblet.").polarity.score < 0


def test_a_rule_is_read_and_one_is_written_tried_and_saved(page, editing):
    page.goto("/rules?rule=negation")
    negation = next(rule for rule in editing.pipeline.book.rules if rule.id == "negation")
    expect(page.locator("details[open]")).to_contain_text(negation.why)
    expect(page.get_by_role("link", name=negation.examples[0].text).first).to_be_visible()
    press(page, "Write a rule")
    page.get_by_label("When a text has").fill("per caller")
    page.get_by_label("Because").fill('It is "hearsay": not the writer’s view.')
    page.get_by_label("An example").fill("The room was awful.")
    page.get_by_label("A text where").fill("The room was awful.")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("✗ In 'The room was awful.', the rule does not apply")
    )
    expect(page.get_by_label("The rule file")).to_be_hidden()
    page.get_by_label("An example").fill("Per caller, the room was awful.")
    page.get_by_label("A text where").fill(" ")
    press(page, "Run the examples")
    expect(page.get_by_text("A counterexample is blank")).to_be_visible()
    page.get_by_label("A text where").fill("The room was awful.")
    press(page, "Run the examples")
    expect(page.get_by_text("All 2 examples pass")).to_be_visible()
    assert editing.rules.files() == {} and page.evaluate(UNLABELLED) == []
    press(page, "Save")
    expect(page.get_by_role("heading", name="Yours: our-rules.yaml")).to_be_visible()
    assert editing.analyze("Per caller, the food was terrible.").polarity.label == "neutral"
    page.goto("/history")
    expect(page.get_by_role("listitem")).to_contain_text("rule file our-rules.yaml")
    page.get_by_text("Show what changed").click()
    expect(page.locator("ins").first).to_contain_text("id: per-caller-rule")
    press(page, "Undo entry 1")
    press(page, "Undo")
    expect(page.get_by_text("undone by 2")).to_be_visible()
    assert editing.rules.files() == {}


def test_history_shows_the_command_lines_edits_and_undoes_them(page, editing, command):
    page.goto("/history")
    expect(page.get_by_text("Nothing has been changed yet")).to_be_visible()
    command("edit", "add", "zorblet", "IsA", "poison", "--author", "chemist", "--reason", "a solvent")
    expect(page.get_by_role("listitem")).to_contain_text(re.compile("zorblet is a kind of poison.*a solvent.*chemist"))
    press(page, "Undo entry 1")
    press(page, "Undo")
    expect(page.get_by_text("undone by 2")).to_be_visible()
    assert not editing.pipeline.knowledge.has("zorblet/n")


def test_an_edit_from_a_stale_page_is_a_conflict(page, editing):
    page.goto("/concepts?name=tea/n")
    press(page, "Change its feeling")
    press(page, "Bad")
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    editing.edits.set("tea/n", polarity=0.9, author="taster")
    page.get_by_label("Reason").fill("too late")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("conflicts with edit 1 by taster")
    assert editing.pipeline.knowledge.affect("tea/n")["polarity"] == 0.9
    press(page, "Show the new state")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("now carries.*positive 0.90"))
    expect(page.get_by_label("Bad to good")).to_have_value("-0.6")
    expect(page.get_by_label("Reason")).to_have_value("too late")
    save(page, "on reflection")
    assert editing.pipeline.knowledge.affect("tea/n")["polarity"] == -0.6


def test_adding_a_word_that_exists_starts_from_its_figures_and_keeps_a_colleagues(page, editing):
    editing.edits.set("agony/n", polarity=-0.9, emotions={"fear": 0.77}, author="nurse")
    page.goto("/concepts")
    press(page, "Add a word or phrase")
    words, fear = page.get_by_role("textbox", name="Word or phrase"), page.get_by_role("slider", name="fear")
    for typed, figure in (("agony", "0.77"), ("agony zorb", "0"), ("Agony", "0.77")):
        words.fill(typed)
        expect(fear).to_have_value(figure)
    page.get_by_role("slider", name="anger").fill("0.5")
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    editing.edits.set("agony/n", emotions={"disgust": 0.33}, author="doctor")
    page.get_by_label("Reason").fill("it angers too")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("conflicts with edit 2 by doctor")
    press(page, "Show the new state")
    expect(page.get_by_role("slider", name="disgust")).to_have_value("0.33")
    save(page)
    expected = {"polarity": -0.9, "fear": 0.77, "disgust": 0.33, "anger": 0.5}
    assert {name: editing.pipeline.knowledge.affect("agony/n")[name] for name in expected} == pytest.approx(expected)


def test_an_action_touches_only_the_concept_that_it_shows(page, editing):
    editing.edits.add("zorb/n", "IsA", "poison")
    editing.edits.add("zorb", situation=True)
    page.goto("/concepts?name=zorb")
    expect(page.get_by_role("main")).to_contain_text("situation · also as noun")
    press(page, "Change its feeling")
    press(page, "Good")
    save(page)
    expect(page.get_by_role("main")).to_contain_text("edit 3")
    press(page, "Remove")
    save(page)
    assert [[change.concept for change in editing.edits.changes(entry)] for entry in (3, 4)] == [["zorb"], ["zorb"]]
    assert editing.pipeline.knowledge.senses("zorb") == ["zorb/n"]


def test_a_long_paste_is_kept_whole_and_refused_in_words(page):
    page.goto("/")
    page.get_by_label("Text to explain").focus()
    page.keyboard.insert_text(text := "It was fine. " * 1600)
    press(page, "Explain")
    expect(page.get_by_role("alert")).to_contain_text("20,800 characters, and the limit is 20,000")
    expect(page.get_by_label("Text to explain")).to_have_value(text)
    page.goto("/concepts?name=tea/n")
    press(page, "Change its feeling")
    page.get_by_label("Reason").focus()
    page.keyboard.insert_text("x" * 2001)
    assert "2,001 characters" in page.get_by_label("Reason").evaluate("each => each.validationMessage")


def test_a_filled_form_outlasts_esc_and_a_conflict(page, editing):
    page.goto("/concepts?name=tea/n")
    press(page, "Add a wording")
    page.get_by_label("A sentence or two").fill("zorb brew")
    for _ in range(3):
        page.keyboard.press("Escape")
    press(page, "Keep editing")
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    editing.edits.add("tea/n", "SaidAs", "zorb brew", author="taster")
    editing.edits.undo()
    page.get_by_label("Reason").fill("our word")
    press(page, "Save")
    press(page, "Show the new state")
    expect(page.get_by_label("A sentence or two")).to_have_value("zorb brew")
    save(page)
    assert "zorb brew" in editing.edits.history()[2].summary
    press(page, "Add a wording")
    page.get_by_label("A sentence or two").fill("a slip")
    press(page, "Close")
    press(page, "Discard them")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_rule_file_outlasts_a_conflict(page, editing):
    editing.rules.save("ours", "[]")
    page.goto("/rules")
    press(page, re.compile("^Edit"))
    page.get_by_label("The rule file").fill("[] # mine")
    editing.rules.save("ours", "[] # theirs", was=None)
    press(page, "Save")
    press(page, "Show the new state")
    expect(page.get_by_role("dialog")).to_contain_text("# theirs")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert editing.rules.files() == {"ours.yaml": "[] # mine"}


def test_a_report_shows_the_columns_that_are_ticked(page, editing):
    rows = [Record("I love it.", {"Patient": f"Quokka {at % 2}", "ward": f"Wombat {at % 2}"}) for at in range(6)]
    editing.collections.save("wards", rows)
    page.goto("/collections?name=wards")

    def shown():
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the report").click()
        return set(re.findall("Quokka|Wombat", download.value.path().read_text("utf-8")))

    assert shown() == set()
    page.get_by_text("Choose columns for the report").click()
    page.get_by_role("checkbox", name="ward").check()
    assert shown() == {"Wombat"}


def test_issues_are_ranked_opened_and_their_quotations_swapped(page, editing):
    texts = ["They lost my luggage.", "You lost my bag.", "My flight was delayed.", "The plane is at the gate."]
    rows = [Record(text, {"date": f"0{at}/05/2025"}, line=at + 1) for at, text in enumerate(texts, 1)]
    editing.collections.save("flights", rows)
    page.goto("/collections?name=flights")
    row = page.get_by_role("row").filter(has_text="luggage is lost")
    quoted = row.get_by_role("link").inner_text()
    press(row, "Swap the quotation for luggage is lost")
    expect(row.get_by_role("link")).not_to_have_text(quoted)
    press(page, "Day first")
    expect(row).to_contain_text("100% → 0%")
    press(row, "luggage is lost")
    expect(page.get_by_role("main").get_by_role("status")).to_have_text("2 texts")
    expect(page.get_by_role("main")).to_contain_text("Row 2 (line 3 of the file)")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    report = download.value.path().read_text("utf-8")
    assert "2 of 4 texts" in report and "1 May 2025" in report and f"{quoted.split()[0]} <mark>" not in report


def test_a_cluster_is_dismissed_restored_and_named(page, editing):
    editing.collections.save("notes", [f"I am {word} about it, the zorbing." for word in ("furious", "angry", "livid")])
    page.goto("/collections?name=notes")
    page.get_by_text("Not placed: 3 of 3 negative texts").click()
    press(page, re.compile("Dismiss cluster"))
    press(page, re.compile("Restore cluster"))
    page.get_by_label("Name for cluster").fill("Zorbing")
    press(page, "Name or merge")
    press(page, "Analyse them again")
    expect(page.get_by_role("row").filter(has_text="complaint")).to_contain_text(re.compile("Zorbing.*3100%"))


def test_queries_are_highlighted_run_downloaded_and_linked(page, editing):
    editing.edits.set("tea/n", polarity=0.9)
    editing.collections.save("notes", ["I am furious."])
    editing.sparql("ASK {}")
    page.goto("/sparql")
    expect(page.locator(".editor .keyword").first).to_have_text("SELECT")
    answer = page.locator(".answer")
    for example in page.locator("button.example").all():
        with page.expect_response("**/sparql"):
            example.click()
        expect(answer).not_to_have_attribute("aria-busy", "true")
        expect(answer).to_contain_text(re.compile(r"^([1-9]\d* rows?|A graph.*subClassOf)", re.DOTALL))
    page.get_by_label("Query").fill("SELECT ?o { c:beagle wf:IsA }")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("line 1, column")
    page.get_by_label("Query").fill("SELECT ?o { c:beagle wf:isA ?o }")
    press(page, "Run")
    expect(answer).to_contain_text("The ontology has no wf:isA. Did you mean wf:IsA?")
    page.get_by_label("Query").fill("SELECT ?o { c:beagle wf:IsA ?o }")
    page.keyboard.press("Control+Enter")
    with page.expect_download() as download:
        press(page, "CSV")
    assert "concept/hound" in download.value.path().read_text()
    page.get_by_role("link", name="c:hound").click()
    expect(page.get_by_role("heading", name="hound", exact=True)).to_be_visible()


def test_on_a_phone_every_page_fits_is_labelled_and_keeps_markup_as_text(page, editing):
    name = "<b>bold</b>"
    editing.edits.add(name, "IsA", "poison", author=MARKUP, reason=MARKUP + "x" * 200)
    editing.collections.save(
        "notes", [f"The room was awful and the food was very bad, and so was the view. {MARKUP} " + "x" * 200]
    )
    page.set_viewport_size({"width": 360, "height": 740})
    places = {
        "/?collection=notes&row=1": "<img src=x",
        f"/concepts?name={name}": MARKUP,
        "/collections": "Review queue",
        "/collections?name=notes": MARKUP,
        "/rules": "Negation",
        "/history": MARKUP,
        "/sparql": "Examples",
        "/docs": "/api/analyze",
    }
    for place, words in places.items():
        page.goto(place)
        expect(page.get_by_role("main")).to_contain_text(words)
        assert page.locator("main img, main b:text('bold')").count() == 0, place
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, place
        assert page.evaluate(UNLABELLED) == [], place


def test_the_printed_link_signs_in_and_leaves_the_address_bar(browser, editing):
    with serving(editing, Access(token="a-token-for-this-test")) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/?token=a-token-for-this-test")
        expect(page.get_by_label("Text to explain")).to_be_visible()
        assert "token" not in page.url
