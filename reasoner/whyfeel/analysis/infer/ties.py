"""Whose side somebody is on, as the writer sees it. A thing is on its owner's side."""

from collections.abc import Iterator

from whyfeel.analysis.infer import worths
from whyfeel.analysis.infer.findings import Grounds
from whyfeel.analysis.infer.standing import Standing, Valuing
from whyfeel.analysis.parse.sentence import Word

_TIED = {"dear": "IsDearTo", "ally": "IsAllyOf", "opponent": "IsOpponentOf", "wrongdoer": "Wrongs"}
"""A role holds toward whoever has it, who need not be the writer."""


def ways_to_tie(valuer: Valuing, word: Word) -> Iterator[Standing | None]:
    """The surest first: what the text says that somebody did, their role, then whose they are."""
    scene = valuer.scene
    if scene.is_writer(word):
        yield Standing("writer", Grounds())
    if (named := scene.antecedent(word)) is not word:
        yield valuer.tie(named)
    noun = scene.referent(word)
    for frame in scene.descriptions(noun) if noun.children and scene.is_party(noun) else ():
        found = worths.of_deed(valuer, frame) if frame.actor is noun else worths.of_attitude(valuer, frame, noun)
        yield Standing("ally" if found.sign > 0 else "wrongdoer", found.grounds, True) if found else None
    owner = scene.sentence(noun).owner(noun) or next(iter(scene.objects(noun, frozenset(["of"]))), None)
    of_owner = valuer.tie(owner) if owner else None
    if owner and owner.form == "their" and not of_owner and (way := scene.is_a(noun, "contending side/n")) is not None:
        yield Standing("opponent", Grounds((*way, scene.belonging(noun, owner)), (noun,)))
    titled = noun.tag.startswith("NNP") and noun.i > 0 and not owner  # the Pirates are a team, or a film
    for fact in scene.about(noun, "HasTie")[:1]:
        if titled and fact.says == "wrongdoer":
            continue
        whose = (scene.belonging(noun, owner, _TIED[fact.says]),) if owner and fact.says in _TIED else ()
        own = Standing(fact.says, Grounds(fact.links + whose, (noun,)))
        yield of_owner if of_owner and of_owner.sign < 0 < own.sign else own  # "my rival's lawyer"
    # "The rival bakery" is a rival, though "the children's hospital" is no child.
    for part in scene.below(noun, "compound", "amod"):
        names = (f"{part.lemma}/n", f"{part.form}/a")
        edges = (edge for name in names for edge in scene.facts.own(name).get("HasTie", ()))
        yield from (Standing("opponent", Grounds((e,), (part,))) for e in edges if e.object.startswith("opponent/"))
    for edge, target, frame in scene.told.get(scene.key(noun), ()):
        if edge.relation == "IsA" and frame is not scene.frame(word) and (found := valuer.tie(target)):
            yield found.by(Grounds((edge,), (word,), (frame,)))
    if not scene.lexicon.knows(noun.plain) and (worth := valuer.worth(word)) and worth.kind == "bad":
        premises = worth.grounds.premises
        if any(scene.is_somebody(each) for frame in premises for each in frame.complements):
            yield Standing("wrongdoer", worth.grounds, True)
    if owner and of_owner:
        yield of_owner._replace(grounds=Grounds((scene.belonging(noun, owner),)) + of_owner.grounds)
