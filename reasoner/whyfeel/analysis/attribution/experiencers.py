"""Whose feeling one piece of evidence tells of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.attribution.characters import Company, Traced
from whyfeel.analysis.attribution.clues import STIRRING, Clue, Router
from whyfeel.analysis.attribution.routefile import NEIGHBOUR, SEAT, THING, Route
from whyfeel.analysis.attribution.stretch import Stretch, is_a_time_or_place, may_be_a_place
from whyfeel.analysis.parse.sentence import SUBJECTS, Frame, Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED
from whyfeel.core.result import Span
from whyfeel.knowledge.character_words import character_words

BODY, WITNESSING, DYING = "body of people", "witnessing verb", "dying verb"
PLIGHT = "plight adjective"
SCENE = 3
"""How many sentences back the person may be who meets what a sentence describes."""
_ENDING = re.compile(r"(?<=\w)['’](?:s|d|m|ll|re|ve)$", re.IGNORECASE)


class Experiencer(NamedTuple):
    span: Span | None
    """None for the writer, and for somebody whom the text does not mention."""
    route: Route | None
    character: Traced
    word: Word | None = None
    """The one that a rule arrived at."""
    companions: tuple["Experiencer", ...] = ()
    """Those joined to that word by "and"."""
    said: str = ""
    """The words for somebody who is mentioned only outside the text: in its question or its paragraph."""

    def outside(self, text: str) -> "Experiencer":
        """The same person, who was found in this other text."""
        said = text[self.span.start : self.span.end] if self.span else ""
        return Experiencer(
            None, self.route, self.character, None, tuple(e.outside(text) for e in self.companions), said
        )


class ExperiencerFinder:
    def __init__(self, routes: tuple[Route, ...], catalogue: Catalogue) -> None:
        self._router, self._catalogue, self._lexicon = Router(routes), catalogue, catalogue.lexicon

    def find(self, company: Company, clue: Clue) -> Experiencer:
        asked = clue.in_question(company.asking.own) if clue.asked else None
        if found := self._asked_about(company, asked) if asked else self._routed(company, clue):
            return found
        speaker = company.speaker_of(clue.word)
        span = self._speaker(company, clue, None)
        said = speaker.name if not span and company.quotation(clue.word) else None
        return Experiencer(span, None, speaker, said=said or "")

    def _asked_about(self, company: Company, asked: Clue) -> Experiencer | None:
        """To "Were the children frightened?", the answer tells of them. Its "you" is whoever answers."""
        found = self._routed(company.asking, asked)
        if not (found and found.word and found.span) or (found.route and found.route.guesses):
            return None
        if character_words().persons.get(found.word.form) in ("i", "we", "you"):
            return None
        return found.outside(company.asking.own.text)

    def _routed(self, company: Company, clue: Clue) -> Experiencer | None:
        quotation, plight = company.quotation(clue.word), PLIGHT in clue.lists
        if theirs := company.is_their_own_affair(clue.sentence, clue.word, plight=plight):
            clue = clue._replace(features=clue.features - {"first-hand"})
        for route in self._router.applicable(clue):
            in_a_story = route.last_resort and not (theirs and PLIGHT in route.lists)
            if in_a_story and (quotation or not company.tells_of_others(clue.sentence) or not _is_told(clue)):
                continue
            if route.finds == NEIGHBOUR:
                if found := self._nearby(company, clue, route):
                    return found
                continue
            for word in route.path.follow(clue.sentence, clue.word, clue.piece.mention.words):
                if found := self._arrived(company, clue, route, clue.sentence, word):
                    return found
        return None

    def _arrived(
        self, company: Company, clue: Clue, route: Route, sentence: Sentence, word: Word
    ) -> Experiencer | None:
        person = self._person(company, sentence, word, route)
        # The parser joins what is said to the words that tell who says it.
        quotation = None if route.finds == NEIGHBOUR else company.quotation(clue.word)
        if not person or company.quotation(person) is not quotation:
            return None
        if person is clue.word and not clue.is_outright:  # a friend or a thief is somebody to others
            return None
        if route.lists and self._exclaims(sentence, clue, person):
            return None
        if _is_a_simile(sentence, person) or (not route.lists and self._dies(sentence, person)):
            return None
        if route.guesses and person.kind == "name" and not company.pronoun(person) and may_be_a_place(sentence, person):
            return None
        person = self._binder(company, clue, sentence, person) or person
        others = (self._mention(company, clue, route, each) for each in self._joined(sentence, person))
        return self._mention(company, clue, route, person)._replace(companions=tuple(others))

    def _nearby(self, company: Company, clue: Clue, route: Route) -> Experiencer | None:
        """The person of a sentence next door, in the text or else in the paragraph that it was cut from."""
        if any(self._is_somebody(company, clue.sentence, each) for each in clue.sentence.words):
            return None
        where = company.around or company
        at, sentences = company.number_in_paragraph(clue.word), where.own.sentences
        paragraph = where.own.paragraph_at(sentences[at].words[0].start)
        further = (each for each in sentences[max(at - SCENE, 0) : max(at - 1, 0)][::-1])
        further = (each for each in further if where.own.paragraph_at(each.words[0].start) == paragraph)
        for sentence in (*sentences[max(at - 1, 0) : at], *sentences[at + 1 : at + 2], *further):
            for frame in sentence.frames[:1] if where.tells_of_others(sentence) else ():
                for word in route.path.follow(sentence, frame.head, (frame.head.i,)):
                    if found := self._arrived(where, clue, route, sentence, word):
                        return found if where is company else found.outside(where.own.text)
        return None

    def _joined(self, sentence: Sentence, person: Word) -> Iterator[Word]:
        for word in sentence.with_conjuncts(person)[1:] if person.dep in (*SUBJECTS, "dobj") else ():
            between = sentence.words[person.i : word.i]
            if self._can_feel(word) and all(each.pos != "v" and each.form != "or" for each in between):
                yield word

    def _mention(self, company: Company, clue: Clue, route: Route, person: Word) -> Experiencer:
        if self.is_writer(person):
            return Experiencer(self._speaker(company, clue, person), route, company.speaker_of(person), person)
        span = _name(company.own, person, person if route.finds == NEIGHBOUR else clue.word)
        addressed = character_words().persons.get(person.form) in ("you", "thou")
        return Experiencer(span, route, (company.addressee_of if addressed else company.named_by)(person), person)

    def is_writer(self, word: Word) -> bool:
        return not {"me", "my"}.isdisjoint(self._lexicon.language.keys.get(word.form, ()))

    def _person(self, company: Company, sentence: Sentence, word: Word, route: Route) -> Word | None:
        """Whom the word stands for: a face for its owner, and a "who" for the last person before it."""
        if SEAT in self._catalogue.lists(f"{word.lemma}/n") and word.kind != "name":
            after_of = (each for of in sentence.below(word, ("prep",)) if of.form == "of" for each in of.children)
            owners = (*sentence.below(word, ("poss",)), *(sentence.words[i] for i in after_of))
            found = next((o for o in owners if self._is_somebody(company, sentence, o) or _stands_in(o)), None)
        elif route.finds == THING:
            found = word if word.pos == "n" else None
        elif route.guesses and word.plain in self._lexicon.language.countries:
            found = None
        elif _stands_in(word) and not self._is_somebody(company, sentence, word):
            # "Both were furious", but not "both were ruined".
            found = word if route.lists and route.finds != SEAT and not route.guesses else None
        else:
            found = word if route.finds != SEAT and self._is_somebody(company, sentence, word) else None
        if found and found.tag in ("WP", "WP$") and not company.is_a_name(found):
            before, stand_ins = sentence.words[: found.i][::-1], character_words().stand_ins
            return next((o for o in before if self._is_somebody(company, sentence, o) or o.lemma in stand_ins), None)
        return found

    def _binder(self, company: Company, clue: Clue, sentence: Sentence, pronoun: Word) -> Word | None:
        """Whom "his" or "himself" takes up in its own sentence: Bert, in "Bert hid his dismay"."""
        person = character_words().persons.get(pronoun.plain)
        bound = pronoun.dep == "poss" or pronoun.plain.endswith(("self", "selves"))
        if not (person and bound) or STIRRING in clue.lists:
            return None
        frame: Frame | None = sentence.frame_at[pronoun.i]
        inside = True
        while frame:
            if inside and WITNESSING in self._catalogue.lists(f"{frame.head.lemma}/v"):
                return None
            if (subject := frame.subject) and subject is not pronoun and self._is_somebody(company, sentence, subject):
                same = company.quotation(subject) is company.quotation(pronoun)
                # In "to her surprise, Tobias came" a name that comes later is somebody else's.
                same &= subject.i < pronoun.i or subject.tag == "PRP"
                # In "he soothed the lad, but his grief was past it", the grief may be either's.
                between = () if inside else sentence.words[subject.i + 1 : pronoun.i]
                rivals = (each for each in between if each.pos == "n" and self._is_somebody(company, sentence, each))
                same &= not any(person in _pronouns_for(company, each) for each in rivals)
                return subject if same and person in _pronouns_for(company, subject) else None
            inside = frame.link != "joined"
            frame = frame.parent
        # The parser finds no subject in "said Bert, shaking his fist" and "Bert, his heart thumping, ran".
        before = [each for each in sentence.words[: pronoun.i] if company.quotation(each) is company.quotation(pronoun)]
        people = [
            each
            for each in before
            if each.dep not in ("compound", "poss") and self._is_somebody(company, sentence, each)
        ]
        return people[0] if len(people) == 1 and person in _pronouns_for(company, people[0]) else None

    def _exclaims(self, sentence: Sentence, clue: Clue, subject: Word) -> bool:
        """ "So proud of my sister, she won" has lost its "I am". In "Proud of her son, she smiled" nothing is lost."""
        if not 0 < clue.word.i < subject.i or sentence is not clue.sentence or subject.dep not in SUBJECTS:
            return False
        between = sentence.words[clue.word.i : subject.i]
        opens = all(each.pos == "r" for each in sentence.words[: clue.word.i])
        return opens and between[-1].form == "," and any(map(self.is_writer, between))

    def _dies(self, sentence: Sentence, person: Word) -> bool:
        """That somebody died is sad, but not for them."""
        frame = sentence.frame_at[person.i]
        return frame.subject is person and DYING in self._catalogue.lists(f"{frame.head.lemma}/v")

    def _is_somebody(self, company: Company, sentence: Sentence, word: Word) -> bool:
        if (word.kind == "name" or CAPITALISED in word.marks) and is_a_time_or_place(sentence, word):
            return False
        opens = word.i == 0 or sentence.words[word.i - 1].kind == "mark"
        if company.is_a_name(word) and (opens or (company.is_story and self._is_no_place(sentence, word))):
            return True
        return self._can_feel(word) or _is_used_as_a_name(sentence, word)

    def _is_no_place(self, sentence: Sentence, name: Word) -> bool:
        placed = name.dep == "pobj" and sentence.words[name.head].form in character_words().before_a_place
        return not (placed or sentence.below(name, ("det",)) or name.form in self._lexicon.language.calendar)

    def _can_feel(self, word: Word) -> bool:
        if word.kind in ("name", "group") or word.form in character_words().persons:
            return True
        if "<someone>" in self._lexicon.language.keys.get(word.form, ()):
            return True
        if not word.may_be_a_noun:
            return False
        classes = self._lexicon.classes(word.lemma)
        return "<person>" in classes or "<animal>" in classes or BODY in self._catalogue.lists(f"{word.lemma}/n")

    def _speaker(self, company: Company, clue: Clue, me: Word | None) -> Span | None:
        """In a quotation that somebody is said to speak, "I" is not the writer."""
        quotation = company.quotation(clue.word)
        if not quotation or (quotation.speaker and self.is_writer(quotation.speaker)):
            return None
        if not (quotation.speaker or company.speaker_of(clue.word).name):
            return None
        mine = [word for word in clue.sentence.words if self.is_writer(word) and company.quotation(word) is quotation]
        me = me or next((word for word in mine if word.dep in SUBJECTS), None)
        # The "my" of "Leave my house!" is a poorer mention of the speaker than the words that say who spoke.
        if not me and (speaker := company.speaker_in_text(quotation)):
            return _name(company.own, speaker, speaker)
        me = me or next(iter(mine), None)
        return _name(company.own, me, me) if me else None


def _is_a_simile(sentence: Sentence, word: Word) -> bool:
    """Nobody is there in "like a frightened child" and "with the air of a man who is pleased"."""
    if word.dep != "pobj" or not any(each.form in ("a", "an") for each in sentence.below(word, ("det",))):
        return False
    above = [each.form for each in sentence.above(word)]
    return above[0] == "like" or above[:3:2] == ["of", "with"]


def _stands_in(word: Word) -> bool:
    return word.dep in (*SUBJECTS, "poss") and not character_words().stand_ins.isdisjoint((word.form, word.lemma))


def _is_used_as_a_name(sentence: Sentence, word: Word) -> bool:
    """A character may be called Pen or Marguerite, which the lexicon knows as things."""
    if word.tag != "NNP" or CAPITALISED not in word.marks or sentence.below(word, ("det", "poss")):
        return False
    head = sentence.words[word.head]
    if head.lemma in character_words().speech and head.tag == "VBD" and word.dep in (*SUBJECTS, "dobj"):
        return True
    # Nothing but a pronoun tells "Marguerite shut her book" from "Service was slow".
    return word.dep in (*SUBJECTS, "poss") and any(each.form in ("she", "her") for each in sentence.words)


def _is_told(clue: Clue) -> bool:
    """In "it is a pity that she left", the narrator steps out of the story."""
    frame = clue.sentence.frame_at[clue.word.i]
    return bool(frame.parent) or frame.time == "past" or not frame.has_subject or frame.head.tag not in ("VBZ", "VBP")


def _pronouns_for(company: Company, word: Word) -> tuple[str, ...]:
    words = character_words()
    if pronoun := words.persons.get(word.plain) or company.pronoun(word):
        return (pronoun,)
    return ("they",) if word.tag in ("NNS", "NNPS") else ("he", "she")


def _name(where: Stretch, word: Word, evidence: Word) -> Span:
    text, sentence = where.text, where.sentences[where.number_at(word.start)]
    words, first = sentence.words, sentence.phrase_start(word)
    if words[first].start <= evidence.start < word.start:
        first = evidence.i + 1
    # A word may share its span with an ending: "Anna's", "he'd".
    ending = _ENDING.search(text, word.start, word.end) if word.dep == "poss" or word.tag == "PRP" else None
    return Span(words[first].start, ending.start() if ending else word.end)
