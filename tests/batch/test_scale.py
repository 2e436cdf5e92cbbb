"""Several processes, a Dask cluster, and runs that are cut short."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner

from whyfeel import Engine, WhyfeelError
from whyfeel.batch.dispatch import Run
from whyfeel.batch.snapshot import Snapshot
from whyfeel.cli import app
from whyfeel.core.children import COMMAND
from whyfeel.engine import BATCH_TEXTS
from whyfeel.files import Record
from whyfeel.workspace.changes import SetFigure

LOOPBACK = "127.0.0.1"
TEXTS = ["They gave me a zorp.", "The room was not clean, but I love the view!", "", "Our old beagle died on Sunday."]


def records(batches):
    """Mostly blank, since these tests are about batches and not about texts."""
    for n in range(batches * BATCH_TEXTS):
        yield Record(f"{TEXTS[n // 16 % 4]} {n}" if n % 16 == 0 else "", {"id": n}, n, None if n % 100 else "Bad.")


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    engine = Engine(tmp_path_factory.mktemp("edited"), domain="toys")
    engine.edits.commit([SetFigure("zorp", {"polarity": -0.9, "fear": 0.9})])
    assert "fear" in engine.analyze(TEXTS[0]).labels
    return engine


def test_processes_that_start_afresh_beside_a_thread_give_the_same_rows_in_the_same_order(edited):
    before, shared = set(psutil.Process().children()), iter(Run(edited.live, records(8), jobs=2, proofs=True))
    with ThreadPoolExecutor() as threads:
        first = threads.submit(next, shared).result()
    assert sum(tuple(child.cmdline()) == COMMAND for child in set(psutil.Process().children()) - before) == 2
    assert [first, *shared] == list(Run(edited.live, records(8), proofs=True))


def test_an_endless_input_is_read_only_a_little_ahead(engine):
    numbers = count()
    with closing(Run(engine.live, (Record("") for _ in numbers))) as run:
        assert len(list(islice(run, 5000))) == 5000
    assert next(numbers) <= 5000 + BATCH_TEXTS


def test_a_worker_refuses_other_knowledge(edited):
    snapshot = Snapshot.of(edited.live.state(), "toys")
    with pytest.raises(WhyfeelError, match="has the hash"):
        replace(snapshot, digest="0" * 16).pipeline()
    with pytest.raises(WhyfeelError, match="same whyfeel on every machine"):
        replace(snapshot, release="0.0.0").pipeline()


def test_a_journal_is_reused_only_for_the_same_texts_and_knowledge(engine, edited, tmp_path):
    def resumed(engine, inputs):
        run = Run(engine.live, inputs, proofs=True, journal=journal)
        written = [json.dumps(result.to_dict()) for _, result in run]
        assert written == [json.dumps(result.to_dict()) for _, result in Run(engine.live, inputs, proofs=True)]
        return run.resumed / BATCH_TEXTS

    journal, inputs = tmp_path / "journal", list(records(3))
    assert resumed(engine, inputs) == 0
    assert resumed(engine, inputs) == 3
    journal.write_bytes(journal.read_bytes()[:-20])
    assert resumed(engine, inputs) == 2
    inputs[BATCH_TEXTS + 1] = Record("Changed since.")
    assert resumed(engine, inputs) == 1
    assert resumed(edited, inputs) == 0


def start(folder, *arguments):
    """The command in a process group of its own, as a shell starts it."""
    return subprocess.Popen(
        [sys.executable, "-m", "whyfeel", "analyze", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=folder,
        start_new_session=True,
    )


def as_csv(batches):
    return ("id,text\n" + "".join(f'{record.line},"{record.text}"\n' for record in records(batches))).encode()


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, "2"), (signal.SIGKILL, "1")])
def test_an_interrupted_run_ends_quietly_and_resumes(tmp_path, stop, jobs):
    output, content = tmp_path / "out.csv", as_csv(100)
    output.write_text("earlier")
    with start(tmp_path, "-", "--output", output, "--jobs", jobs) as process:
        process.stdin.write(content[:200_000])  # returns once most is read, and the input then stays open
        process.stdin.flush()
        journal = tmp_path / ".out.csv.unfinished" / "journal.jsonl"
        while not journal.exists() or journal.read_bytes().count(b"\n") < 3:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        os.killpg(process.pid, stop)
        said = process.stderr.read()  # which ends only when every worker has
    assert (process.returncode, said) == (130 if stop == signal.SIGINT else -stop, b"")
    assert output.read_text() == "earlier"
    again = CliRunner().invoke(app, ["analyze", "-", "--output", str(output), "--jobs", "1"], input=content)
    assert "Resumed" in again.stderr
    whole = CliRunner().invoke(app, ["analyze", "-", "--format", "csv", "--jobs", "1"], input=content)
    assert output.read_bytes() == whole.stdout_bytes
    assert list(tmp_path.iterdir()) == [output]


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_the_command_forks_its_workers_under_a_progress_bar_and_gives_the_same_rows(edited, tmp_path):
    source = tmp_path / "in.csv"
    source.write_bytes(as_csv(20))
    arguments = ["--workspace", str(edited.workspace.folder), "analyze", "-", "--domain", "toys", "--proofs"]
    command = [sys.executable, "-m", "whyfeel", *arguments, "--jobs", "2"]
    screen, terminal = os.openpty()
    with source.open() as stdin, subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=terminal) as run:
        first = run.stdout.readline()
        assert [child.cmdline() for child in psutil.Process(run.pid).children()] == [command, command]
        written = first + run.stdout.read()
    os.close(terminal)
    os.close(screen)
    assert written == CliRunner().invoke(app, [*arguments, "--jobs", "1"], input=source.read_bytes()).stdout_bytes


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "in.csv").write_bytes(as_csv(4))
    with start(tmp_path, "in.csv") as process:
        assert json.loads(process.stdout.readline())["id"] == "0"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A real scheduler and two workers, none of which is told of the workspace."""
    from distributed import Client, LocalCluster

    options = ["--no-nanny", "--nthreads", "2", "--host", LOOPBACK, "--dashboard-address", f"{LOOPBACK}:0"]
    with LocalCluster(n_workers=0, host=LOOPBACK, dashboard_address=f"{LOOPBACK}:0") as local, Client(local) as client:
        command = [sys.executable, "-m", "dask", "worker", local.scheduler_address, *options]
        workers = [subprocess.Popen(command, cwd=tmp_path_factory.mktemp("worker")) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            yield SimpleNamespace(address=local.scheduler_address, workers=workers, client=client)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_dask_column_gives_what_pandas_does(edited, cluster, tmp_path):
    import dask.dataframe as dd
    import pandas as pd

    posts = pd.DataFrame({"text": [*TEXTS, None] * 4})
    dd.from_pandas(posts, npartitions=4).to_parquet(tmp_path / "posts")
    edited.analyze_column(dd.read_parquet(tmp_path / "posts")["text"]).to_parquet(tmp_path / "results")
    found, expected = pd.read_parquet(tmp_path / "results"), edited.analyze_column(posts["text"])
    pd.testing.assert_frame_equal(found, expected, check_dtype=False, check_names=False)


def test_a_cluster_that_loses_a_worker_gives_a_local_runs_rows(edited, cluster):
    remote = iter(Run(edited.live, records(30), scheduler=cluster.address))
    first = list(islice(remote, 2 * BATCH_TEXTS + 1))
    held = cluster.client.has_what()
    busiest = max(held, key=lambda address: len(held[address]))
    pid = cluster.client.run(os.getpid, workers=[busiest])[busiest]
    assert held[busiest]
    next(worker for worker in cluster.workers if worker.pid == pid).kill()
    assert [*first, *remote] == list(Run(edited.live, records(30)))
    assert len(cluster.client.nthreads()) == 1


def test_a_wrong_address_is_named(engine):
    with pytest.raises(WhyfeelError, match="No Dask scheduler answers at nonsense://"):
        list(Run(engine.live, records(1), scheduler=f"nonsense://{LOOPBACK}"))
