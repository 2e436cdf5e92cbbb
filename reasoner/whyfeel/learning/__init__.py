"""Scores the engine on a user's labelled texts, and learns from their texts. docs/learning.md describes it."""
