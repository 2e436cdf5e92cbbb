"""Sound files, damaged at random, are read or refused with a message. `--hypothesis-profile fuzz` runs for minutes."""

import re
from contextlib import suppress

import pytest
from analysis.test_rules import RULE
from exchange.test_import import SAMPLES
from hypothesis import given
from hypothesis import strategies as st

from whyfeel import Engine, WhyfeelError
from whyfeel.core.errors import DataError

PIECES = [
    *"\t\n\r ,;:|/\\'\"#%*&!?<>[]{}()-_=@^\0\ufeff\u0301İ²٣😭",
    *("", "- ", ": ", "\n  ", "[]", "{}", "null", "true", "nan", "inf", "-1", "0", "1e999", "9" * 5000, "\\ud800"),
    *("not", "<pet>", "<>", "/n", "IsA", "Evokes", "SaidAs", "joy", "polarity", "dog", "evoke", "like", "negation"),
]
DAMAGE = st.lists(
    st.tuples(
        st.integers(0, 1000),
        st.integers(0, 3),
        st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3) | st.integers(0, 1000),
    ),
    min_size=1,
    max_size=4,
)
"""Where, how many words or marks to drop, and what to put there: bytes, or another of the file's own words."""


def damaged(content, damage):
    parts = re.findall(rb"\w+|\W", content.encode())
    for place, dropped, new in damage:
        at = place % len(parts)
        parts[at : at + dropped] = [parts[new % len(parts)] if isinstance(new, int) else new]
    return b"".join(parts)


def assert_imported_or_refused(engine, path, content):
    path.write_bytes(content)
    with suppress(WhyfeelError):
        done = engine.import_file(path, dry_run=True)
        assert all(fault.cause for fault in done.faults) and all(map(str, done.changes))
    assert not engine.workspace.exists()


@given(name=st.sampled_from(list(SAMPLES)), damage=DAMAGE)
def test_importers(engine, tmp_path_factory, name, damage):
    assert_imported_or_refused(engine, tmp_path_factory.getbasetemp() / name, damaged(SAMPLES[name][1], damage))


@pytest.fixture(scope="module")
def edits(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edits")
    mine = Engine(folder / "workspace")
    mine.edits.add("zorblet", "IsA", "poison", author="editor", reason="a solvent")
    mine.edits.add("zorblet", "SaidAs", "zorb juice", author="editor")
    mine.edits.set("queue", polarity=-0.5, emotions={"anger": 0.4}, author="editor")
    mine.edits.remove("knife", "UsedFor", "cut", author="editor")
    mine.export(folder / "edits.yaml")
    return (folder / "edits.yaml").read_text("utf-8")


@given(damage=DAMAGE)
def test_edit_files(engine, tmp_path_factory, edits, damage):
    assert_imported_or_refused(engine, tmp_path_factory.getbasetemp() / "edits.yaml", damaged(edits, damage))


@given(damage=DAMAGE)
def test_rule_files(engine, damage):
    text = damaged(RULE, damage).decode(errors="replace")
    for fault in engine.rules.faults("damaged", text):
        assert isinstance(fault, DataError) and fault.file.endswith("damaged.yaml") and fault.line >= 1
