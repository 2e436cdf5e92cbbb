"""The server's latency: alone, beside slow work, and with 16 clients while edits go on.

Give it a file of texts that `whyfeel analyze` reads; by default it takes examples/reviews.csv. It fails on any error.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from itertools import count, cycle
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from whyfeel.analysis.parse.model import model_folder
from whyfeel.files import open_records

CLIENTS, SECONDS, BETWEEN_EDITS = 16, 60, 1
LOOKUP = "/sparql?" + urlencode({"query": "SELECT ?o { c:knife wf:UsedFor ?o }"})
SLOW = "/sparql?" + urlencode(
    {"query": "SELECT (COUNT(*) AS ?n) { ?a wf:IsA ?b . ?c wf:UsedFor ?d . ?e wf:Causes ?f }"}
)

times: dict[str, list[float]] = defaultdict(list)
errors: list[str] = []


class Client:
    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=600)

    def ask(self, kind: str, path: str, body: Any = None, *, may_give: int = 0) -> Any:
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        method, start = "GET" if body is None else "POST", time.perf_counter()
        try:
            self._connection.request(method, path, content, {"Content-Type": "application/json"})
            answer = self._connection.getresponse()
            text = answer.read()
        except (OSError, HTTPException) as error:
            self._connection.close()
            return errors.append(f"{kind}: {error!r}")
        times[kind].append(time.perf_counter() - start)
        if answer.status >= 300 and answer.status != may_give:
            errors.append(f"{kind}: {answer.status} {text[:200]!r}")
        return json.loads(text)


def measure(port: int, texts: list[str]) -> None:
    stream = cycle(texts)

    def analyze(client: Client, kind: str) -> None:
        client.ask(kind, "/api/analyze", {"texts": [next(stream)]})

    def beside(kind: str, work: Callable[[Client], object]) -> None:
        client = Client(port)
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(work, Client(port))
            while not running.done():
                analyze(client, f"one client, during {kind}")
                time.sleep(0.05)
            running.result()

    def upload(client: Client) -> None:
        lines = "\n".join(json.dumps({"text": next(stream)}) for _ in range(10_000)).encode()
        job = client.ask("", "/api/collections?name=large&filename=large.jsonl", lines)
        while job["state"] == "running":
            time.sleep(0.3)
            job = client.ask("", f"/api/jobs/{job['id']}")
        errors.extend([f"upload: {job['error']}"] * (job["state"] != "done"))

    def read(deadline: float) -> None:
        client = Client(port)
        for turn in count(1):
            if time.monotonic() > deadline:
                return
            analyze(client, f"{CLIENTS} clients: analyze")
            if turn % 20 == 0:
                client.ask(f"{CLIENTS} clients: concept", "/api/concept?name=beagle")

    def edit(deadline: float) -> None:
        client = Client(port)
        for turn, concept in enumerate(cycle(("dog/n", "queue/n", "zorblet", "rain/n"))):
            if time.monotonic() > deadline:
                return
            statement = {"action": "set", "concept": concept, "polarity": turn % 19 / 10 - 0.9}
            client.ask(f"{CLIENTS} clients: edit", "/api/edits", {"statements": [statement]})
            time.sleep(BETWEEN_EDITS)

    def query(deadline: float) -> None:
        client = Client(port)
        while time.monotonic() < deadline:
            client.ask(f"{CLIENTS} clients: SPARQL", LOOKUP)
            time.sleep(5)

    alone = Client(port)
    for _ in range(1_000):
        analyze(alone, "one client")
    beside("the SPARQL store's first build", lambda client: client.ask("", LOOKUP))
    beside("a query that runs to its limit", lambda client: client.ask("", SLOW, may_give=422))
    beside("an upload of 10,000 texts", upload)
    statement = {"action": "set", "concept": "love", "polarity": -0.5}
    Client(port).ask("a preview, with those saved", "/api/edits/preview", {"statements": [statement]})
    with ThreadPoolExecutor(CLIENTS + 2) as pool:
        deadline = time.monotonic() + SECONDS
        for running in [pool.submit(work, deadline) for work in (*[read] * CLIENTS, edit, query)]:
            running.result()


def main(file: str, folder: str) -> None:
    with open_records(file) as records:
        texts = [record.text for record in records]
    settings = {
        "WHYFEEL_WORKSPACE": f"{folder}/workspace",
        "WHYFEEL_CACHE": folder,
        "WHYFEEL_MODEL": str(model_folder()),
    }
    command, load = [sys.executable, "-m", "whyfeel", "serve", "--port", "0", "--no-token"], os.getloadavg()[0]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | settings) as server:
        try:
            address = next(filter(None, (re.search(r"http://[\d.]+:(\d+)/", line) for line in server.stderr or ())))
            measure(int(address[1]), texts)
        finally:
            server.terminate()
    print(f"{os.cpu_count()} cores; load average {load:.1f} before and {os.getloadavg()[0]:.1f} after")
    print(f"{'milliseconds':52}{'requests':>9}{'median':>9}{'95%':>9}{'worst':>9}")
    for kind, taken in ((kind, sorted(taken)) for kind, taken in times.items() if kind):
        figures = statistics.median(taken), taken[int(len(taken) * 0.95)], taken[-1]
        print(f"{kind:52}{len(taken):9,}" + "".join(f"{1000 * figure:9.1f}" for figure in figures))
    print(f"{len(errors)} errors", *errors[:10], sep="\n")
    sys.exit(bool(errors))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else str(Path(__file__).parents[1] / "examples" / "reviews.csv"), scratch)
