"""Takes a mention of somebody to the character that it means: a pronoun to its name, a quoted "I" to its speaker."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from whyfeel.analysis.attribution.quotations import Quotation
from whyfeel.analysis.attribution.referents import described, reacting, takes_over
from whyfeel.analysis.attribution.stretch import Stretch, is_a_time_or_place, may_be_a_place
from whyfeel.analysis.attribution.turns import Turn, Voices, voices_of
from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.core.context import Context
from whyfeel.core.facts import Edge
from whyfeel.core.result import Span
from whyfeel.knowledge.character_words import character_words

FURTHEST = 12
"""How many sentences back a pronoun's name may be."""
DESCRIBED_WITHIN = 2
"""And the name that a description stands for."""
REACH = 4
"""How many words into a cause the person may stand whom a feeling is toward."""
_TALKERS = frozenset(("i", "we", "you"))
_ROLES_OF_A_NAME = SUBJECTS | {"poss", "dobj", "dative", "pobj", "attr", "appos", "conj", "npadvmod", "oprd"}


class Traced(NamedTuple):
    name: str | None = None
    links: tuple[Edge, ...] = ()

    def by(self, said: str, relation: str) -> "Traced":
        return Traced(self.name, (Edge(said, relation, self.name, 1.0, THIS_TEXT),)) if self.name else Traced()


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

    @cached_property
    def around(self) -> "Company | None":
        """That of the whole paragraph, where the text is one sentence of it."""
        context = self._context._replace(start=0)
        return Company(self._here, context, self._read) if self._context.paragraph else None

    @cached_property
    def asking(self) -> "Company":
        """That of the question which the text answers."""
        question, (*earlier, last) = self._context.question, self._context.earlier or ("",)
        if (start := last.rfind(question)) < 0:
            return Company(self._read(question), Context(), self._read)
        context = Context("", "", tuple(earlier), last, start, self._context.names)
        return Company(self._read(question), context, self._read)

    def number_in_paragraph(self, word: Word) -> int:
        """That of its sentence."""
        return self._here.number_at(word.start + self._context.start)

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

    def is_their_own_affair(self, sentence: Sentence, word: Word, *, plight: bool) -> bool:
        """Whether its clause tells only of a named person and what is theirs, whatever the writer does round it.

        "Anna lost her mother" does, and "Dave lost the booking" does not.
        """
        frame = sentence.frame_at[word.i]
        if not (subject := frame.subject) or frame.time != "past" or self.quotation(word):
            return False
        told = (each for each in frame.words if each.i >= subject.i)
        if any(character_words().persons.get(each.form) in _TALKERS for each in told):
            return False
        if (owner := sentence.owner(subject)) and owner.kind == "name":
            return self.own.is_person(subject)
        theirs = frame.patient and sentence.owner(frame.patient)
        named = any(each.kind == "name" for each in (subject, *sentence.below(subject, ("appos",))))
        return named and (plight or frame.passive or bool(theirs and theirs.plain in ("his", "her")))

    def tells_of_others(self, sentence: Sentence) -> bool:
        """Whether it is a sentence of a story, and one that the narrator stays out of."""
        return self.is_story and self._narrated([sentence]).isdisjoint(_TALKERS)

    @cached_property
    def is_story(self) -> bool:
        """Whether it tells in the past tense of what somebody said, or of somebody with no word of an I or a you.

        "The waiter brought cold soup" is a complaint, unless it is part of a document.
        """
        words = self._unquoted(self.own.sentences)
        if "VBD" not in [word.tag for word in words]:
            return False
        met = self._narrated(self.own.sentences)
        named = (word for word in words if word.kind == "name")
        peopled = "she" in met or any(word.dep in (*SUBJECTS, "poss", "dobj") or self.pronoun(word) for word in named)
        in_prose = bool(self._context.paragraph and not self._context.speaker)
        spoken = any(each.speaker and each.speaker.plain not in _TALKERS for each in self.own.quotations)
        return spoken or (met.isdisjoint(_TALKERS) and (peopled or in_prose))

    def _narrated(self, sentences: Sequence[Sentence]) -> set[str | None]:
        """The personal pronouns outside quotations."""
        persons = character_words().persons
        return {persons.get(word.form) for word in self._unquoted(sentences)}

    def _unquoted(self, sentences: Sequence[Sentence]) -> list[Word]:
        words = [word for sentence in sentences for word in sentence.words]
        return [word for word in words if not self.quotation(word)] if self._here.quotations else words

    def quotation(self, word: Word) -> Quotation | None:
        """The one that a word of the text is in, with offsets in its paragraph."""
        return self._here.quotation_at(word.start + self._context.start) if self._here.quotations else None

    def is_a_tag(self, word: Word) -> bool:
        """Whether it is the verb that reports a quotation."""
        return bool(self._here.quotations) and word.start + self._context.start in self._here.tags

    def speaker_in_text(self, quotation: Quotation) -> Word | None:
        offset = quotation.speaker.start - self._context.start if quotation.speaker else -1
        return self.own.word_at(offset) if 0 <= offset < len(self.own.text) else None

    def speaker_of(self, word: Word) -> Traced:
        """Who says the words that this one stands among."""
        if quotation := self.quotation(word):
            if quotation.speaker:
                return self._trace(self._here, quotation.speaker).by("the quotation", "IsSpokenBy")
            return self._taking_turns(quotation)
        first, *rest = self.own.sentences[self.own.number_at(word.start)].words[:2]
        label = self.own.name(first) if rest and rest[0].form == ":" else None
        return Traced(label or self._context.speaker or None).by("the turn", "IsSpokenBy")

    def named_by(self, word: Word) -> Traced:
        if word.kind == "name" and self._here is not self.own:  # its paragraph was read without the document's names
            return Traced(self._name(self.own, word))
        there = self._here.word_at(word.start + self._context.start)
        return self._trace(self._here, there) if there else Traced()

    def opening(self, cause: Span) -> str | None:
        """The character who is named first in a cause. One that comes later is only a part of what happened."""
        sentence = self.own.sentences[self.own.number_at(cause.start)]
        for word in [each for each in sentence.words if cause.start <= each.start < cause.end][:REACH]:
            if word.dep != "compound" and self.pronoun(word) and not is_a_time_or_place(sentence, word):
                return self.named_by(word).name
        return None

    def addressee_of(self, word: Word) -> Traced:
        """Who the "you" of a quotation is."""
        quotation = self.quotation(word)
        return Traced(self._voices_at(quotation).addressee if quotation else None).by("the quotation", "IsSpokenTo")

    def _taking_turns(self, quotation: Quotation) -> Traced:
        """Where one quotation closes and the next opens at once, somebody else has begun to speak."""
        if self._here.text[max(quotation.start - 4, 0) : quotation.start].rstrip(" ").endswith(('"', "”", "'", "’")):
            return Traced()
        voices = self._voices_at(quotation)
        return Traced(voices.speaker).by(voices.reason, "IsSpokenBy")

    def _voices_at(self, quotation: Quotation) -> Voices:
        return self._voices[self._here.paragraph_at(quotation.start) - len(self._here.paragraphs)]

    @cached_property
    def _voices(self) -> list[Voices]:
        """Of each paragraph, up to the last of this text."""
        stretches = (*map(self._read, self._context.earlier), self._here)
        return voices_of([turn for stretch in stretches for turn in self._turns(stretch)])

    def _turns(self, where: Stretch) -> list[Turn]:
        turns = [Turn(spoken=False)] * len(where.paragraphs)
        for quotation in where.quotations:
            turn = turns[at := where.paragraph_at(quotation.start)]
            speaker = self._trace(where, quotation.speaker).name if quotation.speaker else turn.speaker
            turns[at] = Turn(True, turn.tagged or bool(quotation.speaker), speaker)
        for sentence in where.sentences:
            turn = turns[at := where.paragraph_at(sentence.words[0].start)]
            for word in sentence.words:
                if not (word.kind == "name" or self.is_a_name(word, where)) or is_a_time_or_place(sentence, word):
                    continue
                name = self._name(where, word)
                if not name or name.lower() in character_words().honorifics:
                    continue
                if not where.quotation_at(word.start):
                    present = (name, *turn.present) if word.dep in SUBJECTS else (*turn.present, name)
                    turn = turn._replace(present=present) if _acts(sentence, word) else turn
                elif where.is_set_off(sentence, word):
                    turn = turn._replace(called=name)
            turns[at] = turn._replace(sentences=turn.sentences + 1)
        return turns

    def _trace(self, stretch: Stretch, word: Word) -> Traced:
        words = character_words()
        if name := self._name(stretch, word):
            return Traced(name)
        if word.tag not in ("PRP", "PRP$") or not (pronoun := words.pronouns.get(word.plain)):
            name = self._name_behind(stretch, word)
            return Traced(name).by(_phrase(stretch, word), "RefersTo") if name else Traced()
        if target := self._reacting(stretch, word):
            return self._meaning(word, stretch, target)
        doubtful, taken_up_by = None, pronoun
        for where, other in self._candidates(stretch, word):
            name, takes = self._name(where, other), self.pronoun(other, where)
            if other.tag == "PRP":
                taken_up_by = takes
                if takes == pronoun and (target := self._reacting(where, other)):
                    return self._meaning(word, where, target)
            elif takes == pronoun or (name and not takes and taken_up_by == pronoun):
                return self._meaning(word, where, other)
            elif name and not takes:  # the next subject after "Tobias" was "he", so he is not likely to be "she"
                doubtful = doubtful or name
            elif not takes and taken_up_by == pronoun and takes_over(where, other, stretch, word):
                if not doubtful:
                    return self._meaning(word, where, other)
                break
        return Traced(doubtful).by(word.plain, "RefersTo")

    def _meaning(self, pronoun: Word, where: Stretch, person: Word) -> Traced:
        """Somebody who is only described is no character, but the proof still says who is meant."""
        if name := self._name(where, person):
            return Traced(name).by(pronoun.plain, "RefersTo")
        behind = self._trace(where, person)
        return Traced(
            behind.name, (Edge(pronoun.plain, "RefersTo", _phrase(where, person), 1.0, THIS_TEXT), *behind.links)
        )

    def _reacting(self, where: Stretch, pronoun: Word) -> Word | None:
        def fits(word: Word) -> bool:
            person = word.tag not in ("PRP", "NNS") and (where.is_person(word) or self.is_a_name(word, where))
            sentence = where.sentences[where.number_at(word.start)]
            if not person or is_a_time_or_place(sentence, word):
                return False
            takes = self.pronoun(word, where)
            return takes == pronoun.plain if takes or word.dep == "pobj" else True

        return reacting(where, pronoun, fits) if _is_he_or_she(pronoun) else None

    def _name_behind(self, stretch: Stretch, noun: Word) -> str | None:
        """That of "the old man", if just one person of the sentences before could be so described."""
        pronoun = character_words().pronouns.get(noun.plain)
        if not pronoun or stretch.quotation_at(noun.start) or not (may_be := described(stretch, noun)):
            return None
        own, names = stretch.sentences[stretch.number_at(noun.start)], set()
        for where, other in self._candidates(stretch, noun, DESCRIBED_WITHIN + 1):
            name, takes = self._name(where, other), self.pronoun(other, where)
            if other.tag == "PRP" or (takes != pronoun and (takes or name)):
                continue
            if other in own.words and own.frame_at[other.i] is own.frame_at[noun.i]:
                return None  # in "Jane spoke to the girl" there are two
            if name:
                names |= {name} if may_be(name) else set()
            elif other.plain == noun.plain or not described(where, other):  # they were met without a name
                return None
        return names.pop() if len(names) == 1 else None

    def _candidates(self, stretch: Stretch, pronoun: Word, left: int = FURTHEST) -> Iterator[tuple[Stretch, Word]]:
        """Those who come before it: sentence by sentence backward, and in each any "he" or "she", then the subjects."""
        earlier, pronouns = self._context.earlier, character_words().pronouns
        before = earlier[: earlier.index(stretch.text)] if stretch is not self._here else earlier
        quoted = stretch.quotation_at(pronoun.start)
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


def _phrase(where: Stretch, noun: Word) -> str:
    """ "The old woman", as it would stand in mid-sentence."""
    sentence = where.sentences[where.number_at(noun.start)]
    first = sentence.words[min(sentence.phrase_start(noun), noun.i)]
    said = where.typed(noun, first.start)
    return said if first.kind == "name" else said[:1].lower() + said[1:]


def _acts(sentence: Sentence, name: Word) -> bool:
    return name.dep in (*SUBJECTS, "dobj", "dative", "appos", "conj") and not sentence.below(name, ("det",))


def _is_he_or_she(word: Word) -> bool:
    return word.tag == "PRP" and word.plain in ("he", "she")


def _may_be_meant(sentence: Sentence, word: Word, pronoun: Word, same_stretch: bool) -> bool:
    if word.dep == "compound" or word.tag == "NNS" or (same_stretch and word.start > pronoun.start):
        return False
    if word.dep == "attr":  # "it was Crake" brings somebody in, and "he was a miller" does not
        subject = sentence.frame_at[word.i].subject
        return bool(subject and subject.form in ("it", "name"))
    if may_be_a_place(sentence, word) or is_a_time_or_place(sentence, word):
        return False
    # In "Anna saw her" and "Anna was cross with her", the other is not Anna.
    other = pronoun.dep in ("dobj", "pobj") and pronoun.plain in ("him", "her") and pronoun in sentence.words
    return not (other and (word.head == pronoun.head or sentence.frame_at[pronoun.i].subject is word))
