"""How well `learn` recovers words that it is made not to know.

    python benchmarks/proposals.py TEXTS

Some known words of the texts are respelt as nonsense. The proposal for each is compared with the shipped figures.
"""

import random
import re
import sys
from collections import Counter
from statistics import fmean
from tempfile import TemporaryDirectory

import whyfeel
from whyfeel.core.ontology import EMOTIONS
from whyfeel.files import open_records
from whyfeel.learning.proposals import propose

EACH, FEWEST_USES, MOST_USES = 150, 8, 80
WORD = re.compile(r"(?<![\w'’#@-])[a-z]{4,}(?![\w'’-])")


def hide(texts, knowledge):
    """The texts with words hidden, and nonsense → concept for the polar words and for the plain nouns."""
    counts = Counter(word for text in texts for word in set(WORD.findall(text)))
    usable = sorted(word for word, count in counts.items() if FEWEST_USES <= count <= MOST_USES)
    senses = {word: knowledge.senses(word) for word in usable if word not in knowledge.language.function_words}
    single = {word: found[0] for word, found in senses.items() if len(found) == 1}
    polar = [word for word, concept in single.items() if abs(knowledge.affect(concept).get("polarity", 0)) >= 0.5]
    plain = [word for word, concept in single.items() if concept.endswith("/n") and not knowledge.affect(concept)]
    chosen = [random.Random(0).sample(words, min(EACH, len(words))) for words in (polar, plain)]
    hidden = {word for words in chosen for word in words}
    masked = [WORD.sub(lambda word: "zq" * (word[0] in hidden) + word[0], text) for text in texts]
    return masked, *({f"zq{word}": single[word] for word in words} for words in chosen)


def report(proposals, polar, plain, knowledge):
    found = {term: proposal for proposal in proposals for term in proposal.terms}
    pairs = [(found[t].affect, knowledge.affect(c)) for t, c in polar.items() if t in found and found[t].affect]
    print(f"{len(polar)} polar words: {len(pairs)} were given an affect")
    print(f"  right sign: {fmean(ours['polarity'] * true['polarity'] > 0 for ours, true in pairs):.2f}")
    leading = [(max(EMOTIONS, key=lambda name: ours.get(name, 0)), true) for ours, true in pairs]
    print(f"  leading emotion is one that it has: {fmean(true.get(name, 0) >= 0.2 for name, true in leading):.2f}")
    nouns = [(found[term], concept) for term, concept in plain.items() if term in found]
    print(f"{len(plain)} plain nouns: {sum(bool(each.affect) for each, _ in nouns)} were given an affect")
    parents = [(each.parent, concept) for each, concept in nouns if each.parent]
    right = sum(parent in knowledge.graph.ancestors(concept) for parent, concept in parents)
    print(f"  {len(parents)} were given a parent, which for {right} is one of their classes")


if __name__ == "__main__":
    with TemporaryDirectory() as workspace, open_records(sys.argv[1]) as records:
        pipeline = whyfeel.Engine(workspace).pipeline
        texts, polar, plain = hide([record.text for record in records], pipeline.knowledge)
        report(propose(pipeline, texts), polar, plain, pipeline.knowledge)
