"""The user's own rule files: `rules/*.yaml` in the workspace. They run after the shipped rules, in order of name."""

from collections.abc import Mapping

from whyfeel.compose.rulefile import RuleBook
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace.store import Workspace
from whyfeel.yamlfile import parse_yaml

SUFFIXES = (".yaml", ".yml")


def read_rule_files(workspace: Workspace) -> dict[str, bytes]:
    paths = sorted(workspace.rules.iterdir()) if workspace.rules.is_dir() else []
    return {p.name: p.read_bytes() for p in paths if p.suffix.lower() in SUFFIXES and p.name[0] != "." and p.is_file()}


def extended_book(book: RuleBook, files: Mapping[str, bytes], knowledge: Knowledge) -> RuleBook:
    nodes = [parse_yaml(content, f"workspace/rules/{name}") for name, content in files.items()]
    return book.extended(nodes, knowledge.language, knowledge.graph.index) if nodes else book
