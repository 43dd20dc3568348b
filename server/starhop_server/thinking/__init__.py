"""Campers think in worker processes, never on the event loop."""
