"""Withdraws an inference that explains little of its sentence, where the recogniser's reading does not bear it out.

In a long sentence, a chain may rest on a misparse or an idiom that the words around it give away.
"""

from collections.abc import Sequence
from dataclasses import replace

from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.recognise.naming import Named
from whyfeel.core.affect import POLARITY, SET_ASIDE
from whyfeel.core.facts import PLAIN
from whyfeel.knowledge.lexicon import Lexicon


def is_doubted(mention: Mention, readings: Sequence[Named], lexicon: Lexicon) -> bool:
    """One that rests on a user's fact or figure is never doubted."""
    knowledge = lexicon.knowledge
    if "partial" not in mention.marks:
        return False
    edited = knowledge.layer.edges if knowledge.layer.edited else ()
    if any(link in edited or link.subject in knowledge.user_figures for link in mention.links):
        return False
    polarities = [lexicon.affect(each.situation).get(POLARITY, 0) for each in readings if each.situation != PLAIN]
    return not any(polarity * mention.affect.get(POLARITY, 0) > 0 for polarity in polarities)


def withdrawn(mentions: Sequence[Mention], inference: Mention) -> list[Mention]:
    """The mentions without an inference. The words that it had set aside count again."""
    aside = replace(inference.steps[0], effect=SET_ASIDE)
    return [
        each._replace(steps=each.steps[1:]) if each.sentence == inference.sentence and aside in each.steps[:1] else each
        for each in mentions
        if each is not inference
    ]
