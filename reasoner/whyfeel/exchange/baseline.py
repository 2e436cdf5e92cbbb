"""An OWL export carries a packed copy of its own statements.

Comparing a file with that copy gives just what was changed in it, whatever has happened to the workspace or to the
shipped graph meanwhile. The copy is in small parts that annotate no entity, so an editor keeps it out of sight.
"""

import base64
import json
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from pydantic import TypeAdapter
from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from whyfeel.core.affect import CHANNELS
from whyfeel.core.errors import WhyfeelError
from whyfeel.knowledge.iris import BASE, OWL, channel_iri
from whyfeel.knowledge.ntriples import TYPE, to_quads

OWL_EXPORT, GRAPH_EXPORT = f"{BASE}owl-export", f"{BASE}graph-export"
BASELINE = f"{OWL_EXPORT}#baseline"
CHANNEL_OF = {channel_iri(channel): channel for channel in CHANNELS}
PART_ROWS, MOST_BYTES, MOST_PART_BYTES = 10_000, 2**30, 2**25

Row = tuple[str, str, str]
"""A subject, a property, and an IRI or a literal's text."""
_PART = TypeAdapter(tuple[int, int, list[Row]])


def row_of(subject: object, predicate: NamedNode, value: NamedNode | BlankNode | Literal | Triple) -> Row | None:
    """None for a statement with a blank node, whose name does not outlast an editor."""
    if not isinstance(subject, NamedNode) or not isinstance(value, NamedNode | Literal):
        return None
    return sys.intern(subject.value), sys.intern(predicate.value), sys.intern(value.value)


def baseline_lines(lines: Iterable[str], implied: Iterable[Row]) -> Iterator[str]:
    rows = chain(filter(None, (row_of(quad.subject, quad.predicate, quad.object) for quad in to_quads(lines))), implied)
    batch, number = list(islice(rows, PART_ROWS)), 0
    yield f"<{BASELINE}> {TYPE} <{OWL}AnnotationProperty> .\n"
    while batch:
        following = list(islice(rows, PART_ROWS))
        packed = zlib.compress(json.dumps([number, len(following), batch]).encode())
        yield f'<{OWL_EXPORT}/part{number}> <{BASELINE}> "{base64.b64encode(packed).decode()}" .\n'
        batch, number = following, number + 1


def baseline_rows(parts: Collection[str], file: str) -> set[Row]:
    """Each part has its number and the length of the next, so that a missing one is noticed."""
    rows, following, room = set[Row](), dict[int, int](), MOST_BYTES
    damaged = WhyfeelError(
        f"{file} has lost some of the `baseline` annotations that show what was exported, or has those of two "
        "exports, so its changes cannot be told. Export again, and leave those annotations as they are."
    )
    for part in parts:
        try:
            content = zlib.decompressobj().decompress(base64.b64decode(part), min(room, MOST_PART_BYTES) or 1)
            number, following[number], batch = _PART.validate_json(content)
        except (ValueError, zlib.error):
            raise damaged from None
        rows.update((sys.intern(s), sys.intern(p), sys.intern(o)) for s, p, o in batch)
        room -= len(content)
    if not parts or following.keys() != set(range(len(parts))) or following[len(parts) - 1]:
        raise damaged
    return rows
