"""What tidying hands to the parser."""

from typing import Literal, NamedTuple

from whyfeel.core.result import Correction

Kind = Literal["word", "name", "group", "number", "mark", "symbol"]
NO_MARKS: frozenset[str] = frozenset()


class Token(NamedTuple):
    start: int
    end: int
    plain: str
    """The standard word in lower case."""
    form: str
    """The same with gender taken out: what phrasings match."""
    shown: str
    """What the parser sees; empty for what is lifted out. It sees one stand-in for all names and one for all groups."""
    kind: Kind
    marks: frozenset[str] = NO_MARKS


class Line(NamedTuple):
    """A sentence before it is parsed."""

    tokens: tuple[Token, ...]
    ending: str


class Tidied(NamedTuple):
    lines: tuple[Line, ...]
    corrections: tuple[Correction, ...]
    understood: bool
