"""What a rule can ask of a piece of evidence. The descriptions are the reference that the docs print."""

from functools import cache
from itertools import chain, compress

from whyfeel.analysis.compose.speech import end_of_quotation
from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.parse.sentence import Frame, Sentence, Word
from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.facts import PARTS_OF_SPEECH, marked, split_name
from whyfeel.core.ontology import APPRAISALS
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.markers import markers

LEANING, CLEAR_POLARITY, STRONG = 0.08, 0.25, 0.55
TRACE, CLEAR_EMOTION, PLAINLY, VIVID = 0.22, 0.35, 0.45, 0.6
CHEER, BRIEF, MANY_WORDS = 3, 8, 17
LONG, VERY_LONG = 6, 18
OPENING, ENDING, WORN = 0.1, 0.2, 3

OF_AFFECT = {
    "positive": f"its polarity, after the rules so far, is {LEANING} or more",
    "negative": f"its polarity is −{LEANING} or less",
    "clear": f"its polarity is {CLEAR_POLARITY} or more either way, or an emotion is {CLEAR_EMOTION} or more",
    "strong": f"its polarity is {STRONG} or more either way",
}
OF_SENTENCE = {
    "question": "its sentence is a question",
    "exclaimed": "its sentence ends with an exclamation mark",
    "unfinished": "its sentence ends with `...` or a dash",
    "conditional": "its sentence has an `if`",
    "first-hand": "its sentence has I, me, my, we, us or our",
    "close to home": "its sentence has me, my or myself",
    "addressed": "its sentence has you or your",
    "personal": "its sentence is first-hand, addressed, a question or an exclamation",
    "narrated": "its sentence has a verb in the past tense",
}
_MODALITIES = {
    "request": "asks for something, as an order, `please` and `should` do",
    "counterfactual": "says what could, would or should have been",
    "wish": "says what is wanted, hoped or tried",
    "condition": "follows `if` or `unless`",
    "possibility": "says what could, might or would be",
}
OF_CLAUSE = {
    "past": "its clause is in the past tense",
    "by the writer": "the subject of its clause is I or we",
    "by the reader": "the subject of its clause is you",
    "by another": "the subject of its clause is some other person",
    **{f"in a {name}": f"its clause {meaning}" for name, meaning in _MODALITIES.items()},
    "in a denial": "its clause is negated",
    "in a comparison": "its clause, or one that completes it, says that something is more or less so: `is larger`",
    "spoken by another": "the sentence reports its clause as the words of somebody other than the writer",
}
OF_WORDS = {
    **{name: f"its main word is {'an' if name[0] == 'a' else 'a'} {name}" for name in PARTS_OF_SPEECH.values()},
    "situation": "it is a situation",
    "phrase": "it has several words",
    "symbol": "it is an emoji or emoticon",
    "aside": "it stands outside the grammar, as an emoji, a closing hashtag or `lol` does",
    "hashtag": "it is in a hashtag",
    "capitals": "it is typed in capitals",
    "stretched": "it is stretched, as in `goood`",
    "titled": "it is capitalised in mid-sentence, as part of a title or name",
    "quoted": "it is inside quotation marks",
    "speech": "the quotation is of somebody's speech, which ends with a mark of its own",
    "speech tag": "it is the verb that says who spoke, as in `cried Anna`",
    "presupposed": "it qualifies a definite noun, as `lovely` does in `my lovely room`",
    "definite": "it is a noun after `the`, `this` or a possessive, and is not what the subject is said to be",
    "classifier": "it is a noun that qualifies another, as `crime` does in `crime novel`",
    "uncounted": "it is a noun with no determiner",
    "event": "it is a situation, or a verb",
    "cheer": f"it makes an exclamation of at most {CHEER} words by itself, as in `Oh great, ...`",
    "faint": f"before any rule, each of its emotions is below {TRACE}",
    "marked": f"before any rule, one of its emotions is {CLEAR_EMOTION} or more",
    "vivid": f"before any rule, one of its emotions is {VIVID} or more",
    "recognised": "[the recogniser](recogniser.md) found it; it joins after the rules for negation",
    "sure": "it was recognised with a high chance",
    "unlikely": "it was recognised, but its clause is likelier to be plain or to tell of something else",
    "taught": "it was recognised by an expert's example",
    "overruled": "it was recognised by words that a rule took back, against a phrasing, or in a set exclamation",
    "in a recognised clause": "it is a shipped word, and no stated feeling, in a clause that reads as a situation",
    "seconded": "it is a stated feeling in such a clause",
    "against its reading": "the same, and its polarity is the opposite of the situation's",
    "in a probably plain clause": "the same, in a clause that is more likely plain than not",
    "in a plain clause": "the same, in a clause that is plain",
    "unread": "no reading stands beside it: its clause is left to it, or reads as another feeling",
    "inferred": "[inference](inference.md) worked it out",
    "opponent's": "inference found it to be the fortune of an opponent or a wrongdoer",
    "partial": "the inference leaves most of its sentence unexplained, so the recogniser may withdraw it",
    "feeling": "it names a feeling, as `afraid` does and `dangerous` does not",
    "somebody's": f"it names or shows a feeling, with an emotion of {PLAINLY} or more, in a clause about a person; "
    f"{CLEAR_EMOTION} is enough where it is told in the past tense of a name, a he or a she",
    "evoked": "a rule evoked it",
    "doer is the writer": "it is said of someone, or done to someone, and its subject is I or we",
    "in the comparative": "it is a comparative, as `cleaner` and `more polite` are",
    "unsurpassed": "it lies between a denial and a comparative that say the utmost: `nobody could be kinder`",
    "to the writer": "it is a verb whose object is me, us or something of mine",
    **{name: f"it is a situation appraised as `{name}`" for name in APPRAISALS},
}
OF_TEXT = {
    "understated": "nothing in the text is `vivid`",
    "brief": f"the text has {BRIEF} words or fewer",
    "many words": f"the text has {MANY_WORDS} words or more",
    "several sentences": "the text has more than one sentence",
    "long text": f"the text has {LONG} different sentences or more",
    "very long text": f"the text has {VERY_LONG} different sentences or more",
}
OF_PLACE = {
    "again": "the same concept with the same sign came earlier",
    "worn": f"it came {WORN} times before",
    "repeated": "the same sentence came earlier",
    "opening": f"it is in the first {OPENING:.0%} of a long text's sentences",
    "ending": f"it is in the last {ENDING:.0%} of a long text's sentences",
    "objective": "it is in a stretch of a long text that tells and does not judge",
}
FEATURES = OF_AFFECT | OF_WORDS | OF_CLAUSE | OF_SENTENCE | OF_TEXT | OF_PLACE
OF_ONE_WORD = frozenset(
    (*PARTS_OF_SPEECH.values(), "capitals", "stretched", "titled", "classifier", "uncounted", "cheer")
)
"""What the main word of a recognised clause does not pass on to the situation."""
_WORDS = markers()
_BEFORE_A_CHEER = (*_WORDS.before_a_cheer, ",")
_END_OF_SPEECH = frozenset(",.!?")
_SHOWN_BY = {
    "conditional": frozenset(("if",)),
    "first-hand": frozenset(_WORDS.writer_as_subject + _WORDS.writer_as_object),
    "close to home": frozenset(_WORDS.close_to_home),
    "addressed": frozenset(_WORDS.reader),
}
_SHOWS = {form: {name for name in _SHOWN_BY if form in _SHOWN_BY[name]} for form in chain(*_SHOWN_BY.values())}


def affect_features(affect: Affect) -> frozenset[str]:
    polarity = affect.get(POLARITY, 0.0)
    clear = abs(polarity) >= CLEAR_POLARITY or (bool(affect) and max(affect.values()) >= CLEAR_EMOTION)
    return _named(polarity >= LEANING, polarity <= -LEANING, clear, abs(polarity) >= STRONG)


@cache
def _named(*holds: bool) -> frozenset[str]:
    """Those of `OF_AFFECT` that hold, given in its order."""
    return frozenset(compress(OF_AFFECT, holds))


def strongest_emotion(affect: Affect) -> float:
    emotions = affect.copy()
    emotions.pop(POLARITY, None)
    return max(emotions.values()) if emotions else 0.0


def sentence_features(sentence: Sentence) -> set[str]:
    words, ending = sentence.words, sentence.ending
    found: set[str] = set()
    for word in words:
        if word.tag == "VBD":
            found.add("narrated")
        # The "my" of "omg" and of "oh my word" is nobody's.
        if word.form in _SHOWS and word.tag and (word.form != "my" or words[word.i - 1].form != "oh"):
            found |= _SHOWS[word.form]
    if "?" in ending or (not ending.strip() and _is_inverted(words)):
        found.add("question")
    if "!" in ending:
        found.add("exclaimed")
    if ".." in ending or "…" in ending or words[-1].form == "--":
        found.add("unfinished")
    if not found.isdisjoint(("first-hand", "addressed", "question", "exclaimed")):
        found.add("personal")
    return found


def _is_inverted(words: list[Word]) -> bool:
    """Whether the sentence opens as a question does: "did you", "where is"."""
    first, second = words[0], words[min(1, len(words) - 1)]
    if first.form in _WORDS.question_words:
        return second.form in _WORDS.asking_verbs + _WORDS.asking_verbs_after_a_question_word
    return first.form in _WORDS.asking_verbs and (second.tag == "PRP" or second.form in _WORDS.asked_of)


def word_features(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> set[str]:
    words = sentence.words
    head = words[mention.head]
    found: set[str] = set()
    for i in mention.words:
        found |= words[i].marks
        if head.tag and _is_comparative(sentence, words[i]):
            found.add("in the comparative")
    strength = strongest_emotion(mention.affect)
    if strength < TRACE:
        found.add("faint")
    elif strength >= CLEAR_EMOTION:
        found.update(("marked", "vivid") if strength >= VIVID else ("marked",))
    if mention.concept in lexicon.knowledge.situations:
        found |= {"situation", *lexicon.appraisals(mention.concept)}
    if lexicon.names_a_feeling(mention.concept):
        found.add("feeling")
    if len(mention.words) > 1:
        found.add("phrase")
    if kind := PARTS_OF_SPEECH.get(split_name(mention.concept)[1] or head.pos):
        found.add(kind)
    if head.kind == "symbol":
        found.add("symbol")
    if not found.isdisjoint(("situation", "verb")):
        found.add("event")
    if not head.tag:
        return found
    if _is_cheer(words, mention):
        found.add("cheer")
    if end := end_of_quotation(words, head):
        found.update(("quoted", "speech") if words[end - 1].form in _END_OF_SPEECH else ("quoted",))
    told = (frame := sentence.frame_at[head.i]).time == "past" and frame.subject and _is_a_character(frame.subject)
    if strength >= (CLEAR_EMOTION if told else PLAINLY) and _is_somebodys_feeling(mention, sentence, lexicon):
        found.add("somebody's")
    if head.pos == "n" and head.dep == "compound":
        found.add("classifier")
    if head.pos == "n" and not sentence.below(head, ("det", "poss")):
        found.add("uncounted")
    elif head.pos == "n" and _is_definite(sentence, head):
        found.add("definite")
    if head.pos == "v" and mention.phrasing and _is_done_by_the_writer(mention, sentence):
        found.add("doer is the writer")
    if head.dep == "amod" and head.tag != "JJS" and _is_definite(sentence, words[head.head]):
        found.add("presupposed")
    found |= clause_features(sentence, frame, lexicon, described="adjective" in found)
    if head.pos == "v" and any(_is_writers(sentence, w) for w in sentence.below(head, ("dobj", "dative", "prep"))):
        found.add("to the writer")
    return found


def _is_done_by_the_writer(mention: Mention, sentence: Sentence) -> bool:
    keys, subjects = mention.phrasing.split(), sentence.below(sentence.words[mention.head], ("nsubj",))
    of_someone = ("<someone>" in (keys[0], keys[-1]) or "one's" in keys) and {"me", "my", "i"}.isdisjoint(keys)
    return of_someone and any(word.form in _WORDS.writer_as_subject for word in subjects)


def _is_cheer(words: list[Word], mention: Mention) -> bool:
    after = mention.words[-1] + 1
    if len(mention.words) > CHEER or (after < len(words) and words[after].kind not in ("mark", "symbol")):
        return False
    return all(word.form in _BEFORE_A_CHEER for word in words[: mention.words[0]])


def _is_somebodys_feeling(mention: Mention, sentence: Sentence, lexicon: Lexicon) -> bool:
    word = sentence.words[mention.head]
    concept = mention.concept if len(mention.words) > 1 else marked(mention.concept, word.pos)
    if not (lexicon.names_a_feeling(concept) or lexicon.shows_a_feeling(concept)):
        return False
    frame = sentence.frame_at[word.i]
    roles = [each for each in (frame.subject, frame.patient, sentence.words[word.head]) if each]
    if word.pos == "v":
        return any(_is_somebody(each, lexicon) or each.kind == "name" for each in roles)
    if any(each.tag == "VBD" for each in sentence.words):  # in "a sneer from the clerk" he has none of those roles
        roles += [each for each in frame.words if each.dep in ("pobj", "poss")]
    return any(_is_somebody(each, lexicon) for each in roles) or any(
        each.kind == "name" or each.form in _WORDS.third_persons + _WORDS.writer_as_object for each in sentence.words
    )


def _is_a_character(word: Word) -> bool:
    return word.kind == "name" or word.form in _WORDS.third_persons


def _is_definite(sentence: Sentence, noun: Word) -> bool:
    return noun.dep != "attr" and any(
        w.dep == "poss" or w.form in _WORDS.definite for w in sentence.below(noun, ("det", "poss"))
    )


def _is_writers(sentence: Sentence, word: Word) -> bool:
    return any(sentence.words[i].form in _WORDS.writer_as_object for i in (word.i, *word.children))


def _is_comparative(sentence: Sentence, word: Word) -> bool:
    if word.pos not in ("a", "r") and word.tag != "VBN":
        return False
    degrees = sentence.below(word, ("advmod",))
    return word.tag in ("JJR", "RBR") or (bool(degrees) and any(each.tag in ("JJR", "RBR") for each in degrees))


def clause_features(sentence: Sentence, frame: Frame, lexicon: Lexicon, *, described: bool = False) -> set[str]:
    """The subject of a passive does nothing, but the one who is `described` as "devastated" does feel it."""
    found, subject = {"past"} if frame.time == "past" else set(), frame.subject
    if frame.modality in _MODALITIES:
        found.add(f"in a {frame.modality}")
    if frame.negated:
        found.add("in a denial")
    if frame.speaker and frame.speaker.form not in _WORDS.writer_as_subject:
        found.add("spoken by another")
    for each in sentence.frames:
        if each is frame or (each.parent is frame and each.link == "complement"):
            for word in (each.head, *each.complements):
                if _is_comparative(sentence, word):
                    found.add("in a comparison")
    if subject and (described or not frame.passive):
        if subject.form in _WORDS.writer_as_subject:
            found.add("by the writer")
        elif subject.form == "you":
            found.add("by the reader")
        elif subject.kind in ("name", "group") or _is_somebody(subject, lexicon):
            found.add("by another")
    return found


def _is_somebody(word: Word, lexicon: Lexicon) -> bool:
    return "<someone>" in lexicon.language.keys.get(word.form, ()) or "<person>" in lexicon.classes(word.lemma)
