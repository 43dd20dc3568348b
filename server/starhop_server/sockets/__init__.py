"""Sockets: accepting them, a websocket's frames, the order of its requests, and their limits."""
