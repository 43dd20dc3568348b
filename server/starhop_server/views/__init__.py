"""Rooms, events and games as the wire shows them.

These are plain maps, since a model for each would cost more than the rest of a turn. The tests
hold every frame that they hear to the protocol's models.
"""

from typing import Any, TypeAlias

Map: TypeAlias = dict[str, Any]
