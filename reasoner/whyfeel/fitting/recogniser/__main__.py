"""Retrains the recogniser, and writes adapter.npz and prototypes.npz in kb/fitted, and ranges.npz if it is missing."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch

from whyfeel.analysis.recognise.encoder import ADAPTER, RANGES, Encoder, load_encoder
from whyfeel.analysis.recognise.masking import masked_text
from whyfeel.analysis.recognise.model import FOR_SITUATIONS, FOR_TOPICS
from whyfeel.analysis.recognise.prototypes import write_prototypes
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.core.folders import data_folder
from whyfeel.core.host import claim_process
from whyfeel.fitting.recogniser.adapted import Adapted
from whyfeel.fitting.recogniser.chooser import LEANING, Chooser
from whyfeel.fitting.recogniser.rows import Row, peoples_alone, read_corpora
from whyfeel.fitting.recogniser.training import temper, train_adapter, train_chooser
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import Fitted
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.shipped import Shipped

LONGEST_ROW = 40
"""In words and marks. The recogniser is shown clauses, and a long row says little of any one of them."""
SAMPLES = 300


def shown(rows: Iterable[Row], tidier: Tidier) -> tuple[list[Row], list[str]]:
    """The rows that are short enough, and each as the encoder is shown it."""
    masked = cache(partial(masked_text, tidier=tidier))
    kept = [row for row in rows if row.heading or 0 < len(masked(row.text).split()) <= LONGEST_ROW]
    return kept, [masked(row.text) for row in kept]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m whyfeel.fitting.recogniser", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds the corpora that docs/recogniser.md lists")
    parser.add_argument("--into", type=Path, default=Path("kb"), help="the kb folder to write to")
    parser.add_argument("--keep-adapter", action="store_true", help="only place the examples anew, which is quick")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    knowledge = Knowledge(replace(Shipped.read(data_folder("kb"), data_folder("rules")), fitted=Fitted()))
    examples, tidier = knowledge.shipped.examples, Tidier(Lexicon(knowledge))
    first = (Row(text, "examples", heading) for heading, each in examples.items() for text in each.sentences)
    rows, texts = shown([*first, *read_corpora(arguments.corpora)], tidier)
    print(f"Rows: {dict(Counter(row.corpus for row in rows))}", file=sys.stderr)
    by_topic = load_encoder(adapted=False)
    tokens = list(map(by_topic.tokens, texts))  # the two models have one vocabulary
    samples = tokens[:: max(1, len(tokens) // SAMPLES)]
    if arguments.keep_adapter:
        adapter = (data_folder("kb") / ADAPTER).read_bytes()
    else:
        adapter = train_adapter(Chooser(knowledge, rows), rows, tokens, by_topic.encode(texts)).saved(samples)
    if not (arguments.into / RANGES).exists():  # they are the other model's, and new ones would move users' codes
        (arguments.into / RANGES).write_bytes(Adapted(FOR_TOPICS).saved(samples))
    (arguments.into / ADAPTER).write_bytes(adapter)
    corpora = dict.fromkeys(row.corpus for row in rows)
    more_rows, more_texts = shown(peoples_alone(arguments.corpora), tidier)
    rows, texts = rows + more_rows, texts + more_texts
    chooser, vectors = Chooser(knowledge, rows), Encoder(FOR_SITUATIONS, adapter).encode(texts)
    train_chooser(chooser, rows, vectors)
    factor = temper(chooser, rows, vectors)
    print(f"Scores are tempered by {factor}")
    for corpus in corpora:
        held = [at for at, row in enumerate(rows) if (row.held_out or row.heading) and row.corpus == corpus]
        print(
            f"{corpus}, {len(held):,} rows{' held out' * (corpus != 'examples')}:",
            chooser.scores(torch.tensor(held), torch.tensor(vectors[held])),
        )
    leanings = factor * LEANING * np.column_stack([chooser.leanings.detach().numpy(), chooser.priors.detach().numpy()])
    sharpness = factor * chooser.sharpness.item()
    write_prototypes(arguments.into, examples, vectors, sharpness, leanings, chooser.under.numpy() > 0)


if __name__ == "__main__":
    claim_process()
    main()
