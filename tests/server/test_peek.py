import pytest

from starhop_protocol.errors import Refused
from starhop_protocol.requests import Peek, Ping


async def test_a_peek_shows_a_room_and_changes_nothing(server, connect):
    ann, bob = await connect(server), await connect(server, "Bob")
    state = await ann.create(["human", "human"])

    glimpse = await bob.request(Peek(room=state.invite.lower()))

    assert (glimpse.card.room, glimpse.card.names) == (state.room, ["Ann", None])
    assert not glimpse.seated
    assert (await ann.request(Peek(room=state.room))).seated
    assert (await ann.request(Ping())).seq == state.seq


async def test_peeking_is_no_way_round_the_limit_on_wrong_codes(serve, connect):
    server = serve(wrong_codes_a_minute=0.01)
    ann, bob = await connect(server), await connect(server, "Bob")
    state = await ann.create(["human", "human"])

    for room, code in [("ACD-EFH-JKM", "no_such_room"), (state.room, "rate_limited")]:
        with pytest.raises(Refused) as refusal:
            await bob.request(Peek(room=room))
        assert refusal.value.code == code
