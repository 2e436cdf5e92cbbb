# How a text is held against a codebook's examples. docs/codes.md explains the method.

# Likeness is partly in meaning, by the sentence encoder, and for this share in the words that two texts have in common.
share of words: 0.2
# The higher this is, the less any one example counts against the drift of all the others.
smoothing: 2
# A code's name, and each of its counterexamples, counts as this many examples.
weight of a name: 4
weight of a counterexample: 2
# A code's bar is a share of what its own examples score when each is left out. The share is the first figure, plus
# the second divided by the square root of the number of codes: with few codes, more texts fit none.
bar: 0.75
bar for few codes: 0.45
# Whatever it scores, a text must have this cosine with one of the code's examples or with its name.
least likeness: 0.25
# An example with this cosine settles the matter by itself.
nearly the same: 0.85
# So does a counterexample with this one, if no example is nearer. It overrules a phrase too.
like a counterexample: 0.6
# Of two codes for the same words, the weaker needs this share of the stronger's fit.
share of a rival: 0.75
