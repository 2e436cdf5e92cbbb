"""The concept graph: what ships, what users lay over it, and the affect that propagates through both."""
