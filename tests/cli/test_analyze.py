"""The analyze command, and the formats that it writes."""

import csv
import gzip
import io
import json
import os
from datetime import datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook
from pyoxigraph import RdfFormat, Store
from typer.testing import CliRunner

from whyfeel import WhyfeelError
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.cli import app
from whyfeel.core.release import VERSION
from whyfeel.files.output.rdf import PREFIXES

REVIEWS = Path(__file__).parents[2] / "examples" / "reviews.csv"
GLAD, FOREIGN = "I am so happy 😍 with this wonderful camera.", "Это совсем не по-английски, и понять это нельзя."
MIXED = [
    {"id": "007", "status": "open", "text": GLAD},
    {"id": "008", "status": "shut", "text": " "},
    {"id": "009", "status": None, "text": FOREIGN},
    {"id": 10, "status": [1], "text": 5},
    {"id": "<b>&", "status": "\x01", "text": 'A "terrible" day\r\n</emotion> \x00 \u2028'},
]
FORMULAS = ["=1+1", "+cmd|' /C calc'!A0", "-2+3", "@SUM(A1)", "\t=1+1", " =1+1"]


@pytest.fixture
def analyze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mixed.jsonl").write_text("\n".join(map(json.dumps, MIXED)))

    def in_process(*arguments, stdin=None):
        done = CliRunner().invoke(app, ["analyze", *map(str, arguments)], input=stdin, catch_exceptions=False)
        assert done.exit_code == 0, done.stderr
        return done

    return in_process


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_record_gets_a_row_and_the_summary_counts_them(analyze, engine):
    done = analyze("mixed.jsonl", "--proofs")
    rows = objects(done)
    assert [row["status"] for row in rows] == ["ok", "empty", "unknown", "error", "ok"]
    assert [(row["id"], row["input_status"]) for row in rows] == [(each["id"], each["status"]) for each in MIXED]
    assert len({tuple(row) for row in rows}) == 1
    assert rows[0] == json.loads(json.dumps({"id": "007", "input_status": "open"} | engine.analyze(GLAD).to_dict()))
    assert "5 records: 2 ok, 1 empty, 1 unknown (not understood), 1 with an error." in done.stderr
    assert "Line 4: The value is a number, not text." in done.stderr


def test_a_broken_line_has_the_same_keys_as_the_rest(analyze):
    first, broken = objects(analyze("-", stdin='{"id": 1, "text": "Good."}\n{"id": 2, "te\n'))
    assert (list(broken), broken["status"]) == (list(first), "error")


def test_a_fault_on_one_text_costs_only_its_row(analyze, monkeypatch):
    sound = Pipeline.analyze
    monkeypatch.setattr(Pipeline, "analyze", lambda p, texts, **k: [][0] if "Boom" in texts else sound(p, texts, **k))
    rows = objects(analyze("-", stdin="Good.\nBoom\nBad.\n"))
    assert [row["status"] for row in rows] == ["ok", "error", "ok"]
    assert "IndexError" in rows[1]["error"]
    monkeypatch.setattr(Pipeline, "analyze", lambda *a, **k: [][0])
    with pytest.raises(IndexError):
        analyze("-", stdin="Good.\nBad.\n")


def test_output_is_the_same_under_any_locale(analyze, run):
    Path("é.csv").write_text(f'n°,opinión\n1,{GLAD}\n2,"{FOREIGN}"\n', encoding="utf-8")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    arguments = "é.csv", "--column", "opinión", "--proofs"
    assert run("analyze", *arguments, env=plain).stdout == analyze(*arguments).stdout


def test_the_outputs_name_chooses_its_format(analyze):
    expected = objects(analyze("mixed.jsonl"))
    for name in ("out.json", "out.jsonl.gz", "out.tsv"):
        assert analyze("mixed.jsonl", "--output", name).stdout == ""
    assert json.loads(Path("out.json").read_bytes()) == expected
    assert list(map(json.loads, gzip.decompress(Path("out.jsonl.gz").read_bytes()).splitlines())) == expected
    rows = list(csv.DictReader(io.StringIO(Path("out.tsv").read_bytes().decode(), newline=""), delimiter="\t"))
    assert (rows[0]["id"], float(rows[0]["joy"]), rows[1]["joy"]) == ("007", expected[0]["emotions"]["joy"], "")
    assert rows[4]["text"] == MIXED[4]["text"]
    assert sorted(path.name for path in Path().iterdir()) == ["mixed.jsonl", "out.json", "out.jsonl.gz", "out.tsv"]


@pytest.mark.parametrize("name", ["jsonl", "json", "csv", "tsv", "turtle", "ntriples", "emotionml"])
def test_every_format_names_the_release(command, tmp_path, name):
    (tmp_path / "one.txt").write_text(GLAD)
    assert VERSION in command("analyze", tmp_path / "one.txt", "--format", name).stdout


def test_no_cell_becomes_a_formula(analyze):
    Path("in.json").write_text(json.dumps([{"=name": each, "n": "-5", "id": "007", "text": each} for each in FORMULAS]))
    header, *rows = csv.reader(io.StringIO(analyze("in.json", "--format", "csv").stdout))
    assert header[0] == "'=name"
    assert [row[:4] for row in rows] == [[f"'{each}", "-5", "007", f"'{each}"] for each in FORMULAS]
    analyze("in.json", "--output", "out.xlsx")
    cells = list(load_workbook("out.xlsx").active.rows)
    assert not [cell for row in cells for cell in row if cell.data_type == "f"]
    assert [[cell.value for cell in row[:4]] for row in cells[1:]] == [[each, -5, "007", each] for each in FORMULAS]


def test_dates_go_into_a_workbook_as_dates_and_read_back_as_typed(analyze):
    dates = ["2025-03-01", "2025-03-01T09:30:05"]
    others = ["2025-02-31", "1850-01-01", "2025-03-01T09:30:05+02:00", "2025-03-01T00:00:00", "03/04/2025"]
    Path("in.json").write_text(json.dumps([{"when": each, "text": "Fine."} for each in dates + others]))
    analyze("in.json", "--output", "out.xlsx")
    cells = [cell.value for cell in load_workbook("out.xlsx").active["A"][1:]]
    assert cells == [datetime(2025, 3, 1), datetime(2025, 3, 1, 9, 30, 5), *others]
    assert [row["when"] for row in objects(analyze("out.xlsx"))] == dates + others


def test_a_workbook_of_results_reads_back_with_its_texts(analyze):
    analyze("mixed.jsonl", "--output", "out.xlsx")
    assert [row["text"] for row in objects(analyze("out.xlsx"))] == [str(each["text"]) for each in MIXED]


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_the_input_is_never_overwritten(analyze, link):
    before = Path("mixed.jsonl").read_bytes()
    if link:
        link("mixed.jsonl", "other.jsonl")
    with pytest.raises(WhyfeelError, match="is the input"):
        analyze("mixed.jsonl", "--output", "other.jsonl" if link else "./mixed.jsonl")
    assert Path("mixed.jsonl").read_bytes() == before


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.ttl"])
def test_a_failed_run_leaves_the_earlier_output(analyze, name):
    Path(name).write_text("good")
    Path("cut.json").write_text(json.dumps([{"text": "Fine."}] * 600, indent=1)[:-5])
    with pytest.raises(WhyfeelError, match="not valid JSON"):
        analyze("cut.json", "--output", name, "--jobs", 1)
    assert Path(name).read_text() == "good"


@pytest.mark.parametrize(("name", "syntax"), [("turtle", RdfFormat.TURTLE), ("ntriples", RdfFormat.N_TRIPLES)])
def test_rdf_joins_text_emotion_opinion_and_origin(analyze, engine, name, syntax):
    store, result = Store(), engine.analyze(GLAD)
    store.load(analyze("mixed.jsonl", "--format", name).stdout_bytes, syntax)
    query = """SELECT ?text ?degree ?score ?hash {
        ?context nif:isString ?text ; onyx:hasEmotionSet ?set ;
            marl:hasOpinion [ marl:hasPolarity marl:Positive ; marl:polarityValue ?score ] .
        ?set onyx:hasEmotion [ onyx:hasEmotionCategory wf:joy ; onyx:hasEmotionIntensity ?degree ] ;
            prov:wasGeneratedBy/prov:used/schema:identifier ?hash }"""
    [(text, degree, score, digest)] = ([term.value for term in row] for row in store.query(query, prefixes=PREFIXES))
    assert (text, digest) == (GLAD, result.knowledge)
    assert (float(degree), float(score)) == pytest.approx((result.emotions["joy"], result.polarity.score))
    assert len(list(store.query("SELECT * { ?c a nif:Context }", prefixes=PREFIXES))) == len(MIXED)


def test_rdf_uses_only_terms_that_the_vocabularies_define(analyze, data):
    standards, store = data / "standards", Store()
    store.load(analyze(REVIEWS, "--format", "turtle").stdout_bytes, RdfFormat.TURTLE)
    terms = {term.value for quad in store for term in (quad.predicate, quad.object)}
    namespaces = json.loads((standards / "senpy-context.jsonld").read_bytes())["@context"]
    for prefix, file in {"nif": "nif-core.ttl", "onyx": "onyx.rdf", "marl": "marl.ttl"}.items():
        vocabulary = Store()
        vocabulary.load(path=standards / file, base_iri=namespaces[prefix], lenient=True)
        defined = {quad.subject.value.rpartition("#")[2] for quad in vocabulary}
        used = {term.removeprefix(namespaces[prefix]) for term in terms if term.startswith(namespaces[prefix])}
        assert used
        assert used <= defined


def test_emotionml_holds_each_records_labels(analyze, engine):
    root = ElementTree.fromstring(analyze("mixed.jsonl", "--format", "emotionml").stdout_bytes)
    first, *others = root.findall("{*}emotion")
    assert len(others) == len(MIXED) - 1
    assert first.find("{*}info/{*}text").text == GLAD
    assert tuple(category.get("name") for category in first.findall("{*}category")) == engine.analyze(GLAD).labels


@pytest.mark.parametrize("file", ["mixed.jsonl", REVIEWS])
def test_emotionml_is_valid(analyze, data, file):
    from xmlschema import XMLSchema

    analyze(file, "--proofs", "--output", "out.emotionml")
    XMLSchema(data / "standards" / "emotionml.xsd", allow="local").validate("out.emotionml")


def test_a_pandas_column_gives_a_frame_on_its_index(engine):
    import pandas as pd

    column = pd.Series([GLAD, float("nan"), None, pd.NA, 5], index=list("aabcd"))
    frame = engine.analyze_column(column)
    assert list(frame.index) == list("aabcd")
    assert list(frame["status"]) == ["ok", "empty", "empty", "empty", "error"]
    assert frame["joy"].mean() == engine.analyze(GLAD).emotions["joy"]
    assert engine.analyze_column(column[:0]).dtypes.equals(frame.dtypes)
    with pytest.raises(TypeError, match="one column"):
        engine.analyze_column(column.to_frame())
