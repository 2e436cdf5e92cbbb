"""How each word of a text was read, whether or not it became evidence."""

from typing import NamedTuple

from whyfeel.analysis.ground.senses import heard_by
from whyfeel.analysis.pipeline import Pipeline


class WordReading(NamedTuple):
    start: int
    end: int
    forms: frozenset[str]
    """As it was read, and its base form."""
    name: str
    """The concept that an edit must name to reach it here, which the graph may lack."""
    within: str
    """The phrase or situation that took the word, if any."""
    is_name: bool
    """Whether it was taken for somebody's name."""
    cues: list[str]
    """The concepts beside it that could be made a cue to its sense."""


def read_words(text: str, pipeline: Pipeline) -> list[WordReading]:
    sentences, grounder, found = pipeline.parse([text])[0].sentences, pipeline.grounder, []
    mentions = grounder.ground(sentences, every=True).mentions
    phrases = {(m.sentence, i): m.concept for m in mentions if m.phrasing for i in m.words}
    for number, sentence in enumerate(sentences):
        for word in (each for each in sentence.words if each.kind != "mark"):
            name = grounder.concept(sentence, word)
            name = grounder.keyer.senses.choose(sentence, word, name).concept if name else word.plain
            forms = frozenset((word.plain, word.form, word.lemma))
            within = phrases.get((number, word.i), "")
            heard = (each for each in heard_by(sentence, word, name) if each.lemma != word.lemma)
            cues = list(filter(None, dict.fromkeys(grounder.concept(sentence, each) for each in heard)))
            found.append(WordReading(word.start, word.end, forms, name, within, word.kind == "name", cues))
    return found
