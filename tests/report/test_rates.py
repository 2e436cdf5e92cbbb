"""Rates, their intervals and z-scores, and the counting of LIWC's categories."""

import csv
import io
import json
from pathlib import Path
from statistics import fmean, stdev

import pytest

from whyfeel import WhyfeelError
from whyfeel.report.measures.passages import Passage
from whyfeel.report.measures.rates import Baseline, rates_of

GLAD, PLAIN = "I am so happy today. ", "The box is in there. "


def measured(done, *keys):
    return {tuple(row[key] for key in keys): row for row in csv.DictReader(io.StringIO(done.stdout))}


def joy(is_glad):
    parts = [
        Passage("a", 1, "", "", 10 * n, 10, "", True, 0, {"joy": 1} if is_glad(n) else {}, (), {}, n, b"")
        for n in range(200)
    ]
    return next(rate for rate in rates_of(parts, (), Baseline("", {})) if rate.measure == "joy")


def test_the_interval_is_poissons_and_wider_for_a_burst():
    even, burst, none = joy(lambda n: n % 20 == 0), joy(lambda n: n < 10), joy(lambda n: False)
    assert (even.rate, even.low, even.high) == pytest.approx((5, 4.795 / 2, 18.39 / 2), abs=0.01)
    assert burst.rate == 5 and burst.low < even.low and burst.high > 2 * even.high
    assert (none.low, none.high) == pytest.approx((0, 3.689 / 2), abs=0.01)


def test_z_scores_against_the_users_own_documents(command, tmp_path):
    (shelf := tmp_path / "shelf").mkdir()
    for glad in (1, 2, 4):
        (shelf / f"{glad}.txt").write_text(GLAD * glad + PLAIN * (10 - glad))
    rows = measured(command("measure", shelf, "--baseline", shelf), "document", "measure")
    row, rates = rows["4.txt", "joy"], (20, 40, 80)
    assert (row["words"], row["count"], float(row["rate"]), row["baseline"]) == ("50", "4", 80, "shelf, 3 documents")
    assert float(row["z"]) == pytest.approx((80 - fmean(rates)) / stdev(rates), abs=1e-4)
    assert rows["4.txt", "fear"]["z"] == ""
    with pytest.raises(WhyfeelError, match="too short for a baseline"):
        command("measure", shelf, "--baseline", shelf / "1.txt")


def test_groups_against_the_shipped_baseline(command, tmp_path):
    (talk := tmp_path / "talk.csv").write_text(f"speaker,Ward,text\n=Ann,a,{GLAD * 3}\nBob,a,{PLAIN}\nBob,b,{PLAIN}\n")
    rows = measured(command("measure", talk, "--by", "speaker", "--by", "ward"), "speaker", "ward", "measure")
    assert float(rows["'=Ann", "a", "joy"]["z"]) > 3 > 0 > float(rows["Bob", "b", "joy"]["z"])
    command("measure", talk, "--by", "speaker", "-o", tmp_path / "wheel.svg")
    assert "Bob · 10 words" in (tmp_path / "wheel.svg").read_text()
    with pytest.raises(WhyfeelError, match="no column called age"):
        command("measure", talk, "--by", "age")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "own.dic",
            "%\n1\tself\n2\tharm\n3\thedge\n4\tunused\n%\ni\t1\ni'm\t1\nkill*\t2\nkilldeer\t3\nkind of\t3\n:)\t3\n",
        ),
        (
            "own.dicx",
            "\ufeffDicTerm;self;harm;hedge;unused\r\ni;X\ni'm;x\nkill*;;X\nkilldeer;;;X\nkind of;;;X\n:);;;X\n",
        ),
    ],
)
def test_every_category_is_counted_as_the_dictionary_lists_it(command, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    (text := tmp_path / "a.txt").write_text("I killed it. I’m kind of a killer of the killdeer :)")
    command("import", tmp_path / name)
    command("measure", text, "-o", tmp_path / "rates.json")
    rows = [row for row in json.loads((tmp_path / "rates.json").read_text()) if row["kind"] == name]
    assert {row["measure"]: row["count"] for row in rows} == {"self": 2, "harm": 2, "hedge": 3, "unused": 0}
    assert rows[0]["rate"] == pytest.approx(2000 / 11, abs=1e-3)
    command("undo")
    assert name not in command("measure", text).stdout


def test_a_dicx_gives_its_feelings_and_names_a_bad_cell(editing, tmp_path):
    sample = (Path(__file__).parent / "liwc-22.dicx").read_text().rstrip()
    (file := tmp_path / "a.dicx").write_text(sample + "\nzorb*,,X,X,,,\nblick,maybe,,,,,\n")
    done = editing.import_file(file)
    assert (done.format, done.counts["categories"], [fault.line for fault in done.faults]) == ("liwc", 6, [6])
    assert "fear" in editing.analyze("I am zorbing.").labels
