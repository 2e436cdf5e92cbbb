"""Mends the parser's commonest fault in short sentences, which is to take their verb for something else."""

from typing import TYPE_CHECKING

from whyfeel.knowledge.lexicon import Lexicon

if TYPE_CHECKING:
    from whyfeel.analysis.parse.network import Analysis

_NOUNS = ("NN", "NNS", "NNP", "NNPS")
_FINITE = ("VB", "VBD", "VBP", "VBZ", "MD")


def with_missed_verbs(analysis: "Analysis", words: tuple[str, ...], lexicon: Lexicon) -> "Analysis":
    """Where the parser gave a word a subject and an object it is a verb, whatever the tagger took it for.

    So are "like" in "I especially like the keyboard", and "bit" in "the dog bit the courier". An inflected word needs
    only the subject: "my tumour shrank".
    """
    if not any(tag[:2] in ("VB", "MD") for tag, _, _ in analysis):
        analysis = _with_subject(analysis, words, lexicon)
    if analysis and analysis[0][0] in ("DT", "PRP$") and not any(tag in _FINITE for tag, _, _ in analysis):
        analysis = _with_past_tense(analysis)
    for verb in [head for _, dep, head in analysis if dep == "nsubj" and analysis[head][0] in ("IN", "JJ", *_NOUNS)]:
        form, (tag, role, above) = words[verb], analysis[verb]
        lemma = _verb(form, lexicon)
        objects = [i for i, (_, dep, head) in enumerate(analysis) if head == verb and dep in ("dobj", "pobj")]
        if lemma and ((objects and tag != "JJ") or (role == "ROOT" and lemma != form)):
            tag = "VBP" if lemma == form else {"s": "VBZ", "g": "VBG"}.get(form[-1], "VBD")
            analysis = [(t, "dobj" if i in objects else dep, head) for i, (t, dep, head) in enumerate(analysis)]
            analysis[verb] = tag, role, above
    return analysis


def _verb(form: str, lexicon: Lexicon) -> str:
    lemma = lexicon.lemma(form, "v", form.endswith(("s", "ed")))
    return lemma if f"{lemma}/v" in lexicon.knowledge.graph and form not in lexicon.language.function_words else ""


def _with_past_tense(analysis: "Analysis") -> "Analysis":
    """In "the ladder folded under me" the verb is no participle."""
    for at, (tag, role, noun) in enumerate(analysis):
        agent = any(dep == "agent" for _, dep, _ in analysis)
        if tag == "VBN" and role == "acl" and noun == at - 1 and analysis[noun][1] == "ROOT" and not agent:
            mended = [(t, dep, at if i > at and head == noun else head) for i, (t, dep, head) in enumerate(analysis)]
            mended[noun], mended[at] = (analysis[noun][0], "nsubj", at), ("VBD", "ROOT", at)
            return mended
    return analysis


def _with_subject(analysis: "Analysis", words: tuple[str, ...], lexicon: Lexicon) -> "Analysis":
    """Part what was taken for one long noun: "the bucket leaks", "smoking causes cancer"."""
    for at in range(1, len(analysis) - 1):
        (before, joined, _), (tag, role, above), after = analysis[at - 1 : at + 2]
        if tag not in _NOUNS or before not in _NOUNS or joined not in ("compound", "nmod"):
            continue
        inflected = _verb(words[at], lexicon) not in ("", words[at]) and not words[at].endswith("ing")
        is_main = role == "ROOT" or (above > at and analysis[above][1] == "ROOT")
        stated = analysis[0][0] in ("DT", "PRP$") or (above > at and after[0] in (*_NOUNS, "JJ"))
        if inflected and is_main and stated:
            mended = [(t, dep, at - 1 if i < at and head >= at else head) for i, (t, dep, head) in enumerate(analysis)]
            mended[at - 1], mended[at] = (before, "nsubj", at), (tag, "ROOT", at)
            if above > at:
                mended[above] = analysis[above][0], "dobj", at
            return mended
    return analysis
