"""What inference finds in a clause, before a rule says how it feels."""

from collections.abc import Iterable
from dataclasses import dataclass

from whyfeel.analysis.infer.facts import Links
from whyfeel.analysis.parse.sentence import Frame, Word


@dataclass(frozen=True, slots=True)
class Grounds:
    """What a step of inference rests on."""

    links: Links = ()
    words: tuple[Word, ...] = ()
    """Those that it accounts for."""
    premises: tuple[Frame, ...] = ()
    """Other clauses of the text that supplied a fact."""

    def __add__(self, other: "Grounds") -> "Grounds":
        return Grounds(self.links + other.links, self.words + other.words, self.premises + other.premises)


@dataclass(frozen=True, slots=True)
class Finding:
    head: Word
    sign: int
    """1 where the writer would welcome it, −1 where not."""
    tags: frozenset[str]
    """What rules/inference.yaml can ask of it."""
    grounds: Grounds

    @classmethod
    def of(cls, head: Word, sign: int, tags: Iterable[str], grounds: Grounds, negators: list[Word]) -> "Finding":
        """`sign` is that of the clause without its `negators`."""
        denied = len(negators) % 2
        sign *= -1 if denied else 1
        own = {*tags, "welcome" if sign > 0 else "unwelcome", *(["denied"] * denied)}
        return cls(head, sign, frozenset(own), grounds + Grounds(words=(head, *negators)))


def quoted(words: Iterable[Word]) -> str:
    """Words of the text as one end of a link."""
    return '"' + " ".join(word.plain for word in words if word.kind != "mark") + '"'
