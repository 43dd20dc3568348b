import pytest

from tests.support.wire import Wire


@pytest.fixture
async def wire():
    """Opens a bare connection and, given a name, says hello."""
    opened = []

    async def open_wire(server, name="Ann", token=None, bot=False, **options):
        opened.append(await Wire.open(server, **options))
        if name is not None:
            welcome = await opened[-1].ok("hello", v=1, name=name, token=token, bot=bot)
            opened[-1].player, opened[-1].token = welcome["player"], welcome["token"]
        return opened[-1]

    yield open_wire
    for each in opened:
        each.socket.transport.abort()


@pytest.fixture
def table(wire):
    """Seats Ann and Ben, on one server or two, and starts their game."""

    async def seat_both(server, other=None, **setup):
        ann, ben = await wire(server, "Ann"), await wire(other or server, "Ben", binary=False)
        ann.room = (await ann.ok("create", **{"seats": ["human", "human"], **setup}))["room"]
        await ben.ok("join", room=ann.room)
        await ann.ok("start")
        for player in (ann, ben):
            await player.event("state", lambda state: state["phase"] == "playing")
        return ann, ben

    return seat_both
