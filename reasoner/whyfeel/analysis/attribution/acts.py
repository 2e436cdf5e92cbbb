"""What a text does, apart from what it feels: asking, requesting, thanking. The signs are in rules/acts.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from whyfeel.analysis.compose.features import sentence_features
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.ground.matcher import Matcher
from whyfeel.analysis.parse.sentence import Frame, Sentence
from whyfeel.core.proof import Term
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.phrasings import Trie, steps

SUBJECTS = {"i": "writer", "we": "writer", "you": "reader"}


class Sign(NamedTuple):
    """An empty condition holds everywhere."""

    act: str
    worded: bool
    sentence: frozenset[str]
    modality: frozenset[str]
    subject: frozenset[str]
    time: frozenset[str]

    def fits(self, frame: Frame) -> bool:
        subject = SUBJECTS.get(frame.subject.form, "another") if frame.subject else "none"
        asked = ((self.modality, frame.modality), (self.subject, subject), (self.time, frame.time))
        return all(not allowed or found in allowed for allowed, found in asked)


@dataclass(frozen=True)
class Acts:
    signs: tuple[Sign, ...]
    cues: Trie[tuple[int, bool]]
    """Phrasing → the sign's place, and whether it is the sign (or else an exception)."""

    @classmethod
    def read(cls, rules: Path, language: Language) -> "Acts":
        signs, cues = list[Sign](), Trie[tuple[int, bool]]()
        for act, listed in read_yaml(rules / "acts.yaml", "rules/acts.yaml").fields().items():
            for node in listed.items:
                entry = node.fields(("say", "unless", *Sign._fields[2:]))
                for key in entry.keys() & {"say", "unless"}:
                    for text in entry[key].split(";"):
                        cues.add(steps(text, language), (len(signs), key == "say"))
                tests = (frozenset(entry[key].split() if key in entry else ()) for key in Sign._fields[2:])
                signs.append(Sign(act, "say" in entry, *tests))
        return cls(tuple(signs), cues)

    def find(self, grounded: Grounded) -> tuple[Term, ...]:
        """Each act with the first sentence that does it, in the order of the file."""
        found: dict[str, Term] = {}
        for sentence, matcher in zip(grounded.sentences, grounded.matchers, strict=True):
            for act in self._done(sentence, matcher):
                found.setdefault(act, Term(sentence.words[0].start, sentence.words[-1].end, act))
        if len(found) < 2:
            return tuple(found.values())
        return tuple(found[act] for act in dict.fromkeys(sign.act for sign in self.signs) if act in found)

    def _done(self, sentence: Sentence, matcher: Matcher) -> Iterator[str]:
        features, matches = sentence_features(sentence), matcher.find(self.cues)
        spoilt = {(match.value[0], i) for match in matches if not match.value[1] for i in match.words}
        for (at, is_sign), words, _ in matches:
            sign = self.signs[at]
            if is_sign and sign.sentence <= features and not any((at, i) in spoilt for i in words):
                frame = sentence.frame_at[sentence.top(words).i]
                # "Please do not call" is a request, since "please" stands before the denial.
                denied = any(word.i < words[-1] and word.i not in words for word in frame.negators)
                if sign.fits(frame) and not denied and _is_writers(frame):
                    yield sign.act
        for sign in self.signs:
            if not sign.worded and sign.sentence <= features and all(map(_is_writers, sentence.frames[:1])):
                yield sign.act


def _is_writers(frame: Frame) -> bool:
    return not frame.speaker or SUBJECTS.get(frame.speaker.form) == "writer"
