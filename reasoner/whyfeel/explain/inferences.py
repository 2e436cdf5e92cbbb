"""An inference as a reader meets it: its steps in plain sentences, and the words that it stands in for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from whyfeel.core.affect import SET_ASIDE, Effect
from whyfeel.core.facts import Edge, plain_name, term
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import RELATIONS
from whyfeel.core.proof import Evidence
from whyfeel.core.yamlfile import read_yaml

_AMOUNT = re.compile(r"([\d.]+) (\w+)")


def is_inferred(evidence: Evidence) -> bool:
    """Whether its first step is the rule that concluded it from its links."""
    return bool(evidence.links and evidence.steps) and evidence.steps[0].effect == Effect()


def worded(edge: Edge) -> str:
    """By kb/language/proofs.yaml. Empty where that leaves the relation to the ontology."""
    effects, links = _wordings()["effects"], _wordings()["links"]
    said = term(edge.object)
    pattern = links.get(f"{edge.relation} {said}") or links.get(edge.relation, "")
    subject, target = map(_named, (edge.subject, edge.object))
    side = "bad" if said.startswith("−") else "good"
    return pattern.format(subject=subject, object=target, effect=effects.get(said, said), side=side)


def in_plain_words(edge: Edge) -> str:
    reads = RELATIONS[edge.relation].reads if edge.relation in RELATIONS else edge.relation
    return worded(edge) or f"{_named(edge.subject)} {reads} {_named(edge.object)}"


def traced(edge: Edge) -> str:
    """A step from a mention to its character."""
    pattern = _wordings()["people"].get(edge.relation, f"{{subject}} {edge.relation} {{object}}")
    return pattern.format(subject=edge.subject, object=edge.object)


def _named(name: str) -> str:
    """The graph keeps an amount in the singular: `5 hour`."""
    if name.startswith('"'):
        return name
    amount = _AMOUNT.fullmatch(said := plain_name(name))
    return f"{amount[1]} {_wordings()['plurals'].get(amount[2], amount[2])}" if amount and amount[1] != "1" else said


def replacements(evidence: Sequence[Evidence]) -> dict[int, int]:
    """The place of each piece that an inference set aside → the place of that inference."""
    inferences = defaultdict(list)
    for at, each in enumerate(evidence):
        if is_inferred(each):
            inferences[each.steps[0].rule, each.steps[0].cue].append(at)
    found = {}
    for at, each in enumerate(evidence):
        first = each.steps[0] if each.steps else None
        if first and first.effect == SET_ASIDE and (rivals := inferences.get((first.rule, first.cue))):
            found[at] = min((abs(evidence[other].start - each.start), other) for other in rivals)[1]
    return found


@cache
def _wordings() -> dict[str, dict[str, str]]:
    data = read_yaml(data_folder("kb") / "language" / "proofs.yaml", "kb/language/proofs.yaml").fields()
    parts = ("effects", "links", "people", "plurals")
    return {part: {key: node.text for key, node in data[part].fields().items()} for part in parts}
