"""Runs spaCy's tagger and dependency parser over tidied sentences.

Each sentence is parsed alone, in lower case and with a plain ending, so that its parse depends neither on its
neighbours nor on how it was typed.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from whyfeel.analysis.parse.frames import add_frames
from whyfeel.analysis.parse.missed_verbs import with_missed_verbs
from whyfeel.analysis.parse.model import model_folder
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.analysis.tidy.tokens import Line
from whyfeel.core.errors import WhyfeelError
from whyfeel.knowledge.lexicon import Lexicon

if TYPE_CHECKING:
    from whyfeel.analysis.parse.network import Analysis, Network

PARTS = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
INFLECTED = frozenset(("NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"))


@cache
def load_network() -> "Network":
    from whyfeel.analysis.parse.network import Network

    folder = model_folder()
    try:
        return Network(folder)
    except Exception as error:  # each of the model's file formats fails in its own way
        raise WhyfeelError(
            f"The parser's model in {folder} is damaged ({error!s:.200}). Delete that folder: one in the cache is "
            "fetched again, and nothing of yours is in it."
        ) from error


def shown(line: Line) -> tuple[str, ...]:
    words = [token.shown for token in line.tokens if token.shown]
    return (*words, "?" if "?" in line.ending else ".") if words else ()


def analyse(sentences: Sequence[tuple[str, ...]]) -> list["Analysis"]:
    distinct = list(dict.fromkeys(filter(None, sentences)))
    found = dict(zip(distinct, load_network()(distinct), strict=True)) if distinct else {}
    return [found.get(words, []) for words in sentences]


def assemble(line: Line, analysis: "Analysis", lexicon: Lexicon) -> Sentence:
    """Put the parser's answer back on the line's tokens, among those that were lifted out."""
    places = [i for i, token in enumerate(line.tokens) if token.shown]
    parsed, words = iter(with_missed_verbs(analysis, shown(line), lexicon)), list[Word]()
    for i, (start, end, plain, form, is_shown, kind, marks) in enumerate(line.tokens):
        tag, dep, head = next(parsed) if is_shown else ("", "aside", len(places))
        pos, head = PARTS.get(tag[:2], ""), places[head] if head < len(places) else i
        if form == "'s" and tag != "POS":
            form = "is"
        lemma = lexicon.lemma(form, pos, tag in INFLECTED) if pos and kind == "word" else form
        words.append(Word(i, start, end, plain, form, kind, marks, lemma, tag, pos, dep, head, ()))
    for word in words:
        if word.head != word.i:
            words[word.head].children += (word.i,)
    sentence = Sentence(words, line.ending)
    add_frames(sentence, lexicon.language.clauses)
    return sentence
