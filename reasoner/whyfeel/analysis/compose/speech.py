"""Where a word stands toward the quotation marks of its sentence."""

from collections.abc import Sequence

from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.knowledge.character_words import character_words

TAG = 4
"""How many words after a speech its verb may come."""


def end_of_quotation(words: list[Word], word: Word) -> int | None:
    """Quotation marks round a whole sentence, or left open, are mostly the debris of a file format."""
    if not (marks := [other.i for other in words if other.form == '"']):
        return None
    if len(marks) > 1 and _opens(words, marks[1]) and not _opens(words, marks[0]):
        del marks[0]  # it closes what an earlier sentence opened
    pairs = zip(marks[::2], marks[1::2], strict=False)
    return next((last for first, last in pairs if first < word.i < last and len(words) - (last - first) > 1), None)


def _opens(words: list[Word], mark: int) -> bool:
    return any(after.start == words[mark].end and after.kind != "mark" for after in words[mark + 1 : mark + 2])


def introduces_a_speech(words: list[Word], i: int) -> bool:
    """Whether the word comes before a quotation that ends the sentence, whose question mark is then not its own."""
    last = next((word.i for word in reversed(words) if word.form == '"' and _opens(words, word.i)), 0)
    return i < last and words[last - 1].form in (",", ":") and all(word.form != '"' for word in words[i:last])


def is_a_speech_tag(sentences: Sequence[Sentence], number: int, i: int) -> bool:
    """A speech that ends in "!" leaves its tag a sentence of its own, and single quotation marks are not kept."""
    words = sentences[number].words
    if words[i].lemma not in character_words().speech or words[i].tag != "VBD":
        return False
    if i == 0:
        return bool(number) and sentences[number - 1].ending[:1] in ("!", "?") and len(words) > 1
    if i < TAG and number and sentences[number - 1].words[-1].form == '"' and sentences[number - 1].ending[:1] != ".":
        return True
    return any(word.form == '"' and not _opens(words, word.i) for word in words[max(0, i - TAG) : i])
