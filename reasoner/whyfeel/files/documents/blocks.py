"""What every reader of a document gives."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Split = Literal["sentence", "paragraph", "chapter", "turn"]
SENTENCE_END = re.compile(r"""[.!?…]["'”’»)\]_*]*$""")


class Block(NamedTuple):
    """A paragraph, a heading, a message or a cue."""

    text: str
    line: int = 0
    """Where it starts in a text file, from 1."""
    level: int = 0
    """Of a heading, 1 being the highest."""
    speaker: str = ""
    opens_turn: bool = False
    runs_on: bool = False
    """Whether it goes on with the sentence of the block before, as a cue may."""
    time: str = ""
    page: int = 0


@dataclass
class Document:
    name: str
    blocks: list[Block]
    kind: Literal["prose", "talk", "cues"] = "prose"
    notes: list[str] = field(default_factory=list)
    typed: str = ""
    """The whole of a plain text file that holds nothing but prose."""


def ends_sentence(text: str) -> bool:
    return bool(SENTENCE_END.search(text.rstrip()[-12:]))


def one_line(text: str) -> str:
    return " ".join(text.split())
