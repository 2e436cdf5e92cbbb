"""Tries the edit that might mend each suspect, and counts the texts that it would put right and wrong."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY
from whyfeel.core.errors import WhyfeelError
from whyfeel.learning.coding import CodedTexts
from whyfeel.learning.misses import errors
from whyfeel.learning.scores import Pairs, paired, scores_of
from whyfeel.learning.suspects import Mentions, Remedy, Suspect, code_suspects
from whyfeel.workspace.changes import Change
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.statements import Drafter

TRIED_FOR_EACH = 2
"""Suspects, for each one that is wanted: some turn out to mend nothing."""


@dataclass(frozen=True)
class Mend:
    concept: str
    fault: str
    misses: int
    """The texts that are wrong in this way."""
    lines: tuple[int, ...]
    command: str
    gained: int
    """The texts that would have fewer errors after the command, as `lost` would have more."""
    lost: int
    scores: dict[str, float]
    """What each measure would come to."""


class Mender:
    def __init__(self, live: Live, pipeline: Pipeline, pairs: Pairs) -> None:
        self._live, self._pipeline, self._pairs = live, pipeline, pairs

    def mends(self, most: int) -> list[Mend]:
        """Those behind most misses first. An edit that gives a new feeling is offered only if it gains on the whole."""
        found: list[Mend] = []
        suspects = sorted(self._suspects(), key=lambda each: (-len(each.rows), each.concept, each.fault))
        for suspect in suspects[: most * TRIED_FOR_EACH]:
            tried = [mend for remedy in suspect.remedies for mend in self._try(suspect, remedy) if mend.gained]
            best = max(tried, key=lambda mend: mend.gained - mend.lost, default=None)
            if best and (best.gained > best.lost or not suspect.fault.startswith("lacks")):
                found.append(best)
            if len(found) == most:
                break
        return found

    def _suspects(self) -> Iterator[Suspect]:
        if any(example.is_felt for example, _ in self._pairs):
            yield from self._mentions.suspects()
        if self._pipeline.coder and any(example.codes for example, _ in self._pairs):
            yield from code_suspects(self._pairs, self._texts, list(self._pipeline.knowledge.overlay.codes))

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self._pipeline, self._pairs)

    @cached_property
    def _texts(self) -> CodedTexts:
        return CodedTexts(self._pipeline, [example.text for example, _ in self._pairs])

    @cached_property
    def _codes(self) -> list[set[str]]:
        return self._texts.sorted_by(self._pipeline).given

    def _try(self, suspect: Suspect, remedy: Remedy) -> Iterator[Mend]:
        try:
            preview = Editor(self._live).propose(lambda draft: _changes(draft, suspect.concept, remedy))
        except WhyfeelError:  # what would be refused is no remedy
            return
        trial, pairs = self._live.pipeline_for(preview.after, self._live.domain), list(self._pairs)
        rows, gained, lost = self._reached(preview, trial, remedy), 0, 0
        for at, pair in zip(rows, paired(trial, [pairs[at][0] for at in rows]), strict=True):
            change, pairs[at] = errors(*pair) - errors(*pairs[at]), pair
            gained, lost = gained + (change < 0), lost + (change > 0)
        lines = tuple(pairs[at][0].line for at in sorted(suspect.rows))
        scores = {name: each.figure for name, each in scores_of(pairs).items()}
        command = _command(suspect.concept, remedy, self._live.domain)
        yield Mend(suspect.concept, suspect.fault, len(lines), lines, command, gained, lost, scores)

    def _reached(self, preview: Preview, trial: Pipeline, remedy: Remedy) -> Sequence[int]:
        """The rows whose results may differ."""
        if not remedy.relation:
            return sorted(set[int]().union(*(self._mentions.rows.get(each.concept, ()) for each in preview.concepts)))
        if not self._texts.serves(trial):
            return range(len(self._pairs))
        return [at for at, codes in enumerate(self._texts.sorted_by(trial).given) if codes != self._codes[at]]


def _changes(draft: Drafter, concept: str, remedy: Remedy) -> list[Change]:
    if remedy.relation:
        return draft.add(concept, remedy.relation, remedy.sentence)
    emotions = dict(remedy.figures)
    return draft.set(concept, polarity=emotions.pop(POLARITY, None), emotions=emotions, only=not remedy.figures)


def _command(concept: str, remedy: Remedy, domain: str) -> str:
    options = [
        word
        for name, value in remedy.figures
        for word in (("--polarity", f"{value:g}") if name == POLARITY else ("--emotion", f"{name}={value:g}"))
    ]
    options += ["--neutral"] * (remedy == Remedy()) + ["--domain", domain] * bool(domain)
    words = [concept, remedy.relation, remedy.sentence] if remedy.relation else [concept]
    words = [*options, "--", *words] if any(word.startswith("-") for word in words) else [*words, *options]
    return shlex.join(["whyfeel", "edit", "add" if remedy.relation else "set", *words])
