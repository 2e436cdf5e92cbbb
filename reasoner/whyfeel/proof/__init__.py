"""The proof of a result, from which the result is computed, and its views."""
