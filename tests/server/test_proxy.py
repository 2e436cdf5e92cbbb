"""Signing in and out in a browser, behind nginx with HTTPS on loopback, set up as the manual says."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from browsing import press
from playwright.sync_api import expect
from serving import serving

from whyfeel.server.guard import Access

TOKEN = "a-token-for-this-test"
MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "server.md").read_text("utf-8")
CONFIGURATION = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off; {folders}
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; {block} }}
}}"""


@pytest.fixture
def proxied(editing, tmp_path):
    """The proxy's address, and a client of the server behind it."""
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("needs nginx, which .ci/run installs")
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    with serving(editing, Access(token=TOKEN)) as server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        block = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1].replace("8000", str(server.port))
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(port=port, block=block, folders=folders))
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                while not (tmp_path / "nginx.pid").exists():
                    assert process.poll() is None
                    time.sleep(0.02)
                yield f"https://localhost:{port}", server
            finally:
                process.terminate()


def sign_in(page, token=TOKEN):
    page.get_by_label("Token").fill(token)
    press(page, "Sign in")


def test_signing_in_keeps_the_address_and_signing_out_ends_that_pass_alone(browser, proxied, editing):
    url, server = proxied
    with browser.new_context(ignore_https_errors=True) as hers, browser.new_context(ignore_https_errors=True) as other:
        page, colleague = hers.new_page(), other.new_page()
        page.goto(f"{url}/concepts?name=tea/n")
        sign_in(page, "a guess")
        expect(page.get_by_text("That is not the token.")).to_be_visible()
        sign_in(page)
        expect(page.get_by_role("heading", name="tea", exact=True)).to_be_visible()
        colleague.goto(f"{url}/#text=I+am+furious.")
        sign_in(colleague)
        expect(colleague.get_by_role("group", name="Verdict")).to_contain_text("anger")
        [cookie] = hers.cookies()
        stolen = {"Cookie": f"{cookie['name']}={cookie['value']}"}
        assert cookie["secure"] and cookie["httpOnly"] and server.get("/api/history", headers=stolen).ok
        press(page, "Sign out")
        expect(page.get_by_label("Token")).to_be_visible()
        assert hers.cookies() == [] and server.get("/api/history", headers=stolen).status_code == 401
        colleague.get_by_role("link", name="History").click()
        expect(colleague.get_by_text("Nothing has been changed yet")).to_be_visible()
