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
EXACT = (
    {"situation"},
    {"phrase", "clear"},
    {"affirmed", "clear"},
    {"affirmed", "unsurpassed", "in the comparative"},
    {"seconded", "negative", "clear"},
)
"""Evidence that outranks a reading of the opposite sign. A stated good feeling may be irony, and does not."""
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
    exact = (word for word in central if any(word.features >= each for each in EXACT))
    return any(word in central for word in undone) or any(word.sign == -sign for word in exact)


def _undoing(word: Piece, sign: int) -> Iterator[str]:
    affect = word.mention.affect
    for step in word.steps:
        before, affect = affect.get(POLARITY, 0) * sign, step.effect.apply(affect)
        if before > 0 and affect.get(POLARITY, 0) * sign <= UNDONE * before:
            yield step.rule
