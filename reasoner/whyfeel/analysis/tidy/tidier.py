"""Joins scanning, spelling and the masking of people, and cuts the result into sentences."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse

from whyfeel.analysis.tidy.english import English
from whyfeel.analysis.tidy.linebreaks import runs_on
from whyfeel.analysis.tidy.people import CAPITALISED, NAME, People
from whyfeel.analysis.tidy.scanner import Piece, Scanner
from whyfeel.analysis.tidy.spelling import STRETCH, Speller
from whyfeel.analysis.tidy.tokens import NO_MARKS, Kind, Line, Tidied, Token
from whyfeel.core.facts import fold
from whyfeel.core.memo import remembered
from whyfeel.core.result import Correction
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon
from whyfeel.knowledge.markers import markers

LONGEST_SENTENCE = 120
"""In pieces. Text with no punctuation is cut here, which keeps the cost of a text in step with its length."""
MEASURE = re.compile(r"(\d+)(?!st$|nd$|rd$|th$|s$)([a-z]{2,7})")
SYMBOL, PUNCTUATED = re.compile(r"[\W_]{2,}"), re.compile(r"\w+[+#&./][\w+#&./]*")
"""Edited words that scanning has to keep whole: "^_^;", "c++", "node.js"."""
KEPT_MARKS = frozenset(',;:()"')
Run = tuple[list[Piece], str]
Unplaced = tuple[str, str, str, Kind, frozenset[str]]
"""A token without its offsets."""


class Tidier:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        edited = lexicon.knowledge.edited_words
        self._symbols = lexicon.knowledge.shipped.symbols.union(filter(SYMBOL.fullmatch, edited))
        spellings = [*self._language.spellings, *filter(PUNCTUATED.fullmatch, edited)]
        contractions = {
            word for reading in self._language.spellings.values() for word in reading.split() if "'" in word
        }
        self._scanner = Scanner(self._symbols, spellings, {*map(fold, contractions), *self._language.contractions})
        self._speller, self._people = Speller(lexicon), People(lexicon)
        self._english = English(self._language, self._speller)
        self._read = remembered(self._read_word, REMEMBERED)

    def tidy(self, text: str, people: frozenset[str] = frozenset()) -> Tidied:
        """`people` are the words that its document has shown to be their names."""
        lines, corrections = [], list[Correction]()
        runs = list(self._runs(text))
        people = people.union(character_words().people_in(text)) if len(runs) > 1 else people
        meant = self._coinages([piece.text for pieces, _ in runs for piece in pieces]) if len(runs) > 1 else ()
        for pieces, ending in runs:
            # Hashtags and handles at the edges of a sentence are not part of its grammar.
            body = [at for at, piece in enumerate(pieces) if piece.kind in ("word", "number")]
            tokens: list[Token] = []
            for at, piece in enumerate(pieces):
                if meant and (word := fold(piece.text)) in meant:
                    tokens += self._tokens(piece, word, NO_MARKS)
                elif piece.kind == "word":
                    tokens += self._word(piece, opening=not tokens, corrections=corrections)
                elif piece.kind == "hashtag":
                    closing = not body or at > body[-1]
                    tokens += self._hashtag(piece, closing and not self._completes(tokens), corrections)
                elif piece.kind != "handle" or (body and at > body[0]):
                    tokens += self._other(piece)
            if any(token.kind != "mark" for token in tokens):
                lines.append(Line(tuple(self._people.mask(tokens, people)), ending))
        return Tidied(tuple(lines), tuple(corrections), self._english.holds(text, lines))

    def _coinages(self, typed: list[str]) -> set[str]:
        """The unknown words that a text comes back to. A slip of the fingers is seldom made twice."""
        unknown = list(filterfalse(self._speller.is_english, map(fold, filter(str.isalpha, typed))))
        if len(unknown) < 2:
            return set()
        times = Counter(word.removesuffix("s") for word in unknown)
        again = (word for word in unknown if times[word.removesuffix("s")] > 1 and not STRETCH.search(word))
        return {word for word in again if word not in self._language.spellings and word not in self._language.names}

    def _completes(self, tokens: list[Token]) -> bool:
        """Whether the sentence so far is waiting for a word: "I am so #happy"."""
        return bool(tokens and tokens[-1].shown) and tokens[-1].plain in self._language.function_words

    def _runs(self, text: str) -> Iterator[Run]:
        pieces = _unquoted([piece for piece in self._scanner.scan(text) if piece.kind != "link"])
        run: list[Piece] = []
        ending, split_endings = "", markers().split_endings
        for at, piece in enumerate(pieces):
            if piece.kind == "stop":
                follows = pieces[at + 1].text if at + 1 < len(pieces) else ""
                shortened = (
                    piece.text == "." and run and (_opens_a_name(run) or self._only_shortens(run[-1].text, follows))
                )
                single = piece.text[0] == "\n" and piece.text.count("\n") == 1
                wrapped = single and not ending and runs_on(run, follows, self._language)
                if not (shortened or wrapped):
                    ending += piece.text
                elif wrapped and follows.istitle() and self._people.is_ordinary(fold(follows)):
                    pieces[at + 1] = pieces[at + 1]._replace(text=follows.lower())  # the line's capital, not a title's
                continue
            # Emoji after the full stop belong to the sentence before.
            if (ending and piece.kind not in ("symbol", "other")) or len(run) >= LONGEST_SENTENCE:
                yield run, ending
                run, ending = [], ""
            clitic = piece.kind == "word" and piece.text.startswith(("n't", "'"))
            if run and piece.text in split_endings:
                clitic = run[-1].text.lower() + piece.text in self._language.spellings
            if clitic and run and run[-1].kind == "word":  # a tokeniser has been through this text: "ca n't", "it 's"
                piece = Piece(run[-1].start, piece.end, run.pop().text + piece.text, "word")
            run.append(piece)
        yield run, ending

    def _only_shortens(self, before: str, after: str) -> bool:
        """Whether the full stop between two words only shortens the first: "Rep. Smith", not "the rep. Great work"."""
        language, word, following = self._language, before.lower(), fold(after)
        if word in language.joiners or f"{word} {following}" in language.joiners:
            return True
        if word not in language.abbreviations:
            return False
        if (word in language.titles and before.istitle()) or not after[:1].isupper():
            return True
        following = language.expand(following)[0]
        if following in language.function_words or following in language.stand_ins:
            return False
        return (
            following in language.names
            or following in language.word_surnames
            or not self._people.is_ordinary(following)
        )

    def _word(self, piece: Piece, *, opening: bool, corrections: list[Correction]) -> list[Token]:
        start, end, text, _ = piece
        if not (read := self._read(text, opening)):
            return self._hyphenated(piece, corrections)
        correction, words = read
        if correction:
            corrections.append(Correction(start, end, correction))
        return [Token(start, end, *words[0])] if len(words) == 1 else [Token(start, end, *word) for word in words]

    def _read_word(self, text: str, opening: bool) -> tuple[str, list[Unplaced]] | None:
        """A word's correction, if it needs one, and its tokens. None where its hyphens part several words."""
        word = fold(text)
        if "-" in word and word not in self._language.spellings and word not in self._language.stand_ins:
            return None
        marks, correction = NO_MARKS, ""
        if text != word and word != "i" and not word.startswith("i'"):
            shouted = text.isupper() and len(text) > 2 and self._lexicon.knows(word)
            marks = frozenset(["capitals"] if shouted else [CAPITALISED] if text[0].isupper() else [])
        capital = CAPITALISED in marks
        named = capital and (word in self._language.names or (not opening and text != "U" and text.istitle()))
        reading = self._speller.reading(word, capital)
        if reading and (not named or STRETCH.search(word) or "'" in reading):
            marks = marks - {CAPITALISED} | ({"stretched"} if STRETCH.search(word) else set())
            word, correction = reading.lower(), reading
        elif (measure := MEASURE.fullmatch(word)) and not self._lexicon.is_edited(word):
            number: Unplaced = measure[1], measure[1], measure[1], "number", NO_MARKS
            return "", [number, *self._unplaced(self._language.spellings.get(measure[2], measure[2]), NO_MARKS)]
        return correction, list(self._unplaced(word, marks | {"aside"} if word in self._language.asides else marks))

    def _hyphenated(self, piece: Piece, corrections: list[Correction]) -> list[Token]:
        tokens: list[Token] = []
        for part in re.finditer("[^-]+|-", piece.text):
            start, end = (min(piece.start + offset, piece.end) for offset in part.span())
            inner = Piece(start, end, part[0], "word")
            if part[0] == "-":
                tokens.append(Token(start, end, "-", "-", "-", "mark"))
            elif len(part[0]) > 4:
                tokens += self._word(inner, opening=False, corrections=corrections)
            else:
                tokens += self._tokens(inner, fold(part[0]), NO_MARKS)
        return tokens[:LONGEST_SENTENCE]

    def _tokens(self, piece: Piece, reading: str, marks: frozenset[str]) -> list[Token]:
        return [Token(piece.start, piece.end, *word) for word in self._unplaced(reading, marks)]

    def _unplaced(self, reading: str, marks: frozenset[str]) -> Iterator[Unplaced]:
        for written in reading.split():
            for word in self._language.expand(written):
                form = self._language.stand_ins.get(word, word)
                shown = "" if "aside" in marks else "I" if form == "i" else form
                yield word, form, shown, "number" if word[0].isdigit() else "word", marks
                marks = marks - {CAPITALISED} if marks else marks

    def _hashtag(self, piece: Piece, aside: bool, corrections: list[Correction]) -> list[Token]:
        parts = self._speller.split_hashtag(piece.text[1:])[:LONGEST_SENTENCE]
        reading = " ".join(self._speller.reading(fold(part), True) or fold(part) for part in parts).lower()
        if len(parts) > 1:
            corrections.append(Correction(piece.start, piece.end, reading))
        tokens = self._tokens(piece, reading, frozenset(["hashtag", "aside"] if aside else ["hashtag"]))
        return [Token(piece.start, piece.start, "#", "#", "", "mark"), *tokens] if aside else tokens

    def _other(self, piece: Piece) -> list[Token]:
        start, end, text = piece.start, piece.end, piece.text.lower()
        if piece.kind == "handle":
            return [Token(start, end, text, text, NAME, "name")]
        if piece.kind == "number":
            return [Token(start, end, text, text, text, "number")]
        if piece.kind == "initials":
            return self._tokens(
                piece, text.replace(".", ""), frozenset([CAPITALISED]) if text != piece.text else NO_MARKS
            )
        if piece.kind == "symbol" or text in self._symbols or unicodedata.category(text[0]) == "So":
            known = (text[:size] for size in range(min(len(text), 20), 0, -1) if text[:size] in self._symbols)
            symbol = text if self._lexicon.is_users(text) else next(known, text)
            return [Token(start, end, symbol, symbol, "", "symbol", frozenset(["aside"]))]
        if text == "&":
            return self._tokens(piece, "and", NO_MARKS)
        mark = "--" if text[0] in "-–—" else text
        return [Token(start, end, mark, mark, mark, "mark")] if mark in KEPT_MARKS or mark in ("--", "/") else []


def _opens_a_name(run: list[Piece]) -> bool:
    """As the last word does in "at St", and not in "on Main St" or "5th St"."""
    *before, last = (piece.text for piece in run[-2:])
    words = character_words()
    closes = any(
        word[0].isdigit() or (word[0].isupper() and word.lower() not in words.function_words) for word in before
    )
    return last.istitle() and last.lower() in words.openers_of_names and not closes


def _unquoted(pieces: list[Piece]) -> list[Piece]:
    """Quotation marks round a whole text are an export's, and report nobody's speech."""
    quotes = [at for at, piece in enumerate(pieces) if piece.text == '"']
    inner = quotes and [at for at, piece in enumerate(pieces) if piece.text != '"' and piece.kind != "stop"]
    if inner and quotes[0] < inner[0] and not any(inner[0] < at < inner[-1] for at in quotes):
        return [piece for piece in pieces if piece.text != '"']
    return pieces
