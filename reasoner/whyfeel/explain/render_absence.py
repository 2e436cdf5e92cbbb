"""The answer to "why not?" as sentences and a small tree."""

from collections.abc import Mapping

from rich.console import Group
from rich.text import Text
from rich.tree import Tree

from whyfeel.core.facts import plain_name
from whyfeel.core.result import Result, Span
from whyfeel.core.terminal import safe
from whyfeel.explain.absence import Lead, Silenced, WhyNot
from whyfeel.explain.render import MOST_EVIDENCE, STATUS, add_sum, quoted
from whyfeel.explain.working import emotion_sum

VERDICTS = {
    "removed": "the evidence for it was taken away",
    "too weak": "the evidence for it is too weak",
    "no evidence": "no word or situation in the text evokes it",
}


def render_why_not(answer: WhyNot, reasons: Mapping[str, str], *, everything: bool = False) -> Group:
    """`reasons` gives each rule's `why`."""
    result = answer.result
    text = safe(result.text, "bold")
    if answer.verdict == "not analysed":
        return Group(text, safe(result.error or STATUS.get(result.status, "")))
    most = None if everything else MOST_EVIDENCE
    tree = _tree(answer, reasons, most)
    if answer.verdict == "present":
        return Group(text, tree)
    if answer.parts:
        note = "which is counted from evidence of its own and, more weakly, from its two emotions"
        branch = tree.add(Text(f"{answer.emotion} is a dyad, {note}"))
        branch.children += [_tree(part, reasons, most) for part in answer.parts]
    if answer.unknown_words:
        tree.add(safe(f"words that the graph does not know: {', '.join(answer.unknown_words[:most])}"))
    if result.labels:
        tree.add(Text(f"the text does carry: {', '.join(result.labels)}", "dim"))
    if answer.verdict != "removed":
        tree.add(Text(f"if a word or phrase should evoke it: whyfeel edit add WORDS Evokes {answer.emotion}", "dim"))
    return Group(text, tree)


def _tree(answer: WhyNot, reasons: Mapping[str, str], most: int | None) -> Tree:
    figures = f"{answer.emotion} is {answer.degree:.2f} and needs {answer.needed:.2f}"
    if answer.asked != answer.emotion and answer.degree >= answer.needed:
        figures = f"the words for {answer.emotion} make it {answer.intensity}"
    if answer.verdict == "present":
        title = Text(f"{answer.asked} is present", "bold") + Text(f": {figures}")
    else:
        title = Text(f"no {answer.asked}", "bold") + Text(f": {VERDICTS[answer.verdict]} ({figures})")
    tree = Tree(title, guide_style="dim")
    if rival := answer.overshadowed_by:
        degree = answer.result.emotions[rival]
        tree.add(Text(f"alone it would be enough, but {rival} at {degree:.2f} overshadows it and raises its threshold"))
    for lead in answer.leads[:most]:
        _add_lead(tree, lead, answer, reasons)
    for each in answer.silenced[:most]:
        tree.add(safe(_describe_silenced(each, answer.emotion, answer.result)))
    if rest := most and len(answer.leads[most:]) + len(answer.silenced[most:]):
        tree.add(Text(f"and {rest} more (see --all)", "dim"))
    if answer.mapping and answer.verdict == "too weak":
        add_sum(tree, emotion_sum(answer.mapping, answer.result, everything=most is None))
    return tree


def _add_lead(tree: Tree, lead: Lead, answer: WhyNot, reasons: Mapping[str, str]) -> None:
    line = safe(f"{quoted(answer.result, lead.evidence)} → ") + safe(plain_name(lead.evidence.concept), "bold")
    branch = tree.add(line + Text(f": {answer.emotion} {lead.left:.2f}{' in the end' if lead.cuts else ''}"))
    for cut in lead.cuts:
        cue = f' at "{cut.step.cue}"' if cut.step.cue else ""
        change = safe(f"rule {cut.step.rule}{cue} took it from {cut.before:.2f} to {cut.after:.2f}")
        branch.add(change + safe(f"  [{reasons[cut.step.rule]}]" if cut.step.rule in reasons else "", "dim"))


def _describe_silenced(silenced: Silenced, emotion: str, result: Result) -> str:
    because = {
        "phrase": f'here it is part of "{silenced.phrase}"',
        "name": "here it was read as a name",
        "edit": "this workspace's edits took that away (`whyfeel why` shows which)",
    }[silenced.by]
    words = quoted(result, Span(silenced.start, silenced.end))
    return f"{words} would give {emotion} {silenced.amount:.2f}, but {because}"
