"""Teaching by example, mending a proof, and what the pages say of absences and undos, in real Chromium."""

import re
import shlex

import pytest
from browsing import UNLABELLED, explain, press, save
from playwright.sync_api import expect

NOTATION = re.compile(
    r"\w/[nvar]\b|revision|\b(IsA|SaidAs|AppraisedAs|CuedBy|HasPolarity|BelongsTo)\b|<\w+>|\.yaml|whyfeel edit"
)


@pytest.fixture
def panel(page):
    return page.get_by_role("dialog")


@pytest.fixture
def preview(page):
    return page.get_by_role("region", name="Preview")


def open_word(page, word):
    press(page.get_by_role("toolbar"), re.compile(word))


def test_a_sentence_is_taught_widened_tried_and_saved_on_a_phone(page, panel, preview, editing):
    editing.collections.save("diary", ["The tea was nice.", "A locust was eating the cotton."])
    page.set_viewport_size({"width": 360, "height": 740})
    verdict = explain(page, "The locusts ate the barley.")
    press(page, "teach it by example")
    read = page.get_by_role("region", name="How it was read")
    expect(read).to_contain_text(re.compile("“locust eat barley”.*locusts subject.*ate action.*barley object"))
    read.get_by_label("barley").select_option("crop")
    expect(read).to_contain_text(re.compile(r"“locust eat \(any crop\)”.*Any crop means: .*cotton"))
    panel.get_by_label("Feeling", exact=True).select_option("fear")
    panel.get_by_label("Try it on").fill("Our wheat was eaten by locusts.\nThe lift is on the left.")
    tried = preview.get_by_role("list", name="Sentences tried").get_by_role("listitem")
    expect(tried).to_contain_text([re.compile("→.*fear"), "Nothing in it fits “locust eat (any crop)”"])
    expect(preview).to_contain_text(re.compile("1 of 2 saved texts would change.*A locust was eating"))
    assert page.evaluate(UNLABELLED) == [] and panel.evaluate("each => each.scrollWidth") <= 360
    assert editing.edits.history() == []
    shown, below = preview.bounding_box(), page.get_by_label("Reason").bounding_box()
    assert shown["y"] + shown["height"] <= below["y"], "the preview is hidden under Save"
    save(page)
    expect(verdict).to_contain_text("fear")
    expect(page.locator("#toast")).to_contain_text("Add the situation “the locusts ate any crop”")
    assert not NOTATION.search(page.locator("body").inner_text())


def test_a_kind_is_picked_and_a_dead_wording_is_refused(page, panel, editing):
    page.goto("/concepts")
    press(page, "Teach by example")
    panel.get_by_label("It is a kind of situation").check()
    panel.get_by_label("Kind of situation", exact=True).fill("being chea")
    page.get_by_role("option", name=re.compile("^being cheated")).click()
    panel.get_by_label("A sentence or two").fill("<cropp> wilts")
    expect(panel.get_by_role("alert")).to_contain_text(re.compile("could match nothing. Did you mean crop"))
    expect(panel.get_by_role("button", name="Save")).to_be_disabled()
    panel.get_by_label("A sentence or two").fill("The dairy docked our cheque. The buyer weighed short.")
    save(page)
    assert "anger" in editing.analyze("Our cheque was docked by the dairy.").labels


def test_a_missing_fact_is_stated_and_the_inference_reads_plainly(page, panel, preview, editing):
    verdict = explain(page, "Our milking took five hours.")
    open_word(page, "milking")
    press(panel, re.compile("^State it"))
    panel.get_by_label("A sentence or two").fill("Milking should take at most two hours.")
    expect(panel).to_contain_text(re.compile("milking .*should take at most 2 hour"))
    expect(preview).to_contain_text(re.compile("After saving.*negative"))
    save(page)
    expect(verdict).to_contain_text("negative")
    main = page.get_by_role("main")
    expect(main).to_contain_text(re.compile("edit 1.*five hours is more than 2 hour.*Read from this text.*So this is"))
    explain(page, "My tumour shrank.")
    expect(main).to_contain_text(
        re.compile("shrink. means that there is less.*So this is less of a bad thing.*By the rule.*of “tumour”")
    )
    assert not NOTATION.search(main.inner_text())
    press(main, re.compile("^Correct this: So this is"))
    press(panel, re.compile("^Teach: It means something else"))
    panel.get_by_label("Kind of situation", exact=True).fill("letdown")
    save(page)
    expect(verdict).to_contain_text("negative")


def test_a_wrong_sense_is_mended_and_messages_name_no_notation(page, panel, preview, editing):
    verdict = explain(page, "The yardage was gross.")
    expect(verdict).to_contain_text("disgust")
    open_word(page, "^gross")
    press(panel, re.compile("^Choose: Another sense"))
    panel.get_by_label("gross (total)").check()
    expect(panel.get_by_label("Which word shows it?")).to_have_value("yardage/n")
    save(page)
    expect(verdict).to_contain_text("no emotion")
    assert not NOTATION.search(page.locator("body").inner_text())
    page.goto("/history")
    expect(page.get_by_role("listitem")).to_contain_text("gross (total) is the sense meant beside yardage")


def test_a_recognised_situation_is_denied_and_a_sentence_is_called_plain(page, panel, editing):
    text = "Someone is turning the handle of my back door."
    recognised = next(each for each in editing.analyze(text).proof.evidence if each.recognition and each.contribution)
    explain(page, text)
    expect(page.get_by_role("toolbar").get_by_role("button", name="turning", exact=True)).to_be_visible()
    press(page, re.compile(f"^Correct this: It reads as.*{recognised.concept}"))
    press(panel, re.compile("^Say so: This is not"))
    save(page)
    assert recognised.concept not in [
        each.concept for each in editing.analyze(text).proof.evidence if each.contribution
    ]
    verdict = explain(page, "The ram is a terrible doer.")
    expect(verdict).to_contain_text("negative")
    open_word(page, "^terrible")
    press(panel, re.compile("^Say so: This is plain"))
    save(page)
    expect(verdict).to_contain_text(re.compile("neutral.*no emotion"))
    expect(page.get_by_role("main")).to_contain_text("An expert’s example decides: “The ram is a terrible doer.”")


def test_a_petal_says_why_its_emotion_is_absent_or_present(page, panel):
    explain(page, "I am scared to death.")
    press(page.get_by_role("group", name="wheel"), re.compile("^sadness"))
    expect(panel).to_contain_text(
        re.compile("Why there is no sadness.*death would give sadness.*part of “scared to death”")
    )
    page.keyboard.press("Escape")
    page.locator(".dyad", has_text="remorse").locator("text").click()
    expect(panel).to_contain_text(re.compile("Why there is no remorse.*is a blend.*sadness.*disgust"))
    explain(page, "I am ecstatic about the house. I am uneasy about the roof. I am terrified of the cellar.")
    press(page.get_by_role("group", name="wheel"), re.compile("^fear"))
    expect(panel.locator("q")).to_contain_text(["terrified", "uneasy"])
    expect(panel).not_to_contain_text("ecstatic")


def test_a_neutral_word_stays_in_the_proof_and_a_click_opens_the_part_of_speech_there(page, panel, preview, editing):
    editing.edits.set("awful", only=True, author="editor", reason="a place name")
    explain(page, "The room was awful.")
    expect(page.locator("details.evidence[open]")).to_contain_text(
        re.compile("no feeling.*edit 1 by editor: a place name")
    )
    verdict = explain(page, "The lorry is docking.")
    open_word(page, "docking")
    expect(panel).to_contain_text("Read as dock (verb)")
    press(panel, re.compile("^Change its feeling"))
    panel.get_by_role("slider", name="fear").fill("0.9")
    save(page)
    expect(verdict).to_contain_text("fear")
    press(page, re.compile("^Correct this: dock"))
    press(panel, "Change the noun instead")
    panel.get_by_role("slider", name="joy").fill("0.9")
    why = "reads the same as before. “docking” is read as the verb “dock” here, not as the noun “dock”"
    expect(preview).to_contain_text(why)
    save(page)
    expect(page.locator("#toast")).to_contain_text(why)


def test_only_what_moved_is_saved_and_an_undo_is_previewed(page, panel, preview, editing):
    before = editing.pipeline.knowledge.affect("poison/n")
    page.goto("/concepts?name=poison/n")
    for emotion, value in (("fear", "0.11"), ("anger", "0.77"), ("anger", "0.88")):
        press(page, "Change its feeling")
        panel.get_by_role("slider", name=emotion).fill(value)
        save(page)
        expect(page.get_by_role("main")).to_contain_text(value)
    assert [each.summary for each in editing.edits.history()][:2] == [
        "set poison/n: fear 0.11",
        "set poison/n: anger 0.77",
    ]
    page.goto("/history")
    press(page, "Undo entry 2")
    expect(preview).to_contain_text(re.compile("Entry 3 by .* sets the same thing, so that stays"))
    page.keyboard.press("Escape")
    press(page, "Undo entry 1")
    expect(preview).to_contain_text("would change")
    press(panel, "Undo")
    expect(page.get_by_text("undone by 4")).to_be_visible()
    after = editing.pipeline.knowledge.affect("poison/n")
    assert (after["fear"], after["anger"]) == pytest.approx((before["fear"], 0.88))


def test_an_inherited_appraisal_can_be_changed_and_a_class_lists_what_it_matches(page, panel, editing):
    page.goto("/concepts?name=lose a pet")
    press(page, re.compile("^Change: It is unwelcome"))
    expect(panel).to_contain_text("has this as a kind of misfortune")
    save(page)
    assert editing.pipeline.knowledge.appraisals("lose a pet") == {"good"}
    editing.edits.add("teasel", "SeenAs", "crop")
    page.goto("/concepts?name=crop/n")
    card = page.locator("section", has=page.get_by_role("heading", name="What “any crop” matches"))
    expect(card).to_contain_text(re.compile("cotton, .*teasel is not matched"))
    press(card, re.compile("^Count it in: teasel"))
    save(page)
    expect(card).not_to_contain_text("teasel is not matched")
    assert "<crop>" in editing.pipeline.lexicon.classes("teasel")


def test_search_finds_wordings_and_near_spellings(page):
    page.goto("/concepts")
    for typed, found in (
        ("hamster died", "^lose a pet.*said as"),
        ("passed away", "said as.*pass"),
        ("beagel", "^beagle"),
    ):
        page.get_by_label("Search concepts").fill(typed)
        expect(page.get_by_role("option", name=re.compile(found)).first).to_be_visible()


def test_the_api_page_lists_fields_and_its_examples_work(page, server):
    page.goto("/docs")
    expect(page.locator("details[open]").first).to_contain_text(re.compile("curl.*texts.*Required", re.DOTALL))
    edits = page.locator("details", has=page.get_by_text("POST /api/edits", exact=True))
    expect(edits).to_contain_text(re.compile("statements.*Teach.*widen.*Word → class", re.DOTALL))
    examples = [shlex.split(text.replace("\\\n", "")) for text in page.locator("pre.example").all_text_contents()]
    ours = [
        each
        for each in examples
        if re.search("/api/(analyze|explain|why-not|word|concept|edits|history)(?!/trial)", each[5])
    ]
    assert len(ours) > 10
    for _, _, method, _, _, url, *body in ours:
        options = {"data": body[1].encode(), "headers": {"Content-Type": "application/json"}} if body else {}
        assert server.request(method, url.removeprefix(server.url), **options).ok, url
