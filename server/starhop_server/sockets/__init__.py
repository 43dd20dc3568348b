"""The server's edge: HTTP, websockets, limits, and requests on their way to a room."""
