"""The arithmetic from a proof's evidence to each figure, as lines that a reader can put into a calculator."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from whyfeel.analysis.mapping.mapper import AMOUNT_PLACES, Totals, add_up, mean_evidence
from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import Blend, Mapping, Proof
from whyfeel.core.result import Result
from whyfeel.core.terminal import signed

MOST_TERMS = 8


class Sum(NamedTuple):
    figure: str
    """`polarity`, an emotion or a dyad."""
    line: str
    details: list[str]


def exact(value: float) -> str:
    """With two places, or as many of four as it needs."""
    text = f"{value:.4f}".replace("-", "−")
    return text[:-2] + text[-2:].rstrip("0")


def in_quotes(words: str) -> str:
    """On one line, and in marks that it does not hold itself."""
    words = " ".join(words.split())
    if words[:1] == words[-1:] == '"' and words.count('"') == 2:
        return words
    return f"“{words}”" if '"' in words else f'"{words}"'


def sums(result: Result, *, everything: bool = False) -> list[Sum]:
    """For each label and the polarity; with `everything`, for each emotion that has evidence as well."""
    if not (proof := result.proof):
        return []
    if proof.reserve is None:
        return _as_saved(result, proof, everything=everything)
    totals = add_up(contributions := [each.contribution for each in proof.evidence])
    mappings = [each for each in proof.mappings if everything or each.emotion in result.labels]
    found = [emotion_sum(each, result, everything=everything) for each in sorted(mappings, key=lambda m: -m.degree)]
    found += [_dyad_sum(blend, result, proof, totals) for blend in proof.blends]
    return found + polarity_sum(POLARITY, result.polarity.score, contributions, proof.reserve)


def emotion_sum(mapping: Mapping, result: Result, *, everything: bool = False) -> Sum:
    proof, name = result.proof, mapping.emotion
    assert proof and mapping.gain is not None
    totals = add_up(each.contribution for each in proof.evidence)
    evidence = totals.evidence[name]
    own = f"{exact(evidence)} ÷ √({exact(evidence)}² + {mapping.reserve:g}²)"
    inputs = ", ".join(_input(*each) for each in list(mapping.inputs.items())[1:])
    details = _joined(name, evidence, proof)
    if mapping.reserve and mapping.reserve > 1 and mapping.reserve == mean_evidence(totals.evidence):
        details.append(f"{mapping.reserve:g} is the mean evidence of the eight emotions")
    if everything or name not in result.labels or (result.dominant and result.dominant.emotion == name):
        details.append(f"{exact(mapping.gain)} is the fuzzy rules' gain, given this evidence and {inputs}")
    if everything:
        details.append(f"fuzzy rule with most of the vote ({mapping.firing:.0%}): {mapping.rule}")
    if result.dominant and result.dominant.emotion == name and (everything or result.dominant.intensity != name):
        details += _naming(result, proof)
    return Sum(name, f"{name} {mapping.degree:.2f} = {exact(mapping.gain)} × {own}", details)


def _input(name: str, value: float) -> str:
    return f"{name} {signed(value) if name == POLARITY else f'{value:.2f}'}"


def _amounts(channel: str, contributions: Sequence[Affect]) -> list[float]:
    amounts = (round(each.get(channel, 0.0), AMOUNT_PLACES) for each in contributions)
    return sorted(filter(None, amounts), key=lambda amount: -abs(amount))


def _joined(name: str, evidence: float, proof: Proof) -> list[str]:
    amounts = _amounts(name, [each.contribution for each in proof.evidence])
    rest = amounts[MOST_TERMS:]
    terms = " + ".join(f"{exact(amount)}²" for amount in [*amounts[:MOST_TERMS], *[hypot(*rest)] * bool(rest)])
    return [f"evidence {exact(evidence)} = √({terms}){_rest(rest)}"] if len(amounts) > 1 else []


def _rest(rest: list[float]) -> str:
    return f", the last standing for {len(rest)} weaker pieces" if len(rest) > 1 else ""


def _naming(result: Result, proof: Proof) -> list[str]:
    assert result.dominant and proof.naming
    naming, (emotion, name) = proof.naming, (result.dominant.emotion, result.dominant.intensity)
    words = in_quotes(result.text[proof.evidence[naming.evidence].start : proof.evidence[naming.evidence].end])
    moved = f", and rule {naming.rule} makes it {name}" if naming.rule else ""
    return [f"before any rule {words} has {emotion} {exact(naming.strength)}, which is called {naming.name}{moved}"]


def _dyad_sum(blend: Blend, result: Result, proof: Proof, totals: Totals) -> Sum:
    name, evidence = blend.dyad, totals.evidence.get(blend.dyad, 0.0)
    one, other = (result.emotions[part] for part in DYADS[name])
    own = f"{exact(evidence)} ÷ √({exact(evidence)}² + {blend.reserve:g}²)"
    mixed, both = f"{blend.share:g} × √({exact(one)} × {exact(other)})", bool(one and other)
    formula = f"1 − (1 − {own}) × (1 − {mixed})" if evidence and both else own if evidence else mixed
    details = _joined(name, evidence, proof)
    strongest = next((each for each in EMOTIONS if totals.evidence.get(each) == blend.reserve), None)
    if evidence and strongest:
        details.append(f"{blend.reserve:g} is the evidence for {strongest}, the emotion that has most")
    if both:
        degrees = f"{exact(one)} and {exact(other)} are the degrees of {' and '.join(DYADS[name])}"
        details.append(f"{degrees}, and {blend.share:g} is their share in {name}")
    return Sum(name, f"{name} {blend.degree:.2f} = {formula}", details)


def polarity_sum(name: str, score: float, contributions: Sequence[Affect], reserve: float | None) -> list[Sum]:
    """Of a text, an aspect or a code. None where nothing has polarity, or the proof does not hold the reserve."""
    totals = add_up(contributions)
    if reserve is None or not (totals.good or totals.bad):
        return []
    details, good, bad = [], exact(totals.good), exact(totals.bad)
    for side, total, sign in (("good", good, 1), ("bad", bad, -1)):
        amounts = [abs(amount) for amount in _amounts(POLARITY, contributions) if amount * sign > 0]
        if len(amounts) > 1:
            rest = amounts[MOST_TERMS:]
            terms = " + ".join(map(exact, [*amounts[:MOST_TERMS], *[sum(rest)] * bool(rest)]))
            details.append(f"{side} {total} = {terms}{_rest(rest)}")
    mixed = totals.good and totals.bad
    net, gross = (
        (f"({good} − {bad})", f"({good} + {bad})") if mixed else (good, good) if totals.good else (f"−{bad}", bad)
    )
    return [Sum(name, f"{name} {signed(score)} = {net} ÷ √({gross}² + {reserve:g}²)", details)]


def _as_saved(result: Result, proof: Proof, *, everything: bool) -> list[Sum]:
    """Release 0.1 kept its figures and not the constants behind them. Today's would give others, so there is no sum."""
    found = []
    for each in sorted(proof.mappings, key=lambda mapping: -mapping.degree):
        if everything or each.emotion in result.labels:
            details = [f"the fuzzy rules were given {', '.join(_input(*given) for given in each.inputs.items())}"]
            details += [f"fuzzy rule with most of the vote ({each.firing:.0%}): {each.rule}"] * everything
            found.append(Sum(each.emotion, f"{each.emotion} {each.degree:.2f}, as saved", details))
    found += [Sum(name, f"{name} {result.dyads[name]:.2f}, as saved", []) for name in result.labels if name in DYADS]
    note = "release 0.1 saved these figures without the constants of their sums"
    return [*found, Sum(POLARITY, f"polarity {signed(result.polarity.score)}, as saved", [note])]
