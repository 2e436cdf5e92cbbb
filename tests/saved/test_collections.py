import csv
import io
import json
import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import Engine, WhyfeelError
from whyfeel.files import Record
from whyfeel.saved import Query
from whyfeel.saved.briefs import Brief
from whyfeel.saved.conditions import Condition
from whyfeel.saved.dates import read_dates
from whyfeel.workspace.changes import AddEdge, SetFigure

REVIEWS = [
    ("The parcel never arrived and I am furious.", "kettle", "1", "2025-01-05"),
    ("I am so angry with the rude courier.", "lamp", "2", "2025-01-31 23:30"),
    ("The courier was wonderful, but I hate this awful kettle and I am furious.", "Kettle", "2", "2025-02-01"),
    ("I love the lamp.", "lamp", "5", "2025-03-10"),
    ("The zorblet is on the table.", "rug", "10", "soon"),
    ("", "rug", "", ""),
    ("I envy my sister and her zorblet.", "rug", "3", "2025-04-01"),
    ("I love it and I hate it.", "rug", "3", "2025-04-02"),
]
FRIGHTENING = [SetFigure("table/n", {"polarity": -0.9, "fear": 0.9})]


def records():
    columns = ("Product", "stars", "date")
    return [Record(text, dict(zip(columns, rest, strict=True))) for text, *rest in REVIEWS]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    library = Engine(tmp_path_factory.mktemp("saved")).collections
    library.save("reviews", records())
    return library


@pytest.fixture
def own(tmp_path):
    engine = Engine(tmp_path / "workspace")
    engine.collections.save("reviews", records())
    return engine


def test_a_collection_gives_back_records_results_and_proofs(library, engine):
    collection = library.get("REVIEWS")
    fresh = list(engine.analyze_many([review[0] for review in REVIEWS], proofs=True))
    assert [item.record for item in collection.items()] == records()
    assert [item.result for item in collection.items()] == fresh
    assert collection.knowledge == fresh[0].knowledge
    assert collection.unknown_words() == [("zorblet", [5, 7])]


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (Query(), {1, 2, 3, 4, 5, 6, 7, 8}),
        (Query(about="delivery"), {1, 2, 3}),
        (Query(about="Parcels"), {1}),
        (Query(about="zorblet"), {5, 7}),
        (Query(about="furniture", containing="ZORBLET"), {5}),
        (Query(labels=["anger"], where=["stars<3"]), {1, 2, 3}),
        (Query(labels=["Anger"], about="delivery"), {1, 2}),
        (Query(polarity="positive", about="delivery"), {3}),
        (Query(polarity="negative", where=["product=kettle"]), {1, 3}),
        (Query(labels=["envy"]), {7}),
        (Query(ambiguous=True, containing="love"), {8}),
        (Query(ambiguous=False, containing="love"), {4}),
        (Query(status="empty"), {6}),
        (Query(polarity="neutral", containing="", where=["stars="]), set()),
        (Query(where=["product=lamp", "product=kettle", "stars>=2"]), {2, 3, 4}),
        (Query(where=["stars>5"]), {5}),
        (Query(where=["product != rug", "product~ettl"]), {1, 3}),
        (Query(until=date(2025, 1, 31)), {1, 2}),
        (Query(since=date(2025, 2, 1), until=date(2025, 3, 31)), {3, 4}),
    ],
)
def test_filters(library, query, rows):
    assert set(library.find("reviews", query).rows) == rows


def test_a_match_says_why_it_is_about_the_concept(library):
    (match,) = library.find("reviews", Query(about="delivery", containing="rude")).matches()
    (link,) = match.links
    assert match.item.result.text[link.start : link.end] == "courier"
    assert (link.path[0].subject, link.path[-1].object) == ("courier/n", "delivery/n")


def test_matches_come_strongest_first_and_in_pages(library):
    found = library.find("reviews", Query(labels=["anger"]))
    degrees = [match.item.result.emotions["anger"] for match in found.matches()]
    assert degrees == sorted(degrees, reverse=True)
    assert [match.item.row for match in found.matches(1, 2)] == found.rows[1:3]
    assert list(found.matches(100)) == []


def test_what_a_search_could_not_use_is_said(library):
    assert "does not know" in library.find("reviews", Query(about="zorblet")).notes[0]
    assert "Left out 2" in library.find("reviews", Query(since=date(2025, 1, 1))).notes[0]


@pytest.mark.parametrize(
    ("name", "query", "message"),
    [
        ("review", Query(), "has: reviews"),
        ("reviews", Query(labels=["angre"]), "Try anger"),
        ("reviews", Query(labels=["rage"]), "Try anger"),
        ("reviews", Query(where=["colour=red"]), "Found: text, Product"),
        ("reviews", Query(where=["stars"]), "a column, one of"),
        ("reviews", Query(where=["date>2025-01-01"]), "--since"),
        ("reviews", Query(about=" "), "needs a word"),
        ("reviews", Query(since=date(2025, 1, 1), date_column="product"), "holds no dates"),
    ],
)
def test_a_bad_question_names_its_remedy(library, name, query, message):
    with pytest.raises(WhyfeelError, match=message):
        library.find(name, query)


@pytest.mark.parametrize(
    ("condition", "value", "holds"),
    [("a=5", 5.0, True), ("a=7", "007", False), ("a>4", "4,5", True), ("a>999", "1,200", True), ("a=true", True, True)],
)
def test_values_are_compared_as_people_mean_them(condition, value, holds):
    assert Condition.read(condition).holds(value) == holds


def days(library, values, order=None):
    blank = library.get("reviews").item(6).result
    briefs = [Brief.of(row, {"date": value}, blank) for row, value in enumerate(values)]
    dates = read_dates(library.get("reviews"), briefs, order=order)
    return dates and [time.date() for time in dates.times.values()]


@given(
    day=st.dates(date(2002, 1, 1), date(2035, 1, 1)),
    shape=st.sampled_from(
        "%Y-%m-%d|%Y/%m/%d|%d/%m/%Y|%m/%d/%Y %H:%M|%m/%d/%y|%d.%m.%Y|%d %b %Y|%B %d, %Y|%d-%b-%y|%Y%m%d|"  # noqa: SIM905
        "%Y-%m-%dT%H:%M:%S.000Z|%a %b %d %H:%M:%S +0000 %Y".split("|")
    ),
)
def test_dates_are_read_as_people_write_them(library, day, shape):
    month = [day + timedelta(step) for step in range(0, 30, 3)]
    assert days(library, [each.strftime(shape) for each in month]) == month


def test_dates_are_never_guessed(library):
    with pytest.raises(WhyfeelError, match="--date-order"):
        days(library, ["03/04/2025", "05/04/2025"])
    assert days(library, ["03/04/2025"], "dmy") == [date(2025, 4, 3)]
    assert days(library, ["March", "5", "2025", "10:30"]) is None
    assert days(library, ["45663", 45663.75]) == [date(2025, 1, 6)] * 2
    noon = int(datetime.fromisoformat("2025-06-01T12:00Z").timestamp())
    assert days(library, [noon, noon * 1000]) == [date(2025, 6, 1)] * 2


def test_an_update_lists_what_an_edit_changed(own):
    library, before = own.collections, own.collections.get("reviews")
    own.edits.commit(FRIGHTENING)
    assert not library.is_current(before)
    assert "collections update reviews" in library.find("reviews", Query()).notes[0]
    tried = library.update("reviews", dry_run=True)
    assert library.get("reviews") == before
    assert library.update("reviews") == tried
    (difference,) = tried.changed
    assert (difference.row, difference.before.polarity, difference.after.polarity) == (5, "neutral", "negative")
    assert library.is_current(after := library.get("reviews"))
    assert [item.record for item in after.items()] == records()
    assert 5 in library.find("reviews", Query(labels=["fear"])).rows
    with pytest.raises(WhyfeelError, match="changed or deleted"):
        before.item(1)


def test_a_dry_run_previews_its_own_effect_on_a_collection_and_writes_nothing(own, run):
    own.edits.commit(FRIGHTENING)  # changes row 5, and leaves the collection out of date
    before = own.collections.all(), own.edits.history()
    shown = run("edit", "set", "envy", "--polarity", "0.9", "--only", "--dry-run", "--collection", "reviews").stdout
    assert "1 of 8 texts would change" in shown
    assert "row 7: I envy my sister" in shown
    assert (own.collections.all(), own.edits.history()) == before
    assert "--dry-run" in run("edit", "set", "envy", "--only", "--collection", "reviews", check=False).stderr


def test_about_follows_an_edit_at_once(own):
    own.edits.commit([AddEdge("lamp/n", "PartOf", "delivery/n")])
    assert 4 in own.collections.find("reviews", Query(about="delivery")).rows


def test_a_collection_keeps_to_its_domain(own):
    Engine(own.workspace, "pubs").collections.save("pubs", records())
    own.edits.commit(FRIGHTENING, domain="pubs")
    assert [own.collections.is_current(each) for each in own.collections.all()] == [False, True]
    assert [each.row for each in own.collections.update("pubs").changed] == [5]


def test_a_save_never_costs_the_collection_that_was_there(own):
    def failing():
        yield "A first text."
        raise OSError("unplugged")

    library, before = own.collections, own.collections.all()
    with pytest.raises(WhyfeelError, match="--replace"):
        library.save("Reviews", ["Other."])
    with pytest.raises(OSError, match="unplugged"):
        library.save("reviews", failing(), replace=True)
    with pytest.raises(WhyfeelError, match="no records"):
        library.save("reviews", [], replace=True)
    with pytest.raises(WhyfeelError, match="cannot name"):
        library.save("a/b", ["Other."])
    assert library.all() == before
    assert len(list(before[0].items())) == len(REVIEWS)
    assert [item.record.text for item in library.save("reviews", ["Other."], replace=True).items()] == ["Other."]


def test_a_deleted_collection_leaves_no_text_behind(own):
    def written():
        return b"".join(path.read_bytes() for path in own.workspace.folder.iterdir() if path.is_file())

    assert b"rude courier" in written()
    own.collections.delete("reviews")
    assert own.collections.all() == []
    assert b"rude courier" not in written()


def test_a_reader_that_stops_early_does_not_cost_the_collection(tmp_path):
    (tmp_path / "in.csv").write_text("text\n" + "I love it.\n" * 300)
    command = [sys.executable, "-m", "whyfeel", "--workspace", "kept", "analyze", "in.csv", "--save", "piped"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
    assert process.returncode == 0
    assert Engine(tmp_path / "kept").collections.get("piped").size == 300


def test_saving_and_finding_from_the_command_line(run, tmp_path):
    source = tmp_path / "in.csv"
    source.write_text("row,text\n007,=The parcel never arrived. I am furious.\n008,I love it.\n")
    written = run("analyze", "in.csv", "--save", "spring").stdout.splitlines()
    assert ["proof" in json.loads(line) for line in written] == [False, False]
    shown = run("find", "spring", "--emotion", "anger", "--about", "delivery")
    assert "parcel PartOf delivery" in shown.stdout
    assert "Found 1 of 2 texts." in shown.stderr
    (found,) = csv.DictReader(io.StringIO(run("find", "spring", "--about", "delivery", "--format", "csv").stdout))
    assert (found["row"], found["input_row"], found["text"][:2]) == ("1", "007", "'=")
    assert "is the input" in run("find", "spring", "--output", "in.csv", check=False).stderr
    assert source.read_text().startswith("row,text\n007")


def test_a_search_counts_verdicts_apart_from_mentions(own):
    texts = ["I am furious. The courier is called Sam.", "I hate the rude courier."]
    own.collections.save("two", texts)
    for query in (Query(labels=["anger"], about="delivery"), Query(polarity="negative", about="delivery")):
        found = own.collections.find("two", query)
        assert found.rows == [2, 1]
        assert found.notes == [
            "Aimed at 'delivery' itself: 1, listed first. Mentioning it, and found by overall tone: 1."
        ]
    assert own.collections.find("two", Query(labels=["anger"], about="delivery", containing="rude")).notes == []


def test_a_brand_is_no_unknown_word(own):
    collection = own.collections.save("brands", ["My Toshiba has a zorblet.", "So has my Sony, a big zorblet."])
    assert collection.unknown_words() == [("zorblet", [1, 2])]
