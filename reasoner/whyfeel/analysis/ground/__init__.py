"""Matches words, phrases and events to concepts, longest and most specific first."""
