# When the recogniser names a situation. What it then counts for is in recognition.yaml. docs/recogniser.md explains both.

# Nothing is named unless the situations under one root have this much of the chance between them.
least confidence: 0.45
# Under that root, the name is that of the lowest situation with this share of the root's chance...
majority: 0.6
# ...that the examples bear out by themselves: they give the root this chance, and the name this share of the root's...
support for the root: 0.2
support for the name: 0.4
# ...and a prototype at or below the name has this cosine with the clause, for a general situation and for a particular one.
least likeness: 0.42
least particular likeness: 0.6
# The chances from which a clause is marked as probably plain, and as plain.
probably plain: 0.5
surely plain: 0.75
# An expert's example or counterexample holds for the clauses that have this cosine with it.
like an expert's example: 0.75
# It does not hold where the polarities that the shipped examples suggest for the two differ by more than this.
opposite outcome: 0.5
