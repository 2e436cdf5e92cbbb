"""Reads a sentence as an expert would say it, and finds the wording that matches it in any tense, voice or article.

The wording is the sentence's telling words in base form, as actor, action, object. It is tried on the sentence itself,
and where the grammar does not join those words, more of the others are taken in.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from whyfeel.analysis.ground.grounder import OPEN_SLOTS
from whyfeel.analysis.ground.keys import Keyer
from whyfeel.analysis.ground.matcher import Matcher
from whyfeel.analysis.parse.parser import analyse, assemble, shown
from whyfeel.analysis.parse.sentence import HELPERS, SUBJECTS, Sentence, Word
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.core.facts import fold
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import ANYONE, ANYTHING, SPECIAL_SLOTS, Trie
from whyfeel.knowledge.teaching_words import teaching_words
from whyfeel.workspace.notation import SLOT, in_notation, refuse_dead, refuse_unknown_class
from whyfeel.workspace.validate import LONGEST_PHRASING, refusal

LONGEST_SENTENCE = 25
"""In words. A longer one is unlikely ever to be said again."""
_SAID = ("word", "name", "group", "number")
_GRAMMAR = HELPERS | {"det", "predet", "case", "agent", "aside"}
_OPTIONAL = _GRAMMAR | {"cc", "mark", "expl", "intj", "nummod", "quantmod"}
_WORD = re.compile(r"[^\W\d_]+(?:['’]t)?")


@dataclass(frozen=True)
class Choices:
    """What the expert says of single words, each named as typed or by its base form."""

    widen: Mapping[str, str] = field(default_factory=dict)
    """Word → class."""
    keep: Collection[str] = ()
    ignore: Collection[str] = ()


AS_READ = Choices()


class ReadWord(NamedTuple):
    text: str
    base: str
    role: str
    key: str
    """What stands for it in the wording; empty if it is left out."""
    noun: str
    """The noun whose classes it may be widened to, if any."""
    known: bool


class Reading(NamedTuple):
    wording: str
    name: str
    """For a situation that has no other."""
    words: tuple[ReadWord, ...]
    """Without articles and auxiliaries."""
    is_clause: bool


class SentenceReader:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._language, self._lexicon = knowledge, knowledge.language, Lexicon(knowledge)
        self._keyer = Keyer(self._lexicon, ())

    def parse(self, text: str) -> list[Sentence]:
        """As it will be read once her words are taught: an unknown one is then neither respelt nor taken for a name."""
        if len(text) > LONGEST_PHRASING:
            raise refusal(f"The sentences may have {LONGEST_PHRASING:,} characters at most, not {len(text):,}.")
        lexicon, hers = Lexicon(self._knowledge), set(filter(self._is_new, map(fold, _WORD.findall(text))))
        lexicon.users_words |= hers
        lines = Tidier(lexicon).tidy(_WORD.sub(lambda m: fold(m[0]) if fold(m[0]) in hers else m[0], text)).lines
        return [assemble(line, each, lexicon) for line, each in zip(lines, analyse([*map(shown, lines)]), strict=True)]

    def split(self, text: str) -> list[str]:
        lines = Tidier(self._lexicon).tidy(text).lines
        starts = [line.tokens[0].start for line in lines if line.tokens]
        return [" ".join(text[start:end].split()) for start, end in pairwise([*starts, len(text)])]

    def read(self, text: str, choices: Choices = AS_READ) -> list[Reading]:
        """One for each sentence. `any crop`, `(any crop)` and `<crop>` all mean any kind of crop."""
        text, slots = in_notation(text, self._lexicon), dict[str, str]()
        refuse_dead(text, self._lexicon)
        if "|" in text or SPECIAL_SLOTS.difference((ANYONE, ANYTHING)).intersection(re.findall("<.*?>", text)):
            raise refusal("Say it as a plain sentence. For another word in some place, give another sentence.")

        def spoken(slot: re.Match[str]) -> str:
            slots[word := slot[1].split()[-1]] = slot[1]
            return word if slot[0] in SPECIAL_SLOTS else f"the {word}"

        sentences = [each for each in self.parse(SLOT.sub(spoken, text)) if any(w.kind in _SAID for w in each.words)]
        if not sentences:
            raise refusal("There are no words here to learn from.")
        return [self._read(sentence, choices, slots) for sentence in sentences]

    def substance(self, keys: Iterable[str]) -> int:
        """How many of a wording's keys are neither function words nor open to anybody."""
        return sum(key not in OPEN_SLOTS and key not in self._language.function_words for key in keys)

    def _read(self, sentence: Sentence, choices: Choices, slots: Mapping[str, str]) -> Reading:
        words = [word for word in sentence.words if word.kind in _SAID]
        said = " ".join(word.plain for word in words)
        if len(words) > LONGEST_SENTENCE:
            raise refusal(f"“{said:.60}…” has {len(words)} words. Say the heart of it in {LONGEST_SENTENCE} at most.")
        keys, inside = {word: self._key(word, self._among(word, choices.keep)) for word in words}, set[Word]()
        for word in words:
            if kind := self._class(sentence, word, choices, slots):
                keys[word] = f"<{kind}>"
                names = f"{kind} {self._keyer.noun(sentence, word)}".split()
                inside.update(each for each in words if each.head == word.i > each.i and each.form in names)
        kept = {word for word in words if self._among(word, [*choices.keep, *filter(choices.widen.get, choices.widen)])}
        unwanted = _with_dependents(sentence, [word for word in words if self._among(word, choices.ignore)]) | inside
        allowed = [word for word in words if word in kept or word not in unwanted]
        for order in self._orders(sentence, allowed, kept, keys):
            if not OPEN_SLOTS.issuperset(keys[word] for word in order) and _matches(sentence, order, keys):
                break
        else:
            raise refusal(
                f"No wording of “{said:.200}” could match anything. Say it in one short clause that has a word of its "
                "own, and leave out only words that it can do without."
            )
        listed = [w for w in words if w not in inside and (w in order or w.dep not in _GRAMMAR | {"cc", "mark"})]
        return Reading(
            " ".join(keys[word] for word in order),
            self._name(sentence, order, keys),
            tuple(self._described(sentence, word, keys[word] if word in order else "") for word in listed),
            any(frame.head.pos == "v" and (frame.has_subject or frame.patient) for frame in sentence.frames),
        )

    def _orders(
        self, sentence: Sentence, allowed: list[Word], kept: set[Word], keys: Mapping[Word, str]
    ) -> Iterator[list[Word]]:
        """The words that a wording might have, the most general first."""
        incidental = _with_dependents(sentence, [word for word in allowed if self._is_incidental(sentence, word)])
        telling = [w for w in allowed if w in kept or (w not in incidental and self._tells(sentence, w))]
        anyones = [w for w in telling if w in kept or not (w.dep == "nsubj" and keys[w] in OPEN_SLOTS)]
        fuller = [word for word in allowed if word in telling or word.dep not in _GRAMMAR]
        first = next((each for each in sentence.frames if each.head in allowed), sentence.frames[0])
        main = [word for word in telling if word in kept or word in sentence.clause(first)]
        for words, least in ((anyones, 2), (telling, 1), (main, 1), (fuller, 1)):
            if self.substance(keys[word] for word in words) >= least:
                yield _active(sentence, words)
                yield words
        if len(allowed) > 1 or self.substance(map(keys.__getitem__, allowed)):
            yield allowed

    def _tells(self, sentence: Sentence, word: Word) -> bool:
        if word.form in self._language.clauses.negators:
            return True
        if word.dep in _OPTIONAL or word.form in teaching_words().passing:
            return False
        if word.dep == "advmod" and word.i < word.head:  # "really", "suddenly"
            return False
        return word.lemma != "be" or not sentence.below(word, ("acomp",))

    def _is_incidental(self, sentence: Sentence, word: Word) -> bool:
        """Whose it is, or when it was."""
        if word.dep not in ("npadvmod", "pobj") or sentence.below(word, ("nummod",)):
            return word.dep == "poss"
        dated = word.dep == "npadvmod" or word.form in self._language.calendar
        return dated or "<time period>" in self._lexicon.classes(word.lemma)

    def _key(self, word: Word, literal: bool) -> str:
        special = self._language.keys.get(word.form, frozenset())
        if word.kind == "name":
            language, first = self._language, word.plain.split()[0]
            somebody = first in language.names | language.word_names | language.titles or not first[0].isalpha()
            return ANYONE if somebody and not literal else word.plain
        if key := next((each for each in ("not", "me", "my") if each in special), None):
            return key
        if word.tag == "PRP" or word.form in ("someone", "something"):
            return ANYONE if ANYONE in special else ANYTHING
        return self._base(word)

    def _base(self, word: Word) -> str:
        """A verb that the graph lacks is cut to its shortest stem, to which all its inflections lead."""
        if word.pos == "v" and self._is_new(word.form):
            endings = [end for end, new in self._language.inflections["v"] if not new and word.form.endswith(end)]
            return word.form.removesuffix(max(endings, key=len, default="")) or word.form
        return word.lemma if word.pos in ("n", "v") else word.form

    def _class(self, sentence: Sentence, word: Word, choices: Choices, slots: Mapping[str, str]) -> str:
        noun = self._keyer.noun(sentence, word)
        if wanted := next((fold(kind) for name, kind in choices.widen.items() if self._among(word, [name])), ""):
            refuse_unknown_class(wanted, self._lexicon)
            if not any(f"<{wanted}>" in self._lexicon.classes(each) for each in (noun, word.lemma, word.form)):
                raise refusal(f"“{word.plain}” is not known as a kind of {wanted}. Teach that as a fact first.")
            return wanted
        if self._among(word, choices.keep):
            return ""
        if word.form in slots:
            return slots[word.form]
        has_verb = any(each.pos == "v" for each in sentence.words)
        before = sentence.below(word, ("det",)) if has_verb else sentence.words[max(word.i - 1, 0) : word.i]
        if not any(each.form == "any" for each in before):
            return ""
        refuse_unknown_class(noun, self._lexicon)
        return noun

    def _described(self, sentence: Sentence, word: Word, key: str) -> ReadWord:
        noun = self._keyer.noun(sentence, word) if word.kind == "word" and word.may_be_a_noun else ""
        noun = "" if noun in self._language.function_words else noun
        base = word.plain if word.kind == "name" else self._base(word)
        known = word.kind != "word" or not self._is_new(word.form)
        return ReadWord(word.plain, base, _role(sentence, word), key, noun, known)

    def _name(self, sentence: Sentence, order: list[Word], keys: Mapping[Word, str]) -> str:
        """The sentence without what the wording leaves out, and without names."""
        parts = []
        for word in sentence.words:
            key, head = keys.get(word, ""), sentence.words[word.head]
            if word in order:
                parts.append(
                    key.strip("<>") if key in SPECIAL_SLOTS else f"any {key[1:-1]}" if "<" in key else word.form
                )
            elif word.dep in _GRAMMAR - {"aside", "case"} and (head in order or head.lemma == "be"):
                parts += [word.form] * ("<" not in keys.get(head, "") and word.form != "any")
            elif word.tag == "PRP$" and head in order and "<" not in keys[head]:
                parts.append("the")
            elif word.lemma == "be" and any(sentence.frame_at[each.i].head is word for each in order):
                parts.append(word.form)
        return " ".join(parts)

    def _among(self, word: Word, names: Collection[str]) -> bool:
        return not {word.plain, word.form, self._base(word)}.isdisjoint(map(fold, names))

    def _is_new(self, word: str) -> bool:
        language = self._language
        listed = word in language.spellings or word in language.names or word in language.calendar
        return len(word) > 2 and word.isalpha() and not listed and not self._lexicon.knows(word)


def _with_dependents(sentence: Sentence, words: list[Word]) -> set[Word]:
    """A verb takes its clause with it; a noun its modifiers and its preposition."""
    found = set(words)
    found.update(
        word for frame in sentence.frames if frame.head in words and frame.head.pos == "v" for word in frame.words
    )
    for word in (each for each in words if each.pos != "v"):
        found.update(sentence.words[i] for i in sentence.subtree(word, without=("conj",)))
        found.update([sentence.words[word.head]] if word.dep == "pobj" else [])
    return found


def _active(sentence: Sentence, words: list[Word]) -> list[Word]:
    """`barley eat locust`, from a passive → `locust eat barley`."""
    place = {word.i: float(word.i) for word in sentence.words}
    for frame in (each for each in sentence.frames if each.passive and each.subject and each.has_subject):
        assert frame.subject
        verb = max(word.i for word in (frame.head, *sentence.below(frame.head, ("prt",))))
        for word, at in ((frame.actor, frame.words[0].i - 1), (frame.subject, verb)):
            place |= {i: at + (1 + i) / 1000 for i in sentence.subtree(word)} if word else {}
    return sorted(words, key=lambda word: place[word.i])


def _matches(sentence: Sentence, order: list[Word], keys: Mapping[Word, str]) -> bool:
    trie = Trie[bool]()
    trie.add([[keys[word]] for word in order], True)
    matcher = Matcher(sentence, [(keys[word],) if word in order else () for word in sentence.words])
    return bool(matcher.find(trie, loose=True))


def _role(sentence: Sentence, word: Word) -> str:
    frame = sentence.frame_at[word.i]
    if word in frame.negators:
        return "denial"
    if word.pos == "v":
        return "action"
    if word is frame.patient:
        return "object"
    if word is frame.actor or word.dep in SUBJECTS:
        return "subject"
    return "description" if word in frame.complements or word.dep == "amod" else "detail"
