"""The page for books, articles and conversations: arcs, rates and people. `whyfeel arc` writes it too."""
