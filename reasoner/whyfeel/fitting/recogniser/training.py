"""The two rounds of training: the adapter with the chooser, then the chooser alone on the vectors that users get."""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch

from whyfeel.core.affect import Floats
from whyfeel.fitting.recogniser.adapted import Adapted
from whyfeel.fitting.recogniser.chooser import Chooser
from whyfeel.fitting.recogniser.rows import Row

EPOCHS, BATCH, RATE, WARM_UP = 3, 48, 1.6e-3, 0.04
ANCHOR = 0.7
"""The cost of a vector's leaving its untrained place, which keeps what the encoder knows of topics."""


def train_adapter(chooser: Chooser, rows: Sequence[Row], tokens: Sequence[list[int]], untrained: Floats) -> Adapted:
    network, anchors = Adapted(), torch.tensor(untrained)
    chooser.place(untrained)
    batches = [batch for epoch in range(EPOCHS) for batch in _batches(rows, tokens, epoch)]
    parameters = [*network.adapter.values(), *chooser.parameters]
    optimiser = torch.optim.AdamW(parameters, RATE, weight_decay=0.0, fused=True)
    losses = []
    for step, batch in enumerate(batches, 1):
        done = step / (len(batches) + 1)
        optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1 - done)
        at, vectors = torch.tensor(batch), network(torch.tensor([tokens[row] for row in batch]))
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
    batches = [batch for _ in range(EPOCHS) for batch in trained[torch.randperm(len(trained))].split(128)]
    optimiser, placed = torch.optim.Adam(chooser.parameters), torch.tensor(vectors)
    for step, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = 2 * RATE * (1 - step / len(batches))
        optimiser.zero_grad()
        chooser.loss(batch, placed[batch]).backward()
        optimiser.step()


def _batches(rows: Sequence[Row], tokens: Sequence[list[int]], epoch: int) -> Iterator[list[int]]:
    chance, by_length = random.Random(epoch), defaultdict[int, list[int]](list)
    for at in chance.sample(range(len(rows)), len(rows)):
        if not rows[at].held_out:
            by_length[len(tokens[at])].append(at)
    batches = [group[at : at + BATCH] for group in by_length.values() for at in range(0, len(group), BATCH)]
    return iter(chance.sample(batches, len(batches)))
