"""The two rounds of training: the adapter with the chooser, then the chooser alone on the vectors that users get."""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

import torch

from whyfeel.analysis.recognise.model import FOR_SITUATIONS
from whyfeel.core.affect import Floats
from whyfeel.fitting.recogniser.adapted import Adapted
from whyfeel.fitting.recogniser.chooser import Chooser
from whyfeel.fitting.recogniser.rows import Row

EPOCHS, BATCH, RATE, WARM_UP = 3, 48, 1.2e-3, 0.04
CHOOSER_EPOCHS = 2
ANCHOR = 1.2
"""The cost of a vector's straying from where the model for topics puts its text, which teaches it topics too."""
TO_PROJECT = 12_000
"""The rows from which the projection is started."""
TEMPERS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1.0)


def train_adapter(chooser: Chooser, rows: Sequence[Row], tokens: Sequence[list[int]], by_topic: Floats) -> Adapted:
    network, anchors = Adapted(FOR_SITUATIONS), torch.tensor(by_topic)
    chooser.place(by_topic)
    batches = [batch for epoch in range(EPOCHS) for batch in _batches(rows, tokens, epoch)]
    known: dict[int, torch.Tensor] = {}

    def lower(batch: list[int]) -> torch.Tensor:
        if new := [row for row in batch if row not in known]:
            known.update(zip(new, network.lower(torch.tensor([tokens[row] for row in new])).half(), strict=True))
        return torch.stack([known[row] for row in batch]).float()

    with torch.no_grad():
        first = batches[: TO_PROJECT // BATCH]
        network.project(torch.cat([network.pooled(lower(each)) for each in first]), anchors[list(chain(*first))])
    parameters = [*network.adapter.values(), *chooser.parameters]
    optimiser = torch.optim.AdamW(parameters, RATE, weight_decay=0.0, fused=True)
    losses = []
    for step, batch in enumerate(batches, 1):
        done = step / (len(batches) + 1)
        optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1 - done)
        at, vectors = torch.tensor(batch), network(lower(batch))
        loss = (chooser.loss(at, vectors) + ANCHOR * (1 - (vectors * anchors[at]).sum(1)).sum()) / BATCH
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 2.0)
        optimiser.step()
        chooser.move(at, vectors)
        losses.append(loss.item() * BATCH / len(batch))
        if step % 100 == 0:
            print(f"step {step:,} of {len(batches):,}: loss {sum(losses[-100:]) / 100:.2f}", file=sys.stderr)
    return network


def train_chooser(chooser: Chooser, rows: Sequence[Row], vectors: Floats) -> None:
    chooser.place(vectors)
    trained = torch.tensor([at for at, row in enumerate(rows) if not row.held_out])
    batches = [batch for _ in range(CHOOSER_EPOCHS) for batch in trained[torch.randperm(len(trained))].split(128)]
    optimiser, placed = torch.optim.Adam(chooser.parameters), torch.tensor(vectors)
    for step, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = 2 * RATE * (1 - step / len(batches))
        optimiser.zero_grad()
        chooser.loss(batch, placed[batch]).backward()
        optimiser.step()


def temper(chooser: Chooser, rows: Sequence[Row], vectors: Floats) -> float:
    """Makes the chooser as sure as it should be on new texts. It is right more often on those that it learned from."""
    held = torch.tensor([at for at, row in enumerate(rows) if row.held_out and row.situations])

    def loss(factor: float) -> float:
        chooser.temper = factor
        return sum(chooser.loss(each, torch.tensor(vectors[each.numpy()])).item() for each in held.split(4000))

    chooser.temper = min(TEMPERS, key=loss)
    return chooser.temper


def _batches(rows: Sequence[Row], tokens: Sequence[list[int]], epoch: int) -> Iterator[list[int]]:
    chance, by_length = random.Random(epoch), defaultdict[int, list[int]](list)
    for at in chance.sample(range(len(rows)), len(rows)):
        if not rows[at].held_out:
            by_length[len(tokens[at])].append(at)
    batches = [group[at : at + BATCH] for group in by_length.values() for at in range(0, len(group), BATCH)]
    return iter(chance.sample(batches, len(batches)))
