"""Which release this is. The package's metadata is built from here."""

VERSION = "0.2.0"
FIRST = "0.1.0"
"""The one release whose results do not name it."""
