"""The signs by which a sentence implies a verdict, as rules/implications.yaml gives them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from whyfeel.analysis.parse.sentence import Modality, Time
from whyfeel.core.yamlfile import Node
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.phrasings import Trie, steps

FILE = "rules/implications.yaml"
TAGS = (
    *get_args(Modality),
    *get_args(Time),
    *("denied", "would", "main", "asked", "praised", "blamed", "trade"),
    *("last", "verb", "predicate", "before a price", "before minutes"),
    *("of praise", "of blame", "before praise", "before blame", "after a mishap"),
    *(f"by {who}" for who in ("the writer", "the reader", "the provider", "another", "a thing", "nobody")),
)
WAYS = {"praise": 1, "complaint": -1}


class Condition(NamedTuple):
    """`a|b, not c`: one of a and b, and no c."""

    any_of: tuple[frozenset[str], ...]
    barred: frozenset[str]

    @classmethod
    def read(cls, node: Node, tags: Collection[str]) -> "Condition":
        parts = [(part.startswith("not "), frozenset(part.removeprefix("not ").split("|"))) for part in node.split()]
        if unknown := frozenset().union(*(each for _, each in parts)).difference(tags):
            raise node.error(f"{min(unknown)!r} is not a tag; choose from {', '.join(tags)}")
        barred = frozenset().union(*(each for bars, each in parts if bars))
        return cls(tuple(each for bars, each in parts if not bars), barred)

    def asks(self, tag: str) -> bool:
        return any(tag in each for each in (self.barred, *self.any_of))

    def holds(self, tags: frozenset[str]) -> bool:
        return self.barred.isdisjoint(tags) and not any(map(tags.isdisjoint, self.any_of))


@dataclass(frozen=True, eq=False)
class Sign:
    rule: str
    implies: str
    way: int
    when: Condition
    needs_company: bool
    """Whether one of its `with` phrasings must be in the sentence."""


@dataclass(frozen=True)
class Signs:
    cues: Trie[Sign] = field(default_factory=Trie)
    contexts: Trie[tuple[Sign, str]] = field(default_factory=Trie)
    """The phrasings under `with` and `unless`, which are looked for only where a cue has been found."""

    @property
    def keys(self) -> set[str]:
        return self.cues.keys | self.contexts.keys

    def add(self, rule: dict[str, Node], language: Language) -> None:
        if rule["as"].text not in WAYS:
            raise rule["as"].error(f"choose from {', '.join(WAYS)}")
        for node in rule["signs"].items:
            entry = node.fields(("say", "with", "unless", "when"), required=("say", "when"))
            when = Condition.read(entry["when"], TAGS)
            sign = Sign(rule["id"].text, rule["implies"].text, WAYS[rule["as"].text], when, "with" in entry)
            for text in entry["say"].split(";"):
                self.cues.add(steps(text, language), sign)
            for key in ("with", "unless"):
                for text in entry[key].split(";") if key in entry else ():
                    self.contexts.add(steps(text, language), (sign, key))
