"""Where the nearest subject is not who is meant: the one who reacts to a deed, and the name behind a description.

The verbs and descriptions are in kb/language/characters.yaml.
"""

from collections.abc import Callable, Iterator

from whyfeel.analysis.attribution.stretch import Stretch
from whyfeel.analysis.compose.features import CLEAR_EMOTION
from whyfeel.analysis.parse.sentence import SUBJECTS, Frame, Sentence, Word
from whyfeel.core.affect import Affect
from whyfeel.core.ontology import EMOTIONS
from whyfeel.knowledge.character_words import Reaction, character_words, parts_of

Fits = Callable[[Word], bool]


def reacting(where: Stretch, pronoun: Word, fits: Fits) -> Word | None:
    """In "Edith gave Nora a kitten. She was overjoyed", it is whom the deed was done to. The feeling decides.

    Whoever is shouted at may be frightened, but the one in a rage is the shouter.
    """
    number = where.number_at(pronoun.start)
    sentence = where.sentences[number]
    own = sentence.frame_at[pronoun.i]
    if own.subject is not pronoun or (own.link == "complement" and own.words[0].form == "that"):
        return None
    for earlier, frame in _clauses_before(where, number, pronoun):
        reactions = character_words().reactions.get(frame.head.lemma, ())
        target = next((each for each in _targets(earlier, frame) if fits(each)), None) if reactions else None
        # The parser often takes a past tense for a participle, so a passive must show its "was" or its "by".
        if (
            target
            and not (frame.negated or earlier.below(frame.head, ("auxpass", "agent")))
            and where.quotation_at(target.start) is None
        ):
            # In "he was furious with the boy", he is not the boy.
            again = any(each.plain == target.plain for each in sentence.words[pronoun.i :])
            told = own.link == "complement" and own.parent is frame
            if not (again or told) and any(_follows(each, where, sentence, own) for each in reactions):
                return target
    return None


def _clauses_before(where: Stretch, number: int, pronoun: Word) -> Iterator[tuple[Sentence, Frame]]:
    """Those of its own sentence or, where it opens one, of the last in its paragraph; the nearest first."""
    sentence = where.sentences[number]
    frames = [each for each in sentence.frames if each.head.i < pronoun.i and each.subject]
    if not frames and number:
        sentence = where.sentences[number - 1]
        same = where.paragraph_at(sentence.words[0].start) == where.paragraph_at(pronoun.start)
        frames = sentence.frames if same else []
    for frame in sorted(frames, key=lambda each: -each.head.i):
        yield sentence, frame
        if frame.has_subject and frame.link != "complement":
            return


def _targets(sentence: Sentence, frame: Frame) -> Iterator[Word]:
    """The parser takes "a boy" in "found a boy hiding" for the subject of a clause."""
    for word in sentence.below(frame.head, ("dative", "dobj", "prep", "ccomp")):
        if word.dep == "ccomp":
            yield from sentence.below(word, SUBJECTS) if word.tag in ("VBG", "VB") else ()
        elif word.form in character_words().aimed_by:
            yield from sentence.below(word, ("pobj",))
        else:
            yield word


def _follows(reaction: Reaction, where: Stretch, sentence: Sentence, own: Frame) -> bool:
    if not reaction.as_a_reason and own.words[0].form in character_words().reasons:
        return False
    if not reaction.felt:  # what one is found doing: "she was sobbing"
        return own.head.tag == "VBG" and own.head.lemma not in character_words().inward
    return _felt(where, sentence.clause(own)) in reaction.felt


def _felt(where: Stretch, words: list[Word]) -> str:
    """The emotion that a clause's words have most of, whatever the rules then make of it."""
    lexicon, total = where.lexicon, Affect()
    for word in (each for each in words if each.pos and each.kind == "word"):
        names = (f"{word.form}/a", f"{word.lemma}/{word.pos}")
        known = next((name for name in names if name in lexicon.knowledge.graph), None)
        for name, value in lexicon.affect(known).items() if known else ():
            if name in EMOTIONS and value >= CLEAR_EMOTION:
                total[name] = total.get(name, 0.0) + value
    return max(total, key=total.__getitem__, default="")


def takes_over(where: Stretch, noun: Word, stretch: Stretch, pronoun: Word) -> bool:
    """Whether a subject with no name is the next "he", as in "The doctor came. He set the bone"."""
    articles = {each.form for each in where.sentences[where.number_at(noun.start)].below(noun, ("det",))}
    if noun.dep not in SUBJECTS or articles.isdisjoint(("a", "an")):
        return noun.dep in SUBJECTS and "the" in articles
    sentence = stretch.sentences[stretch.number_at(pronoun.start)]
    return _felt(stretch, sentence.clause(sentence.frame_at[pronoun.i])) not in character_words().at_a_newcomer


def described(where: Stretch, noun: Word) -> Callable[[str], bool] | None:
    """Which names a description such as "the old man" may stand for. A bare "the man" is as often a stranger."""
    sentence, words = where.sentences[where.number_at(noun.start)], character_words()
    if not any(each.form == "the" for each in sentence.below(noun, ("det",))):
        return None
    if sentence.below(noun, ("prep", "relcl", "acl")):  # "the girl at the desk" is pointed out anew
        return None
    said = {noun.plain, *(each.plain for each in sentence.below(noun, ("amod",)))}
    old, young = (not said.isdisjoint(words.descriptions[age]) for age in ("old", "young"))
    if not (old or young or not said.isdisjoint(words.descriptions["pitied"])):
        return None

    def may_be(name: str) -> bool:
        titles = set(parts_of(name)[:-1])
        return bool(titles & words.honorifics) if old else not (young and titles & words.descriptions["grown"])

    return may_be
