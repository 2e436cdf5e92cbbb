"""Users' own ontologies, as they wrote them. Analysis reads none of this; queries and exports do."""

from dataclasses import dataclass, field

from whyfeel.workspace import changes as c
from whyfeel.workspace.fold import in_force
from whyfeel.workspace.state import State

KEEPING_FORMATS = ("rdf", "graph-export")
"""Other imports keep no statements, and may be too large to read for nothing."""


@dataclass
class Kept:
    statements: dict[str, str] = field(default_factory=dict)
    """A line of N-Triples → the file that it came from."""
    concepts: dict[str, tuple[str, str]] = field(default_factory=dict)
    """One of their IRIs → the concept that it stands for, and the file that said so."""
    imports: set[int] = field(default_factory=set)
    """The entries that read an ontology."""

    @classmethod
    def of(cls, state: State, domain: str) -> "Kept":
        kept = cls()
        for entry, changes in in_force(state.standing, domain):
            if entry.kind != "edit":
                if not (changes and isinstance(file := changes[0], c.ReadFile) and file.format in KEEPING_FORMATS):
                    continue
                kept.imports.add(entry.id)
            for change in changes:
                match change:
                    case c.KeepStatement(triple):
                        kept.statements[f"{triple} .\n"] = entry.source
                    case c.DropStatement(triple):
                        kept.statements.pop(f"{triple} .\n", None)
                    case c.Identify(iri, concept):
                        kept.concepts[iri] = concept, entry.source
        return kept

    @property
    def names(self) -> dict[str, str]:
        return {iri: concept for iri, (concept, _) in self.concepts.items()}

    def about(self, concepts: set[str]) -> "Kept":
        """The files that speak of any of these concepts, each whole."""
        files = {file for concept, file in self.concepts.values() if concept in concepts}
        files |= {*self.statements.values()} - {file for _, file in self.concepts.values()}  # these only join others
        return Kept(
            {line: file for line, file in self.statements.items() if file in files},
            {iri: named for iri, named in self.concepts.items() if named[1] in files},
            self.imports,
        )
