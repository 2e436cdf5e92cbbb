"""Whether the knowledge holds together: its taxonomy, its SHACL shapes and its OWL axioms."""
