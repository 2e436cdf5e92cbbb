"""Figures for whole documents, made from the results of their sentences: arcs, rates, and who feels what for whom."""
