"""What every other package shares: affect, Plutchik's model, the types of facts, results and proofs, and errors."""
