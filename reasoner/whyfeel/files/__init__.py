"""Users' files of texts, and files of results."""
