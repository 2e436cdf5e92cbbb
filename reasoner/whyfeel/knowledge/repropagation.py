"""Propagates again only where a change can be felt, so that an edit costs little however large the graph is.

Affect moves `hops` steps at most. Whatever lies further than that downstream of a change keeps its figures, and the
figures of the rest depend on nothing more than `hops` steps upstream of them.
"""

from collections.abc import Sequence

import numpy as np

from whyfeel.core.affect import Bools, Floats, Ints
from whyfeel.knowledge.propagation import Flows, Propagated, Settings, propagate


def grown(table: Floats, size: int, axis: int = 0) -> Floats:
    """A copy, with zeros for the concepts that are new."""
    return np.pad(table, [(0, size - length if at == axis else 0) for at, length in enumerate(table.shape)])


def repropagate(
    before: Propagated, changed: Sequence[int], own: Floats, support: Floats, flows: Flows, settings: Settings
) -> tuple[Propagated, Ints]:
    """What `propagate` would give, and the concepts that were worked out anew.

    `changed` are the concepts whose figures or edges differ from those that gave `before`.
    """
    size, old = len(own), before.flows
    felt = np.bincount(flows.taker, minlength=size) != np.bincount(old.taker, minlength=size)
    felt[list(changed)] = True
    for _ in range(settings.hops):
        felt[flows.taker[felt[flows.giver]]] = True
    needed, local, inside = upstream(felt, flows, settings.hops)
    fresh = propagate(own[needed], support[:, needed], local, settings)

    rows = np.flatnonzero(felt)
    affect, own_share = grown(before.affect, size), grown(before.own_share, size, axis=1)
    affect[rows], own_share[:, rows] = fresh.affect[felt[needed]], fresh.own_share[:, felt[needed]]
    shares = np.empty((len(support), len(flows.taker)), np.float32)
    renewed, kept = felt[flows.taker], ~felt[old.taker]
    for block, share in enumerate(shares):
        share[~renewed] = before.shares[block][kept]  # the flows that did not change are still in their order
        share[renewed] = fresh.shares[block][renewed[inside]]
    return Propagated(affect, flows, shares, own_share), rows


def upstream(concepts: Bools, flows: Flows, hops: int) -> tuple[Bools, Flows, Ints]:
    """These concepts with all that can reach them; the flows among those, numbered afresh; and where each stood."""
    kept = concepts.copy()
    for _ in range(hops):
        kept[flows.giver[kept[flows.taker]]] = True
    inside, number = np.flatnonzero(kept[flows.taker] & kept[flows.giver]), np.cumsum(kept) - 1
    ends = number[flows.taker[inside]], number[flows.giver[inside]]
    return kept, Flows(*ends, flows.edge[inside], flows.rule[inside], flows.weight[inside]), inside
