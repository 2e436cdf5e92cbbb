"""ConceptNet 4's assertions that at least two people agreed on, between concepts that the graph can name."""

import gzip
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from whyfeel.core.facts import Edge
from whyfeel.core.ontology import RELATIONS

FIELD = re.compile(r"'(\w+)': u?'?([\w.-]+)")


def read_conceptnet(
    path: Path, relations: Mapping[str, str], uses: Mapping[str, int], allowed: Callable[[str], bool]
) -> Iterator[Edge]:
    """`uses` holds WordNet's concepts, each with how often it is used."""

    def concept(text: str, kind: str) -> str | None:
        words = text.split()
        if not (len(text) > 2 and allowed(text) and all(map(allowed, words))):
            return None
        if known := [name for k in "nva" if (name := f"{text}/{k}") in uses]:
            return max(known, key=lambda name: (uses[name] + 1) * (10 if name[-1] == kind else 1))
        action = len(words) == 2 and uses.get(f"{words[0]}/v", -1) > uses.get(f"{words[0]}/n", -1)
        return f"{text}/v" if action and f"{words[1]}/n" in uses else None

    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        head, tail, rest = line.split("\t")
        fields = dict(FIELD.findall(rest))
        score = float(fields["score"])
        if score >= 2 and float(fields["freq"]) > 0 and fields["rel"] in relations:
            relation = RELATIONS[relations[fields["rel"]]]
            subject, target = concept(head, relation.subject_kind), concept(tail, relation.object_kind)
            if subject and target and (relation.name != "IsA" or subject[-1] == target[-1] == "n"):
                yield Edge(subject, relation.name, target, round(score / (score + 5), 2), "ConceptNet")
