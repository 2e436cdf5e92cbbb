"""A result and its proof as sentences and a small tree.

Everything is built from rich's `Text`, so nothing that a user wrote is ever read as markup.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from rich.console import Group
from rich.text import Text
from rich.tree import Tree

from whyfeel.analysis.attribution.feelings import WRITER
from whyfeel.core.affect import CHANNELS, POLARITY, Affect, Effect
from whyfeel.core.facts import PARTS_OF_SPEECH, PLAIN, Edge, plain_name, split_name, term
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import RECOGNISED, Coding, Evidence, Ground, Proof, Step, replay
from whyfeel.core.result import Code, Result, Span
from whyfeel.core.terminal import safe, signed
from whyfeel.explain.account import Account
from whyfeel.explain.inferences import in_plain_words, is_inferred, replacements, traced
from whyfeel.explain.working import Sum, exact, in_quotes, polarity_sum, sums

MOST_EVIDENCE, MOST_EDGES, MOST_NAMED = 8, 12, 3
WORTH_SHOWING = 0.1
A_GUESS = 0.35
"""A reading with less confidence is shown only if it gives much."""
ALL = len(CHANNELS)
STATUS = {
    "empty": "The text is empty.",
    "unknown": "Too little of this text was understood. whyfeel reads English.",
}


def describe_affect(affect: Affect, most: int = 4, *, change: bool = False, places: int = 2) -> Text:
    """`sadness 0.90, fear 0.15, polarity −0.80`."""

    def figure(channel: str) -> str:
        value = round(affect[channel], places)
        return f"{channel} {'+' * (value > 0 and (change or channel == POLARITY))}{exact(value)}"

    emotions = sorted((c for c in affect if c != POLARITY and round(affect[c], places)), key=lambda c: -abs(affect[c]))
    parts = [Text(figure(channel), _colour(channel)) for channel in emotions[:most]]
    if round(affect.get(POLARITY, 0), places):
        parts.append(Text(figure(POLARITY)))
    return Text(", ").join(parts) if parts else Text("no affect", "dim")


def describe_edges(edges: Iterable[Edge]) -> str:
    return ", ".join(f"{plain_name(edge.subject)} {edge.relation} {plain_name(edge.object)}" for edge in edges)


def describe_steps(evidence: Evidence) -> list[str]:
    """Each rule's change, with the factors of just those emotions that the evidence had when the rule met it."""
    return [_describe_step(step, before) for step, before, _ in evidence.stages()]


def _describe_step(step: Step, before: Affect) -> str:
    effect, changes = step.effect, []
    if effect.polarity != 1 and POLARITY in before:
        changes.append(f"polarity ×{effect.polarity:g}".replace("-", "−"))
    kept = [name for name in sorted(before, key=lambda name: -before[name]) if name in effect.keep]
    changes += [f"{name} ×{effect.keep[name]:g}" for name in kept]
    if effect.emotions != 1 and before.keys() - {POLARITY, *kept}:
        changes.append(f"{'other ' if kept else ''}emotions ×{effect.emotions:g}")
    for source, target, share in effect.turn:
        if round(before.get(source, 0) * share, 2):
            changes.append(f"{target} +{share:g} × {exact(round(abs(before[source]), 3))} from {source}")
    if effect.scale != 1:
        changes = [*changes, f"{'then all ' * bool(changes)}×{effect.scale:g}"] if effect.scale else ["set aside"]
    where = f" at {in_quotes(step.cue)}" if step.cue else ""
    if effect == Effect():
        return f"rule {step.rule} applies{where}"
    return f"rule {step.rule}{where}: {', '.join(changes) or 'no change here'}"


def describe_inheritance(affect: Affect, grounds: Sequence[Ground], most: int = 4) -> Text | None:
    """How a concept's figures follow from its grounds, where they are not simply the first ground's own."""
    stated = [ground for ground in grounds if not ground.fitted]
    fitted = [ground.affect for ground in grounds if ground.fitted]
    unfitted = {c: affect.get(c, 0) - sum(each.get(c, 0) for each in fitted) for c in chain(affect, *fitted)}
    given = stated[0].affect if stated else {}

    def is_times(factor: float) -> bool:
        return all(abs(unfitted.get(c, 0) - factor * given.get(c, 0)) < 0.0015 for c in chain(unfitted, given))

    if is_times(1) or not stated:
        return None
    largest = max(given, key=lambda channel: abs(given[channel]), default=POLARITY)
    factor = round(unfitted.get(largest, 0) / given.get(largest, 1), 3)
    if is_times(factor):
        return Text(f"inherited ×{factor:g}: ".replace("-", "−")) + describe_affect(unfitted, most, places=3)
    kept = all(abs(value - given.get(c, 0)) < 0.0015 for c, value in unfitted.items() if round(value, 3))
    how = "of which it keeps: " if kept else "the weighted mean of all that reaches it: "
    return Text(how) + describe_affect(unfitted, most, places=3)


def strength(evidence: Evidence) -> float:
    """How much a piece of evidence matters to a reader, who also wants to see what a rule or an edit took away."""
    if evidence.recognition and evidence.recognition.confidence < A_GUESS:
        return max(map(abs, evidence.contribution.values()), default=0) / 2
    edited = any(not ground.path and ground.source.startswith("edit ") for ground in evidence.grounds)
    return max(
        [
            # "Plain" and "as it should be" have little affect, but explain the rest.
            WORTH_SHOWING * (edited or bool(evidence.recognition) or is_inferred(evidence)),
            *map(abs, evidence.contribution.values()),
            *(abs(v) / 3 for v in evidence.affect.values()),
        ]
    )


def render_result(result: Result, *, everything: bool = False) -> Group:
    text = safe(result.text, "bold")
    if result.status != "ok" or not result.proof:
        return Group(text, safe(result.error or STATUS.get(result.status, "")))
    tree = Tree(headline(result), guide_style="dim")
    pieces = result.proof.evidence
    replaced = {} if everything else replacements(pieces)
    ranked = sorted((e for at, e in enumerate(pieces) if at not in replaced), key=lambda evidence: -strength(evidence))
    stands_for: dict[int, list[Evidence]] = {}
    for at, inference in replaced.items():
        stands_for.setdefault(id(pieces[inference]), []).append(pieces[at])
    shown = ranked if everything else [e for e in ranked[:MOST_EVIDENCE] if strength(e) >= WORTH_SHOWING]
    for evidence in shown:
        branch = _add_evidence(tree, evidence, result, everything)
        if words := dict.fromkeys(quoted(result, each) for each in stands_for.get(id(evidence), ())):
            branch.add(safe(f"counted in place of the usual reading of {', '.join(words)}", "dim"))
    if rest := ranked[len(shown) :]:
        tree.add(safe(_describe_rest(result, rest, alone=not shown), "dim"))
    elif not shown:
        tree.add(Text("nothing in it carries affect", "dim"))
    for each in sums(result, everything=everything):
        add_sum(tree, each)
    for act in result.proof.acts:
        tree.add(safe(f"{act.term}: {quoted(result, Span(act.start, act.end))}"))
    for code, coding in zip(result.codes, result.proof.codings, strict=True):
        _add_code(tree, result, result.proof, code, coding)
    _add_aspects(tree, result, result.proof, None if everything else MOST_EVIDENCE)
    _add_feelings(tree, result, result.proof, None if everything else MOST_EVIDENCE)
    for fact in result.assertions:
        claim = in_plain_words(Edge(fact.subject, fact.relation, fact.object, 1.0, ""))
        tree.add(safe(f"{'denies' if fact.negated else 'asserts'}: {claim}", "dim"))
    return Group(text, tree)


def _describe_rest(result: Result, rest: Sequence[Evidence], *, alone: bool) -> str:
    """They are terms of the sums below, so a reader is told which words they are."""
    words = list(dict.fromkeys(quoted(result, each) for each in rest))
    named = ", ".join([*words[:MOST_NAMED], *["…"] * (len(words) > MOST_NAMED)])
    count = f"{len(rest)} {'faint' if alone else 'weaker'} {'piece' if len(rest) == 1 else 'pieces'}"
    return f"{'only' if alone else 'and'} {count} of evidence: {named} (see --all)"


def add_sum(tree: Tree, working: Sum) -> None:
    branch = tree.add(Text(working.line))
    for detail in working.details:
        branch.add(safe(detail, "dim"))


def render_account(account: Account) -> Tree:
    name, kind = split_name(account.concept)
    title = safe(name, "bold") + Text(f" ({PARTS_OF_SPEECH[kind]})" if kind else "") + Text(": ")
    tree = Tree(title + describe_affect(account.affect, most=10), guide_style="dim")
    _add_grounds(tree, account.affect, account.grounds)
    if account.appraisals:
        tree.add(Text(f"appraised as {', '.join(account.appraisals)}"))
    if account.phrasings:
        tree.add(safe(f"said as: {'; '.join(account.phrasings)}"))
    for example in account.examples:
        tree.add(_sourced(safe(f'{"not " * example.counter}as in "{example.text}"'), [example.source]))
    if account.edges:
        edges = tree.add(Text("edges"))
        for edge in account.edges[:MOST_EDGES]:
            edges.add(_sourced(safe(f"{describe_edges([edge])} ({edge.weight:g})"), [edge.source]))
        if len(account.edges) > MOST_EDGES:
            edges.add(Text(f"and {len(account.edges) - MOST_EDGES} lighter ones", "dim"))
    return tree


def _colour(name: str) -> str:
    return EMOTIONS[name].colour if name in EMOTIONS else "italic" if name in DYADS else ""


def headline(result: Result) -> Text:
    degrees, parts = result.emotions | result.dyads, []
    for label in result.labels:
        named = result.dominant and result.dominant.emotion == label and result.dominant.intensity != label
        intensity = f" ({result.dominant.intensity})" if result.dominant and named else ""
        parts.append(Text(f"{label} {degrees[label]:.2f}{intensity}", f"bold {_colour(label)}"))
    polarity = Text(f"polarity {signed(result.polarity.score)} ({result.polarity.label})")
    return Text(" · ").join(
        [*(parts or [Text("no emotion")]), polarity, *[Text("ambiguous", "italic")] * result.ambiguous]
    )


def _add_evidence(tree: Tree, evidence: Evidence, result: Result, everything: bool) -> Tree:
    corrected = any(fix.start < evidence.end and evidence.start < fix.end for fix in result.corrections)
    reading = f' read as "{evidence.words}"' if corrected and evidence.words else ""
    line = safe(f"{quoted(result, evidence)}{reading} → ") + safe(plain_name(evidence.concept), "bold") + Text(": ")
    branch = tree.add(line + describe_affect(_telling(evidence.contribution, evidence, result, everything), ALL))
    _add_reading(branch, evidence, result, everything)
    stages = [stage for stage in evidence.stages() if stage[0].rule != RECOGNISED]
    if is_inferred(evidence):
        for edge in evidence.links:
            branch.add(_sourced(safe(in_plain_words(edge)), [edge.source]))
        branch.add(safe(f"so {_describe_step(*stages.pop(0)[:2])}"))
    elif evidence.links:
        branch.add(_sourced(safe(describe_edges(evidence.links)), [edge.source for edge in evidence.links]))
    _add_grounds(branch, evidence.affect, evidence.grounds)
    for step in (each for each in evidence.steps if each.rule == RECOGNISED and evidence.affect):
        chance = "the sum of those chances" if evidence.alternatives else "the chance of that reading"
        branch.add(Text(f"{chance}: ×{step.effect.scale:g}"))
    for step, before, after in stages:
        # A rule about fear is idle on evidence that has none. A rule with no effect at all is what evoked the evidence.
        if everything or step.effect == Effect() or after != before:
            branch.add(safe(_describe_step(step, before)))
    return branch


def _add_reading(branch: Tree, evidence: Evidence, result: Result, everything: bool) -> None:
    """A situation's name may be a noun, a verb or a clause, so it is quoted or stands alone, and is never declined."""
    if found := evidence.recognition:
        what = PLAIN if evidence.concept == PLAIN else f"the situation {in_quotes(plain_name(evidence.concept))}"
        akin = " or one akin to it" * bool(evidence.alternatives)
        words = f"reads as {what}{akin} ({found.confidence:.2f}), like {in_quotes(found.example)}"
        branch.add(_sourced(safe(words), [found.source]))
    for each in evidence.alternatives:
        affect = describe_affect(_telling(each.affect, evidence, result, everything), ALL, places=3)
        branch.add(safe(f"a chance of {each.chance:.2f} for {in_quotes(plain_name(each.concept))}: ") + affect)
    if evidence.alternatives:
        mean = _telling(evidence.affect, evidence, result, everything)
        branch.add(Text("their mean, weighted by those chances: ") + describe_affect(mean, ALL, places=3))


def _telling(affect: Affect, evidence: Evidence, result: Result, everything: bool) -> Affect:
    """Alternatives bring a little of many dyads. Those that are no label are left out."""
    if everything or not evidence.alternatives:
        return affect
    return {name: value for name, value in affect.items() if name not in DYADS or name in result.labels}


def quoted(result: Result, span: Evidence | Span | Code) -> str:
    return in_quotes(result.text[span.start : span.end])


def _add_code(tree: Tree, result: Result, proof: Proof, code: Code, coding: Coding) -> None:
    under = "".join(f", under {parent}" for parent in code.parents)
    verdict = f" {code.degree:.2f}{under}: {code.polarity.label} {signed(code.polarity.score)}"
    branch = tree.add(Text("code: ") + safe(code.code, "bold") + safe(verdict))
    how = "has the phrase" if coding.fit is None else f"fits at {coding.fit:.3f} times the bar, and is most like"
    branch.add(_sourced(safe(f"{quoted(result, code)} {how} {in_quotes(coding.by)}"), [coding.source]))
    if coding.fit is not None:
        branch.add(Text(f"degree {code.degree:.2f} = {coding.fit:.3f}³ ÷ (1 + {coding.fit:.3f}³)", "dim"))
    pieces = (proof.evidence[at] for at in coding.evidence)
    amounts = [replay(each.affect, each.steps, coding.skipped) for each in pieces]
    for working in polarity_sum("verdict", code.polarity.score, amounts, proof.reserve):
        source = f"from the evidence in those words{_leaving_out(coding.skipped)}"
        add_sum(branch, working._replace(details=[source, *working.details]))


def _leaving_out(rules: Sequence[str]) -> str:
    return f", leaving out {', '.join(rules)}" if rules else ""


def _add_aspects(tree: Tree, result: Result, proof: Proof, most: int | None) -> None:
    """A line for each aspect, and one for each piece of evidence that judges it. By default, none for neutral ones."""
    wanted = [at for at, each in enumerate(result.aspects) if not most or each.polarity.label != "neutral"]
    branches = {}
    for at in wanted[:most]:
        aspect = result.aspects[at]
        topic = f" ({aspect.topic})" if aspect.topic != term(aspect.concept) else ""
        verdict = ", ".join([f"{aspect.polarity.label} {signed(aspect.polarity.score)}", *aspect.labels])
        branches[at] = tree.add(Text("aspect: ") + safe(aspect.term, "bold") + safe(f"{topic}: {verdict}"))
    linked: set[tuple[int, Edge]] = set()
    for judgement in (each for each in proof.judgements if each.aspect in branches):
        links = [edge for edge in judgement.links if (judgement.aspect, edge) not in linked]
        linked.update((judgement.aspect, edge) for edge in links)
        amount = signed(judgement.contribution.get(POLARITY, 0)) + _leaving_out(judgement.skipped)
        line = f"judged by {quoted(result, proof.evidence[judgement.evidence])} ({amount}): rule {judgement.rule}"
        step = safe(f"{line}; {describe_edges(links)}" if links else line)
        branches[judgement.aspect].add(_sourced(step, [edge.source for edge in links]) if links else step)
    for at, branch in branches.items():
        amounts = [each.contribution for each in proof.judgements if each.aspect == at]
        for working in polarity_sum("verdict", result.aspects[at].polarity.score, amounts, proof.reserve):
            add_sum(branch, working)
    if rest := len(wanted) - len(branches):
        tree.add(Text(f"and {rest} more {'aspect' if rest == 1 else 'aspects'} (see --all)", "dim"))


def _add_feelings(tree: Tree, result: Result, proof: Proof, most: int | None) -> None:
    """One line for all the emotions that have the same experiencer and cause.

    That the writer feels something for no stated reason goes without saying, unless somebody else feels something.
    """
    lines: dict[tuple[str, str], tuple[list[str], dict[str, None]]] = {}
    others = any(feeling.experiencer != WRITER or feeling.character for feeling in result.feelings)
    for ascription in proof.ascriptions:
        feeling = result.feelings[ascription.feeling]
        if feeling.cause or others or not most:
            who = "the writer" if feeling.experiencer == WRITER else in_quotes(feeling.experiencer)
            who = quoted(result, feeling.experiencer_span) if feeling.experiencer_span else who
            if ascription.links:
                who = f"{feeling.character or who} ({'; '.join(map(traced, ascription.links))})"
            cause = f", toward {feeling.toward}" if feeling.toward else ""
            cause += f"; cause: {quoted(result, feeling.cause)}" if feeling.cause else ""
            emotions, rules = lines.setdefault((who, cause), ([], {}))
            emotions.append(feeling.emotion)
            rules |= {f"rule {rule}": None for rule in (ascription.experiencer_rule, ascription.cause_rule) if rule}
    for (who, cause), (emotions, rules) in list(lines.items())[:most]:
        line = safe(f"felt by {who}: {', '.join(emotions)}{cause}")
        tree.add(_sourced(line, rules) if rules else line)
    if most and len(lines) > most:
        tree.add(Text(f"and {len(lines) - most} more of who feels what (see --all)", "dim"))


def _add_grounds(tree: Tree, affect: Affect, grounds: Sequence[Ground]) -> None:
    inherited = filter(None, [describe_inheritance(affect, grounds, ALL)])
    stated, fitted = ([_describe_ground(each) for each in grounds if each.fitted == kind] for kind in (False, True))
    if fitted and not stated:
        tree.add(Text("no feeling is written for it"))
    for line in (*stated, *inherited, *fitted):
        tree.add(line)


def _describe_ground(ground: Ground, most: int = ALL) -> Text:
    if ground.fitted:
        return _sourced(
            Text("adjusted by fitting: ") + describe_affect(ground.affect, most, change=True), [ground.source]
        )
    lead = f"{describe_edges(ground.path)}; " if ground.path else ""
    verb = "evokes" if ground.affect.keys() - {POLARITY} else "has"
    line = safe(f"{lead}{plain_name(ground.concept)} {verb} ") + describe_affect(ground.affect, most)
    return _sourced(line, [*(edge.source for edge in ground.path), ground.source])


def _sourced(line: Text, sources: Iterable[str]) -> Text:
    return line + safe(f"  [{'; '.join(dict.fromkeys(source.removesuffix('.yaml') for source in sources))}]", "dim")
