"""What the encoder is shown of a text: its tidied words, with no names, groups of people or gender."""

import re
from collections.abc import Iterable

from whyfeel.analysis.parse.sentence import Word
from whyfeel.analysis.tidy.people import GROUP, NAME
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.analysis.tidy.tokens import Token

STAND_INS = {"name": NAME.lower(), "group": GROUP.lower()}
_UNSPOKEN = frozenset("#()[]")
_ONE_OF_A_GROUP = re.compile(rf"\ban? (?:{'|'.join(STAND_INS.values())})(?!\S)")
"""A name after "a" is a group that no list holds, and an "an" would give the hidden word away."""


def masked(words: Iterable[Word | Token], ending: str) -> str:
    """Emoji are left out, since the encoder knows none, and so is emphasis, which the rules weigh."""
    kept = (word for word in words if word.kind != "symbol" and word.form not in _UNSPOKEN)
    said = " ".join(STAND_INS.get(word.kind, word.form) for word in kept)
    said = _ONE_OF_A_GROUP.sub(f"a {STAND_INS['group']}", said.strip(' ,;:-"'))
    return said and f"{said} {'?' if '?' in ending else '.'}"


def masked_text(text: str, tidier: Tidier) -> str:
    return " ".join(filter(None, (masked(line.tokens, line.ending) for line in tidier.tidy(text).lines)))
