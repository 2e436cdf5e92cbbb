"""What is counted of a text. A brief is made from its result alone, and is many times quicker to read."""

import json
from collections.abc import Iterator
from sys import intern
from typing import Any, NamedTuple

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import plain_name, split_label, split_name, term
from whyfeel.core.identities import PERSONAL
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import Evidence, Proof
from whyfeel.core.result import Result

SHAPE = 2
"""A stored brief of another shape is made again from its result as it is read."""
HINT = 0.4
"""A concept this weak, as a tone of voice is, may tip a text into a label, but tells a reader nothing about why."""
LEANING = 0.25
NORMS = ("ShouldBe", "ShouldNotBe", "ShouldNot", "UsedFor", "ShouldLast", "ShouldTake")


class Verdict(NamedTuple):
    """On one aspect."""

    term: str
    polarity: str
    labels: list[str]
    topic: str
    start: int
    end: int
    score: float


class Reading(NamedTuple):
    """A situation or an idiom that the text was read to hold."""

    concept: str
    start: int
    end: int
    usual: float
    """The concept's own polarity."""
    score: float
    """What it gave this text."""
    things: list[str]
    """What it judges, and then the nouns among its words."""
    norm: list[str]
    """The fact that an inference found to be broken, as in soup ShouldBe hot; else empty."""


class Coded(NamedTuple):
    code: str
    start: int
    end: int
    polarity: str
    degree: float
    parents: list[str]


class Driver(NamedTuple):
    """The strongest evidence for one of a text's emotions."""

    concept: str
    start: int
    end: int


class Brief(NamedTuple):
    """Nothing that lies inside a handle, an address or a link is in it."""

    row: int
    text: str
    columns: dict[str, Any]
    status: str
    polarity: str
    score: float
    ambiguous: bool
    labels: dict[str, float]
    terms: tuple[str, ...]
    """Everything that the text speaks of."""
    verdicts: tuple[Verdict, ...]
    unknown: dict[str, list[int]]
    """Each word that the graph lacks, with its span."""
    readings: tuple[Reading, ...]
    codes: tuple[Coded, ...]
    drivers: dict[str, Driver]
    worst: list[int]
    """The span of its most negative evidence, if it has any."""
    dissent: float
    """How much of its evidence goes against its polarity, from 0 to 1."""

    @classmethod
    def of(cls, row: int, columns: dict[str, Any], result: Result) -> "Brief":
        return cls.read(row, result.text, columns, json.loads(json.dumps(abridged(result))))

    @classmethod
    def read(cls, row: int, text: str, columns: dict[str, Any], data: dict[str, Any]) -> "Brief":
        """Names are shared between briefs, since a report holds them all."""
        return cls(
            row,
            text,
            columns,
            intern(data["status"]),
            intern(data["polarity"]),
            data["score"],
            data["ambiguous"],
            {intern(label): degree for label, degree in data["labels"].items()},
            tuple(map(intern, data["terms"])),
            tuple(
                Verdict(intern(name), intern(side), list(map(intern, labels)), intern(topic), *rest)
                for name, side, labels, topic, *rest in data["verdicts"]
            ),
            data["unknown"],
            tuple(Reading(intern(concept), *rest) for concept, *rest in data["readings"]),
            tuple(Coded(intern(code), *rest) for code, *rest in data["codes"]),
            {intern(name): Driver(intern(lead), start, end) for name, (lead, start, end) in data["drivers"].items()},
            data["worst"],
            data["dissent"],
        )

    @property
    def clarity(self) -> float:
        """How well it would serve as a quotation: a sentence or two that leave no doubt."""
        return -0.3 * self.ambiguous - self.dissent - min(abs(len(self.text) - 90), 300) / 600


class Named(NamedTuple):
    start: int
    end: int
    term: str


def named_in(result: Result) -> Iterator[Named]:
    """The aspects, nouns and pieces of evidence of a text, each by the term that the graph has for it."""
    yield from (Named(aspect.start, aspect.end, term(aspect.concept)) for aspect in result.aspects)
    if result.proof:
        yield from (Named(noun.start, noun.end, noun.term) for noun in result.proof.nouns)
        yield from (Named(e.start, e.end, split_label(e.concept)[0]) for e in result.proof.evidence)


def abridged(result: Result) -> dict[str, Any]:
    """A brief as it is stored."""
    proof, degrees = result.proof or Proof((), 0, ()), result.emotions | result.dyads
    private = {at for match in PERSONAL.finditer(result.text) for at in range(*match.span())}
    evidence = [each for each in proof.evidence if each.start not in private or not each.words]
    worst = min(evidence, key=_score, default=None)
    against = sum(abs(_score(each)) for each in evidence if _score(each) * result.polarity.score < 0)
    return {
        "shape": SHAPE,
        "status": result.status,
        "polarity": result.polarity.label,
        "score": result.polarity.score,
        "ambiguous": result.ambiguous,
        "labels": {label: degrees[label] for label in result.labels},
        "terms": list(dict.fromkeys(named.term for named in named_in(result) if named.start not in private)),
        "verdicts": [
            Verdict(term(a.concept), a.polarity.label, list(a.labels), a.topic, a.start, a.end, a.polarity.score)
            for a in result.aspects
            if a.start not in private
        ],
        "unknown": {word.term: (word.start, word.end) for word in proof.unknown if word.start not in private},
        "readings": list(_readings(result, proof, private)),
        "codes": [Coded(c.code, c.start, c.end, c.polarity.label, c.degree, list(c.parents)) for c in result.codes],
        "drivers": {name: lead for name in result.labels if name in EMOTIONS and (lead := _lead(evidence, name))},
        "worst": [worst.start, worst.end] if worst and _score(worst) < 0 else [],
        "dissent": round(against / (sum(abs(_score(each)) for each in evidence) or 1), 2),
    }


def _readings(result: Result, proof: Proof, private: set[int]) -> Iterator[Reading]:
    judged: dict[int, list[str]] = {}
    for judgement in proof.judgements:
        if (aspect := result.aspects[judgement.aspect]).start not in private:
            judged.setdefault(judgement.evidence, []).append(term(aspect.concept))
    for place, each in enumerate(proof.evidence):
        if abs(usual := each.affect.get(POLARITY, 0)) >= LEANING and not split_name(each.concept)[1]:
            inside = (n.term for n in proof.nouns if each.start <= n.start < each.end and n.start not in private)
            norm = next(([*map(term, link[:3])] for link in each.links if link.relation in NORMS), [])
            things = list(dict.fromkeys([*judged.get(place, ()), *inside]))
            yield Reading(each.concept, each.start, each.end, round(usual, 2), round(_score(each), 2), things, norm)


def _score(evidence: Evidence) -> float:
    return evidence.contribution.get(POLARITY, 0)


def _lead(evidence: list[Evidence], emotion: str) -> Driver | None:
    """What drives the sadness of "not good" is "good, reversed", and not "good"."""
    telling = (
        each
        for each in evidence
        if each.contribution.get(emotion, 0) > 0
        and max(each.affect.get(emotion, 0), abs(each.affect.get(POLARITY, 0))) >= HINT
    )
    if not (lead := max(telling, key=lambda each: each.contribution[emotion], default=None)):
        return None
    turned = lead.affect.get(POLARITY, 0) * _score(lead) < 0
    return Driver(plain_name(lead.concept) + " (reversed)" * turned, lead.start, lead.end)
