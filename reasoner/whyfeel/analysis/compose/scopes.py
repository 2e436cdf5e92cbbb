"""Which words a cue has in its reach. The docstrings are the reference that the docs print."""

from collections.abc import Callable, Collection, Sequence

from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word

Cue = tuple[int, ...]
Scope = Callable[[Sentence, Cue, Collection[str]], Sequence[int]]
"""Given the sentence, the cue's words and the words that break a clause."""

_CLAUSES = ("relcl", "advcl", "ccomp", "parataxis", "acl", "appos")


def _breaks_before(sentence: Sentence, word: Word, breaks: Collection[str]) -> bool:
    if word.kind == "mark":
        return word.form not in ("-", '"', "/")
    if word.form in ("and", "so", "then") and word.i + 1 < len(sentence.words):
        after = sentence.words[word.i + 1]
        return after.dep in SUBJECTS or after.tag in ("VBD", "VBZ", "VBP", "MD", "PRP", "PRP$", "DT", "EX")
    return word.kind == "symbol" or word.form in breaks


def _starts_anew(sentence: Sentence, word: Word, start: int) -> bool:
    """Whether a main clause starts here with no comma before it: "despite the rain we stayed"."""
    if word.i == start or word.tag != "PRP" or word.dep != "nsubj":
        return False
    return sentence.words[word.head].dep == "ROOT" and sentence.words[word.i - 1].tag[:2] not in ("VB", "MD", "RB")


def _onward(sentence: Sentence, start: int, breaks: Collection[str]) -> range:
    ends = (
        w.i for w in sentence.words[start:] if _breaks_before(sentence, w, breaks) or _starts_anew(sentence, w, start)
    )
    return range(start, next(ends, len(sentence.words)))


def _modified(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the word that the cue modifies"""
    top = sentence.top(cue)
    if top.dep in ("advmod", "amod", "predet", "npadvmod", "det", "compound") and top.head not in cue:
        head = sentence.words[top.head]
        if head.lemma != "be":
            return [word.i for word in sentence.with_conjuncts(head)] if head.pos == "a" else [head.i]
    after = [i for i in _onward(sentence, cue[-1] + 1, breaks) if sentence.words[i].form != "a"]
    return after[:1]


def _rest_of_clause(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """from the cue to the end of its clause"""
    return _onward(sentence, cue[-1] + 1, breaks)


def _clause(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the whole clause that the cue is in"""
    starts = (w.i for w in reversed(sentence.words[: cue[0] + 1]) if _breaks_before(sentence, w, breaks))
    return range(next(starts, 0), _onward(sentence, cue[-1] + 1, breaks).stop)


def _complement(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the clause that follows the cue, past any remark between commas"""
    start = cue[-1] + 1
    closers = {",": ",", "--": "--", "(": ")"}
    if start < len(sentence.words) and (closer := closers.get(sentence.words[start].form)):
        start = next((word.i for word in sentence.words[start + 1 :] if word.form == closer), start) + 1
    return _onward(sentence, start, breaks)


def _object(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the cue's object, or its subject in the passive"""
    words = sentence.words
    roles = ("dobj", "pobj", "pcomp", "xcomp", "nsubjpass")
    owners = [words[i] for i in cue] + [
        w for w in sentence.below(words[cue[-1]], ("prep",)) if w.form in ("of", "from")
    ]
    objects = [word for owner in owners for word in sentence.below(owner, roles) if word.i not in cue]
    if words[cue[-1]].form == "to":
        objects.append(words[words[cue[-1]].head])
    found = [i for word in objects for i in sentence.subtree(word, (*_CLAUSES, "prep"))]
    return sorted(found) or _onward(sentence, cue[-1] + 1, breaks)[:1]


def _subject(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the subject of the cue's clause"""
    subject = sentence.subject(sentence.top(cue))
    return [i for i in sentence.subtree(subject, _CLAUSES) if i < cue[0]] if subject else []


def _predicate(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """from the verb of which the cue is the subject to the end of its clause"""
    return _onward(sentence, sentence.top(cue).head, breaks)


def _itself(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the cue's own words"""
    return cue


def _previous_word(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the word before the cue"""
    return [word.i for word in sentence.words[max(0, cue[0] - 2) : cue[0]] if word.form != "-"][-1:]


def _next_word(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the word after the cue"""
    return range(cue[-1] + 1, min(cue[-1] + 2, len(sentence.words)))


def _before(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """everything before the cue in its sentence"""
    return range(cue[0])


def _after(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """everything after the cue in its sentence"""
    return range(cue[-1] + 1, len(sentence.words))


def _sentence(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the cue's sentence"""
    return range(len(sentence.words))


def _previous_sentence(sentence: Sentence, cue: Cue, breaks: Collection[str]) -> Sequence[int]:
    """the sentence before the cue's"""
    return range(len(sentence.words))


PREVIOUS_SENTENCE = "previous sentence"
"""The interpreter hands this reach the sentence before."""

SCOPES: dict[str, Scope] = {
    "modified": _modified,
    "rest of clause": _rest_of_clause,
    "clause": _clause,
    "complement": _complement,
    "object": _object,
    "subject": _subject,
    "predicate": _predicate,
    "itself": _itself,
    "previous word": _previous_word,
    "next word": _next_word,
    "before": _before,
    "after": _after,
    "sentence": _sentence,
    PREVIOUS_SENTENCE: _previous_sentence,
}
