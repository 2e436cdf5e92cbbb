"""Reads each clause as a known situation or as plain, and settles what that means for the other evidence in it.

It weighs nothing down itself. It marks the evidence, and rules/recognition.yaml gives the factors.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

import numpy as np

from whyfeel.analysis.compose.features import CLEAR_POLARITY, LEANING
from whyfeel.analysis.ground.grounder import Grounded, Mention
from whyfeel.analysis.parse.sentence import Sentence
from whyfeel.analysis.recognise.clauses import Clause, clause, clauses, with_hashtags
from whyfeel.analysis.recognise.doubts import is_doubted, withdrawn
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.analysis.recognise.exactness import Exactness, Place
from whyfeel.analysis.recognise.masking import masked_text
from whyfeel.analysis.recognise.naming import Named, Namer
from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.analysis.recognise.taught import Taught
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.core.affect import POLARITY, SET_ASIDE, Effect, Floats
from whyfeel.core.facts import PLAIN, Example
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import RECOGNISED, TAUGHT, Alternative, Recognition, Step, mean_affect
from whyfeel.knowledge.examples import lineage
from whyfeel.knowledge.lexicon import Lexicon

TOGETHER = 256
"""Clauses that are compared with the prototypes in one product."""


class Recogniser:
    def __init__(self, lexicon: Lexicon, tidier: Tidier, prototypes: Prototypes, settings: Settings) -> None:
        self._lexicon, self._knowledge, self._lists = lexicon, lexicon.knowledge, lexicon.language.clauses
        self._tidier, self._prototypes, self._settings = tidier, prototypes, settings
        self._taught = Taught(self._knowledge, tidier, prototypes)
        self._exact = Exactness(self._knowledge, self._taught)

    def recognise(self, texts: Sequence[Grounded]) -> list[Grounded]:
        """The same texts, with a mention for each situation that is recognised."""
        texts = [text._replace(mentions=list(text.mentions)) for text in texts]
        places, are_open = [], []
        for place in (each for text in texts for each in self._places(text)):
            if not (is_open := self._exact.is_open(place)):
                _mark(place.mentions, place.own, "unread")
            if is_open or self._taught.examples:
                places.append(place)
                are_open.append(is_open)
        doubted: list[tuple[list[Mention], Mention]] = []
        encoded = _encoded([place.clause.text for place in places]) if places else np.empty(0, np.float32)
        for start in range(0, len(places), TOGETHER):
            some = slice(start, start + TOGETHER)
            readings = zip(encoded[some], self._prototypes.chances(encoded[some]), are_open[some], strict=True)
            for place, reading in zip(places[some], readings, strict=True):
                doubted += [(place.mentions, each) for each in self._read(place, *reading)]
        for mentions, inference in doubted:
            mentions[:] = withdrawn(mentions, inference)
        return texts

    def _places(self, text: Grounded) -> Iterator[Place]:
        by_sentence: list[list[int]] = [[] for _ in text.sentences]
        for at, mention in enumerate(text.mentions):
            by_sentence[mention.sentence].append(at)
        for number, sentence in enumerate(text.sentences):
            found = self._clauses(sentence)
            if found and number + 1 < len(text.sentences):
                found[-1] = with_hashtags(found[-1], text.sentences[number + 1])
            for each in found:
                own = [at for at in by_sentence[number] if each.holds(text.mentions[at].head)]
                if self._taught.examples or each.frame not in text.premises:
                    yield Place(text.mentions, own, number, sentence, each)

    def _clauses(self, sentence: Sentence) -> list[Clause]:
        """A sentence that is like an expert's example as a whole is not cut."""
        found = clauses(sentence, self._lists)
        whole = clause(sentence, sentence.words, self._lists) if len(found) > 1 and self._taught.examples else None
        return [whole] if whole and self._like(_encoded([whole.text])[0]) else found

    def _like(self, vector: Floats) -> list[tuple[Example, float]]:
        return list(self._taught.like(vector, self._settings)) if self._taught.examples else []

    def _read(self, place: Place, vector: Floats, chances: Floats, is_open: bool) -> list[Mention]:
        """Adds what the clause reads as, and returns the inferences that this puts in doubt."""
        like = self._like(vector)
        barred = self._bar(place, like)
        examples = (each for each in like if not each[0].counter and each[0].concept not in barred)
        if taught := next((each for each in examples if not self._denies(place.clause, each[0])), None):
            self._follow(place, *taught)
        elif is_open:
            barred |= self._knowledge.overlay.removed_concepts
            found = Namer(chances, vector, self._prototypes, self._settings, barred).readings()
            self._take(place, self._agreeing(place, found), vector)
            likely = [each for each in found if each.total >= self._settings.probably_felt]
            return [place.mentions[at] for at in place.own if is_doubted(place.mentions[at], likely, self._lexicon)]
        return []

    def _agreeing(self, place: Place, found: list[Named]) -> list[Named]:
        """An inference settles whether its clause is good or bad. A reading can only add which feeling that brings."""
        own = (place.mentions[at] for at in place.own)
        inferred = (each for each in own if "inferred" in each.marks and self._exact.is_situation(each))
        polarities = [each.affect.get(POLARITY, 0) for each in inferred]

        def agrees(named: Named) -> bool:
            polarity = self._polarity(named.situation)
            return all(abs(each) >= CLEAR_POLARITY and each * polarity > 0 for each in polarities)

        return list(filter(agrees, found))

    def _denies(self, clause: Clause, example: Example) -> bool:
        """A clause with a "not" is very like the same one without, but that nothing is felt holds for both."""
        affirms = self._lists.negators.isdisjoint(masked_text(example.text, self._tidier).split())
        return clause.frame.negated and affirms and example.concept != PLAIN

    def _bar(self, place: Place, like: list[tuple[Example, float]]) -> set[str]:
        """The situations whose nearest sentence is a counterexample. A phrasing or an inference of one is set aside."""
        nearest = {each.concept: each for each, _ in reversed(like)}
        for at in place.own:
            mention = place.mentions[at]
            if (each := nearest.get(mention.concept)) and each.counter:
                place.mentions[at] = mention._replace(steps=(*mention.steps, Step(TAUGHT, each.text, SET_ASIDE)))
        return {situation for situation, each in nearest.items() if each.counter}

    def _follow(self, place: Place, example: Example, cosine: float) -> None:
        """An expert's example outranks whatever else the clause holds, but for other edits."""
        if example.concept == PLAIN or self._lexicon.affect(example.concept):
            for at in place.own:
                if not self._taught.is_edited(mention := place.mentions[at]):
                    aside = Step(TAUGHT, example.text, SET_ASIDE)
                    place.mentions[at] = mention._replace(steps=(*mention.steps, aside))
        found = Named(example.concept, round(cosine, 2), {example.concept: round(cosine, 2)})
        self._add(place, found, partial(Recognition, found.confidence, example.text, example.source), ["taught"])

    def _take(self, place: Place, found: list[Named], vector: Floats) -> None:
        mentions, settings = place.mentions, self._settings
        exact = [at for at in place.own if self._exact.is_situation(mentions[at])]
        words = [at for at in place.own if at not in exact and self._is_loose(mentions[at], place.sentence)]
        stated = [at for at in words if self._exact.is_stated(mentions[at], place)]
        loose = [at for at in words if at not in stated]
        plain = next((each for each in found if each.situation == PLAIN), Named(PLAIN, 0, {}))
        surely_plain = plain.confidence >= settings.surely_plain
        named = [] if surely_plain else [each for each in found if each is not plain]
        if plain.confidence >= settings.probably_plain:
            _mark(mentions, loose, "in a plain clause" if surely_plain else "in a probably plain clause")
            if any(mentions[at].affect for at in loose):
                self._add(place, plain, partial(self._recognition, plain, vector))
        elif self._is_felt(named):
            self._weigh_words(mentions, loose, stated, named)
        told = {self._root(mentions[at].concept) for at in exact}
        named = [each for each in named if self._root(next(iter(each.chances))) not in told]
        if plain.confidence < settings.probably_plain and not self._is_felt(named):
            _mark(mentions, exact, "unread")
        # An inference that has allowed for its clause's "wish" has done so for the readings that agree with it.
        settled = {"settled"} & {mark for at in exact for mark in mentions[at].marks}
        for each in named:
            marks = ["sure"] if each.total >= settings.surely_felt else ["unlikely"] * (each.total < found[0].total)
            self._add(place, each, partial(self._recognition, each, vector), [*settled, *marks])

    def _weigh_words(self, mentions: list[Mention], loose: list[int], stated: list[int], named: list[Named]) -> None:
        read = mean_affect([each for reading in named for each in self._alternatives(reading)])
        lean = read.get(POLARITY, 0)
        against = [at for at in (*loose, *stated) if mentions[at].affect.get(POLARITY, 0) * lean < 0]
        _mark(mentions, loose, "in a recognised clause")
        _mark(mentions, [at for at in loose if at in against and abs(lean) >= LEANING], "against its reading")
        for at in stated:  # in "she is afraid, and I am furious" the reading stands for the fury alone
            emotion = max(EMOTIONS, key=lambda name: mentions[at].affect.get(name, 0))
            _mark(mentions, [at], "seconded" if at in against or read.get(emotion, 0) >= LEANING else "unread")

    def _is_felt(self, named: list[Named]) -> bool:
        return sum(each.total for each in named) >= self._settings.probably_felt

    def _root(self, situation: str) -> str:
        return lineage(self._knowledge.graph, situation)[-1]

    def _alternatives(self, named: Named) -> tuple[Alternative, ...]:
        return tuple(Alternative(*each, self._lexicon.affect(each[0])) for each in named.chances.items())

    def _polarity(self, situation: str) -> float:
        return 0 if situation == PLAIN else self._lexicon.affect(situation).get(POLARITY, 0)

    def _recognition(self, named: Named, vector: Floats) -> Recognition:
        beneath = self._prototypes.sides.get(named.situation, [named.situation])
        return Recognition(named.confidence, *self._prototypes.nearest(beneath, vector))

    def _is_loose(self, mention: Mention, sentence: Sentence) -> bool:
        """Whether it is a shipped word or idiom that the encoder was shown."""
        inside = "aside" not in sentence.words[mention.head].marks
        return inside and mention.concept in self._knowledge.graph and not self._taught.is_users(mention)

    def _add(
        self, place: Place, named: Named, recognition: Callable[[], Recognition], marks: Collection[str] = ()
    ) -> None:
        situation, affect = named.situation, self._lexicon.affect
        # What an expert said of a situation is not thinned with what the clause might have been instead.
        torn = named.chances.keys() != {situation} and not self._taught.has_edited(situation)
        alternatives = self._alternatives(named) if torn else ()
        words, anchor = [word for word in place.clause.words if word.kind != "mark"], place.clause.anchor.i
        place.mentions.append(
            Mention(
                situation,
                place.number,
                (anchor,),
                anchor,
                mean_affect(alternatives) if torn else {} if situation == PLAIN else affect(situation),
                steps=(Step(RECOGNISED, "", Effect(scale=named.total)),),
                marks=frozenset(("recognised", *marks)),
                recognition=recognition,
                extent=(words[0].i, words[-1].i),
                alternatives=alternatives,
            )
        )


def _mark(mentions: list[Mention], places: Sequence[int], mark: str) -> None:
    for at in places:
        mentions[at] = mentions[at]._replace(marks=mentions[at].marks | {mark})


def _encoded(texts: Sequence[str]) -> Floats:
    return load_encoder(adapted=True).encode(texts)
