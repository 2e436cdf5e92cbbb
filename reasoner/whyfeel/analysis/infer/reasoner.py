"""Runs inference over a text, and settles which reading of each clause counts."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from itertools import chain

from whyfeel.analysis.compose.features import CLEAR_POLARITY, LEANING
from whyfeel.analysis.ground.grounder import Grounded, Mention
from whyfeel.analysis.ground.senses import SenseChooser
from whyfeel.analysis.infer import (
    amounts,
    changes,
    expectations,
    fortunes,
    goals,
    implications,
    lessons,
    moods,
    nearness,
    places,
    plausibility,
    predicates,
    tools,
)
from whyfeel.analysis.infer.facts import ON_OBJECT, ON_SUBJECT, Facts
from whyfeel.analysis.infer.findings import Finding
from whyfeel.analysis.infer.rulefile import InferenceRule, InferenceRules
from whyfeel.analysis.infer.scene import Scene
from whyfeel.analysis.infer.valuer import Valuer
from whyfeel.analysis.parse.sentence import Frame, Sentence, Word
from whyfeel.core.affect import POLARITY, SET_ASIDE, Effect
from whyfeel.core.memo import remembered
from whyfeel.core.proof import Step
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon


class Reasoner:
    def __init__(self, lexicon: Lexicon, senses: SenseChooser, rules: InferenceRules) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._facts = Facts(lexicon, senses, rules)
        self._rule_for = remembered(self._first_rule, REMEMBERED)
        knowledge = lexicon.knowledge
        edited = knowledge.layer.phrasings if knowledge.layer.edited else ()
        self._taught = {each[:2] for each in edited if each.concept in knowledge.situations}

    def without(self, rule: InferenceRule) -> "Reasoner":
        """The same with one rule fewer. It shares the facts that have been looked up."""
        other = copy(self)
        other._rules = replace(self._rules, rules=tuple(each for each in self._rules.rules if each is not rule))
        other._rule_for = remembered(other._first_rule, REMEMBERED)
        return other

    def infer(self, grounded: Grounded) -> Grounded:
        """The same text with a mention for each inference. What an inference accounts for is set aside."""
        scene = Scene(grounded, self._facts)
        valuer = Valuer(scene, self._rules)
        findings = chain(
            goals.of_goals(valuer),
            *(self._findings(valuer, each) for each in grounded.sentences),
            *(implications.of_sentence(valuer, at) for at in range(len(grounded.sentences))),
        )
        taken: set[Word] = set()
        settled: set[Frame] = set()
        added: list[Mention] = []
        set_aside: dict[int, Step] = {}
        for finding in sorted(findings, key=_precedence):
            frame = scene.frame(finding.head)
            rule = self._rule_for(finding.tags | moods.setting(scene, frame, finding))
            if not rule or not rule.situation or finding.head in taken or frame in settled:
                continue
            premises = [word for each in finding.grounds.premises for word in each.words]
            words = [*finding.grounds.words, *premises]
            rivals = {id(each): each for word in words if (each := scene.mention_at.get(word))}
            taken.update(words)
            if any(self._outranks(scene, rival, finding, rule) for rival in rivals.values()):
                continue
            if self._is_far_fetched(scene, finding, rule) or plausibility.is_the_utmost(scene, finding):
                continue
            if not plausibility.is_the_whole_point(scene, finding) and self._is_idle(rule, rivals.values()):
                taken.difference_update(words)
                continue
            rivals |= {id(each): each for each in _bystanders(scene, finding)}
            settled.update(finding.grounds.premises)
            set_aside |= dict.fromkeys(rivals, Step(rule.id, finding.head.plain, SET_ASIDE))
            added.append(self._mention(scene, finding, rule))
        if not added:
            return grounded
        kept = [m._replace(steps=(set_aside[id(m)],)) if id(m) in set_aside else m for m in grounded.mentions]
        mentions = sorted(kept + added, key=lambda each: (each.sentence, each.words))
        return grounded._replace(mentions=mentions, premises=frozenset(settled))

    def _findings(self, valuer: Valuer, sentence: Sentence) -> list[Finding]:
        scene, found = valuer.scene, []
        for frame in sentence.frames:
            said = predicates.of_clause(scene, frame)
            purpose, change = tools.of_tool(valuer, frame), valuer.change(said)
            does_its_job = purpose and purpose.sign > 0 and change and change.sign < 0 and "bad" not in change.tags
            misread = purpose and change and change.sign > 0 and not frame.patient and "derived" not in change.tags
            barred = purpose and change and any(edge.relation == "ShouldNot" for edge in purpose.grounds.links)
            held = places.of_contents(valuer, said) if said else None
            at_home = held and held.sign > 0 and not frame.negated
            found += [None if does_its_job or misread or barred or at_home else change, purpose, held]
            found += [fortunes.of_opponent(valuer, frame), changes.of_cessation(valuer, frame)]
        found += self._findings_at(valuer, sentence.words)
        found += [amounts.of_amount(scene, each) for each in scene.quantities(sentence)]
        return [lessons.with_its_lessons(scene, fortunes.for_its_owner(valuer, each)) for each in found if each]

    def _findings_at(self, valuer: Valuer, words: list[Word]) -> Iterator[Finding | None]:
        scene, lists = valuer.scene, valuer.scene.language.clauses
        for word in words:
            if word.form in lists.persistences:
                yield tools.in_vain(valuer, word)
            if word.form in lists.crossings:
                yield tools.of_breach(scene, word)
            if word.children and word.dep in ("prep", "advmod", "prt") and word.tag != "RBR":
                yield places.of_place(valuer, word) or nearness.of_nearness(valuer, word)
                yield nearness.of_disposal(valuer, word)
            if not word.pos and word.dep not in ("prt", "predet", "advmod"):
                continue
            aside = word.pos == "n" and word.dep == "pobj"  # "a precaution against the spread of infection"
            if not aside and (said := predicates.of_word(scene, word)) and (change := valuer.change(said)):
                yield change
            elif scene.meanings:
                yield changes.of_defined(valuer, word)
            if names := expectations.qualities(scene, word):
                active = word.pos == "v" and word.tag != "VBN"
                result = expectations.of_result(scene, word, names)
                yield result or (None if active else expectations.of_property(scene, word))
            if scene.lessons:
                yield lessons.of_presence(valuer, word)

    def _first_rule(self, tags: frozenset[str]) -> InferenceRule | None:
        return next((rule for rule in self._rules.rules if rule.when.holds(tags)), None)

    def _is_far_fetched(self, scene: Scene, finding: Finding, rule: InferenceRule) -> bool:
        """A user's fact or figure is always heeded."""
        knowledge, links = self._lexicon.knowledge, finding.grounds.links
        edited = knowledge.layer.edges if knowledge.layer.edited else ()
        if any(link in edited or link.subject in knowledge.user_figures for link in links):
            return False
        partial = plausibility.is_partial(scene, finding)
        return (partial and self._is_faint(rule)) or plausibility.is_far_fetched(scene, self._rules, finding)

    def _is_faint(self, rule: InferenceRule) -> bool:
        return abs(self._lexicon.affect(rule.situation).get(POLARITY, 0)) < CLEAR_POLARITY

    def _is_idle(self, rule: InferenceRule, rivals: Iterable[Mention]) -> bool:
        """That all is as usual is worth a line of the proof only where the words alone would complain."""
        return self._is_faint(rule) and not any(each.affect.get(POLARITY, 0) <= -LEANING for each in rivals)

    def _outranks(self, scene: Scene, rival: Mention, finding: Finding, rule: InferenceRule) -> bool:
        """Whether a phrasing that overlaps an inference knows better.

        An expert's does, and so does an idiom: in "kill time" nothing is lost. A situation says more than inference
        can, unless inference saw what it did not: a tie, a fact from the text, or that ice cream should be cold.
        """
        knowledge, tags = self._lexicon.knowledge, finding.tags
        figures = knowledge.user_figures.get(rival.concept)
        used = any(edge.subject == rival.concept and edge.relation == "HasPolarity" for edge in finding.grounds.links)
        if figures and figures[-1].layer == "edited" and not used:
            return True
        if rival.sentence != scene.number[finding.head]:
            return False
        if (rival.concept, rival.phrasing) in self._taught:
            return True
        is_situation, polarity = rival.concept in knowledge.situations, rival.affect.get(POLARITY, 0)
        if "implied" in tags:
            return is_situation and polarity * finding.sign > 0 and not _denies(scene, finding)
        agrees = polarity * self._lexicon.affect(rule.situation).get(POLARITY, 0) > 0
        if agrees and "more" in tags and self._lexicon.names_a_feeling(rival.concept):
            return True  # "their fury grew" tells of fury, and not of the fear that more of a bad thing brings
        barely_within = tags >= {"amount", "welcome"} and "ample" not in tags  # a long wait, whatever the norm allows
        if finding.head.i not in rival.words:
            return barely_within if is_situation else _is_idiom(rival) and "derived" not in tags
        if len(rival.words) == 1 or "derived" in tags or (tags >= {"amount", "unwelcome"} and polarity > 0):
            return False
        words, frame = scene.words_of(rival), scene.frame(finding.head)
        denied = _denies(scene, finding) and not any(word in words for word in frame.negators)
        nested = sum(edge.relation in (ON_OBJECT, ON_SUBJECT, "Measures") for edge in finding.grounds.links) > 1
        if nested and any(scene.lean(word) * polarity < 0 for word in finding.grounds.words if word not in words):
            return False  # "the risk has fallen" leaves out what it was a risk of
        foreseen = ("change" in tags or barely_within) and frame.modality == "fact"
        figurative = _is_idiom(rival) and any(word.pos == "n" or word not in finding.grounds.words for word in words)
        return (is_situation and not denied and (agrees or foreseen)) or (
            figurative and not (is_situation and "ample" in tags)
        )

    def _mention(self, scene: Scene, finding: Finding, rule: InferenceRule) -> Mention:
        number = scene.number[finding.head]
        words = tuple(sorted({word.i for word in finding.grounds.words if scene.number[word] == number}))
        negated = _denies(scene, finding) or not finding.tags.isdisjoint(("goal", "implied"))
        marks = {
            "inferred": True,
            "opponent's": not finding.tags.isdisjoint(("for the opponent", "for the wrongdoer")),
            "negated": negated,
            "settled": "implied" in finding.tags,  # it has allowed for its "would" and its "wish"
            "partial": plausibility.is_partial(scene, finding),
        }
        return Mention(
            rule.situation,
            number,
            words,
            finding.head.i,
            self._lexicon.affect(rule.situation),
            links=tuple(dict.fromkeys(finding.grounds.links)),
            steps=(Step(rule.id, finding.head.plain, Effect()),),
            marks=frozenset(mark for mark in marks if marks[mark]),
        )


def _precedence(finding: Finding) -> tuple[bool, bool, bool, int]:
    """The outermost comes first, since it holds the steps of those inside it. That all is as usual comes last."""
    usual = finding.sign > 0 and not finding.tags.isdisjoint(("property", "purpose", "place", "amount"))
    return not finding.grounds.premises, usual, "implied" not in finding.tags, -len(set(finding.grounds.words))


def _bystanders(scene: Scene, finding: Finding) -> Iterator[Mention]:
    """A pleasant word does not soften a mishap that it only takes part in: "the baby's temperature is 41"."""
    frame = scene.frame(finding.head)
    for word in scene.sentence(frame.head).clause(frame) if "implied" in finding.tags else ():
        mention = scene.mention_at.get(word) if scene.frame(word).modality != "wish" else None  # a rule turns it
        if (
            mention
            and mention.affect.get(POLARITY, 0) * finding.sign < 0
            and mention.concept not in scene.lexicon.knowledge.user_figures
        ):
            yield mention
    for word in frame.words if finding.sign < 0 else ():
        mention = scene.mention_at.get(word)
        if (
            mention
            and mention.affect.get(POLARITY, 0) > 0
            and mention.concept not in scene.lexicon.knowledge.user_figures
        ):
            words = scene.words_of(mention)
            if all(each.pos == "n" or each.dep == "amod" or each is frame.head for each in words):
                yield mention


def _denies(scene: Scene, finding: Finding) -> bool:
    """Whether the inference has allowed for its clause's negation, so that no rule may do so again."""
    return any(word in finding.grounds.words for word in scene.frame(finding.head).negators)


def _is_idiom(mention: Mention) -> bool:
    return (
        len(mention.words) > 1
        and not mention.links
        and "<" not in mention.phrasing
        and not mention.concept.endswith("/n")
    )
