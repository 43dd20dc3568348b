"""Gathers every sentence that a player reads into the gettext catalogue: `./run catalogue`."""
