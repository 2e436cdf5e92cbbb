"""The wordings for a new name or a `SaidAs`. Base forms stand as typed; a sentence is read as one."""

import re
from typing import NamedTuple

from whyfeel.core.facts import split_name, term
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import SPECIAL_SLOTS
from whyfeel.knowledge.teaching_words import teaching_words
from whyfeel.workspace.naming import Names, plain
from whyfeel.workspace.notation import SLOT, in_notation, refuse_dead
from whyfeel.workspace.sentences import LONGEST_SENTENCE, Reading, SentenceReader


class Named(NamedTuple):
    name: str
    wordings: list[str]
    situation: bool


class TypedWordings:
    def __init__(self, knowledge: Knowledge, names: Names, sentences: SentenceReader) -> None:
        self._graph, self._lexicon = knowledge.graph, Lexicon(knowledge)
        self._names, self._sentences = names, sentences

    def said(self, typed: str, situation: bool) -> list[tuple[str, bool]]:
        """Each wording, with whether it follows the grammar."""
        text = in_notation(plain(typed), self._lexicon)
        refuse_dead(text, self._lexicon)
        readings = self._readings(text) if situation else self._clauses(text)
        return [(each.wording, True) for each in readings] or [(text, situation)]

    def named(self, name: str, situation: bool, *, may_happen: bool) -> Named:
        """A name that tells of something happening makes a situation, unless its place asks for a thing."""
        if " " in name:
            name = in_notation(name, self._lexicon)
            refuse_dead(name, self._lexicon)
            situation |= bool(SLOT.search(name))
        readings = self._readings(name) if situation else self._clauses(name) if may_happen else []
        wordings = [each.wording for each in readings] or [self._names.base_form(term(name))]
        name = unpunctuated(name) if readings else name  # or "barley." would become one of her words
        return Named(name, wordings, situation or bool(readings))

    def is_event(self, name: str) -> bool:
        """Whether a new name reads as something that happens: `miss the bus`, `<pet> escape`, `the barn flooded`."""
        return " " in name and ("<" in name or self._starts_with_a_verb(name) or bool(self._clauses(name)))

    def _starts_with_a_verb(self, name: str) -> bool:
        first, *rest = name.split()
        return f"{first}/v" in self._graph and (f"{first}/n" not in self._graph or _has_grammar(rest[:1]))

    def _clauses(self, text: str) -> list[Reading]:
        """ "Running costs" and "I can't even" are set phrases, whatever the parser would make of them."""
        words = text.split()
        if not (_has_grammar(words) or any(map(self._is_inflected, words[1:-1]))):
            return []
        readings = self._readings(text, always=True)
        happens = any(each.is_clause for each in readings) or (
            _has_grammar(words[1:2]) and f"{words[0]}/v" in self._graph
        )
        return readings if happens and all(self._sentences.substance(x.wording.split()) > 1 for x in readings) else []

    def _readings(self, text: str, *, always: bool = False) -> list[Reading]:
        words = SLOT.sub("x", text).split()
        is_notation = "|" in text or "one's" in words or any(slot in text for slot in SPECIAL_SLOTS)
        if is_notation or split_name(text)[1] or not 1 < len(words) <= LONGEST_SENTENCE or not self._is_words(words):
            return []
        spoken = not teaching_words().sentence_words.isdisjoint(words) or any(map(self._is_inflected, words))
        return self._sentences.read(text) if always or spoken else []

    def _is_words(self, words: list[str]) -> bool:
        return self._sentences.substance(word for word in words if word.strip(".!?").isalpha()) > 0

    def _is_inflected(self, word: str) -> bool:
        word = word.strip(".,!?")
        return any(self._lexicon.lemma(word, kind, True) != word for kind in "nv")


def unpunctuated(sentence: str) -> str:
    return re.sub(r"[.,!?]+(?= |$)", "", sentence)


def _has_grammar(words: list[str]) -> bool:
    return "my" in words or not teaching_words().sentence_words.isdisjoint(words)
