"""Keeps the garbage collector from stopping games.

Play leaves no cycles, yet it renews every room, so in a crowd even a young collection takes tens
of milliseconds. One runs only once there are far more objects than the connections explain.
"""

import gc

_SPARE_OBJECTS = 200_000
_OBJECTS_A_CONNECTION = 100
"""About twice what a connection and its share of a room hold."""


def allow_for(connections: int) -> None:
    gc.set_threshold(_SPARE_OBJECTS + _OBJECTS_A_CONNECTION * connections, 1, 1)
