"""Teaching by example: a sentence or two as an expert would say them, and what they mean."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from whyfeel.core.affect import POLARITY
from whyfeel.core.aliases import key
from whyfeel.core.facts import PLAIN, is_code, spoken_name, term
from whyfeel.knowledge.base import LEAN, VALENCES
from whyfeel.workspace import changes as c
from whyfeel.workspace.fact_sentences import Statement
from whyfeel.workspace.naming import plain
from whyfeel.workspace.sentences import Choices, Reading
from whyfeel.workspace.statements import Drafter, evoked
from whyfeel.workspace.typed_wordings import unpunctuated
from whyfeel.workspace.validate import LONGEST_EXAMPLE, LONGEST_NAME, refusal

VERDICTS = {"good": 1, "bad": -1, "neutral": 0}
"""Feelings that are a polarity and no emotion."""
VERDICT = 0.6


@dataclass(frozen=True)
class Lesson:
    sentences: str
    feeling: str | None = None
    """An emotion, a dyad or an intensity; or `good`, `bad` or `neutral`."""
    weight: float | None = None
    kind: str | None = None
    """The situation that they are a kind of, whose feeling they then inherit; or `plain`, where nothing is felt."""
    name: str | None = None
    """Of the situation; by default the first sentence. If a concept has it, they are other ways to say that."""
    fact: bool = False
    """Whether they state facts about things, as against telling of something that happens."""
    widen: Mapping[str, str] = field(default_factory=dict)
    keep: Collection[str] = ()
    ignore: Collection[str] = ()
    alike: bool = False
    """Whether the recogniser should also take them as examples, and so find what says the same in other words."""

    def readings(self, draft: Drafter) -> list[Reading]:
        choices = Choices(self.widen, self.keep, self.ignore)
        return [] if self.fact or self.kind == PLAIN else draft.sentences.read(self.sentences, choices)

    def facts(self, draft: Drafter) -> list[Statement]:
        return draft.facts.read(self.sentences) if self.fact else []

    def changes(self, draft: Drafter) -> list[c.Change]:
        worded = self.feeling or self.name or self.widen or self.keep or self.ignore
        if (self.fact and self.kind) or (worded and (self.fact or self.kind == PLAIN)):
            raise refusal("A fact, or a plain sentence, is taught by itself: with no feeling, name or choice of words.")
        if self.kind == PLAIN:
            return self._examples(draft, PLAIN)
        if self.fact:
            stated = (change for each in self.facts(draft) for change in draft.add(*each, weight=self.weight))
            return list(dict.fromkeys(stated))
        if self.weight is not None and not (self.feeling and 0 < self.weight <= 1):
            raise refusal("A weight goes with a feeling, and is above 0 and at most 1.")
        readings = self.readings(draft)
        said = {form for each in readings for word in each.words for form in (word.text, word.base)}
        if absent := [word for word in (*self.widen, *self.keep, *self.ignore) if plain(word) not in said]:
            raise refusal(f"The sentences have no word “{absent[0]:.100}”.")
        concept, changes = self._concept(draft, readings)
        if self.kind:
            changes.append(c.AddEdge(concept, "IsA", draft.situation(self.kind)))
        if self.feeling:
            changes.append(c.SetFigure(concept, self._affect(self.feeling), whole=True))
        if self.alike:
            if concept not in draft.knowledge.situations and c.SetSituation(concept) not in changes:
                raise refusal(f"Only a situation is found in other words, and {spoken_name(concept)} is not one.")
            changes += self._examples(draft, concept)
        wordings = dict.fromkeys(reading.wording for reading in readings)
        return changes + [
            c.AddPhrasing(concept, each, True) for each in wordings if each != term(concept) or " " in each
        ]

    def _examples(self, draft: Drafter, concept: str) -> list[c.Change]:
        if len(self.sentences) > LONGEST_EXAMPLE:
            raise refusal(
                f"The sentences may have {LONGEST_EXAMPLE:,} characters at most, not {len(self.sentences):,}."
            )
        return [c.AddExample(concept, each, False) for each in dict.fromkeys(draft.sentences.split(self.sentences))]

    def _concept(self, draft: Drafter, readings: list[Reading]) -> tuple[str, list[c.Change]]:
        """A wording that was taught before keeps its situation, so that a second lesson corrects the first."""
        situations, first = draft.knowledge.situations, readings[0]
        named = draft.names.senses(self.name or first.wording)
        named = [each for each in named if each == self.name or not is_code(each)]
        named.sort(key=lambda each: each not in situations)
        if not self.name:
            is_word = " " not in first.wording and len(readings) == 1 and not self.kind
            hers = [each for each in named if each in situations and each not in draft.knowledge.shipped.situations]
            named = named if is_word else hers
        if not (self.feeling or self.kind or (self.name and named)):
            raise refusal("Say what the sentences mean: a feeling, or the kind of situation.")
        if named and (named[0] in situations or not self.kind):
            return named[0], []
        name = unpunctuated(term(plain(self.name))) if self.name else first.name[:LONGEST_NAME].strip()
        return name, [] if name in situations else [c.SetSituation(name), c.AddConcept(name)]

    def _affect(self, feeling: str) -> dict[str, float]:
        if key(feeling) not in VERDICTS:
            [(emotion, strength)] = evoked(feeling, self.weight).items()
            return {POLARITY: round(LEAN * VALENCES[emotion] * strength, 2), emotion: strength}
        return {POLARITY: sign * (self.weight or VERDICT)} if (sign := VERDICTS[key(feeling)]) else {}
