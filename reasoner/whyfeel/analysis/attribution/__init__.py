"""What the evidence of a text judges, who feels its emotions, and what caused them."""
