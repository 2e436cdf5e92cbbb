import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

import whyfeel
from whyfeel.cli import app

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("fuzz", deadline=None, database=None, max_examples=6000)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_workspace(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHYFEEL_WORKSPACE", str(tmp_path_factory.mktemp("untouched") / "workspace"))
        yield


@pytest.fixture(scope="session")
def engine(_never_the_users_workspace):
    """The engine as shipped. A test that edits makes its own."""
    return whyfeel.Engine()


@pytest.fixture
def run(tmp_path):
    """Run the real command in a fresh folder, on a workspace of this test's own."""

    def run_whyfeel(*arguments, stdin=None, env=None, check=True):
        done = subprocess.run(
            [sys.executable, "-m", "whyfeel", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"WHYFEEL_WORKSPACE": str(tmp_path / "workspace")} | (env or {}),
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == 0 or not check, done.stderr
        return done

    return run_whyfeel


@pytest.fixture
def editing(tmp_path):
    """An engine on the workspace that `run` uses."""
    return whyfeel.Engine(tmp_path / "workspace")


@pytest.fixture
def command(tmp_path):
    """Run a command on the same workspace in this process, which is quicker than `run`. A refusal is raised."""

    def invoke(*arguments):
        return CliRunner().invoke(
            app, ["--workspace", *map(str, (tmp_path / "workspace", *arguments))], catch_exceptions=False
        )

    return invoke


@pytest.fixture
def server(editing):
    """A real server in this process, on the same workspace."""
    from serving import serving

    with serving(editing) as client:
        yield client


@pytest.fixture(scope="session")
def data():
    """The folder of third-party data beside the checkout, which is not part of the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the third-party data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def tweets(data):
    return [json.loads(line)["text"] for line in (data / "measure" / "tweeteval.test.jsonl").read_bytes().splitlines()]


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    """CI has everything that a test can need, so there a skip means that a test has quietly stopped running."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI", "").lower() == "true":
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the commands that the tests start and then interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
