"""How a clause is meant: as a fact, or as something asked, supposed or intended."""

from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.findings import Finding
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import HELPERS, Frame
from whyfeel.core.facts import term


def setting(scene: Scene, frame: Frame, finding: Finding) -> set[str]:
    """Its tags for the rules. In "she told me to keep the noise down" nothing is yet kept down."""
    head, above = frame.head, scene.sentence(frame.head).words[frame.head.head]
    if "goal" in finding.tags and head.tag == "VBD":  # the parser may hang "and six came" on what was expected
        return {"fact", "past"}
    if frame.modality == "fact" and (
        _is_supposed(scene, frame) or _is_over(scene, frame, finding) or _depends(scene, frame, finding)
    ):
        return {"condition", frame.time}
    if (
        frame.modality in ("fact", "possibility")
        and finding.tags.isdisjoint(("goal", "implied"))
        and (unmarked := _unmarked_mood(scene, frame))
    ):
        return {unmarked, frame.time}
    if frame.modality == "fact" and "change" in finding.tags and _is_offered(scene, frame):
        return {"possibility", frame.time}
    infinitive = any(each.tag == "TO" for each in scene.below(head, "aux"))
    achieved = head.dep == "xcomp" and (above.pos != "v" or above.lemma in scene.language.clauses.achievements)
    achieved &= not (above.form == "going" and any(each.tag == "VBD" for each in scene.below(above, "aux")))
    infinitive |= head.dep == "pcomp" and above.form not in scene.language.clauses.means  # "close to breaking it"
    meant = (infinitive and frame.modality == "fact" and not achieved) or _is_only_named(scene, finding)
    return {"wish" if meant else frame.modality, frame.time, *["describing"] * (frame.link == "relative")}


def _unmarked_mood(scene: Scene, frame: Frame) -> str:
    """What the frame may miss: the second order of "shut up and stop trolling", or a question with no mark."""
    words, lists = scene.sentence(frame.head).words, scene.language.clauses
    first = next((word for word in words if word.tag), words[0])
    helps = first.dep == "aux" and first.tag != "VBG" and not frame.negated
    if (helps or first.form in lists.possibilities) and first.head == frame.head.i and frame.has_subject:
        return (
            "request" if first.form in lists.futures and frame.subject and frame.subject.form == "you" else "question"
        )
    if first is frame.head and first.form == first.lemma and scene.below(first, "xcomp"):
        return "request"
    ordered = frame.link == "joined" and not frame.subject and frame.head.form == frame.head.lemma
    return "request" if ordered and frame.head.pos == "v" and first.form == first.lemma and first.pos == "v" else ""


def _is_only_named(scene: Scene, finding: Finding) -> bool:
    """A participle with no helper reports nothing: "killing mice is tricky", "a discontinued offer"."""
    head = finding.head
    bare = head.tag == "VBG" and head.dep not in ("xcomp", "conj", "acomp") and not scene.below(head, *HELPERS)
    describes = head.dep == "amod" and head.form.endswith("ed")
    return (bare or describes) and not finding.tags.isdisjoint(("change", "fortune"))


def _is_supposed(scene: Scene, frame: Frame) -> bool:
    """ "When I have no work", "as though it were swelling", and whatever lies inside a condition."""
    first, lists = [word.form for word in frame.words[:2]], scene.language.clauses
    habit = first[0] in lists.habits and frame.time != "past" and frame.link == "adverbial"
    likened = first[0] == "like" and frame.words[0].dep == "mark"
    if habit or likened or " ".join(first) in lists.suppositions:
        return True
    parent = frame.parent
    return bool(parent and frame.link != "joined" and (parent.modality == "condition" or _is_supposed(scene, parent)))


def _is_offered(scene: Scene, frame: Frame) -> bool:
    """ "It can be cancelled" and "you can stop it" say what is open to one."""
    able = any(word.form == "can" for word in scene.below(frame.head, "aux")) and not frame.negated
    anybody = frame.passive or (frame.subject is not None and frame.subject.form == "you")
    return able and anybody


def _depends(scene: Scene, frame: Frame, finding: Finding) -> bool:
    """In "it has no egg if you ask", nothing lacks an egg yet."""
    below = (each for each in scene.sentence(frame.head).frames if each.parent is frame and each.link == "adverbial")
    return "change" in finding.tags and frame.time != "past" and any(each.modality == "condition" for each in below)


def _is_over(scene: Scene, frame: Frame, finding: Finding) -> bool:
    """What has "stopped bleeding" does not bleed."""
    outer = predicates.of_clause(scene, frame.parent) if frame.parent and "implied" not in finding.tags else None
    ends = outer and outer.theme is frame.head and term(outer.edge.object) in ("stop", "prevent")
    return bool(ends and outer and not outer.negators)
