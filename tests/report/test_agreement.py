"""The report, `top`, `find`, the workbench's API and the sheets give the same counts, on real reviews and tweets."""

import csv
import io
import json
import shutil
import subprocess
from collections import Counter
from itertools import islice

import lxml.html
import pytest
from serving import serving

from whyfeel import Engine
from whyfeel.core.ontology import EMOTIONS
from whyfeel.files import Record
from whyfeel.report.build import build_report
from whyfeel.saved import Query

ODD = "=1+1 The café’s crème brûlée was dreadful 😡 日本"


@pytest.fixture(scope="module")
def real(data, tweets, tmp_path_factory):
    lines = (data / "fit" / "dynasent.train.jsonl").read_bytes().splitlines()
    reviews = (row["text"] for row in map(json.loads, lines) if row["polarity"] != "neutral")
    records = [Record(text, {"kind": "review"}) for text in (ODD, *islice(reviews, 200))]
    records += [Record(text, {"kind": "tweet"}) for text in tweets[:60]]
    records += [Record(f"RT @somebody: {each.text}", each.columns) for each in records[1:40]]
    engine = Engine(tmp_path_factory.mktemp("real"))
    engine.collections.save("real", records)
    return engine


@pytest.fixture(scope="module")
def api(real):
    with serving(real) as client:
        yield lambda path, **params: client.get(f"/api/collections/real/{path}", params=params)


def cells(page, section):
    for row in page.xpath(f"//section[@id='{section}']//tbody/tr"):
        name = (row.xpath("th/b") or row.xpath("th"))[0].text_content()
        yield name, [cell.text_content().strip() for cell in row.xpath("td")]


@pytest.mark.parametrize("filters", [{}, {"where": ["kind=review"], "polarity": "negative"}, {"copies": "keep"}])
def test_every_count_is_the_same_everywhere(real, api, filters):
    library = real.collections

    def found(**more):
        return sorted(library.find("real", Query(**filters, **more)).rows)

    page = lxml.html.fromstring(build_report(library, "real", Query(**filters)).html)
    issues = library.ask("real", Query(**filters)).ranking().issues
    counts = {issue.name: len(issue.texts) for issue in issues}
    assert len(counts) > 10 and max(counts.values()) > 3
    assert {each["name"]: each["texts"] for each in api("top", limit=1000, **filters).json()["issues"]} == counts
    reported = {name: int(row[0]) for name, row in cells(page, "issues")}
    assert len(reported) >= 10 and reported.items() <= counts.items()
    for issue in issues[:8]:
        assert found(issue=issue.name) == [text.row for text in issue.texts]
        assert api("rows", issue=issue.name, **filters).json()["found"] == len(issue.texts)
    aspects = list(cells(page, "aspects"))[:4] if "polarity" not in filters else []
    for name, (size, _, *emotions) in aspects:
        assert int(size) == len(found(about=name, status="ok"))
        for emotion, cell in islice(zip(EMOTIONS, emotions, strict=True), 0, None, 2):
            assert int(cell or 0) == len(found(about=name, labels=[emotion]))
        angry = int(dict(zip(EMOTIONS, emotions, strict=True))["anger"] or 0)
        assert api("rows", about=name, emotion="anger", **filters).json()["found"] == angry


def table(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_a_pivot_of_the_tidy_table_is_the_summary_and_the_report(real, api):
    tidy, summary = (table(api("results", table=name).content) for name in ("tidy", "summary"))
    for column in ("texts", "negative", "anger"):
        pivot = Counter()
        for row in tidy:
            pivot[row["kind"], row["name"]] += int(row[column])
        assert pivot == Counter({(row["kind"], row["name"]): int(row[column]) for row in summary})
    page = lxml.html.fromstring(build_report(real.collections, "real").html)
    sizes = {(row["kind"], row["name"]): row["texts"] for row in summary}
    for kind in ("issue", "aspect"):
        assert all(sizes[kind, name] == row[0] for name, row in cells(page, f"{kind}s"))
    assert int(sizes["text", "all texts"]) == len(real.collections.ask("real").texts) < 270


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice, which .ci/run installs")
def test_libreoffice_opens_the_workbook_and_the_csv(api, tmp_path):
    (tmp_path / "book.xlsx").write_bytes(api("results", format="xlsx").content)
    (tmp_path / "download.csv").write_bytes(download := api("results").content)
    assert download.startswith(b"\xef\xbb\xbf"), "Excel knows UTF-8 only by this mark"
    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    # Without its dialog, LibreOffice must be told the encoding that it would offer there.
    for file in (["book.xlsx"], ["--infilter=CSV:44,34,76", "download.csv"]):
        command = ["soffice", profile, "--headless", "--convert-to", every_sheet, "--outdir", "out", *file]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    opened = {path.stem: table(path.read_bytes()) for path in (tmp_path / "out").iterdir()}
    assert opened["book-Results"][0]["text"] == opened["book-Tidy"][0]["text"] == ODD
    assert opened["download-download"][0]["text"] == f"'{ODD}"
    for sheet in ("Summary", "Tidy"):
        ours = table(api("results", table=sheet.lower()).content)
        assert [(r["name"], r["texts"], r["anger"]) for r in opened[f"book-{sheet}"]] == [
            (r["name"], r["texts"], r["anger"]) for r in ours
        ]


def test_a_run_writes_the_same_tables_as_its_collection(command, tmp_path):
    from openpyxl import load_workbook

    (source := tmp_path / "in.csv").write_text("id,text\n1,They lost my luggage.\n2,The crew were lovely.\n3,\n")
    command("analyze", source, "--output", tmp_path / "out.xlsx")
    book = load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames == ["Results", "Summary", "Tidy"] and "proof" not in next(book["Results"].values)
    assert ("issue", "luggage is lost", 1, 0.5) in [row[:4] for row in book["Summary"].values]
    tidy = command("analyze", source, "--save", "in", "--format", "csv", "--table", "tidy").stdout
    assert tidy == command("find", "in", "--table", "tidy").stdout and tidy.count("\n") == book["Tidy"].max_row
