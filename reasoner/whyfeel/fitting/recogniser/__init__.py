"""Trains the recogniser: the adapter of the encoder, and the prototypes of the situations. It needs PyTorch."""
