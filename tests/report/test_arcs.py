"""Arcs follow the text, invent nothing, and lead to their passages."""

import csv
import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import WhyfeelError
from whyfeel.report.measures.arcs import trace
from whyfeel.report.measures.passages import Felt, Passage
from whyfeel.report.measures.smoothing import Window
from whyfeel.report.measures.ties import ties_in

EXAMPLES = Path(__file__).parents[2] / "examples"
STORY, INTERVIEW = EXAMPLES / "ferry.txt", EXAMPLES / "interview.txt"


def sentences(scores, felt=lambda at: ()):
    def labels(score):
        return {"joy": score, "positive": score} if score > 0 else {"negative": -score} if score else {}

    return [
        Passage("a", 1, "", "", 10 * at, 10, str(at), True, score, labels(score), felt(at), {}, at, b"")
        for at, score in enumerate(scores)
    ]


def table(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_an_even_text_is_level_to_its_very_ends():
    arcs = trace(sentences([0.6] * 50), Window(words=200))
    assert arcs.whole["polarity"].values == pytest.approx(0.6) and arcs.whole["joy"].values == pytest.approx(100)


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=40), st.integers(1, 500))
def test_a_curve_stays_within_the_sentences_of_its_window(scores, window):
    arcs = trace(sentences(scores), Window(words=window))
    for place, value in list(zip(arcs.places, arcs.whole["polarity"].values, strict=True))[::20]:
        near = [score for at, score in enumerate(scores) if abs(10 * at + 5 - place) <= 5 + window / 2]
        assert min(near) - 1e-9 <= value <= max(near) + 1e-9


def test_a_peak_has_the_passages_that_made_it():
    arcs = trace(sentences([0] * 20 + [0.9, 0.8] + [0] * 20 + [-0.7] + [0] * 20), Window(words=100))
    peaks = [(peak.label, [each.text for each in peak.passages]) for peak in arcs.whole["polarity"].peaks]
    assert peaks == [("positive", ["20", "21"]), ("negative", ["42"])]


def test_a_character_has_their_own_feelings_and_a_gap_where_they_are_absent(engine):
    both = Felt("Anna", "joy", 0.8, "at Tom's return"), Felt("Tom", "sadness", 0.5, "the rain")
    parts = sentences([0.3] * 40, lambda at: both * (at < 2))
    people = trace(parts, Window(words=50)).people
    assert (people["Anna"]["polarity"].values[0], people["Tom"]["polarity"].values[0]) == pytest.approx((0.8, -0.5))
    assert np.isnan(people["Tom"]["polarity"].values[20:]).all() and not people["Tom"]["joy"].values.any()
    assert [tie[:3] for tie in ties_in(parts, engine.pipeline.knowledge.language)] == [("Anna", "Tom", {"joy": 2})]


@pytest.mark.parametrize("window", ["0", "-5", "200%", "wide", "nan"])
def test_a_bad_window_is_refused(window):
    with pytest.raises(WhyfeelError, match="such as 2000"):
        Window.read(window)


def test_the_story_falls_and_rises(command):
    rows = table(command("arc", STORY, "--window", "80"))
    whole = [row for row in rows if not row["who"]]
    means = [np.mean([float(row["polarity"]) for row in whole if row["chapter"] == n]) for n in "1234"]
    assert list(np.sign(means)) == [1, -1, -1, 1]
    assert max(whole, key=lambda row: float(row["fear"]))["chapter"] == "2"
    assert {row["window"] for row in rows} == {"80"} and {"Anna Vane", "Tom"} <= {row["who"] for row in rows}


def test_several_documents_in_pictures_with_names_as_typed(command, tmp_path):
    (other := tmp_path / "$\\bad{$ <b>.txt").write_bytes(INTERVIEW.read_bytes())
    command("arc", STORY, other, "-o", tmp_path / "both.svg")
    assert "$\\bad{$ &lt;b&gt;.txt" in (picture := (tmp_path / "both.svg").read_text()) and "ferry.txt" in picture
    command("arc", other, "-o", tmp_path / "one.html")
    page = (tmp_path / "one.html").read_text()
    assert "MARTA: polarity" in page and "<b>.txt" not in page
    with pytest.raises(WhyfeelError, match=r"\.html, \.png"):
        command("arc", STORY, "-o", tmp_path / "arc.docx")


@pytest.mark.parametrize("split", ["sentence", "chapter"])
def test_a_saved_book_has_the_files_arcs_and_a_report_with_no_products(command, tmp_path, split):
    command("analyze", STORY, "--split", split, "--save", "book")
    assert table(command("arc", "book")) == table(command("arc", STORY))
    command("report", "book", "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "Anna Vane: polarity" in page and "Chapter 3" in page and "criticised" not in page


def test_a_report_names_speakers_only_when_asked(command, tmp_path):
    (chat := tmp_path / "chat.txt").write_text(
        "".join(f"1/2/25, 09:0{n} - {who}: I am so sad.\n" for n, who in enumerate(["Zelda", "+44 7700 900123"] * 3))
    )
    command("analyze", chat, "--save", "chat")
    hidden, shown = (command("report", "chat", "-o", "-", *by).stdout for by in ((), ("--by", "speaker")))
    assert "Zelda" not in hidden and "Speaker 2: polarity" in hidden
    assert "Zelda: polarity" in shown and "900123" not in shown + hidden


def test_a_renamed_speaker_is_drawn_once(command):
    command("edit", "add", "MARTA", "IsCharacter", "P07")
    people = {row["who"] for row in table(command("arc", INTERVIEW))}
    assert "P07" in people and "MARTA" not in people


@pytest.mark.parametrize("split", [(), ("--split", "chapter")])
def test_files_that_cannot_be_read_do_not_turn_books_into_reviews(command, tmp_path, split):
    (shelf := tmp_path / "shelf").mkdir()
    (shelf / "ferry.txt").write_bytes(STORY.read_bytes())
    for name in "abc":
        (shelf / f"{name}.docx").write_bytes(b"PK\x03\x04")
    command("analyze", shelf, *split, "--save", "shelf")
    page = command("report", "shelf", "-o", "-").stdout
    assert "Anna Vane: polarity" in page and "complain" not in page


def test_a_chapters_wheel_says_that_it_is_one(command, tmp_path):
    command("measure", STORY, "--by", "chapter", "-o", tmp_path / "wheels.svg")
    assert "chapter 2 · " in (tmp_path / "wheels.svg").read_text(encoding="utf-8")
