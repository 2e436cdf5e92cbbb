"""Works the pages as a screen reader finds them: by labels and roles."""

from playwright.sync_api import expect

PATIENCE = 60_000
"""Milliseconds."""
UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button, a, [role=button]")]
    .filter((each) => !(each.labels?.length || each.ariaLabel || (!each.matches("input, select, textarea") && each.textContent.trim())))
    .map((each) => each.outerHTML)"""  # noqa: E501

expect.set_options(timeout=PATIENCE)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def explain(page, text):
    page.goto("/")
    page.get_by_label("Text to explain").fill(text)
    press(page, "Explain")
    return page.get_by_role("group", name="Verdict")


def save(page, reason="a reason"):
    page.get_by_label("Reason").fill(reason)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
