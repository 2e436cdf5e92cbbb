"""The manual is true: its examples run, its links lead somewhere, and its references match the code."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import fields

import pytest
import references
from references import ROOT
from typer.testing import CliRunner

from whyfeel import Engine, Proof, Result
from whyfeel.analysis.compose import rulefile
from whyfeel.cli import app
from whyfeel.core.proof import Evidence
from whyfeel.knowledge import propagation
from whyfeel.knowledge.written import read_written

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
SHELL_OPERATORS = {"|", ">", ">>", "<", "&&"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def manual(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(text, language):
    return [code for kind, code in BLOCK.findall(text) if kind == language]


def examples(page):
    """Each command of whyfeel's and each Python block, in the order of the page."""
    for kind, code in BLOCK.findall(page.read_text("utf-8")):
        if kind == "python":
            yield kind, code
        elif kind == "sh":
            yield from ((kind, line) for line in code.replace("\\\n", " ").splitlines() if line.startswith("whyfeel "))


def run_command(line):
    words = shlex.split(line, comments=True)
    if SHELL_OPERATORS.isdisjoint(words):
        done = CliRunner().invoke(app, words[1:], catch_exceptions=False)
        assert done.exit_code == 0, f"{line}\n{done.output}"
    else:
        script = f'whyfeel() {{ {shlex.quote(sys.executable)} -m whyfeel "$@"; }}\n{line}'
        done = subprocess.run(["bash", "-o", "pipefail", "-c", script], capture_output=True, text=True)
        assert done.returncode == 0, f"{line}\n{done.stderr}"


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WHYFEEL_WORKSPACE", os.fspath(tmp_path / "workspace"))
    names = {"__name__": "__main__"}
    for kind, code in examples(page):
        if kind == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            run_command(code)


def test_the_tutorial_gains_what_it_says(editing, command):
    def right():
        rows = list(csv.DictReader((ROOT / "examples" / "farm-diary.csv").read_text("utf-8").splitlines()))
        return {row["text"] for row in rows if editing.analyze(row["text"]).polarity.label == row["polarity"]}

    before = right()
    for _, line in examples(ROOT / "docs" / "tutorial.md"):
        if line.startswith("whyfeel edit") and "--dry-run" not in line:
            command(*shlex.split(line)[1:])
    after = right()
    named = {"Half the wheat has lodged.", "The barley lodged overnight.", "The oats lodged in the top field."}
    named |= {"The milking took five hours.", "The milking took ninety minutes.", "I lodged the form on Monday."}
    assert before < after and len(after - before) >= 4 and named <= after


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"\s]+)', BLOCK.sub("", page.read_text("utf-8")))
    for path, _, anchor in (target.partition("#") for target in targets if ":" not in target):
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_lead_to_files_and_headings(page):
    broken = [(to, anchor) for to, anchor in links(page) if not to.exists() or (anchor and anchor not in anchors(to))]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert {page.name for page in PAGES[1:]} - {to.name for to, _ in links(PAGES[0])} == set()


def test_the_pages_that_the_source_names_exist():
    sources = [
        *(ROOT / "reasoner").rglob("*.py"),
        *(ROOT / "rules").glob("*.yaml"),
        *(ROOT / "benchmarks").glob("*.py"),
    ]
    named = {name for source in sources for name in re.findall(r"docs/([\w-]+\.md)", source.read_text("utf-8"))}
    assert named and named - {page.name for page in PAGES} == set()


@pytest.mark.parametrize("page", references.PAGES, ids=lambda page: page.name)
def test_generated_references_match_the_code(page):
    assert page.read_text("utf-8") == references.regenerated(page), "run python tests/references.py"


def named_in(text):
    return set(re.findall(r"`(?:engine\.)?([\w ]+)", text))


def test_every_key_of_the_rule_language_is_described():
    keys = (*rulefile.RULE_KEYS, *rulefile.WHEN_KEYS, *rulefile.THEN_KEYS, *rulefile.EXAMPLE_KEYS)
    assert {*keys, *propagation.RULE_KEYS} - named_in(manual("rules.md")) == set()


def test_every_field_of_a_result_is_described():
    names = {field.name for kind in (Result, Proof, Evidence) for field in fields(kind)}
    assert names - named_in(manual("results.md")) == set()


def test_every_method_of_the_engine_is_described():
    assert {name for name in vars(Engine) if name[0] != "_"} - named_in(manual("python.md")) == set()


def test_every_package_has_its_place_in_the_architecture():
    packages = {path.parent.name for path in (ROOT / "reasoner" / "whyfeel").glob("*/__init__.py")}
    assert packages - named_in(manual("architecture.md")) == set()


def test_the_manuals_rule_passes_its_own_examples(engine):
    assert engine.rules.faults("manual", blocks(manual("rules.md"), "yaml")[0]) == []


def test_the_manuals_knowledge_files_can_be_read(tmp_path):
    (tmp_path / "words").mkdir()
    for number, block in enumerate(blocks(manual("knowledge-files.md"), "yaml")):
        (tmp_path / "words" / f"{number}.yaml").write_text(f"source: model-written\n{block}", "utf-8")
    written = read_written(tmp_path)
    assert written.figures and written.situations and written.edges and written.symbols


def test_the_readme_shows_a_real_proof():
    command, shown = blocks(PAGES[0].read_text("utf-8"), "console")[0].split("\n", 1)
    printed = CliRunner().invoke(app, shlex.split(command)[2:], env={"COLUMNS": "200"}).output
    assert printed.split() == shown.split()
