"""Takes a pronoun back to its noun: the nearest earlier subject that fits, or else the nearest noun.

A noun that gives a circumstance comes last in its sentence: "school" in "I got a laptop for school and love it".
"""

from collections.abc import Sequence

from whyfeel.analysis.ground.keys import Keyer
from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.knowledge.lexicon import Lexicon

Place = tuple[int, int]
"""The number of a sentence, and of a word in it."""


def _rank(sentence: Sentence, noun: Word, sentences_back: int) -> tuple[bool, int, bool]:
    circumstance = noun.dep == "pobj" and sentence.words[noun.head].form != "of"
    return noun.dep not in SUBJECTS, sentences_back, circumstance


def resolve_pronouns(sentences: Sequence[Sentence], keyer: Keyer, lexicon: Lexicon) -> dict[Place, Place]:
    found: dict[Place, Place] = {}

    def fits(pronoun: Word, place: Place) -> bool:
        sentence = sentences[place[0]]
        noun = sentence.words[place[1]]
        wanted = lexicon.language.pronouns[pronoun.form]
        if wanted == ["anything"]:
            return noun.tag in ("NNS", "NNPS")
        classes = {key[1:-1] for name in keyer.nouns(sentence, noun) for key in lexicon.classes(name)}
        one = noun.tag in ("NN", "NNP")
        return one and any(w[4:] not in classes if w.startswith("not ") else w in classes for w in wanted)

    for number, sentence in enumerate(sentences):
        for pronoun in sentence.words:
            if pronoun.tag == "PRP" and pronoun.form in lexicon.language.pronouns:
                earlier = [(number, w) for w in reversed(sentence.words[: pronoun.i]) if w.head != pronoun.head]
                earlier += [(number - 1, w) for w in reversed(sentences[number - 1].words)] if number else []
                nouns = [
                    (_rank(sentences[at], word, number - at), found.get((at, word.i), (at, word.i)))
                    for at, word in earlier
                    if (at, word.i) in found or (word.pos == "n" and word.dep not in ("compound", "npadvmod"))
                ]
                ranked = (place for _, place in sorted(nouns, key=lambda noun: noun[0]))
                if noun := next((place for place in ranked if fits(pronoun, place)), None):
                    found[number, pronoun.i] = noun
    return found
