"""Whether `ambiguous` means something and proofs stay short: python benchmarks/proofs.py tweeteval.test.jsonl"""

import json
import sys
from itertools import accumulate
from pathlib import Path
from statistics import mean, median, quantiles

import whyfeel


def pieces(result):
    """How many pieces of evidence carry 90% of the dominant emotion's."""
    amounts = sorted(
        (each.contribution.get(result.dominant.emotion, 0) ** 2 for each in result.proof.evidence), reverse=True
    )
    return next(count for count, total in enumerate(accumulate(amounts), 1) if total >= 0.9 * sum(amounts))


rows = [json.loads(line) for line in Path(sys.argv[1]).read_bytes().splitlines()]
results = list(whyfeel.Engine().analyze_many([row["text"] for row in rows], proofs=True))
wrong = {True: [], False: []}
for row, result in zip(rows, results, strict=True):
    wrong[result.ambiguous].append(result.polarity.label != row["polarity"])
flagged, others = mean(wrong[True]), mean(wrong[False])
print(f"ambiguous: {len(wrong[True]) / len(rows):.0%} of {len(rows):,} rows")
print(f"wrong polarity: {flagged:.0%} of those, {others:.0%} of the others, {flagged / others:.2f} times as often")
counts = [pieces(result) for result in results if result.dominant]
print(
    f"pieces of evidence: median {median(counts):g}, ninth decile {quantiles(counts, n=10)[-1]:g}, most {max(counts)}"
)
