"""Reads other people's lexicons, graphs and ontologies: one module a format. docs/importing.md describes each."""
