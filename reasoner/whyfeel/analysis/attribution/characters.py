"""Takes a mention of somebody to the character that it means: a pronoun to its name, a quoted "I" to its speaker."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from whyfeel.analysis.attribution.quotations import Quotation, quotations
from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED
from whyfeel.core.context import Context
from whyfeel.core.facts import Edge
from whyfeel.core.result import Span
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.lexicon import Lexicon

FURTHEST = 12
"""How many sentences back a pronoun's name may be."""
REACH = 4
"""How many words into a cause the person may stand whom a feeling is toward."""
_TALKERS = frozenset(("i", "we", "you"))
_ROLES_OF_A_NAME = SUBJECTS | {"poss", "dobj", "dative", "pobj", "attr", "appos", "conj", "npadvmod", "oprd"}


class Traced(NamedTuple):
    name: str | None = None
    links: tuple[Edge, ...] = ()

    def by(self, said: str, relation: str) -> "Traced":
        return Traced(self.name, (Edge(said, relation, self.name, 1.0, THIS_TEXT),)) if self.name else self


class Stretch:
    """A parsed text or paragraph."""

    def __init__(self, text: str, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        self.text, self.sentences, self.lexicon = text, sentences, lexicon
        self._starts = [sentence.words[0].start for sentence in sentences]

    @cached_property
    def quotations(self) -> list[Quotation]:
        words = [word for sentence in self.sentences for word in sentence.words]
        return quotations(self.text, words, self.is_person)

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


class Company:
    """Who is about in one text. `read` parses a paragraph of its context."""

    def __init__(self, own: Stretch, context: Context, read: Callable[[str], Stretch]) -> None:
        self.own, self._context, self._read = own, context, read

    @cached_property
    def _here(self) -> Stretch:
        return self._read(self._context.paragraph) if self._context.paragraph else self.own

    @cached_property
    def _names(self) -> dict[str, str]:
        names = dict(self._context.names)
        character_words().learn_names(self.own.text, names)
        return names

    def is_a_name(self, word: Word, where: Stretch | None = None) -> bool:
        """Whether the document has shown a word to be one, though it opens a sentence here."""
        named = word.dep in _ROLES_OF_A_NAME and word.kind != "group"
        return named and (where or self.own).typed(word) in self._names

    def _name(self, where: Stretch, word: Word) -> str | None:
        """Its own, or the one beside it in "his daughter Clara"."""
        beside = where.sentences[where.number_at(word.start)].below(word, ("appos",)) if word.pos == "n" else []
        for each in (word, *(other for other in beside if other.i == word.i + 1)):
            if name := where.name(each) or (self.is_a_name(each, where) and where.full_name(each)):
                return name
        return None

    def pronoun(self, word: Word, where: Stretch | None = None) -> str:
        """`he` or `she`, where a name or a noun shows which."""
        where = where or self.own
        own = character_words().pronoun(self._name(where, word) or "") or character_words().pronoun(word.plain)
        return own or self._names.get(where.typed(word), "")

    def tells_of_others(self, sentence: Sentence) -> bool:
        """Whether it is a sentence of a story, and one that the narrator stays out of."""
        return self.is_story and self._narrated([sentence]).isdisjoint(_TALKERS)

    @cached_property
    def is_story(self) -> bool:
        """Whether it tells in the past tense of what somebody said, or of somebody with no word of an I or a you.

        "The waiter brought cold soup" is a complaint, unless it is part of a document.
        """
        words = [word for sentence in self.own.sentences for word in sentence.words if not self.quotation(word)]
        met = self._narrated(self.own.sentences)
        named = (word for word in words if word.kind == "name")
        peopled = "she" in met or any(word.dep in (*SUBJECTS, "poss", "dobj") or self.pronoun(word) for word in named)
        in_prose = bool(self._context.paragraph and not self._context.speaker)
        told = any(word.tag == "VBD" for word in words)
        spoken = any(each.speaker and each.speaker.plain not in _TALKERS for each in self.own.quotations)
        return told and (spoken or (met.isdisjoint(_TALKERS) and (peopled or in_prose)))

    def _narrated(self, sentences: Sequence[Sentence]) -> set[str | None]:
        """The personal pronouns outside quotations."""
        persons = character_words().persons
        return {persons.get(word.form) for each in sentences for word in each.words if not self.quotation(word)}

    def quotation(self, word: Word) -> Quotation | None:
        """The one that a word of the text is in, with offsets in its paragraph."""
        return self._here.quotation_at(word.start + self._context.start)

    def speaker_in_text(self, quotation: Quotation) -> Word | None:
        offset = quotation.speaker.start - self._context.start if quotation.speaker else -1
        return self.own.word_at(offset) if 0 <= offset < len(self.own.text) else None

    def speaker_of(self, word: Word) -> Traced:
        """Who says the words that this one stands among."""
        if quotation := self.quotation(word):
            if quotation.speaker:
                return self._trace(self._here, quotation.speaker).by("the quotation", "IsSpokenBy")
            return self._taking_turns()
        first, *rest = self.own.sentences[self.own.number_at(word.start)].words[:2]
        label = self.own.name(first) if rest and rest[0].form == ":" else None
        return Traced(label or self._context.speaker or None).by("the turn", "IsSpokenBy")

    def named_by(self, word: Word) -> Traced:
        there = self._here.word_at(word.start + self._context.start)
        return self._trace(self._here, there) if there else Traced()

    def opening(self, cause: Span) -> str | None:
        """The character who is named first in a cause. One that comes later is only a part of what happened."""
        sentence = self.own.sentences[self.own.number_at(cause.start)]
        for word in [each for each in sentence.words if cause.start <= each.start < cause.end][:REACH]:
            if word.dep != "compound" and self.pronoun(word):
                return self.named_by(word).name
        return None

    def _taking_turns(self) -> Traced:
        """In an exchange of bare lines, whoever spoke the last but one speaks again."""
        earlier = [self._read(text) for text in self._context.earlier[::-1]]
        for other, same in zip(earlier[::2], earlier[1::2], strict=False):
            if not (other.quotations and same.quotations):
                break
            if speaker := same.quotations[-1].speaker:
                return self._trace(same, speaker).by("the next line but one", "IsSpokenBy")
        return Traced()

    def _trace(self, stretch: Stretch, word: Word) -> Traced:
        words = character_words()
        if name := self._name(stretch, word):
            return Traced(name)
        if word.tag not in ("PRP", "PRP$") or not (pronoun := words.pronouns.get(word.plain)):
            return Traced()
        doubtful, taken_up_by = None, pronoun
        for where, other in self._candidates(stretch, word):
            name, takes = self._name(where, other), self.pronoun(other, where)
            if other.tag == "PRP":
                taken_up_by = takes
            elif takes == pronoun or (name and not takes and taken_up_by == pronoun):
                return Traced(name).by(word.plain, "RefersTo")
            elif name and not takes:  # the next subject after "Tobias" was "he", so he is not likely to be "she"
                doubtful = doubtful or name
            elif not takes and taken_up_by == pronoun and _is_a_known_subject(where, other):
                break
        return Traced(doubtful).by(word.plain, "RefersTo")

    def _candidates(self, stretch: Stretch, pronoun: Word) -> Iterator[tuple[Stretch, Word]]:
        """Those who come before it: sentence by sentence backward, and in each any "he" or "she", then the subjects."""
        earlier, pronouns = self._context.earlier, character_words().pronouns
        before = earlier[: earlier.index(stretch.text)] if stretch is not self._here else earlier
        quoted, left = stretch.quotation_at(pronoun.start), FURTHEST
        for text in (None, *before[::-1]):
            where = stretch if text is None else self._read(text)
            last = where.number_at(pronoun.start) + 1 if text is None else len(where.sentences)
            for sentence in where.sentences[max(0, last - left) : last][::-1]:
                left -= 1
                people = [
                    word
                    for word in sentence.words
                    if (
                        _is_he_or_she(word)
                        or (word.pos == "n" and where.is_person(word))
                        or self.is_a_name(word, where)
                    )
                    and word is not pronoun
                    and _may_be_meant(sentence, word, pronoun, text is None)
                ]
                # Narration does not take up a name that somebody has only spoken.
                people = [word for word in people if quoted or not where.quotation_at(word.start)]
                # After "she burned her mother's chest", the next "she" is the same one.
                same = (w.i for w in people if _is_he_or_she(w) and pronouns[w.plain] == pronouns[pronoun.plain])
                taken_up = min(same, default=len(sentence.words))
                people = [word for word in people if word.dep in SUBJECTS or word.i < taken_up]
                people.sort(key=lambda word: (word.tag != "PRP", word.dep not in SUBJECTS))
                yield from ((where, word) for word in people)
            if left <= 0:
                return


def _is_a_known_subject(where: Stretch, word: Word) -> bool:
    """As "the doctor" is in "The doctor came. He set the bone"."""
    articles = where.sentences[where.number_at(word.start)].below(word, ("det",))
    return word.dep in SUBJECTS and any(each.form == "the" for each in articles)


def _is_he_or_she(word: Word) -> bool:
    return word.tag == "PRP" and word.plain in ("he", "she")


def _may_be_meant(sentence: Sentence, word: Word, pronoun: Word, same_stretch: bool) -> bool:
    if word.dep == "compound" or word.tag == "NNS" or (same_stretch and word.start > pronoun.start):
        return False
    if word.dep == "attr":  # "it was Crake" brings somebody in, and "he was a miller" does not
        subject = sentence.frame_at[word.i].subject
        return bool(subject and subject.form in ("it", "name"))
    words, preposition = character_words(), sentence.words[word.head]
    spoken_to = sentence.words[preposition.head].lemma in words.speech and preposition.form == "to"
    if word.dep == "pobj" and preposition.form in words.before_a_place and not spoken_to:
        # With no title or known first name, it may be a place.
        titles = (word.plain.partition(" ")[0].rstrip("."), *(w.plain for w in sentence.below(word, ("compound",))))
        return bool(words.pronoun(word.plain)) or not words.honorifics.isdisjoint(titles)
    # In "Anna saw her" and "Anna was cross with her", the other is not Anna.
    other = pronoun.dep in ("dobj", "pobj") and pronoun.plain in ("him", "her") and pronoun in sentence.words
    return not (other and (word.head == pronoun.head or sentence.frame_at[pronoun.i].subject is word))
