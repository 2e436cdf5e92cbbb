"""Views of a proof, and the answers to "why?" and "why not?"."""
