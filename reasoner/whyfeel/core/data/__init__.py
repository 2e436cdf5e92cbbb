"""pyproject.toml maps the kb, ontology and rules folders in here."""
