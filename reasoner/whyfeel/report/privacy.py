"""Keeps handles and email addresses off a page that will be forwarded."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from whyfeel.core.identities import IDENTITY
from whyfeel.core.result import Result
from whyfeel.files.names import plain_name

MASKS = {"handle": "@•••", "email": "•••@•••", "link": "[link]"}
FILLERS = {"handle": "\ufdd0", "email": "\ufdd1", "link": "\ufdd2"}
"""Unicode keeps these code points for a program's own use."""
_FILLED = re.compile("|".join(f"(?P<{kind}>{filler}+)" for kind, filler in FILLERS.items()))
PEOPLE = re.compile(
    r"(^| )(author|user|username|handle|screen name|e ?mail|reviewer|customer|sender|writer|poster|nickname)"
    r"( (name|id|handle|address))?( str)?$|^((first|last|full|display|profile) )?name$"
)


class Spanned(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@dataclass(frozen=True)
class Privacy:
    masking: bool

    def outside_identities(self, text: str) -> Callable[[Spanned], bool]:
        spans = [match.span() for match in IDENTITY.finditer(text)] if self.masking else []
        return lambda part: not any(start <= part.start < end for start, end in spans)

    def blanked(self, result: Result) -> Result:
        """Each identity is overwritten letter for letter, so offsets hold and no excerpt can show a part of one."""
        if not self.masking or not IDENTITY.search(result.text):
            return result
        text = IDENTITY.sub(lambda match: FILLERS[match.lastgroup or ""] * len(match[0]), result.text)
        aspects = tuple(a if a.implied else replace(a, term=text[a.start : a.end]) for a in result.aspects)
        return replace(result, text=text, aspects=aspects, assertions=(), corrections=())

    def masked(self, text: str) -> str:
        """As it is to be shown. The text may be blanked or not."""
        for pattern in (IDENTITY, _FILLED) if self.masking else ():
            text = pattern.sub(lambda match: MASKS[match.lastgroup or ""], text)
        return text

    def hides_value(self, value: str) -> bool:
        return self.masked(value) != value

    def hides_column(self, name: str) -> bool:
        """A column of authors holds handles without their @."""
        return self.masking and bool(PEOPLE.search(plain_name(name)))
