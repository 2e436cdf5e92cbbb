"""One story gives the same parts in every format, and a conversation its turns with their speakers."""

import gzip
import io
import json
import textwrap
import zipfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import WhyfeelError
from whyfeel.files import open_records
from whyfeel.files.documents.sentences import sentence_spans

SAMPLES = Path(__file__).parent / "samples"
STORY = {
    "Chapter 1": [
        "Mrs. Vane had kept the ferry for thirty years, and in all that time she had never once been afraid of the "
        "river. That winter the water rose over the landing and carried off the bell, and she was not at all happy "
        "about the sound that it made at night.",
        '"Who is there?" Tom asked. Nobody answered him.',
    ],
    "Chapter 2": [
        "In the spring the bell was found in a field two miles down the valley, and the whole of the village walked "
        "out to bring it home on a cart. They were delighted with it, and rang it until the farmer begged them to go.",
    ],
}
PARAGRAPHS = [(heading, text) for heading, texts in STORY.items() for text in texts]


def page(chapters=STORY):
    body = "".join(f"<h2>{h}</h2>" + "".join(f"<p>{textwrap.fill(p)}</p>" for p in STORY[h]) for h in chapters)
    body = body.replace("ferry", "<em>fer</em>ry")
    return f"<html><head><title/></head><body><nav>Home</nav><script>hate()</script>{body}</body></html>"


def wrapped(gap="\n\n", indent="", mark=""):
    blocks = [b for h, ps in STORY.items() for b in (mark + h, *(textwrap.fill(indent + p, 64) for p in ps))]
    return gap.join([f"{mark[1:]}THE FERRY", *blocks]) + "\n"


def saved(save):
    save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    def save(file):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return saved(save)


def word():
    import docx

    document = docx.Document()
    document.add_heading("The Ferry", 0)
    for heading, texts in STORY.items():
        document.add_heading(heading, 1)
        for text in texts:
            document.add_paragraph(text)
    return saved(document.save)


def pdf(story=STORY):
    from fpdf import FPDF

    class Book(FPDF):
        def header(self):
            self.cell(text="The Ferry, a story", new_x="LMARGIN", new_y="NEXT", h=8)

        def footer(self):
            self.set_y(-10)
            self.cell(text=str(self.page_no()))

    book = Book(format=(120, 58))
    book.set_font("Times", size=11)
    book.add_page()
    for text in (text for heading, texts in story.items() for text in (heading, *texts)):
        book.multi_cell(0, 5, text, new_x="LMARGIN", align="L")
        book.ln(3)
    return bytes(book.output())


def novel():
    """Set as books are: indents and no gaps, and a head that differs between left and right."""
    from fpdf import FPDF

    book = FPDF(format=(120, 80))
    book.set_font("Times", size=11)
    for number, name in enumerate(("Tom", "Ann", "Bob", "Sue")):
        book.add_page()
        book.text(10, 8, ("A. Writer", "The Ferry")[number % 2])
        for at, line in enumerate(SET):
            book.text(10 + 5 * line.startswith(" "), 20 + 5 * at, line.strip().format(name))
    return bytes(book.output())


SET = [
    " That winter the water rose over the landing, and {}",
    "was not at all happy about the sound that it made.",
    " Nobody in the village had told {} of the bell, or",
    "of how it had been found in a field in the valley by {}.",
]


def scan(stamp=""):
    from fpdf import FPDF
    from PIL import Image

    book = FPDF()
    book.add_page()
    book.image(Image.new("L", (40, 40)))
    book.set_font("Times")
    book.cell(60, text=stamp)
    return bytes(book.output())


def epub(**more):
    items = '<item id="b" href="a%20b.xhtml"/><item id="a" href="z.xhtml"/>'
    spine = '<itemref idref="a"/><itemref idref="b"/>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="o/c.opf"/></container>',
            "o/c.opf": f'<package xmlns="http://www.idpf.org/2007/opf">{items}{spine}</package>',
            "o/a b.xhtml": page(["Chapter 2"]),
            "o/z.xhtml": '<?xml version="1.0" encoding="utf-8"?>' + page(["Chapter 1"]),
        }
        | more
    )


FORMATS = {
    "wrapped.txt": wrapped,
    "windows.txt": lambda: wrapped().replace("\n", "\r\n").encode("utf-16"),
    "logged.txt": lambda: wrapped().replace("Chapter 2", "\x1b[32mChapter 2\x1b[0m\0"),
    "indented.txt": lambda: wrapped("\n", "   "),
    "hyphens.txt": lambda: wrapped().replace("delighted ", "de-\nlighted "),
    "unwrapped.txt": lambda: "\n".join(line for h, ps in STORY.items() for line in (h, *ps)),
    "free.txt": lambda: (
        f"Terms.\n\n*** START OF THE PROJECT GUTENBERG EBOOK ***\n\n{wrapped()}\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK ***\n\nNo damages."
    ),
    "story.md": lambda: wrapped(mark="## ").replace("ferry", "[**ferry**](sad.html)") + "\n```\nhate()\n```\n",
    "story.html": page,
    "story.docx": word,
    "story.pdf": pdf,
    "story.pdf.gz": lambda: gzip.compress(pdf()),
    "story.epub": epub,
    "titled.html": lambda: page().replace("<h2>", "<h2>The Ferry</h2><p>© A. Writer. All rights reserved.</p><h2>", 1),
    "titled.epub": lambda: epub(
        **{"o/z.xhtml": page(["Chapter 1"]).replace("<h2>", '<section epub:type="titlepage">A tale.</section><h2>')}
    ),
}


@pytest.fixture
def read(tmp_path):
    def read_file(name, content, split=None, *columns):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        with open_records(path, split=split) as records:
            return [(*(each.columns[name] for name in columns), each.text) if columns else each for each in records]

    return read_file


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_paragraphs(read, name):
    assert read(name, FORMATS[name](), "paragraph", "heading") == PARAGRAPHS


def test_a_pdfs_indents_part_paragraphs_and_its_changing_heads_are_left_out(read):
    paragraphs = [" ".join(map(str.strip, lines)) for lines in (SET[:2], SET[2:])]
    expected = [text.format(name, name) for name in ("Tom", "Ann", "Bob", "Sue") for text in paragraphs]
    assert [each.text for each in read("a.pdf", novel(), "paragraph")] == expected


def test_a_dedication_is_not_chapter_one(read):
    book = page().replace("<h2>", "<h2>Dedication</h2><p>For my mother.</p><h2>", 1)
    found = read("a.html", book, "chapter", "chapter", "heading")
    assert [each[:2] for each in found] == [(0, "Dedication"), (1, "Chapter 1"), (2, "Chapter 2")]


def test_a_part_has_its_place_and_what_came_before(read):
    records = read("a.txt", wrapped(), "sentence")
    assert [each.columns["part"] for each in records] == [1, 2, 3, 4, 5, 6]
    last = records[3]
    assert last.columns == {
        "document": "a.txt", "part": 4, "chapter": 1, "heading": "Chapter 1", "paragraph": 2, "speaker": None
    }  # fmt: skip
    assert last.place.before == '"Who is there?" Tom asked.'
    assert last.place.passage[last.place.start :] == last.text == "Nobody answered him."
    assert read("a.txt", wrapped(), "chapter", "chapter") == [(n, "\n\n".join(STORY[f"Chapter {n}"])) for n in (1, 2)]


def test_wrapped_prose_is_never_read_by_the_line(read):
    with pytest.raises(WhyfeelError, match="--split sentence, paragraph"):
        read("a.txt", wrapped())
    assert read("a.html", page(), None, "heading") == PARAGRAPHS


@pytest.mark.parametrize(
    "lines",
    [
        ["the soup was cold and nobody came to ask", "the room was lovely and very quiet too", "not worth the money"]
        * 4,
        ["Pros: cheap", "Cons: it broke", "Pros: light", "Cons: loud"],
        ["Awful: it broke.", "Great: it works.", "Meh: so so."],
    ],
)
def test_a_text_a_line_stays_so(read, lines):
    assert [each.text for each in read("a.txt", "\n".join(lines))] == lines


def test_short_lines_with_no_full_stops_are_paragraphs_of_their_own(read):
    lines = ["did not arrive", "great service", "too loud", "fine"]
    assert [each.text for each in read("a.txt", "\n".join(lines) + "\n", "paragraph")] == lines


@pytest.mark.parametrize(
    "sentences",
    [
        ['"Help!" Anna cried.', '"Why?" said Dr. Lee.', "J. K. Vane left at 3.30."],
        ['"Go away!"', "The door shut.", "So did I.", "It was over... or nearly."],
        ["i hate it.", "really."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == sentences


@given(st.text('aB .!?"\n', max_size=40))
def test_sentences_lose_nothing(text):
    assert "".join("".join(text[start:end].split()) for start, end in sentence_spans(text)) == "".join(text.split())


TURNS = [("Joy", "Were you frightened?"), ("P 1", "Very. It was dark."), ("Joy", "And now?"), ("P 1", "No, not now.")]


@pytest.mark.parametrize("split", [None, "turn"])
@pytest.mark.parametrize(
    "form", ["{}: {}\n", "{}:\n{}\n\n", "[00:01:02] {}: {}\n", "{} (01:02): {}\n", "{}  0:03\n{}\n\n", "{}:\t{}\r\n"]
)
def test_transcripts(read, form, split):
    text = "Interview 4: the flood\nDate: 3 May\n\n" + "".join(form.format(*turn) for turn in TURNS)
    assert read("a.txt", text, split, "speaker") == TURNS


@pytest.mark.parametrize(
    ("form", "names", "split"),
    [
        ("{}   0:03\n{}\n\n", ("Adams, Joy", "Lee, Bob"), None),
        ("0:0:1.0 --> 0:0:2.500\n{}\n{}\n", ("Joy Adams", "Bob"), None),
        ("00:00:03 {}\n{}\n", ("Speaker 1", "Speaker 2"), None),
        ("[{}] 10:00:03\n{}\n\n", ("Joy", "Bob"), None),
        ("10:00:03 From {} to Everyone:\n\t{}\n", ("Joy", "Bob"), None),
        ("00:01:00\n\n{}: {}\n", ("Joy", "Bob"), None),
        ("12  {}: {}\n", ("Joy", "Bob"), None),
        ("{}. {}\n\n", ("JOY", "MR. LEE"), None),
        ("{}\n{}\n\n", ("JOY", "BOB"), None),
        ("{}\t{}\n", ("Joy", "Bob"), "turn"),
    ],
)
def test_transcripts_as_services_and_playwrights_write_them(read, form, names, split):
    turns = [(names[at % 2], text) for at, (_, text) in enumerate(TURNS)]
    text = "".join(form.format(*turn) for turn in turns) + "\nJoy Adams stopped transcription\n"
    assert read("a.txt", text, split, "speaker") == turns


def test_who_takes_part_is_no_turn_but_a_greeting_is(read):
    turns = "".join(f"{who}: {text}\n" for who, text in TURNS)
    assert read("a.txt", "Interviewer: Joy Adams\nParticipant: P1\n\n" + turns, "turn", "speaker") == TURNS
    wrapped_line = "Joy: It was all to be\ntranscribed by hand, and I\nhated that.\n\n"
    assert "transcribed by hand" in read("a.txt", (wrapped_line + turns).replace("\nP", "\n\nP"), "turn")[0].text
    assert read("a.txt", "Interviewer: Hello\n" + turns, "turn", "speaker") == [("Interviewer", "Hello"), *TURNS]


def test_a_turn_may_have_paragraphs_and_each_sentence_knows_the_turn_before(read):
    text = "JOY: Were you frightened?\n\nBOB: Very. I told her one\nthing: to run.\n\nThen I hid.\n\nJoy: I see."
    assert read("a.txt", text, "turn", "speaker")[1:] == [
        ("BOB", "Very. I told her one thing: to run.\n\nThen I hid."),
        ("JOY", "I see."),
    ]
    places = [each.place for each in read("a.txt", text, "sentence")]
    assert [place.turn_before for place in places[:4]] == ["", *["Were you frightened?"] * 3]
    with pytest.raises(WhyfeelError, match="no speakers' labels"):
        read("a.txt", wrapped(), "turn")


def test_subtitles(read):
    cues = read("a.srt", (SAMPLES / "subtitles.srt").read_bytes(), None, "time")
    assert cues == [
        ("00:00:00.000", "I am not happy about this."),
        ("00:00:01.000", "Run!"),
        ("00:00:02.000", "I love you."),
    ]
    vtt = (
        "WEBVTT\n\nNOTE awful\n\none\n00:01.000 --> 00:02.000 align:left\n<v Joy>I am not</v>\n\nNOTE sad\n\n"
        "two\n00:02.000 --> 00:03.000\n<v Joy>happy &amp; well.\n\n00:04.000 --> 00:05.000\nBOB: Why?\n"
    )
    assert read("a.vtt", vtt, "sentence", "speaker") == [("Joy", "I am not happy & well."), ("BOB", "Why?")]


def cues(*texts):
    return "".join(f"{at}\n00:00:0{at},000 --> 00:00:0{at},900\n{text}\n\n" for at, text in enumerate(texts, 1))


def test_a_cue_may_hold_two_speakers_half_a_sentence_or_any_screen_name(read):
    found = read("a.srt", cues("- Who?\n- Me.", "I don't think...", "...I like him."), "turn")
    assert [each.text for each in found] == ["Who?", "Me.", "I don't think I like him."]
    turns = [("happy joe", "Hello."), ("iPhone (2)", "Hi.")] * 2
    assert read("a.srt", cues(*map(": ".join, turns)), None, "speaker") == turns


@pytest.mark.parametrize(
    ("stamp", "picture"),
    [
        ("12.03.25, 9:00 abends - ", "<Medien ausgeschlossen>"),
        ("12/03/2025 21:00 - ", "IMG-20250312-WA0001.jpg (arquivo anexado)"),
        ("12.3.2025 klo 21.00 - ", "<Media jätettiin pois>"),
        ("2025. 3. 12. 오후 9:00 - ", "<미디어 파일 제외됨>"),
        ("2025/3/12 下午9:00 - ", "<省略影音內容>"),
        ("2025-03-12 21 h 00 - ", "<Médias omis>"),
        ("[21:00, 12/03/2025] ", "<Media omitted>"),
        ("12/03/2025, 21:00:00: ", "<image omitted>"),
        ("\u200e[12.03.25, 21:00:00] ", "\u200eBild weggelassen"),
    ],
)
def test_whatsapp_on_a_phone_in_any_language(read, stamp, picture):
    chat = f"{stamp}Joy: I hate\nthis <3\n{stamp}Bob: {picture} \n"
    for name, content in (("a.txt", chat), ("a.zip", zipped({"Conversa do WhatsApp com Joy.txt": chat}))):
        assert read(name, content, None, "speaker") == [("Joy", "I hate\nthis <3"), ("Bob", "")]


def test_whatsapp(read, command):
    rows = [json.loads(line) for line in command("analyze", SAMPLES / "whatsapp.txt").stdout.splitlines()]
    assert [row["speaker"] for row in rows] == ["Joy", "Bob"] * 4
    assert (rows[0]["text"], rows[0]["polarity"]["label"], rows[4]["status"]) == ("I hate this", "negative", "empty")
    ios = (
        "[3/12/25, 9:00:01\u202fAM] Us: \u200eMessages and calls are end-to-end encrypted.\r\n"
        "[3/12/25, 9:01:00\u202fAM] Joy: One\r\nand: two \u200e<This message was edited>\r\n"
        "\u200e[3/12/25, 9:02:00\u202fAM] Bob: \u200eimage omitted\r\n"
    )
    assert read("a.zip", zipped({"_chat.txt": ios}), None, "speaker") == [("Joy", "One\nand: two"), ("Bob", "")]


def test_a_tables_texts_are_split_too(read):
    table = "id,part,text\na,x,Good. Bad.\nb,y,\n"
    assert read("a.csv", table, "sentence", "document", "part", "input_part") == [
        ("a", 1, "x", "Good."), ("a", 2, "x", "Bad."), ("b", 1, "y", "")
    ]  # fmt: skip
    turns = read("a.csv", "Speaker,text\nJoy,Afraid?\nBob,Very.\n", "turn")
    assert turns[1].place[:4] == ("a.csv", 2, "Bob", "Afraid?")


def test_a_folder_of_several_formats(tmp_path):
    for name, content in {"a.docx": word(), "b.pdf": scan(), "c.txt": wrapped().encode()}.items():
        (tmp_path / name).write_bytes(content)
    with open_records(tmp_path, split="chapter") as records:
        found = [(each.columns["document"], each.status) for each in records]
    assert found == [("a.docx", "ok")] * 2 + [("b.pdf", "error")] + [("c.txt", "ok")] * 2


ROWS = [("id", "day", "text"), (7, "2025-03-04", "Lovely café"), (8, "2025-03-05", "It broke")]


def xls():
    import xlwt

    sheet = (book := xlwt.Workbook()).add_sheet("Data")
    for r, row in enumerate(ROWS):
        for c, value in enumerate(row):
            sheet.write(r, c, value)
    return saved(book.save)


def ods(rows=ROWS, repeated=1):
    from odf import opendocument, table, text

    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Data")
    for values in rows:
        sheet.addElement(row := table.TableRow(numberrowsrepeated=repeated))
        for value in values:
            row.addElement(cell := table.TableCell(valuetype="string", numbercolumnsrepeated=min(repeated, 90)))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    return saved(book.write)


def parquet(**columns):
    import pyarrow.parquet

    return saved(lambda file: pyarrow.parquet.write_table(pyarrow.table(columns), file, compression="zstd"))


@pytest.mark.parametrize(("name", "make"), [("a.xls", xls), ("a.ods", ods)])
def test_other_workbooks(read, name, make):
    assert read(name, make(), None, "id", "day") == [(str(number), *rest) for number, *rest in ROWS[1:]]


def test_parquet(read):
    content = parquet(id=[7, 8], day=[date(2025, 3, 4), None], text=["Lovely café", None])
    assert read("a.parquet", content, None, "id", "day") == [(7, "2025-03-04", "Lovely café"), (8, None, "")]

    content = parquet(x=[float("inf"), float("nan")], text=["a", "b"])  # JSON has neither
    assert read("a.parquet", content, None, "x") == [("Infinity", "a"), (None, "b")]


LOCK = '<encryption><CipherReference URI="o/z.xhtml"/></encryption>'
REFUSED = {
    "scan.pdf": (scan, "probably a scan"),
    "stamped.pdf": (lambda: scan("Scanned with my phone"), "probably a scan"),
    "cut.pdf": (lambda: pdf()[:300], "cannot be read as a PDF"),
    "locked.epub": (lambda: epub(**{"META-INF/encryption.xml": LOCK}), "DRM"),
    "large.epub": (lambda: epub(**{"o/z.xhtml": b" " * 60_000_000}), "expands to more than"),
    "large.docx": (lambda: zipped({"word/document.xml": b" " * 60_000_000}), "expands to more than"),
    "large.ods": (lambda: ods([["word " * 40]], 1_000_000), "limit"),
    "large.parquet": (lambda: parquet(text=["word " * 40_000] * 300), "expands to more than"),
    "long.srt": (lambda: "word " * 2_000_001, "limit of 10,000,000 characters"),
    "deep.html": (lambda: "<div>" * 5000 + "Lost.", "cannot be read as HTML"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_their_cause(read, name):
    make, cause = REFUSED[name]
    with pytest.raises(WhyfeelError, match=cause):
        read(name, make())
