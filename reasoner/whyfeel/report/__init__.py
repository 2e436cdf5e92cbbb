"""One self-contained page about a collection: what is counted, how it is drawn, and the page itself."""
