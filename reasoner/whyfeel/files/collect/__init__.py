"""Collects posts from X and Bluesky into JSON Lines. docs/collecting.md is the manual."""
