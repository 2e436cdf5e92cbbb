"""The workbench, the HTTP API and the SPARQL endpoint: thin shells round one engine. See docs/server.md."""
