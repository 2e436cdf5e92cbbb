"""The part of the graph that a topic's name picks out."""

from collections import defaultdict, deque
from difflib import get_close_matches
from pathlib import PurePosixPath

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import LOOSE_SOURCE, Figure, Phrasing
from whyfeel.knowledge.base import Knowledge

DOWNWARD = ("IsA", "PartOf")


def topic_concepts(knowledge: Knowledge, topic: str) -> list[str]:
    """What the file of kb/ with this name speaks of, and the concept with this name with all its kinds and parts.

    The concepts that a user has tied to any of these belong to the topic too.
    """
    files = _written_topics(knowledge)
    members = files.get("-".join(topic.lower().split()), set()) | _below(knowledge, knowledge.senses(topic))
    if not members:
        guess = "".join(f" Did you mean {close}?" for close in get_close_matches(topic.lower(), files, 1))
        raise WhyfeelError(
            f"There is no topic called {topic!r}.{guess} Name any concept, or one of: {', '.join(sorted(files))}."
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
