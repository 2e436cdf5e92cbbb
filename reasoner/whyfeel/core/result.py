"""What whyfeel says of one text. docs/results.md describes each field."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from whyfeel.core.emotion_models import emotion_model
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import Proof
from whyfeel.core.release import VERSION

Status = Literal["ok", "empty", "unknown", "error"]


@dataclass(frozen=True, slots=True)
class Polarity:
    score: float = 0.0
    label: str = "neutral"


@dataclass(frozen=True, slots=True)
class Dominant:
    emotion: str
    intensity: str


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Correction:
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Assertion:
    subject: str
    relation: str
    object: str
    negated: bool


@dataclass(frozen=True, slots=True)
class Event:
    actor: str | None
    action: str
    object: str | None
    negated: bool


@dataclass(frozen=True, slots=True)
class Aspect:
    start: int
    end: int
    term: str
    polarity: Polarity
    labels: tuple[str, ...]
    concept: str
    """What the graph calls it: `battery life/n`. A word that the graph lacks is named in the same way."""
    topic: str
    """The nearest topic above the concept through IsA and PartOf (`delivery`), or else the concept's own term."""
    implied: bool = False
    """The text does not name it: the span is the word that implies it, as "overpriced" implies price."""


@dataclass(frozen=True, slots=True)
class Feeling:
    emotion: str
    experiencer: str
    """`writer`, or the words for somebody else as they were typed."""
    cause: Span | None
    experiencer_span: Span | None = None
    """Where the text names somebody else; None for the writer, and where only its question or paragraph does."""
    character: str | None = None
    """Who that is, by name: what a pronoun stands for, or whoever speaks the quotation or the turn."""
    toward: str | None = None
    """The other character whom the cause opens with, by a pronoun or a known name: "hated him", "angry with Anna"."""


@dataclass(frozen=True, slots=True)
class Code:
    code: str
    """Its name, as the codebook spells it."""
    degree: float
    start: int
    end: int
    polarity: Polarity
    """Of the span alone."""
    parents: tuple[str, ...] = ()
    """The codes above it, the nearest first. The text counts for them too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    text: str
    status: Status
    error: str | None = None
    polarity: Polarity = Polarity()
    emotions: dict[str, float] = field(default_factory=lambda: dict.fromkeys(EMOTIONS, 0.0))
    dyads: dict[str, float] = field(default_factory=lambda: dict.fromkeys(DYADS, 0.0))
    labels: tuple[str, ...] = ()
    dominant: Dominant | None = None
    ambiguous: bool = False
    corrections: tuple[Correction, ...] = ()
    assertions: tuple[Assertion, ...] = ()
    events: tuple[Event, ...] = ()
    aspects: tuple[Aspect, ...] = ()
    feelings: tuple[Feeling, ...] = ()
    acts: tuple[str, ...] = ()
    codes: tuple[Code, ...] = ()
    question: str | None = None
    """What the text was read as an answer to."""
    knowledge: str
    version: str = VERSION
    proof: Proof | None = None

    def view(self, model: str) -> dict[str, float]:
        """The degrees as another model of emotion has them: `ekman`, `hourglass`, `russell` or `rasa`."""
        return emotion_model(model).view(self.emotions | self.dyads)

    def views(self, models: Iterable[str]) -> dict[str, dict[str, float]]:
        return {model.lower(): self.view(model) for model in models}

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data. `proof` is there only if one was asked for."""
        data = {name: _plain(getattr(self, name)) for name in _KEYS}
        return data | {"proof": self.proof.to_dict()} if self.proof else data


_KEYS = [each.name for each in fields(Result) if each.name != "proof"]


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if names := getattr(value, "__dataclass_fields__", None):
        return {name: _plain(getattr(value, name)) for name in names}
    return dict(value) if isinstance(value, dict) else value
