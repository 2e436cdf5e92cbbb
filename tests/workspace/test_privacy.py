"""A workspace is its owner's alone, and what is deleted from it is gone."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from serving import serving

from whyfeel import Engine
from whyfeel.workspace.uploads import Upload

TEXTS = [f"I hate the awful zorblet at quokkaville on day {day}." for day in range(40)]
with_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


def holding(folder, words=b"quokkaville"):
    return [path.name for path in folder.rglob("*") if path.is_file() and words in path.read_bytes()]


def open_to_others(folder):
    return [path.name for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077]


@pytest.fixture
def careless_sqlite(monkeypatch):
    """As conda-forge builds it."""

    def connect(*arguments, **options):
        db = real(*arguments, **options)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    real = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect)


@with_modes
@pytest.mark.parametrize("shared", [False, True])
def test_a_new_workspace_is_private_and_an_old_one_becomes_so(editing, shared):
    editing.edits.set("tea", polarity=1)
    editing.rules.save("ours", "[]")
    folder = editing.workspace.folder
    assert open_to_others(folder) == []
    if shared:
        (folder / "thesis.txt").touch()
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    assert [entry.id for entry in Engine(folder).edits.history()] == [1, 2]  # the edit and the rule file
    assert open_to_others(folder) == ["workspace", "thesis.txt"] * shared


@pytest.mark.parametrize("replaced", [False, True])
def test_texts_that_have_gone_are_in_no_file(editing, careless_sqlite, command, replaced):
    editing.collections.save("notes", TEXTS)
    with closing(sqlite3.connect(editing.workspace.database)) as bystander:  # which keeps the journal in being
        bystander.execute("SELECT * FROM entries").fetchall()
        assert editing.proposals.propose(TEXTS, source="notes") and holding(editing.workspace.folder)
        editing.collections.save("notes", ["Fine."], replace=True) if replaced else editing.collections.delete("notes")
        quoted = b"awful zorblet at"
        assert holding(editing.workspace.folder, quoted) == []
    assert "zorblet" in command("proposals").stdout


def test_what_an_older_release_left_in_free_pages_goes_at_the_first_write(editing, careless_sqlite):
    editing.collections.save("notes", TEXTS)
    with closing(sqlite3.connect(editing.workspace.database)) as db:
        db.executescript("DELETE FROM texts; DELETE FROM collections; PRAGMA application_id = 0")
    assert holding(editing.workspace.folder)
    editing.edits.set("tea", polarity=1)
    assert holding(editing.workspace.folder) == []


def test_the_next_server_removes_a_killed_ones_upload_but_not_a_living_ones(editing):
    killed = (
        "import os, sys; from whyfeel.workspace.uploads import Upload, Workspace\n"
        "upload = Upload(Workspace(sys.argv[1])); (upload.folder / 'left.csv').write_text('quokkaville'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed, editing.workspace.folder], check=True)
    living = Upload(editing.workspace)
    (living.folder / "wanted.csv").write_text("quokkaville")
    assert len(holding(editing.workspace.folder)) == 2
    with serving(editing):
        assert holding(editing.workspace.folder) == ["wanted.csv"]
    living.remove()
