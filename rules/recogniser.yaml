# When the recogniser names a situation. What it then counts for is in recognition.yaml. docs/recogniser.md explains both.

# Nothing is named unless the situations under one root have this much of the chance between them.
least confidence: 0.35
# Another root is then named beside it from this chance.
least for a second: 0.15
# Under that root, the name is that of the lowest situation with this share of the root's chance...
share for the name: 0.5
# ...and this chance of its own...
chance for the name: 0.2
# ...and a particular situation must also have a prototype at this cosine with the clause.
least likeness: 0.6
# The chances from which a clause is marked as probably plain, and as plain.
probably plain: 0.5
surely plain: 0.75
# An expert's example or counterexample holds for the clauses that have this cosine with it.
like an expert's example: 0.75
# It does not hold where the polarities that the shipped examples suggest for the two differ by more than this.
opposite outcome: 0.5
