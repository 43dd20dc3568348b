"""Rooms, events and games as the wire shows them."""
