"""Issues, copies, rises and clusters, on texts in which each was planted."""

import csv
import io
import json
import random
from datetime import date, timedelta

import pytest

from whyfeel import Engine, WhyfeelError
from whyfeel.files import Record
from whyfeel.saved import Query
from whyfeel.saved.top.chance import Days, apart
from whyfeel.saved.top.typical import Swaps

LATE, LOST, HOLD = "My flight was delayed.", "They lost my luggage.", "I have been on hold for an hour."
PLAIN, LOVELY = "The plane is at the gate.", "The crew were wonderful."
LETTER = (
    "As a resident of {} I am appalled by the plan to close the library, "
    "and I call on the council to think again before it is too late for our children."
)
START = date(2025, 3, 1)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """Forty days of flights. North is always late, and South loses bags from the 31st of March."""
    library, records = Engine(tmp_path_factory.mktemp("top")).collections, []
    for step in range(40):
        texts = [("North", LATE), ("north", PLAIN), ("South", LOVELY), ("South", LOST if step >= 30 else PLAIN)]
        texts += [("South", LOST)] * (step >= 30) + [("North", HOLD), ("South", HOLD)] * (step % 4 == 0)
        records += [Record(text, {"airline": name, "date": str(START + timedelta(step))}) for name, text in texts]
    library.save("flights", records)
    return library


def saved(library, texts):
    return library.save("scratch", texts, replace=True).name


def ranked(library, name, **filters):
    return {issue.name: len(issue.texts) for issue in library.ask(name, Query(**filters)).ranking().issues}


def test_issues_are_situations_and_come_commonest_first(library):
    assert list(ranked(library, "flights", side="negative").items()) == [
        ("flight runs late", 40),
        ("be kept on hold", 20),
        ("luggage is lost", 20),
    ]
    assert ranked(library, "flights", side="positive") == {"good crew": 40}


@pytest.mark.parametrize(
    ("text", "issue"),
    [
        ("The fees went up again.", "fee goes up"),
        ("The battery lasts ten minutes.", "battery does not last"),
        ("I was on hold for two hours.", "be kept on hold"),
        ("The screen is dreadful.", "poor screen"),
        ("I am so sad.", None),
        ("They did not lose my luggage.", None),
    ],
)
def test_an_issue_says_what_is_wrong_with_what(library, text, issue):
    assert list(ranked(library, saved(library, [text]), side="negative")) == [issue] * bool(issue)


def test_rare_issues_join_their_sisters_and_can_still_be_found(library):
    rare = ["We sat on the tarmac.", "They diverted the flight."]
    name = saved(library, [*rare, *[LATE] * 3, *[PLAIN] * 100])
    assert ranked(library, name) == {"flight runs late": 3, "journey held up (other)": 2}
    assert sorted(library.find(name, Query(issue="journey held up (other)")).rows) == [1, 2]
    assert sorted(library.find(name, Query(issue="journey held up")).rows) == [1, 2, 3, 4, 5]
    assert library.find(name, Query(issue="Sit on the tarmac")).rows == [1]


def test_an_issue_can_be_asked_for_in_other_words(library):
    rows = library.find("flights", Query(issue="luggage is lost")).rows
    for query in (Query(issue="lost luggage"), Query(about="lost luggage"), Query(about="luggage is lost")):
        assert sorted(library.find("flights", query).rows) == sorted(rows)
    with pytest.raises(WhyfeelError, match="Try 'flight runs late'"):
        library.find("flights", Query(issue="flihgt runs"))


def test_words_for_one_thing_find_the_same_texts_and_an_hour_is_no_food(library):
    texts = ["Where is my bag?", "The baggage was wet.", "Nice luggage.", "My suitcase broke.", "I waited an hour."]
    name = saved(library, [*texts, "The soup was cold."])
    assert [library.find(name, Query(about=word)).rows for word in ("luggage", "bags", "baggage")] == [[1, 2, 3, 4]] * 3
    assert library.find(name, Query(about="food")).rows == [6]
    name = saved(library, ["We left this place.", "The parking is easy."])
    assert library.find(name, Query(about="location")).rows == [2]


def test_a_rise_is_flagged_with_its_date_and_a_steady_issue_is_not(library):
    rises = {issue.name: issue.rise for issue in library.ask("flights").ranking().issues if issue.rise}
    assert {name: (rise.since, rise.texts, rise.before) for name, rise in rises.items()} == {
        "luggage is lost": (date(2025, 3, 31), 20, 0)
    }


def test_chance_alone_is_seldom_flagged():
    chance = random.Random(0)
    days = [START + timedelta(chance.randrange(90)) for _ in range(2000)]
    calendar = Days(days)
    assert sum(bool(calendar.rise(chance.sample(days, 100), 1)) for _ in range(200)) <= 10
    splits = [sum(chance.random() < 0.3 for _ in range(60)) for _ in range(400)]
    assert sum(bool(apart(count, 300, 60 - count, 700, 1)) for count in splits) <= 20


def test_the_issues_that_set_a_group_apart_are_marked(library):
    marks = {(issue.group.name, issue.name): issue.apart for issue in library.ask("flights").ranking("airline").issues}
    assert marks["North", "flight runs late"] == marks["South", "luggage is lost"] == "more"
    assert marks["North", "be kept on hold"] is marks["South", "be kept on hold"] is None


def test_copies_count_once_and_like_answers_do_not(library):
    rows = [(f"RT @ann: {LOST}", "bo"), (LOST, "ann"), (f"RT @ann: {LOST} https://t.example/1", "cy")]
    rows += [(LATE, "di"), (f"@airline {LATE.upper()}", "Di"), (LATE, "ed"), (LATE, "Anonymous"), (LATE, "Anonymous")]
    rows += [(LETTER.format(town), town) for town in ("Leeds", "York", "North Shields")]
    rows += [("Too slow", f"person {number}") for number in range(200)]
    name = saved(library, [Record(text, {"Author": author}) for text, author in rows])
    assert library.find(name, Query(copies="only")).copies == {
        1: (2, "repost"),
        3: (2, "repost"),
        5: (4, "repeat"),
        10: (9, "near copy"),
        11: (9, "near copy"),
    }
    assert len(library.ask(name).texts) == len(rows) - 5
    assert [ranked(library, name, copies=each)["luggage is lost"] for each in (None, "keep")] == [1, 3]
    found = library.find(name, Query(issue="luggage is lost"))
    assert found.rows == [2] and "left out 2 reposts" in found.notes[0]
    assert len(library.find(name, Query()).rows) == len(rows)


def test_a_products_name_is_no_author(library):
    assert not library.ask(saved(library, [Record("Too slow", {"name": "Kettle"})] * 5)).census.copies


def test_a_quotation_is_sure_and_can_be_swapped(library):
    texts = ["Wonderful, I just love it, they lost my luggage, brilliant, thanks!", LOST, "You lost my bag."]
    (issue,) = library.ask(saved(library, texts), Query(side="negative")).ranking().issues
    first, second = (spot.row for spot in issue.quotations(Swaps()))
    assert {first, second} == {2, 3} and len(issue.texts) == 3
    assert issue.quotations(Swaps(unwanted=[first]))[0].row == second
    assert issue.quotations(Swaps(wanted=[1]))[0].row == 1


def test_the_command_gives_json_csv_and_text(editing, command):
    rows = [(LATE, "=A"), (LATE, "=A"), (LOST, "=A"), (LATE, "B"), (PLAIN, "")]
    editing.collections.save("few", [Record(text, {"desk": desk}) for text, desk in rows])
    listed = json.loads(command("top", "few", "--by", "desk", "--format", "json").stdout)
    assert [[each[key] for key in ("group", "name", "texts", "share")] for each in listed] == [
        ["=A", "flight runs late", 2, 0.6667],
        ["B", "flight runs late", 1, 1],
        ["=A", "luggage is lost", 1, 0.3333],
    ]
    first, _ = csv.DictReader(
        io.StringIO(command("top", "few", "--by", "desk", "--format", "csv", "--limit", 1).stdout)
    )
    assert (first["group"], first["texts"], first["quotation"]) == ("'=A", "2", LATE)
    shown = command("top", "few", "--where", "desk=b").stdout
    assert "1  flight runs late" in shown and "0 of 1 negative text" in shown
    assert "flight runs late: " in command("find", "few", "--issue", "flight runs late").stdout
