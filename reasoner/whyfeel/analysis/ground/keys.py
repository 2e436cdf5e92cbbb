"""The keys that each word answers to in a phrasing: its form, its lemma, and the classes of what it stands for."""

from collections.abc import Collection, Mapping

from whyfeel.analysis.ground.senses import SenseChooser
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.memo import remembered
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon
from whyfeel.knowledge.phrasings import ANYONE, ANYTHING, BY_TAG, NUMBER, SPECIAL_SLOTS

PERSON = "<person>"


class Keyer:
    def __init__(self, lexicon: Lexicon, used: Collection[str]) -> None:
        """Only the keys that some phrasing has `used` are given."""
        self._lexicon, self._used = lexicon, {key: key for key in used}
        """A trie finds its own string without comparing the letters, so that is the one to give."""
        self.senses = SenseChooser(lexicon)
        self._plain = remembered(self._plain_keys, REMEMBERED)
        self._kinds = remembered(self._class_keys, REMEMBERED)

    def noun(self, sentence: Sentence, word: Word) -> str:
        """The longest noun that ends on this word and that the graph knows: "battery life", "fries", "dog"."""
        words, graph = sentence.words, self._lexicon.knowledge.graph.index
        for first in (word.i - 2, word.i - 1):
            if first >= 0 and words[first].kind == "word" and words[first].head >= first:
                start = " ".join([w.form for w in words[first : word.i] if w.form != "-"])
                for noun in (f"{start} {word.lemma}", f"{start} {word.form}"):
                    if f"{noun}/n" in graph:
                        return noun
        return word.lemma

    def nouns(self, sentence: Sentence, word: Word) -> tuple[str, ...]:
        """Every noun whose classes this word has. Where a cue has settled its sense, that is named: `mouse/n`."""
        if word.kind == "name":
            return ("person",)
        if word.kind == "group":
            return ("person",) if word.pos == "n" and word.tag != "NNP" else ()
        if word.kind == "word" and word.pos == "v":
            return (f"{word.lemma}/v",)
        if word.kind != "word" or (word.pos != "n" and word.tag):
            return ()
        listed = word.form != word.lemma and self._lexicon.is_listed(word.form)
        nouns = self.noun(sentence, word), word.lemma, word.form if listed else word.lemma
        sense, cued = self.senses.choose(sentence, word, f"{word.lemma}/n")
        return tuple(sense if noun == word.lemma else noun for noun in nouns) if cued else nouns

    def keys(self, sentence: Sentence, stands_for: Mapping[int, tuple[str, ...]]) -> list[tuple[str, ...]]:
        """`stands_for` adds the nouns that a pronoun refers to, or that the text says an unknown word is."""
        found = []
        for word in sentence.words:
            keys = self._plain(word.form, word.lemma, word.tag, word.kind)
            nouns = self.nouns(sentence, word)
            if word.i in stands_for:
                nouns += stands_for[word.i]
            found.append(keys + self._kinds(nouns) if nouns else keys)
        return found

    def _plain_keys(self, form: str, lemma: str, tag: str, kind: str) -> tuple[str, ...]:
        keys = {form, lemma, *self._lexicon.language.keys.get(form, ()), *self._lexicon.wildcards.matching(form)}
        if kind == "word" and (tag not in ("JJ", "NN", "POS") or form.endswith(("ed", "ing"))):
            keys |= {self._lexicon.lemma(form, "v", False)}
        if tag == "PRP$":
            keys.discard(ANYONE)
        if tag in BY_TAG:
            keys.add(BY_TAG[tag])
        if kind == "number" or tag == "CD":
            keys.add(NUMBER)
        if tag.startswith(("NN", "PRP")) and tag != "PRP$":
            keys.add(ANYTHING)
        return self._in_use(keys)

    def _class_keys(self, nouns: tuple[str, ...]) -> tuple[str, ...]:
        classes = set[str]().union(*map(self._lexicon.classes, set(nouns))) - SPECIAL_SLOTS
        if nouns[0].endswith("/v"):  # the verb "school" is no <school>
            classes = {key for key in classes if key.endswith(" verb>")}
        if PERSON in classes:
            classes.add(ANYONE)
        return self._in_use(classes)

    def _in_use(self, keys: set[str]) -> tuple[str, ...]:
        return tuple(sorted([self._used[key] for key in keys if key in self._used]))
