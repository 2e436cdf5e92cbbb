import itertools
import multiprocessing
import os
import random
import signal
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

import whyfeel.engine
from whyfeel import Engine, WhyfeelError
from whyfeel.analysis.parse.parser import load_network
from whyfeel.core.caching import cached
from whyfeel.core.facts import Edge
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace import fold, validate
from whyfeel.workspace.changes import SetFigure
from whyfeel.workspace.store import Workspace

resource = pytest.importorskip("resource", reason="needs fork, SIGKILL and limits on the size of files")
Process, Pipe = multiprocessing.get_context("fork").Process, multiprocessing.Pipe


def figures(tag, count):
    chance = random.Random(tag)
    return [SetFigure(f"zorb{chance.getrandbits(64)}x", {"fear": 0.5}) for _ in range(count)]


def sound_log(folder):
    """The sizes of the entries, each read back whole, from a database that SQLite finds intact."""
    engine = Engine(folder)
    with engine.workspace.reading() as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return [len(engine.edits.changes(entry.id)) for entry in engine.edits.history()]


def in_child(job, *arguments):
    (child := Process(target=job, args=arguments)).start()
    child.join()
    return child.exitcode


def test_processes_that_edit_at_once_all_land(editing):
    start = multiprocessing.get_context("fork").Barrier(3)

    def edit(name):
        start.wait()
        for number in range(2):
            editing.edits.add(f"{name}{number}x", "Evokes", "fear", author=name)

    children = [Process(target=edit, args=(name,)) for name in ("zorb", "blorp", "glorp")]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0, 0]
    assert sorted(entry.author for entry in editing.edits.history()) == sorted(["zorb", "blorp", "glorp"] * 2)
    assert len(editing.pipeline.knowledge.user_figures) == 6


def test_a_kill_at_any_statement_of_the_first_write_leaves_nothing_or_everything(editing, tmp_path):
    changes = figures("first", 3)

    def die_at(statement, folder):
        count, connect = itertools.count(), sqlite3.connect

        def traced(*arguments, **options):
            db = connect(*arguments, **options)
            db.set_trace_callback(lambda _: next(count) == statement and os.kill(os.getpid(), signal.SIGKILL))
            return db

        sqlite3.connect = traced
        Engine(folder).edits.commit(changes, kind="import")

    for statement in itertools.count():
        folder = tmp_path / str(statement)
        if (status := in_child(die_at, statement, folder)) == 0:
            break
        assert status == -signal.SIGKILL
        assert sound_log(folder) == []
        assert Engine(folder).edits.commit(changes, kind="import").id == 1
    assert statement > 15
    assert sound_log(folder) == [3]


def test_kills_at_random_moments_lose_nothing_that_was_acknowledged(editing):
    chance, changes = random.Random(0), figures("many", 50)

    def write(pipe):
        while True:
            pipe.send(editing.edits.commit(changes, kind="import").id)

    for _ in range(15):
        ours, theirs = Pipe()
        (child := Process(target=write, args=(theirs,))).start()
        assert ours.poll(60)
        time.sleep(chance.random() * 0.02)
        child.kill()
        child.join()
        while ours.poll():
            acknowledged = ours.recv()
        assert sound_log(editing.workspace) in ([50] * acknowledged, [50] * (acknowledged + 1))


@pytest.mark.parametrize("room", [0, 100_000])
def test_with_no_room_an_edit_is_refused_and_the_log_can_still_be_read(editing, room):
    editing.edits.set("zorb", polarity=-0.5)

    def write():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        with pytest.raises(WhyfeelError, match=r"Nothing in it was changed.*disk"):
            editing.edits.commit(figures("large", 20_000), kind="import")
        assert len(Engine(editing.workspace).edits.history()) == 1

    assert in_child(write) == 0
    assert sound_log(editing.workspace) == [2]
    assert editing.edits.set("blorp", polarity=1).id == 2


def test_a_full_disk_is_named(editing):
    with pytest.raises(WhyfeelError, match="The disk is full"), editing.workspace.writing() as db:
        db.execute("PRAGMA max_page_count = 1")
        db.execute("CREATE TABLE filler AS SELECT zeroblob(1000000)")


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-3], lambda b: b[:40] + b"?" + b[41:]])
def test_a_damaged_cache_is_named_and_rebuilt(monkeypatch, tmp_path, capsys, damage):
    monkeypatch.setenv("WHYFEEL_CACHE", str(tmp_path))
    assert cached("assets", "key", lambda: "first") == cached("assets", "key", lambda: "unused")
    [path] = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached("assets", "key", lambda: "second") == cached("assets", "key", lambda: "unused") == "second"
    assert capsys.readouterr().err == f"The cache {path} was damaged, and is being rebuilt.\n"


def test_a_damaged_parser_model_is_named(monkeypatch, tmp_path):
    (tmp_path / "config.cfg").write_bytes(b"\0" * 100)
    monkeypatch.setenv("WHYFEEL_MODEL", str(tmp_path))
    with pytest.raises(WhyfeelError, match=r"model in .* is damaged"):
        load_network.__wrapped__()


def tamper(workspace: Workspace, statement):
    with closing(sqlite3.connect(workspace.database, isolation_level=None)) as db:
        db.execute(statement)


def test_a_workspace_from_a_newer_version_is_left_alone(editing, run):
    editing.edits.set("zorb", polarity=-0.5)
    tamper(editing.workspace, "PRAGMA user_version = 99")
    before = editing.workspace.database.read_bytes()
    done = run("edit", "set", "blorp", "--polarity", "1", check=False)
    assert done.returncode == 1
    assert "newer version of whyfeel" in done.stderr
    with pytest.raises(WhyfeelError, match="Upgrade whyfeel"):
        editing.analyze("Hello.")
    assert editing.workspace.database.read_bytes() == before


def test_a_damaged_log_is_reported_and_never_overwritten(editing):
    editing.edits.set("zorb", polarity=-0.5)
    tamper(editing.workspace, "UPDATE changes SET json = replace(json, '-0.5', '0.5')")
    with pytest.raises(WhyfeelError, match=r"damaged \(entry 1 is not as it was written"):
        Engine(editing.workspace).analyze("Hello.")
    editing.workspace.database.write_bytes(junk := b"not a database" * 100)
    with pytest.raises(WhyfeelError, match="damaged"):
        editing.edits.set("blorp", polarity=1)
    assert editing.workspace.database.read_bytes() == junk


def test_edits_carry_over_to_a_newer_graph_and_those_that_lapse_are_reported(editing, command, monkeypatch):
    editing.edits.add("dog", "Evokes", "fear")
    editing.edits.remove("hamster", "IsA", "pet")
    editing.edits.set("gerbil", polarity=0.9)
    editing.edits.add("zorb", "Desires", "cake")
    editing.edits.add("corgi", "IsA", "spitz")
    assert editing.edits.lapsed() == {}

    assets = editing.live.shipped
    old = assets.knowledge.shipped
    names = ["zorbil/n" if name == "gerbil/n" else name for name in old.graph.names]
    graph = replace(old.graph, names=names, index={name: row for row, name in enumerate(names)}).changed(
        edges=[Edge("spitz/n", "IsA", "corgi/n", 1.0, "WordNet")], removed=[("hamster/n", "IsA", "pet/n")]
    )
    newer = replace(assets, knowledge=Knowledge(replace(old, graph=graph)), digest="newer")
    monkeypatch.setattr(whyfeel.engine, "shipped_assets", lambda: newer)
    for module in (fold, validate):
        monkeypatch.setattr(module, "RELATIONS", {k: v for k, v in module.RELATIONS.items() if k != "Desires"})

    upgraded = Engine(editing.workspace)
    assert "fear" in upgraded.analyze("I saw a beagle.").labels
    assert upgraded.why("gerbil")[0].affect == {"polarity": 0.9}
    assert list(upgraded.edits.lapsed()) == [2, 3, 4]
    assert all(entry.stands for entry in upgraded.edits.history())
    assert "3 of the edits no longer apply" in command("explain", "Hello.").stderr
    assert "no longer has the edge `hamster/n IsA pet/n`" in command("history").stdout
    faults = " ".join(upgraded.check(quick=True).faults)
    assert "edit 3: The shipped graph no longer has gerbil/n" in faults
    assert "corgi/n IsA spitz/n (edit 5 by" in faults
