"""What arcs and rates need of each sentence. It is small, so that a shelf of novels fits in memory."""

import pickle
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from whyfeel.analysis.attribution.cast import MOST_RENAMINGS
from whyfeel.analysis.attribution.feelings import WRITER
from whyfeel.batch.dispatch import Pair
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.result import Feeling, Result
from whyfeel.knowledge.character_words import IS_CHARACTER, character_concept, character_name
from whyfeel.knowledge.graph import Graph

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


class Felt(NamedTuple):
    who: str
    """A character or a speaker."""
    emotion: str
    degree: float
    cause: str
    toward: str = ""


@dataclass(slots=True)
class Passage:
    document: str
    chapter: int
    heading: str
    speaker: str
    start: int
    """How many words of its document come before it."""
    words: int
    text: str
    understood: bool
    polarity: float
    labels: dict[str, float]
    """The emotions and dyads that are present, with their degrees, and `positive` or `negative`."""
    felt: tuple[Felt, ...]
    columns: dict[str, Any]
    row: int
    """In a saved collection, the row that holds it."""
    packed: bytes

    @property
    def result(self) -> Result:
        result: Result = pickle.loads(zlib.decompress(self.packed))
        return result


def passages_of(pairs: Iterable[Pair], graph: Graph) -> Iterator[Passage]:
    """A result is kept only if it has a proof and says something, since only those are quoted."""
    so_far, called = Counter[str](), cache(partial(_called, graph))
    for record, result in pairs:
        columns = record.columns
        document, speaker = str(columns.get("document") or ""), called(str(columns.get("speaker") or ""))
        degrees = result.emotions | result.dyads
        labels = {label: degrees[label] for label in result.labels}
        if result.polarity.label in ("positive", "negative"):
            labels[result.polarity.label] = abs(result.polarity.score)
        felt = dict.fromkeys(
            Felt(
                who,
                each.emotion,
                degrees[each.emotion],
                result.text[each.cause.start : each.cause.end] if each.cause else "",
                each.toward or "",
            )
            for each in result.feelings
            if each.emotion in EMOTIONS and (who := _who(each, speaker))
        )
        passage = Passage(
            document,
            columns.get("chapter") or 0,
            columns.get("heading") or "",
            speaker,
            so_far[document],
            len(WORD.findall(record.text)),
            record.text,
            result.status == "ok",
            result.polarity.score,
            labels,
            tuple(felt),
            columns,
            record.line,
            zlib.compress(pickle.dumps(result), 1) if result.proof and labels else b"",
        )
        so_far[document] += passage.words
        yield passage


def by_document(passages: Iterable[Passage]) -> dict[str, list[Passage]]:
    """Those of which anything was understood."""
    documents: dict[str, list[Passage]] = {}
    for passage in passages:
        documents.setdefault(passage.document, []).append(passage)
    return {name: parts for name, parts in documents.items() if any(p.understood and p.words for p in parts)}


def _called(graph: Graph, speaker: str) -> str:
    """An edit that merges or renames a character does so to the speaker of that name."""
    for _ in range(MOST_RENAMINGS if speaker else 0):
        if not (
            edits := [edge for edge in graph.edges_from(character_concept(speaker)) if edge.relation == IS_CHARACTER]
        ):
            break
        speaker = character_name(edits[-1].object)
    return speaker


def _who(feeling: Feeling, speaker: str) -> str:
    """Nobody, for a narrator or for a pronoun that has not been traced to a name."""
    return feeling.character or (speaker if feeling.experiencer == WRITER else "")
