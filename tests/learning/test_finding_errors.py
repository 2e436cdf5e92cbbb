"""`evaluate` says where the results are wrong, and what would mend them. All labels here are model-written."""

import csv
import json
import shlex
from pathlib import Path

import pytest

from whyfeel.core.errors import WhyfeelError

CODEBOOK = Path(__file__).parents[2] / "examples" / "codebook.csv"
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@pytest.fixture
def table(tmp_path):
    def write(column, rows):
        with (path := tmp_path / "given.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("text", column), *rows])
        return path

    return write


def figures(done):
    return {name: each.figure for name, each in done.scores.items()}


def run(command, mend):
    assert command(*shlex.split(mend.command)[1:]).exit_code == 0


def test_misses_are_listed_by_line_and_counted_in_a_table(engine, table):
    rows = [("I am happy.", "positive"), ("It is a box.", "negative"), ("I am furious.", "positive")]
    done = engine.evaluate(table("polarity", rows), mends=0)
    assert [(miss.line, miss.given, miss.found) for miss in done.misses] == [
        (4, ("positive",), ("negative",)),
        (3, ("negative",), ("neutral",)),
    ]
    assert done.confusion["polarity"]["positive"] == {"negative": 1, "neutral": 0, "positive": 1}
    assert done.confusion["polarity"]["negative"] == {"negative": 0, "neutral": 1, "positive": 0}


def test_several_labels_are_paired_with_what_was_found_in_their_place(engine, table):
    rows = [("I am furious.", "fear"), ("I am furious.", "anger; joy"), ("It is a box.", "none")]
    cells = engine.evaluate(table("labels", rows), mends=0).confusion["labels"]
    assert {(row, column) for row in cells for column in cells if cells[row][column]} == {
        *(("fear", "anger"), ("anger", "anger"), ("joy", "(none)"), ("(none)", "(none)"))
    }


def test_a_mend_gains_and_loses_just_what_it_says(editing, command, table):
    rows = [(f"The film on {day} was terrifying.", "neutral") for day in DAYS[:5]]
    rows += [("That was terrifying.", "negative"), ("I am happy.", "positive")]
    done = editing.evaluate(path := table("polarity", rows))
    mend = done.mends[0]
    assert (mend.concept, mend.lines, mend.gained, mend.lost) == ("terrifying/a", (2, 3, 4, 5, 6), 5, 1)
    assert editing.edits.history() == []
    run(command, mend)
    after = editing.evaluate(path, mends=0)
    assert (figures(after), len(after.misses)) == (mend.scores, len(done.misses) - 5 + 1)


def test_a_concept_that_lacks_a_feeling_is_told_from_one_that_is_everywhere(editing, command, table):
    rows = [(f"The parcel came in an envelope on {day}.", "anger") for day in DAYS[:4]]
    rows += [(f"The parcel came on {day}.", "none") for day in DAYS]
    [mend] = editing.evaluate(path := table("labels", rows)).mends
    assert (mend.concept, mend.fault, mend.gained, mend.lost) == ("envelope/n", "lacks anger", 4, 0)
    run(command, mend)
    assert editing.evaluate(path).misses == []


def test_the_command_prints_the_table_the_misses_and_the_edit(command, table):
    path = table("polarity", [(f"The film on {day} was terrifying.\x1b[2J", "neutral") for day in DAYS * 2])
    printed = command("evaluate", path).stdout
    assert "Confusion of the polarity" in printed and "Misses: 14; the worst 10" in printed and "\x1b" not in printed
    assert "whyfeel edit set terrifying/a --neutral\n    would improve 14 texts and worsen 0" in printed
    assert len(json.loads(command("evaluate", path, "--format", "json", "--mends", "0").stdout)["misses"]) == 14


@pytest.mark.parametrize(("column", "options"), [("code", {}), ("labels", {}), ("Thema", {"labels": "Thema"})])
def test_given_codes_are_scored(editing, table, column, options):
    editing.import_file(CODEBOOK)
    rows = [
        ("The wifi was slow and they lost my bag.", "wi-fi, Luggage"),
        ("We left three hours late.", "Timekeeping"),
        ("The wifi is down.", "Wi-Fi: negative; Food"),
        ("My cat likes the sun.", ""),
    ]
    done = editing.evaluate(table(column, rows), mends=0, **options)
    parts = done.scores["codes"].parts
    assert {name: part.figure for name, part in parts.items()} == {
        "Food": 0,
        "Luggage": 1,
        "Timekeeping": 1,
        "Wi-Fi": 1,
    }
    assert [(miss.line, miss.given, miss.found) for miss in done.misses] == [(4, ("Food", "Wi-Fi"), ("Wi-Fi",))]


def test_a_missed_code_is_offered_an_example(editing, command, table):
    editing.import_file(CODEBOOK)
    rows = [(f"The trolley never reached our row on {day}.", "Food") for day in DAYS[:3]]
    path = table("code", [*rows, ("My cat likes the sun.", "none")])
    [mend] = editing.evaluate(path).mends
    assert (mend.concept, mend.gained, mend.lost) == ("food (code)", 3, 0)
    run(command, mend)
    assert figures(editing.evaluate(path)) == mend.scores == {"codes": 1}


def test_codes_are_learned_from_a_column_as_one_entry(editing, command, table):
    said = {
        "Parking, fees": ("The car park was full", "There was nowhere to park", "Parking cost a fortune"),
        "Noise": ("The music was deafening", "It was too loud to talk", "The room was very noisy"),
        "none": ("We walked in the park", "I met my sister", "It rained all day"),
    }
    path = table("code", [(f"{text} on {day}.", code) for code in said for text in said[code] for day in DAYS])
    with pytest.raises(WhyfeelError, match="Import a codebook"):
        editing.evaluate(path)
    assert "examples and counterexamples. Revert it with: whyfeel undo 1" in command("learn", path).stdout
    texts = ["I could not find a parking space.", "The noise was unbearable.", "We walked in the park."]
    assert [[each.code for each in result.codes] for result in editing.analyze_many(texts)] == [
        ["Parking, fees"],
        ["Noise"],
        [],
    ]
    editing.edits.undo(1)
    assert editing.pipeline.coder is None


def test_a_column_of_order_codes_is_not_learned(editing, table):
    path = table("code", [(f"The parcel came on {day}.", f"A{at}") for at, day in enumerate(DAYS * 10)])
    assert editing.learn(path).proposals == []
