"""Counts the words of an imported LIWC dictionary as it lists them, function words too."""

from collections import Counter
from collections.abc import Iterable, Iterator

from whyfeel.report.measures.passages import WORD
from whyfeel.workspace.changes import ListWords
from whyfeel.workspace.fold import in_force
from whyfeel.workspace.state import State


class Dictionary:
    """A word counts under its closest entry alone: a phrase before a word, and a word before the longest `stem*`."""

    def __init__(self, name: str, lists: Iterable[ListWords]) -> None:
        self.name, self.categories = name, list[str]()
        self._entries: dict[tuple[str, ...], list[str]] = {}
        self._signs: dict[str, list[str]] = {}
        for each in lists:
            self.categories.append(each.category)
            for entry in each.entries.splitlines():
                words = _words(entry)
                if entry[0].isalnum() and words:
                    stems = (word + "*" * (f"{word}*" in entry) for word in words)
                    self._entries.setdefault(tuple(stems), []).append(each.category)
                else:  # an emoticon
                    self._signs.setdefault(entry, []).append(each.category)
        self._openings = {entry[:size] for entry in self._entries for size in range(1, len(entry) + 1)}
        self._known = {word for entry in self._entries for word in entry}
        self._forms: dict[str, list[str]] = {}

    def count(self, text: str) -> Counter[str]:
        counts, words, at = Counter[str](), _words(text), 0
        while at < len(words):
            entry = max(self._matches(words, at, ()), key=len, default=())
            counts.update(set(self._entries.get(entry, ())))
            at += len(entry) or 1
        if self._signs:
            counts.update(category for sign in text.lower().split() for category in self._signs.get(sign, ()))
        return counts

    def _matches(self, words: list[str], at: int, opening: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for form in self._forms_of(words[at]) if at < len(words) else ():
            if (longer := (*opening, form)) in self._openings:
                yield from [longer] * (longer in self._entries)
                yield from self._matches(words, at + 1, longer)

    def _forms_of(self, word: str) -> list[str]:
        if word not in self._forms:
            forms = word, *(f"{word[:size]}*" for size in range(min(len(word), 50), 0, -1))
            self._forms[word] = [form for form in forms if form in self._known]
        return self._forms[word]


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


def dictionaries(state: State, domain: str) -> list[Dictionary]:
    """Those whose imports stand. Of two from files of one name, the later."""
    found = {}
    for entry, changes in in_force(state.standing, domain):
        if entry.kind == "import" and (lists := [each for each in changes if isinstance(each, ListWords)]):
            found[entry.source] = Dictionary(entry.source, lists)
    return list(found.values())
