"""Reads rules/attribution.yaml, whose language docs/aspects.md describes."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from whyfeel.analysis.compose.features import FEATURES
from whyfeel.analysis.compose.rule import Test
from whyfeel.analysis.parse import paths
from whyfeel.core.yamlfile import Node, read_yaml
from whyfeel.knowledge.graph import Graph

FILE = "attribution.yaml"
COMMON_KEYS = ("id", "why", "when", "word", "unless word", "path", "example")
SECTIONS = {
    "aspects": ("finds", "last resort"),
    "experiencers": ("finds", "last resort"),
    "causes": ("span", "last resort"),
}
ANY_NOUN, KNOWN_ASPECT, ACTIVITY, SEAT, THING = "any noun", "known aspect", "activity", "seat of feeling", "thing"
GUESS, NEIGHBOUR = "likeliest person", "person in a sentence nearby"
FINDS = ANY_NOUN, KNOWN_ASPECT, ACTIVITY, SEAT, THING, GUESS, NEIGHBOUR


@dataclass(frozen=True, slots=True)
class Route:
    """One rule: a way through the parse from a piece of evidence to some other word."""

    id: str
    why: str
    when: Test
    lists: frozenset[str]
    """If there are any, the evidence's word must be in one of them."""
    barred_lists: frozenset[str]
    path: paths.Path
    finds: str
    last_resort: bool
    span: str
    example: tuple[str, str, int]
    """A text, what the rule finds in it, and the line."""

    @property
    def guesses(self) -> bool:
        """Whether it goes by who is about, where the grammar does not say."""
        return self.last_resort or self.finds == GUESS


@dataclass(frozen=True)
class Routes:
    weighing: frozenset[str]
    singling_out: frozenset[str]
    least_polarity: float
    least_emotion: float
    neutral_within: float
    always_implied: frozenset[str]
    aspects: tuple[Route, ...]
    experiencers: tuple[Route, ...]
    causes: tuple[Route, ...]

    @classmethod
    def read(cls, rules: Path, graph: Graph) -> "Routes":
        settings = ("weighing", "singling out", "least polarity", "least emotion", "neutral within", "always implied")
        keys = (*settings, *SECTIONS)
        data = read_yaml(rules / FILE, f"rules/{FILE}").fields(keys, required=keys)
        ids: set[str] = set()
        return cls(
            frozenset(f"rules/{name}.yaml" for name in data["weighing"].split()),
            frozenset(data["singling out"].split()),
            data["least polarity"].read(float),
            data["least emotion"].read(float),
            data["neutral within"].read(float),
            frozenset(data["always implied"].split()),
            *(tuple(_route(node, SECTIONS[name], graph, ids) for node in data[name].items) for name in SECTIONS),
        )


def _route(node: Node, own_keys: tuple[str, ...], graph: Graph, ids: set[str]) -> Route:
    required = ("id", "why", "path", "example", *(key for key in own_keys if key == "span"))
    rule = node.fields((*COMMON_KEYS, *own_keys), required=required)
    if rule["id"].text in ids:
        raise node.error(f"the id {rule['id'].text!r} is already used")
    ids.add(rule["id"].text)

    def chosen(key: str, options: Collection[str]) -> list[str]:
        values = rule[key].split() if key in rule else []
        if unknown := [value for value in values if value not in options]:
            raise rule[key].error(f"{key!r} cannot be {unknown[0]!r}; choose from {', '.join(options)}")
        return values

    features = chosen("when", [*FEATURES, *(f"not {name}" for name in FEATURES)])
    example = rule["example"].fields(("text", "gives"), required=("text", "gives"))
    return Route(
        id=rule["id"].text,
        why=rule["why"].text,
        when=Test(
            frozenset(name for name in features if name in FEATURES),
            frozenset(name.removeprefix("not ") for name in features if name not in FEATURES),
        ),
        lists=_lists(rule.get("word"), graph),
        barred_lists=_lists(rule.get("unless word"), graph),
        path=rule["path"].read(paths.Path.parse),
        finds=[*chosen("finds", FINDS), ANY_NOUN][0],
        last_resort=chosen("last resort", ("true", "false")) == ["true"],
        span="".join(chosen("span", paths.named_paths("spans"))[:1]),
        example=(example["text"].text, example["gives"].text, rule["example"].line),
    )


def _lists(node: Node | None, graph: Graph) -> frozenset[str]:
    if node is None:
        return frozenset()
    for name in node.split():
        if not any(edge.relation == "Lists" for edge in graph.edges_from(f"{name}/n")):
            raise node.error(f"there is no list called {name!r}; start one in kb/ with `{name} Lists WORD`")
    return frozenset(node.split())
