"""Starts a server on a free loopback port, and talks to it over HTTP."""

import time
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import requests

from whyfeel.server.app import make_app
from whyfeel.server.guard import Access
from whyfeel.server.listener import listen, server_for

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


class Client(requests.Session):
    def __init__(self, port):
        super().__init__()
        self.port, self.url, self.trust_env = port, f"http://127.0.0.1:{port}", False

    def request(self, method, path, **options):
        return super().request(method, self.url + path, **{"timeout": 300} | options)

    def outcome(self, started):
        """The job that this response started, once it has ended."""
        assert started.status_code == 202, started.text
        while (job := self.get(f"/api/jobs/{started.json()['id']}").json())["state"] == "running":
            time.sleep(0.05)
        return job

    def upload(self, name, content, filename="texts.csv", **options):
        return self.post("/api/collections", params={"name": name, "filename": filename, **options}, data=content)


@contextmanager
def serving(engine, access=None, **options):
    with listen("127.0.0.1", 0) as listener, Client(listener.getsockname()[1]) as client:
        server = server_for(make_app(engine, access or Access(), **options))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            client.get("/static/icon.svg")
            yield client
        finally:
            server.should_exit = True
            thread.join()
