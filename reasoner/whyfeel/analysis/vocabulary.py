"""What a text speaks of, and which of its words the graph lacks. Questions about a collection rest on these."""

from collections.abc import Iterator, Sequence

from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED
from whyfeel.core.proof import Term
from whyfeel.knowledge.lexicon import Lexicon

LONGEST_COMPOUND, SHORTEST_WORD = 3, 3


def nouns(sentences: Sequence[Sentence], lexicon: Lexicon) -> tuple[Term, ...]:
    """The first place of each noun, and of each compound that the graph knows."""
    found: dict[str, Term] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.pos == "n" and word.kind == "word" and word.form not in lexicon.language.function_words:
                for each in _readings(sentence, word, lexicon):
                    found.setdefault(each.term, each)
    return tuple(found.values())


def unknown_words(grounded: Grounded, lexicon: Lexicon) -> tuple[Term, ...]:
    """The first place of each word that no concept answers to, even after spelling is mended.

    Names are left out, and so are the words of a known phrase: "fleek", in "on fleek".
    """
    found, language = dict[str, Term](), lexicon.language
    phrased = {(each.sentence, i) for each in grounded.mentions if each.phrasing for i in each.words}
    words = (w for at, sentence in enumerate(grounded.sentences) for w in sentence.words if (at, w.i) not in phrased)
    for word in (word for word in words if word.kind == "word"):
        standard = lexicon.knows(word.form) or word.form in language.calendar or word.form in language.abbreviations
        brand = word.form in language.accepted and CAPITALISED in word.marks
        if len(word.form) >= SHORTEST_WORD and word.form.isalpha() and not standard and not brand:
            found.setdefault(word.form, Term(word.start, word.end, word.form))
    return tuple(found.values())


def _readings(sentence: Sentence, noun: Word, lexicon: Lexicon) -> Iterator[Term]:
    as_typed = lexicon.is_listed(noun.form) or not lexicon.knows(noun.lemma)
    name = noun.form if as_typed else noun.lemma
    yield Term(noun.start, noun.end, name)
    for word in reversed(sentence.words[max(0, noun.i + 1 - LONGEST_COMPOUND) : noun.i]):
        name = f"{word.form} {name}"
        if f"{name}/n" in lexicon.knowledge.graph:
            yield Term(word.start, noun.end, name)
