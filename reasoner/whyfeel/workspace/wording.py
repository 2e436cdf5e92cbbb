"""The words that the history keeps with an entry."""

from collections.abc import Iterator, Sequence

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import is_code
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace import changes as c

LONGEST_NOTE = 2000
MOST_LISTED = 8
"""Changes."""


def one_line(what: str, text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise WhyfeelError(f"{what} has at most {LONGEST_NOTE:,} characters, not {len(text):,}. Nothing was written.")
    return " ".join(text.encode(errors="replace").decode().replace("\0", " ").split())


def summary(changes: Sequence[c.Change]) -> str:
    changes = [each for each in changes if not isinstance(each, c.ReadFile | c.OntologyRecord)] or changes
    if len(changes) <= MOST_LISTED:
        return "; ".join(map(str, changes))
    codes = {name for change in changes for name in c.concepts_of(change) if is_code(name)}
    which = "".join(codes) if len(codes) == 1 else f"{len(codes):,} codes"
    return f"{len(changes):,} changes" + f" to {which}" * bool(codes)


def former(changes: Sequence[c.Change], knowledge: Knowledge) -> str:
    """What the changes replace."""
    listed = changes if len(changes) <= MOST_LISTED else ()
    return "; ".join(dict.fromkeys(words for change in listed for words in _former(change, knowledge)))


def _former(change: c.Change, knowledge: Knowledge) -> Iterator[str]:
    match change:
        case c.SetFigure(concept) | c.RemoveConcept(concept) if knowledge.has(concept):
            figures = (f"{channel} {round(value, 2):g}" for channel, value in knowledge.affect(concept).items())
            yield f"{concept}: {', '.join(figures) or 'no affect'}"
        case c.AddEdge(subject, relation, target) | c.RemoveEdge(subject, relation, target):
            for edge in (*knowledge.graph.edges_from(subject), *knowledge.graph.edges_from(target)):
                if c.edge_key(*edge[:3]) == c.edge_key(subject, relation, target):
                    yield f"{' '.join(edge[:3])} (weight {edge.weight:g}, from {edge.source:.80})"
        case c.SetSituation(concept) if concept in knowledge.situations:
            yield f"{concept}: {', '.join(sorted(knowledge.situations[concept])) or 'no appraisal'}"
