"""Who feels each emotion of a text, and what caused it."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.attribution.causes import telling
from whyfeel.analysis.attribution.characters import Company, Traced
from whyfeel.analysis.attribution.clues import Clue, Router
from whyfeel.analysis.attribution.routefile import Routes
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.mapping.mapper import Figures
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.ontology import DYADS
from whyfeel.core.proof import Ascription
from whyfeel.core.result import Feeling, Span

WRITER = "writer"


class Origin(NamedTuple):
    """Whose feeling one piece of evidence tells of, and why they have it."""

    clue: Clue
    who: Span | None
    who_rule: str | None
    character: Traced
    cause: Span | None
    cause_rule: str | None
    doubt: int
    """0 where a rule found the cause, 1 where a rule of last resort did, 2 where there is none."""

    @property
    def is_assumed(self) -> bool:
        """Whether it is the writer's only because nothing says whose it is."""
        return not (self.who_rule or self.who) and self.clue.features.isdisjoint(("by the writer", "to the writer"))


class FeelingFinder:
    def __init__(self, routes: Routes, catalogue: Catalogue) -> None:
        self._routes, self._catalogue, self._lexicon = routes, catalogue, catalogue.lexicon
        self._experiencers, self._causes = Router(routes.experiencers), Router(routes.causes)

    def find(
        self, company: Company, grounded: Grounded, pieces: Sequence[Piece], figures: Figures
    ) -> tuple[tuple[Feeling, ...], tuple[Ascription, ...]]:
        text, sources = company.own.text, dict[int, Origin]()
        feelings: list[Feeling] = []
        ascriptions: list[Ascription] = []
        for emotion in figures.labels:
            places = self._carriers(emotion, pieces)
            sources |= {at: self._source(company, at, pieces[at], grounded) for at in places if at not in sources}
            for source in _one_for_each_person(text, [sources[at] for at in places]):
                name = text[source.who.start : source.who.end] if source.who else WRITER
                rules, (character, links) = (source.who_rule, source.cause_rule), source.character
                ascriptions.append(Ascription(len(feelings), source.clue.place, *rules, links))
                feelings.append(Feeling(emotion, name, source.cause, source.who, character))
        return tuple(feelings), tuple(ascriptions)

    def _carriers(self, emotion: str, pieces: Sequence[Piece]) -> list[int]:
        """The evidence for an emotion, strongest first. A dyad with none of its own rests on its two emotions."""
        amounts = [piece.affect.get(emotion, 0.0) for piece in pieces]
        if emotion in DYADS and max(amounts) < self._routes.least_emotion:
            amounts = [sum(piece.affect.get(part, 0.0) for part in DYADS[emotion]) / 2 for piece in pieces]
        least = min(self._routes.least_emotion, max(amounts))
        # A word shows better than a whole recognised clause whose feeling it is, and why.
        carriers = (at for at, amount in enumerate(amounts) if amount >= least)
        return sorted(carriers, key=lambda at: (bool(pieces[at].mention.recognition), -amounts[at]))

    def _source(self, company: Company, place: int, piece: Piece, grounded: Grounded) -> Origin:
        clue = Clue.of(place, piece, grounded.sentences[piece.mention.sentence], self._catalogue, piece.affect)
        return Origin(clue, *self._experiencer(company, clue), *self._cause(clue, grounded))

    def _experiencer(self, company: Company, clue: Clue) -> tuple[Span | None, str | None, Traced]:
        text = company.own.text
        for route, [word, *_] in self._experiencers.arrivals(clue):
            if route.last_resort and (not company.is_story or company.quotation(clue.word)):
                continue
            if self._is_writer(word):
                return self._speaker(company, clue, word), route.id, company.speaker_of(word)
            if self._can_feel(word):
                return self._name(text, clue.sentence, word, clue.word), route.id, company.named_by(word)
        return self._speaker(company, clue, None), None, company.speaker_of(clue.word)

    def _speaker(self, company: Company, clue: Clue, me: Word | None) -> Span | None:
        """In a quotation that somebody is said to speak, "I" is not the writer."""
        quotation = company.quotation(clue.word)
        if not quotation or (quotation.speaker and self._is_writer(quotation.speaker)):
            return None
        if not (quotation.speaker or company.speaker_of(clue.word).name):
            return None
        mine = (word for word in clue.sentence.words if self._is_writer(word) and company.quotation(word) is quotation)
        if me := me or next(mine, None):
            return Span(me.start, me.end)
        if speaker := company.speaker_in_text(quotation):
            sentence = company.own.sentences[company.own.number_at(speaker.start)]
            return self._name(company.own.text, sentence, speaker, speaker)
        return None

    def _cause(self, clue: Clue, grounded: Grounded) -> tuple[Span | None, str | None, int]:
        mention = clue.piece.mention
        for route, [word, *_] in self._causes.arrivals(clue):
            places = [
                each.i for each in named_paths("spans")[route.span].path.follow(clue.sentence, word, mention.words)
            ]
            words = clue.sentence.words[min(places) : max(places) + 1]
            if len(words) == 1 and (place := grounded.antecedents.get((mention.sentence, words[0].i))):
                earlier = grounded.sentences[place[0]]
                words = earlier.words[earlier.phrase_start(earlier.words[place[1]]) : place[1] + 1]
            says_nothing = len(words) == 1 and (words[0] is clue.word or self._is_writer(words[0]))
            if not says_nothing and (cause := _span_of(telling(words, clue, self._lexicon.language))):
                return cause, route.id, int(route.last_resort)
        return None, None, 2

    def _is_writer(self, word: Word) -> bool:
        return not {"me", "my"}.isdisjoint(self._lexicon.language.keys.get(word.form, ()))

    def _can_feel(self, word: Word) -> bool:
        if word.kind in ("name", "group") or "<someone>" in self._lexicon.language.keys.get(word.form, ()):
            return True
        return word.pos == "n" and not self._lexicon.classes(word.lemma).keys().isdisjoint(("<person>", "<animal>"))

    def _name(self, text: str, sentence: Sentence, word: Word, evidence: Word) -> Span:
        words, first = sentence.words, sentence.phrase_start(word)
        if first <= evidence.i < word.i:
            first = evidence.i + 1
        # A name and its "'s" may share one span.
        possessive = word.dep == "poss" and text[word.start : word.end].endswith(("'s", "’s"))
        return Span(words[first].start, word.end - 2 * possessive)


def _span_of(words: Sequence[Word]) -> Span | None:
    """From the first word to the last, without the punctuation at either end."""
    spoken = [word for word in words if word.kind not in ("mark", "symbol")]
    return Span(spoken[0].start, spoken[-1].end) if spoken else None


def _one_for_each_person(text: str, sources: list[Origin]) -> list[Origin]:
    """Of one emotion's sources, strongest first, each person's first with the surest cause.

    In "she was terrified when the dog barked", the barking is part of her fear and gives the writer none.
    """
    if len(sources) == 1:
        return sources
    of_others = {source.clue.sentence for source in sources if source.who}
    chosen: dict[str, Origin] = {}
    for source in sources:
        if not (source.is_assumed and source.clue.sentence in of_others):
            person = source.character.name or (text[source.who.start : source.who.end].lower() if source.who else "")
            if person not in chosen or source.doubt < chosen[person].doubt:
                chosen[person] = source
    return list(chosen.values())
