"""Finds the comparatives whose denial makes a superlative: "nothing could please her more", "never a ruder man".

Other denials leave a thing where it was: "it is no better", "it did not get better".
"""

from whyfeel.analysis.parse.sentence import HELPERS, Sentence, Word
from whyfeel.knowledge.clause_words import ClauseWords
from whyfeel.knowledge.lexicon import Lexicon

FURTHEST = 9
"""How many words may stand between the denial and the comparative."""


def unsurpassed(sentence: Sentence, lexicon: Lexicon) -> range:
    """The words from the denial to what is compared. Empty where the sentence has no such turn."""
    lists, forms = lexicon.language.clauses, [word.form for word in sentence.words]
    if lists.negators.isdisjoint(forms) and lists.rarities.isdisjoint(forms) and "doubt" not in forms:
        return range(0)
    for word in sentence.words:
        if _is_a_comparative(word, lexicon) and _grades(sentence, word):
            between: list[Word] = []
            for other in reversed(sentence.words[max(0, word.i - FURTHEST) : word.i]):
                if other.form in lists.openers or other.tag in (",", ":", "CC"):
                    break
                between.insert(0, other)
                denies = other.form in lists.negators | lists.rarities or other.form == "doubt"
                if denies and _denies_any_other(sentence, between, word, lists):
                    return range(other.i, max(word.i, word.head if word.dep in ("amod", "advmod") else 0) + 1)
    return range(0)


def _is_a_comparative(word: Word, lexicon: Lexicon) -> bool:
    """The tagger misses the rarer ones."""
    if word.tag in ("JJR", "RBR"):
        return True
    may = word.form.endswith("er") and (word.pos == "a" or word.dep == "compound")
    return may and f"{word.form}/n" not in lexicon.knowledge.graph and lexicon.lemma(word.form, "a", True) != word.form


def _grades(sentence: Sentence, word: Word) -> bool:
    """Not the "more" of "more money" or "no more", nor the "better" of "no better" or "better off"."""
    before = sentence.words[word.i - 1].form if word.i else ""
    after = sentence.words[word.i + 1 : word.i + 3]
    counts = word.form in ("more", "less", "fewer") and (
        (word.dep != "advmod" and any(each.pos == "n" for each in after[:1]))
        or (before == "nothing" and not any(each.pos in ("a", "r") for each in after[:1]))
    )
    measures = any(each.tag == "CD" or each.form == "off" for each in after) and word.dep != "amod"
    return not (counts or measures or before in ("no", "any", "much", "not") or word.form == "longer")


def _denies_any_other(sentence: Sentence, between: list[Word], compared: Word, lists: ClauseWords) -> bool:
    """`between` starts with the denial."""
    denial, frame = between[0], sentence.frame_at[between[0].i]
    verbs = {word.lemma for word in between if word.pos == "v" and word.dep not in HELPERS} or {frame.head.lemma}
    helpers = {word.form for word in sentence.below(frame.head, HELPERS)}
    nearby = sentence.words[max(0, denial.i - 3) : compared.i]
    another = any(word.form in ("a", "anything", "anyone") for word in between[-2:])
    if any(word.form == "there" and word.dep == "expl" for word in nearby):
        return another or denial.dep != "neg"
    if denial.form == "doubt" or not verbs.isdisjoint(lists.becomings):
        return False
    if denial.form in lists.rarities:
        return helpers.isdisjoint(lists.futures | lists.obligations) and (
            another or "have" in helpers or "had" in helpers or "has" in helpers or not verbs.isdisjoint(lists.links)
        )
    if denial.dep != "neg" and denial.pos != "r":  # "nothing", "no one"
        than = any(word.form == "than" for word in sentence.words[compared.i :])
        return than or not helpers.isdisjoint(lists.possibilities) or compared.head == frame.head.i != denial.i
    if another and not verbs.isdisjoint(lists.encounters):
        return not helpers.isdisjoint(lists.possibilities | lists.futures | {"have", "has"})
    able = not helpers.isdisjoint(("can", "could"))
    return able and ("have" in helpers or "be" in verbs or compared.form in ("more", "less"))
