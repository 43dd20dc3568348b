"""The computer players."""

LEVELS = ("gentle", "steady", "sharp")
"""The levels that can sit in a room, weakest first."""
