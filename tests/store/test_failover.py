import asyncio

import pytest

from tests.support import topologies
from tests.support.players import eager


@pytest.mark.parametrize("topology", [topologies.sentinel, topologies.cluster])
async def test_a_game_across_two_processes_outlives_the_death_of_its_master(
    topology, running, serve, connect, tmp_path
):
    deployment = running(topology(tmp_path))
    one, two = (serve("--no-rate-limit", redis=deployment.url) for _ in "ab")
    ann, ben = await connect(one, "Ann"), await connect(two, "Ben")
    await ben.join((await ann.create(["human", "human"])).room)
    await ann.start()
    playing = asyncio.gather(ann.play(eager), ben.play(eager))
    await ann.wait_for(lambda state: state.turn >= 10)
    deployment.fail_over()
    await playing
    assert ann.game == ben.game
    assert ann.game.ending == "finished"
