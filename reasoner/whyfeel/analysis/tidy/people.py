"""Replaces names and words for groups of people by stand-ins.

No later stage can tell one name, nationality, religion or orientation from another, so none can change a score.
"""

from whyfeel.analysis.tidy.tokens import Token
from whyfeel.core.memo import remembered
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon

NAME, GROUP, PLACE = "Alex", "American", "Canada"
CAPITALISED = "capitalised"
LONGEST_GROUP, LONGEST_LABEL = 4, 3


class People:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        phrases = (p.replace("-", " - ").split() for p in self._language.groups | self._language.countries)
        self._openers = {words[0] for words in phrases if len(words) > 1}
        self._is_plain = remembered(self._names_nobody, REMEMBERED)

    def mask(self, tokens: list[Token], people: frozenset[str]) -> list[Token]:
        """`people` are words that are known to be names where they have a capital."""
        masked: list[Token] = []
        at, headline, label = 0, self._is_headline(tokens), self._label(tokens)
        while at < len(tokens):
            token, size = tokens[at], 1
            if at >= label and CAPITALISED not in token.marks and token.kind != "name" and self._is_plain(token.plain):
                masked.append(token)
                at += 1
                continue
            if token.kind == "word" and self._opens_a_group(token.plain):
                size, token = self._group(tokens, at)
            if token.kind == "word" and (at < label or self._is_name(tokens, at, masked, headline, people)):
                token = token._replace(kind="name", shown=token.shown and NAME)
            elif token.kind == "word" and masked and not headline and self._is_titled(token):
                token = token._replace(shown=token.shown.capitalize(), marks=token.marks | {"titled"})
            last = masked[-1] if masked and token.kind == "name" else None
            if last and (last.plain in self._language.titles or last.shown == token.shown == NAME):
                plain = f"{last.plain} {token.plain}"[-60:]
                masked[-1] = token._replace(start=last.start, plain=plain, form=plain)
            else:
                masked.append(token)
            at += size
        return masked

    def _label(self, tokens: list[Token]) -> int:
        """How many words name the speaker of a turn: "JOY:" and "Happy Gilmore:" do, and "Terrible:" does not."""
        if not tokens[0].marks:
            return 0
        size = next((at for at, token in enumerate(tokens[:-1][: LONGEST_LABEL + 1]) if token.plain == ":"), 0)
        if not size or any(token.marks.isdisjoint((CAPITALISED, "capitals")) for token in tokens[:size]):
            return 0
        language, words, first = self._language, character_words(), tokens[0]
        label = [token.plain for token in tokens[:size]]
        if " ".join(label) in words.not_speakers or not words.times.isdisjoint(label[1:]):
            return 0
        shouted = "capitals" in first.marks
        if size == 1 and first.plain in words.nicknames:  # "Lucky: we got the last room" goes on in lower case
            following = tokens[2]
            return int(shouted or following.plain == "i" or not following.marks.isdisjoint((CAPITALISED, "capitals")))
        given = first.plain in language.word_names or first.plain in words.nicknames or first.plain in language.names
        rest = all(word in language.word_surnames or not self.is_ordinary(word) for word in label[1:])
        return size if rest and (given or (shouted and size == 1 and first.plain in language.word_surnames)) else 0

    def _is_headline(self, tokens: list[Token]) -> bool:
        long = [token for token in tokens[1:] if len(token.plain) > 3 and token.kind == "word"]
        if not any(token.marks for token in long):
            return False
        capitals = [CAPITALISED in token.marks for token in long if self.is_ordinary(token.plain)]
        return len(capitals) > 1 and sum(capitals) > 0.7 * len(capitals)

    def _is_titled(self, token: Token) -> bool:
        """An edit holds whatever the case, so its word is never taken for a title."""
        return CAPITALISED in token.marks and bool(token.shown) and not self._lexicon.is_edited(token.plain)

    def is_ordinary(self, word: str) -> bool:
        language = self._language
        return self._lexicon.knows(word) and not (word in language.word_names or language.names_people(word))

    def _group(self, tokens: list[Token], at: int) -> tuple[int, Token]:
        token = tokens[at]
        for size in range(min(LONGEST_GROUP, len(tokens) - at) if token.plain in self._openers else 1, 0, -1):
            text = " ".join(t.plain for t in tokens[at : at + size]).replace(" - ", "-") if size > 1 else token.plain
            if self._language.is_group(text) and not self._lexicon.is_users(text):
                shown = GROUP if text in self._language.groups else GROUP + "s"
            elif text in self._language.countries and self._is_place(text, token):
                shown = PLACE
            else:
                continue
            end = tokens[at + size - 1].end
            return size, Token(token.start, end, text, text, token.shown and shown, "group", token.marks & {"hashtag"})
        return 1, token

    def _names_nobody(self, word: str) -> bool:
        """Whether it is neither a name nor the start of a group's, so long as it has no capital."""
        return not (self._opens_a_group(word) or self._is_only_a_name(word))

    def _is_only_a_name(self, word: str) -> bool:
        return word in self._language.names and not self._lexicon.knows(word)

    def _opens_a_group(self, word: str) -> bool:
        return word in self._openers or word in self._language.countries or self._language.is_group(word)

    def _is_place(self, text: str, token: Token) -> bool:
        edited = all(map(self._lexicon.is_edited, text.split()))
        return not edited and (CAPITALISED in token.marks or not self._lexicon.knows(text))

    def _is_name(
        self, tokens: list[Token], at: int, before: list[Token], headline: bool, people: frozenset[str]
    ) -> bool:
        word, language = tokens[at].plain, self._language
        if CAPITALISED not in tokens[at].marks:
            return self._is_only_a_name(word)
        if self._lexicon.is_users(word) or word in language.accepted:
            return False
        if word in language.names or not self._lexicon.knows(word):
            return True
        if before and before[-1].kind == "name" and before[-1].plain in character_words().openers_of_names:
            return word not in language.function_words
        first = not before or before[-1].kind == "mark"
        if word in people and not headline and (not first or self._is_a_subject(tokens, at)):
            return True
        introduced = bool(before) and (before[-1].kind == "name" or before[-1].plain in language.titles)
        if word in language.word_surnames:
            return introduced and not headline
        if word not in language.word_names:
            return False
        return (introduced or not headline) if introduced or not first else self._is_a_subject(tokens, at)

    def _is_a_subject(self, tokens: list[Token], at: int) -> bool:
        """First in the sentence, the capital says nothing: "Hope is a nurse", "Hope you are well"."""
        if at + 1 == len(tokens):
            return False
        language, after = self._language, tokens[at + 1]
        adverb = after.plain in language.before_a_verb or after.plain.endswith("ly")
        word = tokens[at + 2].plain if adverb and at + 2 < len(tokens) else after.plain
        verb = self._lexicon.lemma(word, "v", True) != word and not word.endswith("ing")
        verb |= word in language.unchanged_pasts
        surname = CAPITALISED in after.marks and (
            after.plain in language.word_surnames or not self._lexicon.knows(after.plain)
        )
        return verb or surname or after.plain in language.after_a_subject or after.plain in (",", ":")
