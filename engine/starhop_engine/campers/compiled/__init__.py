"""The search's own board and move generator, compiled by numba. Nothing here is public."""
