"""The tables of a workspace. They hold plain data only, so that every later release can read them."""

FORMAT = 2
"""Raise it whenever an older release would misread what this one writes.

Format 2 only adds to format 1: a table, and kinds of entry and change. So any write upgrades a workspace.
"""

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
        digest TEXT NOT NULL,
        rests_on TEXT NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS changes (
        entry INTEGER NOT NULL REFERENCES entries,
        position INTEGER NOT NULL,
        json BLOB NOT NULL,
        PRIMARY KEY (entry, position)
    )""",
    """CREATE TABLE IF NOT EXISTS proposals (
        id INTEGER PRIMARY KEY,
        domain TEXT NOT NULL,
        json TEXT NOT NULL,
        rejected INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE IF NOT EXISTS collections (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        source TEXT NOT NULL,
        text_column TEXT NOT NULL,
        columns TEXT NOT NULL,
        domain TEXT NOT NULL,
        knowledge TEXT NOT NULL,
        saved TEXT NOT NULL,
        analysed TEXT NOT NULL,
        size INTEGER NOT NULL,
        version TEXT NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS texts (
        collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
        row INTEGER NOT NULL,
        line INTEGER NOT NULL,
        text TEXT NOT NULL,
        error TEXT,
        columns TEXT NOT NULL,
        brief TEXT NOT NULL,
        result BLOB NOT NULL,
        PRIMARY KEY (collection, row)
    )""",
    """CREATE TABLE IF NOT EXISTS dismissed (
        collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
        row INTEGER NOT NULL,
        cluster INTEGER NOT NULL,
        PRIMARY KEY (collection, row)
    )""",
)
