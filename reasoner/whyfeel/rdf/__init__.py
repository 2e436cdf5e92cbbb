"""Knowledge as RDF: its IRIs and triples, the SPARQL store, and exports."""
