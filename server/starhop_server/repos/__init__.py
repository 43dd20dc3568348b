"""What the store holds besides a room itself, read and written as objects."""
