"""From a name as somebody typed it to the concepts that it means, whatever its case, accents or inflection."""

import re
from collections.abc import Collection
from functools import cached_property

from whyfeel.core.facts import CODE, fold, is_code, split_name
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon

_UNSEEN = re.compile("\u200d[♀♂]|[\xad\u200b\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]|(?<!\\S)#(?=\\w)")
"""Tidying takes these out of text: invisible characters, skin tones and the mark of a hashtag."""


def plain(typed: str) -> str:
    return " ".join(fold(_UNSEEN.sub("", typed)).split())


def code_concept(name: str) -> str:
    return plain(name).removesuffix(CODE).rstrip(" .,;:") + CODE


class Names:
    """An `exact` name is a concept's own, and means it alone: the situation `loss`, and not the noun too."""

    def __init__(self, knowledge: Knowledge, exact: Collection[str] = ()) -> None:
        self._knowledge, self._lexicon, self._exact = knowledge, Lexicon(knowledge), exact

    def senses(self, typed: str) -> list[str]:
        """The concepts that exist by this name, or else by its base form, or else that an edit words in this way.

        A code comes before a base form.
        """
        knowledge, name = self._knowledge, plain(typed)
        if typed in self._exact:
            return [typed] if knowledge.has(typed) else []
        name = knowledge.shipped.merged.get(name, name)
        word, kind = split_name(name)
        if kind:
            return knowledge.senses(name)
        spellings = (name, name.replace("-", " "), name.replace("/", "|"))  # a slash is stored as alternatives
        if found := next(filter(None, map(knowledge.senses, spellings)), None) or knowledge.idioms(name):
            return found
        if code := self.code(typed):
            return [code]
        bases = [(self._base(word, each), each) for each in "nva"]
        found = [s for base, each in bases for s in knowledge.senses(base) if split_name(s)[1] in (each, "")]
        worded = (concept for text in (word, self.base_form(word)) for concept in self.worded.get(text, ()))
        return list(dict.fromkeys(found or worded))

    @cached_property
    def worded(self) -> dict[str, list[str]]:
        """A phrasing of the top layer → its concepts."""
        found: dict[str, list[str]] = {}
        for each in self._knowledge.layer.phrasings:
            if not is_code(each.concept):
                found.setdefault(each.text, []).append(each.concept)
        return found

    def code(self, typed: str) -> str | None:
        """The code of this name, whatever else has the name too."""
        concept = typed if typed in self._exact else code_concept(typed)
        return concept if concept in self._knowledge.overlay.codes else None

    def base_form(self, name: str) -> str:
        """`cancelled flights` → `cancel flight`. As a phrasing, it matches every inflection."""
        words = name.split()
        if len(words) > 1:
            words[0] = self._lexicon.lemma(words[0], "v", True) if words[0].endswith(("ed", "ing")) else words[0]
            words[:-1] = [self._lexicon.lemma(word, "n", False) if self._is_open(word) else word for word in words[:-1]]
        if words and self._is_open(words[-1]):
            singular = self._lexicon.lemma(words[-1], "n", True)
            inflected = len(words) > 1 and singular == words[-1] and singular.endswith(("ed", "ing"))
            words[-1] = self._lexicon.lemma(singular, "v", True) if inflected else singular
        return " ".join(words)

    def _base(self, name: str, kind: str) -> str:
        """A verb phrase inflects its first word, and any other its last."""
        words, at = name.split() or [""], 0 if kind == "v" else -1
        words[at] = self._lexicon.lemma(words[at], kind, True)
        return " ".join(words)

    def _is_open(self, word: str) -> bool:
        return (
            word.isalpha() and not word.endswith(("us", "is")) and word not in self._knowledge.language.function_words
        )
