"""Fits concepts, relation weights, rule weights and the mapper on labelled text."""
