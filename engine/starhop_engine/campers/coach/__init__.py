"""The coach: what a move was worth, and why. Only `judging` and what it imports need numba."""
