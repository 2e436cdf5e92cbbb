# When the recogniser names a situation. What it then counts for is in recognition.yaml. docs/recogniser.md explains both.

# The bad situations make one reading of a clause, the good ones another, and each other root its own. A reading needs this much chance in all.
least confidence: 0.1
# A reading's feeling is the mean of its situations', by their chances. One with less chance than this is counted as its parent.
chance to be listed: 0.07
# A reading is only called something bad, or something good, unless one root has this much chance.
confidence for a name: 0.45
# Under that root, the name is that of the lowest situation with this share of the root's chance...
share for the name: 0.5
# ...and this chance of its own...
chance for the name: 0.2
# ...and a particular situation must also have a prototype at this cosine with the clause.
least likeness: 0.6
# From this chance of its readings, a clause's words are weighed down, and an inference that is not sure of itself is borne out.
probably felt: 0.35
# From this chance, a bad reading is no longer overruled by an idiom or a negated word, nor a good one by a bad word.
surely felt: 0.7
# The chances from which a clause is marked as probably plain, and as plain.
probably plain: 0.45
surely plain: 0.75
# An expert's example or counterexample holds for the clauses that have this cosine with it.
like an expert's example: 0.75
# It does not hold where the polarities that the shipped examples suggest for the two differ by more than this.
opposite outcome: 0.5
