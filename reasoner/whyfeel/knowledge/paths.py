"""Names the strongest paths by which a concept came by its affect."""

from functools import cached_property
from itertools import pairwise
from math import log

from whyfeel.core.affect import COLUMN, POLARITY, Affect
from whyfeel.core.proof import Ground
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.graph import group_rows
from whyfeel.knowledge.propagation import block_of

SMALLEST_SHARE = 0.01
WORTH_NAMING = 0.3
"""A path is named if it brings at least this much of what the strongest brings."""


class Paths:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._order, self._starts = group_rows(knowledge.propagated.flows.taker, len(knowledge.graph.names))

    def grounds(self, concept: str, channel: str | None = None, most: int = 2) -> tuple[Ground, ...]:
        """Why a concept has its figure on this channel (by default its strongest), the strongest reason first."""
        knowledge = self._knowledge
        row = knowledge.graph.index[concept]
        if channel is None:
            unfitted = knowledge.propagated.affect[row]
            channel = max(
                knowledge.affect(concept) or [POLARITY], key=lambda c: abs(unfitted[COLUMN[c]]) * (1 + block_of(c))
            )
        found = [] if concept in knowledge.user_figures else self._paths(row, channel)[:most]
        own = [Ground((), concept, figure.affect, figure.source) for figure in knowledge.figures(concept)]
        if concept in knowledge.user_figures:
            found = _still_heard(own[::-1], knowledge.affect(concept))
        elif not any(ground.concept == concept for ground in found):
            found = found + own if knowledge.propagated.own_share[block_of(channel), row] < 0.1 else own + found
        if concept in knowledge.user_figures:
            found += self._unstated(concept, most)
        for adjustment in knowledge.adjustments.get(concept, ()):
            counts = ", ".join(f"{corpus} ×{count:,}" for corpus, count in adjustment.counts.items())
            found.append(Ground((), concept, adjustment.change, counts, fitted=True))
        return tuple(found)

    def _unstated(self, concept: str, most: int) -> list[Ground]:
        """The grounds for the emotions that a user's figures leave as they were, or leave to propagation."""
        knowledge, below = self._knowledge, self._knowledge.below
        affect, stated = knowledge.affect(concept), {c for figure in knowledge.figures(concept) for c in figure.affect}
        if not (left := [channel for channel in affect if channel != POLARITY and channel not in stated]):
            return []
        channel = max(left, key=affect.__getitem__)
        if below and concept in below.graph and channel in below.affect(concept):
            return [each for each in self._below.grounds(concept, channel, most) if each.path or each.fitted]
        return [each for each in self._paths(knowledge.graph.index[concept], channel)[:most] if each.path]

    @cached_property
    def _below(self) -> "Paths":
        return Paths(self._knowledge.below or self._knowledge)

    def _paths(self, row: int, channel: str) -> list[Ground]:
        import networkx

        knowledge, propagated, block = self._knowledge, self._knowledge.propagated, block_of(channel)
        flows, rules = propagated.flows, knowledge.settings.rules
        local = networkx.DiGraph()
        local.add_node(row)
        frontier = [row]
        for _ in range(knowledge.settings.hops):
            reached = []
            for taker in frontier:
                for flow in self._order[self._starts[taker] : self._starts[taker + 1]].tolist():
                    share = min(1.0, float(propagated.shares[block, flow]) * rules[flows.rule[flow]].effect.scale)
                    giver = int(flows.giver[flow])
                    if share >= SMALLEST_SHARE and local.get_edge_data(taker, giver, {}).get("share", 0) < share:
                        reached += [giver] * (giver not in local)
                        local.add_edge(taker, giver, share=share, weight=-log(share), flow=flow)
            frontier = reached
        ranked = []
        for end, nodes in networkx.single_source_dijkstra_path(local, row).items():
            arrives = knowledge.own[end] * propagated.own_share[block, end]
            hops = [local.edges[pair] for pair in pairwise(nodes)]
            for hop in reversed(hops):
                effect = rules[flows.rule[hop["flow"]]].effect
                arrives = (arrives if effect.only_scales else arrives @ effect.matrix() / effect.scale) * hop["share"]
            brings = float(arrives[COLUMN[channel]] * propagated.affect[row, COLUMN[channel]])
            if brings > 0:
                name = knowledge.graph.names[end]
                figure = knowledge.figures(name)[-1]
                path = tuple(knowledge.graph.edge(int(flows.edge[hop["flow"]])) for hop in hops)
                ranked.append((brings, Ground(path, name, figure.affect, figure.source)))
        ranked.sort(key=lambda pair: -pair[0])
        return [ground for brings, ground in ranked if brings >= WORTH_NAMING * ranked[0][0]]


def _still_heard(figures: list[Ground], affect: Affect) -> list[Ground]:
    """The latest figure, and each earlier one of which something is left."""
    heard, stated = figures[:1], set(figures[0].affect)
    for figure in figures[1:]:
        if any(channel not in stated and (channel in affect or not value) for channel, value in figure.affect.items()):
            heard.append(figure)
        stated |= set(figure.affect)
    return heard
