"""Everything in kb/, read and joined into one graph."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whyfeel.core.affect import CHANNELS, COLUMN, Floats, Ints
from whyfeel.core.facts import Figure, Phrasing, term
from whyfeel.knowledge.compiled import Compiled, Fitted
from whyfeel.knowledge.examples import Examples, read_examples
from whyfeel.knowledge.graph import Graph
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.propagation import BLOCKS, Settings
from whyfeel.knowledge.written import read_written


@dataclass(frozen=True)
class Shipped:
    graph: Graph
    figures: dict[str, Figure]
    """Each concept's own figure, from the highest layer that has one."""
    own: Floats
    support: Floats
    closed: Ints
    """Function words and words for people, which carry no affect."""
    phrasings: list[Phrasing]
    situations: dict[str, frozenset[str]]
    symbols: frozenset[str]
    inflections: dict[str, str]
    language: Language
    settings: Settings
    fitted: Fitted
    examples: dict[str, Examples]
    merged: dict[str, str]
    """The old name of each situation that was merged into another → that one's."""

    @classmethod
    def read(cls, kb: Path, rules: Path) -> "Shipped":
        language, settings = Language.read(kb), Settings.read(rules)
        compiled, written = Compiled.read(kb), read_written(kb)
        names = [*compiled.concepts, *(name for name, _, _ in written.places)]
        graph = Graph.empty().changed(names, [*compiled.edges, *written.edges])
        silent = {n for n in graph.names if term(n) in language.function_words or language.names_people(term(n))}
        ranked = sorted([*compiled.figures, *written.figures], key=lambda figure: settings.support[figure.layer])
        figures = {figure.concept: figure for figure in ranked if figure.concept not in silent}
        own = np.zeros((len(graph.names), len(CHANNELS)), np.float32)
        support = np.zeros((len(BLOCKS), len(graph.names)), np.float32)
        for figure in figures.values():
            row = graph.index[figure.concept]
            support[: len(BLOCKS) if figure.whole else 1, row] = settings.support[figure.layer]
            for channel, value in figure.affect.items():
                own[row, COLUMN[channel]] = value
        return cls(
            graph,
            figures,
            own,
            support,
            np.array(sorted(graph.index[name] for name in silent)),
            written.phrasings,
            written.situations,
            frozenset(written.symbols),
            compiled.inflections,
            language,
            settings,
            Fitted.read(kb),
            read_examples(kb, written.situations),
            written.merged,
        )
