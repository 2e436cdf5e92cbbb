"""A proof as data: span → correction → concept → edges → rules → contribution → fuzzy rules → degree."""

from collections import abc
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from whyfeel.core.affect import Affect, Effect
from whyfeel.core.facts import Edge

RECOGNISED, TAUGHT = "the-recognisers-confidence", "an-experts-example"
"""The steps that the recogniser takes itself, which are in no rule file."""


@dataclass(frozen=True, slots=True)
class Step:
    """One rule's change to one piece of evidence."""

    rule: str
    cue: str
    effect: Effect


def replay(affect: Affect, steps: abc.Iterable[Step], without: abc.Container[str] = ()) -> Affect:
    """What the steps make of an affect, less those of the rules that `without` names."""
    for step in steps:
        if step.rule not in without:
            affect = step.effect.apply(affect)
    return affect


@dataclass(frozen=True, slots=True)
class Ground:
    """One reason for a concept's figure: a path of edges, maybe empty, to a concept with a figure of its own."""

    path: tuple[Edge, ...]
    concept: str
    affect: Affect
    source: str
    """The file, source or edit that states `affect`; for a fitted adjustment, the corpora and counts."""
    fitted: bool = False


@dataclass(frozen=True, slots=True)
class Alternative:
    """One of the situations that a clause may tell of."""

    concept: str
    chance: float
    affect: Affect


def mean_affect(alternatives: abc.Sequence[Alternative]) -> Affect:
    """By their chances."""
    total, mean = sum(each.chance for each in alternatives), Affect()
    for each in alternatives:
        share = each.chance / total
        for channel, value in each.affect.items():
            mean[channel] = mean.get(channel, 0.0) + share * value
    return mean


@dataclass(frozen=True, slots=True)
class Recognition:
    """How sure the recogniser is of a clause's situation, and which of that situation's examples is most like it."""

    confidence: float
    example: str
    source: str


@dataclass(frozen=True, slots=True)
class Evidence:
    start: int
    end: int
    words: str
    """The matched words as they were read, after any correction. Empty for what a whole sentence evokes."""
    concept: str
    phrasing: str
    affect: Affect
    """The concept's, before any rule."""
    steps: tuple[Step, ...]
    contribution: Affect
    links: tuple[Edge, ...] = ()
    """What the match rests on: beagle IsA dog, dog IsA pet."""
    grounds: tuple[Ground, ...] = ()
    recognition: Recognition | None = None
    alternatives: tuple[Alternative, ...] = ()
    """Where the recogniser is torn between situations. `affect` is then their mean, and there are no `grounds`."""

    def stages(self) -> abc.Iterator[tuple[Step, Affect, Affect]]:
        """Each step, with the affect before and after it."""
        affect = self.affect
        for step in self.steps:
            before, affect = affect, step.effect.apply(affect)
            yield step, before, affect

    def to_dict(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "end": self.end,
            "words": self.words,
            "concept": self.concept,
            "phrasing": self.phrasing,
            "recognition": asdict(self.recognition) if self.recognition else None,
            "alternatives": [asdict(each) for each in self.alternatives],
            "links": [edge._asdict() for edge in self.links],
            "grounds": [asdict(g) | {"path": [edge._asdict() for edge in g.path]} for g in self.grounds],
            "affect": dict(self.affect),
            "steps": [{"rule": s.rule, "cue": s.cue, "effect": s.effect.to_dict()} for s in self.steps],
            "contribution": {channel: round(value, 4) for channel, value in self.contribution.items()},
        }


@dataclass(frozen=True, slots=True)
class Mapping:
    """How one emotion's evidence became its degree."""

    emotion: str
    inputs: dict[str, float]
    rule: str
    """The fuzzy rule that fired hardest, in words."""
    firing: float
    degree: float
    gain: float | None = None
    """The mean of the fuzzy rules' gains, weighted by their firing. None in a proof saved by release 0.1."""
    reserve: float | None = None


@dataclass(frozen=True, slots=True)
class Blend:
    """How a dyad's own evidence and its two emotions became its degree."""

    dyad: str
    reserve: float
    share: float
    degree: float


@dataclass(frozen=True, slots=True)
class Naming:
    """Why the dominant emotion has the name of its intensity."""

    evidence: int
    """The place of the piece that gives most of that emotion."""
    strength: float
    name: str
    """What that strength is called, before any rule."""
    rule: str | None
    """The rule that moved it up or down a name."""


class Wording(NamedTuple):
    """What the name of an intensity rests on: a piece's concept, its affect before any rule, and the rules' ids."""

    concept: str
    affect: Affect
    rules: abc.Collection[str]

    @classmethod
    def of(
        cls, concept: str, affect: Affect, alternatives: abc.Sequence[Alternative], rules: abc.Collection[str]
    ) -> "Wording":
        """Doubt does not make a feeling milder, so an alternative that holds half of the chances names its emotions."""
        half = sum(each.chance for each in alternatives) / 2
        likely = next((each.affect for each in alternatives if each.chance >= half), {})
        return cls(concept, affect | likely, rules)


@dataclass(frozen=True, slots=True)
class Judgement:
    """Why one piece of evidence counts toward one aspect."""

    aspect: int
    """Its place in the result's `aspects`."""
    evidence: int
    """Its place in the proof's `evidence`."""
    rule: str
    skipped: tuple[str, ...]
    """The evidence's steps that weigh one part of a text against another, and so say nothing of this aspect."""
    contribution: Affect
    links: tuple[Edge, ...]
    """From a pronoun to its noun, from a word to what it implies, and from the concept to its topic."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {
            "skipped": list(self.skipped),
            "contribution": {channel: round(value, 4) for channel, value in self.contribution.items()},
            "links": [edge._asdict() for edge in self.links],
        }


@dataclass(frozen=True, slots=True)
class Ascription:
    """Why one feeling has its experiencer and its cause."""

    feeling: int
    """Its place in the result's `feelings`."""
    evidence: int
    experiencer_rule: str | None
    """None where no rule names anybody, which leaves the writer."""
    cause_rule: str | None
    links: tuple[Edge, ...] = ()
    """From the experiencer to the character."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"links": [edge._asdict() for edge in self.links]}


@dataclass(frozen=True, slots=True)
class Coding:
    """Why a text has the code at the same place in the result's `codes`."""

    concept: str
    by: str
    """The code's phrase that matched, or else its nearest example."""
    source: str
    likeness: float | None
    """The cosine with that example. None for a phrase, as `fit` is."""
    fit: float | None
    """The score by all the codebook's examples, as a multiple of the code's bar. The degree is fit³ / (1 + fit³)."""
    evidence: tuple[int, ...]
    """The places of the evidence in the span, which gives the code's polarity."""
    skipped: tuple[str, ...]
    """As in a `Judgement`."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"evidence": list(self.evidence), "skipped": list(self.skipped)}


@dataclass(frozen=True, slots=True)
class Term:
    start: int
    end: int
    term: str


@dataclass(frozen=True, slots=True)
class Proof:
    evidence: tuple[Evidence, ...]
    emphasis: float
    """Exclamation marks, capitals and stretching, from 0 to 1."""
    mappings: tuple[Mapping, ...]
    judgements: tuple[Judgement, ...] = ()
    ascriptions: tuple[Ascription, ...] = ()
    nouns: tuple[Term, ...] = ()
    """What the text speaks of, with or without affect."""
    unknown: tuple[Term, ...] = ()
    """The words that the graph lacks."""
    acts: tuple[Term, ...] = ()
    """The first sentence that does each of the result's `acts`."""
    blends: tuple[Blend, ...] = ()
    naming: Naming | None = None
    reserve: float | None = None
    """The polarity's. None in a proof saved by release 0.1."""
    codings: tuple[Coding, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            "evidence": [evidence.to_dict() for evidence in self.evidence],
            "emphasis": self.emphasis,
            "mappings": [asdict(mapping) for mapping in self.mappings],
            "judgements": [judgement.to_dict() for judgement in self.judgements],
            "ascriptions": [ascription.to_dict() for ascription in self.ascriptions],
            "nouns": [asdict(noun) for noun in self.nouns],
            "unknown": [asdict(word) for word in self.unknown],
            "acts": [asdict(act) for act in self.acts],
            "blends": [asdict(blend) for blend in self.blends],
            "naming": asdict(self.naming) if self.naming else None,
            "reserve": self.reserve,
            "codings": [coding.to_dict() for coding in self.codings],
        }


def replay_contributions(proof: abc.Mapping[str, Any]) -> abc.Iterable[Affect]:
    """Recompute each contribution of a serialised proof from its concept's affect and its steps."""
    for evidence in proof["evidence"]:
        steps = (Step(step["rule"], step["cue"], Effect.from_dict(step["effect"])) for step in evidence["steps"])
        yield replay(evidence["affect"], steps)


def stored_wording(proof: abc.Mapping[str, Any], at: int) -> Wording:
    evidence = proof["evidence"][at]
    alternatives = [Alternative(**each) for each in evidence.get("alternatives", ())]
    return Wording.of(evidence["concept"], evidence["affect"], alternatives, [s["rule"] for s in evidence["steps"]])
