"""Sentences, lemmas and dependencies, and the assertions and events that they hold."""
