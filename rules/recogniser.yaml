# When the recogniser names a situation. What it then counts for is in recognition.yaml. docs/recogniser.md explains both.

# Nothing is named unless the situations under one root have this much of the chance between them.
least confidence: 0.45
# Under that root, the name is that of the lowest situation with this share of the root's chance...
majority: 0.6
# ...and, unless it is a general one, with examples whose mean has this cosine with the clause.
least likeness: 0.6
# The chances from which a clause is marked as probably plain, and as plain.
probably plain: 0.5
surely plain: 0.75
# An expert's example or counterexample holds for the clauses that have this cosine with it.
like an expert's example: 0.75
