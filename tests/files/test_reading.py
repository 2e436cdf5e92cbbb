"""Files as people save them give the clean file's records, or a message that names the cause."""

import csv
import gzip
import io
import json
import subprocess
import sys
import zipfile
from datetime import datetime

import pytest
from ftfy import fix_encoding
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from whyfeel import WhyfeelError
from whyfeel.files import open_records
from whyfeel.files.limits import DEEPEST_NESTING, LARGEST_JSON_VALUE, LONGEST_ROW

ROWS = [
    ("007", "Lovely café, and the “crème” was superb"),
    ("12345678901234567890", 'It broke; they said "tough luck".\nNever again.'),
    ("1e5", "Cost €20, which is fine"),
]
CLEAN = [(text, {"id": number}, "ok") for number, text in ROWS]
OBJECTS = [{"id": number, "text": text} for number, text in ROWS]


def table(rows=(("id", "text"), *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def records_of(path, *arguments, **options):
    with open_records(path, *arguments, **options) as records:
        return [(record.text, record.columns, record.status) for record in records]


@pytest.fixture
def read(tmp_path):
    def read_file(name, content, *arguments, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return records_of(tmp_path / name, *arguments, **options)

    return read_file


SAVED = {
    "clean.csv": table(),
    "semicolons.csv": table(delimiter=";"),
    "hint.csv": "sep=;\n" + table(delimiter=";"),
    "tabs.tsv": table(delimiter="\t"),
    "quoted.csv": table(quoting=csv.QUOTE_ALL),
    "bom.csv": table().encode("utf-8-sig"),
    "unicode-text.txt": table(delimiter="\t").encode("utf-16"),
    "windows.csv": table().encode("cp1252"),
    "title.csv": "Customer reviews\nExported on Monday, by the shop\n\n" + table(),
    "padded-title.csv": "Customer reviews,\n,\n" + table(),
    "capitals.csv": table([("id", " TEXT "), *ROWS]),
    "named.csv": table([("id", "Review Body"), *ROWS]),
    "blank-lines.csv": "\n" + table().replace("\r\n", "\r\n\r\n,\r\n"),
    "packed.csv.gz": gzip.compress(table().encode()),
    "no-suffix": table(),
    "book.xlsx": workbook(Notes=[["Read me"]], Data=[["Reviews in May"], [], ["id", "Text"], *ROWS]),
    "list.json": json.dumps(OBJECTS, indent=2),
    "wrapped.json": json.dumps({"count": 3, "reviews": OBJECTS}),
    "pandas.json": json.dumps({key: dict(enumerate(each[key] for each in OBJECTS)) for key in ("id", "text")}),
    "columns.json": json.dumps({key: [each[key] for each in OBJECTS] for key in ("id", "text")}),
    "mixed-case.jsonl": "\n".join(map(json.dumps, OBJECTS)).replace('"text"', '"Text"', 1),
    "some-long.jsonl": "\n".join(map(json.dumps, OBJECTS)).replace('"text"', '"full_text"', 1),
    "lines.jsonl": "\n\n".join(map(json.dumps, OBJECTS)),
    "lines-misnamed.json": "\n".join(map(json.dumps, OBJECTS)).encode("utf-16"),
    "tweets.js": "window.YTD.tweets.part0 = " + json.dumps([{"tweet": each} for each in OBJECTS], indent=2),
    "api.json": json.dumps({"data": OBJECTS, "meta": {"result_count": 3}}),
    "pages.jsonl": "\n".join(
        map(json.dumps, [{"data": OBJECTS[:2]}, {"meta": {"result_count": 0}}, {"data": OBJECTS[2]}])
    ),
    "archive.zip": zipped(
        {
            "data/tweets-part1.js": "window.YTD.tweets.part1 = " + json.dumps([{"tweet": OBJECTS[2]}]),
            "data/tweets.js": "window.YTD.tweets.part0 = " + json.dumps([{"tweet": each} for each in OBJECTS[:2]]),
            "data/direct-messages.js": 'window.YTD.direct_messages.part0 = [{"text": "private"}]',
        }
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_clean_records(read, name):
    assert read(name, SAVED[name]) == CLEAN


@pytest.mark.parametrize("name", ["one.csv", "one.txt"])
@pytest.mark.parametrize("header", ["", "text\n", "Review\n"])
def test_one_column_keeps_its_commas(read, name, header):
    texts = ["Good, but slow", "Cheap, cheerful", '"Best" kettle, they said', "Awful,really", "Fine"]
    assert [text for text, _, _ in read(name, header + "\n".join(texts))] == texts


@pytest.mark.parametrize(
    "top", ["", "text\n", "Customer reviews\n\nreview\n", "Feedback\ntext\n", "Customer reviews, May 2025\ntext\n"]
)
@pytest.mark.parametrize("texts", [["Well, no comment", "Good, but slow"], ["I love it", "Great post", "Bad, loud"]])
def test_no_text_is_taken_for_a_header_and_no_header_for_a_text(read, top, texts):
    assert read("a.csv", top + "\n".join(texts)) == [(text, {}, "ok") for text in texts]


def test_commas_without_spaces_under_one_name_are_prose(read):
    assert [text for text, _, _ in read("a.csv", "text\ngood,cheap\nnice,ok\n")] == ["good,cheap", "nice,ok"]
    assert read("a.csv", "Reviews\nid,verdict\n1,It boils very fast\n") == [("It boils very fast", {"id": "1"}, "ok")]


def test_texts_inside_json_objects_are_found(read):
    assert read("a.jsonl", '{"record": {"text": "Nice"}}') == [("Nice", {"record": {"text": "Nice"}}, "ok")]
    keyed = '{"a": {"text": "Nice"}, "b": {"text": "Bad"}}'
    assert read("a.json", keyed) == [("Nice", {"key": "a"}, "ok"), ("Bad", {"key": "b"}, "ok")]


def test_an_accent_far_into_a_windows_file_is_read(read):
    content = "id,text\n" + "1,plain words here\n" * 10_000 + "2,the café’s awful\n"
    assert read("late.csv", content.encode("cp1252"))[-1][0] == "the café’s awful"


def test_a_stray_byte_spoils_no_other_text(read):
    assert read("a.csv", "id,text\n1,the café’s awful\n".encode() + b"2,caf\xe9\n")[0][0] == "the café’s awful"


def test_a_long_post_is_read_whole_with_its_author(read):
    post = {"id": "1", "author_id": "9", "text": "The start…", "note_tweet": {"text": "The start and the end"}}
    [(text, columns, _)] = read(
        "x.json", json.dumps({"data": [post], "includes": {"users": [{"id": "9", "username": "a"}]}})
    )
    assert (text, columns["username"]) == ("The start and the end", "a")


def test_a_workbooks_cells_are_as_they_were_typed(read):
    book = workbook(A=[["id", "day", "stars", "text"], [1001, datetime(2025, 3, 4), 4.5, "Nice one"]])
    assert read("a.xlsx", book) == [("Nice one", {"id": "1001", "day": "2025-03-04", "stars": "4.5"}, "ok")]


def test_a_folder_gives_a_record_for_each_document(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "b.txt").write_bytes("Two\nlines, café".encode("utf-16"))
    (tmp_path / "inner" / "a.md").write_text("")
    (tmp_path / ".hidden.txt").write_text("no")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    assert records_of(tmp_path) == [
        ("Two\nlines, café", {"file": "b.txt"}, "ok"),
        ("", {"file": "inner/a.md"}, "empty"),
    ]


def test_a_column_that_is_not_obvious_is_asked_for(read):
    content = "id,pros,cons\n1,It boils very fast,It is far too loud\n"
    with pytest.raises(WhyfeelError, match=r"Found: id, pros, cons.*--column"):
        read("a.csv", content)
    with pytest.raises(WhyfeelError, match="no column called verdict"):
        read("a.csv", content, "verdict")
    assert read("a.csv", content, "CONS") == [("It is far too loud", {"id": "1", "pros": "It boils very fast"}, "ok")]


@pytest.mark.parametrize(
    "bad",
    [
        '{"text": 5}',
        '{"text": ["a"]}',
        '{"text": "cut',
        "[" * 100_000,
        '{"text": "a", "b": %s}' % ("[" * 200 + "]" * 200),
    ],
    ids=["number", "list", "cut", "endless", "deep"],
)
def test_a_bad_line_of_json_costs_only_itself(read, bad):
    statuses = [
        status for _, _, status in read("a.jsonl", f'{{"text": "a"}}\n{bad}\n{{"text": null}}\n{{"text": "b"}}')
    ]
    assert statuses == ["ok", "error", "empty", "ok"]


@pytest.mark.parametrize(
    "bad", [b'2,"never closed', b"2,one,too many", b"2,caf\xff", b"2," + b"a" * LONGEST_ROW], ids=len
)
def test_a_bad_row_of_csv_costs_only_itself(read, bad):
    found = read("a.csv", "id,text\n1,café 😍\n".encode() + bad + b"\n3,\n4,fine\n")
    assert [status for _, _, status in found] == ["ok", "error", "empty", "ok"]
    assert found[-1] == ("fine", {"id": "4"}, "ok")


def test_a_stray_quote_on_every_line_loses_no_line(read):
    found = read("a.csv", "id,text\n" + "".join(f'{n},a","b\n' for n in range(500)))
    assert [columns["id"] for _, columns, _ in found] == [str(n) for n in range(500)]


OVER_A_LIMIT = [
    ("bomb.txt.gz", lambda: gzip.compress(b"a" * 1_000_000) * 100, "expands to more than"),
    ("bomb.xlsx", lambda: zipped({"xl/a.xml": b" " * 60_000_000}), "expands to more than"),
    ("deep.json", lambda: "[" * 100_000, f"limit of {DEEPEST_NESTING} levels"),
    ("long.json", lambda: '{"text": "' + "a" * LARGEST_JSON_VALUE + '"}', "longer than the limit"),
    ("many.json", lambda: '{"a": [' + "0," * 6_000_000 + "0]}", "5,000,000 parts"),
    ("wide.csv", lambda: "text," + ",".join(f"c{n}" for n in range(20_000)), "20,001 columns"),
]
CAPPED = """
import resource, sys
from whyfeel import WhyfeelError
from whyfeel.files import open_records
resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20,) * 2)
try:
    with open_records(sys.argv[1]) as records:
        list(records)
except WhyfeelError as error:
    print(error)
"""


@pytest.mark.parametrize(("name", "make", "cause"), OVER_A_LIMIT, ids=[name for name, *_ in OVER_A_LIMIT])
def test_a_file_over_a_limit_is_refused_under_a_memory_cap(tmp_path, name, make, cause):
    content = make()
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path / name], capture_output=True, text=True)
    assert cause in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("cut.csv.gz", lambda: gzip.compress(table().encode())[:-12], "damaged or cut short"),
        ("cut.xlsx", lambda: workbook(A=ROWS)[:-100], "damaged or cut short"),
        ("cut.json", lambda: json.dumps(OBJECTS, indent=1)[:-9], "not valid JSON"),
        ("old.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "old Office format"),
        ("paper.pdf", lambda: b"%PDF-1.7", "cannot be read as a PDF"),
        ("other.zip", lambda: zipped({"a.txt": "a"}), "Unzip it"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, name, make, cause):
    with pytest.raises(WhyfeelError, match=cause):
        read(name, make())


@pytest.mark.parametrize("encoding", ["idna", "undefined", "punycode", "rot13", "utf-9", "utf\0", "utf-16", "utf-32"])
def test_an_encoding_that_cannot_read_the_file_is_refused(tmp_path, encoding):
    (tmp_path / "a.csv").write_text(table(), "utf-8")
    with pytest.raises(WhyfeelError, match=r"a\.csv|no encoding called"):
        records_of(tmp_path / "a.csv", encoding=encoding)


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], include_characters="\r\n\t")), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_text_survives_csv(tmp_path_factory, texts, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    texts = ["Not a number", *(text for text in texts if fix_encoding(text) == text)]
    path.write_bytes(table([("id", "text"), *enumerate(texts)], delimiter=separator).encode())
    assert [text for text, _, _ in records_of(path)] == texts


@given(
    st.binary() | st.text('{}[]",;\t\n\r:text1 \\').map(str.encode),
    st.sampled_from(["a.csv", "a.json", "a.jsonl", "a"]),
)
def test_any_bytes_give_records_or_a_refusal(tmp_path_factory, content, name):
    (path := tmp_path_factory.getbasetemp() / name).write_bytes(content)
    try:
        assert all(isinstance(text, str) for text, _, _ in records_of(path))
    except WhyfeelError as error:
        assert name in str(error)
