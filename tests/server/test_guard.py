"""Who may ask, and how much."""

import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from serving import Client, serving

from whyfeel import WhyfeelError
from whyfeel.server import limits
from whyfeel.server.guard import STATIC, Access

TOKEN = "a-token-for-this-test"
PLACES = ("/", "/history", "/static/main.js", "/openapi.json", "/api/history", "/sparql?query=ASK%7B")
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a" * 24,
}


def test_a_foreign_host_or_origin_is_refused_everywhere(server, editing):
    foreign = [{"Host": name} for name in ("other.example", "localhost.other.example", "localhost@other.example", "")]
    foreign += [{"Origin": name} for name in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}")]
    foreign.append({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"})
    edit = {"statements": [{"action": "set", "concept": "tea", "polarity": 1}]}
    for headers in foreign:
        assert {server.get(place, headers=headers).status_code for place in PLACES} == {403}
        assert server.get("/", headers=headers | UPGRADE).status_code == 403
        assert server.post("/api/edits", json=edit, headers=headers).status_code == 403
    assert editing.edits.history() == []
    for headers in ({"Origin": server.url}, {"Host": f"LOCALHOST:{server.port}"}, {"Host": f"[::1]:{server.port}"}):
        assert server.get("/api/history", headers=headers).status_code == 200
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert [server.get(place, headers=link).status_code for place in ("/", PLACES[-1])] == [200, 403]


def test_every_server_gets_a_token_unless_it_is_declined_on_loopback():
    assert Access.of("localhost", "127.0.0.1", None, (), no_token=True).token is None
    for address, names in (("192.0.2.7", ()), ("127.0.0.1", ["whyfeel.example"])):
        with pytest.raises(WhyfeelError, match="loopback alone"):
            Access.of(address, address, None, names, no_token=True)
    for address in ("127.0.0.1", "::1", "0.0.0.0", "::", "192.0.2.7"):
        assert len(Access.of(address, address, None, ()).token) >= limits.SHORTEST_TOKEN
    proxied = Access.of("127.0.0.1", "127.0.0.1", None, ["Whyfeel.example:443"])
    assert proxied.token and "whyfeel.example" in proxied.names
    for weak in ("", "short"):
        with pytest.raises(WhyfeelError, match="at least 16"):
            Access.of("0.0.0.0", "0.0.0.0", weak, ())


def test_a_token_guards_pages_api_and_upgrades_alike(editing):
    with serving(editing, Access(token=TOKEN)) as server:
        wrong = [{}, UPGRADE, {"Authorization": "Bearer é"}, {"Cookie": f"whyfeel-{server.port}="}]
        assert {server.get(place, headers=headers).status_code for place in PLACES for headers in wrong} == {401}
        assert server.get("/api/history", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
        assert not server.post("/sign-in", data={"token": "guess"}, allow_redirects=False).cookies
        cookie = server.post("/sign-in", data={"token": TOKEN}, allow_redirects=False).headers["Set-Cookie"]
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie and TOKEN not in cookie
        assert server.get("/api/history").status_code == 200


def declaring(server, path, length):
    """The status for a request that declares a body and sends none of it."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("POST", path, headers={"Content-Length": str(length), "Content-Type": "application/json"})
    with connection.getresponse() as answer:
        connection.close()
        return answer.status


def test_what_is_too_large_or_too_slow_is_refused_unread(server, monkeypatch):
    assert declaring(server, "/api/analyze", limits.LARGEST_BODY + 1) == 413
    assert declaring(server, "/api/collections?name=a", limits.LARGEST_UPLOAD + 1) == 413
    assert server.get("/sparql", params={"query": "a" * limits.LONGEST_ADDRESS}).status_code == 414
    monkeypatch.setattr(limits, "LARGEST_BODY", 1000)
    monkeypatch.setattr(limits, "LARGEST_UPLOAD", 1000)
    for path in ("/api/analyze", "/api/collections?name=a", "/sign-in"):
        assert server.post(path, data=iter([b" " * 1001])).status_code == 413
    monkeypatch.setattr(limits, "SILENCE", 0.05)
    assert declaring(server, "/api/analyze", 10) == 408


def test_pages_need_nothing_from_elsewhere_and_write_no_markup(server):
    assert "default-src 'self'" in server.get("/docs").headers["Content-Security-Policy"]
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    banned = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://(?!www\.w3\.org/2000/svg)")
    assert files and [path.name for path in files if banned.search(path.read_text("utf-8"))] == []


def test_the_command_serves_on_loopback_and_stops_at_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "whyfeel", "--workspace", tmp_path, "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(filter(None, (re.search(r"http://([\d.]+):(\d+)(/\S+)", line) for line in process.stderr)))
            assert address[1] == "127.0.0.1"
            with Client(int(address[2])) as client:
                assert client.get("/api/history").status_code == client.get("/?token=guess").status_code == 401
                assert "token" not in client.get(address[3]).url
                assert "anger" in client.post("/api/analyze", json={"texts": ["I am furious."]}).text
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0 and "Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_a_port_that_is_taken_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(WhyfeelError, match="Try another --port"):
        command("serve", "--port", taken.getsockname()[1])
