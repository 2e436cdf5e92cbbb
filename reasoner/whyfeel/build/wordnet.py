"""WordNet 3.0 as edges between lemmas.

Each concept stands for one synset, so no chain passes through two senses of a word. A lemma stands for its commonest
sense unless kb/language/wordnet.yaml names another, and an edge weighs as much as the commonest sense's share of the
lemma's uses. A sense with a label has only its place among kinds and parts.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from whyfeel.core.facts import Edge, split_label

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KINDS = dict(zip("12345", "nvara", strict=True))
BETWEEN_SENSES = {"&": "SimilarTo", "#p": "PartOf", "%s": "HasA", ">": "Causes", "*": "Entails"}
BETWEEN_WORDS = {"!": "Antonym", "+": "FormOf", "\\": "FormOf", "<": "FormOf"}
HIERARCHY = ("IsA", "PartOf", "HasA")
PLAIN = re.compile(r"[a-z][a-z' -]*[a-z]")


@dataclass
class Synset:
    kind: str
    words: list[str]
    pointers: list[tuple[str, str, int, int]]
    """Symbol, target synset, and the numbers of the words at each end (0 for the whole synset)."""
    id: str
    """Its offset and type, as in `02084071-n`."""

    def targets(self, symbol: str) -> list[str]:
        return [target for found, target, _, _ in self.pointers if found == symbol]


class WordNet:
    def __init__(
        self,
        folder: Path,
        usages: set[str],
        peoples: set[str],
        allowed: Callable[[str], bool],
        numbers: Mapping[str, int],
    ) -> None:
        """`numbers` gives concepts their sense numbers; 0 keeps one out of the hierarchy."""
        self.folder = folder
        self.synsets = dict(self._read_synsets())
        self._usages, self._peoples = usages, peoples
        self.sense: dict[str, str] = {}
        self.share: dict[str, float] = {}
        self.uses: dict[str, int] = {}
        self._apart = {concept for concept, number in numbers.items() if not number}
        self._moved = numbers.keys() - self._apart
        self._labelled: dict[str, list[str]] = defaultdict(list)
        every = self._read_senses()
        for concept in (*every, *(name for name in numbers if name not in every)):
            usual, label = split_label(concept)
            lemma = usual[:-2]
            common = {rank: (key, n) for rank, key, n in sorted(every[usual]) if lemma in self.synsets[key].words}
            if concept in self._moved and numbers[concept] not in common:
                raise ValueError(f"WordNet has no sense {numbers[concept]} of {usual}")
            if not (common and PLAIN.fullmatch(lemma) and allowed(lemma)):
                continue
            key, uses = common[numbers.get(concept) or min(common)][0], common[min(common)][1]
            if not self._barred(key):
                self.share[concept] = (uses + 1) / (sum(n for _, n in common.values()) + 1 + 0.5 * (len(common) - 1))
                if label:
                    self._labelled[key].append(concept)
                else:
                    self.sense[concept], self.uses[concept] = key, uses

    def members(self, key: str) -> list[str]:
        """The lemmas that stand for this synset: first those whose commonest sense it is, the most used first."""
        synset = self.synsets[key]
        concepts = [c for word in synset.words if self.sense.get(c := f"{word}/{synset.kind}") == key]
        return sorted(concepts, key=lambda concept: (concept in self._moved, -self.uses[concept]))

    def _placed(self, key: str) -> list[str]:
        """The concepts that have this synset's place in the hierarchy."""
        return [each for each in self.members(key) if each not in self._apart] + self._labelled.get(key, [])

    def synset_ids(self) -> dict[str, str]:
        """The synset that each concept stands for."""
        keys = {concept: key for concept, key in self.sense.items() if concept not in self._apart}
        keys |= {concept: key for key, concepts in self._labelled.items() for concept in concepts}
        return {concept: self.synsets[key].id for concept, key in keys.items()}

    def edges(self) -> Iterator[Edge]:
        for key, synset in self.synsets.items():
            members = self.members(key)
            for at, concept in enumerate(members):
                for other in members[at + 1 :] if at < 2 else ():
                    yield self._edge(concept, "Synonym", other)
            for concept in self._placed(key):
                for parent in self._parents(key):
                    yield self._edge(concept, "IsA", parent)
            for symbol, target, here, there in synset.pointers:
                if symbol in BETWEEN_SENSES:
                    ends_of = self._placed if BETWEEN_SENSES[symbol] in HIERARCHY else self.members
                    for concept in ends_of(key):
                        for other in ends_of(target)[:1]:
                            yield self._edge(concept, BETWEEN_SENSES[symbol], other)
                elif symbol in BETWEEN_WORDS and here:
                    far = self.synsets[target]
                    ends = f"{synset.words[here - 1]}/{synset.kind}", f"{far.words[there - 1]}/{far.kind}"
                    if ends[0] in members and self.sense.get(ends[1]) == target:
                        yield self._edge(ends[0], BETWEEN_WORDS[symbol], ends[1])
        for concept in self.sense:
            stems = (concept[:-4], concept[:-5] + "y", concept[:-3] + "e") if concept.endswith("ly/r") else ()
            if adjective := next((f"{stem}/a" for stem in stems if f"{stem}/a" in self.sense), None):
                yield Edge(concept, "FormOf", adjective, 0.9, "WordNet")

    def inflections(self) -> dict[str, str]:
        found = {}
        for kind, name in FILES.items():
            for form, lemma, *_ in map(str.split, self._lines(f"{name}.exc")):
                if f"{lemma}/{kind}" in self.sense and form.isalpha():
                    found[f"{form}/{kind}"] = lemma
        return found

    def _edge(self, subject: str, relation: str, target: str) -> Edge:
        return Edge(subject, relation, target, round(self.share[subject] * self.share[target] ** 0.5, 2), "WordNet")

    def _parents(self, key: str) -> Iterator[str]:
        """The nearest classes above that some lemma stands for."""
        for parent in self.synsets[key].targets("@"):
            yield from self._placed(parent)[:1] or self._parents(parent)

    def _barred(self, key: str) -> bool:
        synset = self.synsets[key]
        usages = {word.replace(" ", "_") for usage in synset.targets(";u") for word in self.synsets[usage].words}
        return bool(usages & self._usages) or bool(synset.targets("@i")) or self._is_people(key)

    def _is_people(self, key: str) -> bool:
        synset = self.synsets[key]
        named = synset.kind == "n" and synset.words[0].replace(" ", "_") in self._peoples
        return named or (synset.kind == "n" and any(map(self._is_people, synset.targets("@"))))

    def _lines(self, name: str) -> list[str]:
        return [line for line in (self.folder / name).read_text("utf-8").splitlines() if not line.startswith(" ")]

    def _read_synsets(self) -> Iterator[tuple[str, Synset]]:
        for kind, name in FILES.items():
            for line in self._lines(f"data.{name}"):
                fields = line.partition(" | ")[0].split()
                at = 4 + 2 * int(fields[3], 16)
                words = [word.partition("(")[0].replace("_", " ") for word in fields[4:at:2]]
                rows = (fields[start : start + 4] for start in range(at + 1, at + 1 + 4 * int(fields[at]), 4))
                pointers = [(s, k.replace("s", "a") + to, int(n[:2], 16), int(n[2:], 16)) for s, to, k, n in rows]
                yield kind + fields[0], Synset(kind, words, pointers, f"{fields[0]}-{fields[2]}")

    def _read_senses(self) -> dict[str, list[tuple[int, str, int]]]:
        senses = defaultdict(list)
        for key, offset, rank, uses in map(str.split, self._lines("index.sense")):
            lemma, _, rest = key.partition("%")
            kind = SENSE_KINDS[rest[0]]
            senses[f"{lemma.replace('_', ' ')}/{kind}"].append((int(rank), kind + offset, int(uses)))
        return senses
