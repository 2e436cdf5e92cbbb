"""Reads assertions, such as (knife, UsedFor, cut), and events out of a sentence.

The ends of an assertion are found by word order, with the parse as a help: short definitions are just the sentences
that the parser takes for one long noun ("smoking causes cancer").
"""

from pathlib import Path
from typing import NamedTuple

from whyfeel.analysis.ground.matcher import Match, Matcher
from whyfeel.analysis.parse.sentence import HELPERS, SUBJECTS, Frame, Sentence, Word
from whyfeel.core.ontology import RELATIONS
from whyfeel.core.result import Assertion, Event
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import Trie, steps


class Pattern(NamedTuple):
    relation: str
    objects: tuple[str, ...]
    reversed: bool


class Stated(NamedTuple):
    """An assertion with the words at its two ends."""

    assertion: Assertion
    subject: Word
    object: Word


def read_patterns(rules: Path, language: Language) -> Trie[Pattern]:
    trie = Trie[Pattern]()
    for node in read_yaml(rules / "assertions.yaml", "rules/assertions.yaml").items:
        entry = node.fields(("relation", "say", "object", "reversed"), required=("relation", "say", "object"))
        if entry["relation"].text not in RELATIONS:
            raise entry["relation"].error(f"the relations are {', '.join(RELATIONS)}")
        pattern = Pattern(entry["relation"].text, tuple(entry["object"].split()), "reversed" in entry)
        for text in entry["say"].split(";"):
            trie.add(steps(text, language), pattern)
    return trie


class Reader:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self._sentence, self._words, self._lexicon = sentence, sentence.words, lexicon

    def assertions(self, matcher: Matcher, patterns: Trie[Pattern]) -> list[Stated]:
        found: list[Stated] = []
        taken: set[int] = set()
        matches = matcher.find(patterns) if "?" not in self._sentence.ending else []
        for match in sorted(matches, key=lambda match: -len(match.words)):
            if taken.isdisjoint(match.words) and (stated := self._read(match)):
                taken.update(match.words)
                found += stated
        return sorted(found, key=lambda stated: stated.object.i)

    def events(self) -> list[Event]:
        found = []
        for frame in sorted(self._sentence.frames, key=lambda frame: frame.head.i):
            verb = frame.head
            if verb.pos == "v" and verb.lemma != "be" and (frame.actor or frame.patient):
                action = " ".join([verb.lemma, *(word.form for word in self._sentence.below(verb, ("prt",)))])
                actor, patient = (self._noun(word) if word else None for word in (frame.actor, frame.patient))
                found.append(Event(actor, action, patient, frame.negated))
        return found

    def _read(self, match: Match[Pattern]) -> list[Stated]:
        pattern = match.value
        slots = [self._words[i] for i, key in zip(match.words, match.keys, strict=True) if key[0] == "<"]
        subject = slots[0] if slots else self._subject(self._words[match.words[0]])
        if not subject or not self._is_noun(subject) or not self._is_claimed(self._sentence.frame_at[subject.i]):
            return []
        for kind in pattern.objects:
            if target := self._object(max(match.words) + 1, kind):
                break
        else:
            return []
        between = self._words[max(0, min(subject.i, match.words[0]) - 1) : target.i]
        negated = any("not" in self._lexicon.language.keys.get(word.form, ()) for word in between)
        if negated and any(word.form == "never" for word in between) and between[-1].form in ("so", "this", "more"):
            return []  # "never been so happy" denies no happiness
        found = []
        for left in self._sentence.with_conjuncts(subject):
            for right in self._sentence.with_conjuncts(target):
                if (
                    left.i < right.i
                    and (left is subject or left.i < match.words[0])
                    and (right is target or right.pos == target.pos)
                ):
                    ends = [(self._noun(left), left), (self._term(right, kind), right)]
                    (one, first), (other, second) = ends[::-1] if pattern.reversed else ends
                    found.append(Stated(Assertion(one, pattern.relation, other, negated), first, second))
        return found

    def _is_claimed(self, frame: Frame) -> bool:
        """What is supposed, wished, feared or disowned ("I wouldn't say") is not said to be so."""
        if frame.link == "complement" and frame.parent:
            if frame.parent.negated and frame.has_subject and frame.parent.head.lemma in character_words().speech:
                return False
            doubts = self._lexicon.language.clauses.doubts
            heads = (self._words[frame.head.head], *frame.parent.complements)
            if any(word.form in doubts or word.lemma in doubts for word in (*heads, frame.parent.subject) if word):
                return False
        return frame.modality not in ("condition", "wish")

    def _subject(self, verb: Word) -> Word | None:
        if verb.dep in ("det", "amod", "dobj", "pobj") and verb.pos != "v" and verb.form != "such":
            return None
        subject = self._sentence.frame_at[verb.i].subject
        if subject and subject.i < verb.i and verb.form != "such":
            return subject
        before = (w for w in reversed(self._words[: verb.i]) if w.dep not in HELPERS and w.pos != "r" and w.form != ",")
        return next(before, None)

    def _is_noun(self, word: Word) -> bool:
        content = word.kind != "mark" and word.form not in self._lexicon.language.function_words
        return content and (word.pos == "n" or (word.dep in SUBJECTS and word.pos != "") or word.tag == "VBG")

    def _object(self, start: int, kind: str) -> Word | None:
        for word in self._words[start : start + 8]:
            after = self._words[word.i + 1] if word.i + 1 < len(self._words) else None
            noun_follows = after is not None and (after.pos == "n" or after.form == "-") and word.head > word.i
            if word.pos == "r" or word.form == "-":
                continue
            if kind == "action":
                return (
                    word if word.pos == "v" or (word.form.endswith("ing") and self._verb(word) != word.form) else None
                )
            if kind == "adjective":
                adjectival = word.pos == "a" or (word.dep == "acomp" and word.kind != "mark")
                return word if adjectival and not noun_follows else None
            if word.pos == "n" and not noun_follows:
                return word if self._is_noun(word) else None
            if word.pos not in ("n", "a") and word.dep not in ("det", "poss", "case", "nummod", "amod", "compound"):
                # An unknown word after an article is a noun, whatever the tagger made of it.
                return word if word.i > start and word.kind == "word" and not self._lexicon.knows(word.form) else None
        return None

    def _verb(self, word: Word) -> str:
        return word.lemma if word.pos == "v" else self._lexicon.lemma(word.form, "v", True)

    def _noun(self, word: Word) -> str:
        *qualifiers, head = self._sentence.compound(word)
        plural = head.kind == "word" and (head.tag in ("NNS", "NNPS") or head.lemma != head.form) and head.tag != "VBG"
        name = self._lexicon.lemma(head.plain, "n", True) if plural else head.plain
        return " ".join([*(qualifier.plain for qualifier in qualifiers), name]) if qualifiers else name

    def _term(self, word: Word, kind: str) -> str:
        if kind == "action":
            rest = (
                self._noun(w) for w in self._sentence.below(word, ("dobj", "prt")) if w.pos == "n" or w.dep == "prt"
            )
            return " ".join([self._verb(word), *rest])
        return self._noun(word) if kind == "noun" else word.plain
