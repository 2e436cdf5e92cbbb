"""Why a text does not carry an emotion: the evidence that was taken away, too weak, or never there."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from typing import Any, Literal

from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.analysis.pipeline import Parsed, Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import Evidence, Mapping, Step, Wording, replay
from whyfeel.core.result import Result
from whyfeel.knowledge.base import Knowledge

Verdict = Literal["present", "removed", "too weak", "no evidence", "not analysed"]
TRACE = 0.05
"""Less of an emotion than this is not worth a reader's attention."""
ASKABLE = {name: name for name in (*EMOTIONS, *DYADS)}
"""Each name that can be asked about, with its channel."""
ASKABLE |= {form: name for name, emotion in EMOTIONS.items() for form in (emotion.mild, emotion.intense)}


@dataclass(frozen=True, slots=True)
class Cut:
    """One rule's lessening of the emotion in one piece of evidence."""

    step: Step
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Lead:
    """A piece of evidence that held the emotion at some point."""

    evidence: Evidence
    left: float
    cuts: tuple[Cut, ...]


@dataclass(frozen=True, slots=True)
class Silenced:
    """Words that would have given the emotion, and never became evidence for it."""

    start: int
    end: int
    concept: str
    amount: float
    by: Literal["phrase", "name", "edit"]
    """A longer match took the word; it was read as a name; or the workspace has changed the concept."""
    phrase: str = ""


@dataclass(frozen=True, slots=True)
class WhyNot:
    asked: str
    """The name asked about, which may be an intensity: `rage`."""
    emotion: str
    verdict: Verdict
    degree: float
    needed: float
    overshadowed_by: str | None
    """The stronger emotion that raised `needed`, where the degree would have been enough alone."""
    leads: tuple[Lead, ...]
    silenced: tuple[Silenced, ...]
    unknown_words: tuple[str, ...]
    mapping: Mapping | None
    parts: tuple["WhyNot", ...]
    """For a dyad, the same account of its two emotions."""
    result: Result
    intensity: str | None = None
    """What the emotion is called here, if it is present."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **{
                name: getattr(self, name)
                for name in ("asked", "emotion", "verdict", "degree", "needed", "overshadowed_by", "intensity")
            },
            "leads": [_plain(lead) for lead in self.leads],
            "silenced": [asdict(each) for each in self.silenced],
            "unknown_words": list(self.unknown_words),
            "mapping": asdict(self.mapping) if self.mapping else None,
            "parts": [part.to_dict() for part in self.parts],
        }


def why_not(text: str, name: str, pipeline: Pipeline, shipped: Knowledge) -> WhyNot:
    """`shipped` is the knowledge before any edit, which shows what an edit took away."""
    asked = _checked(name)
    [result] = pipeline.analyze([text], proofs=True)
    parsed = pipeline.parse([text])[0] if result.status == "ok" else None
    return _account(asked, result, parsed, pipeline, shipped)


def _checked(name: str) -> str:
    asked = name.strip().lower()
    if asked not in ASKABLE:
        guess = "".join(f" Did you mean {close}?" for close in get_close_matches(asked[:40], ASKABLE, 1))
        choices = f"Choose from {', '.join(EMOTIONS)}, an intensity such as rage, or a dyad such as envy."
        raise WhyfeelError(f"There is no emotion called {name!r:.60}.{guess} {choices}")
    return asked


def _account(asked: str, result: Result, parsed: Parsed | None, pipeline: Pipeline, shipped: Knowledge) -> WhyNot:
    emotion, mapper = ASKABLE[asked], pipeline.mapper
    needed = round(mapper.needed(emotion, result.emotions), 4)
    degree = (result.emotions | result.dyads)[emotion]
    if not parsed or not result.proof:
        return WhyNot(asked, emotion, "not analysed", degree, needed, None, (), (), (), None, (), result)
    found = filter(None, (_lead(evidence, emotion) for evidence in result.proof.evidence))
    leads = sorted(found, key=lambda lead: -max([lead.left, *(cut.before for cut in lead.cuts)]))
    silenced = sorted(_silenced(emotion, parsed, pipeline, shipped), key=lambda each: -each.amount)
    parts = tuple(_account(part, result, parsed, pipeline, shipped) for part in DYADS.get(emotion, ()))
    verdict: Verdict = "too weak" if leads else "no evidence"
    intensity = _intensity(emotion, result, pipeline) if emotion in EMOTIONS and degree >= needed else None
    if degree >= needed:
        verdict = "too weak" if intensity and asked == EMOTIONS[emotion].intense != intensity else "present"
    elif _would_be_present(emotion, needed, leads, silenced, result, pipeline):
        verdict = "removed"
    words = (word for sentence in parsed.sentences for word in sentence.words if word.kind == "word")
    unknown = tuple(dict.fromkeys(w.plain for w in words if w.plain.isalpha() and not pipeline.lexicon.knows(w.plain)))
    mapping = next((each for each in result.proof.mappings if each.emotion == emotion), None)
    alone = mapper.thresholds.present[emotion]
    rival = max(result.emotions, key=result.emotions.__getitem__) if alone <= degree < needed else None
    causes = tuple(leads), tuple(silenced), unknown, mapping, parts
    return WhyNot(asked, emotion, verdict, degree, needed, rival, *causes, result, intensity)


def _intensity(emotion: str, result: Result, pipeline: Pipeline) -> str:
    assert result.proof
    if result.dominant and result.dominant.emotion == emotion:
        return result.dominant.intensity
    piece = max(result.proof.evidence, key=lambda each: each.contribution.get(emotion, 0.0))
    wording = Wording.of(piece.concept, piece.affect, piece.alternatives, [step.rule for step in piece.steps])
    return pipeline.mapper.intensities.name(emotion, 0, piece.contribution[emotion], wording)[0]


def _would_be_present(
    emotion: str, needed: float, leads: list[Lead], silenced: list[Silenced], result: Result, pipeline: Pipeline
) -> bool:
    """Whether the emotion would reach its threshold if all that was taken away were put back."""
    assert result.proof
    cutting = {id(lead.evidence): {cut.step.rule for cut in lead.cuts} for lead in leads if lead.cuts}
    contributions = [replay(each.affect, each.steps, cutting.get(id(each), ())) for each in result.proof.evidence]
    contributions.append({emotion: sum(each.amount for each in silenced)})
    figures = pipeline.mapper.figures(contributions, result.proof.emphasis)
    return bool(cutting or silenced) and (figures.emotions | figures.dyads)[emotion] >= needed


def _lead(evidence: Evidence, emotion: str) -> Lead | None:
    amounts = ((step, was.get(emotion, 0.0), now.get(emotion, 0.0)) for step, was, now in evidence.stages())
    cuts = [Cut(step, round(was, 4), round(now, 4)) for step, was, now in amounts if was >= TRACE and now < was]
    left = round(evidence.contribution.get(emotion, 0.0), 4)
    return Lead(evidence, left, tuple(cuts)) if cuts or left >= TRACE else None


def _silenced(emotion: str, parsed: Parsed, pipeline: Pipeline, shipped: Knowledge) -> Iterator[Silenced]:
    def amount(concept: str | None, knowledge: Knowledge) -> float:
        return knowledge.affect(concept).get(emotion, 0.0) if concept and concept in knowledge.graph else 0.0

    now = pipeline.knowledge
    for mention in pipeline.grounder.ground(parsed.sentences, every=True).mentions:
        sentence, own = parsed.sentences[mention.sentence], mention.affect.get(emotion, 0.0)
        words = [sentence.words[i] for i in mention.words]
        whole = sentence.words[words[0].i : words[-1].i + 1]
        if (lost := amount(mention.concept, shipped) - own) >= TRACE:
            yield Silenced(words[0].start, words[-1].end, mention.concept, round(lost, 4), "edit")
        for word in words if len(words) > 1 else ():
            alone = pipeline.grounder.concept(sentence, word)
            if alone and own < TRACE and (hidden := amount(alone, now)) >= 2 * TRACE:
                yield Silenced(word.start, word.end, alone, hidden, "phrase", " ".join(w.plain for w in whole))
    for word in _names(parsed.sentences):
        concept = pipeline.lexicon.concept(word.plain.lower(), word.plain.lower(), "n", False)
        if concept and now.is_stated(concept) and (hidden := amount(concept, now)) >= 2 * TRACE:
            yield Silenced(word.start, word.end, concept, hidden, "name")


def _names(sentences: list[Sentence]) -> Iterator[Word]:
    return (word for sentence in sentences for word in sentence.words if word.kind == "name")


def _plain(lead: Lead) -> dict[str, Any]:
    cuts = [{"rule": c.step.rule, "cue": c.step.cue, "before": c.before, "after": c.after} for c in lead.cuts]
    where = {name: getattr(lead.evidence, name) for name in ("start", "end", "concept")}
    return where | {"left": lead.left, "cuts": cuts}
