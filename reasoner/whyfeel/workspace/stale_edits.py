"""Finds the edits that a newer shipped graph has left with nothing to apply to. They stay in the log."""

import json
from collections.abc import Iterable, Iterator, Sequence

from whyfeel.knowledge.retired import retired
from whyfeel.knowledge.senses import edges_meant
from whyfeel.knowledge.shipped import Shipped
from whyfeel.workspace import changes as c
from whyfeel.workspace.fold import Logged
from whyfeel.workspace.validate import faults


def rests_on(changes: Iterable[c.Change], shipped: Shipped) -> str:
    """What an edit refers to, of the facts that ship today, for `Entry.rests_on`."""
    facts: list[tuple[str, ...]] = []
    for change in changes:
        facts += [("concept", name) for name in c.concepts_of(change)]
        facts += [c.fact_of(change)] if isinstance(change, c.RemoveEdge | c.RemovePhrasing) else []
    return json.dumps([fact for fact in dict.fromkeys(facts) if _ships(fact, shipped)])


def stale_edits(standing: Iterable[Logged], shipped: Shipped) -> dict[int, list[str]]:
    """An edit's id → what of it no longer applies."""
    found = {
        entry.id: list(_stale_parts(entry.rests_on, each, shipped)) for entry, each in standing if entry.kind == "edit"
    }
    return {number: reasons for number, reasons in found.items() if reasons}


def _stale_parts(facts: str, changes: Iterable[c.Change], shipped: Shipped) -> Iterator[str]:
    for kind, *names in (fact for fact in json.loads(facts) if not _ships(fact, shipped)):
        if kind == "concept" and names[0] in retired().situations:
            yield f"No shipped rule evokes {names[0]} any more. It keeps its affect, for your own rules and phrasings."
        elif kind == "concept":
            yield f"The shipped graph no longer has {names[0]}, so it has only what this workspace says of it."
        else:
            yield f"The shipped graph no longer has the {kind} `{' '.join(names)}`, so there is nothing to remove."
    yield from (f"`{change}` is set aside. {fault}" for change in changes for fault in faults(change, shipped))


def _ships(fact: Sequence[str], shipped: Shipped) -> bool:
    kind, concept, *rest = fact
    concept = shipped.merged.get(concept, concept)
    if kind == "edge":
        relation, target = rest[0], shipped.merged.get(rest[1], rest[1])
        edges = (*shipped.graph.edges_from(concept), *shipped.graph.edges_from(target))
        meant = edges_meant((concept, rest[0], rest[1]), shipped.graph)
        return any(c.edge_key(*edge[:3]) == c.edge_key(concept, relation, target) for edge in edges) or any(meant)
    if kind == "phrasing":
        return any(each.concept == concept and each.text == rest[0] for each in shipped.phrasings)
    return concept in shipped.graph
