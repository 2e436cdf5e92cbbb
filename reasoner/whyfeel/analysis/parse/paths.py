"""The path language: the one way in which data says "from these words, go to those". docs/rules.md describes it.

Rules' reaches, the links that a situation's phrasing may follow, aspects, experiencers and causes are all paths.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from whyfeel.analysis.parse.path_steps import STEPS, WITH_ROLES, Origin, Walk
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml

_STEP = re.compile(rf"({'|'.join(sorted(STEPS, key=len, reverse=True))})((?: \w+)*)(?: \(([^()]+)\))?")


class PathStep(NamedTuple):
    name: str
    walk: Walk
    roles: frozenset[str]
    """Dependency labels."""
    words: frozenset[str]
    """If there are any, the word arrived at must be one of them."""


Choices = tuple[tuple[tuple[PathStep, ...], ...], ...]


@dataclass(frozen=True, slots=True)
class Path:
    choices: Choices
    """The first choice that arrives anywhere decides. It arrives wherever any of its branches does."""
    _open: dict[tuple[str, bool], Choices] = field(default_factory=dict, init=False, repr=False, compare=False)
    """A word's role, and whether anything hangs on it → the branches whose first step may lead somewhere."""

    @classmethod
    def parse(cls, text: str) -> "Path":
        choices = (choice.split("+") for choice in text.split("|"))
        return cls(tuple(tuple(tuple(map(_step, branch.split(">"))) for branch in choice) for choice in choices))

    def may_start_at(self, role: str) -> bool:
        if (role, True) not in self._open:
            self._open[role, True] = self._open_at(role, True)
        return bool(self._open[role, True])

    def _open_at(self, role: str, has_children: bool) -> Choices:
        def may_lead(step: PathStep) -> bool:
            return role in step.roles if step.name in ("is", "up") else has_children or step.name != "down"

        return tuple(filter(None, (tuple(each for each in choice if may_lead(each[0])) for choice in self.choices)))

    def follow(self, sentence: Sentence, start: Word, origin: Origin) -> list[Word]:
        """`origin` holds the places of the words that the path is about: a cue, or a piece of evidence."""
        found: list[Word] = []
        kind = sentence.first_conjunct(start).dep, bool(start.children)
        if (choices := self._open.get(kind)) is None:
            choices = self._open[kind] = self._open_at(*kind)
        for choice in choices:
            for branch in choice:
                words = [start]
                for _, walk, roles, wanted in branch:
                    if len(words) == 1:
                        words = walk(sentence, words[0], roles, origin)
                    else:
                        words = [each for word in words for each in walk(sentence, word, roles, origin)]
                    if wanted and words:
                        words = [word for word in words if word.lemma in wanted or word.form in wanted]
                    if not words:
                        break
                found += words
            if found:
                break
        return found


def _step(text: str) -> PathStep:
    step = _STEP.fullmatch(" ".join(text.split()))
    if not step:
        raise ValueError(f"{text.strip()!r} is not a step; choose from {', '.join(STEPS)}")
    if bool(step[2]) != (step[1] in WITH_ROLES):
        raise ValueError(f"{step[1]!r} takes {'no' if step[2] else 'one or more'} dependency labels or words")
    return PathStep(step[1], STEPS[step[1]], frozenset(step[2].split()), frozenset((step[3] or "").split()))


class Named(NamedTuple):
    covers: str
    path: Path


@cache
def named_paths(section: str) -> dict[str, Named]:
    """One section of rules/paths.yaml."""
    nodes = read_yaml(data_folder("rules") / "paths.yaml", "rules/paths.yaml").fields()[section].fields()
    entries = {name: node.fields(("covers", "path"), required=("covers", "path")) for name, node in nodes.items()}
    return {name: Named(entry["covers"].text, entry["path"].read(Path.parse)) for name, entry in entries.items()}
