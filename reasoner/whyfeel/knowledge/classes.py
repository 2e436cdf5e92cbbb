"""The classes that a wording may ask for, and the words that each then matches."""

from collections.abc import Iterator

from whyfeel.core.facts import LOOSE_SOURCE, headword
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import SPECIAL_SLOTS


def is_class(name: str, lexicon: Lexicon) -> bool:
    """Whether `<name>` can match anything. A noun with no kinds is a class of one."""
    return f"<{name}>" in SPECIAL_SLOTS or any(map(lexicon.knowledge.has, _concepts(name)))


def classes_of(noun: str, lexicon: Lexicon) -> list[str]:
    """The noun itself if it has kinds, then what it is a kind of, the nearest first."""
    distances = lexicon.classes(noun)
    names = [key[1:-1] for key in sorted(distances, key=distances.__getitem__) if "(" not in key]
    return [name for name in names if name != noun or members(name, lexicon, 1)]


def members(name: str, lexicon: Lexicon, most: int) -> list[str]:
    """The nouns that `<name>` matches with no cue, the nearest first."""
    found: dict[str, None] = {}
    for noun in map(headword, _below(name, lexicon)):
        if len(found) == most:
            break
        if noun != name and f"<{name}>" in lexicon.classes(noun):
            found[noun] = None
    return list(found)


def _concepts(name: str) -> tuple[str, ...]:
    return (f"{name}/v", f"{name}/n") if name.endswith(" verb") else (f"{name}/n", name)


def _below(name: str, lexicon: Lexicon) -> Iterator[str]:
    """Breadth first, and what somebody wrote before what WordNet adds."""
    graph = lexicon.knowledge.graph
    queue = lexicon.knowledge.with_other_senses(_concepts(name))
    seen = set(queue)
    for concept in queue:
        edges = (e for e in graph.edges_to(concept) if e.relation == "IsA" and not e.source.startswith(LOOSE_SOURCE))
        for edge in sorted(edges, key=lambda edge: (edge.source == "WordNet", -edge.weight)):
            if edge.subject not in seen:
                seen.add(edge.subject)
                queue.append(edge.subject)
                yield edge.subject
