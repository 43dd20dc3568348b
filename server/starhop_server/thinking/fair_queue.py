"""A queue in which asking more only makes the asker wait."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Asker(NamedTuple):
    address: str
    player: str
    is_playing: bool = True
    """False for a review, or a table where people only watch. Those wait for all who play."""


class FairQueue(Generic[T]):
    """Addresses take turns, and within an address its players do."""

    def __init__(self) -> None:
        self._length = 0
        # A dict keeps its order, so the turn is with the first key, which then goes to the back.
        self._ranks: dict[bool, dict[str, dict[str, list[T]]]] = {True: {}, False: {}}

    def __len__(self) -> int:
        return self._length

    def items_of(self, asker: Asker) -> list[T]:
        return self._ranks[asker.is_playing].get(asker.address, {}).get(asker.player, [])

    def put(self, asker: Asker, item: T) -> None:
        players = self._ranks[asker.is_playing].setdefault(asker.address, {})
        players.setdefault(asker.player, []).append(item)
        self._length += 1

    def take(self) -> T:
        """From a queue that is not empty."""
        is_playing = bool(self._ranks[True])
        addresses = self._ranks[is_playing]
        address = next(iter(addresses))
        players = addresses[address] = addresses.pop(address)
        player = next(iter(players))
        items = players[player] = players.pop(player)
        self.discard(Asker(address, player, is_playing), item := items[0])
        return item

    def discard(self, asker: Asker, item: T) -> None:
        if item in (items := self.items_of(asker)):
            addresses = self._ranks[asker.is_playing]
            items.remove(item)
            self._length -= 1
            if not items:
                del addresses[asker.address][asker.player]
            if not addresses[asker.address]:
                del addresses[asker.address]
