"""Words that look like a gain or a loss and tell of none: figures of speech, titles and timetables."""

from whyfeel.analysis.infer.scene import Predication, Scene
from whyfeel.analysis.infer.standing import Standing
from whyfeel.analysis.parse.sentence import HELPERS, Word
from whyfeel.core.facts import term


def is_a_figure(scene: Scene, said: Predication) -> bool:
    """ "They treat us like dirt" cures nobody, and "it is out of sight" tells of no lack."""
    lists = scene.language.clauses
    idiom = said.words[-1].form in ("of", "without") and said.theme.lemma in lists.spheres
    if idiom or said.head.form in lists.conditions:
        return True
    frame = scene.frame(said.head)
    if any(
        each.form == "with" and scene.lean(noun) > 0 and scene.lexicon.names_a_feeling(f"{noun.lemma}/n")
        for each, noun in frame.places
    ):
        return True  # "my heart burst with joy"
    if said.head.lemma == "lose" and said.theme.lemma in lists.struggles:
        return True
    pointed = any(each.form in lists.pointings for each in scene.below(said.theme, "det"))
    if said.head.form == "get" and said.negators and pointed and frame.time == "present":
        return True  # "I don't get this film"
    if said.head.lemma not in lists.manners:
        return False
    if scene.sentence(said.head).words[said.head.head].lemma == "way":
        return True  # "the way he treated her"
    how = scene.below(said.head, "prep", "advmod") + scene.below(said.theme, "prep")
    return any(word.form in ("like", "as", "how") or (word.pos == "r" and scene.lean(word) < 0) for word in how)


def is_another_sense(scene: Scene, said: Predication, theme: Word, worth: Standing) -> bool:
    """A mood that is lifted is not ended, and hornets that come out are not gone."""
    lists, verb, effect = scene.language.clauses, term(said.edge.subject), term(said.edge.object)
    if worth.sign < 0 and verb in lists.squanderings:
        return not scene.is_party(theme)
    if worth.sign > 0 and verb in lists.reliefs:
        return not worth.derived
    frame = scene.frame(said.head)
    unforced = not (frame.passive and said.head.form != "gone") and not (said.actor and scene.is_party(said.actor))
    if unforced and effect in ("stop", "remove") and scene.facts.is_listed(theme.form, "passing thing/n"):
        return True  # a lease is meant to end, and a bandage to come off
    if said.head.lemma in lists.motions and frame.patient and frame.patient is not said.theme and not frame.passive:
        return frame.patient.kind == "number" or bool(scene.below(frame.patient, "nummod"))  # "the toll passes 300"
    if effect == "more" and worth.kind == "belonging" and scene.is_somebody(theme):
        return True  # "my parents aren't picking up"
    if said.head.lemma not in lists.arrivals or effect != "remove" or said.actor:
        return False
    roams = any(scene.is_a(theme, kind) is not None for kind in ("moving menace/n", "animal/n"))
    return roams or any(edge.relation == "HasPolarity" for edge in worth.grounds.links)


def is_cut_off(scene: Scene, said: Predication) -> bool:
    """One comma between a verb and its thing shows that the parser has joined two remarks: "it's cancelled, boo"."""
    places = [word.i for word in (*said.words, said.theme)]
    between = scene.sentence(said.head).words[min(places) : max(places)]
    listed = said.head.dep in ("conj", "relcl", "acl") and any(word.tag in ("CC", "WDT", "WP") for word in between)
    return sum(word.form == "," for word in between) == 1 and not listed and said.head.pos == "v"


def is_lore(scene: Scene, said: Predication) -> bool:
    """ "Ladybirds eat aphids" tells what one kind of thing does to another."""
    frame = scene.frame(said.head)
    timeless = frame.head.tag in ("VBZ", "VBP") and not scene.below(frame.head, *HELPERS)
    kinds = all(each and each.tag in ("NN", "NNS") and scene.is_bare(each) for each in (said.actor, said.theme))
    return timeless and kinds and not any(map(scene.is_writer, scene.sentence(said.head).words))


def is_a_namesake(scene: Scene, theme: Word, worth: Standing) -> bool:
    """Star Wars is no war, and a child's bear is no danger."""
    noun = scene.referent(theme)
    if worth.grounds.premises or worth.kind not in ("bad", "dangerous"):
        return False
    titled = noun.tag.startswith("NNP") and any(each.tag == "NNP" for each in scene.below(noun, "compound"))
    kept = worth.kind == "dangerous" and scene.below(noun, "poss") and scene.is_a(noun, "animal/n") is not None
    return bool(titled or kept)


def is_only_introduced(scene: Scene, theme: Word, worth: Standing) -> bool:
    """To have a friend who is ill, or a duty to cut waste, is not to have the illness or the cut."""
    told = [each for each in scene.descriptions(theme) if each.head in worth.grounds.words]
    meant = any(word.tag == "TO" for each in told for word in scene.below(each.head, "aux"))
    return bool(told) and (scene.is_somebody(theme) or (meant and scene.is_a(theme, "physical entity/n") is None))


def is_a_routine(scene: Scene, said: Predication) -> bool:
    """ "Vouchers expire after a year"."""
    frame, theme = scene.frame(said.head), said.theme
    kind = theme is frame.subject and theme.tag == "NNS" and scene.is_bare(theme) and said.head.tag == "VBP"
    due = said.head.lemma in scene.language.clauses.terms and said.head.tag in ("VBZ", "VBP")
    dated = any(
        scene.is_time(noun) or noun.form[0].isdigit() or scene.below(noun, "nummod") for _, noun in frame.places
    )
    return (kind or due) and said.head.lemma != "be" and dated
