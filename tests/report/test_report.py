import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, ttest_1samp

from whyfeel import Engine, WhyfeelError
from whyfeel.files import Record, open_records
from whyfeel.report.build import build_report
from whyfeel.report.privacy import Privacy
from whyfeel.saved import Query
from whyfeel.saved.statistics import mean_polarity, share
from whyfeel.workspace.changes import SetFigure

MARKUP = "<img src=x onerror=f(1)></style><script>f(2)</script>"
KETTLE = [
    "The parcel never arrived and I am furious. Write to jane.roe@example.com",
    "@quokkafan told me that the courier was terrible, and @quokkafan is angry.",
    f"{MARKUP}. The delivery was disgusting.",
    "u/wombatlover is terrified of the blorfing courier.",
]
LAMP = ["I love the wonderful battery.", "The battery is excellent, blorfing great.", "The courier was wonderful."]
SECRETS = ("jane", "roe@", "example.com", "quokka", "wombat", "numbat")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sections, self._section = set(), {"": ""}, ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "section":
            self._section = dict(attributes)["id"]

    def handle_data(self, data):
        self.sections[self._section] = " ".join([self.sections.get(self._section, ""), *data.split()])


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    library = Engine(tmp_path_factory.mktemp("report")).collections
    texts = [(text, "kettle", "01") for text in KETTLE * 10] + [(text, MARKUP, "06") for text in LAMP * 10]
    records = [
        Record(text, {"id": at, "product": product, "desk": f"numbat{at % 2}", "to": f"@numbat{at % 3}"} | when)
        for at, (text, product, month) in enumerate(texts)
        for when in [{"date": f"2025-{month}-15"}]
    ]
    library.save("shop", [*records, Record("")])
    return library


@pytest.fixture(scope="module")
def html(library):
    return build_report(library, "shop", Query(copies="keep"), by=["product", "to"]).html


def test_each_section_finds_what_was_planted(html):
    sections = Page(html).sections
    assert "Most criticised: delivery" in sections["feeling"]
    assert "kettle the lowest" in sections["feeling"]
    assert "negative 57% 40" in sections["feeling"]
    assert "battery 20" in sections["aspects"]
    assert "furious 10" in sections["drivers"]
    assert re.search(
        "Complaint .* poor courier 20 29% .* Praise .* good battery Rose on 2025-06-15", sections["issues"]
    )
    assert re.search("apart, by product .* good battery", sections["issues"])
    assert re.search("delivery .* against, 10 in favour .* The courier was wonderful", sections["opinions"])
    assert re.search(r"15 Jan 2025 40 −0\.\d\d .* 15 Jun 2025 30 \+0\.\d\d", sections["time"])
    assert re.search(r"By product .* kettle 40 −0\.\d\d −0\.\d\d to −0\.\d\d", sections["comparison"])
    assert "By id" not in sections["comparison"]
    assert "blorfing 20" in sections["unknown"]
    assert "Left out: 1 empty." in sections["method"]


def test_a_hint_is_no_driver(tmp_path):
    engine = Engine(tmp_path)
    engine.edits.commit([SetFigure("table/n", {"anger": 0.35}), SetFigure("shelf/n", {"anger": 0.6})])
    texts = ["The table!"] * 3 + ["The shelf!"] * 2
    assert all("anger" in item.result.labels for item in engine.collections.save("hints", texts).items())
    drivers = Page(build_report(engine.collections, "hints").html).sections["drivers"]
    assert "shelf 2" in drivers and "table" not in drivers


def test_users_text_stays_text(library):
    page = Page(build_report(library, "shop", title=MARKUP, by=["product", "text"]).html)
    assert not page.tags & {"img", "script", "link", "iframe"}
    assert all("<img src=x" in page.sections[name] for name in ("", "drivers", "comparison"))


def test_identities_are_masked_unless_asked_for(library, html):
    assert [secret for secret in SECRETS if secret in html] == []
    assert all(mask in html for mask in ("@•••", "•••@•••", "to #1"))
    assert "numbat1" in build_report(library, "shop", by=["Desk"]).html
    shown = build_report(library, "shop", by=["to"], show_identities=True).html
    assert [secret for secret in SECRETS if secret not in shown] == []


def test_no_columns_values_are_shown_until_it_is_chosen(library):
    with open_records(Path(__file__).with_name("people.csv")) as records:
        people = library.save("people", records)
    html, (offer,) = build_report(library, "people")
    assert [
        value for brief in people.briefs() for name in people.other_columns if (value := brief.columns[name]) in html
    ] == []
    assert "--by COLUMN" in offer and "'Your name'" in offer
    assert "Alice Quigley" in build_report(library, "people", by=["your name"]).html


def test_dates_that_may_be_a_persons_are_not_shown_until_they_are_chosen(library):
    born = [Record("I love it.", {"Date of birth": f"198{at}-03-14"}) for at in range(4)]
    library.save("born", born)
    html, (offer,) = build_report(library, "born")
    assert not re.search(r"198\d-03|Mar 198", html) and "--date-column 'Date of birth'" in offer
    assert "14 Mar 1980" in build_report(library, "born", date_column="Date of birth").html


PERSONAL = (
    "+44 7700 900123; (202) 555-0147; 202.555.0147; 555-0147; 06.39.98.56.78; 07700900123; +1-202-555-0147; "
    "4111 1111 1111 1111; 000-12-3456; GB33 BUKB 2020 1555 5555 55; DE75512108001245126199; AC12345678; 192.0.2.1; "
    "2001:db8::8a2e:370:7334; facebook.com/some.body; https://uk.linkedin.com/in/some-body-1a2b; t.me/somebody; "
    "https://social.example/@somebody; www.instagram.com/somebody/; https://forum.example/member.php?id=7"
)
HARMLESS = (
    "2025-01-31; 31/01/2025; 2019-2023; $1299999; 1,299,999; 1 000 000; 10/10; 12.99; 10:30-11:45; version 3.8.0; "
    "joy 0.58 0.32 0.11; and/or; amazon.com; 2025-01-31 10:30; kb/words/nouns-common.yaml; room 1204; 100000000"
)


@pytest.mark.parametrize("detail", PERSONAL.split("; "))
def test_a_personal_detail_is_masked_whole(detail):
    assert Privacy(True).masked(f"Try {detail}, please.") in ("Try [number], please.", "Try [link], please.")


@pytest.mark.parametrize("text", HARMLESS.split("; "))
def test_dates_amounts_and_figures_stay(text):
    assert Privacy(True).masked(f"It was {text}, sadly.") == f"It was {text}, sadly."


def test_numbers_and_links_are_masked_in_quotations_and_proofs(library):
    text = "I am furious, so ring +44 7700 900123 about awful account 55512345678 or see facebook.com/some.quokka"
    library.save("calls", [text] * 3)
    html = build_report(library, "calls").html
    assert "ring [number] about" in html and not re.search("7700|900123|55512345678|quokka", html)


def test_the_same_collection_gives_the_same_page(library, html):
    assert build_report(library, "shop", Query(copies="keep"), by=["product", "to"]).html == html


@pytest.mark.parametrize("texts", [["", "The box is on the table."], ["I love it."], ["I hate the screen."] * 3])
def test_a_small_collection_has_a_report(library, texts):
    library.save("small", [Record(text, {"date": "2025-01-01"}) for text in texts], replace=True)
    sections = Page(build_report(library, "small", by=["date"]).html).sections
    assert f"Shares are of the {sum(map(bool, texts))} text" in sections["method"]
    assert not re.search(r"\b(nan|None|inf)\b", " ".join(sections.values()).replace("None of the", ""))


@pytest.mark.parametrize(
    ("dates", "said"),
    [
        ([f"2025-01-01T{hour:02}:10Z" for hour in range(5)], "By hour"),
        (["1900-01-01", *(f"2025-01-0{day}" for day in range(1, 8))], "Left out: 1 text"),
    ],
)
def test_the_timeline_suits_its_dates(library, dates, said):
    library.save("dated", [Record("I love it.", {"posted": each}) for each in dates], replace=True)
    assert said in Page(build_report(library, "dated").html).sections["time"]


def test_ambiguous_dates_are_not_drawn_until_the_order_is_given(library):
    library.save("dated", [Record("I love it.", {"date": each}) for each in ("03/04/2025", "04/04/2025")], replace=True)
    html, (note,) = build_report(library, "dated")
    assert "--date-order" in note
    assert "day first or the month first?" in Page(html).sections["time"]
    assert "3 Apr 2025 to 4 Apr 2025" in build_report(library, "dated", date_order="dmy").html


def test_the_report_takes_filters_and_says_which(library):
    sections = Page(build_report(library, "shop", Query(where=["product=kettle"], labels=["anger"])).html).sections
    assert (
        re.search(r"\d0 of 71 texts \( anger, product=kettle \)", sections[""]) and "battery" not in sections["issues"]
    )
    assert "No text passes" in build_report(library, "shop", Query(containing="zebra")).html


@pytest.mark.parametrize(("praise", "blame", "claimed"), [(30, 5, True), (30, 40, False), (12, 0, False)])
def test_a_claim_needs_a_majority_and_enough_texts(library, praise, blame, claimed):
    library.save("claims", ["The service was great."] * praise + ["The service was awful."] * blame, replace=True)
    assert ("Most praised: service" in Page(build_report(library, "claims").html).sections["feeling"]) == claimed


def test_a_topic_of_the_users_gets_a_row_though_nobody_names_it(editing, tmp_path):
    (terms := tmp_path / "terms.csv").write_text("term,parent\nadjuster,claims handling\npayout,claims handling\n")
    editing.import_file(terms)
    editing.collections.save("claims", ["The adjuster was rude.", "The payout was awful."] * 20)
    assert "claims handling 40" in Page(build_report(editing.collections, "claims").html).sections["aspects"]


def test_results_that_are_fed_back_are_not_compared_by_themselves(library):
    rows = [("I love it.", "positive"), ("I hate it.", "negative")] * 30
    library.save("again", [Record(text, {"polarity_label": side, "shop": side[0]}) for text, side in rows])
    assert build_report(library, "again").notes[0].endswith("These suit: shop.")
    html, (note,) = build_report(library, "again", by=["polarity_label"])
    assert "own results" in note and "the lowest" not in html


def test_copies_are_shown_and_counted_once(library):
    library.save("copied", ["They lost my luggage.", *["RT @quokka: They lost my luggage."] * 5])
    sections = Page(build_report(library, "copied").html).sections
    assert "luggage is lost 1 " in sections["issues"] and re.search("5 copies of They lost", sections["copies"])


def test_an_unknown_column_is_refused(library):
    with pytest.raises(WhyfeelError, match="Found: text, id, product"):
        build_report(library, "shop", by=["colour"])


@given(count=st.integers(0, 500), rest=st.integers(1, 500))
def test_a_shares_interval_is_wilsons(count, rest):
    expected = binomtest(count, count + rest).proportion_ci(method="wilson")
    assert share(count, count + rest)[1:] == pytest.approx(tuple(expected), abs=1e-9)


def test_a_means_interval_is_students():
    scores = [0.1, 0.4, -0.2, 0.3, 0.0, 0.25]
    assert mean_polarity(scores)[1:] == pytest.approx(tuple(ttest_1samp(scores, 0).confidence_interval()))
    assert mean_polarity([0.5]) == (0.5, -1, 1)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_in_a_browser_it_fetches_nothing_and_a_quotation_opens_its_proof(library, run, tmp_path):
    from playwright.sync_api import sync_playwright

    run("--workspace", library.get("shop").workspace.folder, "report", "shop", "--output", "shop.html")
    address, events = (tmp_path / "shop.html").as_uri(), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 800}, offline=True)
        page.on("request", lambda request: events.append(request.url))
        page.on("console", lambda message: events.append(message.text))
        page.goto(address)
        quotation = page.locator("#drivers .quote", has=page.locator("mark", has_text="furious")).first
        assert not quotation.locator(".proof").is_visible()
        quotation.locator("q").click()
        assert "furious evokes anger" in quotation.locator(".proof").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert events == [address]
