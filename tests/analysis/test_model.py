"""The parser's model arrives by itself. A small package on a loopback channel stands in for the real one."""

import hashlib
import io
import json
import os
import socket
import subprocess
import sys
import tarfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from whyfeel import WhyfeelError
from whyfeel.analysis.parse import model

PACKAGE = f"spacy-model-{model.NAME}-{model.VERSION}-0.tar.bz2"
FETCH = """
import sys
from whyfeel.analysis.parse import model
model.CHANNEL, model.SHA256, model.CONTENTS, model.find_spec = *sys.argv[1:], lambda name: None
print((model.model_folder() / "config.cfg").read_text())
"""


def package(config):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:bz2") as archive:
        entry = tarfile.TarInfo(f"site-packages/{model.NAME}/{model.FOLDER}/config.cfg")
        entry.size = len(config)
        archive.addfile(entry, io.BytesIO(config))
    return content.getvalue()


@pytest.fixture
def channel(tmp_path, monkeypatch):
    folder, content, downloads = tmp_path / "channel" / "noarch", package(b"genuine"), []
    checksum = hashlib.sha256(content).hexdigest()
    record = {"name": f"spacy-model-{model.NAME}", "version": model.VERSION, "build": "0", "build_number": 0}
    folder.mkdir(parents=True)
    (folder / PACKAGE).write_bytes(content)
    listed = {PACKAGE: record | {"subdir": "noarch", "depends": [], "sha256": checksum}}
    (folder / "repodata.json").write_text(json.dumps({"info": {"subdir": "noarch"}, "packages": listed}))

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.endswith(PACKAGE):
                downloads.append(self.path)
                time.sleep(found.delay)
            super().do_GET()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/channel"
        found = SimpleNamespace(url=url, checksum=checksum, file=folder / PACKAGE, downloads=downloads, delay=0)
        monkeypatch.delenv("WHYFEEL_MODEL", raising=False)
        monkeypatch.setenv("WHYFEEL_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        for name, value in (("CHANNEL", url), ("SHA256", checksum), ("find_spec", lambda name: None)):
            monkeypatch.setattr(model, name, value)
        monkeypatch.setattr(model, "CONTENTS", hashlib.sha256(b"config.cfg" + b"genuine").hexdigest())
        yield found
        server.shutdown()


def test_the_model_is_fetched_once_with_a_progress_line(channel, capsys):
    assert (model.model_folder() / "config.cfg").read_text() == "genuine"
    shown = capsys.readouterr()
    assert "Downloading the parser's model" in shown.err and not shown.out
    model.model_folder()
    assert len(channel.downloads) == 1 and not capsys.readouterr().err


def test_a_download_with_another_checksum_is_refused_and_leaves_nothing(channel, tmp_path):
    genuine = channel.file.read_bytes()
    channel.file.write_bytes(package(b"altered"))
    with pytest.raises(WhyfeelError, match="checksum"):
        model.model_folder()
    assert not list((tmp_path / "cache").rglob("config.cfg"))
    channel.file.write_bytes(genuine)
    assert (model.model_folder() / "config.cfg").read_text() == "genuine"


def test_a_channel_that_lists_another_checksum_is_not_downloaded_from(channel, monkeypatch):
    monkeypatch.setattr(model, "SHA256", "0" * 64)
    with pytest.raises(WhyfeelError, match="lists no package with the checksum"):
        model.model_folder()
    assert not channel.downloads


def test_two_processes_that_start_at_once_share_one_download(channel):
    channel.delay = 1.5
    arguments = [sys.executable, "-c", FETCH, channel.url, channel.checksum, model.CONTENTS]
    started = [subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=os.environ) for _ in range(2)]
    assert [process.communicate()[0] for process in started] == ["genuine\n"] * 2
    assert len(channel.downloads) == 1


def test_the_first_run_works_in_a_notebook(channel, monkeypatch, tmp_path):
    from jupyter_client.manager import start_new_kernel

    for name in ("JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    arguments = [channel.url, channel.checksum, model.CONTENTS]
    cell = f"import asyncio, sys\nasyncio.get_running_loop()\nsys.argv[1:] = {arguments}{FETCH}"
    (kernel, client), shown = start_new_kernel(), []
    try:
        reply = client.execute_interactive(cell, timeout=120, output_hook=lambda each: shown.append(each["content"]))
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert reply["content"]["status"] == "ok", reply["content"]
    assert "genuine" in str([each.get("text") for each in shown]) and len(channel.downloads) == 1


def test_with_no_network_the_error_says_how_to_supply_the_model(channel, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(model, "CHANNEL", f"http://127.0.0.1:{deaf.getsockname()[1]}/channel")
        with pytest.raises(WhyfeelError, match=r"(?s)Could not fetch.*set WHYFEEL_MODEL"):
            model.model_folder()


def test_a_named_folder_is_used_and_must_hold_a_model(channel, monkeypatch, tmp_path):
    monkeypatch.setenv("WHYFEEL_MODEL", str(tmp_path))
    with pytest.raises(WhyfeelError, match="holds no spaCy model"):
        model.model_folder()
    (tmp_path / "config.cfg").write_text("genuinE")
    with pytest.raises(WhyfeelError, match="is damaged"):
        model.model_folder()
    (tmp_path / "config.cfg").write_text("genuine")
    assert model.model_folder() == tmp_path and not channel.downloads


def test_a_model_that_is_damaged_in_the_cache_is_fetched_again(channel, capsys):
    (model.model_folder() / "config.cfg").write_text("genuinE")
    assert (model.model_folder() / "config.cfg").read_text() == "genuine"
    assert "is damaged" in capsys.readouterr().err and len(channel.downloads) == 2


def test_a_damaged_model_is_named(run, tmp_path):
    (tmp_path / "config.cfg").write_text("half a file")
    done = run("explain", "I am glad.", env={"WHYFEEL_MODEL": str(tmp_path)}, check=False)
    assert done.returncode == 1 and f"{tmp_path} is damaged" in done.stderr
