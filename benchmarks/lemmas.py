"""The 3,000 most frequent concepts of one word, with the affect that they end up with.

python benchmarks/lemmas.py ../shared/data/fit > benchmarks/lemmas.tsv
Frequency is counted in the fitting corpora. After a change to the knowledge, the table's diff shows what moved.
"""

import sys
from collections import Counter
from pathlib import Path

import whyfeel
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.corpora import Corpora
from whyfeel.fitting.traces import parse_all

pipeline = whyfeel.Engine().pipeline
knowledge = pipeline.knowledge
texts = [row.text for row in Corpora(Path(sys.argv[1]), pipeline.lexicon).rows()]
sentences = (sentence for parsed in parse_all(pipeline, texts) for sentence in parsed.sentences)
counts = Counter(pipeline.grounder.concept(s, word) for s in sentences for word in s.words if word.kind == "word")
del counts[None]
print("concept\tcount\tfrom\tpolarity\temotions")
for concept, count in counts.most_common(3000):
    affect = knowledge.affect(concept)
    emotions = " ".join(f"{name} {affect[name]:.2f}" for name in EMOTIONS if affect.get(name, 0) >= 0.05)
    origin = ("written" if knowledge.is_stated(concept) else "graph") + "+fitted" * (concept in knowledge.adjustments)
    print(concept, count, origin, f"{affect.get('polarity', 0):.2f}", emotions, sep="\t")
