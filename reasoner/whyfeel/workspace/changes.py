"""The typed records that the log is made of. The command line, Python and importers all emit these.

Concepts are named exactly as the graph names them (`dog/n`, `lose a pet`); `naming` gets there from what people type.
The type names and field names are the stored format.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any, get_args

from whyfeel.core.ontology import RELATIONS

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@dataclass(frozen=True, slots=True)
class AddEdge:
    """Makes either end that is new. A `loose` IsA, like ConceptNet's, passes on affect but puts nothing in a class."""

    subject: str
    relation: str
    object: str
    weight: float = 1.0
    loose: bool = False
    inferred: bool = False
    """By HermiT, from an ontology's defined classes."""

    def __str__(self) -> str:
        remarks = f" (weight {self.weight})" * (self.weight != 1) + " (inferred)" * self.inferred
        return f"add {self.subject} {self.relation} {self.object}{remarks}"


@dataclass(frozen=True, slots=True)
class RemoveEdge:
    subject: str
    relation: str
    object: str

    def __str__(self) -> str:
        return f"remove {self.subject} {self.relation} {self.object}"


@dataclass(frozen=True, slots=True)
class SetFigure:
    """Sets polarity, emotions or dyads; `X Evokes anger` is one. A `whole` figure sets every other channel to zero."""

    concept: str
    affect: Mapping[str, float]
    whole: bool = False

    def __str__(self) -> str:
        figures = [f"{channel} {value:g}" for channel, value in self.affect.items()]
        return f"set {self.concept}: " + ", ".join(figures + ["nothing else" if figures else "no affect"] * self.whole)


@dataclass(frozen=True, slots=True)
class AddPhrasing:
    """A `loose` phrasing follows the grammar; the words of any other stand side by side."""

    concept: str
    text: str
    loose: bool = False

    def __str__(self) -> str:
        return f'add the phrasing "{self.text}" to {self.concept}'


@dataclass(frozen=True, slots=True)
class RemovePhrasing:
    concept: str
    text: str

    def __str__(self) -> str:
        return f'remove the phrasing "{self.text}" from {self.concept}'


@dataclass(frozen=True, slots=True)
class AddExample:
    """A sentence in which the concept holds, or with `counter` one in which it does not."""

    concept: str
    text: str
    counter: bool = False

    def __str__(self) -> str:
        return f'add the {"counter" * self.counter}example "{self.text}" to {self.concept}'


@dataclass(frozen=True, slots=True)
class RemoveExample:
    """Removes a counterexample too."""

    concept: str
    text: str

    def __str__(self) -> str:
        return f'remove the sentence "{self.text}" from {self.concept}'


@dataclass(frozen=True, slots=True)
class AddConcept:
    concept: str

    def __str__(self) -> str:
        return f"add the concept {self.concept}"


@dataclass(frozen=True, slots=True)
class AddCode:
    """Makes a concept that sorts texts, and that results show under `name`."""

    concept: str
    name: str

    def __str__(self) -> str:
        return f"add the code {self.name}"


@dataclass(frozen=True, slots=True)
class RemoveConcept:
    concept: str

    def __str__(self) -> str:
        return f"remove the concept {self.concept}"


@dataclass(frozen=True, slots=True)
class SetSituation:
    """Makes a concept a situation with just these appraisals of its own."""

    concept: str
    appraisals: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"set the situation {self.concept}" + f": {', '.join(self.appraisals)}" * bool(self.appraisals)


@dataclass(frozen=True, slots=True)
class Adjust:
    """What learning adds to a concept's affect, on top of earlier adjustments. `counts` are mentions in each corpus."""

    concept: str
    change: Mapping[str, float]
    counts: Mapping[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"adjust {self.concept}: " + ", ".join(f"{c} {value:+g}" for c, value in self.change.items())


@dataclass(frozen=True, slots=True)
class SetMapper:
    """Replaces the fuzzy mapper; `models` is `FuzzySystem.models`. `present` moves the thresholds of labels."""

    models: Mapping[str, Mapping[str, Any]]
    present: Mapping[str, float] = field(default_factory=dict)

    def __str__(self) -> str:
        return "replace the fuzzy mapper" + "".join(f", {name} from {at:g}" for name, at in self.present.items())


@dataclass(frozen=True, slots=True)
class Credit:
    """In an entry that brings another workspace's edits: whose the changes after it are, why, and for what domain."""

    author: str
    reason: str = ""
    domain: str = ""

    def __str__(self) -> str:
        return f"by {self.author}" + f" for {self.domain}" * bool(self.domain) + f" ({self.reason})" * bool(self.reason)


@dataclass(frozen=True, slots=True)
class SetRuleFile:
    """A rule file's bytes, after and before, each as the character with its number; None where there is no file."""

    name: str
    content: str | None
    was: str | None

    def __str__(self) -> str:
        verb = "delete" if self.content is None else "add" if self.was is None else "change"
        return f"{verb} the rule file {self.name}"


@dataclass(frozen=True, slots=True)
class ReadFile:
    """The first record of an import: which file it read, and how. A `restricted` one may not be passed on."""

    sha256: str
    format: str
    restricted: bool = False
    ratings: tuple[float, float] | None = None
    sheet: str | None = None
    encoding: str | None = None

    def __str__(self) -> str:
        return f"read as {self.format} the file with the SHA-256 {self.sha256}"


@dataclass(frozen=True, slots=True)
class KeepStatement:
    """A statement of a user's ontology, in N-Triples with no full stop. Queries and exports have it as it is."""

    triple: str

    def __str__(self) -> str:
        return f"keep {self.triple}"


@dataclass(frozen=True, slots=True)
class DropStatement:
    triple: str

    def __str__(self) -> str:
        return f"drop {self.triple}"


@dataclass(frozen=True, slots=True)
class Identify:
    """Says which concept an IRI of a user's ontology stands for."""

    iri: str
    concept: str

    def __str__(self) -> str:
        return f"take <{self.iri}> for {self.concept}"


@dataclass(frozen=True, slots=True)
class ListWords:
    """A category of an imported dictionary, with its entries as the file has them, one a line. It is only counted."""

    category: str
    entries: str

    def __str__(self) -> str:
        return f"count the category {self.category}"


OntologyRecord = KeepStatement | DropStatement | Identify
Change = (
    AddEdge
    | RemoveEdge
    | SetFigure
    | AddPhrasing
    | RemovePhrasing
    | AddExample
    | RemoveExample
    | AddConcept
    | AddCode
    | RemoveConcept
    | SetSituation
    | Adjust
    | SetMapper
    | Credit
    | SetRuleFile
    | ReadFile
    | ListWords
    | OntologyRecord
)
_TYPES = {kind.__name__: kind for kind in get_args(Change)}


def to_data(change: Change) -> dict[str, Any]:
    return {"type": type(change).__name__, **{name: getattr(change, name) for name in change.__match_args__}}


def from_data(data: Mapping[str, Any]) -> Change:
    fields = dict(data)
    if "appraisals" in fields:
        fields["appraisals"] = tuple(fields["appraisals"])
    change: Change = _TYPES[fields.pop("type")](**fields)
    return change


def checked(data: Mapping[str, Any]) -> Change:
    """The same for data from outside, whose types must be just right. Raises ValueError, TypeError or KeyError."""
    change = from_data(data)
    _adapter(data["type"]).validate_json(json.dumps(data), strict=True)
    return change


@cache
def _adapter(name: str) -> "TypeAdapter[Change]":
    from pydantic import TypeAdapter

    return TypeAdapter(_TYPES[name])


def concepts_of(change: Change) -> tuple[str, ...]:
    if isinstance(change, AddEdge | RemoveEdge):
        return change.subject, change.object
    return (
        ()
        if isinstance(change, SetMapper | Credit | SetRuleFile | ReadFile | ListWords | OntologyRecord)
        else (change.concept,)
    )


def following(change: Change, merged: Mapping[str, str]) -> Change:
    """The change, with each situation that has since been merged called by the name of the one that took it in."""
    if merged.keys().isdisjoint(concepts_of(change)):
        return change
    fields: dict[str, Any] = {name: getattr(change, name, None) for name in ("concept", "subject", "object")}
    renamed: dict[str, Any] = {name: merged[old] for name, old in fields.items() if old in merged}
    return replace(change, **renamed)


def edge_key(subject: str, relation: str, target: str) -> tuple[str, str, str]:
    """The same for both directions of a symmetric relation."""
    if target < subject and relation in RELATIONS and RELATIONS[relation].symmetric:
        return target, relation, subject
    return subject, relation, target


def fact_of(change: Change) -> tuple[str, ...]:
    """What a change is about. Two changes to one fact conflict."""
    match change:
        case AddEdge() | RemoveEdge():
            return "edge", *edge_key(change.subject, change.relation, change.object)
        case AddPhrasing() | RemovePhrasing():
            return "phrasing", change.concept, change.text
        case AddExample() | RemoveExample():
            return "example", change.concept, change.text
        case SetFigure() | Adjust():
            return "affect", change.concept
        case SetSituation():
            return "situation", change.concept
        case SetMapper():
            return ("mapper",)
        case Credit() | ReadFile() | KeepStatement() | DropStatement() | Identify():
            return "record", str(change)
        case ListWords():
            return "category", change.category
        case SetRuleFile():
            return "rule file", change.name
    return "concept", change.concept
