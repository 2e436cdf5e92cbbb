"""An edit tried on a text: the result before and after, and why, if it makes no difference."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whyfeel.core.differences import Reading
from whyfeel.core.facts import headword, spoken_name
from whyfeel.core.result import Result
from whyfeel.explain.render import STATUS
from whyfeel.explain.words import read_words
from whyfeel.workspace import changes as c
from whyfeel.workspace.notation import as_shown
from whyfeel.workspace.preview import Preview

UNCHANGED = "This text reads the same as before."
MOST_REASONS = 2


class Tried(NamedTuple):
    before: Result
    after: Result
    note: str
    """Empty if the labels or the polarity change."""


def try_on(texts: Sequence[str], preview: Preview) -> list[Tried]:
    pairs = zip(*(pipeline.analyze(texts, proofs=True) for pipeline in preview.pipelines), strict=True) if texts else ()
    return [Tried(before, after, _note(before, after, preview)) for before, after in pairs]


def _note(before: Result, after: Result, preview: Preview) -> str:
    if Reading.of(before) != Reading.of(after):
        return ""
    if (before.polarity, before.emotions, before.dyads) != (after.polarity, after.emotions, after.dyads):
        return "The figures of this text move, but its labels stay as they were."
    if after.status != "ok":
        return f"{UNCHANGED} {after.error or STATUS[after.status]}"
    reasons = [] if preview.entry.undoes else list(dict.fromkeys(_reasons(after, preview)))[:MOST_REASONS]
    return " ".join([UNCHANGED, *reasons])


def _reasons(result: Result, preview: Preview) -> Iterator[str]:
    assert result.proof
    subjects = dict.fromkeys(name for change in preview.changes for name in c.concepts_of(change)[:1])
    touched = {*subjects, *(shift.concept for shift in preview.concepts)}
    if pieces := [each for each in result.proof.evidence if each.concept in touched]:
        for piece in pieces:
            said = f"“{result.text[piece.start : piece.end]}” is read as {spoken_name(piece.concept)}"
            rule = next((step.rule for step, was, now in piece.stages() if was and not any(now.values())), "")
            why = f"but the rule “{rule.replace('-', ' ')}” sets it aside" if rule else "which gives what it gave"
            yield f"{said}, {why}."
        return
    if wordings := [change.text for change in preview.changes if isinstance(change, c.AddPhrasing)]:
        yield f"Nothing in it fits {' or '.join(f'“{as_shown(text)}”' for text in wordings[:3])}."
        return
    lexicon, reasons = preview.pipelines[1].lexicon, []
    for word in read_words(result.text, preview.pipelines[1]):
        said = f"“{result.text[word.start : word.end]}”"
        forms = {lexicon.lemma(form, kind, True) for form in word.forms for kind in "nva"} | word.forms
        for concept in (each for each in subjects if each == word.name or headword(each) in forms):
            if word.within:
                reasons.append(f"{said} is part of {spoken_name(word.within)} here, which has a feeling of its own.")
            elif word.is_name:
                reasons.append(f"{said} is read as a name here.")
            elif word.name not in subjects:
                reasons.append(f"{said} is read as {spoken_name(word.name)} here, not as {spoken_name(concept)}.")
            else:
                reasons.append(f"{said} is read as {spoken_name(concept)}, and no step of the proof uses this change.")
    yield from reasons or [f"Nothing in it is read as {spoken_name(name)}." for name in subjects]
