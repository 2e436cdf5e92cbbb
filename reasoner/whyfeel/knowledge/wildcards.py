"""A word that ends in a star, such as `abandon*`, stands for every word that starts with it."""

import re
from collections.abc import Iterable

WILDCARD = re.compile(r"[^\W\d_][\w'-]*\*")


class Wildcards:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(word for word in words if word.endswith("*") and WILDCARD.fullmatch(word))
        self._sizes = sorted({len(word) - 1 for word in self.words}, reverse=True)

    def matching(self, form: str) -> list[str]:
        """The longest first."""
        if not self.words:
            return []
        return [word for size in self._sizes if size <= len(form) and (word := f"{form[:size]}*") in self.words]
