"""Learning by self-play. The optimiser needs the `train` extra."""
