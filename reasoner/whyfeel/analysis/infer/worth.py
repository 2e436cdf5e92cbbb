"""Value for the writer = effect on the thing × worth of the thing to its holder × the writer's tie to the holder.

The three call each other, since a thing's worth may lie in what it does ("the drug that blocks what feeds a tumour"), and
a tie in what somebody did ("the man who mugged me").
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.ground.grounder import THIS_TEXT
from whyfeel.analysis.infer import predicates
from whyfeel.analysis.infer.findings import Finding, Grounds
from whyfeel.analysis.infer.predicates import Predication
from whyfeel.analysis.infer.rulefile import EffectKind, InferenceRules
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.parse.sentence import Frame, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Edge, term

WORTHS = {"good": 1, "useful": 1, "belonging": 1, "assumed": 1, "bad": -1, "dangerous": -1, "costly": -1}
_ALSO = {"dangerous": ["bad"], "assumed": ["belonging"]}
TIES = {"writer": 1, "dear": 1, "ally": 1, "opponent": -1, "wrongdoer": -1}
WRITER = "the writer"
LONGEST_CHAIN = 40
"""Steps. Only a text that is built to be deep comes near it."""


class Standing(NamedTuple):
    """A thing's worth, or the writer's tie to somebody."""

    kind: str
    grounds: Grounds
    derived: bool = False
    """Whether it was worked out, so that the word alone does not show it."""

    @property
    def sign(self) -> int:
        return (WORTHS | TIES).get(self.kind, 0)

    def by(self, grounds: Grounds, sign: int = 1) -> "Standing":
        """The worth of something that has this effect on this thing."""
        kind = self.kind if sign > 0 else "bad" if self.sign > 0 else "good"
        return Standing(kind, grounds + self.grounds, True)


def _of_finding(found: Finding) -> Standing:
    """What keeps up a thing that is taken for granted is taken for granted too."""
    everyday = found.sign > 0 and found.tags.isdisjoint(("good", "bad", "person", "costly"))
    return Standing("useful", found.grounds) if everyday else _signed(found.sign, found.grounds)


def _is_felt(scene: Scene, word: Word) -> bool:
    mention = scene.mention_at.get(word)
    return bool(mention and abs(mention.affect.get(POLARITY, 0)) >= CLEAR_POLARITY)


def _signed(sign: float, grounds: Grounds, derived: bool = True) -> Standing:
    return Standing("good" if sign > 0 else "bad", grounds, derived)


class Valuer:
    """For one text. `expected` finds what a clause meets or misses, for effects such as "stopped working"."""

    def __init__(self, scene: Scene, rules: InferenceRules, expected: Callable[[Frame], Finding | None]) -> None:
        self.scene, self.rules, self._expected = scene, rules, expected
        self._worths: dict[Word, Standing | None] = {}
        self._ties: dict[Word, Standing | None] = {}
        self._depth = 0

    def change(self, said: Predication | None) -> Finding | None:
        if not said or not (effect := self.rules.effects.get(name := term(said.edge.object))):
            return None
        scene, frame = self.scene, self.scene.frame(said.head)
        theme = self._whole(said.theme)
        grounds, tags = Grounds((said.edge,), (*said.words, said.theme)), {"change", name}
        tie = self.tie(theme) if theme.pos != "v" else None
        if not self._is_meant(name, said, frame):
            return None
        if effect.holder == "place":
            worth = self.worth(said.actor) if said.actor else None
            reaches_writer = any(map(scene.is_writer, scene.sentence(theme).clause(scene.frame(theme))))
            if not worth or not reaches_writer:
                return None
            tie = None
        elif effect.on_people and (tie or scene.is_somebody(theme)) and not self._is_owned_thing(theme):
            worth = Standing("good", Grounds())
            tags.add("person")
        elif effect.people_only:
            return None
        else:
            worth = self._purpose(said.actor, theme) or self.worth(theme)
            if not worth:
                return None
            holder = self._holder(effect, said, frame, theme)
            tie = self.tie(holder) if holder and not worth.grounds.premises else None
        if said.actor and not scene.is_writer(said.actor) and effect.holder not in ("subject", "place"):
            tags.update(["by another"] * scene.is_somebody(said.actor))
        elif said.actor and scene.is_writer(said.actor):
            tags.add("by the writer")
        tags.update(["in passing"] * (said.head.dep == "amod"), ["ours"] * bool(tie and tie.sign > 0))
        if worth.kind == "bad" and theme.pos == "n" and not _is_felt(scene, theme):
            tags.add("unfelt")
        elif "person" in tags and tie and tie.kind == "dear" and not _is_felt(scene, said.head):
            tags.add("unfelt")
        if said.actor and name == "consume" and (eater := self.worth(said.actor)) and eater.sign < 0:
            tags.add("derived")
        sign = effect.way * (1 if effect.absolute else worth.sign)
        if tie and tie.sign < 0:
            sign, grounds = -sign, grounds + tie.grounds
            tags |= {f"for the {tie.kind}", "derived"}
        elif effect.holder == "subject" and self._was_wanted_by_writer(said, worth):
            sign = -sign
            tags |= {"for the opponent", "derived"}
        tags.update(_ALSO.get(worth.kind, ()))
        tags |= {worth.kind, "up" if effect.way > 0 else "down", *["derived"] * worth.derived}
        ties = tie.grounds if tie and tie.sign > 0 else Grounds()
        return Finding.of(said.head, sign, tags, grounds + worth.grounds + Grounds(ties.links), said.negators)

    def _is_meant(self, effect: str, said: Predication, frame: Frame) -> bool:
        """What falls onto the floor does not grow less, nor has what is lower than something else."""
        lists = self.scene.language.clauses
        if said.theme.pos == "v" and self.scene.frame(said.theme).head is said.theme:
            subject = self.scene.frame(said.theme).subject
            return self.rules.effects[effect].on_clauses or bool(subject and subject.tag == "WP")
        moves = any(each.form in lists.paths and each not in said.words for each, _ in frame.places)
        following = self.scene.sentence(said.head).words[said.head.i + 1 : said.head.i + 2]
        if said.head.dep == "amod" and following and self.scene.is_a(following[0], "body part/n") is not None:
            return following[0] is said.theme or any(
                " " in name for name in self.scene.names(said.theme)
            )  # "low back pain"
        compares = said.head.pos == "a" and any(word.form == "than" for word in frame.words)
        return not (effect in ("more", "less") and ((moves and not frame.patient) or compares))

    def worth(self, word: Word) -> Standing | None:
        return self._once(self._worths, word, self._ways_to_worth)

    def tie(self, word: Word) -> Standing | None:
        return self._once(self._ties, word, self._ways_to_tie)

    def _once(
        self, known: dict[Word, Standing | None], word: Word, ways: Callable[[Word], Iterator[Standing | None]]
    ) -> Standing | None:
        """The first way that gives an answer. A word that is being worked out has none, which ends any circle."""
        if word not in known and self._depth < LONGEST_CHAIN:
            known[word] = None
            self._depth += 1
            found = next(filter(None, ways(word)), None)
            self._depth -= 1
            known[word] = found if found and found.sign else None
        return known.get(word)

    def _ways_to_worth(self, word: Word) -> Iterator[Standing | None]:
        scene = self.scene
        if word.pos == "v" and scene.frame(word).head is word:
            yield self._of_clause(scene.frame(word))
        noun = scene.referent(word)
        names, here = scene.names(noun), Grounds(words=(word,))
        yield from (self.felt(name, here) for name in names if name in scene.lexicon.knowledge.user_figures)
        yield from (self._of_description(frame) for frame in self._descriptions(noun))
        yield from self._told(noun, word)
        if (nested := self.change(predicates.of_word(scene, noun))) and not self._stated(names[:1], compound=True):
            yield _of_finding(nested)
        if measure := next((e for name in names[:1] for e in scene.facts.own(name).get("Measures", ())), None):
            parts = scene.objects(noun, scene.language.clauses.themes) + scene.below(noun, "compound", "amod")[::-1]
            yield from (w.by(Grounds((measure,), (word,))) for part in parts if (w := self.worth(part)))
        somebody = scene.is_somebody(noun)
        for adjective in scene.below(noun, "amod") if not somebody else ():
            mention = scene.mention_at.get(adjective)
            if mention and len(mention.words) == 1 and not predicates.of_word(scene, adjective):
                yield self.felt(mention.concept, Grounds(words=(word, adjective)), self.rules.strong)
        for name in names:
            if found := self._stated([name]) if somebody else self._of_kind(name):
                yield found._replace(grounds=here + found.grounds)
        if (tie := self.tie(word)) and tie.kind not in ("writer", "ally") and not self._is_owned_thing(noun):
            yield Standing("belonging" if tie.sign > 0 else "bad", here + tie.grounds, tie.derived)
        owner = scene.sentence(noun).owner(noun)
        if owner and self.tie(owner) and noun.kind == "word":
            yield Standing("assumed", here + Grounds((self._belongs(noun, owner),)))

    def _of_kind(self, name: str, seen: frozenset[str] = frozenset()) -> Standing | None:
        """What the graph makes a concept worth: by its own figure, its class, or what it does."""
        facts, does = self.scene.facts, self.rules.passes_worth
        if stated := self._stated([name]):
            return stated
        felt = self.felt(name, Grounds())
        if felt and self.scene.lexicon.knowledge.is_stated(name):
            return felt
        inherited = facts.inherited(name)
        candidates = [fact for relation in ("HasWorth", *does) for fact in inherited.get(relation, ())]
        for fact in sorted(candidates, key=lambda fact: len(fact.links)):
            if sum(edge.source == "WordNet" for edge in fact.links) > self.rules.furthest.get(fact.says, 0):
                continue
            if fact.edge.relation == "HasWorth":
                return Standing(fact.says, Grounds(fact.links))
            shipped = fact.edge.source.startswith("kb/")
            if fact.edge.object not in seen and len(seen) < LONGEST_CHAIN:
                found = self._of_kind(fact.edge.object, seen | {name, *(each.edge.subject for each in candidates)})
                if found and found.sign:
                    through = found.by(Grounds(fact.links), does[fact.edge.relation])
                    # Everybody lives among things that do some good or harm, and takes them for granted.
                    everyday = Standing("useful" if through.sign > 0 else "costly", through.grounds)
                    if not (shipped and through.sign > 0 and fact.edge.relation == "Causes"):
                        return everyday if shipped else through
        return felt if felt and felt.sign < 0 else None

    def _stated(self, names: list[str], *, compound: bool = False) -> Standing | None:
        edges = (e for n in names if " " in n or not compound for e in self.scene.facts.own(n).get("HasWorth", ()))
        return next((Standing(term(edge.object), Grounds((edge,))) for edge in edges), None)

    def felt(self, concept: str, grounds: Grounds, least: float = 0) -> Standing | None:
        knowledge = self.scene.lexicon.knowledge
        polarity = self.scene.lexicon.affect(concept).get(POLARITY, 0) if concept in knowledge.graph else 0
        if abs(polarity) < (least or self.rules.clear["good" if polarity > 0 else "bad"]):
            return None
        source = next((figure.source for figure in reversed(knowledge.figures(concept))), "its kind")
        edge = Edge(concept, "HasPolarity", f"{polarity:+.2f}".replace("-", "−"), 1.0, source)
        return _signed(polarity, grounds + Grounds((edge,)), derived=False)

    def _of_clause(self, frame: Frame) -> Standing | None:
        """What it is worth that a clause holds."""
        if found := self.change(predicates.of_clause(self.scene, frame)) or self._expected(frame):
            return _of_finding(found)
        name, here = f"{frame.head.lemma}/v", Grounds(words=(frame.head,))
        if stated := self._stated([name]):
            return stated._replace(grounds=here + stated.grounds)
        mention = self.scene.mention_at.get(frame.head)
        if not mention or frame.negators:
            return None
        return self.felt(
            mention.concept, Grounds(words=tuple(self.scene.sentence(frame.head).words[i] for i in mention.words))
        )

    def _descriptions(self, noun: Word) -> list[Frame]:
        return [self.scene.frame(verb) for verb in self.scene.below(noun, "relcl", "acl")]

    def _of_description(self, frame: Frame) -> Standing | None:
        """A thing is worth what it does, or what somebody feels for it: "the job I wanted"."""
        noun = self.scene.sentence(frame.head).words[frame.head.head]
        if frame.actor is noun and frame.modality in ("fact", "purpose clause", "possibility"):
            found = self.change(predicates.of_clause(self.scene, frame))
            return _of_finding(found) if found else self._of_deed(frame)
        return self._of_attitude(frame, noun)

    def _of_attitude(self, frame: Frame, noun: Word) -> Standing | None:
        said = predicates.of_clause(self.scene, frame, attitude=True)
        if not said or not said.actor or self.scene.key(said.theme) != self.scene.key(noun):
            return None
        tie = self.tie(said.actor)
        sign = self.rules.attitudes.get(term(said.edge.object), 0) * (-1 if frame.negated else 1)
        grounds = Grounds((said.edge,), (*said.words, *said.negators))
        return _signed(sign * tie.sign, grounds + Grounds(tie.grounds.links)) if tie and sign else None

    def _told(self, noun: Word, mention: Word) -> Iterator[Standing | None]:
        """From what other clauses of the text say of this kind of thing."""
        scene, key, here = self.scene, self.scene.key(noun), Grounds(words=(mention,))
        own = scene.frame(mention)
        for edge, target, frame in scene.told.get(key, ()):
            sign = self.rules.told_worth.get(edge.relation)
            if sign and (frame is not own or mention is not noun or not scene.lexicon.knows(noun.plain)):
                concept = scene.lexicon.concept(target.form, target.lemma, target.pos, target.tag == "VBN")
                found = self.felt(concept or "", Grounds()) if target.pos == "a" else self.worth(target)
                if found and frame is not own:
                    yield found.by(here + Grounds((edge,), premises=(frame,)), sign)
        if len(scene.grounded.sentences) == 1 and len(scene.sentence(noun).frames) == 1:
            return
        said_of = (each for each in scene.frames_by_subject.get(key, ()) if each is not own and not each.passive)
        doing = (each for each in said_of if each.head.lemma != "be" and each.subject and scene.is_bare(each.subject))
        liking = (each for each in scene.frames_by_object.get(key, ()) if each is not own)
        for frame, found in chain(
            ((each, self._of_clause(each)) for each in doing),
            ((each, self._of_attitude(each, noun)) for each in liking),
        ):
            if found:
                said = " ".join(word.plain for word in frame.words if word.kind != "mark")
                premise = Grounds((Edge(noun.plain, "IsKnownBy", f'"{said}"', 1.0, THIS_TEXT),), premises=(frame,))
                yield _signed(found.sign, here + premise + found.grounds)

    def _ways_to_tie(self, word: Word) -> Iterator[Standing | None]:
        scene = self.scene
        if scene.is_writer(word):
            yield Standing("writer", Grounds())
        noun = scene.referent(word)
        if scene.is_somebody(noun) or scene.is_a(noun, "acting body/n") is not None:
            for frame in self._descriptions(noun):
                found = self._of_deed(frame) if frame.actor is noun else self._of_attitude(frame, noun)
                if found:
                    yield Standing("ally" if found.sign > 0 else "wrongdoer", found.grounds, True)
        owner = scene.sentence(noun).owner(noun) or next(iter(scene.objects(noun, frozenset(["of"]))), None)
        of_owner = self.tie(owner) if owner else None
        for part in (noun, *scene.below(noun, "compound", "amod")):
            # "The rival bakery" is a rival, and "the children's hospital" no child.
            for fact in scene.about(part, "HasTie")[:1] if part is noun or part.lemma != "dear" else ():
                own = Standing(fact.says, Grounds(fact.links, (part,)))
                if part is noun or own.kind == "opponent":
                    yield of_owner if of_owner and of_owner.sign < 0 < own.sign else own
        for edge, target, frame in scene.told.get(scene.key(noun), ()):
            if edge.relation == "IsA" and frame is not scene.frame(word) and (found := self.tie(target)):
                yield found.by(Grounds((edge,), (word,), (frame,)))
        if owner and of_owner:
            yield of_owner._replace(grounds=Grounds((self._belongs(noun, owner),)) + of_owner.grounds)

    def _of_deed(self, frame: Frame) -> Standing | None:
        """What somebody did to the writer or to those the writer cares for."""
        others = [word for word in (frame.patient, frame.recipient, *(noun for _, noun in frame.places)) if word]
        cared_for = any((tie := self.tie(word)) and tie.sign > 0 for word in others)
        found = self._of_clause(frame) if cared_for and frame.modality != "possibility" else None
        return found._replace(derived=True) if found and found.kind in ("good", "bad") else None

    def _is_owned_thing(self, word: Word) -> bool:
        """Whether its tie is only its owner's."""
        scene = self.scene
        return not (scene.is_somebody(word) or scene.about(word, "HasTie") or scene.is_a(word, "acting body/n"))

    def _belongs(self, noun: Word, owner: Word) -> Edge:
        return Edge(noun.plain, "BelongsTo", WRITER if self.scene.is_writer(owner) else owner.plain, 1.0, THIS_TEXT)

    def _whole(self, word: Word) -> Word:
        """The files, in "none of my files"."""
        partitive = word.tag in ("DT", "CD", "JJS", "JJ", "JJR") or word.form in self.scene.language.clauses.portions
        return next(iter(self.scene.objects(word, frozenset(["of"]))), word) if partitive else word

    def _purpose(self, tool: Word | None, theme: Word) -> Standing | None:
        """Rain is a bad thing to an umbrella, whatever it is to a farmer."""
        for fact in self.scene.about(tool, "Prevents", "Harms", "Feeds") if tool else ():
            if (way := self.scene.is_a(theme, fact.edge.object)) is not None:
                own = self.worth(theme)
                if fact.edge.relation != "Feeds" or not own or own.sign > 0:
                    return _signed(self.rules.passes_worth[fact.edge.relation], Grounds(fact.links + way))
        return None

    def _holder(self, effect: EffectKind, said: Predication, frame: Frame, theme: Word) -> Word | None:
        places: Mapping[str, Word] = {each.form: noun for each, noun in frame.places}
        if effect.holder == "subject":
            return (frame.recipient or said.actor) if frame.passive else said.actor
        if effect.holder == "recipient" and (recipient := frame.recipient or places.get("to")):
            return recipient
        source = places.get("from") if effect.way < 0 else None
        return self.scene.sentence(theme).owner(theme) or source if theme.pos != "v" else None

    def _was_wanted_by_writer(self, said: Predication, worth: Standing) -> bool:
        """Whether somebody else has what the writer was after."""
        sought = any(edge.relation == "Expresses" and term(edge.object) == "goal" for edge in worth.grounds.links)
        if not sought or not said.actor or not self.scene.is_somebody(said.actor):
            return False
        return not self.scene.is_writer(said.actor) and self.scene.frame(said.head).recipient is None
