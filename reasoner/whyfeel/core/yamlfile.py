"""YAML in which every value is text and knows its line, so that an error can say where it is."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from whyfeel.core.errors import DataError

MAX_DEPTH = 20
T = TypeVar("T")


@dataclass(slots=True)
class Node:
    """Text, a list of nodes or a mapping to nodes."""

    value: Any
    file: str
    line: int

    def error(self, cause: str) -> DataError:
        return DataError(self.file, self.line, cause)

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected a single value here, not a list or a mapping")
        return self.value

    @property
    def items(self) -> list["Node"]:
        """A list; a single value counts as a list of one."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def plain(self) -> Any:
        """As text, lists and dicts, without the line numbers."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def split(self, separator: str = ",") -> list[str]:
        """The values of a line such as `a, b, c`, or of a list of such lines."""
        return [part for item in self.items for part in map(str.strip, item.text.split(separator)) if part]

    def fields(self, allowed: Collection[str] | None = None, *, required: Collection[str] = ()) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            raise self.error("expected `key: value` lines here")
        for key, node in self.value.items():
            if allowed is not None and key not in allowed:
                raise node.error(f"unknown key {key!r}; the keys allowed here are {', '.join(allowed)}")
        for key in required:
            if key not in self.value:
                raise self.error(f"{key!r} is missing")
        return self.value

    def read(self, convert: Callable[[str], T]) -> T:
        try:
            return convert(self.text)
        except ValueError as error:
            raise self.error(str(error)) from None


def read_yaml(path: Path, name: str | None = None) -> Node:
    return parse_yaml(path.read_bytes(), name or path.name)


def parse_yaml(content: bytes | str, file: str) -> Node:
    try:
        return _build(content, file)
    except UnicodeError:
        raise DataError(file, 1, "this is not valid YAML: a tag or an escape stands for no character") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1 if isinstance(content, bytes) else 1
        raise DataError(file, line, f"this is not plain text ({error.reason}); save the file as UTF-8") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        text = content.decode(errors="replace") if isinstance(content, bytes) else content
        at = mark.line if mark else 0
        # Quoted, a no-break space or a tab can be seen.
        shown = "".join(f", in {line!r:.100}" for line in text.splitlines()[at : at + 1])
        raise DataError(file, at + 1, f"this is not valid YAML: {cause}{shown}") from None


def _build(content: bytes | str, file: str) -> Node:
    stack = [Node([], file, 1)]
    for event in yaml.parse(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].value.append(Node(event.value, file, line))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > MAX_DEPTH:
                raise DataError(file, line, f"nested more than {MAX_DEPTH} deep")
            stack.append(Node([], file, line))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            if isinstance(event, yaml.MappingEndEvent):
                node.value = _pair_up(node.value)
            stack[-1].value.append(node)
        elif isinstance(event, yaml.AliasEvent):
            raise DataError(file, line, "aliases (*name) are not allowed; write the value out, or quote it")
    documents: list[Node] = stack[0].value
    if len(documents) > 1:
        raise documents[1].error("a file holds one document; remove the `---` above this line")
    return documents[0] if documents else Node({}, file, 1)


def _pair_up(nodes: list[Node]) -> dict[str, Node]:
    mapping: dict[str, Node] = {}
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        if key.text in mapping:
            raise key.error(f"{key.text!r} already stands on line {mapping[key.text].line}")
        value.line = key.line
        mapping[key.text] = value
    return mapping
