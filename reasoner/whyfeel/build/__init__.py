"""Compiles kb/compiled from WordNet, SentiWordNet, ConceptNet and VADER: `python -m whyfeel.build FOLDER`."""
