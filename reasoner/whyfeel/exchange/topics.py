"""The part of the graph that a topic's name picks out."""

from collections import defaultdict, deque
from difflib import get_close_matches
from pathlib import PurePath, PurePosixPath

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import LOOSE_SOURCE, Figure, Phrasing
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace.changes import Identify, concepts_of
from whyfeel.workspace.fold import in_force
from whyfeel.workspace.state import State

DOWNWARD = ("IsA", "PartOf")


def imported_concepts(state: State, domain: str, file: str) -> set[str]:
    """Those that were spoken of by the imported file of this name, if there is one."""
    changes = (
        x for entry, each in in_force(state.standing, domain) if entry.source == PurePath(file).name for x in each
    )
    return {name for each in changes for name in ((each.concept,) if isinstance(each, Identify) else concepts_of(each))}


def topic_concepts(knowledge: Knowledge, topic: str, imported: set[str]) -> list[str]:
    """What was `imported`, if anything; else what a file of kb/ speaks of, and a concept with its kinds and parts.

    The concepts that a user has tied to any of these belong to the topic too.
    """
    if imported:
        return sorted(filter(knowledge.has, imported))
    files = _written_topics(knowledge)
    members = files.get("-".join(topic.lower().split()), set()) | _below(knowledge, knowledge.senses(topic))
    if not members:
        guess = "".join(f" Did you mean {close}?" for close in get_close_matches(topic.lower(), files, 1))
        raise WhyfeelError(
            f"There is no topic called {topic!r}.{guess} "
            f"Name a concept, a file that you imported, or one of: {', '.join(sorted(files))}."
        )
    members |= {edge.subject for edge in knowledge.overlay.edges if edge.object in members}
    return sorted(members - knowledge.overlay.removed_concepts)


def neighbours(knowledge: Knowledge, concepts: list[str]) -> list[str]:
    """The other concepts that their edges lead to."""
    return sorted({edge.object for name in concepts for edge in knowledge.graph.edges_from(name)}.difference(concepts))


def _written_topics(knowledge: Knowledge) -> dict[str, set[str]]:
    shipped, by_source = knowledge.shipped, defaultdict[str, set[str]](set)
    facts: list[Figure | Phrasing] = [*shipped.figures.values(), *shipped.phrasings]
    for fact in facts:
        by_source[fact.source].add(fact.concept)
    for subject, _, _, source in shipped.graph.rows.tolist():
        by_source[shipped.graph.sources[source]].add(shipped.graph.names[subject])
    topics = defaultdict[str, set[str]](set)
    for source, concepts in by_source.items():
        if source.startswith("kb/"):
            topics[PurePosixPath(source).stem] |= concepts
    return topics


def _below(knowledge: Knowledge, tops: list[str]) -> set[str]:
    found, queue = set(tops), deque(tops)
    while queue:
        for edge in knowledge.graph.edges_to(queue.popleft()):
            if edge.relation in DOWNWARD and not edge.source.startswith(LOOSE_SOURCE) and edge.subject not in found:
                found.add(edge.subject)
                queue.append(edge.subject)
    return found
