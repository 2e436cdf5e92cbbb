"""Sorts texts into the codes of a user's codebook."""
