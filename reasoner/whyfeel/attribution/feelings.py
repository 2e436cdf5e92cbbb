"""Who feels each emotion of a text, and what caused it."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.attribution.catalogue import Catalogue
from whyfeel.attribution.clues import Clue
from whyfeel.attribution.routefile import Routes
from whyfeel.attribution.spans import SPANS, phrase_start, span_of
from whyfeel.compose.draft import Draft
from whyfeel.ground.grounder import Grounded
from whyfeel.mapping.mapper import Figures
from whyfeel.ontology import DYADS
from whyfeel.parse.sentence import Word
from whyfeel.proof.steps import Ascription
from whyfeel.result import Feeling, Span

WRITER = "writer"


class Source(NamedTuple):
    """Whose feeling one piece of evidence tells of, and why they have it."""

    place: int
    who: Span | None
    who_rule: str | None
    cause: Span | None
    cause_rule: str | None
    doubt: int
    """0 where a rule found the cause, 1 where a rule of last resort did, 2 where there is none."""


class FeelingFinder:
    def __init__(self, routes: Routes, catalogue: Catalogue) -> None:
        self._routes, self._catalogue, self._lexicon = routes, catalogue, catalogue.lexicon

    def find(
        self, text: str, grounded: Grounded, drafts: Sequence[Draft], figures: Figures
    ) -> tuple[tuple[Feeling, ...], tuple[Ascription, ...]]:
        sources: dict[int, Source] = {}
        feelings: list[Feeling] = []
        ascriptions: list[Ascription] = []
        for emotion in figures.labels:
            by_person: dict[str, Source] = {}
            for place in self._carriers(emotion, drafts):
                if place not in sources:
                    sentence = grounded.sentences[drafts[place].mention.sentence]
                    sources[place] = self._source(
                        Clue.of(place, drafts[place], sentence, self._catalogue, drafts[place].affect)
                    )
                source = sources[place]
                person = text[source.who.start : source.who.end].lower() if source.who else ""
                if person not in by_person or source.doubt < by_person[person].doubt:
                    by_person[person] = source
            for source in by_person.values():
                name = text[source.who.start : source.who.end] if source.who else WRITER
                ascriptions.append(Ascription(len(feelings), source.place, source.who_rule, source.cause_rule))
                feelings.append(Feeling(emotion, name, source.cause, source.who))
        return tuple(feelings), tuple(ascriptions)

    def _carriers(self, emotion: str, drafts: Sequence[Draft]) -> list[int]:
        """The evidence for an emotion, strongest first. A dyad with none of its own rests on its two emotions."""
        amounts = [draft.affect.get(emotion, 0.0) for draft in drafts]
        if emotion in DYADS and max(amounts) < self._routes.least_emotion:
            amounts = [sum(draft.affect.get(part, 0.0) for part in DYADS[emotion]) / 2 for draft in drafts]
        least = min(self._routes.least_emotion, max(amounts))
        return sorted((at for at, amount in enumerate(amounts) if amount >= least), key=lambda at: -amounts[at])

    def _source(self, clue: Clue) -> Source:
        who = who_rule = cause = cause_rule = None
        doubt = 2
        for route, words in clue.arrivals(self._routes.experiencers):
            if self._is_writer(words[0]):
                who_rule = route.id
                break
            if self._can_feel(words[0]):
                who, who_rule = self._name(clue, words[0]), route.id
                break
        for route, words in clue.arrivals(self._routes.causes):
            if cause := span_of(SPANS[route.span](clue.sentence, words[0], clue.draft.mention)):
                cause_rule, doubt = route.id, int(route.last_resort)
                break
        return Source(clue.place, who, who_rule, cause, cause_rule, doubt)

    def _is_writer(self, word: Word) -> bool:
        return not {"me", "my"}.isdisjoint(self._lexicon.language.keys.get(word.form, ()))

    def _can_feel(self, word: Word) -> bool:
        if word.kind in ("name", "group") or "<someone>" in self._lexicon.language.keys.get(word.form, ()):
            return True
        return word.pos == "n" and not self._lexicon.classes(word.lemma).keys().isdisjoint(("<person>", "<animal>"))

    def _name(self, clue: Clue, word: Word) -> Span | None:
        words = clue.sentence.words
        first = phrase_start(clue.sentence, word)
        if first <= clue.word.i < word.i:
            first = clue.word.i + 1
        return span_of(words[first : word.i + 1])
