"""Walks a trie of phrasings over a sentence.

A strict phrasing's words stand side by side. A loose one's follow the grammar, so that "cancel flight" finds both
"they cancelled our evening flight" and "my flight got cancelled".
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from whyfeel.analysis.parse.paths import named_paths
from whyfeel.analysis.parse.sentence import HELPERS, Sentence, Word
from whyfeel.knowledge.markers import markers
from whyfeel.knowledge.phrasings import ANYONE, END, Branch, Trie

T = TypeVar("T")
Keys = Sequence[tuple[str, ...]]
"""For each word, the keys that it answers to."""
Steps = tuple[tuple[int, bool], ...]
"""The words that may come next, each with whether it may only fill a slot such as <someone>."""

LONGEST_GAP = 5
FEW_KEYS = 6
"""So many are sooner tried one by one than by making a set of them."""
_BEFORE_A_NOUN = frozenset(("det", "predet", "poss", "case", "amod", "compound", "nummod", "nmod", "quantmod"))
_QUALIFIERS = ("compound", "amod")
_SKIPPABLE = _BEFORE_A_NOUN | HELPERS | {"advmod", "neg"}


class Match(NamedTuple, Generic[T]):
    value: T
    words: tuple[int, ...]
    keys: tuple[str, ...]


class Matcher:
    def __init__(self, sentence: Sentence, keys: Keys) -> None:
        self._sentence, self._words, self._keys = sentence, sentence.words, keys
        self._present = {END, *chain.from_iterable(keys)}
        """A branch with none of these keys is not worth entering."""
        self._strict: dict[int, Steps] = {}
        self._loose: dict[int, Steps] = {}

    def find(self, trie: Trie[T], *, loose: bool = False) -> list[Match[T]]:
        found: list[Match[T]] = []
        root = trie.root
        if firsts := self._firsts(root):
            follow = self._loose_steps if loose else self._strict_steps
            for i, keys in enumerate(self._keys):
                for key in () if firsts.isdisjoint(keys) else keys:
                    if key in firsts:
                        self._walk(root[key], (i,), (key,), follow, found)
        return found and [match for match in found if len(match.words) == 1 or self._sound(match, loose)]

    def _firsts(self, root: Branch) -> set[str]:
        """The keys that start a phrasing of which the sentence has every key. That is quicker than its grammar."""
        present, found = self._present, set()
        for first in root.keys() & present:
            ahead = [root[first]]
            for branch in ahead:
                if END in branch:
                    found.add(first)
                    break
                for key in branch if len(branch) <= FEW_KEYS else branch.keys() & present:
                    if key in present:
                        ahead.append(branch[key])
        return found

    def _walk(
        self,
        branch: Branch,
        words: tuple[int, ...],
        keys: tuple[str, ...],
        follow: Callable[[tuple[int, ...]], Steps],
        found: list[Match[T]],
    ) -> None:
        if END in branch:
            for value in branch[END]:
                found.append(Match(value, words, keys))
            if len(branch) == 1:
                return
        for i, slot_only in follow(words):
            for key in self._keys[i]:
                if key not in branch or i in words or (slot_only and key[0] != "<"):
                    continue
                if not branch[key].keys().isdisjoint(self._present):
                    self._walk(branch[key], (*words, i), (*keys, key), follow, found)

    def _strict_steps(self, so_far: tuple[int, ...]) -> Steps:
        at = so_far[-1]
        if at not in self._strict:
            word, steps, slot_only = self._words[at], [], False
            for other in self._words[at + 1 : at + 1 + LONGEST_GAP]:
                if other.form == "-" or (other.form == "," and word.tag == "UH"):
                    continue
                steps.append((other.i, slot_only))
                if other.dep in _BEFORE_A_NOUN and other.head > other.i:
                    slot_only = True
                elif other.pos != "r" or (other.dep == "neg" and word.pos != "v") or word.pos in ("n", "r"):
                    break
            for particle in self._sentence.below(word, ("prt",)):
                if particle.i > at + 1:
                    steps.append((particle.i, False))
            self._strict[at] = tuple(dict.fromkeys(steps))
        return self._strict[at]

    def _loose_steps(self, so_far: tuple[int, ...]) -> Steps:
        steps = self._loose_after(so_far[-1])
        # After a step back ("fire" → "I" in "I was fired from my job") the phrasing goes on from where it was.
        furthest = max(so_far)
        return steps if furthest == so_far[-1] else tuple(dict.fromkeys(steps + self._loose_after(furthest)))

    def _loose_after(self, at: int) -> Steps:
        if at not in self._loose:
            word, steps = self._words[at], []
            for other in self._words[at + 1 : at + 2 + LONGEST_GAP]:
                if other.form != "-":
                    steps.append(other.i)
                    if other.dep not in _SKIPPABLE or (other.dep in HELPERS and other.form == "to" and word.pos != "v"):
                        break
            linked = [each for other in self._linked(word) for each in self._sentence.with_conjuncts(other)]
            if linked:
                # In "the milk price was cut", the way back from the verb leads to the whole of "milk price".
                linked += [each for noun in linked if noun.i < at for each in self._sentence.below(noun, _QUALIFIERS)]
                steps += [each.i for each in linked]
            self._loose[at] = tuple([(i, False) for i in dict.fromkeys(steps)])
        return self._loose[at]

    def _linked(self, word: Word) -> list[Word]:
        """The words that come after this one in the order actor, action, object."""
        sentence, paths = self._sentence, named_paths("phrasings")
        linked = paths["next"].path.follow(sentence, word, (word.i,))
        first = sentence.first_conjunct(word)
        for frame in sentence.frames:
            if frame.subject is first and (frame.has_subject or frame.link in ("joined", "relative")):
                linked = linked + paths["said of"].path.follow(sentence, frame.head, (word.i,))
            elif frame.passive and frame.actor is first:
                linked = [*linked, frame.head, *frame.negators]
        return linked

    def _sound(self, match: Match[T], loose: bool) -> bool:
        words = [self._words[i] for i in match.words]
        for before, word, key in zip(words, words[1:], match.keys[1:], strict=False):
            # "I lost the dog lead" is not about losing a dog, nor "why we moved" a cry of "why me".
            strays = word.head not in match.words and (
                (word.dep in ("compound", "poss") and key[0] == "<" and loose)
                or (word.dep in _QUALIFIERS and word.i < before.i)
                or (word.dep == "nsubj" and key == "me")
                or (word.dep == "det" and key in markers().pointers and word is words[-1])
            )
            if strays:
                return False
        first, second = words[:2]
        if len(words) == 2 and second.tag == "IN" and first.pos == "n" and self._sentence.below(first, ("det",)):
            return match.keys[0][0] == "<"  # "a rat on the street" has no verb "rat on"
        by_the_writer = first.form in markers().writer_as_subject
        if match.keys[0] == ANYONE and by_the_writer and not {"me", "my"}.isdisjoint(match.keys):
            return False  # what someone does to me is done by someone else
        if loose and first.dep == "nsubjpass" and first.head == second.i:
            # "I was hit" is not "me hit"; but "flight cancel" does mean that it was cancelled.
            return match.keys[0] not in ("me", "i", ANYONE) or match.keys[1] == second.form
        return True
