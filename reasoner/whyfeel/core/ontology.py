"""What the code needs from ontology/: Plutchik's model, the relations, the appraisals and the sources' licences."""

from collections import defaultdict
from dataclasses import dataclass

from pyoxigraph import RdfFormat, parse

from whyfeel.core.folders import data_folder


@dataclass(frozen=True, slots=True)
class Emotion:
    name: str
    mild: str
    intense: str
    opposite: str
    valence: int
    colour: str


@dataclass(frozen=True, slots=True)
class Relation:
    name: str
    reads: str
    subject_kind: str
    object_kind: str
    symmetric: bool


@dataclass(frozen=True, slots=True)
class Kind:
    """One of the classes that exclude each other."""

    name: str
    reads: str
    roots: tuple[str, ...]


def _describe(*names: str) -> dict[str, dict[str, list[str]]]:
    """Subject → property → values, all by their local names."""
    things: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        for quad in parse((data_folder("ontology") / name).read_bytes(), RdfFormat.TURTLE):
            subject, prop, value = (str(getattr(term, "value", "")) for term in quad.triple)
            local = value.rpartition("#")[2] if value.startswith("http") else value
            things[subject.rpartition("#")[2]][prop.replace("#", "/").rpartition("/")[2]].append(local)
    return things


_THINGS = _describe("whyfeel.ttl", "plutchik.ttl", "kinds.ttl")
_WHEEL = sorted((x for x in _THINGS.items() if "position" in x[1]), key=lambda x: int(x[1]["position"][0]))

EMOTIONS = {
    name: Emotion(name, p["mildForm"][0], p["intenseForm"][0], p["opposite"][0], int(p["valence"][0]), p["colour"][0])
    for name, p in _WHEEL
    if "BasicEmotion" in p["type"]
}
DYADS = {name: (p["blends"][0], p["blends"][1]) for name, p in _WHEEL if "blends" in p}
RELATIONS = {
    name: Relation(name, p["reads"][0], p["subjectKind"][0], p["objectKind"][0], "SymmetricProperty" in p["type"])
    for name, p in _THINGS.items()
    if "related" in p["subPropertyOf"]
}
APPRAISALS = tuple(name for name, p in _THINGS.items() if "Appraisal" in p["type"])
RIVAL_APPRAISALS = tuple(frozenset((name, *p["excludes"])) for name, p in _THINGS.items() if "excludes" in p)
LICENCES = {p["label"][0]: p["license"][0] for p in _THINGS.values() if "Source" in p["type"]}
KINDS = {name: Kind(name, p["reads"][0], tuple(p["rootedAt"])) for name, p in _THINGS.items() if "rootedAt" in p}
