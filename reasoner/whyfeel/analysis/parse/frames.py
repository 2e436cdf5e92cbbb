"""Cuts a parsed sentence into clauses, and gives each its frame. Every later stage reads these.

Passives, relative clauses and shared or understood subjects are resolved here, so that "they cancelled the flight" and
"the flight that was cancelled" both have the flight as their patient.
"""

from whyfeel.analysis.parse.sentence import HELPERS, SUBJECTS, Frame, Link, Modality, Sentence, Time, Word
from whyfeel.knowledge.clause_words import ClauseWords

_LINKS: dict[str, Link] = {
    **dict.fromkeys(("xcomp", "ccomp", "pcomp", "csubj", "csubjpass"), "complement"),
    **dict.fromkeys(("relcl", "acl"), "relative"),
    "advcl": "adverbial",
    "parataxis": "loose",
}
_TIGHT_MARKS = frozenset(("-", '"', "/"))
_BOUND = SUBJECTS | HELPERS | {"punct", "cc", "pobj", "case", "det", "neg", "mark", "compound", "dobj", "attr", "acomp"}
"""Roles that stay in their clause even across a comma."""
_RELATIVES = frozenset(("WDT", "WP"))


def add_frames(sentence: Sentence, lists: ClauseWords) -> None:
    """Outer clauses come before those inside them."""
    words, at = sentence.words, dict[int, Frame]()
    breaks = [0]
    for word in words:
        ends = word.kind == "symbol" or (word.kind == "mark" and word.form not in _TIGHT_MARKS)
        breaks.append(breaks[-1] + (ends or word.form in lists.openers))
    queue = [word for word in words if word.head == word.i]
    for word in queue:
        for i in word.children:
            queue.append(words[i])
        above = at.get(word.head)
        if word.dep == "aside" and word.kind != "symbol" and word.i - 1 in at and words[word.i - 1].dep == "aside":
            above = at[word.i - 1]
        elif link := _link(sentence, word, above, breaks):
            above = Frame(word, above, link)
            sentence.frames.append(above)
        assert above
        at[word.i] = above
    for word in words:
        at[word.i].words.append(word)
        sentence.frame_at.append(at[word.i])
    for frame in sentence.frames:
        helpers = sentence.below(frame.head, HELPERS)
        _cast(sentence, frame, helpers, lists)
        _qualify(sentence, frame, helpers, lists)


def _link(sentence: Sentence, word: Word, above: Frame | None, breaks: list[int]) -> Link | None:
    """How the clause that this word heads is tied to the one above; None where it heads none."""
    if above is None:
        return "main"
    if word.dep in _BOUND and word.dep not in _LINKS:
        return None
    head = sentence.words[word.head]
    parted = breaks[max(word.i, head.i) + 1] > breaks[min(word.i, head.i) + 1]
    if word.dep in _LINKS:
        # The parser takes the first half of a comma splice for a complement of the second.
        spliced = word.dep == "ccomp" and word.i < head.i
        if word.dep in ("ccomp", "xcomp") and parted and not spliced:
            start = sentence.subtree(word)[0]
            spliced = breaks[start + 1] > breaks[max(start - 1, 0)] and not sentence.below(word, ("mark",))
        return "loose" if spliced else _LINKS[word.dep]
    if word.dep == "conj":
        opposed = any(joiner.form == "but" for joiner in sentence.below(head, ("cc",)))
        if opposed or (word.pos == "v" and head.pos == "v") or sentence.below(word, SUBJECTS):
            return "joined"
        listed = any(sentence.below(each, ("cc",)) for each in sentence.with_conjuncts(head))
        return "loose" if parted and not listed else None
    if not parted or (word.dep == "amod" and word.i < head.i):
        return None
    edges = sentence.subtree(word)
    gap = edges[0] - 1 if word.i > head.i else edges[-1] + 1
    return "loose" if gap < len(sentence.words) and breaks[gap + 1] > breaks[gap] else None


def _cast(sentence: Sentence, frame: Frame, helpers: list[Word], lists: ClauseWords) -> None:
    """Find who does what to whom, and where."""
    head, parent, below = frame.head, frame.parent, sentence.below
    # The parser sometimes hangs the subject of "is overpriced" on "is".
    own = below(head, SUBJECTS) or (helpers and [word for each in helpers for word in below(each, SUBJECTS)])
    subject = own[-1] if own else None
    objects = below(head, ("dobj",))
    frame.complements = below(head, ("acomp", "attr", "oprd"))
    frame.has_subject = bool(own or below(head, ("expl",)))
    frame.passive = bool(helpers and below(head, ("auxpass",))) or bool(subject and subject.dep == "nsubjpass")
    for holder in (head, *frame.complements):
        for preposition in below(holder, ("prep", "dative", "agent")) if holder is head or holder.pos == "a" else ():
            for each in (preposition, *below(preposition, ("prep",))):
                frame.places += [(preposition, noun) for noun in below(each, ("pobj",))]
    if frame.link == "relative":
        noun = sentence.words[head.head]
        frame.passive |= head.tag == "VBN" and not helpers and not objects
        if not subject or subject.tag in _RELATIVES or subject.form == "that":
            subject = noun
        elif not any(word.i > head.i for word in objects) and not frame.complements and not frame.passive:
            stranded = [word for word in frame.words if word.dep == "prep" and not word.children]
            frame.places += [(word, noun) for word in stranded]
            elsewhere = stranded or any(word.tag == "WRB" for word in frame.words)
            objects = [] if elsewhere else [noun]
    elif not subject and parent:
        hindered = head.dep == "pcomp" and sentence.words[head.head].form in lists.hindrances
        told = parent.patient if (head.dep == "xcomp" or hindered) and not parent.passive else None
        subject = told or parent.subject
        frame.passive |= frame.link == "joined" and parent.passive and head.tag == "VBN" and not objects
    frame.subject, frame.patient = subject, objects[-1] if objects else None
    if datives := below(head, ("dative",)):
        frame.recipient = next((word for word in datives if not word.children or word.pos == "n"), None)
    if not frame.passive:
        frame.actor = subject
    else:
        frame.actor = next((noun for by, noun in frame.places if by.dep == "agent"), None)
        frame.recipient, frame.patient = (subject, frame.patient) if objects else (frame.recipient, subject)
    if parent and frame.link in ("complement", "loose") and parent.head.lemma in lists.reports:
        frame.speaker = parent.actor
    elif parent:
        frame.speaker = parent.speaker


def _qualify(sentence: Sentence, frame: Frame, helpers: list[Word], lists: ClauseWords) -> None:
    """Find whether the clause is denied, how it is meant and when it holds."""
    head, parent, words = frame.head, frame.parent, sentence.words
    frame.negators = [
        word for word in frame.words if word.form in lists.negators and _denies(sentence, frame, word, lists)
    ]
    frame.negators[1:] = [word for word in frame.negators[1:] if word.dep != "cc"]  # "neither ... nor" denies once
    shared = parent and frame.link == "joined" and not frame.has_subject and not helpers and head.tag == parent.head.tag
    if parent and shared and head.tag in ("VB", "VBN", "VBG") and not frame.negators:
        opposed = any(word.form == "but" for word in sentence.below(parent.head, ("cc",)))
        frame.negators = [] if opposed else list(parent.negators)
    elif parent and head.dep == "xcomp" and not parent.patient and words[head.head].lemma in lists.denials:
        frame.negators += [words[head.head], *parent.negators]
    frame.modality = parent.modality if parent and shared else _modality(sentence, frame, helpers, lists)
    frame.time = _time(frame, helpers, lists)


def _denies(sentence: Sentence, frame: Frame, negator: Word, lists: ClauseWords) -> bool:
    words, helpers = sentence.words, sentence.below(frame.head, HELPERS)
    near = {word.i for word in (frame.head, frame.subject, frame.patient, *frame.complements, *helpers) if word}
    return (
        (negator.i in near or negator.head in near or words[negator.head].form == "longer")
        and negator.dep != "intj"
        and not any(after.form in lists.after_a_false_negator for after in words[negator.i + 1 : negator.i + 2])
    )


def _modality(sentence: Sentence, frame: Frame, helpers: list[Word], lists: ClauseWords) -> Modality:
    head, parent = frame.head, frame.parent
    forms = {word.form for word in helpers}
    for mark in sentence.below(head, ("mark",)):
        if mark.form in lists.conditions:
            return "condition"
    if parent and frame.link == "complement":
        if parent.head.lemma in lists.wishes and parent.modality != "request":
            return "wish"
        if parent.modality != "fact":
            return parent.modality
    if frame.link == "adverbial" and "to" in forms and not frame.has_subject:
        return "purpose clause"
    if frame.link == "relative":
        return "purpose clause" if "to" in forms else "fact"
    if parent and frame.link == "adverbial" and parent.modality in ("request", "question") and head.tag == "VB":
        return "purpose clause"
    commands = head.tag == "VB" and frame.link in ("main", "loose") and not frame.has_subject and forms <= {"do"}
    if commands or not lists.requests.isdisjoint([word.form for word in frame.words]):
        return "request"
    if "?" in sentence.ending and frame.link in ("main", "joined"):
        return "question"
    modal = not (forms.isdisjoint(lists.obligations) and forms.isdisjoint(lists.possibilities))
    if modal and "have" in forms:
        return "counterfactual"
    if not forms.isdisjoint(lists.obligations):
        return "request"
    return "possibility" if modal and not frame.negators and "can" not in forms else "fact"


def _time(frame: Frame, helpers: list[Word], lists: ClauseWords) -> Time:
    head, parent = frame.head, frame.parent
    ahead = parent and head.dep == "xcomp" and parent.head.lemma in lists.prospects and parent.head.tag != "VBD"
    if ahead or (helpers and any(word.form in lists.futures for word in helpers)):
        return "future"
    if head.tag == "VBD" or (helpers and any(word.tag == "VBD" for word in helpers)):
        return "past"
    return parent.time if parent and not frame.has_subject else "present"
