"""The tables of a workspace. They hold plain data only, so that every later release can read them."""

FORMAT = 1
"""Raise it whenever an older release would misread what this one writes."""

TABLES = (
    """CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        time TEXT NOT NULL,
        author TEXT NOT NULL,
        reason TEXT NOT NULL,
        source TEXT NOT NULL,
        domain TEXT NOT NULL,
        summary TEXT NOT NULL,
        was TEXT NOT NULL,
        size INTEGER NOT NULL,
        undoes INTEGER REFERENCES entries,
        digest TEXT NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS changes (
        entry INTEGER NOT NULL REFERENCES entries,
        position INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (entry, position)
    ) WITHOUT ROWID""",
)
