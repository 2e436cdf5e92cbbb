"""The user's own rule files: `rules/*.yaml` in the workspace. They run after the shipped rules, in order of name."""

import os
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import unified_diff

from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.core.errors import DataError
from whyfeel.core.yamlfile import parse_yaml
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace.changes import Change, SetRuleFile
from whyfeel.workspace.store import Workspace, is_rule_file
from whyfeel.workspace.validate import Problem, Refused

PLACE = "workspace/rules/"
"""How messages and `Rule.file` name the folder."""
SUFFIXES = (".yaml", ".yml")
LARGEST = 1_000_000
"""Bytes in one file."""
Files = Mapping[str, bytes]


def read_rule_files(workspace: Workspace) -> dict[str, bytes]:
    found = {}
    for path in sorted(workspace.rules.iterdir()) if workspace.rules.is_dir() else ():
        if is_rule_file(path.name) and path.is_file():
            with suppress(FileNotFoundError), path.open("rb") as file:  # it may be deleted at any moment
                found[path.name] = file.read(LARGEST + 1)
    return found


def extended_book(book: RuleBook, files: Mapping[str, bytes], knowledge: Knowledge) -> RuleBook:
    for name, content in files.items():
        if len(content) > LARGEST:
            raise DataError(PLACE + name, 1, f"a rule file holds at most {LARGEST:,} bytes; split it up")
    nodes = [parse_yaml(content, PLACE + name) for name, content in sorted(files.items())]
    if not nodes:
        return book
    merged = knowledge.shipped.merged
    book = book.extended(nodes, knowledge.language, ChainMap(knowledge.graph.index, dict.fromkeys(merged, 0)))
    rules = (replace(rule, evoke=merged[rule.evoke]) if rule.evoke in merged else rule for rule in book.rules)
    return replace(book, rules=tuple(rules))


def as_logged(content: bytes | None) -> str | None:
    """Latin-1 holds any bytes, so an undo restores a file exactly, however it was encoded."""
    return None if content is None else content.decode("latin-1")


def with_file(files: Files, name: str, logged: str | None) -> dict[str, bytes]:
    others = {other: content for other, content in files.items() if other != name}
    return others if logged is None else dict(sorted({**others, name: logged.encode("latin-1")}.items()))


def undone_files(files: Files, changes: Iterable[Change], *, bring_back: bool) -> Files:
    """An undo never overwrites what came later, in the history or outside it."""
    for change in changes:
        if isinstance(change, SetRuleFile):
            expected, wanted = (change.was, change.content) if bring_back else (change.content, change.was)
            if as_logged(files.get(change.name)) not in (expected, wanted):
                remedy = "Undo the later entry first; if it was changed in place, record it with `whyfeel rules save`."
                raise Refused([Problem(0, f"The rule file {change.name} has changed since. {remedy}")])
            files = with_file(files, change.name, wanted)
    return files


def changed_lines(change: Change) -> list[str]:
    """What a change to a rule file did, as the lines of a diff."""
    if not isinstance(change, SetRuleFile):
        return []
    old, new = (
        (side or "").encode("latin-1").decode("utf-8-sig", "replace").splitlines()
        for side in (change.was, change.content)
    )
    return list(unified_diff(old, new, n=1, lineterm=""))[2:]


@contextmanager
def replacing_files(workspace: Workspace) -> Iterator[Callable[[Files, Files], None]]:
    """Gives a function to call with the files before and after. They change only if the block ends well.

    The log is written inside the block, so a crash may leave an entry without its file but never loses a text.
    """
    if not workspace.exists():
        with workspace.writing():  # making the database takes the same lock
            pass
    with workspace.locked() as scratch:
        gone: set[str] = set()

        def stage(before: Files, after: Files) -> None:
            gone.update(before.keys() - after.keys())
            for name, content in after.items() - before.items():
                workspace.rules.mkdir(exist_ok=True)
                with (scratch / name).open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())

        yield stage
        for path in list(scratch.iterdir()):
            path.replace(workspace.rules / path.name)
        for name in gone:
            (workspace.rules / name).unlink(missing_ok=True)
