import shutil
from pathlib import Path

import pytest
from browsing import PATIENCE
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with sync_playwright() as playwright:  # with none of those, the one from `playwright install chromium`
        if not path and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("needs Chromium, which .ci/run installs")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, server):
    """Fails its test on any error in a script, and on any request to another server."""
    faults = []
    with browser.new_context(base_url=server.url, viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        yield page
    assert faults == []
