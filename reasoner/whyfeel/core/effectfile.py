"""The `then` of a rule, which propagation rules and composition rules share."""

from collections.abc import Mapping

from whyfeel.core.affect import CHANNELS, Effect, number, parse_strengths
from whyfeel.core.yamlfile import Node

EFFECT_KEYS = ("scale", "polarity", "emotions", "keep", "turn")
LARGEST_FACTOR = 5


def read_effect(then: Mapping[str, Node]) -> Effect:
    def factor(key: str, low: float) -> float:
        return then[key].read(lambda text: number(text, low, LARGEST_FACTOR)) if key in then else 1.0

    def strengths(node: Node) -> dict[str, float]:
        return node.read(lambda text: parse_strengths(text, LARGEST_FACTOR))

    turns = then["turn"].fields(CHANNELS) if "turn" in then else {}
    return Effect(
        scale=factor("scale", 0),
        polarity=factor("polarity", -LARGEST_FACTOR),
        emotions=factor("emotions", 0),
        keep=strengths(then["keep"]) if "keep" in then else {},
        turn=tuple((source, *share) for source, node in turns.items() for share in strengths(node).items()),
    )
