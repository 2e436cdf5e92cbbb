"""How often a plain sentence at the end changes a text's labels: python benchmarks/stability.py everyday.test.jsonl"""

import json
import sys
from itertools import cycle
from pathlib import Path
from statistics import mean

import whyfeel

PLAIN = (
    "The office is on the second floor.",
    "It was a Tuesday.",
    "I live near the station.",
    "The reference number is on the form.",
    "We took the bus.",
)

texts = [json.loads(line)["text"].rstrip() for line in Path(sys.argv[1]).read_bytes().splitlines()]
texts = [text if text[-1] in '.!?"' else f"{text}." for text in texts]
engine = whyfeel.Engine()
before = engine.analyze_many(texts)
after = engine.analyze_many(f"{text} {more}" for text, more in zip(texts, cycle(PLAIN)))
changed = mean(set(one.labels) != set(other.labels) for one, other in zip(before, after, strict=True))
print(f"labels changed: {changed:.1%} of {len(texts):,} texts")
