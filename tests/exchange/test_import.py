"""Importing lexicons, graphs and ontologies. The samples here are invented; the published ones are in `data`."""

import gzip
import json
from itertools import count

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import Engine, WhyfeelError
from whyfeel.workspace.changes import SetFigure

PREFIXES = "@prefix x: <urn:x:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
SUBCLASS = "http://www.w3.org/2000/01/rdf-schema#subClassOf"


def assertion(start, relation, end, weight=6.0):
    return f'/a/[/r/{relation}/,{start}/,{end}/]\t/r/{relation}\t{start}\t{end}\t{{"weight": {weight}}}\n'


SAMPLES = {
    "terms.csv": ("spreadsheet", "Term,Polarity,Emotion\nzorblet,-0.8,fear\n"),
    "semicolons.csv": ("spreadsheet", "Our terms;;\nword;valence;fear\nzorblet;-0,8;0,7\n"),
    "triples.csv": ("spreadsheet", "subject,relation,object\nzorblet,IsA,poison\n"),
    "headless.tsv": ("spreadsheet", "zorblet\tis a\tpoison\n"),
    "classes.ttl": ("rdf", PREFIXES + 'x:Q1 rdfs:subClassOf x:Poison ; rdfs:label "Zorblet"@en, "zorblette"@fr .'),
    "classes.owl": (
        "rdf",
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"><rdf:Description rdf:about="urn:x:Zorblet">'
        '<rdfs:subClassOf rdf:resource="urn:x:Poison"/></rdf:Description></rdf:RDF>',
    ),
    "classes.json": ("rdf", json.dumps({"@id": "urn:x:zorblet", SUBCLASS: {"@id": "urn:x:poison"}})),
    "assertions.csv": ("conceptnet", assertion("/c/en/zorblet/n", "IsA", "/c/en/poison/n")),
    "senticnet.py": (
        "senticnet",
        "senticnet = {}\nsenticnet['zorblet'] = [0, 0, 0, -0.9, '#terror', None, 'negative', -0.9, 'a', 'b']\n",
    ),
    "emolex.txt": ("nrc", "zorblet\tfear\t1\nzorblet\tjoy\t0\nzorblet\tnegative\t1\n"),
    "intensities.txt": ("nrc", "word\temotion\temotion-intensity-score\nzorblet\tfear\t0.9\n"),
    "vad.txt": ("nrc", "Word\tValence\tArousal\tDominance\nzorblet\t0.05\t0.8\t0.3\n"),
    "ratings.txt": ("vader", "zorblet\t-3.1\t0.5\t[-3, -3, -4]\n"),
    "liwc.dic": ("liwc", "%\n1\tnegemo\n2\tanx\n%\nzorb*\t1\t2\n"),
}


@pytest.fixture
def mine(tmp_path):
    return Engine(tmp_path / "workspace")


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def figures(done):
    return {change.concept: dict(change.affect) for change in done.changes if isinstance(change, SetFigure)}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_is_recognised_and_reaches_the_proof(mine, file, name):
    expected, content = SAMPLES[name]
    text = "The zorblets are in the kitchen."
    assert mine.analyze(text).polarity.label == "neutral"
    done = mine.import_file(file(name, content), author="editor")
    result = mine.analyze(text)
    assert (done.format, done.faults) == (expected, [])
    assert result.polarity.score < -0.1
    assert f"import 1 of {name} by editor" in json.dumps(result.proof.to_dict())


@pytest.mark.parametrize("name", SAMPLES)
def test_gzip_and_windows_line_ends_change_nothing(engine, file, name):
    content = SAMPLES[name][1]
    saved = file(f"{name}.gz", gzip.compress(content.replace("\n", "\r\n").encode("utf-8-sig")))
    plain = engine.import_file(file(name, content), dry_run=True)
    assert engine.import_file(saved, dry_run=True).changes == plain.changes
    assert not engine.workspace.exists()


@pytest.mark.parametrize("cells", ["fear\t1", "0.1\t0.5\t0.5", "-2\t0.5\t[-2, -2]"])
def test_an_empty_first_cell_is_a_fault_and_an_empty_first_column_is_a_margin(engine, file, cells):
    rows = [f"zorblet\t{cells}\n", f"blick\t{cells}\n"]
    holed = engine.import_file(file("holed.txt", "".join([f"\t{cells}\n", *rows])), dry_run=True)
    shifted = engine.import_file(file("shifted.txt", "".join(f"\t{row}" for row in rows)), dry_run=True)
    assert figures(holed) == figures(shifted) and figures(holed).keys() == {"zorblet", "blick"}
    assert [fault.line for fault in holed.faults] == [1] and not shifted.faults


def test_an_nrc_lexicon_without_its_words_does_not_rate_the_emotions_names(engine, file):
    with pytest.raises(WhyfeelError, match="NRC lexicon, has nothing to import"):
        engine.import_file(file("wordless.txt", "\tjoy\t1\n\tfear\t1\n"), dry_run=True)


def test_a_workbook(engine, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Glossary"], [], ["Word", "Sentiment", "Anger"], ["Café Zorb", "negative", 0.5]):
        book.active.append(row)
    book.save(tmp_path / "terms.xlsx")
    done = engine.import_file(tmp_path / "terms.xlsx", dry_run=True)
    assert figures(done) == {"cafe zorb": {"polarity": -0.6, "anger": 0.5}}


def test_the_command_reports_by_line_and_one_undo_takes_it_all_back(run, mine, file):
    rows = (
        "term,polarity,emotion\nzorblet,-0.8,fear\nblick,lots,\nzorblet,0.4,\nfrell,0.2,angre\nsnarf,7,\ngloop,0.5,\n"
    )
    done = run("import", file("terms.csv", rows))
    assert "2 figures, 4 faults" in done.stdout
    for told in ("line 3: 'lots'", "line 4: zorblet has polarity 0.4 here but -0.8 on line 2", "mean anger", "line 6"):
        assert told in done.stderr
    assert [entry.source for entry in mine.edits.history()] == ["terms.csv"]
    assert "fear" in mine.analyze("A zorblet.").labels
    mine.edits.undo()
    assert mine.analyze("A zorblet and a gloop.").proof.evidence == ()


def test_another_scale_is_asked_for_and_never_guessed(engine, file):
    path = file("terms.csv", "term,score\nzorblet,-1\nblick,4\nfrell,-5\n")
    with pytest.raises(WhyfeelError, match="--scale 5"):
        engine.import_file(path, dry_run=True)
    assert figures(engine.import_file(path, scale=5, dry_run=True))["zorblet"] == {"polarity": -0.2}
    with pytest.raises(WhyfeelError, match="--ratings 0 1"):
        engine.import_file(
            file("vad.csv", "word,valence\n" + "".join(f"z{n},0.{n}\n" for n in range(10))), dry_run=True
        )


def test_an_association_is_no_intensity_however_a_spreadsheet_writes_it(engine, file):
    done = engine.import_file(file("emolex.txt", "zorblet\tfear\t1.00\nzorblet\tjoy\t0.00\n"), dry_run=True)
    assert figures(done) == {"zorblet": {"fear": 0.6}}


def test_bad_triples_are_left_out_by_line(mine, file):
    rows = "subject,relation,object\nblick,IsA,frell\nfrell,IsA,blick\nblick,UsedFro,cut\nblick,Causes,\nzorb,IsA,tool"
    done = mine.import_file(file("triples.csv", rows))
    causes = dict(done.faults)
    assert [change.subject for change in done.changes] == ["zorb/n"]
    assert "cycle" in causes[3]
    assert "UsedFor" in causes[4] and "missing" in causes[5]


def test_an_edit_outranks_a_later_import(mine, file):
    mine.edits.commit([SetFigure("zorblet", {"polarity": 0.9})])
    done = mine.import_file(file("terms.csv", "term,polarity\nzorblet,-0.9\n"))
    assert "outrank" in done.notes[-1]
    assert mine.analyze("A zorblet.").polarity.label == "positive"


def test_a_lexicon_cannot_undo_negation_degree_or_fairness(mine, file):
    texts = ["It is not good.", "She is gay.", "I am a little happy.", "I am really sad."]
    before = [result.polarity for result in mine.analyze_many(texts)]
    mine.import_file(file("list.txt", "not\t-3\ngay\t-3\na little\t-3\nreally\t3\nzorblet\t-3\n"))
    assert [result.polarity for result in mine.analyze_many(texts)] == before


def test_a_class_with_no_affect_does_not_silence_the_words_of_its_name(mine, file):
    mine.import_file(file("own.ttl", PREFIXES + "x:AwfulSoup rdfs:subClassOf x:Zorblet ."))
    assert mine.analyze("What awful soup.").polarity.label == "negative"


def test_liwc_wildcards_and_categories(mine, file):
    entries = "zorb*\t1\nzorba\t2\nzorbif*\t3\nblick*\t2\nfed zop*\t1\nzo*b\t1\nfrell\t9\n"
    done = mine.import_file(file("own.dic", "%\n1\tanger\n2\tleisure\n3\tposemo\n%\n" + entries))
    angry, exact, longer, phrase = mine.analyze_many(
        ["He is zorbing.", "A zorba.", "It zorbifies.", "I am fed zopped."]
    )
    assert "anger" in angry.labels and "anger" in phrase.labels
    assert (exact.labels, longer.polarity.label) == ((), "positive")
    assert "<leisure category>" in mine.pipeline.lexicon.classes("blicker")
    assert [fault.line for fault in done.faults] == [11, 12]


def test_senticnet_is_parsed_and_never_run(engine, file, tmp_path):
    mark = tmp_path / "ran"
    lines = [
        SAMPLES["senticnet.py"][1],
        f"open({str(mark)!r}, 'w')\n",
        f"senticnet['blick'] = [open({str(mark)!r}, 'w'), 0, 0, 0, None, None, 'negative', -1]\n",
    ]
    done = engine.import_file(file("senticnet.py", "".join(lines)), dry_run=True)
    assert figures(done) == {"zorblet": {"polarity": -0.9, "fear": 0.9}}
    assert [fault.line for fault in done.faults] == [3, 4]
    assert not mark.exists()


def test_the_older_senticnet_has_the_older_hourglass(engine, file):
    entry = "senticnet['zorblet'] = ['0', '0', '0.9', '0', '#anger', '#disgust', 'negative', '-0.9', 'a']\n"
    done = engine.import_file(file("senticnet5.py", entry), dry_run=True)
    assert figures(done) == {"zorblet": {"polarity": -0.9, "anger": 0.9}}


def test_conceptnet_keeps_english_and_does_not_spoil_ordinary_reading(mine, file):
    texts = ["I luv it", "u are my freind", "The soup was really awful."]
    before = [(result.corrections, result.polarity.label) for result in mine.analyze_many(texts)]
    dump = [
        assertion("/c/fr/zorblette", "IsA", "/c/en/poison"),
        assertion("/c/en/luv", "AtLocation", "/c/en/letter"),
        assertion("/c/en/really_awful", "AtLocation", "/c/en/kitchen"),
        assertion("/c/en/freind", "IsA", "/c/en/word"),
        assertion("/c/en/u_turn", "AtLocation", "/c/en/road"),
        "/a/[/r/IsA/\tcut short\n",
    ]
    done = mine.import_file(file("assertions.csv.gz", gzip.compress("".join(dump).encode())))
    assert done.skipped["not between two English terms"] == 1
    assert [fault.line for fault in done.faults] == [6]
    assert [(result.corrections, result.polarity.label) for result in mine.analyze_many(texts)] == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.csv", "\n", "is empty"),
        ("reviews.csv", "id,text\n1,Lovely\n", "in no format that can be imported"),
        ("broken.ttl", PREFIXES + "x:a x:b x:c .\nx:a x:b .", "line 3"),
        ("cut.txt.gz", gzip.compress(b"zorblet\t-2\n" * 99)[:-12], "cut short"),
        ("remote.jsonld", '{"@context": "context.jsonld", "@id": "urn:x:a"}', "never reads"),
    ],
)
def test_a_file_that_cannot_be_imported_writes_nothing(mine, file, name, content, cause):
    with pytest.raises(WhyfeelError, match=cause):
        mine.import_file(file(name, content))
    assert not mine.workspace.exists()


@pytest.mark.parametrize(
    ("path", "expected", "change"),
    [
        ("formats/conceptnet5-assertions.csv", "conceptnet", "add test/n Antonym breeze/n"),
        ("formats/liwc.dic", "liwc", "add a* IsA"),
        ("formats/nrc-emolex.txt", "nrc", "set abacus/n: trust"),
        ("formats/nrc-intensity.txt", "nrc", "set hatred/n: anger"),
        ("formats/ontosenticnet.owl", "senticnet-rdf", "set 32 teeth: polarity"),
        ("formats/senticnet1.rdf", "senticnet-rdf", "set abandon/v: polarity -"),
        ("formats/senticnet9.py.txt", "senticnet", "set abaddon: polarity -"),
        ("standards/MFOEM.owl", "rdf", "add moral disgust/n IsA disgust/n"),
        ("standards/spice-plutchik.owl", "rdf", "add terror/n IsA fear/n"),
    ],
)
def test_published_files_load(mine, data, path, expected, change):
    done = mine.import_file(data / path)
    assert done.format == expected
    assert any(str(each).startswith(change) for each in done.changes)
    assert 20 * len(done.faults) <= len(done.changes)
    assert mine.analyze("I am furious.").dominant.emotion == "anger"


_names = count()


@given(st.sampled_from(sorted(SAMPLES)), st.integers(0, 300), st.integers(0, 5), st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused_plainly(engine, tmp_path_factory, name, at, cut, noise):
    content = SAMPLES[name][1].encode()
    at %= len(content)
    path = tmp_path_factory.getbasetemp() / f"{next(_names)}-{name}"
    path.write_bytes(content[:at] + noise + content[at + cut :])
    try:
        assert engine.import_file(path, dry_run=True).changes
    except WhyfeelError as error:
        assert name in str(error)
