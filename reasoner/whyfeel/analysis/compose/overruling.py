"""Finds the recognised situations that rest on words which the rules have turned round.

The encoder goes by a clause's drift, and can read "has little charm" or "used to be happy" as praise. It may not
know an exclamation at all, and then goes by its words: "Great Scott!" looks like praise too.
"""

from collections.abc import Iterator, Sequence

from whyfeel.analysis.compose.features import CLEAR_POLARITY, LEANING
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import split_name

OVERRULED, IN_A_RECOGNISED_CLAUSE = "overruled", "in a recognised clause"
PLAIN_MARKS = ("in a plain clause", "in a probably plain clause")
EXACT = ({"situation"}, {"standing"}, {"affirmed", "clear"}, {"affirmed", "unsurpassed", "in the comparative"})
"""Evidence that outranks a reading of the opposite sign."""
WORDED = ({"phrase", "clear"}, {"seconded", "negative", "clear"})
"""The same, unless the reading is sure and bad. A stated good feeling is too often irony to outrank anything."""
GRAVE = 0.5
"""A word that is this bad outranks a good reading that is not sure: "I am dying" may be laughter, but seldom is."""
UNDONE = 0.45
"""A rule that leaves no more than this share of a word's polarity has taken the word back."""


def mark_overruled(pieces: Sequence[Piece], sentence: Sentence) -> None:
    """`pieces` are one sentence's. Where a clause's likeliest reading is overruled, its words count in full."""
    read = set()
    for piece in pieces:
        if extent := piece.mention.extent:
            words = [each for each in pieces if not each.mention.extent and extent[0] <= each.mention.head <= extent[1]]
            shipped = "taught" not in piece.features
            if shipped and _is_an_exclamation(words, sentence.words[extent[0] : extent[1] + 1]):
                piece.features.add(OVERRULED)
                for word in words:
                    word.features.difference_update((IN_A_RECOGNISED_CLAUSE, *PLAIN_MARKS))
                    word.features.add("unread")
            elif shipped and _is_overruled(piece, words, sentence):
                piece.features.add(OVERRULED)
                for word in () if extent in read else words:
                    word.features.discard(IN_A_RECOGNISED_CLAUSE)
            read.add(extent)


def _is_an_exclamation(pieces: Sequence[Piece], clause: Sequence[Word]) -> bool:
    """Whether the clause is exclaimed, and is all set phrases and interjections, one of them with a feeling."""
    set_forms = [each for each in pieces if "exclaimed" in each.features and not split_name(each.mention.concept)[1]]
    if not any("marked" in each.features and "situation" not in each.features for each in set_forms):
        return False
    covered = {i for each in set_forms for i in each.mention.words}
    return all(word.i in covered or word.kind in ("mark", "symbol") or word.tag.startswith("PRP") for word in clause)


def _is_overruled(piece: Piece, words: Sequence[Piece], sentence: Sentence) -> bool:
    """Only the main clause can: "It was the best day that I never planned" is no less good for its "never"."""
    polarity = piece.mention.affect.get(POLARITY, 0)
    if not (sign := (polarity >= LEANING) - (polarity <= -LEANING)):
        return False
    shared = {step.rule for step in piece.steps}
    alike = [word for word in words if word.mention.affect.get(POLARITY, 0) * sign >= CLEAR_POLARITY]
    undone = [word for word in alike if not shared.issuperset(_undoing(word, sign))]
    if any(word.sign == sign and "clear" in word.features and word not in undone for word in words):
        return False
    main = {word.i for word in sentence.clause(sentence.frame_at[piece.mention.head])}
    central = [word for word in words if word.mention.head in main or "inferred" in word.features]
    # "I have never been this miserable" and "don't be an idiot" are no less bad for the denial in them.
    firm = sign < 0 and "sure" in piece.features
    taken_back = (word for word in undone if word in central and not (firm and "negated" in word.features))
    exact = (word for word in central if any(word.features >= each for each in (EXACT if firm else EXACT + WORDED)))
    grave = (word for word in central if word.sign < 0 and word.mention.affect.get(POLARITY, 0) <= -GRAVE)
    if sign > 0 and "sure" not in piece.features and any(grave):
        return True
    disowned = any("disowned" in word.features for word in undone)  # the encoder misses a "not" that is far away
    return disowned or any(taken_back) or any(word.sign == -sign for word in exact)


def _undoing(word: Piece, sign: int) -> Iterator[str]:
    """A rule that only scales a word, as that for titles does, takes nothing back unless it finds it unreal."""
    affect = word.mention.affect
    for step in word.steps:
        before, affect = affect.get(POLARITY, 0) * sign, step.effect.apply(affect)
        doubts = step.effect.only_scales and "unreal" not in word.features
        if not doubts and before > 0 and affect.get(POLARITY, 0) * sign <= UNDONE * before:
            yield step.rule
