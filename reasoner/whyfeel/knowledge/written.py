"""Reads the written knowledge of kb/, whose format docs/knowledge-files.md describes."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from whyfeel.core.affect import parse_affect
from whyfeel.core.facts import Edge, Figure, Phrasing, fold, marked, split_label, term
from whyfeel.core.ontology import APPRAISALS, RELATIONS
from whyfeel.core.yamlfile import Node, read_yaml

FOLDERS = ("words", "phrases", "situations", "things", "inference")
NEEDS_A_CUE = 0.5
EDGE_LINE = re.compile(rf"(.+?) ({'|'.join(RELATIONS)}) (.+)")


@dataclass
class Written:
    figures: list[Figure] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    phrasings: list[Phrasing] = field(default_factory=list)
    situations: dict[str, frozenset[str]] = field(default_factory=dict)
    senses: dict[str, str] = field(default_factory=dict)
    """Name → file, of the entries under `senses`."""
    merged: dict[str, str] = field(default_factory=dict)
    """The old name of each situation that was merged into another → that one's."""
    symbols: set[str] = field(default_factory=set)
    places: list[tuple[str, str, int]] = field(default_factory=list)
    """The name, file and line of each word, symbol and situation."""


def read_written(kb: Path) -> Written:
    written = Written()
    for folder in FOLDERS:
        for path in sorted((kb / folder).glob("*.yaml")):
            file = read_yaml(path, f"kb/{folder}/{path.name}")
            sections = file.fields(("source", *_SECTIONS), required=["source"])
            for section, read in _SECTIONS.items():
                if section in sections:
                    read(sections[section], written)
    written.edges = _with_listed_phrases(written) + _sense_links(written)
    return written


def _with_listed_phrases(written: Written) -> list[Edge]:
    """A list may hold a written phrase, whose name has no part of speech."""
    phrases = {name for name, _, _ in written.places if " " in name and name == term(name)} - written.situations.keys()
    return [
        edge._replace(object=term(edge.object)) if edge.relation == "Lists" and term(edge.object) in phrases else edge
        for edge in written.edges
    ]


def _sense_links(written: Written) -> list[Edge]:
    """A sense that a class or an edge names may be meant anywhere. One that only `senses` names needs its cue."""
    links = {name: (NEEDS_A_CUE, file) for name, file in written.senses.items()}
    for edge in written.edges:
        if written.senses.get(edge.subject) != edge.source:
            links |= {end: (1.0, edge.source) for end in edge[:3:2] if ")/" in end}
    return [Edge(name, "SenseOf", split_label(name)[0], *link) for name, link in links.items() if split_label(name)[1]]


def _define(name: str, node: Node, feel: Node | None, written: Written) -> None:
    written.places.append((name, node.file, node.line))
    if feel:
        written.figures.append(Figure(name, feel.read(parse_affect), node.file, "written", whole=True))


def _words(section: Node, written: Written) -> None:
    for key, node in section.fields().items():
        name = fold(key)
        if isinstance(node.value, dict):
            sense = node.fields(("feel", "say"), required=("feel", "say"))
            _define(name, node, sense["feel"], written)
            written.phrasings += [Phrasing(name, text, False, node.file) for text in sense["say"].split(";")]
        else:
            _define(name, node, node, written)
            written.phrasings.append(Phrasing(name, term(name), False, node.file))


def _senses(section: Node, written: Written) -> None:
    for key, node in section.fields().items():
        name, entry = marked(fold(key), "n"), node.fields(("feel", "is", "cues"))
        written.senses[name] = node.file
        if "feel" in entry:
            _define(name, node, entry["feel"], written)
        for field_name, relation, kind in (("is", "IsA", name[-1]), ("cues", "CuedBy", "n")):
            targets = entry[field_name].split() if field_name in entry else []
            written.edges += [Edge(name, relation, marked(fold(each), kind), 1.0, node.file) for each in targets]


def _symbols(section: Node, written: Written) -> None:
    for key, node in section.fields().items():
        _define(key.lower(), node, node, written)
        written.symbols.add(key.lower())


def _situations(section: Node, written: Written) -> None:
    for key, node in section.fields().items():
        name, entry = fold(key), node.fields(("is", "feel", "appraisal", "judges", "say", "was"))
        _define(name, node, entry.get("feel"), written)
        written.situations[name] = entry["appraisal"].read(_appraisals) if "appraisal" in entry else frozenset()
        if "is" in entry:
            written.edges += [Edge(name, "IsA", fold(parent), 1.0, node.file) for parent in entry["is"].split()]
        if "judges" in entry:
            written.edges.append(Edge(marked(fold(entry["judges"].text), "n"), "JudgedBy", name, 1.0, node.file))
        if "was" in entry:
            written.merged |= {fold(old): name for old in entry["was"].split()}
        if "say" in entry:
            written.phrasings += [Phrasing(name, text, True, node.file) for text in entry["say"].split(";")]


def _appraisals(text: str) -> frozenset[str]:
    names = frozenset(text.replace(",", " ").split())
    if unknown := names - set(APPRAISALS):
        raise ValueError(f"{min(unknown)!r} is not an appraisal; there are {', '.join(APPRAISALS)}")
    return names


def _classes(section: Node, written: Written) -> None:
    for name, node in section.fields().items():
        parent = marked(fold(name), "n")
        members = (marked(fold(member), "n") for member in node.split())
        written.edges += [Edge(member, "IsA", parent, 1.0, node.file) for member in members if member != parent]


def _facts(section: Node, written: Written) -> None:
    for key, node in section.fields().items():
        name, _, said = key.partition(" ")
        if name not in RELATIONS or not said:
            raise node.error(f"a fact reads `Relation object: subjects`, with one of {', '.join(RELATIONS)}")
        target = marked(fold(said), RELATIONS[name].object_kind)
        subjects = (marked(fold(subject), RELATIONS[name].subject_kind) for subject in node.split())
        written.edges += [Edge(subject, name, target, 1.0, node.file) for subject in subjects if subject != target]


def _edges(section: Node, written: Written) -> None:
    for node in section.items:
        if not (line := EDGE_LINE.fullmatch(node.text)):
            raise node.error(f"an edge reads `subject Relation object`, with one of {', '.join(RELATIONS)}")
        relation = RELATIONS[line[2]]
        subject = marked(fold(line[1]), relation.subject_kind)
        for target in line[3].split(","):
            name = marked(fold(target.strip()), relation.object_kind)
            written.edges.append(Edge(subject, relation.name, name, 1.0, node.file))


_SECTIONS = {
    "words": _words,
    "senses": _senses,
    "symbols": _symbols,
    "situations": _situations,
    "classes": _classes,
    "facts": _facts,
    "edges": _edges,
}
