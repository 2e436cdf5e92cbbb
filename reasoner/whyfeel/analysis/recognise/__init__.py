"""Places clauses among the named situations, by their example sentences."""
