"""Keeps handles, email addresses, links and long numbers off a page that will be forwarded."""

import re
from dataclasses import dataclass, replace

from whyfeel.core.identities import IDENTITY, PERSONAL
from whyfeel.core.result import Result

MASKS = {"handle": "@•••", "email": "•••@•••", "link": "[link]", "number": "[number]"}
FILLERS = {"handle": "\ufdd0", "email": "\ufdd1", "link": "\ufdd2", "number": "\ufdd3"}
"""Unicode keeps these code points for a program's own use."""
_FILLED = re.compile("|".join(f"(?P<{kind}>{filler}+)" for kind, filler in FILLERS.items()))


@dataclass(frozen=True)
class Privacy:
    masking: bool

    def blanked(self, result: Result) -> Result:
        """Each identity is overwritten letter for letter, so offsets hold and no excerpt can show a part of one."""
        if not self.masking or not PERSONAL.search(result.text):
            return result
        text = PERSONAL.sub(lambda match: FILLERS[match.lastgroup or ""] * len(match[0]), result.text)
        aspects = tuple(a if a.implied else replace(a, term=text[a.start : a.end]) for a in result.aspects)
        return replace(result, text=text, aspects=aspects, assertions=(), corrections=())

    def masked(self, text: str) -> str:
        """As it is to be shown. The text may be blanked or not."""
        for pattern in (PERSONAL, _FILLED) if self.masking else ():
            text = pattern.sub(lambda match: MASKS[match.lastgroup or ""], text)
        return text

    def hides_value(self, value: str) -> bool:
        return self.masked(value) != value

    def heading(self, text: str) -> str:
        """A title or a column's name, in which a long number is a date or a batch and stays."""
        return IDENTITY.sub(lambda match: MASKS[match.lastgroup or ""], text) if self.masking else text
