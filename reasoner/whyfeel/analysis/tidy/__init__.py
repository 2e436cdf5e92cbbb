"""Turns text as people type it into sentences of standard words that still know their place in the original."""
