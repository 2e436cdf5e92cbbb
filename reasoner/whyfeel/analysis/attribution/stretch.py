"""A parsed text, with its quotations and the words in it that name somebody."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from whyfeel.analysis.attribution.quotations import Quotation, quotations
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.lexicon import Lexicon

_BREAK = re.compile(r"\n\s*\n")
_AFTER_A_CALL = re.compile(r"[,.!?;…]|[\"”’']?\Z")


class Stretch:
    """A parsed text or paragraph."""

    def __init__(self, text: str, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        self.text, self.sentences, self.lexicon = text, sentences, lexicon
        self._starts = [sentence.words[0].start for sentence in sentences]

    @cached_property
    def quotations(self) -> list[Quotation]:
        words = [word for sentence in self.sentences for word in sentence.words]
        return quotations(self.text, words, self.is_person)

    @cached_property
    def tags(self) -> set[int]:
        """Where each verb starts that reports a quotation."""
        return {verb.start for quotation in self.quotations for verb in quotation.verbs}

    def quotation_at(self, offset: int) -> Quotation | None:
        at = bisect_right(self.quotations, offset, key=lambda each: each.start) - 1
        return self.quotations[at] if at >= 0 and offset < self.quotations[at].end else None

    def number_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def word_at(self, offset: int) -> Word | None:
        words = self.sentences[self.number_at(offset)].words if self.sentences else ()
        return next((word for word in words if word.start <= offset < word.end), None)

    def is_person(self, word: Word) -> bool:
        if word.kind == "name" or "<someone>" in self.lexicon.language.keys.get(word.form, ()):
            return True
        return word.pos == "n" and ("titled" in word.marks or "<person>" in self.lexicon.classes(f"{word.lemma}/n"))

    def name(self, word: Word) -> str | None:
        """As it is typed, if it is a name or is used as one: "Mr. Scrooge", "the Ghost"."""
        opening = CAPITALISED in word.marks and word.tag in ("NN", "NNP") and not word.children  # "Scrooge said"
        opening &= "<someone>" not in self.lexicon.language.keys.get(word.form, ())
        named = word.kind == "name" or (word.pos == "n" and ("titled" in word.marks or opening))
        return self.full_name(word) if named else None

    def typed(self, word: Word, start: int | None = None) -> str:
        said = self.text[word.start if start is None else start : word.end]
        return " ".join(said.removesuffix("'s").removesuffix("’s").split())

    def full_name(self, word: Word) -> str:
        """With a first name that the tidier could not join to it, since "Reeve" is a common noun too."""
        before = self.sentences[self.number_at(word.start)].words[max(word.i - 1, 0)]
        joined = before.kind == "name" and before.dep == "compound" and before.head == word.i
        return self.typed(word, before.start if joined else None)

    @cached_property
    def paragraphs(self) -> list[int]:
        """Where each starts."""
        return [0, *(each.end() for each in _BREAK.finditer(self.text))]

    def paragraph_at(self, offset: int) -> int:
        return bisect_right(self.paragraphs, offset) - 1

    def is_set_off(self, sentence: Sentence, word: Word) -> bool:
        """As a name is by which somebody is called: "Meg, come here", "Were you there, Meg?"."""
        if not _AFTER_A_CALL.match(self.text, word.end):
            return False
        before = [each for each in sentence.words[: word.i] if each.form != '"']
        while before and before[-1].plain in character_words().honorifics:
            before.pop()
        if not before:
            return self.text[word.end : word.end + 1] == ","
        # In "my brother, Tom" and "Anna, Tom and I", he is spoken of.
        return len(before) > 1 and before[-1].form == "," and not (before[-2].pos == "n" and self.is_person(before[-2]))


def is_a_time_or_place(sentence: Sentence, name: Word) -> bool:
    """As in "since Easter", "in June" and "Guy's Hospital"."""
    words, head = character_words(), sentence.words[name.head]
    if name.plain in words.times:
        return name.dep == "npadvmod" or (name.dep == "pobj" and head.form in words.before_a_time)
    *rest, last = name.plain.split()
    following = next((each for each in sentence.words[name.i + 1 :] if each.tag != "POS"), name)
    opens_one = following is not name and following.plain in words.ends_of_places and CAPITALISED in following.marks
    return opens_one or (bool(rest) and last in words.ends_of_places)


def may_be_a_place(sentence: Sentence, name: Word) -> bool:
    """With no title or known first name, the one in "to Stannow" may."""
    words, preposition = character_words(), sentence.words[name.head]
    spoken_to = sentence.words[preposition.head].lemma in words.speech and preposition.form == "to"
    if name.dep != "pobj" or preposition.form not in words.before_a_place or spoken_to:
        return False
    titles = (name.plain.partition(" ")[0].rstrip("."), *(w.plain for w in sentence.below(name, ("compound",))))
    return not words.pronoun(name.plain) and words.honorifics.isdisjoint(titles)
