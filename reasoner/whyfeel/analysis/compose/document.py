"""The features that depend on the whole text: repetition, position, and which sentences only tell."""

from collections.abc import Sequence

from whyfeel.analysis.compose.features import BRIEF, ENDING, LONG, MANY_WORDS, OPENING, VERY_LONG, WORN
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.parse.sentence import Sentence
from whyfeel.core.affect import POLARITY
from whyfeel.knowledge.markers import markers

JUDGING = 0.5
"""A sentence with this much opinion in it is as likely to judge as to tell."""
COHESION = 0.2
"""What it costs to part two neighbouring sentences."""


def first_occurrences(sentences: Sequence[Sentence]) -> list[int]:
    if len(sentences) == 1:
        return [0]
    first: dict[tuple[str, ...], int] = {}
    for number, sentence in enumerate(sentences):
        first.setdefault(tuple([word.form for word in sentence.words]), number)
    return list(first.values())


def length_features(sentences: Sequence[Sentence]) -> set[str]:
    """A sentence that is said again adds no length, and neither does saying which group somebody belongs to."""
    distinct = first_occurrences(sentences)
    words = sum(
        word.kind not in ("mark", "symbol") and (word.kind != "group" or word.dep not in ("amod", "compound", "nmod"))
        for number in distinct
        for word in sentences[number].words
    )
    holds = {
        "brief": words <= BRIEF,
        "many words": words >= MANY_WORDS,
        "several sentences": len(distinct) > 1,
        "long text": len(distinct) >= LONG,
        "very long text": len(distinct) >= VERY_LONG,
    }
    return {name for name in holds if holds[name]}


def add_text_features(sentences: Sequence[Sentence], pieces: Sequence[Sequence[Piece]]) -> None:
    distinct = first_occurrences(sentences)
    features: dict[int, set[str]] = {number: set() for number in distinct}
    if (count := len(distinct)) >= LONG:
        judging = minimum_cut([_opinion(sentences[number], pieces[number]) - JUDGING for number in distinct])
        for place, number in enumerate(distinct):
            holds = {
                "opening": place < OPENING * count,
                "ending": place >= (1 - ENDING) * count,
                "objective": not judging[place] and any(judging),
            }
            features[number] = {name for name in holds if holds[name]}
    seen: dict[tuple[str, int], int] = {}
    for number, row in enumerate(pieces):
        for piece in row:
            piece.features |= features.get(number, {"repeated"})
            if number in features and piece.affect:
                key = piece.mention.concept, piece.sign
                if before := seen.get(key, 0):
                    piece.features |= {"again", "worn"} if before >= WORN else {"again"}
                seen[key] = before + 1


def _opinion(sentence: Sentence, pieces: Sequence[Piece]) -> float:
    """People judge with adjectives, adverbs and set phrases, in the first or second person."""
    weight = 0.3 * any(word.form in markers().opinion_holders for word in sentence.words)
    for piece in pieces:
        judges = not piece.features.isdisjoint(("adjective", "adverb", "phrase"))
        weight += (
            abs(piece.affect.get(POLARITY, 0.0))
            * (1 if judges else 0.3)
            * (0.5 if "by another" in piece.features else 1)
        )
    return min(weight, 2 * JUDGING)


def minimum_cut(gains: Sequence[float]) -> list[bool]:
    """Which sentences judge, after Pang and Lee (2004): the cheapest cut between "judges" and "tells".

    Each sentence pulls to one side by its gain and clings to its neighbours. The graph is a chain, so one pass finds
    the exact cut.
    """
    costs, choices = (0.0, 0.0), []
    for gain in gains:
        before = [min((costs[last] + COHESION * (last != side), last) for last in (0, 1)) for side in (0, 1)]
        costs = before[0][0] + max(gain, 0), before[1][0] + max(-gain, 0)
        choices.append((before[0][1], before[1][1]))
    side, sides = int(costs[1] < costs[0]), []
    for choice in reversed(choices):
        sides.append(bool(side))
        side = choice[side]
    return sides[::-1]
