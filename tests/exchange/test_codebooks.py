"""Codebooks as people keep them."""

import openpyxl
import pytest

from whyfeel.core.errors import WhyfeelError
from whyfeel.knowledge.codebook import codebook

LATE, RUDE, MISSED = "The bus came late.", "The driver was rude, again.", "I was late for work by my own fault."
BOOK = {"Lateness": (("service (code)",), [LATE], [MISSED]), "Manner": (("service (code)",), [RUDE], [])}


def held(engine):
    return {
        code.name: (code.above, [each.text for each in code.examples], [each.text for each in code.counterexamples])
        for code in codebook(engine.pipeline.knowledge).values()
        if code.examples
    }


@pytest.mark.parametrize(
    "content",
    [
        f'code,parent,example,counterexample\nLateness,Service,{LATE},{MISSED}\nManner,Service,"{RUDE}",\n',
        f"Code;Parent;Example;Counter-example\nLateness;Service;{LATE};\n;;;{MISSED}\nManner;service;{RUDE};n/a\n",
        f"Our codebook\n\nCode\tSub-code\tExample 1\tExample 2\tCounterexample\nService\tLateness\t\t{LATE}\t{MISSED}\n"
        f"Service\tManner\t{RUDE}\t\t\n",
        f"code,theme,example,counterexample\nLateness,Service,{LATE},no\nlateness. ,Service,{MISSED},yes\n"
        f'Manner,Service,"{RUDE}",no\n',
    ],
)
def test_layouts_give_the_same_codes(editing, tmp_path, content):
    (path := tmp_path / "book.csv").write_text(content, encoding="utf-8-sig")
    done = editing.import_file(path)
    assert (done.format, done.faults, held(editing)) == ("codebook", [], BOOK)
    editing.edits.undo(done.entry.id)
    assert editing.pipeline.coder is None


def test_a_workbook_with_several_examples_in_a_cell(editing, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Code", "Examples", "Definition"], [101, f"{LATE}\n{RUDE}", "Anything about buses"]):
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    assert "Definition" in editing.import_file(tmp_path / "book.xlsx").notes[0]
    assert held(editing) == {"101": ((), [LATE, RUDE], [])}


def test_bad_lines_are_named_and_the_rest_comes_in(editing, tmp_path):
    lines = ["code,parent,example,counterexample", ",,No code here.,", f"A,B,{LATE},", f"A,,,{LATE}", "A,,???,", "C,,,"]
    (path := tmp_path / "book.csv").write_text("\n".join(lines))
    done = editing.import_file(path)
    assert [fault.line for fault in done.faults] == [2, 4, 5]
    assert done.notes[-1].endswith("find: C.")
    assert held(editing) == {"A": (("b (code)",), [LATE], [])}


def test_a_lexicon_with_a_column_of_codes_is_still_a_lexicon(editing, tmp_path):
    (path := tmp_path / "terms.csv").write_text("code,word,polarity,example\n1,zorblet,-0.5,A zorblet bit me.\n")
    assert editing.import_file(path).format == "spreadsheet"
    path.write_text("word,polarity\nzorblet,-0.5\n")
    with pytest.raises(WhyfeelError, match="columns code and example"):
        editing.import_file(path, format="codebook")
