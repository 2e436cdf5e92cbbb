"""Reads rule files, whose language docs/rules.md describes. Anything unknown is refused, with its file and line."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from whyfeel.analysis.compose.features import FEATURES, OF_CLAUSE
from whyfeel.analysis.compose.rule import Example, Rule, Test
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.core.affect import CHANNELS, Effect
from whyfeel.core.effectfile import EFFECT_KEYS, read_effect
from whyfeel.core.errors import DataError
from whyfeel.core.yamlfile import Node, read_yaml
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.phrasings import MOST_BRANCHES, Trie, cost, steps
from whyfeel.knowledge.retired import retired

RULE_KEYS = ("id", "why", "when", "unless", "then", "fixed", "examples", "counterexamples")
OF_A_CUE = ("role", "position", "followed by", "clause", "reach", "pick", "within", "missing")
WHEN_KEYS = ("cue", *OF_A_CUE, "sentence", "target", "beside")
SIGNS = {"if positive": 1, "if negative": -1}
THEN_KEYS = (*EFFECT_KEYS, *SIGNS, "like", "mark", "cue", "evoke")
EXAMPLE_KEYS = ("text", "polarity", "has", "lacks", "above", "below", "compare")
POLARITIES = ("negative", "neutral", "positive")


@dataclass(frozen=True)
class RuleBook:
    """Rules in the order in which they run."""

    rules: tuple[Rule, ...] = ()
    cues: Trie[tuple[str, bool]] = field(default_factory=Trie)
    """Phrasing → the rule's id, and whether it is a cue (or else an exception)."""

    @classmethod
    def read(cls, folder: Path, language: Language, concepts: Collection[str]) -> "RuleBook":
        names = read_yaml(folder / "order.yaml", "rules/order.yaml").split()
        return cls().extended((read_yaml(folder / f"{n}.yaml", f"rules/{n}.yaml") for n in names), language, concepts)

    def extended(self, files: Iterable[Node], language: Language, concepts: Collection[str]) -> "RuleBook":
        """This book with the rules of more files after its own."""
        rules = {rule.id: rule for rule in self.rules}
        for file in files:
            if isinstance(file.value, dict) and file.value:
                raise file.error("a rule file is a list: start each rule with `- id: ...`")
            for node in file.items:
                rule = _read_rule(node, rules, concepts)
                if twin := rules.get(rule.id):
                    raise node.error(f"the id {rule.id!r} is already used in {twin.file}, line {twin.line}")
                rules[rule.id] = rule
        cues, room = Trie[tuple[str, bool]](), MOST_BRANCHES
        for rule in rules.values():
            try:
                for is_cue, phrasings in ((True, rule.cues), (False, rule.unless)):
                    for text in phrasings:
                        if not (places := steps(text, language)):
                            raise ValueError(f"the phrasing {text!r} has no words, so it can never match")
                        if (room := room - cost(places)) < 0:
                            raise ValueError(f"the cues of all rules may stand for {MOST_BRANCHES:,} words at most")
                        cues.add(places, (rule.id, is_cue))
            except ValueError as error:
                raise DataError(rule.file, rule.line, str(error)) from None
        return RuleBook(tuple(rules.values()), cues)

    def weighted(self, weights: Mapping[str, float]) -> "RuleBook":
        """Each rule's scale multiplied by its fitted weight."""

        def weigh(rule: Rule) -> Rule:
            weight = weights.get(rule.id, 1)
            return replace(
                rule, effects={s: replace(e, scale=round(e.scale * weight, 3)) for s, e in rule.effects.items()}
            )

        return RuleBook(tuple(map(weigh, self.rules)), self.cues)


def _one_of(options: Collection[str], what: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if text not in options:
            raise ValueError(f"{text!r} is not {what}; choose from {', '.join(options)}")
        return text

    return check


def _some_of(node: Node | None, options: Collection[str], what: str) -> tuple[str, ...]:
    return tuple(replace(node, value=text).read(_one_of(options, what)) for text in node.split()) if node else ()


def _test(node: Node, known: Collection[str]) -> Test:
    names = node.split()
    _some_of(
        replace(node, value=",".join(n for name in names if (n := name.removeprefix("not ")) not in retired().marks)),
        known,
        "a feature or a mark",
    )
    barred = _current(name.removeprefix("not ") for name in names if name.startswith("not "))
    return Test(_current(name for name in names if not name.startswith("not ")), barred)


def _current(marks: Iterable[str]) -> frozenset[str]:
    return frozenset(retired().marks.get(mark, mark) for mark in marks)


def _effects(then: dict[str, Node], earlier: Mapping[str, Rule]) -> Mapping[int, Effect]:
    if "like" in then:
        if (name := then["like"].text) not in earlier and name not in retired().rules:
            raise then["like"].error(f"no earlier rule has the id {name!r}")
        if extra := [key for key in (*EFFECT_KEYS, *SIGNS) if key in then]:
            raise then[extra[0]].error(
                f"`like` takes another rule's whole effect, so {extra[0]!r} cannot stand beside it"
            )
        return earlier[name].effects if name in earlier else _effects(retired().rules[name].fields(), {})
    cases = {sign: then[key].fields(EFFECT_KEYS) for key, sign in SIGNS.items() if key in then}
    return {sign: read_effect(then | cases.get(sign, {})) for sign in (1, -1, 0)}


def read_example(node: Node) -> Example:
    entry = node.fields(EXAMPLE_KEYS, required=["text"])
    return Example(
        entry["text"].text,
        node.line,
        _some_of(entry.get("polarity"), POLARITIES, "a polarity"),
        _some_of(entry.get("has"), CHANNELS[1:], "an emotion"),
        _some_of(entry.get("lacks"), CHANNELS[1:], "an emotion"),
        entry["above"].text if "above" in entry else "",
        entry["below"].text if "below" in entry else "",
        entry["compare"].read(_one_of(CHANNELS[1:], "an emotion")) if "compare" in entry else "",
    )


def _read_rule(node: Node, earlier: Mapping[str, Rule], concepts: Collection[str]) -> Rule:
    rule = node.fields(RULE_KEYS, required=("id", "why", "when", "then", "examples", "counterexamples"))
    reaches = named_paths("reaches")
    when, then = rule["when"].fields(WHEN_KEYS), rule["then"].fields(THEN_KEYS)
    for key, part in (("id", rule), ("why", rule), ("cue", when), ("role", when), ("target", when), ("sentence", when)):
        if key in part and not any(text.strip(" ,") for text in part[key].split(";")):
            raise part[key].error(f"{key!r} is empty")  # an empty condition would hold everywhere
    mark = frozenset(then["mark"].split() if "mark" in then else ())
    marks = sorted(mark.union(*(other.mark for other in earlier.values())))
    if clash := mark & FEATURES.keys():
        raise then["mark"].error(f"{min(clash)!r} is a feature already; give the mark another name")
    if "cue" not in when and "evoke" not in then:
        needy = {
            key: part[key]
            for part, keys in (
                (when, OF_A_CUE),
                (then, ("cue",)),
                (rule, ("unless",)),
            )
            for key in keys
            if key in part
        }
        for key, where in needy.items():
            raise where.error(f"{key!r} needs a `cue` in `when`")
    elif "reach" not in when and ("evoke" not in then or "missing" in when):
        raise rule["when"].error(f"a cue needs a `reach`; choose from {', '.join(reaches)}")
    if not then:
        raise rule["then"].error(f"a rule must do something; the keys allowed here are {', '.join(THEN_KEYS)}")
    if "evoke" in then and then["evoke"].text not in concepts and then["evoke"].text not in retired().situations:
        raise then["evoke"].error(f"there is no concept called {then['evoke'].text!r}")

    def choice(part: dict[str, Node], key: str, options: Collection[str]) -> str:
        return part[key].read(_one_of(options, f"a {key}")) if key in part else ""

    tests = {
        key: _test(when[key], [*FEATURES, *marks]) for key in ("sentence", "target", "beside", "missing") if key in when
    }
    return Rule(
        id=rule["id"].text,
        why=rule["why"].text,
        file=node.file,
        line=node.line,
        cues=tuple(when["cue"].split(";")) if "cue" in when else (),
        unless=tuple(rule["unless"].split(";")) if "unless" in rule else (),
        role=frozenset(when["role"].split() if "role" in when else ()),
        position=choice(when, "position", ("first", "last", "alone", "not first")),
        followed_by=frozenset(when["followed by"].split() if "followed by" in when else ()),
        clause=_test(when["clause"], OF_CLAUSE) if "clause" in when else None,
        sentence=tests.get("sentence", Test()),
        reach=choice(when, "reach", reaches),
        first_only=choice(when, "pick", ("all", "first")) == "first",
        target=tests.get("target", Test()),
        beside=tests.get("beside"),
        within=choice(when, "within", reaches),
        missing=tests.get("missing"),
        effects=_effects(then, earlier),
        mark=_current(mark),
        cue_is=choice(then, "cue", ("silent", "target")),
        evoke=then["evoke"].text if "evoke" in then else "",
        fixed=choice(rule, "fixed", ("true", "false")) == "true",
        examples=tuple(map(read_example, rule["examples"].items)),
        counterexamples=tuple(map(read_example, rule["counterexamples"].items)),
    )
