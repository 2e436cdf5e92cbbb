"""The phrasing language of docs/knowledge-files.md, compiled into a trie."""

import re
import sys
from dataclasses import dataclass, field
from itertools import accumulate
from operator import mul
from typing import Any, Generic, TypeVar

from whyfeel.core.facts import fold
from whyfeel.knowledge.language import Language

T = TypeVar("T")
Branch = dict[str, Any]
"""Key → branch. Under `END` stands the list of what ends there."""

END = ""
ANYONE, ANYTHING, NUMBER = "<someone>", "<something>", "<number>"
BY_TAG = {"JJ": "<quality>", "RB": "<quality>", "VB": "<action>", "VBG": "<doing>"}
BY_TAG |= dict.fromkeys(("JJR", "RBR"), "<comparative>")
SPECIAL_SLOTS = frozenset((ANYONE, ANYTHING, NUMBER, *BY_TAG.values()))
MOST_PATHS, MOST_BRANCHES = 20_000, 200_000
_STEP = re.compile(r"(?:<[^<>]+>|[^\s<>,!?.:\"()-])+")


def steps(text: str, language: Language) -> list[list[str]]:
    """A phrasing as the keys that may stand at each of its places, normalised as text is."""
    found: list[list[str]] = []
    for step in _STEP.findall(fold(text).replace("&", " and ")):
        options = [_keys(option, language) for option in step.split("|") if option]
        if len(options) == 1:
            found += [[key] for key in options[0]]
        elif options:
            # Of "doesn't|won't" and the like, the last word is what the alternatives have in common.
            found.append(list(dict.fromkeys(keys[-1] for keys in options)))
    return found


def cost(places: list[list[str]]) -> int:
    """How many branches a phrasing needs at most."""
    return sum(min(wordings, 10**9) for wordings in accumulate(map(len, places), mul))


def _keys(option: str, language: Language) -> list[str]:
    if option.startswith("<") or option == "one's":
        return re.findall(r"<[^<>]+>|[^<>]+", option)
    words = (w for word in language.spellings.get(option, option).lower().split() for w in language.expand(word))
    return [language.stand_ins.get(word, word) for word in words]


@dataclass
class Trie(Generic[T]):
    root: Branch = field(default_factory=dict)
    keys: set[str] = field(default_factory=set)

    def add(self, places: list[list[str]], value: T) -> None:
        branches = [self.root]
        for place in places:
            options = list(map(sys.intern, place))  # few enough distinct keys to stay in the processor's cache
            if len(branches) * len(options) > MOST_PATHS:
                raise ValueError(f"a phrasing may stand for {MOST_PATHS:,} wordings at most; split it up")
            branches = [branch.setdefault(key, {}) for branch in branches for key in options]
            self.keys.update(options)
        for branch in branches if places else ():
            branch.setdefault(END, []).append(value)
