"""Turns texts that somebody has coded into the examples and counterexamples of those codes."""

from collections.abc import Callable, Sequence

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.learning.coding import CodedTexts, evenly
from whyfeel.learning.labels import Example
from whyfeel.workspace.changes import Change
from whyfeel.workspace.codes import as_example, define_code
from whyfeel.workspace.naming import code_concept

MOST_EXAMPLES, MOST_UNCODED = 200, 2_000
"""The first is for each code, and holds for its counterexamples too."""


def teach_codes(
    pipeline: Pipeline, rows: Sequence[Example], trial: Callable[[Sequence[Change]], Pipeline]
) -> list[Change]:
    """A row with no code becomes a counterexample of just the codes that the examples would give it."""
    rows = [row for row in rows if row.codes and any(map(str.isalpha, as_example(row.text)))]
    names, knowledge = list(rows[0].codes) if rows else [], pipeline.knowledge
    shown = {name: list(dict.fromkeys(row.text for row in rows if row.codes[name])) for name in names}
    changes = [c for n in names if shown[n] for c in define_code(knowledge, n, evenly(shown[n], MOST_EXAMPLES))]
    coded = {as_example(text) for texts in shown.values() for text in texts}
    uncoded = evenly(list(dict.fromkeys(row.text for row in rows if as_example(row.text) not in coded)), MOST_UNCODED)
    if uncoded and (taught := trial(changes)).coder:
        given = CodedTexts(taught, uncoded).sorted_by(taught).given
        for name in names:
            wrong = [text for text, has in zip(uncoded, given, strict=True) if code_concept(name) in has]
            changes += define_code(taught.knowledge, name, (), evenly(wrong, MOST_EXAMPLES)) if wrong else ()
    return changes
