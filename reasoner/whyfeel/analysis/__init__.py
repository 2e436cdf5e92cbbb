"""The stages that take a text to its result. `pipeline.py` has them in their order."""
