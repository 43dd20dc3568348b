"""What belongs to a player rather than to a room: an identity, and results."""
