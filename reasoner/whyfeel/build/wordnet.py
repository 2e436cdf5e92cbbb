"""WordNet 3.0 as edges between lemmas.

Text gives a lemma and a part of speech but no sense, so each lemma stands for its commonest sense alone, and an edge
weighs as much as that sense's share of the lemma's uses.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from whyfeel.core.facts import Edge

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KINDS = dict(zip("12345", "nvara", strict=True))
BETWEEN_SENSES = {"&": "SimilarTo", "#p": "PartOf", "%s": "HasA", ">": "Causes", "*": "Entails"}
BETWEEN_WORDS = {"!": "Antonym", "+": "FormOf", "\\": "FormOf", "<": "FormOf"}
PLAIN = re.compile(r"[a-z][a-z' -]*[a-z]")


@dataclass
class Synset:
    kind: str
    words: list[str]
    pointers: list[tuple[str, str, int, int]]
    """Symbol, target synset, and the numbers of the words at each end (0 for the whole synset)."""

    def targets(self, symbol: str) -> list[str]:
        return [target for found, target, _, _ in self.pointers if found == symbol]


class WordNet:
    def __init__(self, folder: Path, usages: set[str], peoples: set[str], allowed: Callable[[str], bool]) -> None:
        self.folder = folder
        self.synsets = dict(self._read_synsets())
        self._usages, self._peoples = usages, peoples
        self.sense: dict[str, str] = {}
        self.share: dict[str, float] = {}
        self.uses: dict[str, int] = {}
        for concept, senses in self._read_senses().items():
            lemma = concept[:-2]
            common = [(key, n) for _, key, n in sorted(senses) if lemma in self.synsets[key].words]
            if common and PLAIN.fullmatch(lemma) and allowed(lemma) and not self._barred(common[0][0]):
                self.sense[concept], self.uses[concept] = common[0]
                self.share[concept] = (common[0][1] + 1) / (sum(n for _, n in common) + 1 + 0.5 * (len(common) - 1))

    def members(self, key: str) -> list[str]:
        """The concepts that stand for this synset, the most used first."""
        synset = self.synsets[key]
        concepts = [c for word in synset.words if self.sense.get(c := f"{word}/{synset.kind}") == key]
        return sorted(concepts, key=lambda concept: -self.uses[concept])

    def edges(self) -> Iterator[Edge]:
        for key, synset in self.synsets.items():
            members = self.members(key)
            for at, concept in enumerate(members):
                for other in members[at + 1 :] if at < 2 else ():
                    yield self._edge(concept, "Synonym", other)
                for parent in self._parents(key):
                    yield self._edge(concept, "IsA", parent)
            for symbol, target, here, there in synset.pointers:
                if symbol in BETWEEN_SENSES:
                    for concept in members:
                        for other in self.members(target)[:1]:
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
            yield from self.members(parent)[:1] or self._parents(parent)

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
                yield kind + fields[0], Synset(kind, words, pointers)

    def _read_senses(self) -> dict[str, list[tuple[int, str, int]]]:
        senses = defaultdict(list)
        for key, offset, rank, uses in map(str.split, self._lines("index.sense")):
            lemma, _, rest = key.partition("%")
            kind = SENSE_KINDS[rest[0]]
            senses[f"{lemma.replace('_', ' ')}/{kind}"].append((int(rank), kind + offset, int(uses)))
        return senses
