"""How much one request may ask. docs/server.md lists these for users."""

LARGEST_BODY, LARGEST_UPLOAD = 2 * 2**20, 200 * 2**20
LONGEST_ADDRESS = 32_000
"""Bytes of path and query string."""
SILENCE = 30
"""Seconds that a client may pause in the middle of a body."""
MOST_TEXTS, MOST_CHARACTERS = 1_000, 200_000
"""In one request for analysis."""
LONGEST_EXPLAINED = 20_000
MOST_STATEMENTS, MOST_TRIES = 100, 20
LONGEST_RULE_FILE = 100_000
MOST_JOBS = 2
SHORTEST_TOKEN = 16
