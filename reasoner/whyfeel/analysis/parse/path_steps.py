"""The steps that a path is made of. Each goes from one word to none, one or several.

The docstrings are the reference that the docs print.
"""

from collections.abc import Callable
from itertools import takewhile

from whyfeel.analysis.parse.sentence import HELPERS, SUBJECTS, Frame, Sentence, Word
from whyfeel.knowledge.markers import markers

Origin = tuple[int, ...]
Roles = frozenset[str]
Walk = Callable[[Sentence, Word, Roles, Origin], list[Word]]

NEAR = 12
"""How many words `around` and `next` look along."""
_STOPS = frozenset((",", ";", ":", "--", "("))
_REMARKS = {",": ",", "--": "--", "(": ")"}
STEPS: dict[str, Walk] = {}
WITH_ROLES = frozenset(("is", "up", "down", "after", "around"))


def _step(walk: Walk) -> Walk:
    STEPS[walk.__name__.strip("_").replace("_", " ")] = walk
    return walk


@_step
def _here(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word itself"""
    return [word]


@_step
def _own_words(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """every word of the cue or the evidence"""
    return [sentence.words[i] for i in origin]


@_step
def _last_word(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the last of them"""
    return [sentence.words[origin[-1]]]


@_step
def _later(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it comes after them"""
    return [word] if word.i > origin[-1] else []


@_step
def _earlier(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it comes before them"""
    return [word] if word.i < origin[0] else []


@_step
def _outside(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it is not one of them"""
    return [] if word.i in origin else [word]


@_step
def _named(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it is a name, or stands for one as "she" does"""
    return [word] if word.kind == "name" or word.form in ("she", "her") else []


@_step
def _protagonist(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """whom the sentence may be about, likeliest first: those in each clause round the word, then the nearest others"""
    frame: Frame | None = sentence.frame_at[word.i]
    found = []
    while frame:
        parts = [each for each in (frame.subject, frame.recipient, frame.patient) if each]
        parts += [each for each in frame.words if each.dep == "pobj" and frame.has_subject]
        found += [*parts, *filter(None, map(sentence.owner, parts))]
        frame = frame.parent
    others = [each for each in sentence.words if each.dep in (*SUBJECTS, "poss", "dobj") or each.tag == "PRP"]
    return found + sorted(others, key=lambda each: (each.dep not in SUBJECTS, each.i > word.i, abs(each.i - word.i)))


@_step
def _bearer(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the noun that carries the word, as "look" does in "a look of fear" and "an angry look"; else the word itself"""
    first = sentence.first_conjunct(word)
    head = sentence.words[first.head]
    if first.dep == "pobj" and head.form == "of" and sentence.words[head.head].pos == "n":
        return [sentence.words[head.head]]
    return [head] if first.dep in ("amod", "compound") else [word]


@_step
def _is(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it has one of these dependency labels"""
    return [word] if sentence.first_conjunct(word).dep in roles else []


@_step
def _up(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """what the word hangs on, if by one of these labels"""
    word = sentence.first_conjunct(word)
    return [sentence.words[word.head]] if word.dep in roles and word.head != word.i else []


@_step
def _down(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """what hangs on the word by one of these labels"""
    return sentence.below(word, roles)


@_step
def _after(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word, if it is the object of one of these prepositions"""
    first = sentence.first_conjunct(word)
    return [word] if first.dep == "pobj" and sentence.words[first.head].form in roles else []


@_step
def _list(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word and those joined to it by "and" or "or\""""
    return sentence.with_conjuncts(word)


@_step
def _phrase(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word with all that hangs on it"""
    return [sentence.words[i] for i in sentence.subtree(word)]


@_step
def _short_phrase(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the same without the clauses inside it"""
    frame = sentence.frame_at[word.i]
    return [sentence.words[i] for i in sentence.subtree(word) if sentence.frame_at[i] is frame]


@_step
def _noun_phrase(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """a noun with the words before it: "our old beagle\""""
    return sentence.words[sentence.phrase_start(word) : word.i + 1]


@_step
def _modified(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word that it modifies, or else the next in its clause"""
    if word.dep in ("advmod", "amod", "predet", "npadvmod", "det", "compound") and word.head not in origin:
        head = sentence.words[word.head]
        if head.lemma != "be":
            return sentence.with_conjuncts(head) if head.pos == "a" else [head]
    after = (each for each in sentence.words[origin[-1] + 1 : origin[-1] + 3] if each.form != "a")
    return [] if _ends_here(sentence, origin[-1]) else list(after)[:1]


def _ends_here(sentence: Sentence, i: int) -> bool:
    return all(word.kind in ("mark", "symbol") and word.form != "-" for word in sentence.words[i + 1 : i + 2])


@_step
def _subject(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the subject of the word's frame, stated or understood"""
    subject = sentence.frame_at[word.i].subject
    return [subject] if subject else []


@_step
def _patient(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """what a verb is done to: its object, its subject in the passive, or the noun that its clause describes"""
    frame = sentence.frame_at[word.i]
    return [frame.patient] if frame.patient and frame.head is word else []


@_step
def _predicates(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the verbs of which the word is the subject"""
    first = sentence.first_conjunct(word)
    return [frame.head for frame in sentence.frames if frame.subject is first]


@_step
def _verb(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the nearest verb at or above the word"""
    while word.pos != "v" or word.dep == "acomp":
        if word.head == word.i:
            return []
        word = sentence.words[word.head]
    return [word]


@_step
def _clause(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word's frame, with the clauses that complete it"""
    return sentence.clause(sentence.frame_at[word.i])


@_step
def _whole_clause(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the same, starting from the outermost clause that this one completes"""
    frame = sentence.frame_at[word.i]
    while frame.parent and frame.completes_parent:
        frame = frame.parent
    return sentence.clause(frame)


@_step
def _complement(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the clause that says what is said or thought, past any remark between"""
    words, start = sentence.words, origin[-1] + 1
    if start < len(words) and (closer := _REMARKS.get(words[start].form)):
        start = next((each.i + 1 for each in words[start + 1 :] if each.form == closer), start)
    later = [frame for frame in sentence.frames if frame.subject and frame.has_subject and frame.head.i >= start]
    stated = [frame for frame in later if any(mark.form == "that" for mark in sentence.below(frame.head, ("mark",)))]
    # With no "that", a clause that is joined on or gives a reason says something else. A remark leaves the next loose.
    links = ("complement", "relative", "loose") if start > origin[-1] + 1 else ("complement", "relative")
    found = min(stated or [each for each in later if each.link in links], key=lambda each: each.head.i, default=None)
    return [each for each in sentence.clause(found) if each.i >= start] if found else []


@_step
def _sentence(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """every word of the sentence"""
    return sentence.words


@_step
def _previous_word(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word before the cue, past a hyphen"""
    return [each for each in sentence.words[max(0, origin[0] - 2) : origin[0]] if each.form != "-"][-1:]


@_step
def _next_word(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the word after the cue"""
    return sentence.words[origin[-1] + 1 : origin[-1] + 2]


@_step
def _around(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the nouns nearby, short of any of these words"""
    found = []
    for side in (sentence.words[word.i + 1 : word.i + 1 + NEAR], sentence.words[: word.i][: -NEAR - 1 : -1]):
        found += [other for other in takewhile(lambda w: w.form not in roles, side) if other.may_be_a_noun]
    return found


@_step
def _next(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """what follows, past commas, adverbs and "and surprised" in "hurt and surprised by\""""
    words, start = sentence.words, origin[-1] + 1
    inverted = word.i > 0 and words[word.i - 1].form == "how"  # "how glad I am"
    for other in words[start : start + NEAR]:
        fellow = other.dep == "conj" and other.head >= word.i and not sentence.below(other, (*SUBJECTS, "dobj"))
        joiner = other.form == "and" and other.head == word.i and word.pos != "n"
        if not (inverted or fellow or joiner or other.form in (",", "-") or other.pos == "r" or not other.tag):
            return words[start : other.i + 1]
        inverted = inverted and other.lemma not in markers().feeling_links
    return []


@_step
def _next_clause(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """the first word of a clause that follows with no "that": "glad you came\""""
    firsts = _next(sentence, word, roles, origin)[-1:]
    subjects = ((first, each) for first in firsts for each in (first, *sentence.above(first)))
    return [first for first, each in subjects if each.dep in (*SUBJECTS, "expl") and first.i <= each.i < each.head][:1]


@_step
def _onward(sentence: Sentence, word: Word, roles: Roles, origin: Origin) -> list[Word]:
    """from the word to where its clause ends, or the grammar goes back to the cue's"""
    words = sentence.words
    for other in words[word.i + 1 :]:
        frame, head = sentence.frame_at[other.i], words[other.head]
        listing = other.form == "," and head.i > word.i and head.pos != "v" and head.children[-1] > other.i
        stops = (other.form in _STOPS and not listing) or other.form in markers().contrasts
        is_verb = other is frame.head or (other.dep in HELPERS and head is frame.head)
        returns = is_verb and frame.has_subject and frame.subject and frame.subject.i <= origin[-1]
        if stops or returns or (other.dep == "cc" and other.head <= origin[-1]):
            return words[word.i : other.i]
    return words[word.i :]
