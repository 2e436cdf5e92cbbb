"""The arithmetic from a proof's evidence to each figure, as lines that a reader can put into a calculator."""

from math import hypot
from typing import NamedTuple

from whyfeel.analysis.mapping.mapper import AMOUNT_PLACES, Totals, add_up
from whyfeel.core.affect import POLARITY
from whyfeel.core.ontology import DYADS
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


def sums(result: Result, *, everything: bool = False) -> list[Sum]:
    """For each label and the polarity; with `everything`, for each emotion that has evidence as well."""
    if not (proof := result.proof):
        return []
    if proof.reserve is None:
        return [_as_saved(each) for each in proof.mappings if everything or each.emotion in result.labels[:1]]
    totals = add_up(each.contribution for each in proof.evidence)
    mappings = [each for each in proof.mappings if everything or each.emotion in result.labels]
    found = [emotion_sum(each, result, everything=everything) for each in sorted(mappings, key=lambda m: -m.degree)]
    found += [_dyad_sum(blend, result, proof, totals) for blend in proof.blends]
    return found + ([_polarity_sum(result, proof, totals)] if totals.good or totals.bad else [])


def emotion_sum(mapping: Mapping, result: Result, *, everything: bool = False) -> Sum:
    proof, name = result.proof, mapping.emotion
    assert proof and mapping.gain is not None
    evidence = add_up(each.contribution for each in proof.evidence).evidence[name]
    own = f"{exact(evidence)} ÷ √({exact(evidence)}² + {mapping.reserve:g}²)"
    inputs = ", ".join(f"{key} {value:.2f}".replace("-", "−") for key, value in list(mapping.inputs.items())[1:])
    details = _joined(name, evidence, proof)
    if everything or name not in result.labels or (result.dominant and result.dominant.emotion == name):
        details.append(f"{exact(mapping.gain)} is the fuzzy rules' gain for this evidence, {inputs}")
    if everything:
        details.append(f"fuzzy rule with most of the vote ({mapping.firing:.0%}): {mapping.rule}")
    if result.dominant and result.dominant.emotion == name and (everything or result.dominant.intensity != name):
        details += _naming(result, proof)
    return Sum(name, f"{name} {mapping.degree:.2f} = {exact(mapping.gain)} × {own}", details)


def _amounts(channel: str, proof: Proof) -> list[float]:
    amounts = (round(each.contribution.get(channel, 0.0), AMOUNT_PLACES) for each in proof.evidence)
    return sorted(filter(None, amounts), key=lambda amount: -abs(amount))


def _joined(name: str, evidence: float, proof: Proof) -> list[str]:
    amounts = _amounts(name, proof)
    rest = amounts[MOST_TERMS:]
    terms = " + ".join(f"{exact(amount)}²" for amount in [*amounts[:MOST_TERMS], *[hypot(*rest)] * bool(rest)])
    return [f"evidence {exact(evidence)} = √({terms}){_rest(rest)}"] if len(amounts) > 1 else []


def _rest(rest: list[float]) -> str:
    return f", the last standing for {len(rest)} weaker pieces" if len(rest) > 1 else ""


def _naming(result: Result, proof: Proof) -> list[str]:
    assert result.dominant and proof.naming
    naming, (emotion, name) = proof.naming, (result.dominant.emotion, result.dominant.intensity)
    words = " ".join(result.text[proof.evidence[naming.evidence].start : proof.evidence[naming.evidence].end].split())
    moved = f", and rule {naming.rule} makes it {name}" if naming.rule else ""
    return [f'"{words}" has {emotion} {exact(naming.strength)}, which is called {naming.name}{moved}']


def _dyad_sum(blend: Blend, result: Result, proof: Proof, totals: Totals) -> Sum:
    name, evidence = blend.dyad, totals.evidence.get(blend.dyad, 0.0)
    one, other = (result.emotions[part] for part in DYADS[name])
    own = f"{exact(evidence)} ÷ √({exact(evidence)}² + {blend.reserve:g}²)"
    mixed, both = f"{blend.share:g} × √({exact(one)} × {exact(other)})", bool(one and other)
    formula = f"1 − (1 − {own}) × (1 − {mixed})" if evidence and both else own if evidence else mixed
    details = _joined(name, evidence, proof)
    if both:
        details.append(f"{exact(one)} and {exact(other)} are the degrees of {' and '.join(DYADS[name])}")
    return Sum(name, f"{name} {blend.degree:.2f} = {formula}", details)


def _polarity_sum(result: Result, proof: Proof, totals: Totals) -> Sum:
    details, good, bad = [], exact(totals.good), exact(totals.bad)
    for side, total, sign in (("good", good, 1), ("bad", bad, -1)):
        amounts = [abs(amount) for amount in _amounts(POLARITY, proof) if amount * sign > 0]
        if len(amounts) > 1:
            rest = amounts[MOST_TERMS:]
            terms = " + ".join(map(exact, [*amounts[:MOST_TERMS], *[sum(rest)] * bool(rest)]))
            details.append(f"{side} {total} = {terms}{_rest(rest)}")
    mixed = totals.good and totals.bad
    net, gross = (
        (f"({good} − {bad})", f"({good} + {bad})") if mixed else (good, good) if totals.good else (f"−{bad}", bad)
    )
    return Sum(
        POLARITY, f"polarity {signed(result.polarity.score)} = {net} ÷ √({gross}² + {proof.reserve:g}²)", details
    )


def _as_saved(mapping: Mapping) -> Sum:
    """Release 0.1 kept the fuzzy system's inputs and its answer, from which its gain follows."""
    own = mapping.inputs["evidence"]
    line = f"{mapping.emotion} {mapping.degree:.2f} = {exact(mapping.degree / own if own else 0)} × {exact(own)}"
    return Sum(mapping.emotion, line, ["the fuzzy rules' gain and their measure of the evidence, as they were saved"])
