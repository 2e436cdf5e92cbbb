"""The user's own rule files: `rules/*.yaml` in the workspace. They run after the shipped rules, in order of name."""

from collections.abc import Mapping
from contextlib import suppress

from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.core.errors import DataError
from whyfeel.core.yamlfile import parse_yaml
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace.store import Workspace

PLACE = "workspace/rules/"
"""How messages and `Rule.file` name the folder."""
SUFFIXES = (".yaml", ".yml")
LARGEST = 1_000_000
"""Bytes in one file."""


def read_rule_files(workspace: Workspace) -> dict[str, bytes]:
    found = {}
    for path in sorted(workspace.rules.iterdir()) if workspace.rules.is_dir() else ():
        if path.suffix.lower() in SUFFIXES and path.name[0] != "." and path.is_file():
            with suppress(FileNotFoundError), path.open("rb") as file:  # it may be deleted at any moment
                found[path.name] = file.read(LARGEST + 1)
    return found


def extended_book(book: RuleBook, files: Mapping[str, bytes], knowledge: Knowledge) -> RuleBook:
    for name, content in files.items():
        if len(content) > LARGEST:
            raise DataError(PLACE + name, 1, f"a rule file holds at most {LARGEST:,} bytes; split it up")
    nodes = [parse_yaml(content, PLACE + name) for name, content in sorted(files.items())]
    return book.extended(nodes, knowledge.language, knowledge.graph.index) if nodes else book
